package english

import (
	"slices"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
)

// merge combines what several phrases say of the same cards. It refuses the
// match if they disagree.
func merge(m *match, parts ...*fx.Cards) *fx.Cards {
	var c fx.Cards
	for _, p := range parts {
		if p == nil {
			continue
		}
		if c.Pick == some && p.Pick != fx.All {
			c.Pick = fx.All
		}
		if p.Pick != some || c.Pick == fx.All {
			m.require(set(&c.Pick, p.Pick))
		}
		m.require(set(&c.Ref, p.Ref) && set(&c.Zone, p.Zone) && set(&c.Of, p.Of) && set(&c.Without, p.Without) &&
			set(&c.Most, p.Most) && set(&c.Fewest, p.Fewest) && set(&c.Count, p.Count) && set(&c.Budget, p.Budget) && set(&c.UpTo, p.UpTo) && set(&c.By, p.By))
		f, g := &c.Filter, p.Filter
		m.require(set(&f.Type, g.Type) && set(&f.Called, g.Called) && set(&f.NotCalled, g.NotCalled) &&
			set(&f.Token, g.Token) && set(&f.FaceDown, g.FaceDown) && set(&f.Counter, g.Counter) && set(&f.Like, g.Like) && set(&f.Spelt, g.Spelt) && set(&c.Past, p.Past))
		f.OrCalled = slices.Concat(f.OrCalled, g.OrCalled)
		f.Limits = slices.Concat(f.Limits, g.Limits)
	}
	return &c
}

