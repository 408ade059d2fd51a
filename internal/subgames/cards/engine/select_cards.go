package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// cards returns the cards that a selector means. A nil selector means none.
func (r *run) cards(f frame, c *effect.Cards) []cardID {
	if c == nil {
		return nil
	}
	pool := r.pool(f, c)
	cards := keep(pool, func(id cardID) bool { return r.passes(f, c.Filter, id) })
	if c.Most != "" {
		cards = highest(cards, func(id cardID) int { return r.trait(f, id, c.Most) })
	}
	if c.Fewest != "" {
		cards = highest(cards, func(id cardID) int { return -r.trait(f, id, c.Fewest) })
	}
	if c.Pick != effect.All {
		cards = r.pickCards(f, c, pool, cards)
	}
	if c.As != "" && (f.peeking || !r.stopped()) {
		f.Cards = with(f.Cards, c.As, cards)
	}
	return cards
}

// pool returns the cards from which a selector starts. The top of a pile is first.
func (r *run) pool(f frame, c *effect.Cards) []cardID {
	var pool []cardID
	seats := r.living()
	if c.Of != nil {
		seats = r.players(f, c.Of)
	}
	switch {
	case c.Ref != "":
		if pool = r.bound(f, c.Ref); c.Past != nil {
			pool = r.rememberedCards(f, c)
		}
		pool = keep(pool, func(id cardID) bool {
			inZone := c.Zone == "" || slices.Contains(r.zone(c.Zone, r.holder(id)), id)
			return inZone && (c.Of == nil || slices.Contains(seats, r.holder(id)))
		})
	case c.Zone == effect.Aside:
		pool = r.asideWith(f.This)
	default:
		for _, seat := range seats {
			pool = append(pool, r.zone(c.Zone, seat)...)
		}
	}
	without := slices.Concat(r.bound(f, c.Without), r.beingPassed(), f.withheld)
	for _, name := range c.Taken {
		without = append(without, f.Cards[name]...)
	}
	return slices.DeleteFunc(pool, func(id cardID) bool { return slices.Contains(without, id) })
}

func (r *run) zone(zone effect.Zone, seat int) []cardID {
	switch p := &r.Players[seat]; zone {
	case effect.Hand:
		return p.Hand
	case effect.Deck:
		return p.Deck
	case effect.DiscardPile:
		return reversed(p.Discard)
	case effect.Aside:
		return keep(p.Removed, r.isAside)
	default:
		return r.controlled(seat)
	}
}

func reversed(cards []cardID) []cardID {
	cards = slices.Clone(cards)
	slices.Reverse(cards)
	return cards
}

func (r *run) bound(f frame, name string) []cardID {
	switch name {
	case effect.This:
		if f.This != 0 {
			return []cardID{f.This}
		}
	case effect.Host:
		return r.hostCards(f.This)
	case effect.LastAction:
		for _, p := range slices.Backward(r.Actions) {
			if p.Card != f.This {
				return []cardID{p.Card}
			}
		}
	}
	return f.Cards[name]
}

// fits reports whether one card matches the pattern of an event or a modifier.
func (r *run) fits(f frame, c *effect.Cards, id cardID) bool {
	if c == nil || id == 0 {
		return c == nil
	}
	included := c.Ref == "" || slices.Contains(r.bound(f, c.Ref), id)
	excluded := slices.Contains(r.bound(f, c.Without), id)
	return included && !excluded && r.passes(f, c.Filter, id)
}

// wanted returns how many cards a selector must find to be done in full.
func (r *run) wanted(f frame, c *effect.Cards) int {
	switch {
	case c == nil || c.UpTo:
		return 0
	case c.Pick == effect.All:
		return 1
	}
	return r.quantity(f, c.Count)
}

func (r *run) pickCards(f frame, c *effect.Cards, pool, cards []cardID) []cardID {
	count := r.quantity(f, c.Count)
	switch {
	case c.Pick == effect.Top:
		return cards[:min(count, len(cards))]
	case c.Pick == effect.Bottom:
		return cards[max(0, len(cards)-count):]
	case c.Pick == effect.Through && c.Budget != nil:
		return r.throughBudget(f, pool, r.quantity(f, c.Budget))
	case c.Pick == effect.Through && count <= len(cards) && count > 0:
		return pool[:slices.Index(pool, cards[count-1])+1]
	case c.Pick == effect.Through:
		return pool
	case f.peeking:
		return cards
	}
	chooser := f.subject
	if c.By != nil {
		chooser = append(r.players(f, c.By), Nobody)[0]
	}
	if c.Budget != nil {
		return r.pickWithinBudget(f, c, pool, cards)
	}
	random := c.Pick == effect.Random
	if f.verb == effect.Discard && !f.paying && !c.UpTo && !random && len(cards) > 0 && r.holder(cards[0]) == chooser {
		chooser, random = r.discardChooser(chooser)
	}
	values, settled := r.earlierAnswer()
	switch {
	case settled:
	case count == 0 || !r.isLiving(chooser) && chooser != f.You:
		r.remember(nil)
	case random:
		values = r.remember(asValues(r.pickAtRandom(chooser, cards, count)))
	default:
		values = r.chooseCards(f, c, cardChoice{chooser, count, pool, cards})
	}
	picked := keep(each(values, func(value int) cardID { return cardID(value) }), func(id cardID) bool { return slices.Contains(cards, id) })
	for _, id := range picked {
		if t := r.thing(id); t != nil && c.Pick == effect.Chosen && chooser == f.You && !f.paying {
			r.noteTarget(f, t.Controller, id)
		}
	}
	return picked
}

func asValues(cards []cardID) []int { return each(cards, func(id cardID) int { return int(id) }) }

func (r *run) pickAtRandom(seat int, cards []cardID, count int) []cardID {
	if len(cards) <= count {
		return cards
	}
	r.unforeseen = true
	cards = r.sorted(cards)
	picked := moves.Take(r.chance().NextPick(seat, &r.Players[seat].Chance), cards, count)
	move := moves.Move{Kind: moves.Pick, Seat: seat, Cards: r.trueNames(picked)}
	at := r.locate(cards[0])
	if at.Zone != moves.InPlay && slices.Equal(cards, r.sorted(*r.pile(at.Zone, at.Seat))) {
		move.From = moves.Place{Zone: at.Zone, Seat: at.Seat}
	} else {
		move.Among = r.trueNames(cards)
	}
	r.record(move)
	r.say("Chance picks %s.", some(count, "card"))
	return picked
}

func (r *run) throughBudget(f frame, pool []cardID, budget int) []cardID {
	for i, id := range pool {
		if budget -= r.trait(f, id, effect.PrintedAP); budget <= 0 {
			return pool[:i+1]
		}
	}
	return pool
}

// pickWithinBudget asks for one card at a time, among those that can still be afforded.
func (r *run) pickWithinBudget(f frame, c *effect.Cards, pool, cards []cardID) (picked []cardID) {
	one, left := *c, r.quantity(f, c.Budget)
	one.Budget, one.Count, one.UpTo = nil, nil, true
	for len(picked) < min(r.quantity(f, c.Count), len(pool)) {
		cards = keep(cards, func(id cardID) bool { return !slices.Contains(picked, id) && r.trait(f, id, effect.PrintedAP) <= left })
		next := r.pickCards(f, &one, pool, cards)
		if len(next) == 0 {
			break
		}
		picked, left = append(picked, next[0]), left-r.trait(f, next[0], effect.PrintedAP)
	}
	return picked
}
