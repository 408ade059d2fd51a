package engine

import (
	"cmp"
	"slices"
	"strconv"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
)

// A declaration is an answer that is wanted for itself: a card's name, an X, a bid or a
// vote. It is asked for with an effect's other choices, and made known with its deed.
// So when several players declare, each answers before any answer is told.

// abstains stands for the place of a vote that is for nothing.
const abstains = -1

// askDeclaration leaves the Subject's answer in the effect, if its verb is one that only
// asks: as the one player or card voted for, or else as its amount.
func (r *run) askDeclaration(eff *appliedEffect) {
	switch eff.Verb {
	case effect.NameCard:
		eff.amount = append(r.askName(*eff), 0)[0]
	case effect.ChooseNumber:
		eff.amount = append(r.askNumber(*eff), 0)[0]
	case effect.Vote:
		switch vote := r.askVote(*eff); {
		case eff.Other != nil:
			eff.others = keep(vote, r.isLiving)
		case eff.Effect.Cards != nil:
			eff.cards = keep(eff.cards, func(id cardID) bool { return slices.Contains(vote, int(id)) })
		default:
			eff.amount = append(vote, abstains)[0]
		}
	}
}

// nameable returns the names, or the tags, on the decklists, which are public, sorted.
func (r *run) nameable(aspect effect.Aspect) (names []string) {
	if aspect == effect.ByType {
		return []string{string(card.Action), string(card.Thing)}
	}
	for _, d := range r.setup.Cards {
		if slices.ContainsFunc(r.setup.Seats, func(s Seat) bool { return s.Deck[d.Name] > 0 }) {
			names = append(names, d.aspects(aspect)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (r *run) askName(eff appliedEffect) []int {
	if values, settled := r.earlierAnswer(); settled {
		return values
	}
	if len(r.nameable(eff.Aspect)) == 0 {
		return r.remember(nil)
	}
	q := question{Seat: eff.subject, Kind: aboutCards, About: "a " + cmp.Or(string(eff.Aspect), "card") + " to name, for " + eff.titled(), Hidden: true, Least: 1, Most: 1}
	q.Default, q.Fallback = []int{0}, "the first on the list"
	for i, name := range r.nameable(eff.Aspect) {
		q.Options = append(q.Options, option{Value: i, Label: name, Names: []string{name}, Holder: Nobody})
	}
	return r.ask(eff.frame, q, askRule{needed: eff.certain})
}

// isBid reports whether the number that an effect asks for is one of several, and so a secret.
func (eff appliedEffect) isBid() bool { return eff.task.Kind == choosePart || len(eff.task.Parts) > 0 }

func (r *run) askNumber(eff appliedEffect) []int {
	if values, settled := r.earlierAnswer(); settled {
		return values
	}
	q := question{Seat: eff.subject, Kind: aboutNumbers, About: "a number for " + eff.titled(), Secret: eff.isBid(), Least: 1, Most: 1}
	if q.Default, q.Fallback = []int{0}, "0"; q.Secret {
		q.About = "a secret bid for " + eff.titled()
	}
	for n := range min(eff.amount, AtOnceLimit) + 1 {
		q.Options = append(q.Options, option{Value: n, Label: "number " + strconv.Itoa(n)})
	}
	return r.ask(eff.frame, q, askRule{needed: eff.certain && !q.Secret})
}

func (r *run) askVote(eff appliedEffect) []int {
	if values, settled := r.earlierAnswer(); settled {
		return values
	}
	q := question{Seat: eff.subject, Kind: aboutOptions, About: "a secret vote for " + eff.titled(), Secret: true, Most: 1, Fallback: "to abstain"}
	for i, o := range eff.Options {
		q.Options = append(q.Options, option{Value: i, Label: strconv.Itoa(i + 1), Names: []string{o.Label}})
	}
	for _, seat := range eff.others {
		q.Kind, q.Options = aboutPlayers, append(q.Options, option{Value: seat, Label: r.name(seat), Holder: seat})
	}
	for _, id := range eff.cards {
		q.Kind, q.Options = aboutCards, append(q.Options, r.cardOption(id, eff.subject))
	}
	return r.ask(eff.frame, q, askRule{forced: len(q.Options) == 0})
}

// declare makes an answer known, to the players and to the rest of the text.
func (r *run) declare(eff appliedEffect) {
	switch name := r.name(eff.subject); {
	case eff.Verb == effect.NameCard && len(r.nameable(eff.Aspect)) == 0:
		r.say("No card has a %s for %s to name.", eff.Aspect, name)
	case eff.Verb == effect.NameCard:
		eff.Named, eff.NamedAs = r.nameable(eff.Aspect)[eff.amount], eff.Aspect
		r.say("%s names %s.", name, eff.Named)
	case eff.Verb == effect.Vote:
		r.countVote(eff)
	case eff.isBid():
		r.countDone(eff.task, eff.amount)
		r.say("%s bids %d.", name, eff.amount)
	default:
		r.countDone(eff.task, eff.amount)
		r.say("%s chooses the number %d.", name, eff.amount)
	}
}

func (r *run) countVote(eff appliedEffect) {
	var ballot, shown string
	switch {
	case len(eff.others) > 0:
		ballot, shown = seatBallot(eff.others[0]), r.name(eff.others[0])
	case len(eff.cards) > 0 && r.thing(eff.cards[0]) != nil:
		ballot, shown = r.cardBallot(eff.cards[0]), r.shownNames(eff.cards)[0]
	case len(eff.Options) > 0 && eff.amount != abstains:
		ballot = eff.Options[eff.amount].Label
		shown = `"` + ballot + `"`
	default:
		r.say("%s abstains.", r.name(eff.subject))
		return
	}
	eff.Votes = with(eff.Votes, ballot, eff.Votes[ballot]+1)
	r.say("%s votes for %s.", r.name(eff.subject), shown)
}

func seatBallot(seat int) string { return "seat " + strconv.Itoa(seat) }

// cardBallot goes by a Thing's age, because its cardID would give a trap away.
func (r *run) cardBallot(id cardID) string {
	if t := r.thing(id); t != nil {
		return "thing " + strconv.Itoa(t.Since)
	}
	return ""
}