// cardWords reads a noun phrase for cards. Where it names no zone, the verb supplies one.
func cardWords() {
	cards.is("<this> [from (play|(your|the) discard pile)] | itself", thisCard())
	cards.on("the [revealed|drawn] (things|actions) [revealed|among them]", func(m *match) *fx.Cards {
		m.require(anyIs(m.tokens[:m.from], "reveal look draw"))
		return &fx.Cards{Ref: ofThem, Filter: fx.Filter{Type: either(m.said("things"), "Thing", "Action")}}
	})
	heldCards.scan = scanHeldCards
	cards.on("<number> [of them] <held-cards> [<qualifiers>]", func(m *match) *fx.Cards {
		return merge(m, &fx.Cards{Pick: some, Count: fx.N(number.of(m))}, heldCards.of(m), qualifiers.of(m))
	})
	cards.is("it", &fx.Cards{Ref: pronounIt})
	cards.is("them [all|both] | they | (all|both|each) of them | both | (that|those|these) [same] (card|thing|action|token|one) | that | those", &fx.Cards{Ref: thatCard})
	cards.on("the [chosen|revealed|drawn|discarded|destroyed|stolen|exiled|same] (card|thing|action)", func(m *match) *fx.Cards {
		return &fx.Cards{Ref: either(m.to-m.from == 2 && m.at(m.to-1).word == "card", theCard, thatCard)}
	})
	cards.is("the (rest|other|remainder|other <number>|remaining (card|one)|other (card|one)|other revealed card|leftover [card]|(1|ones|card) left over) [of them|of the card]", &fx.Cards{Ref: theRest})
	cards.on("(the ones|those|all those|any|all of them) <qualifiers>", func(m *match) *fx.Cards {
		m.require(qualifiers.of(m).Zone == "" && qualifiers.of(m).Pick == fx.All)
		return merge(m, qualifiers.of(m), &fx.Cards{Ref: ofThem})
	})
	cards.is("the (last|latest|previous|most recent) action [card] [[that was|that anyone|anyone] played [by anyone]] | the most recently played action",
		&fx.Cards{Ref: fx.LastAction})
	cards.is("everything <in-play>", &fx.Cards{Zone: fx.InPlay})
	cards.on("everything <players> control", func(m *match) *fx.Cards { return &fx.Cards{Zone: fx.InPlay, Of: players.of(m)} })
	cards.on("everything in front of <players>", func(m *match) *fx.Cards { return &fx.Cards{Zone: fx.InPlay, Of: players.of(m)} })
	cards.on("everything in <zone>", zone.of)
	cards.on("<whose> choice of <cards>", func(m *match) *fx.Cards {
		m.require(cards.of(m).Pick == some)
		return merge(m, cards.of(m), &fx.Cards{Pick: fx.Chosen, By: whose.of(m)})
	})
	cards.on("as many [of <whose>] <class> as (you|<e>) (like|want|wish|choose) [<qualifiers>]", func(m *match) *fx.Cards {
		return merge(m, &fx.Cards{Pick: fx.Chosen, UpTo: true, Count: fx.N(fx.Unlimited), Of: whose.of(m)}, class.of(m), qualifiers.of(m))
	})
	cards.on("the (top|bottom) half of <zone> [<rounded> (up|down) [,]]", func(m *match) *fx.Cards {
		return merge(m, endOfPile(m), &fx.Cards{Count: half(m, cardCount(zone.of(m)))})
	})
	cards.on("the (last|latest|newest|most recent) card (that (went|was put) (in|into|to)|put (in|into)|in) <zone>", func(m *match) *fx.Cards {
		m.require(zone.of(m).Zone == fx.DiscardPile)
		return endOfPile(m)
	})
	cards.on("[all of] <zone>", zone.of)
	cards.on("half [of] <zone> [<rounded> (up|down)]", func(m *match) *fx.Cards {
		return merge(m, zone.of(m), &fx.Cards{Pick: some, Count: half(m, cardCount(zone.of(m)))})
	})
	cards.on("[the] (top|bottom) [<count>] [card] (of|from|in|off|off of|on) <zone> | the card on [the] (top|bottom) of <zone> | <count> card (from|off) the (top|bottom) of <zone>", endOfPile)
	cards.on("<whose> top [<count>] card", func(m *match) *fx.Cards {
		return &fx.Cards{Zone: fx.Deck, Of: whose.of(m), Pick: fx.Top, Count: count.of(m)}
	})
	cards.on("<determiner> <class>", func(m *match) *fx.Cards {
		d, c := determiner.of(m), class.of(m)
		m.require(d.Pick != fx.All || c.Pick == fx.All)
		if words := m.words("determiner"); len(words) == 1 && words[0].word == "any" {
			plural := isPluralNoun(m.words("class")) || isPluralName(m.words("class"))
			m.requireOrAdvise(!m.followsRemoval(c) || !oneOrAll(c, plural), "“Any” could be one, or all. Write “a …”, “all …” or “any number of …”.")
			if plural {
				return c // "any Things among them" is all of them
			}
		}
		unsought := !anyIs(m.tokens, "search look through find fetch get choose pick select any whichever whatever shuffle name up")
		if c.Zone == fx.Deck && c.Pick == fx.All && d.Pick == some && d.Without == "" && unsought && isAnyCard(&fx.Cards{Filter: c.Filter}) && !ranked(c) {
			return merge(m, c, &fx.Cards{Pick: fx.Top, Count: d.Count}) // "two cards from the deck" are its top two
		}
		return merge(m, d, c)
	})
	cards.on("half [of] <whose> <class> [<rounded> (up|down)]", func(m *match) *fx.Cards {
		m.require(class.of(m).Filter.Type == "Thing" && whose.of(m).Pick == fx.All && !several(whose.of(m)))
		all := merge(m, class.of(m), &fx.Cards{Zone: fx.InPlay, Of: whose.of(m)})
		return merge(m, all, &fx.Cards{Pick: some, Count: half(m, cardCount(all))})
	})
	cards.on("all but <number> [of] <whose> <class>", func(m *match) *fx.Cards {
		m.require(class.of(m).Filter.Type == "Thing" && whose.of(m).Pick == fx.All && !several(whose.of(m)))
		all := merge(m, class.of(m), &fx.Cards{Zone: fx.InPlay, Of: whose.of(m)})
		return merge(m, all, &fx.Cards{Pick: some, Count: arithmetic(fx.Difference, cardCount(all), fx.N(number.of(m)))})
	})
	cards.on("[<determiner> [of]] <whose> <class>", func(m *match) *fx.Cards {
		c := merge(m, determiner.of(m), class.of(m), &fx.Cards{Of: whose.of(m)})
		m.require(m.said("determiner") || m.words("class")[0].inflected() || ranked(c) || m.tokens[m.to-1].inflected())
		return oneIfSingular(m, c)
	})
	cards.on("<whose> <class>", func(m *match) *fx.Cards {
		m.require(whose.of(m).Pick != fx.All && !isPluralNoun(m.words("class")) && class.of(m).Filter.Type == "Thing")
		return merge(m, &fx.Cards{Pick: some, Of: whose.of(m)}, class.of(m))
	})
	cards.on("[<whose>|the] <name> [<qualifiers>]", func(m *match) *fx.Cards {
		m.require(m.players != nil) // a ruling speaks of particular cards
		return merge(m, &fx.Cards{Pick: some, Of: whose.of(m), Filter: fx.Filter{Called: name.of(m)}}, qualifiers.of(m))
	})
	cards.on("<count> of the <class>", func(m *match) *fx.Cards {
		m.require(class.of(m).Zone != "" && !ranked(class.of(m)))
		return merge(m, &fx.Cards{Pick: some, Count: count.of(m)}, class.of(m))
	})
	cards.on("the <class>", func(m *match) *fx.Cards {
		c := class.of(m)
		m.require(ranked(c) || c.Ref != "" || c.Zone != "" && m.words("class")[0].inflected())
		return oneIfSingular(m, c)
	})
	cards.on("<determiner> of (them|those|these) [card] [<qualifiers>]", func(m *match) *fx.Cards {
		bare := len(m.words("determiner")) == 1 && m.at(m.from).word == "any" && !m.at(m.from-1).isAny("if unless")
		m.requireOrAdvise(!bare, "Say how many: “one of them”, or “any number of them”.")
		return merge(m, determiner.of(m), qualifiers.of(m), &fx.Cards{Ref: ofThem})
	})
	cards.on("(<number>|that many) [more] [<qualifiers>]", func(m *match) *fx.Cards {
		n := &fx.Amount{Measure: thatMany}
		if m.said("number") {
			n = fx.N(number.of(m))
		}
		c := merge(m, &fx.Cards{Pick: some, Count: n}, qualifiers.of(m))
		if c.Zone == "" && c.Ref == "" {
			m.require(c.Of == nil || m.follows("reveal", "look")) // "two of theirs" are not among yours
			c.Ref = someOfThem
		}
		return c
	})
	cards.on("[a number of] <class> equal to <amount> | as many <class> as <amount>", func(m *match) *fx.Cards {
		return merge(m, &fx.Cards{Pick: some, Count: amount.of(m)}, class.of(m))
	})

	determiner.is("all [the|of the] | <each>", &fx.Cards{})
	determiner.is("any [one] | a single | whichever | whatever", &fx.Cards{Pick: some})
	determiner.is("another [target]", &fx.Cards{Pick: some, Without: fx.This})
	determiner.is("any number [of]", &fx.Cards{Pick: fx.Chosen, UpTo: true, Count: fx.N(fx.Unlimited)})
	determiner.on("[<count>] target", func(m *match) *fx.Cards { return &fx.Cards{Pick: fx.Chosen, By: you(), Count: count.of(m)} })
	determiner.on("up to <count> [target]", func(m *match) *fx.Cards { return &fx.Cards{Pick: fx.Chosen, UpTo: true, Count: count.of(m)} })
	determiner.on("[any|whatever|exactly] <count> [<extra>|different]", func(m *match) *fx.Cards { return &fx.Cards{Pick: some, Count: count.of(m)} })
}

