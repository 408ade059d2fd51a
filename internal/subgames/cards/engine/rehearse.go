package engine

import (
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// A rehearsal runs an order on the Battle as it is KnownTo its player, and stops
// short of any draw, roll or reveal. Only a rehearsal can refuse an order that is under way, so a refusal
// never shows a player a hidden card (B12).
type rehearsal struct {
	// strict is set for a play or a use, which is refused if it lacks a target or a
	// cost. For other orders the player is asked instead.
	strict  bool
	refusal *Refusal
	// unnamed is the last target that was taken because there was no other.
	unnamed *question
}

func (b Battle) rehearse(o Order) (*run, *Refusal) {
	r := b.start(o.Seat)
	if refusal := r.accept(o); refusal != nil {
		return r, refusal
	}
	r.rehearsal = &rehearsal{strict: o.hasText()}
	r.work()
	if r.rehearsal.refusal == nil && o.hasText() {
		r.checkLaterTargets()
		r.checkLeftovers()
	}
	return r, r.rehearsal.refusal
}

// Reveals reports whether an order might draw, roll or show something that its
// player does not know, so that a preview must stop before it (O2). The answer
// itself gives nothing away: any trap counts, whether or not it would be triggered.
func (b Battle) Reveals(o Order) bool {
	b = b.KnownTo(o.Seat)
	// A concession moves hidden cards, and may end the Battle and publish its secret.
	resumes := b.Awaited().Kind != ForTurn
	if resumes || o.Kind == Pass || o.Kind == Concede {
		return b.Check(o) == nil
	}
	r, refusal := b.rehearse(o)
	trapped := slices.ContainsFunc(b.State.Board, func(t thing) bool { return t.FaceDown && t.Controller != o.Seat })
	return refusal == nil && (r.unforeseen || trapped)
}

// Check returns the *Refusal of an order that cannot even begin, or nil.
func (b Battle) Check(o Order) error {
	if refusal := b.start(o.Seat).accept(o); refusal != nil {
		return refusal
	}
	return nil
}

// mayRefuse reports whether this text belongs to the order under rehearsal.
func (r *run) mayRefuse(f frame) bool {
	return r.rehearsal != nil && r.rehearsal.strict && f.Ordered && !r.stopped()
}

// lacksTarget refuses an order whose text is certain to need a target (B11).
func (r *run) lacksTarget(f frame) {
	if r.mayRefuse(f) && f.certain {
		r.rehearsal.refusal = refuse("B11", "%s has no legal target now. %s", r.trueName(f.This), r.itSays(f.This))
	}
}

// checkLaterTargets looks beyond the point where a rehearsal stopped, for the
// players and Things that the text is sure to target whatever turns up.
func (r *run) checkLaterTargets() {
	unforeseen := r.unforeseen
	defer func() { r.unforeseen = unforeseen }()
	for _, t := range slices.Backward(r.Pending.Agenda) {
		if t.Kind != runEffects || !t.Certain || !r.scope(t).Ordered || r.scope(t).Cancelled {
			continue
		}
		if t.Aiming { // its first effect has its target
			t.Effects = t.Effects[1:]
		}
		for _, e := range t.Effects {
			r.unforeseen, r.Pending.Question = false, nil
			addsThing := e.Verb == effect.Create || e.Verb == effect.CreateCopy || e.Verb == effect.Play || e.To == effect.ToPlay
			if r.stopped() || addsThing {
				return
			}
			r.current, r.answersUsed = task{}, 0
			r.checkTargets(r.frame(t), e)
		}
	}
}

// checkTargets picks an effect's targets, if no hidden card or die could change them.
func (r *run) checkTargets(f frame, e effect.Effect) {
	for _, p := range []*effect.Players{e.Who, e.Other} {
		if arePlainPlayers(p) {
			r.players(f, p)
		}
	}
	if e.Who == nil && e.Cards != nil && isPlainThing(e.Cards) {
		r.cards(f, e.Cards)
	}
}

func arePlainPlayers(p *effect.Players) bool {
	if p == nil {
		return true
	}
	narrowed := p.Where != nil || p.Most != nil || p.Fewest != nil
	fixedGroup := p.Group == effect.You || p.Group == effect.Everyone || p.Group == effect.Opponents
	return fixedGroup && !narrowed && p.Pick != effect.Random
}

func isPlainThing(c *effect.Cards) bool {
	oneChosen := c.Zone == effect.InPlay && c.Pick == effect.Chosen && c.Count == nil
	mayChange := c.Ref != "" || c.Filter.Limits != nil || c.Filter.Counter != "" || c.Filter.Like != nil
	return oneChosen && !mayChange && arePlainPlayers(c.Of)
}

// checkLeftovers refuses an order that named one target and would get another.
func (r *run) checkLeftovers() {
	q := r.rehearsal.unnamed
	if q == nil || r.rehearsal.refusal != nil {
		return
	}
	finished := len(r.Pending.Agenda) == 0 || r.Over
	for _, h := range r.Pending.Hints {
		neverUsed := finished && !h.Used
		if (neverUsed || q.isMeantBy(h)) && r.isName(h) {
			r.rehearsal.refusal = q.refuseHint(h)
			return
		}
	}
}
