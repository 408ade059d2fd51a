package english

import (
	"strings"

	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

// changedTextWords reads what changes a Thing, or what a card does: lost text, tags and sizes.
func changedTextWords() {
	const text = "(text|ability|effect|rules text)"
	law.on("(<cards>|<class>) (lose [all] [[of] (its|their)] "+text+"|have no "+text+"|is [treated as] blank|(stop|no longer) (working|work))"+
		" | (its|<cards> 's) text [box] is [treated as] blank | (ignore|blank) the text (of|on) <cards>", func(m *match) effects {
		return onThings(m, func(c *fx.Cards) effects {
			m.require(c.Ref != fx.This)
			if c.Ref == "" && m.thing {
				c.Without = fx.This
			}
			return forbid(fx.Event{Kind: fx.TextWorks, Cards: c})
		})
	})
	const asWell = "([,] (too|as well [as whatever (it|they) (was|is) [before]]|in addition to (its|their) other (tag|type)))"
	law.on("(<cards>|<class>) ((is [now]|count as|become) [a] <name> ["+asWell+"]|(have|gain) the (<name> tag|tag <name>))", func(m *match) effects {
		return onThings(m, func(c *fx.Cards) effects {
			m.require(c.Filter.Token == nil && (c.Ref == "" || !m.follows("token", "create")))
			tag := either(m.said("a", "tag"), name.of(m), words.Singular(name.of(m)))
			m.require(m.said("a", "tag") || tag != name.of(m)) // "is Indestructible" gives no tag
			return modify(fx.Tagged, fx.Modifier{Op: fx.Set, Tag: tag, Cards: c})
		})
	})
	tokenTags()
	sizeWords()
	immunities()
}

// copyWords reads copies of Things. It comes before the wordings that copy an Action.
func copyWords() {
	original := func(m *match) *fx.Cards {
		c := located(cards.of(m), fx.InPlay, nil)
		m.require(c.Filter.Type != "Action" && (c.Zone == fx.InPlay || c.Ref == fx.This && m.thing || c.Ref == fx.Host || c.Ref != "" && m.follows("thing") && !m.follows("action")))
		return c
	}
	action.on("(create|make) <count> ([token] copy|token that is [a] copy) of <cards> | put <count> token copy of <cards> into play", func(m *match) effects {
		return do(fx.Effect{Verb: fx.CreateCopy, Amount: count.of(m), Cards: original(m)})
	})
	passive.on("<this> (become|(come into|enter) play as) a copy of <cards>", func(m *match) effects {
		c := original(m)
		m.require(m.thing && (c.Ref != "" || c.Pick != fx.All && isOne(c.Count)))
		return do(fx.Effect{Verb: fx.BecomeCopy, Cards: merge(m, c, &fx.Cards{Without: either(c.Ref == "", fx.This, "")})})
	})
}

// onThings gives standing text to the Things that a match speaks of, having first chosen any that must be.
func onThings(m *match, standing func(*fx.Cards) effects) effects {
	c := either(m.said("cards"), cards.of(m), either(m.said("class"), class.of(m), &fx.Cards{Ref: pronounIt}))
	m.require(c.Filter.Type != "Action" && (c.Zone == "" || c.Zone == fx.InPlay))
	m.require(c.Ref != "" || c.Zone != "" || c.Filter.Type+c.Filter.Called != "" || c.Filter.Token != nil)
	var chosen effects
	if c.Pick != fx.All {
		chosen, c = do(fx.Effect{Verb: fx.Choose, Cards: located(c, fx.InPlay, nil)}), again(c)
	}
	return append(chosen, by(holder(c), standing(matcher(m, c)))...)
}

// held describes the Things in play that a pattern fits.
func (d describer) held(c *fx.Cards, who *fx.Players) string {
	if c.Ref != "" {
		return d.cards(c)
	}
	return "each " + d.filtered(c, false) + " controlled by " + strings.Replace(d.players(who), "each ", "any ", 1)
}

// tokenTags reads what is said of tokens just after they are created.
func tokenTags() {
	const are = "(is|count as) [a] (<name> [thing]|thing [with the (<name> tag|tag <name>)|tagged <name>]) [(with|and) no (ability|text)]"
	tags := func(m *match) []string { return either(m.said("name"), []string{words.Singular(name.of(m))}, nil) }
	verbPhrase.on("<action> [,] (which "+are+"|with the (<name> tag|tag <name>)|tagged <name>)", func(m *match) effects {
		e := lastOf(action.of(m))
		if m.require(len(action.of(m)) == 1 && e.Verb == fx.Create); m.refused {
			return nil
		}
		e.Token = &fx.Token{Name: e.Token.Name, Text: e.Token.Text, Tags: tags(m)}
		return do(e)
	})
	sentence.on("(it|they|these|each|(the|these|those) token) "+are, func(m *match) statement {
		m.require(m.follows("token", "create"))
		given := tags(m)
		return func(a *builder) {
			creates := func(e *fx.Effect) bool { return e.Verb == fx.Create }
			created := append(gather(a.program, creates), gather(a.standing, creates)...)
			if len(created) != 1 {
				a.fail("Put this straight after the one sentence that creates the tokens.", "it", "they")
				return
			}
			created[0].Token.Tags = append(created[0].Token.Tags, given...)
		}
	})
}

// sizeWords reads rules that make each draw, loss or gain greater or smaller.
func sizeWords() {
	const many = "[one or more|any]"
	const by1 = "(<count> (<extra>|<fewer>) [card|<gem>]|<count> (card|<gem>) (more|<fewer>)|that many [card|<gem>] (plus|minus) <count>|(twice as many|twice that many|double) [card|<gem>])"
	sized := func(m *match, rule fx.Rule) effects {
		who := players.of(m)
		m.require(isYou(who) == m.said("you") || !m.said("you", "e"))
		change := either(m.said("twice", "double", "doubled"), changed(fx.Multiply, fx.N(2)), moreOrFewer(m))
		return by(either(who.Pick == some, withPick(who, fx.All), who), modify(rule, change))
	}
	const card, says = "(a|any) (card|effect|card effect)", " [than (it say|that|usual)] [instead]"
	law.on("((<when>|if) "+card+" (tell|let|make|would (let|make)|allow) <players> [to] draw "+many+" [card] [,] [you|<e>]"+
		" | any card that (tell|let|make) <players> [to] draw [card] (let|make) (you|<e>|them)) draw "+by1+says, func(m *match) effects { return sized(m, fx.DrawSize) })
	law.on("(<when>|if) <players> [would] (gain|lose) "+many+" <gem> [,] [you|<e>] (gain|lose) "+by1+says, func(m *match) effects {
		// With "a Gem" it would be a trigger or a replacement for each.
		m.require(m.said("gain") != m.said("lose") && m.words("gem")[len(m.words("gem"))-1].inflected())
		return sized(m, either(m.said("gain"), fx.GainSize, fx.LossSize))
	})
	law.on("(<when>|if) <players> (gain or lose|lose or gain|gain|lose) <gem> [,] (the (amount|number) is doubled|double (it|the (amount|number)))", func(m *match) (both effects) {
		for _, verb := range []string{"gain", "lose"} {
			if m.said(verb) {
				both = append(both, sized(m, either(verb == "gain", fx.GainSize, fx.LossSize))...)
			}
		}
		return both
	})
}

// immunities reads players whom some cards can't touch.
func immunities() {
	unaffected := func(m *match) effects {
		from := source.of(m)
		m.require(from.Source != nil)
		return forbid(fx.Event{Kind: fx.Affected, By: from.By, Source: from.Source})
	}
	state.on("is (unaffected|not affected) by <source>", unaffected)
	law.on("<source> (do not affect|<cannot> affect|have no effect on) <players>", func(m *match) effects { return by(players.of(m), unaffected(m)) })
	action.on("(be|is) (unaffected|not affected) by (it|that (card|action|attack))", func(m *match) effects {
		m.require(m.follows("play"))
		// The ban has an event of its own, so the card that was played needs another name.
		shield := forbid(fx.Event{Kind: fx.Affected, Source: &fx.Cards{Ref: thatCard}})
		return append(do(fx.Effect{Verb: fx.Choose, Cards: &fx.Cards{Ref: fx.EventSubject, Pick: fx.Top}}), during(m, period{span: fx.ThisTurn}, shield)...)
	})
	law.on("<whose> <gem> [and <class>] <cannot> be (stolen|taken) | (nobody|no one) <can> steal (<whose> <gem>|<gem> from <players>)", func(m *match) effects {
		bans := []fx.Event{{Kind: fx.GemStolen}}
		if m.said("class") {
			bans = append(bans, fx.Event{Kind: fx.ControlTaken, Cards: matcher(m, class.of(m))})
		}
		return by(either(m.said("whose"), whose.of(m), players.of(m)), forbid(bans...))
	})
}
