// Package relay undoes what a mailing list does to a post: it finds the author
// behind a rewritten From, and the original inside a wrapper. None of this
// proves who wrote.
package relay

import (
	"errors"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/mail/parse/mimepart"
)

// Reasons why a mail has no author.
var (
	ErrNoAuthor  = errors.New("it names no author")
	ErrAmbiguous = errors.New("its author is ambiguous")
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

// Author returns the address of whoever wrote a mail. The sender can supply any
// header, so those that name an original author count only where From is the
// list's own, and only the ones which that list's software writes. listAddress
// may be "" if the mail's own list headers are to be believed.
func Author(h mimepart.Header, listAddress string) (string, error) {
	from, err := only(h.Addresses("From"))
	if err != nil || !h.Has("List-Id") {
		return from.Email, err
	}
	isList := func(a mimepart.Address) bool { return a.Email == listAddress || IsList(h, a.Email) }
	if !isList(from) {
		return decodeGroupsIO(h, from.Email), nil
	}
	originals := slices.Concat(h.Addresses("X-Original-From"), h.Addresses("X-Original-Sender"))
	if len(originals) == 0 || h.Has("X-Mailman-Version") || h.Has("X-MailFrom") {
		originals = narrow(h, from, slices.DeleteFunc(mailmanCandidates(h), isList))
	}
	author, err := only(originals)
	return author.Email, err
}

// only returns the one mailbox that some addresses name.
func only(addresses []mimepart.Address) (mimepart.Address, error) {
	if len(addresses) == 0 {
		return mimepart.Address{}, ErrNoAuthor
	}
	if slices.ContainsFunc(addresses, func(a mimepart.Address) bool { return a.Email != addresses[0].Email }) {
		return mimepart.Address{}, ErrAmbiguous
	}
	return addresses[0], nil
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

// maxReplyTo bounds the addresses that are weighed as the author.
const maxReplyTo = 10

// mailmanCandidates returns the places where Mailman may have put the author:
// version 3 appends em to Reply-To or to Cc; version 2 puts em in Reply-To or
// at the head of Cc.
func mailmanCandidates(h mimepart.Header) []mimepart.Address {
	replyTo, cc := h.Addresses("Reply-To"), h.Addresses("Cc")
	if strings.HasPrefix(h.Get("X-Mailman-Version"), "2") {
		return slices.Concat(replyTo[max(0, len(replyTo)-maxReplyTo):], cc[:min(1, len(cc))])
	}
	return slices.Concat(last(replyTo), last(cc))
}

func last(addresses []mimepart.Address) []mimepart.Address {
	return addresses[max(0, len(addresses)-1):]
}

// narrow chooses among candidates, since which header Mailman used depends on
// settings that the mail does not show. Each clue that fits some of them rules
// out the others. The name in "Name via List" only chooses between addresses
// that the list wrote; it never stands for one.
func narrow(h mimepart.Header, from mimepart.Address, candidates []mimepart.Address) []mimepart.Address {
	shown := strings.ToLower(strings.Trim(from.Name, `"' `))
	envelope := last(h.Addresses("X-MailFrom"))
	clues := []func(mimepart.Address) bool{
		func(a mimepart.Address) bool {
			local, _, _ := strings.Cut(a.Email, "@")
			if a.Name == "" {
				return strings.HasPrefix(shown, local+"--- via ") || strings.HasPrefix(shown, local+" via ")
			}
			return strings.HasPrefix(shown, strings.ToLower(a.Name)+" via ")
		},
		func(a mimepart.Address) bool { return len(envelope) == 1 && a.Email == envelope[0].Email },
		func(a mimepart.Address) bool { return Domain(a.Email) != Domain(from.Email) }, // not a sister list
	}
	for _, fits := range clues {
		if slices.ContainsFunc(candidates, fits) {
			candidates = slices.DeleteFunc(candidates, func(a mimepart.Address) bool { return !fits(a) })
		}
	}
	return candidates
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