func endOfPile(m *match) *fx.Cards {
	end := &fx.Cards{Pick: fx.Top, Count: count.of(m)}
	if m.said("bottom") {
		end.Pick = fx.Bottom
	}
	m.require(zone.of(m).Zone != fx.Hand)
	return merge(m, zone.of(m), end)
}

// isPluralNoun goes by the first word for a card in a phrase, or by the last of "Thing cards".
func isPluralNoun(phrase []token) bool {
	i := slices.IndexFunc(phrase, func(t token) bool { return t.isAny("card thing action") })
	if i >= 0 && i+1 < len(phrase) && phrase[i+1].fits("card") {
		i++
	}
	return i >= 0 && strings.HasSuffix(phrase[i].word, "s")
}

// isPluralName tells "Rocks" and "tokens", where a phrase has no other word for a card before them.
func isPluralName(phrase []token) bool {
	last := 0
	for tokenAt(phrase, last+1).capitalised() || tokenAt(phrase, last+1).fits("token") || phrase[last].word == "other" && last+1 < len(phrase) {
		last++
	}
	noun := phrase[last]
	return noun.inflected() && !strings.HasSuffix(noun.word, "us") && !strings.HasSuffix(noun.word, "is")
}

// followsRemoval reports whether the match is the object of a verb that gets rid of cards.
func (m *match) followsRemoval(c *fx.Cards) bool {
	ends := func(s *symbol) bool {
		endsHere := func(r parse) bool { return r.to == m.from }
		return slices.ContainsFunc([]int{1, 2, 3}, func(n int) bool { return n <= m.from && slices.ContainsFunc(m.read(s, m.from-n), endsHere) })
	}
	removes := m.at(m.from-1).isAny("discard sacrifice return remove trash exile shuffle rid away ditch dump") || m.at(m.from-2).word == "rid" ||
		ends(symbols["destroy"]) || c.Zone == fx.InPlay && ends(symbols["put"])
	return removes && !anyIs(m.sentenceSoFar(), "would not") && !m.at(m.from-3).isAny("when whenever if")
}

