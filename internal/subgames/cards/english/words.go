package english

import (
	"slices"
	"strconv"
	"strings"

	"croupier/internal/language/lex"
)

// synonyms names the sets of words that mean one thing. A new way to say one of
// them is added here.
func synonyms() {
	for _, set := range [][2]string{
		{"gem", "[power] gem"},
		{"ap", "ap | action point"},
		{"battle", "(the|this) (battle|game|match)"},
		{"e", "e | he | she | they | he or she"},
		{"eir", "(eir|his|her|their|his or her) [own|respective]"},
		{"poss", "your [own] | <eir>"},
		{"each", "each | every"},
		{"extra", "extra | additional | more | bonus | further"},
		{"steal", "steal | take | grab | snatch | swipe | nab | nick | pinch | seize | yoink | snag | pilfer | plunder | filch | pickpocket | confiscate | commandeer | kidnap | capture | hijack | siphon | loot"},
		{"in-play", "in play | [out] on the (table|board|field) | out"},
		{"rounded", "[,] (round|rounded|rounding)"},
		{"fewer", "fewer | less"},
		{"and", "[,] (and|then|and then|but|but then|after which|after that [,])"},
		{"can", "can | may | is allowed to | get to"},
		{"cannot", "(can|may|must|shall) (not|never|no longer) | is (not allowed|unable|forbidden) to"},
		{"must", "must | shall | will | should | need to | have to | get to | is (forced|required) to"},
		{"at-random", "[,] (at random | randomly | without looking [at (it|them)] | without peeking | blindly | blind | unseen | sight unseen | (chosen|picked|selected) (at random|randomly))"},
		{"choose", "choose | pick | select | pick out | single out"},
		{"gain", "gain | get | collect | heal | receive | regain | recover | earn | score | get back | is (given|granted|awarded)"},
		{"lose", "lose | forfeit | give up | sacrifice"},
		{"destroy", "destroy | kill | wreck | nuke | obliterate | annihilate | vaporize | vaporise | burn | smash | shatter | break | blow up | crush | scrap | demolish | sink | zap | blast | slay | disintegrate | incinerate | melt | squash | stomp | smite | eradicate | wipe out | dismantle | devour | eat | explode | scuttle | murder | pop"},
		{"destroyed", "destroyed | killed | smashed | shattered | broken | lost | sunk | wrecked | blown up | smashed | eaten | wiped out"},
		{"swap", "swap | exchange | trade | switch"},
		{"put", "put | throw | toss | drop | stick | slide | place | return | move | send | add | bring | tuck | slip | lay | stash | shove"},
		{"pay", "pay | spend"},
		{"cancel", "cancel | counter | negate | nullify | veto"},
		{"fizzles", "do nothing | have no effect | is (cancelled|countered|negated|nullified|vetoed) | fail | fizzle"},
		{"when", "when | whenever | (each|every|any) time [that] | after | as soon as | once"},
		{"while", "while | [for] (as|so) long as"},
		{"start", "start | beginning"},
		{"each-turn", "(each|every|per|a) turn | in (a|one|any) [single] turn | (on|in|during) (each of <poss> turns | <poss> turn | (<poss>|each|each of <poss>) main phase) | each of <poss> turns | (on|in|during) (each|every|any) turn"},
		{"than-usual", "than (usual|normal|normally) | than (you|<e>|it) (normally|otherwise) would"},
		{"rather-than", "[,] (rather than|instead of|not) [the (usual|normal)|your usual] <number> [<ap>|card|<gem>]"},
		{"if-able", "[,] if (able|possible|any|there is (one|any)|(you|<e>) (can|have (one|any)))"},
		{"to-all", "to (everyone|all [other] players|the table|your opponents|the other players) | publicly"},
		{"for-free", "[,] (for (free|nothing|no <ap>|0 <ap>) | free [of (charge|cost)] | at no [extra] [<ap>] cost | (without (paying|spending|using)|ignoring) [for (it|them)|(its|their|the) [<ap>] cost|(its|their|the) <ap>|[any] <ap>] | it (cost (nothing|no <ap>)|is free))"},
		{"and-you", "[yes [,]] (including|counting) (you|yourself) | (you|yourself) (too|as well) | and (that mean|that include|yes [,] that mean) you [too] | (you|yourself) included | [yes [,]] even you | [yes [,]] [it|this|that|which] (could|can|may|might) be you"},
		{"not-discarded", "[,] (instead of|rather than) (discarding it|being discarded|[going|putting it] [to|in|into] (the|your) discard [pile])"},
		{"this", "this [card|thing|action|trap|token|keeper|rule|goal|creeper] | <own-name>"},
	} {
		define[bool](set[0], "").is(set[1], true)
	}
}

// reserved holds the words that are never a name, though authors capitalise them.
var reserved = strings.Fields(`a the this that it its e em eir you your they them their each every all any no
	not if when then and or of on in to from for with target another other random extra additional more
	power gem ap action thing card token counter player opponent hand deck discard pile turn phase draw main
	battle game dealer amplitude genechip viktor vine duel library booster point rarity text play up randomly shall must may can
	everything anything nothing everyone anyone someone nobody whoever`)

func isReserved(t token) bool {
	return !isWord(t) || slices.ContainsFunc(reserved, t.fits)
}

