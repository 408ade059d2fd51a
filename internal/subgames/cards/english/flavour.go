package english

import (
	"slices"
	"strings"
)

// Text is skipped only where it plainly has no bearing on play. Flavour has no
// word that could be a rule, and the author's report lists what was skipped.
// A reminder says what the rules or the card's other words bring about anyway.

const (
	// plainWords are in the grammar, but say nothing about play by themselves.
	plainWords = `a the it is was in on of to and for with at 's your so too here there what that just very well full
		this you they he she his her him their them i we my me our us do not have be been but or as by from up out about all some who how why where now`
	// gameWords are what rules are made of. Text with none of them can change nothing by itself.
	gameWords = `gem card thing action ap turn round hand deck discard pile draw drew play player opponent token counter marker die dice
		roll coin flip heads tails game battle win won lose lost gain destroy steal stole cost pay ability rule limit effect target choose
		chose choice pick decide again instead unless if until while when whenever each every per twice once double triple half times skip reveal
		shuffle cancel copy control controller owner tie must may can shall only except extra more less fewer most fewest least random
		randomly vote bid phase table pass swap sacrifice exile remove return count stack apply affect last next previous same other
		back keep stay face order prevent ignore eliminate eliminated forever permanently end expire anyone whoever free trash mill
		repeat else otherwise minus plus damage point trigger activate use work none both either even including included yours nothing`
	// everydayWords are in the grammar, but a remark may be made of them alone.
	everydayWords = `like want need love know feel look good bad big little new old fresh best right wrong time way life luck lucky home
		friend fault problem happy sad got made went came found let happen everything enemy fine sure worth was
		due nice care share deserve hate sleep taste`
	pastTenses = `had got made went came found saw ate fell forgot broke slept was knew thought bought left meant said told heard felt ran sat took gave began woke flew bit hid`
	// foreignTerms are not in the grammar, but a sentence with one may be meant as a rule, or as a stunt.
	foreignTerms = `flying flash haste vigilance trample lifelink deathtouch menace defender reach ward kicker kicked cycling
		flashback buyback echo storm cascade convoke delve rebound retrace madness morph equip enchant channel forecast boast
		exhaust exhausted untap tapped proliferate investigate explore populate fading vanishing suspend persist undying prowess
		unique legendary permanent temporary immune immunity immortal protected protection safe shielded optional mandatory
		reaction interrupt instant surprise goal ungoal setup attack victory curse buy coin duration reserve secret hidden
		dead killed kill gone frozen stunned asleep blank disabled banned forbidden vice versa ditto redo undo reroll reset
		sing dance shout say speak talk stand sit clap yell whisper wear tell write touch hop jump drink eat rhyme bark
		daily nightly morning dawn dusk later soon tomorrow today sometimes always often usually maybe perhaps`
	// qualifyingWords could make an exception to the rule beside them, or put it off, or turn it round.
	qualifyingWords = `exempt spare survive dodge escape unharmed unhurt untouched unaffected excuse bonus benefit block deflect reflect
		backfire rebound opposite reverse freeze respawn regenerate revive multiply multiplies spread temporarily eventually finders
		optional require loan credit borrow beforehand someday blindfold encore cumulative singleton ephemeral stealth taunt cantrip
		silenced combo threshold success failure crit neighbour neighbor`
	// idleAdverbs are the only words in -ly that may be skipped alone. Any other may say how or whether a rule applies.
	idleAdverbs = `sadly luckily suddenly fortunately unfortunately unluckily happily thankfully obviously honestly seriously really actually
		naturally apparently clearly frankly finally literally totally absolutely definitely probably mysteriously magically somehow
		lovely silly ugly smelly jolly holy wobbly early lonely friendly deadly chilly bubbly prickly tragically quietly politely gently`
	// exclamations may be followed by anything that is no rule.
	exclamations = `oh oops whoops ugh ha haha hah hey yay wow ouch ow ew eww sorry lol ok okay fine yep yes yeah boom bang
		surprise congrats congratulations dammit damn darn alas hooray argh yum mmm aw aww awww uh um hmm thanks nice
		arr arrr ahoy yikes whee woo wham pow bam kaboom poof zoom splat splash oof phew meh huzzah behold alright welp haha hehe`
)