// oneOrAll reports whether "any" could mean either of some cards. "Destroy any Thing" is one of your
// choice, but "destroy any Rock in play" may be all, and "discard any cards" as many as you like.
func oneOrAll(c *fx.Cards, plural bool) bool {
	f := c.Filter
	if c.Pick != fx.All {
		return false
	}
	if plural {
		return isAnyCard(&fx.Cards{Filter: f}) && c.Zone != fx.InPlay && c.Zone != fx.Aside && c.Ref == "" && c.Past == nil
	}
	inHand := f.Type == "Action" && c.Zone == "" || f.Type != "" && (c.Zone == fx.Hand || c.Ref != "")
	return inHand || c.Zone != fx.DiscardPile && (f.Called != "" || f.Counter != "" || f.Like != nil || f.Spelt != nil || len(f.Limits) > 0)
}

// scanHeldCards reads no words. In "each player with three Things returns one", it says of what.
func scanHeldCards(p *parser, at int) []parse {
	var held *fx.Cards
	for i := at - 1; p.at(i).word != "."; i-- {
		switch t := p.at(i); {
		case t.isAny("draw reveal look discard most fewest pile deck gem") && (!t.fits("discard") || i < at-4):
			return nil
		case held == nil && t.fits("card"):
			held = &fx.Cards{Zone: fx.Hand, Of: group(theDoer)}
		case held == nil && t.fits("thing"):
			held = &fx.Cards{Zone: fx.InPlay, Of: group(theDoer), Filter: fx.Filter{Type: "Thing"}}
		case t.isAny("with who"):
			plain := held != nil && (held.Zone == fx.Hand || !anyIs(p.tokens[i:at], "hand"))
			return only(plain && p.at(i-1).isAny("player opponent everyone anyone"), at, held)
		}
	}
	return nil
}

// oneIfSingular makes "the cheapest Thing" one card, chosen from any that tie.
func oneIfSingular(m *match, c *fx.Cards) *fx.Cards {
	if ranked(c) && !isPluralNoun(m.words("class")) {
		return merge(m, c, &fx.Cards{Pick: some})
	}
	return c
}

