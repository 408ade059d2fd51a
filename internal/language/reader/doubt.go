package reader

import (
	"fmt"

	"croupier/internal/language/condition"
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/surroundings"
)

// This file decides which actions are sure, and which their author is asked about (M8).

// A place is where an action stands in the mail.
type place struct {
	pos        int
	since      int // the index of the first remark that bears on it
	conditions []*condition.Condition
}

// remark notes a sentence that gave no command, unless it is harmless.
func (r *reader) remark(from, to int) bool {
	remark, counts := surroundings.Remark{From: from, To: to}, true
	if muchTalk := len(r.remarks)-r.since > mostInMail; !muchTalk || r.section.open() { // else its shape no longer matters
		remark, counts = r.Judge(from, to)
	}
	if remark.Excuse && r.justRefused() {
		remark.Trails, remark.Taunt = surroundings.Faint, true
	}
	if counts {
		r.remarks = append(r.remarks, remark)
	}
	return counts
}

// justRefused reports whether the last command, if any, turns something down or gives it up.
func (r *reader) justRefused() bool {
	if len(r.reading.Actions) == 0 {
		return false
	}
	said := lex.Keys(r.reading.Actions[len(r.reading.Actions)-1].Command.Sentence())
	return len(said) > 1 && cue.RefusingVerbs[said[1]]
}

// changeSubject frees the rest of the mail from the remarks so far, unless one of them points ahead.
func (r *reader) changeSubject() {
	for ; r.since < len(r.remarks); r.since++ {
		if remark := r.remarks[r.since]; r.Contains(remark.From, remark.To, cue.Pointers) || r.Contains(remark.From, remark.To, cue.Texts) {
			return
		}
	}
}

// quoted returns some tokens in quotation marks, for a doubt to cite.
func (r *reader) quoted(from, to int) string {
	const most = 40
	return `"` + layout.Shorten(r.Trimmed(from, min(to, from+most))) + `"`
}

// leadDoubt returns the doubt, if any, that the words before a command at pos raise.
func (r *reader) leadDoubt(l *surroundings.LeadIn, pos int) string {
	if l.Condition != nowhere {
		pos = l.Condition
	}
	from, statement := r.Unaccounted(l, pos)
	if statement > l.Start {
		r.remark(l.Start, statement)
	}
	if from == pos {
		return ""
	}
	r.remarks = append(r.remarks, surroundings.Remark{From: l.Start, To: pos, Leads: surroundings.All})
	return fmt.Sprintf("The bot cannot tell what %s does to it.", r.quoted(from, pos))
}

// settle gives each action its guard and its doubt, now that the whole mail is known.
func (r *reader) settle() {
	// What makes talk of one action may make talk of the others on the same subject.
	around := map[int]string{}
	for _, at := range r.places[:len(r.reading.Actions)] {
		if around[at.since] == "" && len(r.remarks) > 0 {
			around[at.since] = r.neighbourDoubt(at)
		}
	}
	actions := r.reading.Actions[:0]
	for i, action := range r.reading.Actions {
		at := r.places[i]
		if action.Certain = r.section.holds(at.pos); !action.Certain && r.section.found {
			continue
		}
		action.Guard = condition.Guard(at.conditions)
		if action.Doubt == "" && !action.Certain {
			action.Doubt = around[at.since]
		}
		actions = append(actions, action)
	}
	r.reading.Actions = actions
}

// Amid too much talk a command may be part of a story. Its own paragraph may hold one remark
// and a taunt, or three taunts, and the mail three remarks. A faint doubt adds to both.
const (
	tauntWeight      = 1
	remarkWeight     = 2
	faintInParagraph = 1
	faintInMail      = 3
	mostInParagraph  = 3
	mostInMail       = 6
)

// neighbourDoubt returns the doubt, if any, that the mail's other sentences cast on an action.
func (r *reader) neighbourDoubt(at place) string {
	remarks := r.remarks[at.since:]
	inMail, inParagraph := 0, 0
	for i, remark := range remarks {
		before := remark.From < at.pos
		justBefore := before && (i+1 == len(remarks) || remarks[i+1].From > at.pos)
		justAfter := !before && (i == 0 || remarks[i-1].From < at.pos)
		switch {
		case before && remark.Leads == surroundings.All, justBefore && remark.Leads == surroundings.Adjacent && !r.turnsFrom(remark):
			return fmt.Sprintf("It comes after %s, so it may only be shown or supposed.", r.quoted(remark.From, remark.To))
		case !before && remark.Trails == surroundings.All, justAfter && remark.Trails == surroundings.Adjacent:
			return fmt.Sprintf("It is followed by %s, which may change it or take it back.", r.quoted(remark.From, remark.To))
		case r.SetOff(at.pos, remark):
			return "It is indented amid other text, as a line on show would be."
		}
		weight := remarkWeight
		if remark.Taunt {
			weight = tauntWeight
		}
		if before && remark.Leads == surroundings.Faint || !before && remark.Trails == surroundings.Faint {
			inMail, inParagraph = inMail+faintInMail, inParagraph+faintInParagraph
		}
		if inMail += weight; r.NextParagraph(min(remark.From, at.pos)) > max(remark.From, at.pos) {
			inParagraph += weight
		}
		if inMail > mostInMail || inParagraph > mostInParagraph {
			return "It stands amid other talk, of which it may be a part."
		}
	}
	return ""
}

// turnsFrom reports whether the sentence after a remark sets itself against it, as "Today" and "Instead" do.
func (r *reader) turnsFrom(remark surroundings.Remark) bool {
	return r.At(remark.To-1).Stop && r.HasPhrase("contrast", remark.To)
}