// isHarmless reports whether tokens have no word that could bear on play, and one at least that says something.
func isHarmless(tokens []token) bool {
	telling := false
	for i, t := range tokens {
		switch {
		case t.word == "," || isAmong(t.word, plainWords), t.word == "no" && i+1 < len(tokens):
		case t.word == "times", handles(tokens[i:]), t.isFormOf(qualifyingWords), t.word == "time" && i > 0 && isAmong(tokens[i-1].word, "second third any 1"):
			return false
		case isAmong(t.word, exclamations), t.isFormOf(everydayWords), t.word == "1" && t.raw != "1" && i > 0:
			telling = true
		case t.word == "other" && i > 0 && isAmong(tokens[i-1].word, "your my his her"):
		case t.word == quotation && isHarmless(slices.DeleteFunc(tokenize(t.raw), func(t token) bool { return t.word == "." })):
			telling = true
		case !isWord(t) || t.isAny(foreignTerms) || t.isFormOf(gameWords) || describesPower(t.word):
			return false
		default:
			telling = telling || !inVocabulary(t)
		}
	}
	return telling
}

// handles reports whether tokens begin as "give it" does, which may be said of a card or a Gem.
func handles(tokens []token) bool {
	const verbs = "give take put grab throw toss keep move send drop add snatch burn break smash kill trade switch hide bury show"
	return len(tokens) > 1 && (tokens[0].isAny(verbs) && isAmong(tokens[1].word, "it them 1 this that these those yours theirs everything all") ||
		tokens[0].isAny("get gain") && tokens[1].word == "1")
}

// isFlavour reports whether tokens are an exclamation, a question or a remark, and no rule or instruction.
func isFlavour(tokens []token, asked bool) bool {
	if len(tokens) == 1 && tokens[0].isAny("yoink zap smash blast nuke pop") {
		return true
	}
	if !isHarmless(tokens) || tokens[0].word == "," {
		return false
	}
	if len(tokens) > 1 && isAmong(tokens[0].word, exclamations) && !asked {
		rest := tokens[either(tokens[1].word == "," && len(tokens) > 2, 2, 1):]
		return isFlavour(rest, false) || !anyIs(rest, "you everyone them all too it this") && len(rest) <= 3
	}
	word := func(i int) string { return either(i < len(tokens), tokens[min(i, len(tokens)-1)].word, "") }
	past := func(word string) bool { return strings.HasSuffix(word, "ed") || isAmong(word, pastTenses) }
	switch first := word(0); {
	case asked, isAmong(first, "i i'm my we our let he she who what why how where worth made good bad poor such "+exclamations):
		return true
	case isAmong(first, "it this that they you everyone nobody someone"):
		// "It multiplies" and "You are poisoned" could be rules. "You tripped" and "It is a boat" are not.
		return word(1) == "is" && !past(word(len(tokens)-1)) && !past(word(2)) || past(word(1)) || isAmong(word(1), "would should did") ||
			len(tokens) > 1 && tokens[1].isAny("belong know love like need want deserve feel hate look smell seem")
	case first == "do" && word(1) == "not":
		return isAmong(word(2), "ask worry panic blame cry judge mind")
	case inVocabulary(tokens[0]) && !isAmong(first, plainWords+" no") && !tokens[0].isAny(everydayWords) && len(tokens) > 1 && word(1) != "is":
		return false // a verb that the grammar knows, with an object that it does not
	case isAmong(first, "do be have go not all and but or to on in with at for by from up out"):
		return false
	}
	// An unknown first word with an object after it, as in "Juggle the cups", is an order.
	hasObject := isAmong(word(1), "a the it that this your on in to with at for them up out like all his her their some")
	hasVerb := slices.ContainsFunc(tokens[1:], func(t token) bool { return isAmong(t.word, "is was have") })
	return isAmong(word(0), plainWords+" no") || !hasObject && (len(tokens) <= 3 || hasVerb || tokens[0].inflected())
}

// stems returns the token's word, and each word of which it may be a form.
func (t token) stems() []string {
	stems := []string{t.word}
	for _, ending := range []string{"s", "es", "d", "ed", "ing", "ped", "ping", "led", "ling"} {
		if stem, ok := strings.CutSuffix(t.word, ending); ok && len(stem) > 2 {
			stems = append(stems, stem, either(ending == "ing", stem+"e", stem))
		}
	}
	return stems
}

func (t token) isFormOf(list string) bool {
	return slices.ContainsFunc(t.stems(), func(stem string) bool { return isAmong(stem, list) })
}

func inVocabulary(t token) bool {
	return slices.ContainsFunc(t.stems(), func(stem string) bool { return vocabulary[stem] })
}

// describesPower tells words like "unstoppable" and "fireproof".
func describesPower(word string) bool {
	return strings.HasSuffix(word, "able") || strings.HasSuffix(word, "ible") || strings.HasSuffix(word, "proof")
}

// longestFlavour is the most words that are skipped at a stretch. It keeps the search for them short.
const longestFlavour = 24