// cardKinds reads a noun with its adjectives. A class adds what follows the noun.
func cardKinds() {
	class.on("<kind> [<qualifiers>]", func(m *match) *fx.Cards { return merge(m, kind.of(m), qualifiers.of(m)) })

	kind.is("card", &fx.Cards{})
	kind.is("thing [card] | keeper", &fx.Cards{Filter: fx.Filter{Type: "Thing"}})
	kind.is("action [card]", &fx.Cards{Filter: fx.Filter{Type: "Action"}})
	kind.is("(thing or action|action or thing) [card]", &fx.Cards{})
	kind.is("non action [card]", &fx.Cards{Filter: fx.Filter{Type: "Thing"}})
	kind.is("non thing [card]", &fx.Cards{Filter: fx.Filter{Type: "Action"}})
	kind.is("token", &fx.Cards{Filter: fx.Filter{Token: new(true)}})
	kind.is("trap", &fx.Cards{Filter: fx.Filter{FaceDown: new(true)}})
	kind.on("copy of <this>", func(m *match) *fx.Cards {
		m.require(m.name != "")
		return &fx.Cards{Filter: fx.Filter{Called: m.name}}
	})
	kind.on("<name> [card|thing|token] | <label> token", func(m *match) *fx.Cards {
		c := &fx.Cards{Filter: fx.Filter{Called: name.of(m) + label.of(m)}}
		if m.said("token") {
			c.Filter.Token = new(true)
		}
		if m.said("thing") {
			c.Filter.Type = "Thing"
		}
		return c
	})
	for _, adjective := range []struct {
		words string
		means fx.Cards
	}{
		{"other", fx.Cards{Without: fx.This}},
		{"random | randomly (chosen|selected)", fx.Cards{Pick: fx.Random}},
		{"revealed", fx.Cards{Ref: ofThem}},
		{"discarded", fx.Cards{Zone: fx.DiscardPile}},
		{"opposing | enemy", fx.Cards{Of: group(fx.Opponents)}},
		{"face down", fx.Cards{Filter: fx.Filter{FaceDown: new(true)}}},
		{"face up", fx.Cards{Filter: fx.Filter{FaceDown: new(false)}}},
		{"non token | nontoken", fx.Cards{Filter: fx.Filter{Token: new(false)}}},
		{"most expensive | costliest | dearest | priciest | highest (cost|costing|costed|<ap> [cost])", fx.Cards{Most: fx.PrintedAP}},
		{"least expensive | cheapest | lowest (cost|costing|costed|<ap> [cost])", fx.Cards{Fewest: fx.PrintedAP}},
		{"rarest", fx.Cards{Most: fx.Rarity}},
	} {
		kind.on("("+adjective.words+") <kind>", func(m *match) *fx.Cards { return merge(m, kind.of(m), &adjective.means) })
	}
	kind.on("non <name> [card|thing]", func(m *match) *fx.Cards {
		return &fx.Cards{Filter: fx.Filter{NotCalled: name.of(m), Type: either(m.said("card"), "", "Thing")}}
	})
	kind.on("rarity <bound> <kind>", func(m *match) *fx.Cards { return merge(m, kind.of(m), limited(fx.Rarity, bound.of(m))) })
	kind.on("<number> (<ap>|cost) <kind>", func(m *match) *fx.Cards {
		return merge(m, kind.of(m), limited(fx.PrintedAP, comparison{is: fx.Equal, to: fx.N(number.of(m))}))
	})

	trait.is("[printed] ([<ap>] cost | <ap> [value])", fx.PrintedAP)
	trait.is("rarity", fx.Rarity)
}

func limited(t fx.Trait, c comparison) *fx.Cards {
	return &fx.Cards{Filter: fx.Filter{Limits: []fx.Limit{{Trait: t, Is: c.is, Amount: *c.to}}}}
}

