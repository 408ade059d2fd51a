package surroundings

import (
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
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

// leads says how far a remark, whose known words end at start, may be an introduction.
func (r *Scanner) leads(remark Remark, start int) Reach {
	to, last := remark.To, r.At(remark.To-1)
	closed := last.Quoted || last.Key == "*" || last.Key == ")" && !r.At(to-2).IsWord()
	finished := last.Stop && r.Key(to-2) != "." || closed || r.Key(to) == ";" || r.Key(to) == "and"
	speech := r.holds(start, to, cue.Speech)
	switch {
	case r.holds(start, to, cue.Pointers, cue.PointingAhead), speech && !r.reportsWhole(start, to):
		return All
	case r.hasColon(start, to), last.Key == ":", r.Key(to) == ":", start == remark.From && r.isTitle(start, to):
		return All
	case r.isCaption(start, to), r.isEchoed(start, to):
		return Adjacent
	case !finished, r.points(start, to, cue.Pointing) && !r.isOfOwnAffairs(start, to), r.holds(start, to, cue.Time), r.At(start).Quoted, r.leavesOpen(start, to):
		return Adjacent
	case !remark.Taunt && (r.holds(start, to, cue.Documents) || r.holds(start, to, cue.Future) && !r.OpensPassage(to)):
		return Adjacent
	case speech, r.isUnreal(start, to), r.holds(start, to, cue.Pointing):
		return Faint
	}
	return None
}

// isOfOwnAffairs reports whether the "this" of a remark is something that its writer has had or done, as in
// "I have sat on this for a week", and so is not the sentence that comes next.
func (r *Scanner) isOfOwnAffairs(from, to int) bool {
	return r.HasPhrase("own affairs", from) && !r.isUnreal(from, to) && !r.holds(from, to, cue.Speech, cue.Future, cue.Documents) && !r.HasKey(from, to, "like")
}

// trails says how far a remark, whose known words end at start, may be a comment on what went before.
func (r *Scanner) trails(remark Remark, start int) Reach {
	from, to := remark.From, remark.To
	short := to-start <= brief+1
	denies := !r.isOfAnother(start) && r.holds(start, to, cue.Denying)
	speech, unreal := r.holds(start, to, cue.Speech), r.isUnreal(start, to)
	points := r.points(start, to, cue.PointingBack) || r.points(start, to, cue.Pointing)
	aboutIt := cue.Pointing[r.Key(start)] || r.Key(start) == "that" || r.Contains(start, to, cue.PointingAtSeveral)
	switch {
	case r.holds(start, to, cue.Above), r.HasPhrase("retraction", from), r.isFootnote(from):
		return All
	case speech && (points || !r.reportsWhole(start, to)), points && (denies || aboutIt):
		return All
	case denies && r.Contains(start, to, writer):
		return All
	case points && (unreal || short || r.Contains(start, to, cue.Effect)), short && (denies || unreal), denies && r.Contains(start, to, cue.Subgames), r.At(start).Quoted:
		return Adjacent
	case r.leavesOpen(start, to), r.continues(from, start), r.isFragment(from, start, to), r.givesDetail(start, to), !remark.Taunt && r.holds(start, to, cue.Limiting):
		return Adjacent
	case speech, unreal, r.holds(start, to, cue.PointingBack, cue.Pointing):
		return Faint
	}
	return None
}

// points reports whether a word of a set may stand for a command, as in "That was a slip" and
// "this order", but not in "this office" or "I note that you lost".
func (r *Scanner) points(from, to int, set words.Set) bool {
	standsAlone := func(i int) bool {
		if i >= to || !set[r.Key(i)] {
			return i >= to
		}
		next := r.Key(i + 1)
		conjunction := r.Key(i) == "that" && i > from && (r.isOfAnother(i+1) || next == "i" || next == "it" || next == "this" || next == "the")
		return !conjunction && !cue.Occasions[next] && (r.Key(i) == "it" || !r.NamesThing(i+1))
	}
	return r.holds(from, to, set) && r.Until(from, standsAlone) < min(to, r.Last())
}

// reportsWhole reports whether each verb of speech in a remark is followed by what was said, as in
// "Dana says I should decline", so that it cannot be reporting a command beside it.
func (r *Scanner) reportsWhole(from, to int) bool {
	opensClause := func(i int) bool {
		asking := strings.HasPrefix(r.Key(i-1), "ask") // what was asked for may be the command
		return (r.Key(i) == "that" || r.Key(i) == "i" || r.isOfAnother(i)) && r.At(i+1).Kind != lex.Mark && i+3 < to && !asking
	}
	leftOpen := func(i int) bool {
		hearer := writer[r.Key(i+1)] || addressing[r.Key(i+1)] || r.Key(i+1) == "everyone"
		afterHearer := hearer && (r.Key(i+2) == "that" || r.Key(i+2) == "i" && opensClause(i+2))
		return i >= to || cue.Speech[r.Key(i)] && !opensClause(i+1) && !afterHearer
	}
	return r.Until(from, leftOpen) >= min(to, r.Last())
}

// leavesOpen reports whether a remark asks, advises or wonders in a way that a command on show would complete.
func (r *Scanner) leavesOpen(from, to int) bool {
	if how := r.Until(from, func(i int) bool { return i >= to || r.Key(i) == "how" }); how < to && r.Key(how+1) == "to" {
		return true
	}
	if !r.isUnreal(from, to) {
		return false
	}
	mightDo := r.holds(from, to, cue.Modals) && (r.Key(from) == "you" || r.Contains(from, to, writer))
	reported := r.IsQuestion(to) || r.Contains(from, to, cue.Speech)
	return mightDo && !reported || r.holds(from, to, cue.OpenQuestions, cue.Checking) || r.HasPhrase("if", from)
}

// isFootnote reports whether a remark opens with an asterisk that some earlier word bears too.
func (r *Scanner) isFootnote(from int) bool {
	marked := func(i int) bool { return i >= from || r.Key(i) == "*" && r.At(i).Gap == layout.Glued }
	return (r.At(from).Bullet || r.Key(from) == "*") && r.Until(0, marked) < from
}

// brief is the most words of a fragment, such as "Thought experiment." or "Not for real."
const brief = 4

func (r *Scanner) isOfAnother(start int) bool {
	_, named := r.PlayerAt(start)
	return addressing[r.Key(start)] || others[r.Key(start)] || named != nowhere
}

// isUnreal reports whether a remark asks, supposes, quotes or speaks of another time.
func (r *Scanner) isUnreal(from, to int) bool {
	return r.IsQuestion(to) || r.At(from).Quoted || r.holds(from, to, cue.Modals, cue.Time) || r.HasKey(from, to, "next")
}

// isTitle reports whether a sentence may be a heading with a full stop.
func (r *Scanner) isTitle(from, to int) bool {
	if to-from > brief+1 || r.Key(to-1) == "!" || r.Key(from) == "why" || r.Contains(from, to, cue.Subgames) || r.HasKey(from, to, ",") || r.isOfAnother(from) {
		return false
	}
	if r.Contains(from, to, cue.Commenting) {
		return false
	}
	return !r.Contains(from, to, writer) && !r.Contains(from, to, addressing) && !r.Contains(from, to, cue.Auxiliaries)
}

// isCaption reports whether a remark names something and says nothing of it, as "Bob's playing style." and
// "My usual opening." do. A command after it may be that thing.
func (r *Scanner) isCaption(from, to int) bool {
	const longest = 9
	_, named := r.PlayerAt(from)
	head := from + 1
	switch key := r.Key(from); {
	case named != nowhere && r.Key(named) == "'s":
		head = named + 1
	case !cue.Possessives[key] && key != "her" && key != "the" && key != "a" && key != "an":
		return false
	}
	if to-from > longest || r.Key(to-1) == "!" || head > from+1 && cue.Predicates[r.Key(head)] || r.Contains(head, to, cue.Commenting) {
		return false
	}
	mayBeVerb := func(i int) bool {
		key := r.Key(i)
		inflected := i > head && (strings.HasSuffix(key, "s") && !strings.HasSuffix(key, "ss") || strings.HasSuffix(key, "ed") || cue.PastTenses[key])
		return i >= to || inflected || cue.Auxiliaries[key] || cue.Future[key] || cue.Denying[key] || writer[key] || addressing[key] || key == ","
	}
	return r.Until(head, mayBeVerb) >= min(to, r.Last())
}

// isEchoed reports whether the next sentence opens with words that a remark runs into, as in
// "E ran off howling I deregister! I deregister!"
func (r *Scanner) isEchoed(from, to int) bool {
	runsInto := func(i int) bool {
		return i >= to || r.Key(i) == "i" && r.Key(i+1) == r.Key(to+1) && r.At(i-1).IsWord() && !cue.Subordinating[r.Key(i-1)]
	}
	return r.Key(to) == "i" && r.IsVerb(r.Key(to+1)) && r.Until(from+1, runsInto) < to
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
func (r *Scanner) isFragment(opening, from, to int) bool {
	completes := from > opening && r.At(from-1).IsWord() && !r.HasPhrase("adverb", from-1) // the "to" of "Welcome to the game!"
	opensAsPhrase := cue.Details[r.Key(from)] && !completes || r.HasPhrase("another time", from)
	participle := strings.HasSuffix(r.Key(from), "ing") && r.Key(from) != "bring" || strings.HasSuffix(r.Key(to-2), "ing")
	hasSubject := r.isOfAnother(from) || writer[r.Key(from)]
	participle = participle && !hasSubject && !strings.HasSuffix(r.Key(to-2), "thing")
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
