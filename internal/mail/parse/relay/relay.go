// Package relay undoes what a mailing list does to a post: it finds the author
// behind a rewritten From, and the original inside a wrapper. None of this
// proves who wrote.
package relay

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/mail/parse/mimepart"
)

// ListIDs returns the List-Id of each list that a mail says it came through.
func ListIDs(h mimepart.Header) []string {
	return lo.Map(h.IDs("List-Id"), func(id string, _ int) string { return strings.ToLower(id) })
}

// Domain returns what follows the @ of an address.
func Domain(email string) string { return email[strings.LastIndex(email, "@")+1:] }

// IsList reports whether an address is that of the list which relayed a mail.
func IsList(h mimepart.Header, email string) bool {
	return slices.Contains(ListIDs(h), strings.Replace(email, "@", ".", 1)) ||
		strings.Contains(strings.ToLower(h.Get("List-Post")), "<mailto:"+email+">")
}

// decodeGroupsIO turns local=domain@groups.io back into local@domain. Groups on
// a domain of their own use that domain in the same way.
func decodeGroupsIO(h mimepart.Header, from string) string {
	domain := Domain(from)
	local := strings.TrimSuffix(from, "@"+domain)
	at := strings.LastIndex(local, "=")
	onListHost := slices.ContainsFunc(ListIDs(h), func(id string) bool { return strings.HasSuffix(id, "."+domain) })
	byGroupsIO := domain == "groups.io" || onListHost && !h.Has("X-Mailman-Version")
	holdsAddress := at > 0 && strings.Contains(local[at:], ".")
	if !byGroupsIO || !holdsAddress {
		return from
	}
	return local[:at] + "@" + local[at+1:]
}

// Original returns the author's own mail: the one inside, if a list wrapped it,
// and otherwise the mail itself. A mail that a player forwards is never taken
// for a wrapped one.
func Original(mail *mimepart.Part) *mimepart.Part {
	h := mail.Header
	from, err := only(h.Addresses("From"))
	// Mailman 3 writes X-MailFrom on the author's mail, and not on its wrapper.
	if err != nil || !IsList(h, from.Email) || h.Has("X-MailFrom") {
		return mail
	}
	inner := enclosed(mail)
	if inner == nil {
		return mail
	}
	outerAuthor, err := Author(h, "")
	innerAuthor, _ := only(inner.Header.Addresses("From"))
	if err == nil && outerAuthor != innerAuthor.Email {
		return mail
	}
	return inner
}

// enclosed returns the inline message that is all of a mail's content, but for
// the list's own heading and footer.
func enclosed(mail *mimepart.Part) *mimepart.Part {
	parts := []*mimepart.Part{mail}
	if mail.Type == "multipart/mixed" {
		parts = mail.Parts
	}
	at := slices.IndexFunc(parts, (*mimepart.Part).IsMessage)
	hasOtherContent := at > 1 || len(parts) > at+2
	if at < 0 || hasOtherContent || len(parts[at].Parts) == 0 {
		return nil
	}
	if kind, named := parts[at].Disposition(); kind == "attachment" || named {
		return nil
	}
	// Text above it is a forwarder's remark, unless the list copied the date.
	inner := parts[at].Parts[0]
	if date := mail.Header.Get("Date"); at == 1 && (date == "" || date != inner.Header.Get("Date")) {
		return nil
	}
	return inner
}
