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

// Rivals are those, besides any author found, at whom a post's header points. There are
// none if the author is sure. If one of them is another player, the post counts for nobody.
type Rivals struct {
	Name      string // the one in "Name via List"
	Addresses []string
}

// Author returns the address of whoever wrote a mail. listAddress may be "" if the
// mail's own list headers are to be believed.
func Author(h mimepart.Header, listAddress string) (string, error) {
	author, _, err := Attribute(h, listAddress)
	return author, err
}

// Attribute is Author, with the Rivals. The sender can supply any header, so those
// that name an original author count only where the list has rewritten From, and only
// the ones which that list's software writes.
func Attribute(h mimepart.Header, listAddress string) (string, Rivals, error) {
	froms := h.Addresses("From")
	from, err := only(froms)
	if err != nil {
		return "", Rivals{Addresses: emails(froms)}, err
	}
	if !h.Has("List-Id") {
		return from.Email, Rivals{}, nil
	}
	isList := func(a mimepart.Address) bool { return a.Email == listAddress || IsList(h, a.Email) }
	if !isList(from) && !mayBeSympas(h, listAddress) {
		return decodeGroupsIO(h, from.Email), Rivals{}, nil
	}
	e := gather(h, from)
	e.replyTo, e.cc = slices.DeleteFunc(e.replyTo, isList), slices.DeleteFunc(e.cc, isList)
	switch {
	case !isList(from):
		return e.behindOtherAddress(listAddress, strings.Contains(strings.ToLower(h.Get("From")), "via "))
	case len(e.originals) > 0:
		return e.namedOriginal()
	}
	return e.amongRecipients()
}

// byMailman reports whether a post bears Mailman's marks. Mailman passes on an
// X-Original-From that the sender wrote.
func byMailman(h mimepart.Header) bool { return h.Has("X-Mailman-Version") || h.Has("X-MailFrom") }

// mayBeSympas reports whether our list may have put another address than its own in
// From, as Sympa does when other_email is set.
func mayBeSympas(h mimepart.Header, listAddress string) bool {
	isOurs := func(a mimepart.Address) bool { return a.Email == listAddress }
	return h.Has("X-Original-From") && !byMailman(h) && slices.ContainsFunc(h.Addresses("X-Loop"), isOurs)
}

// evidence is all that a rewritten post says of its author.
type evidence struct {
	from        mimepart.Address
	shown       string             // From's name, in lower case
	originals   []mimepart.Address // as Sympa and Google Groups name the author
	replyTo, cc []mimepart.Address // where Mailman puts em, unless e is there already
	envelope    string             // the sender, as Mailman 3 notes it
	mailman     bool
}

// maxWeighed bounds the addresses of one field that are weighed as the author.
const maxWeighed = 100

func gather(h mimepart.Header, from mimepart.Address) evidence {
	e := evidence{
		from: from, shown: strings.ToLower(strings.Trim(from.Name, `"' `)), mailman: byMailman(h),
		replyTo: lo.Subset(h.Addresses("Reply-To"), -maxWeighed, maxWeighed), cc: lo.Subset(h.Addresses("Cc"), -maxWeighed, maxWeighed),
		envelope: lo.LastOrEmpty(h.Addresses("X-MailFrom")).Email, // any above it are the sender's own
	}
	if !e.mailman {
		e.originals = slices.Concat(h.Addresses("X-Original-From"), h.Addresses("X-Original-Sender"))
	}
	return e
}

func (e evidence) recipients() []mimepart.Address { return slices.Concat(e.replyTo, e.cc) }

func (e evidence) name() string {
	name, _, _ := strings.Cut(e.shown, " via ")
	return strings.Trim(name, `"' `)
}

