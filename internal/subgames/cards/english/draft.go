package english

import fx "croupier/internal/subgames/cards/effect"

// The grammar reads each phrase without regard to what came before it, so its
// trees are drafts: they hold the nodes below, which only the resolver can give
// a meaning. None is left in a finished Program. In a draft, an Effect with no
// Who is done by the subject of its clause.

// Players in a draft.
const (
	pronounOwn  fx.Group = "?e"       // "e", "eir": the subject of this clause, or else the player last spoken of
	pronounThat fx.Group = "?em"      // "em", "that player": the player last spoken of
	theDoer     fx.Group = "?doer"    // the subject of this clause, even if that is you
	theRollers  fx.Group = "?rollers" // whoever made the last roll
	theCounted  fx.Group = "?counted" // whose turns this Lasting counts
	settled     fx.Group = "?settled" // the one player Of, picked before any test applies
	// some is "an opponent" or "a card": one of your choice in an effect, but any at
	// all in an event or a condition.
	some fx.Pick = "?some"
)

// oneByOne, as the As of Players in a draft, marks "each opponent" as against "your opponents".
const oneByOne = "?each"

// anyOfThem, as the Ref of a pronoun in a draft, marks "anyone who can't", which may be you too.
const anyOfThem = "?any"

// theOthers, as the Ref of Opponents in a draft, marks "everyone else" and "other players".
const theOthers = "?else"

// Cards in a draft, as their Ref.
const (
	pronounIt     = "?it"
	pronounBearer = "?bearer" // "it", said of something with counters
	pronounSpent  = "?spent"  // an Action's "it", said of what would otherwise be discarded
	thatCard      = "?that"   // like "it", but never this card
	theCard       = "?the"    // like thatCard, but never a whole hand or pile
	ofThem        = "?them"   // the several cards last spoken of
	someOfThem    = "?one"    // a bare number, as in "discard one"
	theRest       = "?rest"
)

// Amounts in a draft.
const (
	thatMany     fx.Measure = "?many"  // the last outcome; with Ref, the last of that Verb
	theRoll      fx.Measure = "?roll"  // with N, it must be of a die with N sides
	coinsShowing fx.Measure = "?coins" // how many of the last coins fell N: 1 for heads, 2 for tails
	rolled       fx.Measure = "?dice"  // Terms[0] dice of N sides, rolled for the purpose
)

// cannot, as the Relation of a Not in a draft, marks "can't" as against "doesn't".
const cannot fx.Relation = "?cannot"

// aboutThis, as the Test of a draft, is its one term, said of this card: "if this is the first card you played".
const aboutThis fx.Test = "?about-this"

func saidOfThis(c *fx.Condition) *fx.Condition {
	return &fx.Condition{Test: aboutThis, Terms: []fx.Condition{*c}}
}

// Counters in a draft.
const (
	sameCounter = "?same"      // "remove one"
	inAnyOrder  = "?any-order" // on a Move: the mover arranges the cards
	handedOver  = "?handed"    // on a Move to a hand: a Thing in play changes control instead
	asBonus     = "?bonus"     // on a Draw: it was written "+1 Card"
	asPayment   = "?payment"   // on a loss of AP or Gems: it was written "pay" or "spend"
)

// Effects in a draft.
const (
	clause      fx.Verb = "?clause"    // Who is the subject of Do
	likewise    fx.Verb = "?likewise"  // "you do": the last verb phrase again
	otherwise   fx.Verb = "?otherwise" // Do runs if the test before it failed
	instead     fx.Verb = "?instead"   // Do replaces the effect before it, if If holds
	unless      fx.Verb = "?unless"    // Do runs unless Who chooses to do Else
	onTie       fx.Verb = "?tie"       // Who's Pick settles a tie; with no Who, a tie means nobody
	prevent     fx.Verb = "?prevent"   // the empty body of a replacement
	swapControl fx.Verb = "?swap"      // Do chooses one Thing of yours, and then the one that you get for it; with To, they are cards in hands
	forEvery    fx.Verb = "?every"     // Do runs once for each of Amount
)

