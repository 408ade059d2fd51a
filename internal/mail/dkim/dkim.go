// Package dkim checks whether a mail was really sent by the address in its
// From, and whether it really came through the list. Anyone can forge either.
package dkim

import (
	"bytes"
	"slices"
	"strings"

	"github.com/emersion/go-msgauth/dkim"
	"golang.org/x/net/publicsuffix"

	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
)

// maxSignatures bounds the DNS lookups that one mail can cause.
const maxSignatures = 5

// A Checker holds what the admin trusts. Its zero value accepts DKIM alone.
type Checker struct {
	// LookupTXT fetches DKIM keys; nil means the system's resolver. It may be
	// called from several goroutines at once.
	LookupTXT func(domain string) ([]string, error)
	// TrustedServers name the servers whose Authentication-Results are believed.
	// Each must remove forged copies of that header from the mail it takes in.
	TrustedServers []string
	// ListDomain, if set, or a parent of it, must have signed every mail that claims to be a list post.
	ListDomain string
}

// Author reports whether a mail is proven to come from that address's domain,
// and says how. Where the list wrapped the mail, the one inside is checked.
func (c Checker) Author(raw []byte, author string) (how string, proven bool) {
	outer, err := mimepart.Parse(raw)
	if err != nil {
		return "", false
	}
	post := relay.Original(outer)
	author = strings.ToLower(author)
	if claimed, err := relay.Author(post.Header, ""); err != nil || claimed != author || hasRepeatedField(post.Header) {
		return "", false
	}
	if signer := c.authorSignature(post, author); signer != "" {
		return "a DKIM signature from " + signer, true
	}
	// Only a wrapped original is untouched by the list's own outgoing server.
	if post == outer && listSharesDomain(outer.Header, author) {
		return "", false
	}
	if server := c.vouchingServer(post.Header, relay.Domain(author)); server != "" {
		return "Authentication-Results from " + server, true
	}
	return "", false
}

// Passage reports whether the list's own signature is on a mail, over its List-Id.
// It is true of every mail when no ListDomain is set. An error means that DNS
// failed to give the list's key, so that the answer may yet change.
func (c Checker) Passage(raw []byte) (signed bool, err error) {
	if c.ListDomain == "" {
		return true, nil
	}
	mail, _ := mimepart.Parse(raw) // the signature is over the bytes, however they nest
	if len(mail.Header.Values("List-Id")) != 1 || hasRepeatedField(mail.Header) {
		return false, nil
	}
	for _, s := range c.signatures(mail) {
		switch {
		case !isOrHolds(s.Domain, c.ListDomain) || !covers(s, "List-Id"):
		case s.Err == nil:
			return true, nil
		case dkim.IsTempFail(s.Err):
			err = s.Err
		}
	}
	return false, err
}

// isOrHolds reports whether a signer is the domain itself, or a parent with the same owner.
func isOrHolds(signer, domain string) bool {
	isParent := strings.HasSuffix(strings.ToLower(domain), "."+strings.ToLower(signer))
	return strings.EqualFold(signer, domain) || isParent && aligned(signer, domain)
}

// authorSignature returns the domain that signed a mail on its author's behalf.
func (c Checker) authorSignature(post *mimepart.Part, author string) string {
	h := post.Header
	if from := h.Addresses("From"); len(from) != 1 || from[0].Email != author {
		return "" // the list rewrote From, so the signature over it is the list's
	}
	for _, s := range c.signatures(post) {
		// A list signs whatever it relays, forgeries from its own domain included.
		byListHost := slices.ContainsFunc(relay.ListIDs(h), func(id string) bool { return strings.EqualFold(listHost(id), s.Domain) })
		byList := byListHost || h.Has("List-Id") && covers(s, "List-Id")
		// With an unsigned id, an old mail could be replayed as a new one; with
		// unsigned recipients, a mail to a friend as one to the bot.
		replayable := slices.ContainsFunc([]string{"Message-Id", "X-Orig-Message-Id", "To", "Cc"}, func(name string) bool {
			return h.Has(name) && !covers(s, name)
		})
		if s.Err == nil && aligned(s.Domain, relay.Domain(author)) && !byList && !replayable {
			return strings.ToLower(s.Domain)
		}
	}
	return ""
}

// signatures checks a mail's signatures. The library sets Err on any that
// leaves out From or part of the body, has expired, or uses SHA-1.
func (c Checker) signatures(mail *mimepart.Part) []*dkim.Verification {
	if !mail.Header.Has("DKIM-Signature") {
		return nil
	}
	// An error here means too many signatures, or none that could be read.
	all, _ := dkim.VerifyWithOptions(bytes.NewReader(mail.Raw),
		&dkim.VerifyOptions{LookupTXT: c.LookupTXT, MaxVerifications: maxSignatures})
	return slices.DeleteFunc(all, func(s *dkim.Verification) bool { return s == nil })
}

func covers(s *dkim.Verification, field string) bool {
	return slices.ContainsFunc(s.HeaderKeys, func(key string) bool { return strings.EqualFold(key, field) })
}

// hasRepeatedField finds a field added above a signed one: DKIM checks the
// lowest copy, while readers take the top one.
func hasRepeatedField(h mimepart.Header) bool {
	return slices.ContainsFunc([]string{"From", "To", "Cc", "Message-Id", "X-Orig-Message-Id", "Subject", "In-Reply-To", "Content-Type", "Content-Transfer-Encoding"},
		func(name string) bool { return len(h.Values(name)) > 1 })
}

// aligned reports whether two domains have one owner, as DMARC's relaxed mode has it.
func aligned(a, b string) bool {
	ownerA, errA := publicsuffix.EffectiveTLDPlusOne(strings.ToLower(a))
	ownerB, errB := publicsuffix.EffectiveTLDPlusOne(strings.ToLower(b))
	return errA == nil && errB == nil && ownerA == ownerB
}

func listHost(listID string) string {
	_, host, _ := strings.Cut(listID, ".")
	return host
}

// listSharesDomain reports whether a mail came through a list in its author's
// own domain. Such a list makes any forgery pass DKIM and DMARC further on.
func listSharesDomain(h mimepart.Header, author string) bool {
	return slices.ContainsFunc(relay.ListIDs(h), func(id string) bool { return aligned(listHost(id), relay.Domain(author)) })
}