// fitsName reports whether From shows an address's name or, as a list does for want
// of one, its local part. The name only chooses among addresses, and never stands for one.
func (e evidence) fitsName(a mimepart.Address, _ int) bool {
	local, _, _ := strings.Cut(a.Email, "@")
	names := []string{strings.ToLower(strings.Trim(a.Name, `"' `))}
	if isNameless(a) {
		names = []string{local, local + "---", a.Email}
	}
	translated := !strings.Contains(e.shown, " via ")
	return slices.ContainsFunc(names, func(name string) bool {
		return name == e.name() || strings.HasPrefix(e.shown, name+" via ") || translated && strings.HasPrefix(e.shown, name+" ")
	})
}

func isNameless(a mimepart.Address) bool { return a.Name == "" || strings.Contains(a.Name, "@") }

func (e evidence) disputed(among ...mimepart.Address) (string, Rivals, error) {
	return "", Rivals{e.name(), emails(among)}, lo.Ternary(len(among) == 0, ErrNoAuthor, ErrAmbiguous)
}

// namedOriginal believes a header that names the author, unless From shows someone else.
func (e evidence) namedOriginal() (string, Rivals, error) {
	original, err := only(e.originals)
	if err != nil {
		return e.disputed(e.originals...)
	}
	if len(lo.Filter(e.originals, e.fitsName)) > 0 {
		return original.Email, Rivals{}, nil
	}
	fitting := lo.Filter(e.recipients(), e.fitsName)
	if _, err := only(append(fitting, original)); err != nil {
		return e.disputed(append(fitting, original)...)
	}
	return original.Email, Rivals{Name: e.name()}, nil
}

// behindOtherAddress takes From for the list's only on the list's own domain. Elsewhere
// it could be any subscriber's.
func (e evidence) behindOtherAddress(listAddress string, saysVia bool) (string, Rivals, error) {
	author, rivals, err := e.namedOriginal()
	switch {
	case author == e.from.Email:
		return author, Rivals{}, nil
	case Domain(e.from.Email) == Domain(listAddress):
		rivals.Addresses = append(rivals.Addresses, e.from.Email)
		return author, rivals, err
	case saysVia:
		return e.disputed(append(e.originals, e.from)...)
	}
	return e.from.Email, Rivals{}, nil
}

// amongRecipients finds the author anywhere in Reply-To or Cc, by the name and the
// envelope. Which field Mailman used depends on settings that the mail does not show.
func (e evidence) amongRecipients() (string, Rivals, error) {
	all := e.recipients()
	fitting := lo.Filter(all, e.fitsName)
	isSender := func(a mimepart.Address) bool { return a.Email == e.envelope }
	switch sentIt := slices.ContainsFunc(all, isSender); {
	case slices.ContainsFunc(fitting, isSender):
		return e.envelope, Rivals{}, nil
	case sentIt && len(fitting) > 0:
		return e.disputed(append(fitting, mimepart.Address{Email: e.envelope})...)
	case sentIt:
		return e.envelope, Rivals{Name: e.name()}, nil
	case len(fitting) > 0:
		if author, err := only(fitting); err == nil {
			return author.Email, e.envelopeAsRival(), nil
		}
		return e.disputed(fitting...)
	}
	// An author who gave no name is shown under the one that e subscribed with.
	notSisterList := func(a mimepart.Address, _ int) bool { return Domain(a.Email) != Domain(e.from.Email) }
	if others := lo.Filter(all, notSisterList); len(others) > 0 {
		all = others
	}
	sole, err := only(all)
	listPutItThere := e.mailman || slices.Contains(e.replyTo, sole)
	if err != nil || !isNameless(sole) || !listPutItThere {
		return e.disputed(all...)
	}
	return sole.Email, Rivals{e.name(), e.envelopeAsRival().Addresses}, nil
}

// envelopeAsRival allows for forwarders, which send under an address of their own.
func (e evidence) envelopeAsRival() Rivals {
	return Rivals{Addresses: lo.Compact([]string{e.envelope})}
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

func emails(addresses []mimepart.Address) []string {
	return lo.Uniq(lo.Map(lo.Subset(addresses, 0, maxWeighed), func(a mimepart.Address, _ int) string { return a.Email }))
}
