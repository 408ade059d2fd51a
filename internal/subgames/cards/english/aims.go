package english

import fx "croupier/internal/subgames/cards/effect"

// aimWords reads what answers a card as it picks a player. Nobody holds a reaction (B13), so it is set beforehand.
func aimWords() {
	const atYou = " (that target you|targeting you|[that is] (played|aimed|used) (against|at|on) you|against you)"
	aimed := func(m *match) eventClause {
		c := merge(m, class.of(m))
		m.require(c.Zone == "" && c.Of == nil && !isYou(either(m.said("players"), players.of(m), others())))
		on := fx.Event{Kind: fx.Aimed, Who: you(), By: either(m.said("players"), players.of(m), group(fx.Opponents)), Cards: matcher(m, c)}
		return eventClause{trigger: fx.Trigger{On: on}}
	}
	event.on("<players> (play a <class> ("+atYou+"|on you)|target you with a <class>) | a <class> (target you|is played (against|on) you)", aimed)

	toCause := fx.Effect{Verb: fx.Redirect, Other: boundTo(fx.Cause)}
	const itsPlayer = "(whoever played it|the player who played it|its (player|caster)|them|em|that player)"
	const bounces = "((bounce|rebound|is (reflected|bounced)) [back] [(on|to|at) " + itsPlayer + "]|(target|hit) " + itsPlayer + " instead)"
	const next = "the next <class> [[that] <players> play]" + atYou + " [<duration>]"
	passive.on("<cancel> "+next+" | "+next+" (<fizzles>|"+bounces+")", func(m *match) effects {
		c := aimed(m)
		c.trigger.Once = true
		return c.lasting(m).with(do(either(m.said("cancel", "fizzles"), fx.Effect{Verb: fx.Cancel}, toCause)))
	})
	passive.is("(it|that (action|card)) "+bounces, do(toCause))
	action.on("(redirect|deflect) (it|that (action|card)) (to|on|at) <players> | make it target <players> instead | <choose> a new target for it", func(m *match) effects {
		m.require(!several(players.of(m)))
		return do(fx.Effect{Verb: fx.Redirect, Other: either(m.said("players"), players.of(m), withPick(group(fx.Everyone), fx.Chosen))})
	})
	law.on("[your] (opponents|other players) must target <this> before [any of|any] your other thing", func(m *match) effects {
		m.require(m.thing)
		rest := &fx.Cards{Without: fx.This, Filter: fx.Filter{Type: "Thing"}}
		return by(you(), forbid(fx.Event{Kind: fx.Targeted, By: group(fx.Opponents), Cards: rest}))
	})
}

func (r *resolver) redirect(e fx.Effect) effects {
	if r.trigger == nil || r.trigger.On.Kind != fx.Aimed {
		r.fail("Say first what is redirected: “When an opponent plays an Action that targets you, …”.")
	}
	return do(fx.Effect{Verb: fx.Redirect, Other: r.players(e.Other)})
}
