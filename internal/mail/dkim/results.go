package dkim

import (
	"cmp"
	"slices"
	"strings"

	"github.com/emersion/go-msgauth/authres"

	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
)

// vouchingServer returns the trusted server which found that a domain sent the
// mail. Only a server's topmost verdicts count, down to the next Received line:
// any below that were already in the mail when it came.
func (c Checker) vouchingServer(h mimepart.Header, domain string) string {
	hop, firstHop := 0, map[string]int{}
	for field := h.Fields(); field.Next(); {
		if field.Key() == "Received" {
			hop++
		}
		if field.Key() != "Authentication-Results" {
			continue
		}
		// A clause that cannot be parsed leaves the ones before it standing.
		server, results, _ := authres.Parse(withoutComments(field.Value()))
		server = strings.ToLower(server)
		if !c.Trusts(server) {
			continue
		}
		if _, seen := firstHop[server]; !seen {
			firstHop[server] = hop
		}
		if firstHop[server] == hop && slices.ContainsFunc(results, func(r authres.Result) bool { return passes(r, domain) }) {
			return server
		}
	}
	return ""
}

// Trusts reports whether a server's Authentication-Results are believed.
func (c Checker) Trusts(server string) bool {
	return server != "" && slices.ContainsFunc(c.TrustedServers, func(name string) bool { return strings.EqualFold(name, server) })
}

// Server returns the name under which an Authentication-Results field was written.
// It is "" for Microsoft's, which begin with a result.
func Server(field string) string {
	server, _, _ := authres.Parse(withoutComments(field))
	if strings.Contains(server, "=") {
		return ""
	}
	return server
}

// passes reports whether a result ties the mail to a domain. SPF alone does
// not: it speaks of the envelope, which From need not match.
func passes(result authres.Result, domain string) bool {
	switch r := result.(type) {
	case *authres.DKIMResult:
		signer := cmp.Or(r.Domain, relay.Domain(r.Identifier))
		return r.Value == authres.ResultPass && aligned(signer, domain)
	case *authres.DMARCResult:
		return r.Value == authres.ResultPass && strings.EqualFold(relay.Domain(r.From), domain)
	}
	return false
}

// withoutComments blanks a header's comments, and the separators inside its
// quoted strings. Both may repeat words that the sender chose, which the
// library would read as further results.
func withoutComments(value string) string {
	depth, quoted, escaped := 0, false, false
	return strings.Map(func(r rune) rune {
		switch {
		case escaped, r == '\\':
			escaped = !escaped
		case r == '"' && depth == 0:
			quoted = !quoted
		case quoted && strings.ContainsRune("; =", r):
			return '_'
		case quoted:
			return r
		case r == '(':
			depth++
		case r == ')' && depth > 0:
			depth--
			return ' '
		case depth == 0:
			return r
		}
		return -1
	}, value)
}
