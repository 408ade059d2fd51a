package english

import (
	"slices"
	"strings"
)

// Amateurs tell a story round a card's rule. A whole sentence of it is a remark, and a verb phrase of it
// inside a rule is a story. Either is skipped only if its words and its shape both show that it is no rule.

const (
	// looseWords are among gameWords, but mean nothing to the game in a sentence that has none of the rest.
	looseWords = `back keep stay face order end other same last next more less fewer most least only once half free point work use
		even nothing table pass return round every each both either while when forever anyone else can may must none yours dead gone
		always often usually maybe perhaps sometimes today tomorrow morning later soon safe secret say speak talk stand sit tell eat drink
		wear touch hop jump dance sing shout yell whisper bark write buy pick reach`
	// idleVerbs are what people and creatures do that is nothing to the game.
	idleVerbs = `sit stand lie live exist smile grin laugh giggle cackle cry weep sob sigh groan moan grumble complain sulk gloat blush
		stare glare watch wait lurk loom hum buzz fizz purr bark growl hiss squeak quack honk beep tick rattle creak roar howl scream shout sing dance
		leak drip ooze smell stink itch wobble glow sparkle shine twinkle sleep snore nap doze nod yawn dream sneeze cough burp hiccup faint
		trip slip stumble fall panic oversleep wake crash spill step walk run wander stub forget remember wonder think believe know mean
		want wish hope need like love hate fear enjoy mind care deserve seem look feel sound taste hurt ache matter try help
		say talk speak tell ask agree approve apologise apologize argue lecture read study eat drink chew munch bite sting nibble lick sniff
		cook bake knit arrive visit call ring knock wave wink shrug frown rain snow pour blow serve suit judge notice see hear learn
		chase hug kiss tickle poke kick punch slap scratch peck trample haunt annoy bore scare startle distract insult explain`
)

// isLoose reports whether no word of tokens could name a part of the game, or a number.
func isLoose(tokens []token) bool {
	for i, t := range tokens {
		switch {
		case handles(tokens[i:]), t.isFormOf(qualifyingWords):
			return false
		case t.isAny("card thing") && i == 1 && tokens[0].word == "this":
		case t.word == "," || t.word == "no" || isAmong(t.word, plainWords) || t.isFormOf(looseWords):
		case t.word == "1" && t.raw != "1" && i > 0:
		case !isWord(t) || t.isAny(foreignTerms) || t.isFormOf(gameWords) || describesPower(t.word):
			return false
		}
	}
	return len(tokens) > 0
}

func isPast(t token) bool {
	return len(t.word) > 4 && strings.HasSuffix(t.word, "ed") || isAmong(t.word, pastTenses)
}

// tokenAt returns a token, or none outside the list.
func tokenAt(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

// isRemark reports whether tokens are a statement about the story: what happened, what someone
// feels or does that is nothing to the game, or a saying with no verb. It is last if the text ends with it.
func isRemark(tokens []token, asked, last bool) bool {
	at := func(i int) token { return tokenAt(tokens, i) }
	if isAmong(at(0).word, "good best") && at(1).word == "luck" && !anyIs(tokens, ", if and but when") {
		return true // whatever the luck is wished with
	}
	if asked && last && isAmong(at(0).word, "have did do is why what who where how was") {
		return !anyIs(tokens, "gem ap")
	}
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.word == "," }); i > 0 {
		part := func(tokens []token) bool { return isRemark(tokens, false, false) || isFlavour(tokens, false) }
		return part(tokens[:i]) && part(tokens[i+1:])
	}
	if !isLoose(tokens) || anyIs(tokens, "when while each every can may must forever next") && !anyIs(tokens, "i we") {
		return false
	}
	if len(tokens) == 1 {
		return isAmong(at(0).word, "no there well so again anyway right what why")
	}
	switch unknown := slices.ContainsFunc(tokens, func(t token) bool { return !inVocabulary(t) || t.isFormOf(everydayWords) }); {
	case isAmong(at(0).word, "so not in") && len(tokens) <= 3:
		return at(1).word == "there" || unknown && !anyIs(tokens, "you them it this yourself")
	case len(tokens) == 2 && (at(0).word == "free" && unknown || isAmong(at(1).word, "time day night") && !isAmong(at(0).word, "this that any a")):
		return true
	case at(0).word == "hope", at(0).word == "nothing" && isAmong(at(1).word, "to personal"):
		return true
	case at(0).word == "do" && at(1).word == "not": // to forbid what is no part of the game changes nothing
		return at(2).isAny(idleVerbs+" waste touch press feed open tempt be get let make") && !anyIs(tokens, "look see")
	}
	return isIdleStatement(tokens)
}

// isIdleStatement reports whether two or more loose words tell of the past, or of doing what is nothing to the game.
func isIdleStatement(tokens []token) bool {
	at := func(i int) token { return tokenAt(tokens, i) }
	verb := subjectLength(tokens)
	for isAmong(at(verb).word, "just only still always never all both probably even do did not will would") && verb < len(tokens)-1 {
		verb++
	}
	switch t := at(verb); {
	case t.isAny(idleVerbs):
		order := verb == 0 && !t.inflected() || t.isAny("look see sit call") && anyIs(tokens[verb:], "at out through")
		return !order || t.isAny("remember forget enjoy") && len(tokens) > 2 && !anyIs(tokens, "it this")
	case t.word == "is" && at(1).isAny("card thing"):
		return isFlavour(append([]token{{word: "it"}}, tokens[verb:]...), false)
	case t.word == "is":
		return strings.HasSuffix(at(verb+1).word, "ing") && at(verb+1).isFormOf(idleVerbs+" go come") || at(0).word == "that" && len(tokens) == 3 && !isPast(at(2))
	case verb == 0:
		return false
	case t.word == "was", isPast(t) && !inVocabulary(t), isAmong(t.word, pastTenses):
		return true
	case t.isAny("go live work") && at(verb+1).word == "here":
		return true
	case t.isAny("have get be stay"): // "Everyone has an opinion", but not "You have it" or "It stays"
		rest := tokens[verb+1:]
		ofStory := slices.ContainsFunc(rest, func(t token) bool { return !inVocabulary(t) })
		return ofStory && !slices.ContainsFunc(rest, func(t token) bool {
			return isPast(t) && !t.isFormOf(idleVerbs) || t.capitalised() && !t.shouted() && at(verb-1).word != "will"
		})
	}
	return at(verb-1).word == "will" && at(verb).word == "do"
}

