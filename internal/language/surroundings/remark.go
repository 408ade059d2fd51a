package surroundings

import (
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/sentence"
	"croupier/internal/words"
)

// A Remark is a sentence that is no command, and is not known to be harmless.
type Remark struct {
	From, To int
	Leads    Reach // how far it may introduce what comes after it
	Trails   Reach // how far it may speak of what came before it
	Taunt    bool  // it is said to another player, or of em
}

// A Reach says which commands, on one side of it, a remark casts doubt on.
type Reach int

// The reaches.
const (
	None     Reach = iota
	Adjacent       // those with no other remark between
	All
)

var (
	addressing = words.SetOf(`you your yours yourself`)
	others     = words.SetOf(`e he she eir his her`)
	writer     = words.SetOf(`i me my we us our`)
)

// longestRemark is the most tokens that are worth weighing. A longer sentence may say anything.
const longestRemark = 1000

// Judge goes by a sentence's shape. It returns false for a courtesy or other business.
func (r *Scanner) Judge(from, to int) (Remark, bool) {
	start := r.PastKnown(from, to)
	for r.HasPhrase("voting", start) && r.HasKey(start, to, ":") {
		start = r.PastKnown(r.Until(start, func(i int) bool { return r.Key(i) == ":" }), to)
	}
	remark := Remark{From: from, To: to}
	if last := r.Key(to - 2); from > 0 && start == to && (last == "no" || last == "nope" || last == "nah") {
		remark.Trails, remark.Taunt = Adjacent, true
		return remark, true
	}
	greets := from == 0 && to <= 4 && r.Key(to-1) == ","
	bracketedAside := r.Key(start) == "[" && r.HasPhrase("remark", start+1) && !r.Limits(start, to)
	business := r.HasPhrase("other business", start) && !r.holds(start, to, cue.Above, cue.Pointers, cue.Supposing)
	if start == to || r.Key(start) == ">" || greets || bracketedAside || business {
		return remark, false
	}
	if to-start > longestRemark {
		remark.Leads, remark.Trails = All, All
		return remark, true
	}
	remark.Taunt = r.isOfAnother(start) || r.Contains(start, to, addressing)
	remark.Leads, remark.Trails = r.leads(remark, start), r.trails(remark, start)
	if r.holds(start, to, cue.Texts, cue.Supposing, cue.Joking) || r.HasPhrase("supposing", start) || r.speaksOfMail(start, to) {
		remark.Leads, remark.Trails = All, All
	}
	return remark, true
}

// speaksOfMail reports whether a remark says "this message" or the like.
func (r *Scanner) speaksOfMail(from, to int) bool {
	return r.Until(from, func(i int) bool { return i >= to || r.HasPhrase("this mail", i) }) < min(to, r.Last())
}

// leads says how far a remark, whose known words end at start, may be an introduction.
func (r *Scanner) leads(remark Remark, start int) Reach {
	to, last := remark.To, r.At(remark.To-1)
	closed := last.Quoted || last.Key == "*" || last.Key == ")" && !r.At(to-2).IsWord()
	finished := last.Stop && r.Key(to-2) != "." || closed || r.Key(to) == ";" || r.Key(to) == "and"
	switch {
	case r.holds(start, to, cue.Pointers, cue.PointingAhead, cue.Speech), r.hasColon(start, to), last.Key == ":", start == remark.From && r.isTitle(start, to):
		return All
	case !finished, r.holds(start, to, cue.Pointing), r.isUnreal(start, to):
		return Adjacent
	case !remark.Taunt && (r.holds(start, to, cue.Documents) || r.holds(start, to, cue.Future) && !r.OpensPassage(to)):
		return Adjacent
	}
	return None
}

// trails says how far a remark, whose known words end at start, may be a comment on what went before.
func (r *Scanner) trails(remark Remark, start int) Reach {
	from, to := remark.From, remark.To
	denies := !r.isOfAnother(start) && r.holds(start, to, cue.Denying)
	switch {
	case r.holds(start, to, cue.Above, cue.Speech), cue.PointingBack[r.Key(start)], r.HasPhrase("retraction", from):
		return All
	case denies && (r.Contains(start, to, writer) || r.Contains(start, to, cue.PointingBack)):
		return All
	case r.holds(start, to, cue.PointingBack, cue.Pointing), r.isUnreal(start, to), r.continues(from, start), r.isFragment(start, to), r.givesDetail(start, to):
		return Adjacent
	case denies && to-start <= brief+1, !remark.Taunt && r.holds(start, to, cue.Limiting):
		return Adjacent
	}
	return None
}

