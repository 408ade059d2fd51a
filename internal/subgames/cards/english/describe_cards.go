package english

import (
	"strings"

	"github.com/samber/lo"

	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

// pattern describes the cards of an Event or Modifier.
func (d describer) pattern(c *fx.Cards) string {
	switch {
	case c == nil:
		return "a card"
	case c.Ref != "":
		return d.cards(c)
	}
	return words.Indefinite(d.filtered(c, false))
}

func (d describer) cards(c *fx.Cards) string {
	if isBare(c) {
		return d.boundCards(c.Ref)
	}
	if c.Ref == fx.EventSubject && c.Zone == fx.DiscardPile && c.Pick == fx.All {
		return d.boundCards(c.Ref) + ", if it is still in a discard pile," + d.cardNames.label(c.As)
	}
	if c.Pick == fx.Through && c.Budget != nil {
		return "cards from the top" + strings.Replace(d.location(c), " in ", " of ", 1) + ", until their printed AP adds up to " + d.amount(c.Budget) + d.cardNames.label(c.As)
	}
	if c.Pick == fx.Through {
		return "cards from the top" + strings.Replace(d.location(c), " in ", " of ", 1) + ", up to and including the first " + either(isOne(c.Count), "", d.amount(c.Count)+" ") + d.filtered(c, !isOne(c.Count)) + d.cardNames.label(c.As)
	}
	plural := c.Pick == fx.All || !isOne(c.Count)
	n := either(c.UpTo, "up to ", "") + d.amount(c.Count)
	if c.Count != nil && c.Count.Measure != fx.Number {
		n = "(" + n + ")"
	} else if c.Count != nil && c.Count.N == fx.Unlimited {
		n = "any number of"
	}
	words := d.filtered(c, plural) + d.location(c)
	if len(c.Taken) > 0 {
		words += " other than " + strings.Join(lo.Map(c.Taken, func(ref string, _ int) string { return d.boundCards(ref) }), " and ")
	}
	if c.Budget != nil {
		words += ", whose printed AP adds up to at most " + d.amount(c.Budget)
	}
	switch c.Pick {
	case fx.All:
		words = "all " + words
	case fx.Random:
		words = n + " random " + words
	case fx.Chosen:
		words = n + " " + words + " (" + d.possessive(either(c.By != nil, c.By, subject())) + " choice)"
	default:
		words = "the " + either(c.Past != nil, "latest", string(c.Pick)) + " " + either(plural, n+" ", "") + words
	}
	return words + d.cardNames.label(c.As)
}

// several reports whether c may be more than one card.
func (d describer) several(c *fx.Cards) bool {
	if isBare(c) {
		return d.groups[c.Ref]
	}
	return c.Pick == fx.All && c.Ref != fx.EventSubject || c.Pick == fx.Through || !isOne(c.Count)
}

func (d describer) boundCards(ref string) string {
	switch ref {
	case fx.This:
		return "this"
	case fx.Host:
		return "the attached Thing"
	case fx.LastAction:
		return "the last Action played"
	}
	return d.cardNames.call(ref)
}

func (d describer) location(c *fx.Cards) (words string) {
	if c.Past != nil {
		words = " of these events (" + d.lookBack(c.Past) + ")"
	} else if c.Ref != "" {
		words = " in " + d.boundCards(c.Ref)
	}
	pile := either(c.Zone == fx.DiscardPile, "discard pile", string(c.Zone))
	every := either(c.Pick == fx.All, "every ", "any ")
	switch {
	case c.Zone == "" && c.Of != nil && c.Ref != "":
		return words + " belonging to " + d.players(c.Of)
	case c.Zone == "":
		return words
	case c.Zone == fx.Aside:
		return words + either(c.Ref == "", " set aside by this", " still set aside")
	case c.Zone == fx.InPlay && c.Of == nil:
		return words + " in play"
	case c.Zone == fx.InPlay:
		return words + " controlled by " + strings.Replace(d.players(c.Of), "each ", "any ", 1)
	case c.Of == nil:
		return words + " in " + every + pile
	case restricted(c.Of) || c.Of.Except != nil || c.Of.Of != nil || c.Of.Cards != nil: // too long for a possessive
		return words + " in the " + pile + " of " + strings.Replace(d.players(c.Of), "each ", every, 1)
	}
	return words + " in " + strings.Replace(d.possessive(c.Of), "each ", every, 1) + " " + pile
}

var traitWords = map[fx.Trait]string{fx.PrintedAP: "printed AP", fx.Rarity: "rarity", fx.APParity: "printed AP modulo 2", fx.VotesFor: "vote count"}

// filtered is the noun for c, with its tests.
func (d describer) filtered(c *fx.Cards, plural bool) string {
	f := c.Filter
	text := either(f.Type != "", f.Type, "card")
	if f.Token != nil {
		text = either(*f.Token, "token", "non-token "+text)
	}
	if f.FaceDown != nil {
		text = either(*f.FaceDown, "face-down ", "face-up ") + text
	}
	text += either(plural, "s", "")
	add := func(applies bool, more string) { text += either(applies, more, "") }
	add(f.Called != "", either(f.Called == fx.NamedCard, " with the "+d.named+" that was named", " named or tagged “"+strings.Join(append([]string{f.Called}, f.OrCalled...), "” or “")+"”"))
	if f.Like != nil {
		text += " with the same " + aspectWord(f.Like.Aspect) + " as " + strings.Replace(d.cards(f.Like.Cards), "all ", either(f.Like.Cards.Ref == "", "another of the ", "one of the "), 1)
	}
	if f.Spelt != nil {
		text += " whose name " + either(f.Spelt.First, "begins with ", "has ") + strings.Join(strings.Split(f.Spelt.Letters, ""), " or ")
	}
	add(f.NotCalled != "", " not named or tagged “"+f.NotCalled+"”")
	add(f.Counter != "", " with "+words.Indefinite(counterWords(f.Counter)))
	add(c.Without != "", " other than "+d.boundCards(c.Without))
	add(c.Most != "", either(c.Most == fx.Arrival, " that came last of those", " of the highest "+traitWords[c.Most]))
	add(c.Fewest != "", either(c.Fewest == fx.Arrival, " that came first of those", " of the lowest "+traitWords[c.Fewest]))
	for _, l := range f.Limits {
		text += " of " + traitWords[l.Trait] + " " + relationWords[l.Is] + d.amount(&l.Amount)
	}
	return text
}
