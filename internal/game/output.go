package game

import (
	"fmt"
	"regexp"
	"slices"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

// An output is what an act has said so far. Its slices only grow, so a copy of
// it is a savepoint.
type output struct {
	headlines []headline
	post      []section
	answer    []section
	private   []*PrivateMail
	recorded  int // how many events
	reacted   int // to how many of them
}

type headline struct {
	subject, lead string
	minor         bool // it follows all other headlines
}

type section struct {
	panel Matter // if not zero, a later panel of this matter replaces it
	title string
	body  *notice.Body
}

// A PrivateMail goes to one player, and may show eir secrets.
type PrivateMail struct {
	To PlayerID
	// Address, if not empty, is which of eir addresses it must go to.
	Address string
	notice.Notice
	// Cue, if not zero, gives the mail a token: a reply to it then carries proof,
	// once, for Orders.
	Cue Cue
}

var tenses = regexp.MustCompile(`\{([^|}]*)\|([^}]*)\}`)

// Announce tells the list what happened, in a sentence without its full stop. The
// first headline is also the subject of a post outside a Thread, so the verb comes in both tenses:
//
//	a.Announce("%s {offers|has offered} %s a trade", alice, bob)
func (a *Act) Announce(format string, args ...any) {
	a.headlines = append(a.headlines, headline{
		subject: fmt.Sprintf(tenses.ReplaceAllString(format, "$1"), args...),
		lead:    notice.Stop(fmt.Sprintf(tenses.ReplaceAllString(format, "$2"), args...)),
	})
}

// Mention is Announce for a headline that follows all the rest, and so is the subject
// only of a post that has no other.
func (a *Act) Mention(format string, args ...any) {
	a.Announce(format, args...)
	a.headlines[len(a.headlines)-1].minor = true
}

// Post starts a new section of the list post.
func (a *Act) Post() *notice.Body { return a.Panel(Matter{}) }

// Panel starts the section of the list post that shows how a matter stands, and
// who may do what next. It replaces an earlier panel of that matter.
func (a *Act) Panel(matter Matter) *notice.Body {
	body := new(notice.Body)
	a.post = append(a.post, section{panel: matter, body: body})
	return body
}

// Answer starts a section of the private reply to the Sender. The first title
// is its subject.
func (a *Act) Answer(title string) *notice.Body {
	body := new(notice.Body)
	a.answer = append(a.answer, section{title: title, body: body})
	return body
}

// Write starts a mail to a player. What shows a hand goes by Write, never by
// Answer: the Sender may be an officer acting for em.
func (a *Act) Write(to PlayerID, subject string) *PrivateMail {
	mail := &PrivateMail{To: to, Notice: notice.Notice{Subject: subject}}
	a.private = append(a.private, mail)
	return mail
}

// An Outcome is all that an act has to say.
type Outcome struct {
	Post    *notice.Notice // for the list; at most one (M2)
	Thread  Thread         // of the Post; zero if it has none
	Footer  dice.Footer
	Answer  *notice.Notice // for the Sender
	Private []*PrivateMail
	Fault   error // for the admin's log: a failure of the bot that the post owns up to
}

// HasPost reports whether the act has anything for the list so far.
func (s *output) HasPost() bool {
	return len(s.headlines) > 0 || slices.ContainsFunc(s.post, func(p section) bool { return !p.body.Empty() })
}

// Draft returns the list post as it stands, or nil if there is none.
func (s *output) Draft() *notice.Notice {
	if !s.HasPost() {
		return nil
	}
	post := &notice.Notice{Subject: "Results"}
	for i, n := range s.ordered() {
		if i == 0 {
			post.Subject = n.subject
		}
		post.Lead.Line("%s", n.lead)
	}
	for i, p := range s.post {
		replaces := func(later section) bool { return later.panel == p.panel }
		if p.panel == (Matter{}) || !slices.ContainsFunc(s.post[i+1:], replaces) {
			post.Content.Append(p.body)
		}
	}
	return post
}

// ordered returns the headlines in the order of telling. A repeated action is told once.
func (s *output) ordered() []headline {
	var major, minor []headline
	for rest := s.headlines; len(rest) > 0; {
		n, times := rest[0], 1
		for times < len(rest) && rest[times] == n {
			times++
		}
		if rest = rest[times:]; times > 1 {
			n.lead = fmt.Sprintf("%s (%d times)", n.lead, times)
		}
		if n.minor {
			minor = append(minor, n)
		} else {
			major = append(major, n)
		}
	}
	return append(major, minor...)
}

func (s *output) outcome() Outcome {
	outcome := Outcome{Post: s.Draft(), Private: s.private}
	for _, p := range s.answer {
		if outcome.Answer == nil {
			outcome.Answer = &notice.Notice{Subject: p.title}
		}
		outcome.Answer.Content.Append(p.body)
	}
	return outcome
}
