package verify_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"croupier/internal/app/verify"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/mbox"
	"croupier/internal/subgames/roster"
	"croupier/internal/testkit/transcript"
)

// oddNames look like the lines that a verifier reads, or suffer in archives.
var oddNames = []string{"m1", "next", "croupier-dice-1 post 3", "X rolls 1d6: 6", "天火狐", "R&amp;D # scores 5", strings.Repeat("W", 40)}

var battleCards = map[string]string{
	"Pickpocket":   "Target opponent discards a card at random.",
	"Café Crème":   "Draw a card.",
	"Judge’s Nod":  "Draw a card.",
	"Smith & Sons": "Draw a card.",
}

// playSeason plays every kind of draw through the real pipeline.
func playSeason(t testing.TB) *transcript.Game {
	g := transcript.New(t, 1)
	g.Post("Alice", "I challenge Bob to a Duel, wagering 3 Amplitude.")
	g.Post("Bob", "I accept the Duel and roll.")
	g.Post("Carol", "I challenge Dana to a Duel, wagering 1 Amplitude.")
	g.Post("Alice", "I roll.")
	g.Post("Carol", "I roll 2d6+1. I roll 2d6+1. I roll 40d20-3. I roll 500d6. I roll 1d20+2d4-1d6-2. I roll 10-1d4. I roll 99d6+9d4.")
	playTiedDuel(g)
	for i, name := range oddNames {
		if _, err := g.Perform(roster.Import{{Name: name, Address: fmt.Sprintf("odd%d@example.test", i)}}, g.Now); err != nil {
			t.Fatal(err)
		}
		g.Post(name, "I roll 3d8.")
	}
	g.Post("Alice", "I become a Card Player. I buy 2 boosters of Core.")
	g.Post("Bob", "I become a Card Player.")
	playBattle(t, g)
	g.Post("Bob", "I roll a d20.")
	return g
}

// playTiedDuel duels on one coin until a Duel needs tie dice.
func playTiedDuel(g *transcript.Game) {
	g.Must("", "I set the Duel dice to 1d2. I set the challenge interval to 0 hours.")
	for tied := false; !tied; {
		g.Post("Bob", "I challenge Carol to a Duel, wagering 1 Amplitude.")
		g.Post("Carol", "I accept the Duel and roll.")
		for strings.Contains(g.Post("Bob", "I roll.")[0].Body, "have tied") {
			tied = true
			g.Post("Carol", "I roll.")
		}
	}
}

func playBattle(t testing.TB, g *transcript.Game) {
	var names []string
	for name := range battleCards {
		names = append(names, name)
	}
	slices.Sort(names)
	for _, name := range names {
		g.Must("", fmt.Sprintf("I enact this card:\n\nName: %s\nSet: Core\nRarity: 1\nType: Action\nAP: 1\nText: %s\n", name, battleCards[name]))
		g.Must("", fmt.Sprintf("I grant Alice 3 %[1]s. I grant Bob 3 %[1]s.", name))
	}
	g.Post("Bob", "I buy a booster of Core.")
	deck := "I create a deck named Main with 3 " + strings.Join(names, ", 3 ") + "."
	g.Must("Alice", deck+"\n\nI challenge Bob to a Battle, using Main.")
	g.Must("Bob", deck+"\n\nI accept the Battle, using Main.")
	for _, name := range names {
		for _, player := range []string{"Alice", "Bob"} {
			// It is one player's turn, and e holds some of these.
			if _, err := g.Do(player, "I play "+name+".", g.Now); err != nil {
				t.Fatal(err)
			}
		}
	}
	g.Must("Bob", "I concede.")
}

// A season is a game's list posts.
type season []compose.Mail

func postsOf(g *transcript.Game) season {
	g.Collect()
	return slices.DeleteFunc(slices.Clone(g.Sent), func(m compose.Mail) bool { return m.Private })
}

// with returns the place of the first post that holds some text. Its number is one more.
func (s season) with(t *testing.T, text string) int {
	t.Helper()
	at := slices.IndexFunc(s, func(m compose.Mail) bool { return strings.Contains(m.Body, text) })
	if at < 0 {
		t.Fatalf("no post holds %q", text)
	}
	return at
}

// edited returns the season with one post's text changed.
func (s season) edited(t *testing.T, at int, edit func(string) string) season {
	t.Helper()
	changed := slices.Clone(s)
	if changed[at].Body = edit(s[at].Body); changed[at].Body == s[at].Body {
		t.Fatalf("the edit changed nothing in:\n%s", s[at].Body)
	}
	return changed
}

func (s season) pasted() string {
	var text strings.Builder
	for _, post := range s {
		text.WriteString(post.Body + "\n")
	}
	return text.String()
}

// mbox returns the posts as a subscriber saves them, each with a list's footer.
func (s season) mbox(t testing.TB) string {
	var text strings.Builder
	for _, post := range s {
		post.Body += "_______________________________________________\nBusiness mailing list\n"
		raw, err := post.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		text.WriteString(inMbox(string(raw)))
	}
	return text.String()
}

const (
	postmark     = "From list@example.test Fri Jan  1 00:00:00 2027\n"
	digestHeader = "From: business-request@lists.example.test\nMessage-ID: <digest@lists.example.test>\nSubject: Business Digest\n"
)

// asDigest returns the mails of an mbox as a list's MIME digest.
func asDigest(mbox string) string {
	return digestHeader + "Content-Type: multipart/mixed; boundary=outer\n\n--outer\n\nToday's topics\n--outer\n" +
		"Content-Type: multipart/digest; boundary=inner\n\n" + strings.ReplaceAll(mbox, postmark, "--inner\n\n") + "--inner--\n--outer--\n"
}

func inMbox(raw string) string {
	return postmark + strings.ReplaceAll(raw, "\r\n", "\n") + "\n"
}

// byPlayer returns a mail from Alice, for an mbox.
func byPlayer(text string) string {
	return inMbox("From: Alice <alice@example.test>\nMessage-ID: <reply@example.test>\nSubject: Re: [auto]\n\nLook:\n\n" + text)
}

// check saves each text as a file, and verifies them together.
func check(t testing.TB, texts ...string) verify.Report {
	t.Helper()
	return checkFrom(t, "", texts...)
}

func checkFrom(t testing.TB, bot string, texts ...string) verify.Report {
	t.Helper()
	v := verify.Verifier{Bot: bot}
	for i, text := range texts {
		path := filepath.Join(t.TempDir(), fmt.Sprint("posts", i))
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		for mail, err := range mbox.Read(path) {
			if err != nil {
				t.Fatal(err)
			}
			v.Add(mail)
		}
	}
	return v.Report()
}
