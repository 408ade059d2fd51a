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
	Taunt    bool  // it is said to another player, or of em, or of the game: such talk is expected beside a move
	Excuse   bool  // it explains a refusal, and so casts no doubt on one before it
}

// A Reach says which commands, on one side of it, a remark casts doubt on.
type Reach int

// The reaches.
const (
	None     Reach = iota
	Faint          // none by itself, but it weighs more amid other talk
	Adjacent       // those with no other remark between
	All
)

var (
	addressing = words.SetOf(`you your yours yourself ye thee thy thou`)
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
	if r.attributes(from) {
		remark.Trails = All
		return remark, true
	}
	if from > 0 && start == to && r.endsInMisgiving(from, to) {
		remark.Trails, remark.Taunt = Adjacent, true
		return remark, true
	}
	greets := from == 0 && to <= 4 && r.Key(to-1) == ","
	bracketedAside := r.Key(start) == "[" && r.HasPhrase("remark", start+1) && !r.Limits(start, to)
	business := r.HasPhrase("other business", start) && !r.holds(start, to, cue.Above, cue.Pointers, cue.Supposing, cue.Texts)
	if start == to || r.Key(start) == ">" || greets || r.isCourtesy(from, to) || r.signsOff(from, to) || bracketedAside || business {
		return remark, false
	}
	if to-start > longestRemark {
		remark.Leads, remark.Trails = All, All
		return remark, true
	}
	_, vocative := r.PlayerAt(to - 2)
	remark.Taunt = r.isOfAnother(start) || r.Contains(start, to, addressing) || vocative != nowhere && r.Key(to-3) == ","
	remark.Leads, remark.Trails = r.leads(remark, start), r.trails(remark, start)
	remark.Taunt = remark.Taunt || remark.Leads == None && remark.Trails <= Faint && r.Contains(start, to, cue.TableTalk)
	if r.opensHarmlessly("banter", start, to) {
		remark.Trails, remark.Taunt = Faint, true
	}
	if remark.Excuse = r.opensHarmlessly("excuse", start, to); remark.Excuse {
		remark.Trails = max(remark.Trails, Adjacent)
	}
	if r.isIdleThreat(from, to) || r.isOfAThing(from, to) {
		remark.Trails = Faint
	}
	if r.holds(start, to, cue.Texts, cue.Supposing, cue.Joking, cue.Provisos) || r.HasPhrase("supposing", start) || r.HasPhrase("hedge", from) || r.speaksOfMail(start, to) {
		remark.Leads, remark.Trails, remark.Excuse = All, All, false
	}
	return remark, true
}

// attributes reports whether a line gives what is above it to another player, as "-- Carol, last year" does.
func (r *Scanner) attributes(from int) bool {
	start := r.PastAny(r.PastAny(from, "-"), "-")
	name, _ := r.PlayerAt(start)
	return from > 0 && r.OpensLine(from) && (start > from || r.At(from).Bullet) && name != "" && name != r.Me
}

// isCourtesy reports whether a sentence only thanks, welcomes or wishes well, as "Thanks for the games, all." does.
func (r *Scanner) isCourtesy(from, to int) bool {
	const longest = 12
	after := r.PastPhrase("courtesy", from)
	return after > from && to-after <= longest && r.At(to-1).Stop && !r.Limits(after, to) && !r.hasColon(after, to) &&
		!r.holds(after, to, cue.Above, cue.Provisos, cue.Pointing, cue.Modals, cue.Checking, cue.OpenQuestions, cue.Joining, cue.Future)
}

// endsInMisgiving reports whether a sentence ends in "no", "hang on" or the like.
func (r *Scanner) endsInMisgiving(from, to int) bool {
	const longest = 4
	ends := func(i int) bool {
		after := r.PastPhrase("misgiving", i)
		return i >= to || after > i && r.PastStops(after) >= to
	}
	return r.Until(max(from, to-longest-1), ends) < to
}

// opensHarmlessly reports whether a remark opens with a phrase, such as a boast or an excuse, and says nothing of any effect.
func (r *Scanner) opensHarmlessly(phrase string, start, to int) bool {
	after := r.PastPhrase(phrase, start)
	return after > start && !r.holds(after, to, cue.Above, cue.Speech, cue.Modals, cue.Time, cue.Checking, cue.Effect) && !r.givesDetail(after, to)
}

// isIdleThreat reports whether a remark's "if" governs only a feeling, as in "If I lose I shall be cross."
func (r *Scanner) isIdleThreat(from, to int) bool {
	threat := func(i int) bool { return i >= to || r.HasPhrase("idle threat", i) }
	return r.Key(from) == "if" && (r.Until(from, threat) < min(to, r.Last()) || r.HasPhrase("if it goes badly", from) && to-from > 2*brief) && !r.holds(from, to, cue.Above, cue.Effect)
}

// isOfAThing reports whether the "it" of "It fixes everything." is the card or deck just named, and not the command.
func (r *Scanner) isOfAThing(from, to int) bool {
	const nearby = 5
	if r.Key(from) != "it" || r.OpensPassage(from) || r.isUnreal(from, to) {
		return false
	}
	if cue.Copulas[r.Key(from+1)] && r.holds(from, to, cue.Denying, cue.Checking, cue.Future, writer) {
		return false
	}
	named := r.Until(max(from-nearby, 0), func(i int) bool { return i >= from || r.NamesThing(i) }) < from
	return named && !r.holds(from, to, cue.Effect, cue.Limiting, cue.Speech, cue.Joining, cue.Above)
}

// signsOff reports whether a remark is a few words over the writer's name, such as "Yours in sorrow".
func (r *Scanner) signsOff(from, to int) bool {
	if to != r.Last() || to-from > brief+2 || r.At(from).Gap != layout.NewParagraph {
		return false
	}
	if initial := to-from <= 2 && len(r.Key(from)) == 1 && strings.HasPrefix(strings.ToLower(r.Me), r.Key(from)); initial {
		return !r.At(from + 1).IsWord()
	}
	if !r.OpensLine(to-1) && r.Key(to-2) != "," {
		return false
	}
	name, _ := r.PlayerAt(to - 1)
	return name != "" && name == r.Me && !r.Limits(from, to) && !r.holds(from, to, cue.Modals, cue.Texts, cue.Provisos, cue.PointingBack, cue.Above)
}

// speaksOfMail reports whether a remark says "this message" or the like.
func (r *Scanner) speaksOfMail(from, to int) bool {
	return r.Until(from, func(i int) bool { return i >= to || r.HasPhrase("this mail", i) }) < min(to, r.Last())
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