// mayScan reports whether the tokens up to a place are few enough to try as flavour, and counts the work of trying.
func (p *parser) mayScan(from, to int) bool {
	const stepsForAWord = 200
	p.steps += (to - from) * stepsForAWord
	return to <= len(p.tokens) && to-from <= longestFlavour && p.steps <= maxSteps
}

// scanFlavour reads flavour up to any mark.
func scanFlavour(p *parser, at int) (found []parse) {
	for to := at + 1; p.mayScan(at, to) && !endsClause(p.at(to-1).word); to++ {
		if next := p.at(to).word; next != "," && !endsClause(next) || p.namesCounter(at, to) || p.qualifies(at, to) {
			continue
		}
		// In "they tripped, lose a Gem", the remark says who loses it.
		lendsSubject := p.at(to).word != "." && isAmong(p.at(at).word, "they everyone someone he she") && len(p.read(action.symbol, to+1)) > 0
		// In "You may sing. If you do, …", it is what the test asks about.
		tested := p.at(to+1).isAny("otherwise") || p.at(to+1).word == "if" && isAmong(p.at(to+3).word, "do did can") && at == 0
		said, asked := p.tokens[at:to], p.at(to).raw == "?"
		if !lendsSubject && (isFlavour(said, asked) || !tested && (isRemark(said, asked, to >= len(p.tokens)-1) || !asked && p.tellsStory(at, to))) {
			found = append(found, parse{to, p.written(at, to)})
		}
	}
	return found
}

// qualifies reports whether harmless words may, by where they stand, narrow a rule, take it back or set it a condition.
func (p *parser) qualifies(from, to int) bool {
	said, earlier, last := p.tokens[from:to], p.tokens[:from], to >= len(p.tokens)-1
	if p.namesCondition(from, to) || p.modifiesRule(from, to) {
		return true
	}
	if p.at(to).raw == "?" { // "Own a cat? Draw a card."
		return !last && len(said) > 1 && !said[0].isAny("what why who where how guess feeling need want remember")
	}
	superlative := func(t token) bool {
		return len(t.word) > 5 && strings.HasSuffix(t.word, "est") || t.isAny("leftmost rightmost")
	}
	picks := p.at(from-1).word == "," && isAmong(said[0].word, "the a your their his her") &&
		(isAmong(p.at(to-1).word, "1 ones") || slices.ContainsFunc(said, superlative))
	letsOff := anyIs(earlier, "everyone all each every") && p.at(to-2).word == "is" && p.at(to-1).isAny("fine ok okay alright good")
	extends := from > 0 && len(said) > 2 && anyIs(said, "get gain") && isAmong(p.at(to-1).word, "too well some")
	retracts := from > 0 && (last && anyIs(said, "kidding joking psych sike") || anyIs(said, "nope"))
	return picks || letsOff || extends || retracts || from > 0 && said[0].word == "they" && anyIs(said, "belong")
}

// namesCondition reports whether words speak of another card, by its capital, as one that is needed or let off.
func (p *parser) namesCondition(from, to int) bool {
	said := p.tokens[from:to]
	names := slices.ContainsFunc(said, func(t token) bool {
		return t.capitalised() && !t.shouted() && !t.opens && !isReserved(t) && !isAmong(t.word, plainWords) && !anyIs(tokenize(p.name), t.word)
	})
	sweeps := anyIs(p.tokens[:from], "all every each") && anyIs(p.tokens[:from], "thing")
	return names && (sweeps || anyIs(said, "no not need without allowed") || p.at(from-1).isAny("having with without"))
}

// modifiesRule reports whether words may say how, when or for whom the rule beside them works.
func (p *parser) modifiesRule(from, to int) bool {
	said, next := p.tokens[from:to], p.at(to).word
	adverb := len(said) == 1 && strings.HasSuffix(said[0].word, "ly") && !isAmong(said[0].word, idleAdverbs)
	heads := next == ":" && from > 0 && p.at(from-1).word == "." && anyIs(p.tokens[:from], "gem card ap thing")
	when := next == "," && p.at(from-1).word == "." && isAmong(said[0].word, "in on at") && len(said) == 2
	speaker := from > 0 && len(said) <= 3 && anyIs(said, "me i") && anyIs(said, "not so too") && !anyIs(said, "sorry is")
	return adverb || heads || when || speaker
}

// namesCounter reports whether a stretch of tokens speaks of a kind of counter that the text has named.
func (p *parser) namesCounter(from, to int) bool {
	for at := from; at < to; at++ {
		if len(scanKnownCounter(p, at)) > 0 {
			return true
		}
	}
	return false
}

