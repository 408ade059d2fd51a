package engine

import (
	"fmt"
	"slices"
	"strconv"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

// The values of a yes-or-no question.
const (
	no = iota
	yes
)

// purposes say what a choice is for. They list the verbs that take only a word or two.
var purposes = map[effect.Verb]string{
	effect.Discard: "discard", effect.Destroy: "destroy", effect.Reveal: "reveal", effect.Play: "play",
	effect.Copy: "copy", effect.Draw: "draw", effect.Shuffle: "shuffle", effect.Roll: "roll",
	effect.LoseGems: "lose Gems", effect.GainGems: "gain Gems", effect.StealGems: "steal Gems", effect.LoseAP: "pay AP",
}

// titled names the running text in a question.
func (f frame) titled() string {
	if f.Title == faceDownCard {
		return "a " + faceDownCard
	}
	return f.Title
}

// askWhether asks the Subject of a May. E is spared the question only when
// everyone can see that e cannot accept.
func (r *run) askWhether(eff appliedEffect) bool {
	if values, settled := r.earlierAnswer(); settled {
		return slices.Contains(values, yes)
	}
	q := question{Seat: eff.subject, Kind: aboutWhether, Least: 1, Most: 1, Default: []int{no}, Fallback: "no"}
	q.About = "whether to do what " + eff.titled() + " offers"
	q.Options = []option{{Value: yes, Label: "yes"}, {Value: no, Label: "no"}}
	if len(eff.Do) > 0 {
		offered := &eff.Do[0]
		if purpose := purposes[offered.Verb]; purpose != "" {
			q.About = fmt.Sprintf("whether to %s, for %s", purpose, eff.titled())
		}
		q.Discard = offered.Verb == effect.Discard
		if !r.payable(eff.frame, offered) {
			if !r.seemsPayable(eff, offered) {
				r.remember([]int{no})
				return false
			}
			q.Options = q.Options[1:]
		}
	}
	return slices.Contains(r.ask(eff.frame, q, askRule{}), yes)
}

// seemsPayable reports whether the public would think that a cost might be paid.
func (r *run) seemsPayable(eff appliedEffect, cost *effect.Effect) bool {
	if cost.Verb == effect.LoseAP {
		return r.turnAP()-r.Turn.Seen >= r.quantity(eff.peek(), cost.Amount)
	}
	return looksAtFaces(cost.Cards) && slices.ContainsFunc(r.pool(eff.peek(), cost.Cards), r.isConcealed)
}

func (r *run) askWhich(eff appliedEffect) []int {
	if values, settled := r.earlierAnswer(); settled || len(eff.Options) == 0 {
		return values
	}
	q := question{Seat: eff.subject, Kind: aboutOptions, About: "an option of " + eff.titled(), Least: 1, Most: 1}
	q.Default, q.Fallback = []int{0}, "option 1"
	for i, o := range eff.Options {
		q.Options = append(q.Options, option{Value: i, Label: strconv.Itoa(i + 1), Names: []string{r.withNames(eff, o)}})
	}
	return r.ask(eff.frame, q, askRule{forced: len(q.Options) == 1})
}

// isConcealed reports whether a card is in a hand or a deck.
func (r *run) isConcealed(id cardID) bool { return r.isHidden(id) && !r.isFaceDown(id) }

// A cardChoice is a choice of count cards, among those of a pool that passed a filter.
type cardChoice struct {
	seat, count int
	pool, cards []cardID
}

func (r *run) chooseCards(f frame, c *effect.Cards, ch cardChoice) []int {
	concealed := slices.ContainsFunc(ch.pool, r.isConcealed)
	inTheOpen := !concealed && c.Zone != effect.Hand && c.Zone != effect.Deck
	isTarget := inTheOpen && ch.seat == f.You
	if isTarget && !f.paying {
		ch.cards = keep(ch.cards, func(id cardID) bool {
			return r.bannedBy(event{Kind: effect.Targeted, Seat: r.holder(id), Card: id, Cause: f.You, Source: f.This}) == ""
		})
	}
	if f.paying && f.verb == effect.RemoveCounters && len(r.current.Effects) > 0 {
		cost := r.current.Effects[0]
		ch.cards = keep(ch.cards, func(id cardID) bool { return r.countOf(f, id, cost.Counter) >= r.quantity(f.peek(), cost.Amount) })
	}
	// If the choice is optional and among hidden cards, it is asked even with nothing to
	// choose, or the public would learn that none fits.
	if len(ch.cards) == 0 && (!concealed || !c.UpTo) {
		if isTarget && !c.UpTo {
			r.lacksTarget(f)
		}
		if concealed {
			r.tell(ch.seat, "You have no card to choose for %s.", f.titled())
		}
		return r.remember(nil)
	}
	for _, id := range ch.cards {
		if r.isConcealed(id) {
			r.noteIfUnseen(id)
		}
	}
	q := r.cardQuestion(f, c, ch, concealed)
	alike := !slices.ContainsFunc(q.Options, func(o option) bool { return o.Like != q.Options[0].Like })
	forced := alike || len(ch.cards) <= ch.count
	// Skipping a choice among alike hidden cards would show that they are alike. A cost
	// is named with the order and causes no public pause, so it may be skipped.
	if concealed && !f.paying {
		copiesOfOne := alike && c.Filter.OrCalled == nil && r.isSoughtByName(f, c.Filter.Called)
		forced = len(ch.pool) <= ch.count || len(ch.cards) < ch.count || copiesOfOne
	}
	return r.ask(f, q, askRule{forced: forced && !c.UpTo, needed: (isTarget || f.paying) && !c.UpTo})
}

// isSoughtByName reports whether everyone can tell that a filter's word fits only copies of one card.
func (r *run) isSoughtByName(f frame, word string) bool {
	tags := func(d Design) bool { return d.hasTag(word) }
	if word == effect.NamedCard {
		return f.Named != "" && f.NamedAs == effect.ByName
	}
	return word != "" && !slices.ContainsFunc(r.setup.Cards, tags)
}

func (r *run) cardQuestion(f frame, c *effect.Cards, ch cardChoice, concealed bool) question {
	q := question{Seat: ch.seat, Kind: aboutCards, Hidden: concealed, Discard: f.verb == effect.Discard, Most: min(ch.count, len(ch.cards))}
	q.About = some(ch.count, "card")
	if c.UpTo && ch.count < len(ch.pool) {
		q.About = fmt.Sprintf("up to %d %s", ch.count, agree(ch.count, "card", "cards"))
	} else if c.UpTo {
		q.About = "any cards"
	}
	if purpose := purposes[f.verb]; purpose != "" {
		q.About += " to " + purpose + ","
	}
	q.About += " for " + f.titled()

	shown, preferred := ch.cards, ch.cards
	q.Fallback = "the first on the list"
	if concealed {
		shown = r.sorted(ch.cards)
		preferred = shown
		// A default that went by name would tell the public about the rest of a hand.
		if r.locate(ch.pool[0]).Zone == moves.Hand {
			preferred, q.Fallback = reversed(ch.cards), "the newest in the hand"
		}
	}
	q.Options = each(shown, func(id cardID) option { return r.cardOption(id, ch.seat) })
	if c.UpTo {
		q.Fallback = "nothing"
	} else {
		q.Least, q.Default = q.Most, asValues(preferred[:q.Most])
	}
	return q
}

// cardOption describes a card to a player who is shown it, or sees its back.
func (r *run) cardOption(id cardID, viewer int) option {
	o := option{Value: int(id), Holder: r.holder(id), Label: r.trueName(id), Names: []string{r.trueName(id)}}
	var marks string
	if t := r.thing(id); t != nil {
		o.Names, marks = r.thingNames(*t, viewer), fmt.Sprint(t.Counters, r.owner(id))
		o.Label = o.Names[0]
		if t.FaceDown {
			marks = strconv.Itoa(t.Since)
		}
	}
	o.Like = fmt.Sprint(o.Holder, " ", o.Names[len(o.Names)-1], " ", marks)
	if ambiguous := !r.isConcealed(id) && r.othersHold(id); ambiguous || o.Holder != viewer {
		o.Label = r.name(o.Holder) + "'s " + o.Label
	}
	return o
}

// thingNames returns what a viewer may call a Thing, from its label to its bare name.
func (r *run) thingNames(t thing, viewer int) []string {
	return slices.Compact([]string{r.label(t, viewer), r.label(t, Nobody), r.shownName(t.Card)})
}

// othersHold reports whether a card's bare name could mean another player's card in the open.
func (r *run) othersHold(id cardID) bool {
	zone := effect.DiscardPile
	if r.thing(id) != nil {
		zone = effect.InPlay
	}
	return slices.ContainsFunc(r.living(), func(seat int) bool {
		return seat != r.holder(id) && slices.ContainsFunc(r.zone(zone, seat), func(other cardID) bool { return r.shownName(other) == r.trueName(id) })
	})
}
