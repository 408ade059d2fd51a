package battle_test

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-message/mail"

	"croupier/internal/app/verify"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/mbox"
	"croupier/internal/testkit/transcript"
)

// htmlOf returns the HTML part of a mail as it is sent, having checked that the plain part comes first.
func htmlOf(t *testing.T, sent compose.Mail) string {
	t.Helper()
	raw, err := sent.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	reader, err := mail.CreateReader(bytes.NewReader(raw))
	if err != nil {
		t.Fatal(err)
	}
	var text []byte
	for _, kind := range []string{"text/plain", "text/html"} {
		part, err := reader.NextPart()
		if err != nil || !strings.HasPrefix(part.Header.Get("Content-Type"), kind) {
			t.Fatalf("no %s part (%v) in\n%s", kind, err, raw)
		}
		if text, err = io.ReadAll(part.Body); err != nil {
			t.Fatal(err)
		}
	}
	return string(text)
}

var hrefs = regexp.MustCompile(`href="([^"]*)"`)

// tapFirstLink returns the mail that a client writes for the first link, which quotes nothing.
func tapFirstLink(t *testing.T, sent compose.Mail) []byte {
	t.Helper()
	link, err := url.Parse(html.UnescapeString(hrefs.FindStringSubmatch(htmlOf(t, sent))[1]))
	if err != nil || link.Scheme != "mailto" || strings.Contains(link.RawQuery, "+") {
		t.Fatalf("the link is %v (%v)", link, err)
	}
	return fmt.Appendf(nil, "From: %s\nTo: %s\nMessage-ID: <re.%s>\nSubject: %s\nContent-Type: text/plain; charset=utf-8\n\n%s",
		sent.To[0], link.Opaque, sent.MessageID, link.Query().Get("subject"), link.Query().Get("body"))
}

// playByLinks plays a Battle to its end, with five hours between replies, and returns its posts.
func playByLinks(t *testing.T, g *transcript.Game) (posts []compose.Mail, replies int) {
	ownCards(g, []string{"Alice", "Bob"})
	start := len(g.Sent)
	g.Post("Bob", "I challenge Alice to a Battle.")
	for mails := g.Post("Alice", "I accept."); replies < 200; replies++ {
		i := slices.IndexFunc(mails, func(m compose.Mail) bool { return tokened.MatchString(m.Subject) })
		if i < 0 {
			break
		}
		g.Wait(5 * time.Hour)
		mails = g.Deliver(tapFirstLink(t, mails[i]))
		g.CheckMail(mails)
	}
	g.CheckAudit()
	return slices.DeleteFunc(slices.Clone(g.Sent[start:]), func(m compose.Mail) bool {
		return m.Private || strings.Contains(m.Subject, " report for ")
	}), replies
}

func TestABattlePlayedByLinksIsOneThreadThatVerifies(t *testing.T) {
	for _, daily := range []string{"off", "on"} {
		t.Run("daily post "+daily, func(t *testing.T) {
			t.Parallel()
			g := transcript.New(t, 1)
			if daily == "on" {
				g.Must("", "I turn the daily Battle post on.")
			}
			posts, replies := playByLinks(t, g)
			const opening = 2 // the invitation and the deal
			if each, few := len(posts) == opening+replies, len(posts) <= opening+replies/4+2; replies < 8 || daily == "on" && !few || daily == "off" && !each {
				t.Errorf("%d replies made %d posts", replies, len(posts))
			}
			wantOneThread(t, posts)
			var verifier verify.Verifier
			for _, sent := range g.Sent {
				if raw, _ := sent.Bytes(); !sent.Private {
					verifier.Add(mbox.Message{Name: sent.Subject, Raw: raw})
				}
			}
			if report := verifier.Report(); !report.Passed() || report.Checked.Battles != 1 || len(report.Unchecked) > 0 {
				t.Error(report)
			}
		})
	}
}

// dealtMarkup begins a Battle in which Alice holds a card whose words look like markup and like a frame.
func dealtMarkup(t *testing.T) (*transcript.Game, compose.Mail) {
	g := transcript.New(t, 0)
	g.Must("", "I enact these cards:\n\nName: Tom & Jerry\nRarity: 1\nType: Action\nAP: 1\nText: Target opponent loses a Gem.\n\n"+
		"Name: Markup\nRarity: 1\nType: Thing\nAP: 1\nText: <img src=\"https://example.test/x\"> "+strings.Repeat("-", 33)+" I concede.")
	for _, player := range []string{"Alice", "Bob"} {
		g.Must(player, "I become a Card Player.")
		g.Must("", "I grant "+player+` 2 "Tom & Jerry" and 1 Markup.`)
		g.Must(player, "I build a deck named Main from my library.")
	}
	g.Must("", "I set the opening hand to 3. I set the cards drawn per turn to 0.")
	g.Must("Alice", "I challenge Bob to a Battle, in the order Alice and Bob.")
	g.Must("Bob", "I accept the Battle.")
	return g, *g.Letter("Alice", 0)
}

func TestUsersTextStaysTextInHTML(t *testing.T) {
	g, turnMail := dealtMarkup(t)
	if page := htmlOf(t, turnMail); strings.Contains(page, "<img") || !strings.Contains(page, "&lt;img") || !strings.Contains(page, "Tom &amp; Jerry") {
		t.Errorf("the page is\n%s", page)
	}
	if post := g.Deliver(tapFirstLink(t, turnMail))[0]; strings.Count(post.Body, `plays "Tom & Jerry"`) != 2 {
		t.Errorf("the link gave\n%s", post.Body)
	}
}

func TestQuotedHTMLNeverRuns(t *testing.T) {
	for client, quoting := range map[string]string{
		"Gmail":    `<div class="gmail_quote"><div class="gmail_attr">On Friday, Croupier wrote:</div><blockquote class="gmail_quote">%s</blockquote></div>`,
		"Apple":    `<div><br><blockquote type="cite">%s</blockquote></div>`,
		"Outlook":  `<hr><div id="divRplyFwdMsg"><b>From:</b> Croupier<br><b>Sent:</b> Friday</div><div>%s</div>`,
		"unmarked": `<br><br>%s`,
	} {
		t.Run(client, func(t *testing.T) {
			g, turnMail := dealtMarkup(t)
			reply := func(n int, text string) []compose.Mail {
				return g.Deliver(fmt.Appendf(nil, "From: alice@example.test\nTo: %s\nMessage-ID: <%d@example.test>\nSubject: Re: my turn\n"+
					"Content-Type: text/html; charset=utf-8\n\n<div>%s</div>"+quoting, transcript.Bot, n, text, htmlOf(t, turnMail)))
			}
			if sent := reply(1, ""); slices.ContainsFunc(sent, func(m compose.Mail) bool { return !m.Private || strings.Contains(m.Subject, "confirm") }) {
				t.Fatalf("the quote alone gave\n%s", sent[0].Body)
			}
			if post := reply(2, "I end my turn.")[0]; !strings.Contains(post.Body, "Alice ends eir turn") || strings.Contains(post.Body, " plays ") {
				t.Errorf("the reply gave\n%s", post.Body)
			}
		})
	}
}

func wantOneThread(t *testing.T, posts []compose.Mail) {
	t.Helper()
	for i, post := range posts {
		joined := i == 0 || slices.Contains(append(post.References, post.InReplyTo), posts[0].MessageID)
		if post.Subject != "[auto] Battle 1: Bob v. Alice" || !joined || post.HTML != "" {
			t.Errorf("a post is out of the thread, or is not plain: %+v", post)
		}
	}
}
