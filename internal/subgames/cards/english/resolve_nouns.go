package english

import (
	"cmp"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// selection resolves players, and leaves any pick for the caller to place.
func (r *resolver) selection(draft *fx.Players) *fx.Players {
	defer func(v roles) { r.roles = v }(r.roles)
	p := *draft
	p.As = ""
	if skipped := p.Except; skipped != nil && skipped.Except != nil && skipped.Except.Group == theRollers && p.Group == fx.Everyone {
		p.Group, p.Except = theRollers, nil
	}
	r.relate(&p)
	if base := r.pronoun(&p); base != nil {
		if p.Except == nil && p.Pick == fx.All && !restricted(&p) {
			return new(*base)
		}
		if base.Except != nil || restricted(base) {
			r.fail("Name these players more plainly.")
		}
		p.Group, p.Ref, p.Of, p.Cards = base.Group, base.Ref, base.Of, base.Cards
	} else {
		r.requireOne(p.Cards)
		p.Of, p.Cards, p.Past = r.players(p.Of), r.cards(p.Cards), r.lookBack(p.Past)
	}
	if p.Pick == some {
		p.Pick = either(r.matchesAny, fx.All, fx.Chosen)
	}
	if p.Group == fx.Bound && p.Ref == fx.Cause && r.trigger == nil {
		r.fail("Nothing has happened here that a player could have caused.")
	}
	if r.doer != nil && !r.matchesAny && draft.Pick == some {
		r.fail("Only the card's player can choose a player. Write “a player of your choice”.", "a", "another", "any")
	}
	p.Except = r.players(p.Except)
	r.candidate, r.own = candidate(), candidate()
	p.Where, p.Most, p.Fewest = r.condition(p.Where), r.amount(p.Most), r.amount(p.Fewest)
	if p.Most != nil && p.Most.Measure == fx.CardCount {
		r.ranked, r.batch = p.Most.Cards, nil
	}
	return &p
}

// relate settles the groups that depend on whose point of view is taken.
func (r *resolver) relate(p *fx.Players) {
	switch {
	case p.Ref == theOthers:
		if p.Ref = ""; r.player != nil && !r.matchesAny && r.candidate == nil {
			r.fail("Other than whom? Write “each opponent”, or “everyone but that player”.", "else", "other", "another")
		}
	case p.Group == fx.Opponents && r.oneOfMany && p.Pick == fx.All && !r.matchesAny:
		r.fail("“Opponent” always means an opponent of the card's player. Write “each player but em”.", "opponent")
	case (p.Group == fx.Next || p.Group == fx.Previous) && p.Of == nil && r.doer != nil && !r.isPlural(r.doer):
		p.Of = group(theDoer)
	}
}

// pronoun returns whom p stands for, or nil if it is no pronoun.
func (r *resolver) pronoun(p *fx.Players) *fx.Players {
	var meant *fx.Players
	switch {
	case p.Group == theDoer:
		return r.doerOrYou()
	case p.Group == settled:
		return r.players(p.Of)
	case p.Group == fx.Bound && p.Ref == fx.Candidate:
		return either(r.candidate != nil, r.candidate, candidate())
	case p.Group == theCounted:
		meant = either(r.isPlural(r.counted), nil, r.counted)
	case p.Group == theDispossessed:
		meant = r.dispossessed
	case p.Group == theBidders:
		meant = r.bidders
	case p.Group == theRollers:
		meant = r.rollers
	case p.Group == pronounOwn && r.own != nil:
		return r.own
	case p.Group == pronounOwn || p.Group == pronounThat:
		meant = r.player
		if r.oneOfMany && r.own != nil && meant != nil && meant == r.holder && p.Except == nil {
			// "Them" is the player who was chosen, if one was, and else each doer by emself.
			return either(r.outer != nil && p.Group == pronounThat, r.outer, r.own)
		}
		if meant != nil && meant == r.pair && p.Ref != anyOfThem { // "they" never includes you
			meant = r.partner
		}
	default:
		return nil
	}
	if meant == nil {
		r.fail("It is not clear who this is. Name the player first, as in “Target opponent …”.",
			"e", "em", "eir", "he", "him", "his", "she", "her", "they", "them", "their", "that", "those", "whoever", "another")
		return you()
	}
	return meant
}

// players resolves players anywhere but as an effect's Who. A pick is made beforehand.
func (r *resolver) players(draft *fx.Players) *fx.Players {
	if draft == nil {
		return nil
	}
	p := r.selection(draft)
	if p.Pick == fx.All {
		plainClause := r.doer == nil && !r.matchesAny && r.candidate == nil
		oneOther := !isYou(p) && !several(p) && p.Ref != fx.Subject
		if plainClause && oneOther && !reads(p)[fx.Subject] {
			r.player = p
		}
		return p
	}
	if used := reads(p); used[fx.Subject] {
		r.fail("Choose this player in a sentence of its own.")
	}
	named := r.name(p)
	r.choices = append(r.choices, fx.Effect{Verb: fx.Choose, Who: p})
	return named
}

// cardSelection resolves cards, leaves any pick for the caller to place, and says
// where they come from.
func (r *resolver) cardSelection(draft *fx.Cards) (*fx.Cards, *mention) {
	c := *draft
	c.Of, c.By, c.Count = r.players(c.Of), r.players(c.By), r.amount(c.Count)
	c.Past = r.lookBack(c.Past)
	r.liken(&c)
	c.Filter.Limits = slices.Clone(c.Filter.Limits)
	for i, limit := range c.Filter.Limits {
		c.Filter.Limits[i].Amount = *r.amount(&limit.Amount)
	}
	if c.Pick == some {
		c.Pick = fx.Chosen
	}
	if isOne(c.Count) {
		c.Count = nil
	}
	if c.By != nil && *c.By == *r.doerOrYou() && r.doer != nil && r.doer.Ref == fx.Subject {
		c.By = nil
	}
	about := &mention{zone: c.Zone, holder: c.Of}
	if c.Of != nil && c.Of.Ref == fx.Subject && r.holder != nil {
		about.holder = r.holder
	}
	if c.Ref != "" {
		about = r.antecedent(c.Ref)
		about.faint = false
		if c.Ref == pronounIt && about.ref == fx.This && (c.Filter.Type != "" || c.Filter.Called != "") {
			r.fail("It is not clear which card this is. Name it first, as in “target Thing”.", "it")
		}
		picksAgain := about == r.batch && c.Pick != fx.All
		if c.Ref == theRest || picksAgain {
			c.Taken = r.taken
		}
		if c.Ref = about.ref; c.Past != nil {
			about.zone = c.Zone
		}
	}
	return &c, about
}

// cards resolves cards anywhere but as an effect's own. A pick is made beforehand.
func (r *resolver) cards(draft *fx.Cards) *fx.Cards {
	if draft == nil {
		return nil
	}
	c, about := r.cardSelection(draft)
	if c.Ref == fx.This {
		r.speakOfThis()
	}
	if picksFromEach(fx.Effect{Cards: draft}) {
		r.fail("Take the players one at a time: “For each opponent, …”.", "each", "every")
	}
	if c.Pick != fx.Chosen && c.Pick != fx.Random {
		return c
	}
	if c.Zone == "" && c.Ref == "" && c.Filter.Type == "Thing" {
		c.Zone, about.zone = fx.InPlay, fx.InPlay
	}
	if reads(c)[fx.Subject] || c.Zone == "" && c.Ref == "" {
		r.fail("Choose this card in a sentence of its own, and say where it is.")
	}
	c.As = r.newName("c")
	r.mention(&mention{ref: c.As, zone: about.zone, holder: about.holder}, false)
	r.choices = append(r.choices, fx.Effect{Verb: fx.Choose, Cards: c})
	return &fx.Cards{Ref: c.As}
}

func (r *resolver) amount(draft *fx.Amount) *fx.Amount {
	if draft == nil {
		return nil
	}
	switch draft.Measure {
	case thatMany:
		return r.lastOutcome(draft)
	case theX, theBid:
		return r.declared(draft)
	case theRoll:
		return r.rollResult(draft)
	case coinsShowing:
		if r.roll.verb == fx.Loop {
			return r.streak(draft)
		}
		if r.roll.sides != 2 || r.rollers != nil {
			r.fail("Flip coins first.", "head", "tail")
			return fx.N(0)
		}
		return either(draft.N == 1, arithmetic(fx.Difference, fx.N(2*r.roll.dice), r.roll.total), arithmetic(fx.Difference, r.roll.total, fx.N(r.roll.dice)))
	case rolled:
		roll := fx.Effect{Verb: fx.Roll, Who: r.doer, Sides: draft.N, Amount: fx.N(draft.Terms[0].N)}
		r.record(&roll, nil)
		r.choices = append(r.choices, roll)
		return new(*r.roll.total)
	}
	a := *draft
	if a.Measure == fx.PlayerCount && a.Who.Group != settled && restricted(a.Who) {
		defer func() { r.player = nil }() // those who were counted are no one player
	}
	a.Who, a.Cards, a.Past = r.players(a.Who), r.cards(a.Cards), r.countedPast(a.Past)
	if a.Cards != nil && a.Cards.Ref == "" && a.Cards.Zone == "" {
		r.fail("Say where these cards are, as in “in your hand”.")
	}
	c := a.Cards
	countsOwned := a.Measure == fx.CardCount && c.Zone == fx.InPlay && c.Of != nil
	if countsOwned && r.counter != "" && fx.Calls(c.Filter.Called, r.counter) {
		return &fx.Amount{Measure: fx.Counters, Who: c.Of, Counter: r.counter} // the "Demerits" that this card puts on players
	}
	a.Terms = nil
	for _, term := range draft.Terms {
		a.Terms = append(a.Terms, *r.amount(&term))
	}
	return &a
}

// lastOutcome resolves "that many".
func (r *resolver) lastOutcome(draft *fx.Amount) *fx.Amount {
	for i, o := range slices.Backward(r.outcomes) {
		if draft.Ref == "" && (!o.echoes || i == 0) || draft.Ref == string(o.verb) || draft.Ref == string(o.written) {
			rivalled := slices.ContainsFunc(r.outcomes[:i], func(o outcome) bool { return !o.fixed })
			if draft.Ref == "" && o.fixed && (rivalled || r.it != nil && r.it.ref == fx.This) {
				r.fail("It is not clear which number this is. Name it, as in “for each card discarded”.", "many", "much", "number")
			}
			n := *o.total
			if o.shared {
				n.Who = cmp.Or(draft.Who, either(r.oneOfMany, r.doer, nil))
			}
			return &n
		}
	}
	r.fail("Nothing before this gives a number.", "many", "much", "number", "each", "every")
	return fx.N(0)
}

func (r *resolver) rollResult(draft *fx.Amount) *fx.Amount {
	if r.roll.total == nil || (draft.N == 2) != (r.roll.sides == 2) || draft.N == 2 && r.roll.dice > 1 {
		r.fail(either(draft.N == 2, "Flip one coin first.", "Roll a die first, as in “Roll a d6.”"), "on", "if", "result", "roll")
		return fx.N(0)
	}
	result := new(*r.roll.total)
	if r.rollers != nil {
		result.Who = r.candidate
	}
	return result
}

func (r *resolver) condition(draft *fx.Condition) *fx.Condition {
	if draft == nil {
		return nil
	}
	if draft.Test == aboutThis {
		r.speakOfThis()
		return r.condition(&draft.Terms[0])
	}
	if left := draft.Left; left != nil && left.Who != nil && left.Who.Group == settled && left.Who.Where != nil {
		// A test of one known player needs no Candidate.
		defer func(v roles) { r.roles = v }(r.roles)
		r.candidate = r.players(left.Who.Of)
		if !isYou(r.candidate) {
			r.own = r.candidate
		}
		return r.condition(left.Who.Where)
	}
	c := fx.Condition{Test: draft.Test, Is: either(draft.Is == cannot, "", draft.Is), Left: r.amount(draft.Left), Right: r.amount(draft.Right)}
	for _, term := range draft.Terms {
		c.Terms = append(c.Terms, *r.condition(&term))
	}
	anyPlayer := c.Is == fx.AtLeast && c.Left.Measure == fx.PlayerCount && isOne(c.Right)
	if anyPlayer && several(c.Left.Who) && r.candidate == nil {
		r.player = withPick(c.Left.Who, fx.Chosen) // after "if an opponent has …", "e" is one who has
		r.qualified = either(r.player.Group == fx.Everyone, r.player, nil)
	}
	return &c
}
