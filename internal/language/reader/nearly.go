package reader

import (
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/sentence"
	"croupier/internal/language/surroundings"
	"croupier/internal/words"
)

// This file finds the sentences that no wording comes near, but that may be meant for the bot (M10).

// unread notes a sentence that seems to do something in the game, in words that the bot does not know.
func (r *reader) unread(l *surroundings.LeadIn, end int) {
	const longest = 60
	if end-l.Start > longest || l.Supposes || r.asks(l.Start, end) {
		return
	}
	mayAct := !r.notMeant && (l.Condition == nowhere && r.seemsToAct(l, end) || r.holdsDeed(l.Start, end))
	if !mayAct && !r.insists(l.Start, end) {
		return
	}
	r.miss(sentence.Miss{
		Source: r.Excerpt(l.Start, end), Order: r.orderWord(l.Start, end) < end,
		Problem: unknownWording,
	})
}

// asks reports whether a sentence is a question, and not a statement that ends in an aside or in ", ok?"
func (r *reader) asks(from, end int) bool {
	endsInAside := r.Key(end-1) == ")" && r.HasKey(from, end, "(")
	endsInTag := r.Key(end-3) == "," && (r.Key(end-2) == "ok" || r.Key(end-2) == "okay")
	return r.IsQuestion(end) && !endsInAside && !endsInTag
}

// seemsToAct reports whether a sentence has the shape of an act, and is about the subgames.
func (r *reader) seemsToAct(l *surroundings.LeadIn, end int) bool {
	from := r.PastKnown(l.Start, end)
	if r.Contains(from, end, cue.Time) || r.HasPhrase("another time", from) || r.HasPhrase("no way", l.Start) {
		return false
	}
	if r.doesSo(l, end) {
		return true
	}
	first := r.nextTerm(from, end)
	if first >= end || r.Contains(from, end, cue.Documents) && !r.HasPhrase("sure term", first) {
		return false
	}
	return r.performs(l, l.Start, end) || r.isTerse(l, from, end)
}

// insists reports whether a sentence about the subgames says outright that it does something, whatever else it says.
func (r *reader) insists(from, end int) bool {
	const nearby = 12
	outright := r.Until(from, func(i int) bool { return i >= end || !r.At(i).Quoted && r.HasPhrase("outright", i) })
	return outright < end && !r.showsTalk(from, outright) && r.nextTerm(max(from-nearby, 0), end) < end
}

// holdsDeed reports whether a sentence of a short mail has a command's verb, at the head of a
// later clause and just before a term, and nothing in the mail shows it to be talk.
func (r *reader) holdsDeed(from, end int) bool {
	const shortMail, within = 40, 5
	if r.Last() > shortMail || r.showsTalk(0, r.Last()) || r.Contains(from, end, cue.Denying) {
		return false
	}
	deed := func(i int) bool {
		if i >= end || r.At(i).Quoted {
			return i >= end
		}
		before := r.Key(i - 1)
		ongoing := r.PlainVerb(r.Key(i)) != "" && !cue.Details[r.Key(i)] && before == ","
		chained := (before == "," || before == "and") && r.HasKey(from, i, "i") && !r.HasKey(from, i, "to")
		present := r.IsVerb(r.Key(i)) && r.isAct(r.Key(i)) && chained
		return (ongoing || present) && r.nextTerm(i+1, end) < min(i+within, end) && r.governs(i, i, end)
	}
	return r.Until(from, deed) < end
}

// showsTalk reports whether some tokens report, suppose, or speak of a text or of another time.
func (r *reader) showsTalk(from, to int) bool {
	signs := []words.Set{cue.Speech, cue.Texts, cue.Supposing, cue.Joking, cue.Modals, cue.Future, cue.Time, cue.Documents}
	return slices.ContainsFunc(signs, func(set words.Set) bool { return r.Contains(from, to, set) })
}

