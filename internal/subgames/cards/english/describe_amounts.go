package english

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
)

// quantity is an amount of something: "2 Gems".
func (d describer) quantity(a *fx.Amount, noun string) string {
	plural := noun + either(noun == "AP", "", "s")
	switch {
	case isOne(a):
		return "1 " + noun
	case a.Measure == fx.Number && a.N == fx.Unlimited:
		return "all " + plural
	case a.Measure == fx.Number:
		return d.amount(a) + " " + plural
	}
	return plural + " equal to " + d.amount(a)
}

var measureWords = map[fx.Measure]string{
	fx.Gems: "Gem total", fx.APLeft: "unspent AP", fx.APSpent: "AP paid for cards and abilities this turn", fx.CardsPlayed: "number of plays this turn", fx.TurnsTaken: "number of turns begun",
	fx.Amplitude: "Amplitude", fx.Genechips: "Genechip total", fx.Vines: "Vine total",
	fx.Sum: "plus", fx.Product: "times", fx.Difference: "minus", fx.Quotient: "divided by", fx.Remainder: "modulo",
}

func (d describer) amount(a *fx.Amount) string {
	a = orOne(a)
	switch a.Measure {
	case fx.Number:
		return either(a.N == fx.Unlimited, "unlimited", strconv.Itoa(a.N))
	case fx.Outcome:
		return either(a.Who != nil, d.possessive(a.Who)+" part of ", "") + d.numberNames.call(a.Ref)
	case fx.CardCount:
		if isBare(a.Cards) {
			return "the number of cards in " + d.cards(a.Cards)
		}
		return "the number of " + strings.TrimPrefix(d.cards(a.Cards), "all ")
	case fx.Happened:
		return "the number of these events (" + d.lookBack(a.Past) + ")"
	case fx.Variety:
		return "the number of different " + aspectWord(a.Aspect) + "s among " + d.cards(a.Cards)
	case fx.Votes:
		return "the number of votes for " + either(a.Counter != "", "“"+a.Counter+"”", d.players(a.Who))
	case fx.PlayerCount:
		return "the number of players (counting " + d.players(a.Who) + ")"
	case fx.TraitTotal:
		return "the " + traitWords[a.Trait] + " of " + d.cards(a.Cards)
	case fx.Counters:
		if a.Cards == nil {
			return d.possessive(a.Who) + " number of " + counterWords(a.Counter) + "s"
		}
		return "the number of " + counterWords(a.Counter) + "s on " + d.cards(a.Cards)
	}
	if len(a.Terms) == 0 {
		return d.possessive(a.Who) + " " + measureWords[a.Measure]
	}
	var terms []string
	for _, t := range a.Terms {
		terms = append(terms, fmt.Sprintf(either(len(t.Terms) > 0, "(%s)", "%s"), d.amount(&t)))
	}
	return strings.Join(terms, " "+measureWords[a.Measure]+" ") + either(a.Measure == fx.Quotient, ", rounded down", "")
}

var relationWords = map[fx.Relation]string{
	fx.Equal: "exactly ", fx.Unequal: "not ", fx.Less: "less than ", fx.AtMost: "at most ", fx.Greater: "more than ", fx.AtLeast: "at least ",
}