func isWord(t token) bool { return t.word == "'s" || lex.LeadingWord(t.word) != "" }

// largestNumber keeps arithmetic on a card's numbers far from overflow.
const largestNumber = 10_000

// scanners gives their meaning to the rules that no list of words could cover.
func scanners() {
	number.scan = func(p *parser, at int) []parse {
		n, err := strconv.Atoi(p.at(at).word)
		return only(err == nil && n <= largestNumber, at+1, n)
	}
	quoted.scan = func(p *parser, at int) []parse {
		return only(p.at(at).word == quotation, at+1, p.at(at).raw)
	}
	label.scan = func(p *parser, at int) []parse {
		return only(!isReserved(p.at(at)) && slices.ContainsFunc([]string{"token", "counter", "marker", "thing"}, p.at(at+1).fits), at+1, p.at(at).raw)
	}
	name.scan = scanName
	ownName.scan = func(p *parser, at int) []parse { return append(p.nickname(at), p.spelled(at, p.name)...) }
	playerName.scan = func(p *parser, at int) (found []parse) {
		for _, player := range p.players {
			found = append(found, p.spelled(at, player)...)
		}
		return found
	}
	gemsImplied.scan = gemsRatherThan("ap", "point", "counter", "token")
	gemsInMind.scan = gemsRatherThan("ap", "point", "counter", "token", "card", "thing", "action", "hand")
}

func only[T any](ok bool, to int, meaning T) []parse {
	if !ok {
		return nil
	}
	return []parse{{to, meaning}}
}

// scanName reads a quotation, or capitalised words with perhaps "of" among them.
// The first word of a sentence is seldom a name, since its capital says nothing.
func scanName(p *parser, at int) (found []parse) {
	if t := p.at(at); t.word == quotation {
		return only(strings.Trim(t.raw, "., ") != "", at+1, strings.Trim(t.raw, "., "))
	}
	plural := p.at(at).inflected() && isAmong(p.at(at+1).word, "cost can you in is your")
	opensAsName := plural || p.at(at+1).isAny("card token") && !inVocabulary(p.at(at))
	if p.opensTitle(at) {
		return []parse{{at + 2, p.written(at, at+2)}}
	}
	if isReserved(p.at(at)) || p.at(at).shouted() || len(p.read(playerName.symbol, at)) > 0 || (p.at(at).opens || p.at(at-1).word == ".") && !opensAsName {
		return nil
	}
	titled := p.at(at-1).word == "named" || p.at(at-1).word == "called"
	for to := at; p.at(to).capitalised() && (titled || !isReserved(p.at(to))); to++ {
		found = append(found, parse{to + 1, p.written(at, to+1)})
		for titled && slices.Contains([]string{"of", "the"}, p.at(to+1).word) {
			to++
		}
	}
	return found
}

// opensTitle reports whether a word of the game begins a name of two words, as in "Power Plant".
func (p *parser) opensTitle(at int) bool {
	first, second := p.at(at), p.at(at+1)
	return first.isAny("power action card counter hand deck main battle point token") && first.capitalised() && !first.shouted() &&
		p.at(at-1).word != "." && second.capitalised() && isWord(second) && !inVocabulary(second) && !p.at(at+2).capitalised()
}

// nickname reads "the goose" or "the Angry Goose" on a Thing called A Very Angry Goose.
func (p *parser) nickname(at int) []parse {
	if !p.thing || p.at(at).word != "the" {
		return nil
	}
	name, word := tokenize(p.name), p.at(at+1)
	for from := 1; from < len(name)-1 && word.capitalised(); from++ {
		written := p.tokens[at+1 : min(at+1+len(name)-from, len(p.tokens))]
		if slices.EqualFunc(name[from:], written, func(a, b token) bool { return a.word == b.word }) {
			return []parse{{at + 1 + len(written), p.name}}
		}
	}
	ofName := slices.ContainsFunc(name, func(t token) bool { return t.word == word.word })
	return only(ofName && !isReserved(word) && !inVocabulary(word), at+2, p.name)
}

// spelled reads a known name, with or without a mark that ends it, as "G." has.
func (p *parser) spelled(at int, known string) (found []parse) {
	want := tokenize(known)
	for i, t := range want {
		if i > 0 && i == len(want)-1 && t.word == "." {
			found = append(found, parse{at + i, known})
		}
		if at+i >= len(p.tokens) || p.tokens[at+i].word != t.word {
			return found
		}
	}
	// A card called Draw must not take over the verb, nor one called Rock "a Rock".
	if len(want) == 0 || known == p.name && !p.at(at).capitalised() {
		return nil
	}
	return append(found, parse{at + len(want), known})
}

// gemsRatherThan reads no words. It lets a bare number, as in "loses one", mean Gems
// when the text spoke of them more lately than of anything else that it could mean.
func gemsRatherThan(rivals ...string) func(*parser, int) []parse {
	return func(p *parser, at int) []parse {
		for _, t := range slices.Backward(p.tokens[:min(at, len(p.tokens))]) {
			if t.fits("gem") || slices.ContainsFunc(rivals, t.fits) {
				return only(t.fits("gem"), at, true)
			}
		}
		return nil
	}
}
