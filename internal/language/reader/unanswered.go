package reader

import (
	"strings"

	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/language/sentence"
	"croupier/internal/words"
)

// This file takes a last look at a mail in which nothing was found, so that no order meets silence (M10).

const unknownWording = "This seems to be an action, but the bot does not know the wording. If it was only talk, ignore this note."

// lastLook notes a mail that would get no answer, if it has an "Actions:" heading, or is short
// and gives the particulars of an action.
func (r *reader) lastLook() {
	const shortMail = 40
	if len(r.reading.Actions)+len(r.reading.Misses) > 0 || r.withdrawn {
		return
	}
	for _, remark := range r.remarks {
		listed := r.section.holds(remark.From) && r.nextTerm(remark.From, remark.To) < remark.To
		if listed || !r.section.found && r.Last() <= shortMail && (r.givesParticulars(remark.From, remark.To) || r.signalsAct(remark.From, remark.To)) {
			r.reading.Misses = []sentence.Miss{{Source: r.Excerpt(remark.From, remark.To), Problem: unknownWording}}
			return
		}
	}
	if r.Last() <= shortMail {
		r.reading.LooseAnswer = r.looseAnswer()
	}
}

// givesParticulars reports whether a sentence names a trade, a sum, dice or some cards, or opens
// as "Discarding Rock" does, and states nothing about them.
func (r *reader) givesParticulars(from, to int) bool {
	particular := r.Until(from, func(i int) bool {
		return i >= to || !r.At(i).Quoted && (r.HasPhrase("particular", i) || r.isTerm(i) && !r.HasPhrase("topic", i+1) || r.doesToTerm(from, i, to))
	})
	if particular >= to || r.IsQuestion(to) && !r.HasKey(from, to, "please") || r.HasKey(from, to, `"`) || r.mailShowsTalk() || r.notMeant {
		return false
	}
	// A remark that follows the particulars may state what it likes.
	end := r.Until(particular, func(i int) bool { return i >= to || r.Key(i) == "," || r.HasPhrase("because", i) })
	if particular <= from+1 && r.Key(particular) != "my" && r.At(particular+1).Kind == lex.Digits || r.Key(from+1) == "'s" {
		end = to // they are the subject, and its verb may come later
	}
	start := from
	for pos := from; pos < particular; pos++ {
		if key := r.Key(pos); (key == "," || key == ";" || key == "so") && r.Key(pos+1) == "i" {
			start = pos + 1
		}
	}
	otherTime := r.Until(from, func(i int) bool { return i >= to || r.HasPhrase("another time", i) || r.HasPhrase("supposing", i) }) < to
	return !otherTime && r.Until(start, func(i int) bool { return i >= end || r.states(i) }) >= end && !r.advises(from, to)
}

// signalsAct reports whether a sentence has a form that people use to act or to ask for something, such as
// "I now ...", "*rolls*" or "... please", in a mail that speaks of the subgames and shows no sign of talk.
func (r *reader) signalsAct(from, to int) bool {
	signal := r.Until(from, func(i int) bool { return i >= to || !r.At(i).Quoted && r.signalsAt(from, i) })
	if signal >= to || r.nextTerm(0, r.Last()) >= r.Last() && !r.HasPhrase("emote", from) || r.HasKey(0, r.Last(), `"`) {
		return false
	}
	request := r.HasKey(from, to, "please") || r.HasKey(from, to, "kindly") || r.HasKey(from, to, "kind")
	if request && !r.Contains(from, to, requested) || r.IsQuestion(to) && !request {
		return false
	}
	shows := func(i int) bool { return r.showsTalk(i, i+1) && !r.HasPhrase("no sign", i) }
	if request { // which may open with "Would", and stand in any clause
		return r.Until(1, shows) >= r.Last()
	}
	inMainClause := !r.Contains(from, signal, cue.Subordinating) || r.Key(signal-1) == "which" || r.Key(signal-1) == "do"
	return inMainClause && r.Until(0, shows) >= r.Last()
}

// requested shows that a "please" asks for something for the writer, and does not bid another player act.
var requested = words.SetOf(`me my i text help`)

