package english

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/language/lex"
	fx "croupier/internal/subgames/cards/effect"
)

// A doubt is a kind of sentence that has one reading, though its author may well have meant
// another. It is raised where the words invite it and the sentence adds a certain shape to the tree.
type doubt struct {
	invites func(s saying) bool
	shapes  func(p fx.Program) int // how many there are
	advice  string
}

// A saying is one sentence, with the text before it.
type saying struct {
	tokens, earlier []token
	typed           []string // its words as the author wrote them, before any was dropped or paraphrased
	thing           bool
}

func (p *parser) saying(from, to int) saying {
	s := saying{tokens: p.tokens[from:to], earlier: p.tokens[:from], thing: p.thing}
	start, end := 0, len(p.text)
	if from > 0 {
		start = p.tokens[from-1].to
	}
	if to < len(p.tokens) {
		end = max(p.tokens[to].to, start)
	}
	for rest := p.text[start:end]; rest != ""; {
		kind, size := lex.Next(rest, lex.Space)
		if kind == lex.Letters {
			s.typed = append(s.typed, strings.ToLower(rest[:size]))
		}
		rest = rest[max(size, 1):]
	}
	return s
}

// has reports whether the sentence has any of a list of words.
func (s saying) has(list string) bool {
	return anyIs(s.tokens, list) || slices.ContainsFunc(s.typed, func(word string) bool { return isAmong(word, list) })
}

func (s saying) opens(list string) bool {
	return tokenAt(s.tokens, 0).isAny(list) || len(s.typed) > 0 && isAmong(s.typed[0], list)
}

// pair reports whether a word of one list comes straight before a word of another, spelt just so.
func (s saying) pair(first, second string) bool {
	for i, t := range s.tokens {
		if t.isAny(first) && isAmong(tokenAt(s.tokens, i+1).word, second) {
			return true
		}
	}
	return false
}

// add has the builder take a sentence, and fails it if the sentence raises a doubt.
func (a *builder) add(sentence statement, s saying) {
	invited := slices.DeleteFunc(slices.Clone(doubts), func(d doubt) bool { return !d.invites(s) })
	counts := make([]int, len(invited))
	before, _ := a.built()
	for i, d := range invited {
		counts[i] = d.shapes(before)
	}
	sentence(a)
	after, ok := a.built()
	if !ok {
		a.fail("This speaks of a player, card or number from another part of the text, which is out of reach here. Name it again.")
	}
	for i, d := range invited {
		if a.fault == nil && d.shapes(after) > counts[i] {
			a.fault = &fault{advice: d.advice, doubt: true}
		}
	}
}

const (
	additions = "also another additional additionally addition further too well"

	moreOrInstead = "This could add to the amount before it, or replace it. Say “more” or “instead”, or leave this player out of the first."
	underTest     = "This could depend on the “if” before it, or not. Join it on with “and”, or begin “Either way”."
	toWhom        = "This could be said to you, or to the players before it. Begin it with “you” or “that player”."
)