// doesSo reports whether a sentence ends in "I now do so" or the like, in a mail that speaks of the subgames.
func (r *reader) doesSo(l *surroundings.LeadIn, end int) bool {
	const nearby = 40
	last := r.Until(max(l.Start, end-5), func(i int) bool { return i >= end || r.HasPhrase("doing so", i) })
	if last >= end || r.At(last).Quoted || r.PastStops(r.PastPhrase("doing so", last)) < end {
		return false
	}
	return r.nextTerm(max(l.Start-nearby, 0), end) < end || r.HasKey(l.Start, end, `"`)
}

// nextTerm returns where some tokens first hold a word of the subgames, or the name of a card, deck or set; or else to.
func (r *reader) nextTerm(from, to int) int {
	return r.Until(from, func(i int) bool {
		return i >= to || !r.At(i).Quoted && (r.isTerm(i) || r.NamesThing(i) || r.namesCardLoosely(i) || r.standsIn(i))
	})
}

// namesCardLoosely reports whether a card's name stands at pos, in a mail that does without capitals.
func (r *reader) namesCardLoosely(pos int) bool { return r.LowerCase(0) && r.namesCard(pos) }

// namesCard reports whether the best name at pos is a card's.
func (r *reader) namesCard(pos int) bool {
	names := r.NamesAt(pos)
	return len(names) > 0 && names[0].Kind == game.CardName
}

var pronouns = words.SetOf(`me myself my you your em eir him his her them their`)

// isTerm reports whether a word of the subgames begins at pos. Slots are slow to
// try, so the plain words of prose are spared them.
func (r *reader) isTerm(pos int) bool {
	if r.HasPhrase("term", pos) {
		return true
	}
	key, next := r.Key(pos), r.At(pos+1)
	named := pronouns[key] || len(r.NamesAt(pos)) > 0 || len(r.NamesAt(pos+1)) > 0
	diceOrAddress := strings.ContainsAny(key+next.Key, "0123456789@") || next.Gap == layout.Glued && !next.Stop && next.Key != ","
	return (named || diceOrAddress) && r.HasPhrase("term with slot", pos)
}

// standsIn reports whether pos holds the last word of "I dissolve it." or "I grant him one."
func (r *reader) standsIn(pos int) bool {
	subject := func(i int) bool { return r.Key(i) == "i" || r.Key(i) == "hereby" }
	afterVerb := subject(pos-2) && r.IsVerb(r.Key(pos-1)) || subject(pos-3) && r.IsVerb(r.Key(pos-2))
	if !afterVerb {
		return false
	}
	after := r.PastPhrase("stand-in", pos)
	return after > pos && (r.At(after).Stop || r.OpensPassage(after))
}

// performs reports whether a sentence has the shape of an act: "I" and a verb in the present tense, or "hereby".
func (r *reader) performs(l *surroundings.LeadIn, from, end int) bool {
	if r.Key(from) == "croupier" && r.IsVerb(r.Key(r.PastAny(r.PastAny(from+1, ",", ":"), "please"))) {
		return true
	}
	firstPerson := false
	for pos := from; pos < end; pos++ {
		if r.At(pos).Quoted {
			continue
		}
		if r.HasPhrase("performative", pos) {
			return true
		}
		switch key := r.Key(pos); {
		case key == "i" && !r.PlainlyTalk(l, pos):
			o := r.opening(pos, false)
			if r.Key(pos+1) == "am" && r.IsVerb(r.Key(pos+2)) { // "I am accept"
				o.Verb = pos + 2
			}
			if o.Verb != nowhere && o.phrasing != wishing && r.isAct(r.Key(o.Verb)) && r.governs(pos, o.Verb, end) {
				return true
			}
			firstPerson = true
		case cue.Modals[key], cue.Future[key], cue.Denying[key], key == "to" && r.IsVerb(r.Key(pos+1)):
			firstPerson = false // a further verb may share the "would", "not" or "to"
		case firstPerson && (key == "and" || key == "but") && r.chainsAct(pos+1, end):
			return true
		}
	}
	return false
}

// chainsAct reports whether a command's verb at pos, which shares an earlier "I", does something
// to a term: "I keep Main but dissolve Aggro."
func (r *reader) chainsAct(pos, end int) bool {
	const within = 5
	verb := r.PastPhrase("adverb", r.PastAny(pos, "must"))
	return r.IsVerb(r.Key(verb)) && r.isAct(r.Key(verb)) && r.nextTerm(verb+1, end) < min(verb+within, end)
}

