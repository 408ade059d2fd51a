package parse

import (
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
)

// A Hop is a Received line that has a date.
type Hop struct {
	At  time.Time
	For string // the recipient in lower case, which a server names only if there was just one
}

// A Trail is a mail's hops, the latest first. Each server adds its own on top, so the
// author can write any number at the bottom, but none above the list's.
type Trail []Hop

var forClause = regexp.MustCompile(`(?i)\sfor\s+<?([^\s<>;]+@[^\s<>;]+)`)

func trailOf(h mimepart.Header) (trail Trail) {
	for _, line := range h.Values("Received") {
		if at, dated := dateOfHop(line); dated {
			hop := Hop{At: at}
			// The last clause, since the sender's greeting is copied in before it.
			if named := forClause.FindAllStringSubmatch(line, -1); named != nil {
				hop.For = strings.ToLower(named[len(named)-1][1])
			}
			trail = append(trail, hop)
		}
	}
	return trail
}

func dateOfHop(line string) (at time.Time, dated bool) {
	at, err := mail.ParseDate(strings.TrimSpace(line[strings.LastIndex(line, ";")+1:]))
	return at.UTC(), err == nil
}

// A Passage is what a mail's header says of its way to the reader.
type Passage struct {
	MessageID string // as a Letter has it
	InReplyTo string
	To        string // its first addressee
	ByList    bool   // it has a List-Id
	Trail     Trail  // with the hops of the post inside, if the list wrapped it
}

// ReadPassage reads any bytes as a mail.
func ReadPassage(raw []byte) Passage {
	outer, _ := mimepart.Parse(raw[:min(len(raw), MaxSize)]) // the header is read even if the rest is not
	post := relay.Original(outer)
	p := Passage{
		MessageID: messageID(outer.Header, post.Header), To: lo.FirstOrEmpty(post.Header.Addresses("To")).Email,
		InReplyTo: lo.FirstOrEmpty(post.Header.IDs("In-Reply-To")),
		ByList:    outer.Header.Has("List-Id"), Trail: trailOf(outer.Header),
	}
	if post != outer {
		p.Trail = append(p.Trail, trailOf(post.Header)...)
	}
	return p
}

// ListStamp returns when the list's server took the post, by the topmost hop that names the list.
// If that server named no recipient, this may be a line that the author wrote.
func (t Trail) ListStamp(list string) (at time.Time, found bool) {
	if i := t.hopFor(list); i >= 0 {
		return t[i].At, true
	}
	return at, false
}

func (t Trail) hopFor(list string) int {
	return slices.IndexFunc(t, func(hop Hop) bool { return hop.For != "" && strings.EqualFold(hop.For, list) })
}

// inStep is how far apart two hops may be and still tell of one moment. It is well
// below the wait for a round, so that a forged hop within it still names a round to come.
const inStep = 10 * time.Second

// SharedStamp returns a time that every subscriber's copy of a post should show, and
// that its author cannot have put much before the list sent it on. That is the list's
// stamp, or without one the lowest hop; or, if a later server's stamp is out of step
// with it, the first hop above that is in step with the rest.
func (t Trail) SharedStamp(list string) (at time.Time, found bool) {
	if i := t.hopFor(list); i >= 0 {
		t = t[:i+1]
	}
	var earliest, latest time.Time
	for i, hop := range t[t.own(list):] {
		if i == 0 || hop.At.Before(earliest) {
			earliest = hop.At
		}
		if i == 0 || hop.At.After(latest) {
			latest = hop.At
		}
		if latest.Sub(hop.At) <= inStep && hop.At.Sub(earliest) <= inStep {
			at, found = hop.At, true
		}
	}
	return at, found
}

// own counts the hops that belong to this subscriber's copy alone: the top one, and
// those straight under it that name the same subscriber.
func (t Trail) own(list string) (hops int) {
	subscriber := ""
	for ; hops < len(t) && hops != t.hopFor(list); hops++ {
		to := t[hops].For
		if hops > 0 && (to == "" || subscriber != "" && to != subscriber) {
			break
		}
		subscriber = to
	}
	return hops
}