var doubts = []doubt{
	{
		func(s saying) bool {
			oneMore := s.has("if") && s.pair("draw gain lose discard", "a")
			bonus := s.has("plus") && !anyIs(s.earlier, "everyone each all")
			return !oneMore && !bonus && !s.has(additions+" extra bonus again then after afterwards") && (!s.has("more") || s.has("than"))
		},
		neighbouring(restates), moreOrInstead,
	},
	{func(s saying) bool { return !s.has(additions) }, restatedRules, moreOrInstead},
	{
		func(s saying) bool { return strings.Contains(strings.Join(s.typed, " "), "but first") },
		counting(every[fx.Effect]), "Write the steps in the order in which they happen.",
	},
	{
		func(s saying) bool { return s.thing && s.has("draw") && !s.has("play played enter now") },
		drawsBesideDrawRule, "This could be one draw, or the rule for your turns. Say “When you play this” or “each turn”.",
	},
	{
		func(s saying) bool {
			return (s.opens("then also afterward afterwards") || s.has("too")) && !s.has("if either regardless")
		},
		neighbouring(func(test, next fx.Effect) bool { return isLoneTest(test) && next.Verb != fx.Shuffle }),
		underTest,
	},
	{
		func(s saying) bool { return s.thing && !s.has("if either regardless") && len(s.earlier) > 0 },
		neighbouring(func(test, next fx.Effect) bool {
			return isLoneTest(test) && next.Cards != nil && next.Cards.Ref == fx.This && (next.Verb == fx.Destroy || next.Verb == fx.RemoveCounters)
		}),
		underTest,
	},
	{
		func(s saying) bool { return s.thing && s.has("if") && !s.has("then turn when whenever :") },
		unrelatedEndings, "This test could belong to the sentence before it, or stand at all times. Begin it with “Then, if” or “As soon as”.",
	},
	{
		func(s saying) bool {
			return s.has("and") && s.has("each per") && !s.opens("for") && !s.has("plus then") && !s.pair(",", "and")
		},
		neighbouring(scalesOnlyLast), "The “for each” could cover both verbs, or only the last. Put it first, or write two sentences.",
	},
	{
		func(s saying) bool { return s.has("and") && s.has("unless") },
		counting(func(e *fx.Effect) bool {
			return e.Verb == fx.May && slices.ContainsFunc(e.Else, rewards) && len(e.Else) > 1
		}),
		"The “unless” could cover both verbs, or only the last. Write two sentences.",
	},
	{
		func(s saying) bool { return s.opens("draw then") && !s.has("you") },
		neighbouring(func(all, next fx.Effect) bool {
			return emptiesEveryHand(all) && next.Verb == fx.Draw && next.Who == nil
		}),
		toWhom,
	},
	{
		func(s saying) bool { return s.opens("then") && !s.has("you your") },
		neighbouring(func(all, next fx.Effect) bool {
			return isEveryone(all.Who) && all.Verb != fx.Reveal && isPersonal(next)
		}),
		toWhom,
	},
	{func(s saying) bool { return !s.has("you your") && !s.opens("for") }, resultsForYou, toWhom},
	{
		func(s saying) bool { return !s.has("your") || s.has("top") && !s.has("hand") },
		neighbouring(func(seen, next fx.Effect) bool {
			seen, next = either(seen.Verb == fx.ForEach, lastOf(seen.Do), seen), either(next.Verb == fx.May, firstDeed(next.Do), next)
			return (seen.Verb == fx.Look || seen.Verb == fx.Reveal) && showsOtherCards(seen) && next.Who == nil && inYourHand(next.Cards)
		}),
		"Say which cards: “of them”, or “from your hand”.",
	},
	{
		func(s saying) bool { return !s.thing && anyIs(s.earlier, "turn time") && !s.has("turn now meanwhile") },
		neighbouring(func(later, next fx.Effect) bool {
			if !setsTrigger(later) || next.Verb == fx.Lasting {
				return false
			}
			t := later.Standing.Triggers[0]
			return slices.Contains(turnEdges, t.On.Kind) || t.Once && !t.Instead && unwrap(t.Do).Verb != fx.Cancel
		}),
		"This could happen now, or with the sentence before it. Put it first, or begin it with “Then”.",
	},
	{
		func(s saying) bool {
			return s.opens("draw gain get") && s.has("and") && s.has("next") && !s.has("now this you , less fewer skip")
		},
		neighbouring(func(now, next fx.Effect) bool {
			return rewards(now) && next.Until != nil && next.Until.Span == fx.DuringNextTurn
		}),
		"The time could cover both verbs, or only the last. Put it first, or say “now”.",
	},
	{
		func(s saying) bool { return s.pair("a", "1 2 3 4 5 6") && !s.has("total sum") },
		facesOfSeveralDice, "This could be one die, or their total. Write “If the total is …”.",
	},
	{
		func(s saying) bool {
			return s.has("when whenever time") && !s.has("more extra additional another instead also bonus")
		},
		counting(restatesEvent), moreOrInstead,
	},
	{
		func(s saying) bool {
			return s.pair("discard", "1 2 3") && s.has("most fewest least") && !s.has("card hand draw of") && !anyIs(s.earlier, "card draw")
		},
		counting(func(e *fx.Effect) bool { return e.Verb == fx.Discard }), "Say what is discarded: “a card”, or “one of eir Things”.",
	},
	{
		func(s saying) bool { return s.has("gain get take") },
		counting(func(e *fx.Effect) bool {
			return e.To == fx.ToSubjectHand && e.Who == nil && e.Other == nil && inYourHand(e.Cards)
		}),
		"Say what is gained, and from where.",
	},
	{
		func(s saying) bool { return anyIs(s.earlier, "roll flip toss") },
		stepsInsideTable, "The sentence before this could belong to one result, or to all. Join it on with “and”, or put it last.",
	},
	{
		func(s saying) bool {
			return (tokenAt(s.earlier, 0).isAny("pay spend") || s.opens("pay spend") && !s.thing) && !s.has("if")
		},
		neighbouring(func(paid, next fx.Effect) bool {
			_, fixed := fixedAmount(paid)
			return paid.Verb == fx.LoseAP && fixed && next.Verb != fx.If
		}),
		"This would happen even if the AP could not be paid. Write “Pay … to …”.",
	},
	{
		func(s saying) bool { return s.thing && s.has("pay spend") },
		unpaidAbilities, "This could be used even if the AP could not be paid. Put the cost first, as in “1 AP: …”.",
	},
	{
		func(s saying) bool {
			return s.has("same likewise") && s.has("do") && len(lo.Filter(s.earlier, func(t token, _ int) bool { return t.word == "." })) > 1
		},
		echoesOfSeveral, "This could repeat the last sentence, or all of them. Spell out what is done.",
	},
	{func(s saying) bool { return s.thing && !s.has("you") }, ordersInTheirTurn, toWhom},
	{
		func(s saying) bool {
			return !s.has("this") && anyIs(slices.Concat(s.earlier, s.tokens), "another extra")
		},
		neighbouring(func(extra, next fx.Effect) bool {
			return extra.Verb == fx.ExtraTurn && (next.Verb == fx.Eliminate || setsTrigger(next) && next.Until != nil && next.Until.Span == fx.ThisTurn)
		}),
		"Say which turn: “at the end of this turn”, or “at the end of your next turn”.",
	},
	{
		func(s saying) bool { return s.has("may can") && s.has("any") },
		counting(func(e *fx.Effect) bool {
			first := unwrap(e.Do)
			return e.Verb == fx.May && first.Verb != fx.Look && first.Cards != nil && first.Cards.Pick == fx.All && !isBare(first.Cards) && !ranked(first.Cards)
		}),
		"Say how many: “all …”, “one …” or “any number of …”.",
	},
	{
		func(s saying) bool { return s.has("destroy") && !s.has("any choice target choose pick table play") },
		counting(func(e *fx.Effect) bool {
			c := e.Cards
			return e.Verb == fx.Destroy && e.Who != nil && c.Zone == fx.InPlay && c.Of == nil && c.Ref == "" && c.Pick == fx.Chosen && !ranked(c)
		}),
		"Say whose: “one of eir Things”, or “any Thing”.",
	},
	{
		func(s saying) bool { return s.has("opponents players") },
		counting(func(c *fx.Cards) bool { return c.Zone == fx.Hand && c.Pick != fx.All && c.Ref == "" && several(c.Of) }),
		"Say from whom: “each opponent” or “an opponent”.",
	},
	{
		func(s saying) bool {
			return s.has("next previous left right") && !slices.Contains(s.typed, "you") && !slices.Contains(s.typed, "your") && s.thing
		},
		counting(func(t *fx.Trigger) bool {
			ofYou := func(p *fx.Players) bool { return (p.Group == fx.Next || p.Group == fx.Previous) && isYou(p.Of) }
			return several(t.On.Who) && len(gather(t.Do, ofYou)) > 0
		}),
		"Say after whom: “the player after you”, or “the player after that player”.",
	},
	{
		func(s saying) bool {
			return s.pair("each every", "turn") && !s.has("you that active current whose anyone this opponent")
		},
		counting(func(t *fx.Trigger) bool {
			return slices.Contains(turnEdges, t.On.Kind) && (t.On.Who == nil || several(t.On.Who))
		}),
		"Say whose turns: “each of your turns”, or “each player's turn”.",
	},
	{
		func(s saying) bool {
			return s.pair("draw discard lose gain", "cards gems") && s.has("when whenever if time") && !s.has("many each number amount same more fewer less extra next first once")
		},
		counting(func(t *fx.Trigger) bool {
			return phraseOfEvent[t.On.Kind] != nil && slices.ContainsFunc(t.Do, func(e fx.Effect) bool { return e.Verb != prevent })
		}),
		"A trigger runs once for each card or Gem. If that is meant, write “a card” or “a Gem”.",
	},
	{
		func(s saying) bool { return s.thing && s.has("may can") && !s.has("when as after") },
		offersBesideRule, "This offer could be made once, or stand. Give it a sentence of its own.",
	},
	{
		func(s saying) bool {
			return s.thing && s.has("you your") && !s.has("when whenever") || s.thing && s.has("you") && s.has("gain draw get steal win")
		},
		rulesOfGift, "Once this is given away, “you” could be either player. Write “they” for its new controller.",
	},
	{
		func(s saying) bool { return !s.thing && s.has("ap") },
		func(p fx.Program) int {
			return len(slices.DeleteFunc(slices.Clone(p.Do), func(e fx.Effect) bool { return !setsAPOutOfTurn(e) }))
		},
		"Other players have no AP in your turn. Write “on eir next turn”.",
	},
}
