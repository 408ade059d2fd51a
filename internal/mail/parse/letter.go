// Package parse reads a raw mail: who wrote it, whether it came through the
// list, whether a person wrote it at all, and which of its words are new.
package parse

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
	"croupier/internal/mail/quote"
)

// Limits past which a mail is Unreadable. Package mimepart has those on nesting.
const (
	MaxSize  = 16 << 20 // bytes in a mail, attachments included
	MaxText  = 2 << 20  // bytes in its text or HTML, as sent
	MaxLines = 50_000   // lines in its text
)

// A List is the game's mailing list.
type List struct {
	Address string // where players post
	ID      string // its List-Id; if "", the one that Address implies
	Bot     string // the bot's own address
}

// A Letter is what a mail says.
type Letter struct {
	// Ids have no angle brackets. MessageID is the one that the author's client
	// gave, even where the list replaced it, or "".
	MessageID             string
	InReplyTo, References []string

	Subject  string
	Author   string    // a bare address in lower case, or "" if unknown; never proof
	Received time.Time // the top Received stamp, or zero

	Rivals relay.Rivals // who else may have written it
	// Unattributed says that it is Ignored only for want of one clear author. It still has Prose.
	Unattributed bool
	// LongHeader says that its header is past the limit, so that what is known of it may be wrong.
	LongHeader bool

	OnList     bool   // it came through our list
	AlsoToList bool   // it came directly, but was addressed to our list too
	ToUs       bool   // its author addressed it to the list or the bot
	OtherList  string // the List-Id, if a person's post came through another list

	Text   string   // the new text, with a blank line where something was cut out
	Prose  string   // Text, with a ">" where a colon introduced a quote: what to read for sentences
	Quotes []Quote  // what the author quoted or forwarded
	Files  []string // the text of each attached program
	All    string   // the subject and all text, quoted and attached included

	// Ignored says why the mail must neither act nor be answered. Text and Quotes
	// are then empty, unless the only reason is OtherList.
	Ignored string
	// Unreadable says why a mail that is not Ignored could not be read.
	Unreadable string

	Own     bool    // the bot's own mail, come back
	Machine bool    // sent by a Croupier, this one or another
	Bounce  *Bounce // set if it reports that a mail was not delivered
}

// A Quote is first-level quoted or forwarded text, with what introduces it.
type Quote = quote.Quote

// Read reads any bytes as a mail, in linear time and bounded memory.
func Read(raw []byte, list List) Letter {
	list = list.normalised()
	outer, unreadable := mimepart.Parse(raw[:min(len(raw), MaxSize)])
	if len(raw) > MaxSize {
		unreadable = fmt.Errorf("it is larger than %d MiB", MaxSize>>20)
	}
	post := relay.Original(outer)
	l := readHeaders(outer.Header, post.Header, list)
	l.LongHeader = errors.Is(unreadable, mimepart.ErrLongHeader) && len(outer.Parts) == 0
	l.All = l.Subject + "\n" + allText(outer)

	var noAuthor error
	l.Author, l.Rivals, noAuthor = relay.Attribute(post.Header, list.Address)
	l.Machine = outer.Header.Has(botHeader) || post.Header.Has(botHeader)
	l.Own = list.Bot != "" && (l.Author == list.Bot || strings.EqualFold(post.Header.Get(botHeader), list.Bot))
	if l.Ignored, l.Bounce = (origin{l, outer, post, list}).machine(); l.Ignored != "" {
		return l
	}
	if noAuthor != nil {
		l.Ignored, l.Unattributed = noAuthor.Error(), true
		if l.OnList && unreadable == nil {
			l.Prose, _, _ = newText(post) // only to see whether it tried to act
		}
		return l
	}
	if ids := relay.ListIDs(outer.Header); len(ids) > 0 && !l.OnList {
		l.OtherList, l.Ignored = ids[0], "it came through another list, "+ids[0]
	}
	if unreadable == nil {
		l.Prose, l.Quotes, unreadable = newText(post)
		l.Text, l.Files = quote.WithoutPlaceholders(l.Prose), programs(post)
	}
	if unreadable != nil && l.Ignored == "" {
		l.Unreadable = unreadable.Error()
	}
	return l
}

func (list List) normalised() List {
	id := cmp.Or(strings.Trim(list.ID, "<> "), strings.Replace(list.Address, "@", ".", 1))
	return List{strings.ToLower(list.Address), strings.ToLower(id), strings.ToLower(list.Bot)}
}

// readHeaders takes the delivery details from the mail as delivered, and the rest from the
// author's own mail. They differ where the list wrapped it.
func readHeaders(outer, post mimepart.Header, list List) Letter {
	l := Letter{
		MessageID:  messageID(outer, post),
		InReplyTo:  post.IDs("In-Reply-To"),
		References: post.IDs("References"),
		Subject:    cmp.Or(post.Text("Subject"), outer.Text("Subject")),
		Received:   receivedAt(outer),
		OnList:     slices.Contains(relay.ListIDs(outer), list.ID),
	}
	for _, recipient := range slices.Concat(post.Addresses("To"), post.Addresses("Cc")) {
		l.AlsoToList = l.AlsoToList || !l.OnList && recipient.Email == list.Address
		l.ToUs = l.ToUs || recipient.Email == list.Address || recipient.Email == list.Bot
	}
	return l
}

func messageID(outer, post mimepart.Header) string {
	ids := slices.Concat(post.IDs("Message-Id"), outer.IDs("Message-Id"))
	if outer.Has("List-Id") {
		ids = append(post.IDs("X-Orig-Message-Id"), ids...)
	}
	return cmp.Or(ids...)
}

// receivedAt returns the topmost stamp that has a date.
func receivedAt(h mimepart.Header) time.Time {
	for _, stamp := range h.Values("Received") {
		if at, dated := dateOfHop(stamp); dated {
			return at
		}
	}
	return time.Time{}
}