// brief is the most words of a fragment, such as "Thought experiment." or "Not for real."
const brief = 4

func (r *Scanner) isOfAnother(start int) bool {
	_, named := r.PlayerAt(start)
	return addressing[r.Key(start)] || others[r.Key(start)] || named != nowhere
}

// isUnreal reports whether a remark asks, supposes, quotes or speaks of another time.
func (r *Scanner) isUnreal(from, to int) bool {
	return r.IsQuestion(to) || r.At(from).Quoted || r.holds(from, to, cue.Modals, cue.Time)
}

// isTitle reports whether a sentence may be a heading with a full stop.
func (r *Scanner) isTitle(from, to int) bool {
	if to-from > brief+1 || r.Key(to-1) == "!" || r.Contains(from, to, cue.Subgames) || r.HasKey(from, to, ",") || r.isOfAnother(from) {
		return false
	}
	return !r.Contains(from, to, writer) && !r.Contains(from, to, addressing) && !r.Contains(from, to, cue.Auxiliaries)
}

// continues reports whether a remark may go on with the sentence before it.
func (r *Scanner) continues(from, start int) bool {
	unstopped := r.At(from-1).IsWord() || r.Key(from-1) == ","
	lowerCase := r.LowerCase(from) && r.Key(from) != "i" && start == from && (unstopped || r.OpensLine(from))
	symbol := !r.At(from).IsWord() && !r.isPunctuation(from) || r.Key(from) == "." || r.Key(from) == "…" || r.At(from).Bullet
	return lowerCase || symbol || cue.Joining[r.Key(from)] || cue.Joining[r.Key(start)]
}

// isFragment reports whether a remark is a phrase that may have been cut from the sentence
// before it, such as "On Tuesday." or "Funds allowing."
func (r *Scanner) isFragment(from, to int) bool {
	opensAsPhrase := cue.Details[r.Key(from)] || r.HasPhrase("another time", from)
	participle := strings.HasSuffix(r.Key(from), "ing") && r.Key(from) != "bring" || strings.HasSuffix(r.Key(to-2), "ing")
	return r.HasPhrase("if", from) || opensAsPhrase && !r.Contains(from, to, cue.Auxiliaries) || participle && to-from <= brief+1
}

// givesDetail reports whether a remark may hold a wager or a count of cards that belongs to the command before it.
func (r *Scanner) givesDetail(from, to int) bool {
	counts := func(i int) bool { return i >= to || r.HasPhrase("quantity", i) }
	return r.Until(from, counts) < min(to, r.Last())
}

// hasColon reports whether some tokens hold a colon, other than that of "10:30".
func (r *Scanner) hasColon(from, to int) bool {
	return r.Until(from, func(i int) bool { return i >= to || r.Key(i) == ":" && r.At(i+1).Gap != layout.Glued }) < min(to, r.Last())
}

// NamesThing reports whether the name of a card, a deck or a set stands at pos, with its capital.
func (r *Scanner) NamesThing(pos int) bool {
	ofThing := func(s sentence.NameMatch) bool { return s.Kind != game.PlayerName && s.Kind != game.SettingName }
	return r.Capitalised(pos) && slices.ContainsFunc(r.NamesAt(pos), ofThing)
}

// SetOff reports whether a command at pos is indented beside a remark, as a line on show is.
func (r *Scanner) SetOff(pos int, remark Remark) bool {
	return int(r.At(pos).Indent) > int(r.At(remark.From).Indent)+1 && !r.At(pos).Bullet
}

// ChangesSubject reports whether a paragraph opens at pos with "Separately" or the like.
func (r *Scanner) ChangesSubject(pos int) bool {
	return r.At(pos).Gap == layout.NewParagraph && r.HasPhrase("new subject", pos)
}