// isAct reports whether the word after "I" may be a verb that does something now.
func (r *reader) isAct(verb string) bool {
	past := strings.HasSuffix(verb, "ed") || cue.PastTenses[verb] || cue.Speech[verb] && verb != "send"
	states := cue.StatingVerbs[verb] || cue.Auxiliaries[verb] || cue.Modals[verb] || cue.Future[verb] || cue.Subordinating[verb]
	return !past && !states && !cue.Denying[verb] && verb != "don" && verb != "won" && verb != "didn" && verb != "haven"
}

// governs reports whether the "I" at pos does something to a term, and does not merely
// speak of it, as "I promise to buy a booster" and "I accept that Duels are silly" do.
func (r *reader) governs(pos, verb, end int) bool {
	term := r.nextTerm(pos, end)
	if term >= end { // "Gavel has to go: I discard it."
		return r.IsVerb(r.Key(verb))
	}
	speaksOf := func(i int) bool {
		return i >= term || r.Key(i) == "that" && r.Key(i-1) != "request" || r.Key(i) == "about" || r.Key(i) == "to" && r.IsVerb(r.Key(i+1))
	}
	chained := r.HasKey(pos, term, "and")
	return r.Until(pos, speaksOf) >= term && !r.HasPhrase("topic", term+1) && (chained || !r.HasPhrase("other business", pos))
}

// isTerse reports whether a sentence may be an act with no subject: its first part states
// nothing, and either opens with one of the commands' verbs or is all of a short mail.
func (r *reader) isTerse(l *surroundings.LeadIn, from, end int) bool {
	const fewWords, shortMail = 7, 16
	to := r.Until(from, func(i int) bool { return i >= end || r.Key(i) == "," })
	_, named := r.PlayerAt(from)
	states := func(i int) bool {
		key := r.Key(i)
		return i >= to || r.At(i).Quoted || key == "i" || key == "someone" || cue.Auxiliaries[key] && key != "'s" || cue.Subordinating[key] || cue.Denying[key] || cue.Speech[key]
	}
	advises := r.IsVerb(r.Key(from)) && (r.You != "" || len(r.remarks) > 1 || from > l.Start || to < end)
	alone := r.Last() <= shortMail && len(r.remarks) == 1
	opensWithVerb := r.IsVerb(r.Key(from)) && l.Start == 0 || r.PlainVerb(r.Key(from)) != ""
	if !alone && !opensWithVerb || to-from > fewWords || named != nowhere || advises {
		return false
	}
	return r.Until(from, states) >= to && r.nextTerm(from, to) < to
}

// orderWord returns where some tokens name a card or use a word of Battle orders, or else to.
func (r *reader) orderWord(from, to int) int {
	isCard := func(s sentence.NameMatch) bool { return s.Kind == game.CardName }
	return r.Until(from, func(i int) bool {
		return i >= to || r.HasPhrase("order word", i) || slices.ContainsFunc(r.NamesAt(i), isCard)
	})
}

// strayOrders notes each remark that might be an order. Beside other orders, it must stop the turn (B12).
func (r *reader) strayOrders() {
	for _, miss := range r.weakMisses {
		r.miss(miss)
	}
	for _, remark := range r.remarks {
		if r.section.found && !r.section.holds(remark.From) || r.orderWord(remark.From, remark.To) >= remark.To {
			continue
		}
		source := r.Excerpt(remark.From, remark.To)
		told := slices.IndexFunc(r.reading.Misses, func(m sentence.Miss) bool { return strings.Contains(source, m.Source) })
		cited := slices.ContainsFunc(r.reading.Actions, func(a sentence.Action) bool { return a.Doubt != "" && strings.Contains(a.Source, source) })
		if r.Steps -= len(r.reading.Actions); told >= 0 {
			r.reading.Misses[told].Order = true
		} else if !cited {
			r.miss(sentence.Miss{
				Source: source, Order: true,
				Problem: "This might be an order, but the bot does not know what it asks. No order was run, in case it was one.",
			})
		}
	}
}
