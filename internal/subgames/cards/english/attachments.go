package english

import fx "croupier/internal/subgames/cards/effect"

// attachmentWords reads a Thing that is attached to another Thing, or to a player.
func attachmentWords() {
	action.on("(attach|equip|fasten|stick) [<this>] (to|on) (<cards>|<players>)", attachTo)
	sentence.on("(play|put|place) [<this>] on (<cards>|<players>) | <this> attach to (<cards>|<players>)", func(m *match) statement {
		m.require(m.from == 0)
		then := attachTo(m)
		return func(a *builder) { a.onPlay(then) }
	})
	sentence.on("enchant (<class>|<person>)", func(m *match) statement {
		e := fx.Effect{Verb: fx.Attach}
		if m.require(m.thing); m.said("class") {
			e.Cards = merge(m, located(class.of(m), fx.InPlay, nil), &fx.Cards{Pick: some, Without: fx.This})
		} else {
			e.Other = withPick(person.of(m), fx.Chosen)
		}
		return func(a *builder) { a.onPlay(do(e)) }
	})

	const attached = "(attached|equipped|enchanted|host)"
	const attachedTo = " ([that] (<this>|it) is attached to|to which (<this>|it) is attached)"
	cards.is("[the] "+attached+" (thing|card) | (the|its) host | the (thing|card)"+attachedTo, &fx.Cards{Ref: fx.Host})
	players.is("[the] "+attached+" (player|opponent) | the (player|opponent)"+attachedTo, boundTo(fx.Host))
	sentence.on("you control <cards>", func(m *match) statement {
		m.require(m.thing && (cards.of(m).Ref == fx.Host || cards.of(m).Ref == thatCard && m.follows("attach")))
		take := fx.Effect{Verb: fx.Control, Cards: &fx.Cards{Ref: fx.Host}, Until: &fx.Duration{Span: fx.WhileInPlay}}
		return func(a *builder) { a.onPlay(do(take)) }
	})
}

func attachTo(m *match) effects {
	e := fx.Effect{Verb: fx.Attach, Other: players.of(m)}
	m.requireOrAdvise(m.thing || !m.said("attach"), "Only a Thing can be attached: an Action is discarded once it resolves (B4).")
	m.require(m.thing && !several(e.Other))
	if c := cards.of(m); c != nil {
		e.Cards = located(c, fx.InPlay, nil)
		if c.Ref == "" {
			e.Cards = merge(m, e.Cards, &fx.Cards{Without: fx.This})
			m.require(e.Cards.Zone == fx.InPlay && c.Pick != fx.All && isOne(c.Count))
		}
	}
	return do(e)
}

// noteHost makes "it" or "e" mean whatever this card is attached to at the time.
func (r *resolver) noteHost(e fx.Effect) {
	switch {
	case e.Verb != fx.Attach:
	case e.Cards == nil:
		r.player = boundTo(fx.Host)
	default:
		r.mention(r.antecedent(fx.Host), false)
		r.player = &fx.Players{Group: fx.Controller, Cards: &fx.Cards{Ref: fx.Host}}
	}
}

// checkHost returns why not, if a program speaks of a kind of host that it can't have.
func checkHost(p fx.Program) (reason string) {
	attaches := func(toThing bool) bool {
		return len(gather(p, func(e *fx.Effect) bool { return e.Verb == fx.Attach && (e.Cards != nil) == toThing })) > 0
	}
	switch {
	case !attaches(true) && len(gather(p, func(c *fx.Cards) bool { return c.Ref == fx.Host })) > 0:
		return "Say first how this is attached, as in “Attach this to a Thing.”"
	case !attaches(false) && len(gather(p, func(p *fx.Players) bool { return p.Ref == fx.Host })) > 0:
		return "Say first how this is attached, as in “Attach this to an opponent.”"
	}
	return ""
}