func (d describer) condition(c *fx.Condition) string {
	switch c.Test {
	case fx.Done:
		return "that was done"
	case fx.Not:
		if test := c.Terms[0]; test.Test == fx.Compare && test.Left.Measure != fx.PlayerCount {
			return d.condition(compare(test.Left, opposites[test.Is], test.Right))
		}
		return either(c.Terms[0].Test == fx.Done, "that was not done", "it is false that ("+d.condition(&c.Terms[0])+")")
	case fx.Compare:
		who := c.Left.Who
		countsOne := c.Left.Measure == fx.PlayerCount && !several(who)
		if countsOne && who.Except != nil && who.Except.Except != nil && c.Is == fx.AtLeast {
			one := *who
			one.Except = nil
			return d.players(&one) + " " + conjugate("are", &one) + " " + strings.Replace(d.players(who.Except.Except), "each ", "a ", 1)
		}
		if c.Left.Measure == fx.PlayerCount && several(c.Left.Who) && c.Is == fx.AtLeast && isOne(c.Right) {
			return "there is " + strings.Replace(d.players(c.Left.Who), "each ", "some ", 1)
		}
		return d.comparison(c)
	}
	var terms []string
	for _, t := range c.Terms {
		terms = append(terms, fmt.Sprintf(either(len(t.Terms) > 1 && t.Test != c.Test, "(%s)", "%s"), d.condition(&t)))
	}
	return strings.Join(terms, " "+string(c.Test)+" ")
}

var opposites = map[fx.Relation]fx.Relation{
	fx.Equal: fx.Unequal, fx.Unequal: fx.Equal, fx.Less: fx.AtLeast, fx.AtLeast: fx.Less, fx.Greater: fx.AtMost, fx.AtMost: fx.Greater,
}

func (d describer) comparison(c *fx.Condition) string {
	if who, what := d.possession(c); who != nil {
		return d.does(who, "have") + " " + what
	}
	left, none := c.Left, c.Is == fx.Equal && c.Right.Measure == fx.Number && c.Right.N == 0
	if left.Measure == fx.PlayerCount && none && several(left.Who) && left.Who.Where != nil && left.Who.Where.Test == fx.Not {
		all := *left.Who
		all.Where = nil
		return "for " + d.players(&all) + ", " + d.condition(&left.Who.Where.Terms[0])
	}
	if left.Measure == fx.CardCount && c.Right.Measure == fx.Number && left.Cards.Pick == fx.All && left.Cards.Taken == nil && left.Cards.As == "" {
		bound, plural := saidBound(c)
		return either(plural, "there are ", "there is ") + bound + d.filtered(left.Cards, plural) + d.location(left.Cards)
	}
	return d.amount(left) + " is " + relationWords[c.Is] + d.amount(c.Right)
}

// saidBound says a comparison with a plain number, as "at least 2 " or "no ", and whether a plural follows.
func saidBound(c *fx.Condition) (bound string, plural bool) {
	if n := c.Right.N; n == 0 && (c.Is == fx.Equal || c.Is == fx.AtMost) || n == 1 && c.Is == fx.Less {
		return "no ", true
	}
	return cmp.Or(map[fx.Relation]string{fx.Unequal: "other than ", fx.Less: "fewer than "}[c.Is], relationWords[c.Is]) + strconv.Itoa(c.Right.N) + " ", c.Right.N != 1
}

// possession says a test of how much one player has, as "at least 2 Gems". Who is nil if it is no such test.
func (d describer) possession(c *fx.Condition) (who *fx.Players, what string) {
	if c.Test != fx.Compare || c.Right.Measure != fx.Number {
		return nil, ""
	}
	bound, plural := saidBound(c)
	who, what = d.stock(c.Left, plural)
	return who, bound + what
}

// stock says what an amount counts, if that is one player's Gems or cards.
func (d describer) stock(a *fx.Amount, plural bool) (who *fx.Players, what string) {
	switch c := a.Cards; {
	case a.Measure == fx.Gems:
		who, what = cmp.Or(a.Who, you()), either(plural, "Gems", "Gem")
	case a.Measure == fx.CardCount && c.Ref == "" && c.Pick == fx.All && c.Zone != fx.Aside:
		where := map[fx.Zone]string{fx.Hand: " in hand", fx.InPlay: " in play", fx.Deck: " in the deck", fx.DiscardPile: " in the discard pile"}
		who, what = c.Of, d.filtered(c, plural)+where[c.Zone]
	}
	if who == nil || several(who) || d.groups[who.Ref] {
		return nil, ""
	}
	return who, what
}