func cardQualifiers() {
	qualifiers.on("<qualifier> [<qualifiers>]", func(m *match) *fx.Cards { return merge(m, qualifier.of(m), qualifiers.of(m)) })

	qualifier.on("[that is] (in|from|out of) <zone>", zone.of)
	qualifier.is("[that is] [sitting|lying] (in play|on the (table|board|field)) | from play", &fx.Cards{Zone: fx.InPlay})
	qualifier.on("[that is|from] [sitting|lying] in front of <players>", func(m *match) *fx.Cards { return &fx.Cards{Zone: fx.InPlay, Of: players.of(m)} })
	qualifier.is("(in|from) (it|there) | [from] among them | from them | in them | [you] revealed [this way]", &fx.Cards{Ref: ofThem})
	qualifier.on("[that] <players> (control|have <in-play>|have in front of (you|them|em)) | controlled by <players> | under <whose> control", func(m *match) *fx.Cards {
		c := &fx.Cards{Zone: fx.InPlay, Of: players.of(m)}
		set(&c.Of, whose.of(m))
		return c
	})
	qualifier.is("[that] <e> do not control", &fx.Cards{Zone: fx.InPlay, Of: &fx.Players{Group: fx.Everyone, Except: group(pronounOwn)}})
	qualifier.is("[that] you do not control", &fx.Cards{Zone: fx.InPlay, Of: group(fx.Opponents)})
	qualifier.on("belonging to <players> | [that] <players> have", func(m *match) *fx.Cards { return &fx.Cards{Of: players.of(m)} })
	qualifier.is("of yours", &fx.Cards{Of: you()})
	qualifier.is("of (eirs|theirs|hers|his)", &fx.Cards{Of: group(pronounOwn)})
	qualifier.on("[that] <players> (hold|is holding|have in [<poss>] hand)", func(m *match) *fx.Cards { return &fx.Cards{Zone: fx.Hand, Of: players.of(m)} })
	qualifier.is("<at-random> | , (chosen|picked|selected) at random ,", &fx.Cards{Pick: fx.Random})
	qualifier.on("of <whose> (choice|choosing) | , <whose> (choice|pick) [,] | [,|that] <players> (<choose> [which [one]]|like|want)", func(m *match) *fx.Cards {
		c := &fx.Cards{Pick: fx.Chosen, By: whose.of(m)}
		set(&c.By, players.of(m))
		m.require(!m.said(",") || m.said("whose", "which") || m.at(m.to).word == ".")
		return c
	})
	qualifier.on("[,] (other than|except [for]|but [not]|not|besides|apart from) (<this>|this one|itself)", func(m *match) *fx.Cards {
		m.require(m.thing || !m.contains("than") || m.contains("this", "itself")) // an Action's name means its other copies
		return &fx.Cards{Without: fx.This}
	})
	qualifier.on("([that is] [not] (named|called|tagged)|with the tag|other than [a]) (<own-name>|<name>)", func(m *match) *fx.Cards {
		called := ownName.of(m) + name.of(m)
		if m.said("not", "other") {
			return &fx.Cards{Filter: fx.Filter{NotCalled: called}}
		}
		return &fx.Cards{Filter: fx.Filter{Called: called}}
	})
	qualifier.on("(costing|(that|which) cost|worth) <bound> [<ap>] | (of|with) <bound>", func(m *match) *fx.Cards {
		m.require(!m.said("of", "with") || m.contains("ap", "points"))
		return limited(fx.PrintedAP, bound.of(m))
	})
	qualifier.on("(costing|(that|which) cost|with [a] <trait> [of]) ([from] <number> to|between <number> and) <number> [<ap>]", func(m *match) *fx.Cards {
		m.require(trait.of(m) != fx.Rarity)
		least, most := comparison{is: fx.AtLeast, to: fx.N(number.of(m))}, comparison{is: fx.AtMost, to: fx.N(number.nth(m, 1))}
		return merge(m, limited(fx.PrintedAP, least), limited(fx.PrintedAP, most))
	})
	qualifier.on("(costing|(that|which) cost) ([up to|exactly|at most] <number> [<ap>] more than|(less|more) [<ap>] than|the same [<ap>] as) <cards> | (with|of) (the same|equal) [<ap>] cost [as <cards>]", relativeCost)
	qualifier.on("with the (highest|greatest|lowest|least) <trait> among <class>", func(m *match) *fx.Cards {
		return merge(m, class.of(m), either(m.said("highest", "greatest"), &fx.Cards{Most: trait.of(m)}, &fx.Cards{Fewest: trait.of(m)}))
	})
	qualifier.on("(that|which) cost the (most|least) [<ap>]", func(m *match) *fx.Cards {
		return either(m.said("most"), &fx.Cards{Most: fx.PrintedAP}, &fx.Cards{Fewest: fx.PrintedAP})
	})
	qualifier.on("(of|with) <bound> <ap>", func(m *match) *fx.Cards { return limited(fx.PrintedAP, bound.of(m)) })
	qualifier.on("(of|with|whose) [a] <trait> [of|is] <bound>", func(m *match) *fx.Cards { return limited(trait.of(m), bound.of(m)) })
	qualifier.on("with the (highest|greatest|most) <trait>", func(m *match) *fx.Cards { return &fx.Cards{Most: trait.of(m)} })
	qualifier.on("with the (lowest|least) <trait>", func(m *match) *fx.Cards { return &fx.Cards{Fewest: trait.of(m)} })
	qualifier.on("(with|that have) [a|any] <counter> on (it|them)", func(m *match) *fx.Cards { return &fx.Cards{Filter: fx.Filter{Counter: counter.of(m)}} })
}

