package engine

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/effect"
)

// A source is standing text that is at work: a Thing's, or a lasting's.
type source struct {
	*effect.Standing
	scope    scope
	subject  int
	since    int
	faceDown bool
	ofThing  bool // it works only while This is in play
}

// A trap's modifiers and bans wait until it is face up. They would otherwise
// show through the board's numbers and through refusals.
func (s source) bans() []effect.Ban {
	if s.faceDown {
		return nil
	}
	return s.Bans
}

func (s source) modifiers() []effect.Modifier {
	if s.faceDown {
		return nil
	}
	return s.Modifiers
}

// frame returns the source's standpoint on an event, in a scope of its own.
func (s source) frame(ev event) frame {
	own := s.scope
	if ev.Kind != "" {
		own.Players = with(own.Players, effect.EventSubject, []int{ev.Seat})
		own.Players[effect.Cause] = []int{ev.Cause}
		own.Cards = with(own.Cards, effect.EventSubject, keep([]cardID{ev.Card}, func(id cardID) bool { return id != 0 }))
		own.Numbers = with(own.Numbers, effect.EventSubject, ev.Number)
	}
	return frame{scope: &own, subject: s.subject, candidate: Nobody, peeking: true}
}

// listeners returns the sources that have triggers.
func (r *run) listeners() []source {
	return r.sourcesWith(func(s *effect.Standing) bool { return len(s.Triggers) > 0 })
}

// sourcesWith returns the wanted standing text that is at work, oldest first.
func (r *run) sourcesWith(wanted func(*effect.Standing) bool) []source {
	sources := r.writtenSources(wanted)
	if len(sources) == 0 {
		return nil
	}
	blanked := r.blankedThings()
	return slices.DeleteFunc(sources, func(s source) bool { return s.ofThing && slices.Contains(blanked, s.scope.This) })
}

// writtenSources is like sourcesWith, but has the Things that have lost their text too.
func (r *run) writtenSources(wanted func(*effect.Standing) bool) []source {
	var sources []source
	for _, t := range r.Board {
		standing := &r.programOf(t).Standing
		if !wanted(standing) {
			continue
		}
		s := scope{You: t.Controller, This: t.Card, Title: r.shownName(t.Card)}
		sources = append(sources, source{standing, s, t.Controller, t.Since, t.FaceDown, true})
	}
	for _, l := range r.Lastings {
		if l.hasBegun() && l.Standing != nil && wanted(l.Standing) {
			s := l.Scope
			s.RunsWhenOut = true
			if t := r.thing(s.This); t != nil && l.Span == effect.WhileInPlay {
				s.You = t.Controller
			}
			sources = append(sources, source{l.Standing, s, l.Subject, l.Since, false, l.Span == effect.WhileInPlay})
		}
	}
	slices.SortFunc(sources, func(a, b source) int { return cmp.Compare(a.since, b.since) })
	return sources
}

func (r *run) usesOf(which slot) use {
	return lo.FindOrElse(r.Uses, use{Slot: which}, func(u use) bool { return u.Slot == which })
}

func (r *run) countUse(which slot) {
	u := r.usesOf(which)
	u.Total++
	u.InTurn++
	u.Round = r.roundOf(which)
	r.Uses = append(slices.DeleteFunc(r.Uses, func(u use) bool { return u.Slot == which }), u)
}

// roundOf returns how many turns the player whose text this is has begun.
func (r *run) roundOf(which slot) int {
	if t := r.thingSince(which.Since); t != nil {
		return r.Players[t.Controller].Turns
	}
	if l := first(r.Lastings, func(l lasting) bool { return l.Since == which.Since }); l != nil {
		return r.Players[l.Scope.You].Turns
	}
	return 0
}

// A change is a modifier that applies, with its amount worked out.
type change struct {
	op     effect.Op
	amount int
	slot   slot
	once   bool
	tag    string
	by     int // whose text it is
}

// number returns one of the game's numbers for a seat, as card text changes it (B9).
func (r *run) number(rule effect.Rule, seat, usual int, about cardID) int {
	return combine(usual, r.changes(rule, seat, about), rule == effect.CardCost || rule == effect.AbilityCost)
}

// sourcesOf returns the standing text that speaks of a number.
func (r *run) sourcesOf(rule effect.Rule) []source {
	return r.sourcesWith(func(s *effect.Standing) bool {
		return slices.ContainsFunc(s.Modifiers, func(m effect.Modifier) bool { return m.Rule == rule })
	})
}

// changes returns the modifiers of a number, oldest first.
func (r *run) changes(rule effect.Rule, seat int, about cardID) []change {
	if slices.Contains(r.working, rule) {
		return nil
	}
	r.working = append(r.working, rule)
	defer func() { r.working = r.working[:len(r.working)-1] }()

	sources := r.sourcesOf(rule)
	if rule == effect.CardCost {
		price := &effect.Standing{Modifiers: r.program(about).Price}
		sources = append(sources, source{Standing: price, scope: scope{You: seat, This: about}})
	}
	var changes []change
	for _, s := range sources {
		for index, m := range s.modifiers() {
			which := slot{Since: s.since, Kind: modifierSlot, Index: index}
			if m.Rule != rule || m.Once && r.usesOf(which).Total > 0 {
				continue
			}
			f := s.frame(event{})
			if !slices.Contains(r.players(f, m.Who), seat) || r.shield(f.scope, seat) != "" {
				continue
			}
			if rule == effect.HandShown && r.guardOf(effect.HandSeen, f.scope, seat) != "" {
				continue
			}
			if f = f.about(seat); r.fits(f, m.Cards, about) && (m.If == nil || r.holds(f, *m.If)) {
				changes = append(changes, change{m.Op, r.amount(f, m.Amount), which, m.Once && s.since > 0, m.Tag, s.scope.You})
			}
		}
	}
	return changes
}

// combine sets, then adds, then clamps, with the newest last (B10). Discounts on a
// cost stop at 1 AP, unless a card allows less (B5).
func combine(n int, changes []change, isCost bool) int {
	apply := func(ops ...effect.Op) {
		for _, c := range changes {
			if slices.Contains(ops, c.op) {
				n = bounded(c.op.Apply(n, c.amount))
			}
		}
	}
	apply(effect.Set)
	least := 0
	if isCost && !slices.ContainsFunc(changes, func(c change) bool { return c.op == effect.Floor && c.amount == 0 }) {
		least = min(n, 1)
	}
	apply(effect.Add)
	n = max(n, least)
	apply(effect.Multiply)
	apply(effect.Floor, effect.Ceiling)
	return max(n, 0)
}

func (r *run) turnAP() int { return r.number(effect.TurnAP, r.Turn.Seat, r.setup.Settings.AP, 0) }

func (r *run) apLeft() int { return max(0, r.turnAP()-r.Turn.Spent) }

func (r *run) handLimit(seat int) int {
	return r.number(effect.HandLimit, seat, r.setup.Settings.HandLimit, 0)
}

func (r *run) gemLimit(seat int) int {
	return r.number(effect.GemLimit, seat, r.Players[seat].GemLimit, 0)
}

func (r *run) cardCost(seat int, id cardID) int {
	return r.number(effect.CardCost, seat, r.design(id).AP, id)
}

func (r *run) abilityCost(seat int, id cardID, ability effect.Ability) int {
	return r.number(effect.AbilityCost, seat, ability.AP, id)
}