// signalsAt reports whether such a form begins at pos, in the sentence that begins at from.
func (r *reader) signalsAt(from, pos int) bool {
	if after := r.PastPhrase("before a verb", pos); after > pos && (r.IsVerb(r.Key(after)) && r.isAct(r.Key(after)) || r.PlainVerb(r.Key(after)) != "") {
		return true
	}
	ofIt := r.PlainVerb(r.Key(pos)) != "" && r.Key(pos+1) == "it" && !r.Contains(pos, r.SentenceEnd(pos), cue.Auxiliaries)
	return r.HasPhrase("signal", pos) || r.actsByName(pos) || pos == from && (ofIt || r.HasPhrase("emote", pos))
}

// actsByName reports whether the writer's own name at pos has a command's verb: "Alice, with regret, declines", from Alice.
func (r *reader) actsByName(pos int) bool {
	name, after := r.PlayerAt(pos)
	if name == "" || name != r.Me {
		return false
	}
	if r.Key(after) == "," {
		after = r.Until(after+1, func(i int) bool { return r.Key(i) == "," || r.At(i).Stop }) + 1
	}
	verb, inflected := strings.CutSuffix(r.Key(after), "s")
	return inflected && r.IsVerb(verb)
}

// mailShowsTalk reports whether the mail reports, supposes, or speaks of a text or of another time.
// A request to send something does not count as speech.
func (r *reader) mailShowsTalk() bool {
	shows := func(i int) bool { return r.showsTalk(i, i+1) && !r.HasPhrase("particular", i) && r.Key(i) != "judge" }
	return r.Until(0, shows) < r.Last()
}

// doesToTerm reports whether a sentence opens, at or just before pos, with a participle and the thing that it is done to.
func (r *reader) doesToTerm(from, pos, to int) bool {
	const within = 4
	isName := func(i int) bool { return i >= to || r.namesCard(i) }
	opens := pos-from <= 1 || r.Key(pos-1) == "," || r.Key(pos-1) == "'m"
	opens = opens && !r.Contains(pos, min(pos+within+1, to), cue.Copulas) // "Rolling 2d6 is fun."
	return opens && r.PlainVerb(r.Key(pos)) != "" && min(r.nextTerm(pos+1, to), r.Until(pos+1, isName)) < min(pos+within, to)
}

// states reports whether the word at pos makes a statement of its clause, or denies it.
func (r *reader) states(pos int) bool {
	key, before := r.Key(pos), r.Key(pos-1)
	_, named := r.PlayerAt(pos - 1)
	stem, inflected := strings.CutSuffix(key, "s")
	ofAnother := inflected && r.At(pos).IsWord() && key != "'s" && (named == pos || r.At(pos-1).Kind == lex.Digits && r.HasPhrase("particular", pos-2) || r.IsVerb(stem) && !r.HasPhrase("term", pos))
	past := len(key) > len("need") && strings.HasSuffix(key, "ed") && key != "named" && key != "called" && pos > 0 || cue.PastTenses[key]
	copula := cue.Auxiliaries[key] && key != "have" && key != "'s" && key != "'m" && r.Key(pos-2) != "my" && r.Key(pos+1) != "what" && r.Key(pos+1) != "my"
	infinitive := key == "to" && r.IsVerb(r.Key(pos+1)) && !r.HasPhrase("term", pos+1)
	return ofAnother || past || key == "bought" || key == "about" || copula || infinitive || cue.Denying[key] || cue.Subordinating[key] && key != "as" || before == "i" && cue.StatingVerbs[key]
}

// advises reports whether a sentence holds a command without a subject, and nothing to show that it is the writer's own.
func (r *reader) advises(from, to int) bool {
	if r.Key(from) == "remind" {
		return true
	}
	if r.HasKey(from, to, "my") || r.HasKey(from, to, "me") {
		return false
	}
	bids := func(i int) bool {
		return i >= to || r.IsVerb(r.Key(i)) && !r.At(i).Bullet && !r.HasKey(from, i, "i") && r.commandAt(i, true)
	}
	return r.Until(from, bids) < min(to, r.Last())
}

// looseAnswer returns the mail's first sentence that is only a "You're on." or a "No way, Bob."
func (r *reader) looseAnswer() string {
	for pos := 0; pos < r.Last(); pos = max(r.PastStops(r.SentenceEnd(pos)), pos+1) {
		end := r.SentenceEnd(pos)
		start := r.Until(pos, func(i int) bool { return i >= end || r.HasPhrase("loose answer", i) })
		if start < end && r.PastKnown(pos, start) == start && r.PastKnown(r.PastPhrase("loose answer", start), end) >= end {
			return layout.Shorten(r.Excerpt(pos, r.PastStops(end)))
		}
	}
	return ""
}