// relativeCost reads "costing up to 2 AP more than it".
func relativeCost(m *match) *fx.Cards {
	other := either(m.said("cards"), cards.of(m), &fx.Cards{Ref: thatCard})
	m.require(other.Ref != "" && other.Pick == fx.All)
	limit := comparison{is: fx.Equal, to: &fx.Amount{Measure: fx.TraitTotal, Trait: fx.PrintedAP, Cards: other}}
	switch {
	case number.in(m):
		limit.is, limit.to = either(m.said("up", "most"), fx.AtMost, fx.Equal), arithmetic(fx.Sum, limit.to, fx.N(number.of(m)))
	case m.said("than"):
		limit.is = either(m.said("less"), fx.Less, fx.Greater)
	}
	return limited(fx.PrintedAP, limit)
}

// ownPile reads "the deck" as one's own, unless the text has spoken of another player's.
func ownPile(m *match) *fx.Cards {
	earlier := m.tokens[:m.from]
	for i, t := range earlier {
		theirs := t.isAny("'s their eir his her") && m.at(i+1).isAny("deck discard draw")
		m.requireOrAdvise(!theirs, "Say whose: “your deck”, or “that player's deck”.")
	}
	return &fx.Cards{Zone: either(m.said("pile"), pile.of(m), fx.DiscardPile), Of: group(theDoer)}
}

func zoneWords() {
	pile.is("hand", fx.Hand)
	pile.is("[game] deck | draw pile", fx.Deck)
	pile.is("discard pile | discards | graveyard | trash pile", fx.DiscardPile)

	zone.on("<whose> [entire|whole] <pile>", func(m *match) *fx.Cards { return &fx.Cards{Zone: pile.of(m), Of: whose.of(m)} })
	zone.on("the <pile> of <players>", func(m *match) *fx.Cards { return &fx.Cards{Zone: pile.of(m), Of: players.of(m)} })
	zone.on("<whose> discard", func(m *match) *fx.Cards { return &fx.Cards{Zone: fx.DiscardPile, Of: whose.of(m)} })
	zone.is("hand", &fx.Cards{Zone: fx.Hand, Of: group(theDoer)})
	zone.on("the (<pile>|discard) | <pile>", func(m *match) *fx.Cards {
		m.require(pile.of(m) != fx.Hand && (m.said("the") || m.at(m.from-1).isAny("of from in")))
		return ownPile(m)
	})
	zone.is("(a single|one|any one) discard pile", &fx.Cards{Zone: fx.DiscardPile, Of: withPick(group(fx.Everyone), fx.Chosen)})
	zone.is("(a|any) discard pile", &fx.Cards{Zone: fx.DiscardPile})
	zone.on("(all|<each>) <pile>", func(m *match) *fx.Cards { return &fx.Cards{Zone: pile.of(m), Of: eachOf(group(fx.Everyone))} })
	zone.on("any <pile>", func(m *match) *fx.Cards {
		return &fx.Cards{Zone: pile.of(m), Of: withPick(group(fx.Everyone), fx.Chosen)}
	})
}
