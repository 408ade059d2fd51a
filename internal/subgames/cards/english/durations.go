package english

import (
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// A period is a Duration, with whose turns it counts.
type period struct {
	span  fx.Span
	turns int
	whose *fx.Players // nil for whoever is affected
}

func durationWords() {
	spanning := func(span fx.Span) func(*match) period {
		return func(m *match) period { return period{span: span, turns: number.of(m), whose: whose.of(m)} }
	}
	duration.on("[during|for] this turn [only] | (for the (rest|remainder) of|until [the] end of) [this|the|your] turn | until (your|this|the) turn (end|is over)", spanning(fx.ThisTurn))
	duration.on("(until [the <start> of]|before) <whose> next (turn|upkeep) [begin|start]", spanning(fx.UntilNextTurn))
	duration.is("for (a|one|the next) [full] round", period{span: fx.UntilNextTurn, whose: you()})
	duration.on("for [the next] <number> rounds", func(m *match) period { return period{span: fx.UntilNextTurn, turns: number.of(m), whose: you()} })
	duration.on("(until the end of|through) <whose> next turn", spanning(fx.ThroughNextTurn))
	duration.on("next turn | [on|in|during|for] [each of] <whose> next [<number>] turn", spanning(fx.DuringNextTurn))
	duration.on("for the (rest|remainder) of <battle> | until [the] end of <battle> | permanently | forever | for good", spanning(fx.WholeBattle))
	duration.on("from now on | henceforth", func(m *match) period { return period{span: either(m.thing, fx.WhileInPlay, fx.WholeBattle)} })
	duration.on("<while> ((<this>|it) (is|remain|stay|'s) (<in-play>|here|around|in front of you|attached [to it]|on it)|you (control|have) <this> [<in-play>|in front of you]|in play)"+
		" | if (<this> is (<in-play>|in front of you)|you have <this> (<in-play>|in front of you)) | until <this> (leave play|is destroyed)", func(m *match) period {
		m.require(!m.said("it") || m.said("this") || !anyIs(m.tokens[:m.from], "thing token"))
		return period{span: fx.WhileInPlay}
	})
}

// during gives effects a duration. Standing text and control last that long;
// anything else can only be put off until the next turn.
func during(m *match, p period, drafts effects) effects {
	until := &fx.Duration{Span: p.span, Turns: p.turns}
	timed := slices.Clone(drafts)
	for i, e := range timed {
		switch {
		case e.Verb == clause:
			timed[i].Do = during(m, p, e.Do)
		case e.Verb == fx.Lasting && e.Until == nil && p.span == fx.WhileInPlay && m.thing: // as it would anyway
		case e.Verb == fx.Lasting:
			m.require(e.Until == nil)
			timed[i].Until, timed[i].Who = until, p.whose
		case e.Verb == fx.Control:
			m.require(p.span != fx.DuringNextTurn && (p.whose == nil || isYou(p.whose) && e.Who == nil))
			timed[i].Until = either(p.span == fx.WholeBattle, nil, until)
		case e.Verb == fx.Choose && i < len(drafts)-1:
		case e.Verb == fx.Reverse && p.span == fx.WholeBattle:
		case (e.Verb == fx.GainAP || e.Verb == fx.LoseAP) && p.span == fx.ThisTurn:
		case (e.Verb == fx.GainAP || e.Verb == fx.LoseAP) && p.span == fx.DuringNextTurn:
			n := either(e.Verb == fx.GainAP, e.Amount, negative(e.Amount))
			timed[i] = during(m, p, modify(fx.TurnAP, changed(fx.Add, n)))[0]
		default:
			opensWithTime := len(m.read(duration.symbol, m.from)) > 0
			m.require(p.span == fx.DuringNextTurn && (len(drafts) == 1 || opensWithTime))
			timed[i] = turnCue(fx.TurnStart, p).with(do(e))[0]
		}
	}
	return timed
}

// turnCue is the start or end of each turn of a period.
func turnCue(kind fx.EventKind, p period) eventClause {
	c := eventClause{trigger: fx.Trigger{On: fx.Event{Kind: kind, Who: group(theCounted)}}, whose: p.whose}
	c.until = &fx.Duration{Span: p.span, Turns: p.turns}
	return c
}