func group(g fx.Group) *fx.Players          { return &fx.Players{Group: g} }
func boundTo(ref string) *fx.Players        { return &fx.Players{Group: fx.Bound, Ref: ref} }
func you() *fx.Players                      { return group(fx.You) }
func others() *fx.Players                   { return &fx.Players{Group: fx.Opponents, Ref: theOthers} }
func subject() *fx.Players                  { return boundTo(fx.Subject) }
func candidate() *fx.Players                { return boundTo(fx.Candidate) }
func thisCard() *fx.Cards                   { return &fx.Cards{Ref: fx.This} }
func isYou(p *fx.Players) bool              { return p == nil || *p == *you() }
func do(e fx.Effect) effects                { return effects{e} }
func by(who *fx.Players, e effects) effects { return do(fx.Effect{Verb: clause, Who: who, Do: e}) }

func cardCount(c *fx.Cards) *fx.Amount     { return &fx.Amount{Measure: fx.CardCount, Cards: c} }
func playerCount(p *fx.Players) *fx.Amount { return &fx.Amount{Measure: fx.PlayerCount, Who: p} }

// arithmetic joins two amounts, where nil is 1.
func arithmetic(op fx.Measure, a, b *fx.Amount) *fx.Amount {
	a, b = orOne(a), orOne(b)
	switch {
	case op == fx.Product && a.Measure == fx.Number && a.N == 1:
		return b
	case op == fx.Product && a.Measure == fx.Number && b.Measure == fx.Number && max(a.N, b.N, -a.N, -b.N) <= largestNumber:
		return fx.N(a.N * b.N)
	}
	return &fx.Amount{Measure: op, Terms: []fx.Amount{*a, *b}}
}

func negative(a *fx.Amount) *fx.Amount { return arithmetic(fx.Product, fx.N(-1), a) }

func orOne(a *fx.Amount) *fx.Amount {
	if a == nil {
		return fx.N(1)
	}
	return a
}

func compare(left *fx.Amount, is fx.Relation, right *fx.Amount) *fx.Condition {
	return &fx.Condition{Test: fx.Compare, Left: left, Is: is, Right: right}
}

func atLeastOne(a *fx.Amount) *fx.Condition { return compare(a, fx.AtLeast, fx.N(1)) }

func not(c *fx.Condition) *fx.Condition {
	return &fx.Condition{Test: fx.Not, Terms: []fx.Condition{*c}}
}

// notIf negates c when the text did.
func notIf(negated bool, c *fx.Condition) *fx.Condition {
	if negated {
		return not(c)
	}
	return c
}

// join combines two conditions, either of which may be missing.
func join(test fx.Test, a, b *fx.Condition) *fx.Condition {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return &fx.Condition{Test: test, Terms: []fx.Condition{*a, *b}}
}

func when(c *fx.Condition, then effects) effects { return do(fx.Effect{Verb: fx.If, If: c, Do: then}) }

func done() *fx.Condition { return &fx.Condition{Test: fx.Done} }

// set gives a field a value, and reports false if it had another already.
func set[T comparable](field *T, value T) bool {
	var zero T
	if value == zero {
		return true
	}
	ok := *field == zero || *field == value
	*field = value
	return ok
}

// either returns a if the text said the first of two things, and otherwise b.
func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// lastOf returns the last effect of a list, or one with no Verb if the list is empty.
func lastOf(list effects) fx.Effect {
	if len(list) == 0 {
		return fx.Effect{}
	}
	return list[len(list)-1]
}

func setsTrigger(e fx.Effect) bool { return e.Verb == fx.Lasting && len(e.Standing.Triggers) > 0 }

// ranked reports whether cards are picked as "the most" or "the least" of something.
func ranked(c *fx.Cards) bool { return c.Most != "" || c.Fewest != "" }

func isPronoun(p *fx.Players) bool {
	return p != nil && (p.Group == pronounOwn || p.Group == pronounThat)
}

func isDoer(p *fx.Players) bool { return p != nil && p.Group == theDoer }
