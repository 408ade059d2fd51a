package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/mbox"
	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
)

// An origin is the mail or file in which a post was found.
type origin struct {
	name    string
	author  string // empty for pasted text and digests, which mix many authors
	subject string
	marked  bool // it has the header that every Croupier writes
}

var spelledOut = regexp.MustCompile(`([^\s<>"]+) at ([^\s<>"]+)`)

// originOf reads a mail's header. For a digest that keeps its mails' own headers, it
// returns those mails instead.
func originOf(mail mbox.Message) (from origin, digested []mbox.Message) {
	parsed, _ := mimepart.Parse(mail.Raw) // the header is read even if the rest is not
	h := relay.Original(parsed).Header
	author, _ := relay.Author(h, "")
	if masked := spelledOut.FindStringSubmatch(h.Get("From")); author == "" && masked != nil {
		author = strings.ToLower(masked[1] + "@" + masked[2])
	}
	isAuthor := func(a mimepart.Address) bool { return a.Email == author }
	fromList := strings.Contains(author, "-request@") || slices.ContainsFunc(h.Addresses("To"), isAuthor)
	// Text copied from an archive may open with one mail's From line and go on to
	// the next mail, but it has no Message-ID.
	pasted := !h.Has("Message-Id") && strings.Count(string(mail.Raw), "\nFrom:") > 1
	switch {
	case fromList:
		return origin{name: mail.Name}, mailsIn(mail.Name, parsed)
	case author == "" || pasted:
		return origin{name: mail.Name}, nil
	}
	return origin{mail.Name, author, notice.Excerpt(h.Text("Subject"), 60), h.Has(compose.Header)}, nil
}

// mailsIn returns the mails of a MIME digest, but none that those enclose in turn.
func mailsIn(name string, digest *mimepart.Part) (mails []mbox.Message) {
	parts := digest.Parts
	for _, part := range digest.Parts {
		if part.Type == "multipart/digest" {
			parts = part.Parts
		}
	}
	for _, part := range parts {
		if part.IsMessage() && len(part.Parts) > 0 {
			mails = append(mails, mbox.Message{Name: fmt.Sprintf("%s, mail %d", name, len(mails)+1), Raw: part.Parts[0].Raw})
		}
	}
	return mails
}

// claimsToBeBot reports whether a copy's author sent it as eir own. A player who
// pastes a post leaves the bot's address in its closing words.
func (c *postCopy) claimsToBeBot() bool {
	local, _, _ := strings.Cut(c.author, "@")
	_, named, _ := strings.Cut(strings.ToLower(c.signed), `help." to `)
	rest, begins := strings.CutPrefix(named, local)
	return c.author != "" && (c.marked || begins && strings.IndexAny(rest, "@ ([") == 0)
}

// likeliestBot returns the author who sent the most posts as eir own, or "".
func likeliestBot(copies []*postCopy) (bot string) {
	posts := map[string]map[int]bool{}
	for _, c := range copies {
		if !c.claimsToBeBot() {
			continue
		}
		if posts[c.author] == nil {
			posts[c.author] = map[int]bool{}
		}
		if posts[c.author][c.Post] = true; len(posts[c.author]) > len(posts[bot]) {
			bot = c.author
		}
	}
	return bot
}

// sameAuthor allows for archives that mask a domain, as in bot@xxxxxxx.
func sameAuthor(a, b string) bool {
	localA, domainA, _ := strings.Cut(a, "@")
	localB, domainB, _ := strings.Cut(b, "@")
	masked := func(domain string) bool { return strings.Trim(domain, "x.…*") == "" }
	return a != "" && localA == localB && (domainA == domainB || masked(domainA) || masked(domainB))
}
