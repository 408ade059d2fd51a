package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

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
	lists   []string // to which it was sent
	carrier string   // who sent the digest that holds it, or the mail whose author is in doubt
	marked  bool     // it has the header that every Croupier writes
}

var spelledOut = regexp.MustCompile(`([^\s<>"]+) at ([^\s<>"]+)`)

// originOf reads a mail's header. For a digest that keeps its mails' own headers, it
// returns those mails instead.
func originOf(mail mbox.Message) (from origin, digested []mbox.Message) {
	parsed, _ := mimepart.Parse(mail.Raw) // the header is read even if the rest is not
	h := relay.Original(parsed).Header
	author, _ := relay.Author(h, "")
	if masked := spelledOut.FindStringSubmatch(h.Get("From")); author == "" && masked != nil && !strings.Contains(h.Get("From"), "@") {
		author = strings.ToLower(masked[1] + "@" + masked[2])
	}
	isAuthor := func(a mimepart.Address) bool { return a.Email == author }
	fromList := strings.Contains(author, "-request@") || slices.ContainsFunc(h.Addresses("To"), isAuthor)
	// Text copied from an archive may open with one mail's From line and go on to
	// the next mail, but it has no Message-ID.
	pasted := !h.Has("Message-Id") && strings.Count(string(mail.Raw), "\nFrom:") > 1
	switch {
	case fromList:
		return origin{name: mail.Name, carrier: author}, mailsIn(mail.Name, parsed)
	case author == "" && h.Has("Message-Id") && h.Has("From"):
		return origin{name: mail.Name, carrier: unknownAuthor}, nil
	case author == "" || pasted:
		return origin{name: mail.Name}, nil
	}
	lists := lo.Map(h.Addresses("To"), func(a mimepart.Address, _ int) string { return a.Email })
	return origin{name: mail.Name, author: author, subject: notice.Excerpt(h.Text("Subject"), 60), lists: lists, marked: h.Has(compose.Header)}, nil
}

const unknownAuthor = "an author whom its header does not show"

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

// signedBy reports whether a copy's closing words give that address as the bot's.
func (c *postCopy) signedBy(address string) bool {
	local, domain, _ := strings.Cut(address, "@")
	_, named, _ := strings.Cut(strings.ToLower(notice.Unescape(c.signed)), `help." to `)
	rest, begins := strings.CutPrefix(named, local)
	if other, inFull := strings.CutPrefix(rest, "@"); inFull {
		other, _, _ = strings.Cut(other, " ")
		return begins && sameDomain(domain, strings.TrimSuffix(other, "."))
	}
	return begins && strings.IndexAny(rest, " ([") == 0
}

// claimants returns the authors who sent posts as eir own. A player who pastes a post leaves
// the bot's address in its closing words, whatever header e adds. Anyone can write both, and
// any number of posts, so nothing decides between two claimants but the reader.
func claimants(copies []*postCopy) (all []string) {
	for _, c := range copies {
		if c.author != "" && c.signedBy(c.author) && !isAmong(all, c.author) {
			all = append(all, c.author)
		}
	}
	signed := slices.Clone(all)
	for _, c := range copies {
		// The bot's server may send under another address than the one that the bot gives.
		if c.marked && !isAmong(all, c.author) && !slices.ContainsFunc(signed, c.signedBy) {
			all = append(all, c.author)
		}
	}
	headless := lo.Filter(copies, func(c *postCopy, _ int) bool {
		return c.author == "" && c.carrier == "" && namedBot.MatchString(c.signed)
	})
	if len(all) == 1 && len(headless) > 0 && !slices.ContainsFunc(headless, func(c *postCopy) bool { return c.signedBy(all[0]) }) {
		all = append(all, namedBot.FindStringSubmatch(headless[0].signed)[1])
	}
	slices.Sort(all)
	return slices.Compact(all)
}

var namedBot = regexp.MustCompile(`help\." to (\S+@\S+)\.`)

func isAmong(authors []string, author string) bool {
	return slices.ContainsFunc(authors, func(other string) bool { return sameAuthor(author, other) })
}

// sameAuthor allows for archives that mask a domain, as in bot@xxxxxxx.
func sameAuthor(a, b string) bool {
	localA, domainA, _ := strings.Cut(a, "@")
	localB, domainB, _ := strings.Cut(b, "@")
	return a != "" && localA == localB && sameDomain(domainA, domainB)
}

// sameDomain takes for a mask only what nobody could register.
func sameDomain(a, b string) bool {
	masked := func(domain string) bool {
		return strings.Trim(domain, "x*") == "" || strings.Trim(domain, ".…") == ""
	}
	return a == b || masked(a) || masked(b)
}

// sendsDigests reports whether an address is a list's own, or one such as business-request.
func sendsDigests(list, address string) bool {
	name, domain, _ := strings.Cut(list, "@")
	return slices.ContainsFunc([]string{"", "-request", "-bounces", "-digest", "+help", "+owner"}, func(suffix string) bool {
		return address == name+suffix+"@"+domain
	})
}