// tellsStory reports whether a stretch of tokens is a statement that the rest of the card leaves no room to be a rule.
// Either its subject is nothing in the game, or it opens an Action whose rule is then spelled out.
func (p *parser) tellsStory(from, to int) bool {
	told := p.tokens[from:to]
	if len(told) < 3 || !isLoose(told) || anyIs(told, ", only when while each every can may must forever next same last first") {
		return false
	}
	unknown := func(t token) bool { return !inVocabulary(t) }
	recurs := func(t token) bool {
		return unknown(t) && slices.ContainsFunc(p.tokens[to:], func(later token) bool { return later.word == t.word })
	}
	ofThis := func(t token) bool { return t.word == "this" || anyIs(tokenize(p.name), t.word) && unknown(t) }
	subject := told[either(isAmong(told[0].word, "the a your my his her our some"), 1, 0)]
	switch {
	case !slices.ContainsFunc(told, unknown):
		return false
	case isAmong(told[0].word, "you it this they everyone someone nobody there"):
		return from == 0 && !p.thing && to < len(p.tokens)-1 && !slices.ContainsFunc(told, recurs)
	case subject.word == told[0].word && !told[1].inflected() && !isPast(told[1]) && !isAmong(told[1].word, "is was have"):
		return false // an order
	}
	persists := p.thing && ofThis(subject) && anyIs(told, "back return stay again")
	return unknown(subject) && !persists && !anyIs(told, "this them")
}

// subjectLength returns how many tokens come before a statement's verb. A card's own story may leave its subject out.
func subjectLength(tokens []token) int {
	switch first := tokens[0]; {
	case first.word == "this" && len(tokens) > 2 && (tokens[1].isAny("card thing") || !inVocabulary(tokens[1]) && !tokens[1].inflected() && !isPast(tokens[1])):
		return 2
	case isAmong(first.word, "it this that these they you he she everyone nobody someone i we"):
		return 1
	case first.word == "no" && tokens[1].word == "1":
		return 2
	case isAmong(first.word, "the a your his her their my some"):
		verb := slices.IndexFunc(tokens[min(2, len(tokens)):], func(t token) bool { return t.isAny(idleVerbs+" is was have do will just") || isPast(t) })
		return max(verb, 0) + 2
	case !inVocabulary(first) && !first.isAny(idleVerbs) && (tokens[1].inflected() || isAmong(tokens[1].word, "just is was will")):
		return 1
	}
	return 0
}

// scanStory reads what a subject does in the story, as in "nods off" or "eat their sprouts".
func scanStory(p *parser, at int) (found []parse) {
	if verb := p.at(at); !verb.isAny(idleVerbs+" get have go is take catch meet find stay") && !isOddVerb(verb) {
		return nil
	}
	for to := at + 1; p.mayScan(at, to) && !isAmong(p.at(to-1).word, ". , ; : and or") && isLoose(p.tokens[at:to]); to++ {
		told := p.tokens[at:to]
		ofGame := anyIs(told, "when while each every next can may must back") || told[0].isAny("look see sit call") && anyIs(told, "at out through")
		light := !told[0].isAny(idleVerbs) && (anyIs(told, "it them this 1") || !slices.ContainsFunc(told[1:], func(t token) bool { return !inVocabulary(t) }))
		named := slices.ContainsFunc(told, func(t token) bool { return t.capitalised() && !t.shouted() })
		if !ofGame && !light && !named && !told[0].isAny("sing dance shout say speak talk tell stand") && !p.namesCounter(at, to) {
			found = append(found, parse{to, p.written(at, to)})
		}
	}
	return found
}

// isOddVerb reports whether a token is a verb that the game has no use for, such as "yeet". With
// cards and a place after it, it can only move them, unless it makes new ones or asks leave.
func isOddVerb(t token) bool {
	return isWord(t) && !inVocabulary(t) && !t.isFormOf(foreignTerms+" clone conjure spawn summon photocopy print lend loan offer sell auction rent mix scramble riffle hide") && !isReserved(t)
}

// scanExcuse reads the rest of a sentence after "because". A reason orders nothing, so it is
// skipped unless it names a part of the game or goes on to another clause.
func scanExcuse(p *parser, at int) []parse {
	const ofGame = `gem card thing action ap turn hand deck pile token counter play played draw discard destroy destroyed lose gain win steal
		count cost enter leave come go die roll if unless but and or so then may must can instead except until when while`
	to := at
	for ; p.at(to).word != "."; to++ {
		if t := p.at(to); t.isFormOf(ofGame) || !isWord(t) && !strings.EqualFold(t.raw, "one") {
			return nil
		}
	}
	if to == at {
		return nil
	}
	return []parse{{to, p.written(at, to)}}
}