// scanScenery reads an aside such as "the little wheel", which picks out no player or card.
func scanScenery(p *parser, at int) []parse {
	return slices.DeleteFunc(scanAside(p, at), func(r parse) bool {
		picksOut := slices.ContainsFunc(p.tokens[at:r.to], func(t token) bool {
			return t.capitalised() && !t.shouted() || strings.HasSuffix(t.word, "est") || isAmong(t.word, "who that with you them right left everyone someone")
		})
		return picksOut || !isAmong(p.at(at).word, "the a your his her their some my")
	})
}

// scanAside reads harmless words inside a sentence. A paraphrase says where they may stand.
func scanAside(p *parser, at int) (found []parse) {
	for to := at + 1; p.mayScan(at, to) && !isAmong(p.at(to-1).word, ". , ; :"); to++ {
		if isHarmless(p.tokens[at:to]) && !p.namesCounter(at, to) && !p.qualifies(at, to) {
			found = append(found, parse{to, p.written(at, to)})
		}
	}
	return found
}

// flavourSentences reads a rule with whatever is skipped around it.
func flavourSentences() {
	flavour.scan, aside.scan, scenery.scan, story.scan = scanFlavour, scanAside, scanScenery, scanStory
	passage.on("<sentence>", sentence.of)
	passage.on("<reminder>", func(*match) statement { return func(*builder) {} })
	passage.on("<sentence> , <reminder>", sentence.of)
	passage.on("<flavour> | <flavour> , <sentence> | <sentence> (, [you is]|because [you is|of]|out of) <flavour>", func(m *match) statement {
		skipped, rule := flavour.of(m), sentence.of(m)
		return func(a *builder) {
			if a.flavour = append(a.flavour, skipped); rule != nil {
				rule(a)
			}
		}
	})
	passage.on("(effect|action|attack|goal|win condition|victory|when played|bonus|drawback|downside|catch|note|one time|ongoing|passive|static|keeper|creeper|ok [fine]|okay|fine|oh|oops|sorry) [:|,] <sentence>", func(m *match) statement {
		m.require((!m.thing || !m.said("action", "attack")) && (!m.said("action") || m.from == 0))
		return sentence.of(m)
	})
}

func reminders() {
	reminder.is("none | no text | [this] <cannot> (take|put|bring) you (above|over|past) 5 [<gem>] | [the] (usual|5 <gem>) limit [still] apply", true)
	reminder.is("you make (the|all|any) choices | you <can> choose new targets [for the copy] | [the] choices must be different", true)
	reminder.is("(this [discount]|costs) <cannot> (go|drop|reduce [a|any] (cost|card)) below 1 [<ap>] | [to a] minimum [of] 1 [<ap>]", true)
	reminder.is("[it|<this>] (do not do anything [else]|do nothing else) | [it] do nothing (by itself|on its own|alone|at all|much|useful) | do nothing | no other effect | that is (it|all) | keeper | creeper", true)
	reminder.is("no matter (whose (it|they) is|who (control|own|have) (it|them)) | whoever (have|control|own) it | however much <ap> you have [left]", true)
	reminder.is("(nobody|no one) lose a <gem> for this | (extra|excess) [<gem>] (is|get) (destroyed|lost) <gems-implied>", true)
	reminder.is("<e> (still own it|do not get it back) | you (keep|get to keep) it <in-play>", true)
	reminder.on("all of them", func(m *match) bool {
		m.require(anyIs(m.tokens[:m.from], "swap trade exchange all every"))
		return true
	})
	reminder.on("(do not count|not counting|not including|excluding) <this>", func(m *match) bool {
		m.require(!m.thing) // an Action is in no zone while it resolves
		return true
	})
	reminder.on("[yes [,]] (<and-you>|that (include|mean) you [too]|you too)", func(m *match) bool {
		spoken := m.tokens[:m.from]
		m.require(anyIs(spoken, "everyone nobody all each every no") && !anyIs(spoken, "opponent other else") && !m.said("too"))
		return true
	})
	reminder.on("[up to [a|the]|to a] (maximum|limit) [of|is] 5 [<gem>] <gems-in-mind>", func(m *match) bool {
		m.require(!anyIs(m.tokens[:m.from], "lose steal destroy"))
		return true
	})
}

// keywordReminder returns the length of a bracketed sentence that explains the keyword before it.
func keywordReminder(before []token, rest string) int {
	end := strings.Index(rest, ".)")
	if !strings.HasPrefix(rest, "(") || end < 0 || !anyIs(before[max(len(before)-4, 0):], "scry surveil mill hexproof shroud indestructible") {
		return 0
	}
	opening, _, _ := strings.Cut(rest[1:], " ")
	return either(isAmong(opening, "To Look Put It This They You") && !strings.HasPrefix(rest, "(You may"), end+len(".)"), 0)
}
