package engine

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
)

// sourcesInForce returns the cards that the View names as resolving or as still applying.
// They are found by name, since that is public wherever the copy has gone since.
func (r *run) sourcesInForce(resolving []string) (cards []card.Card) {
	titles := each(r.Lastings, func(l lasting) string { return l.Scope.Title })
	for _, name := range lo.Uniq(slices.Concat(resolving, titles)) {
		if design, found := r.designNamed(name); found {
			cards = append(cards, design.Card)
		}
	}
	return cards
}

func (r *run) designNamed(name string) (Design, bool) {
	named := func(d Design) bool { return d.Name == name }
	if design, found := lo.Find(r.setup.Cards, named); found {
		return design, true
	}
	return lo.Find(r.TokenDesigns, named)
}

// A Ruling is text that is in force on the Dealer's word, and is printed on no card (B15).
type Ruling struct {
	On   string // "Alice's Idol"
	Text effect.Program
}

// Rulings returns what the Dealer has given to face-up Things, and to effects that last.
func (b Battle) Rulings() (all []Ruling) {
	r := b.read()
	for _, t := range r.Board {
		if t.Ruled != nil && !t.FaceDown {
			kept := effect.Program{Abilities: t.Ruled.Abilities, Standing: t.Ruled.Standing}
			all = append(all, Ruling{r.name(t.Controller) + "'s " + r.label(t, Nobody), kept})
		}
	}
	for _, l := range r.Lastings {
		if design, _ := r.designNamed(l.Scope.Title); design.Program == nil && l.Standing != nil {
			all = append(all, Ruling{r.whose(l.Scope), effect.Program{Standing: *l.Standing}})
		}
	}
	return all
}

// Foreseeable reports whether a play or a use is legal, and its player can tell all
// that it will do unless another's face-down card interferes.
func (b Battle) Foreseeable(o Order) bool {
	r, refusal := b.KnownTo(o.Seat).rehearse(o)
	return refusal == nil && !r.unforeseen
}

// Reworded returns the Battle with the words of what it waits for rewritten, as they
// must be when a player whom they name is renamed.
func (b Battle) Reworded(rewrite func(string) string) Battle {
	if asked := b.State.Pending.Question; asked != nil {
		q := *asked
		q.About, q.Fallback = rewrite(q.About), rewrite(q.Fallback)
		q.Options = each(q.Options, func(o option) option {
			o.Label, o.Names = rewrite(o.Label), each(o.Names, rewrite)
			return o
		})
		b.State.Pending.Question = &q
	}
	if referred := b.State.Pending.Referral; referred != nil {
		b.State.Pending.Referral = &referral{Scope: referred.Scope, About: rewrite(referred.About)}
	}
	return b
}
