package battle

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

// mostOffered is how many other orders a mail spells out.
const mostOffered = 12

const howToReply = "Reply to this mail, with your orders above the quoted text, where alone they count."

// sentenceFor returns the sentence for one of the engine's orders.
func (b Battle) sentenceFor(s *game.State, order engine.Order) string {
	targets, rest := splitTargets(order.Targets, s.Names(b.Players()))
	order.Targets, order.Choices = targets, slices.Concat(rest, order.Choices)
	for i, choice := range order.Choices {
		if _, err := strconv.Atoi(choice); err == nil {
			order.Choices[i] = "option " + choice
		}
	}
	return Order{Order: order}.Sentence()
}

// askTurn tells the active player how to take eir turn, with a reply to adapt.
func (b Battle) askTurn(s *game.State, body *notice.Body, known engine.Battle, own engine.PrivateView) {
	seat := b.Wait.Seat
	body.Say("You have %d AP left, and may keep %s when you end your turn.%s",
		own.AP, notice.Count(known.View().Players[seat].HandLimit, "card"), b.limit(s, "You have"))
	options := openings(known, seat)
	reply := sampleTurn(known, seat, options)
	body.Say("%s This reply is legal as it stands, so copy it and change what you like:", howToReply)
	for _, order := range reply {
		body.Send(b.sentenceFor(s, order))
	}
	options = slices.DeleteFunc(options, func(o engine.Order) bool { return b.sentenceFor(s, o) == b.sentenceFor(s, reply[0]) })
	if len(options) > 0 {
		body.Say("You could also begin with any of these:")
	}
	for _, order := range options[:min(len(options), mostOffered)] {
		body.Send(b.sentenceFor(s, order))
	}
}

// openings returns one legal way to play each card and use each ability, aimed at
// another player if it can be.
func openings(known engine.Battle, seat int) (found []engine.Order) {
	me := known.Setup.Seats[seat].Name
	atMe := func(o engine.Order) bool {
		return slices.ContainsFunc(o.Targets, func(target string) bool { return isOf(target, me) })
	}
	for _, order := range known.Legal(seat) {
		alike := func(o engine.Order) bool {
			return o.Kind == order.Kind && o.Card == order.Card && o.Ability == order.Ability
		}
		switch i := slices.IndexFunc(found, alike); {
		case order.Kind != engine.Play && order.Kind != engine.Use:
		case i < 0:
			found = append(found, order)
		case atMe(found[i]) && !atMe(order):
			found[i] = order
		}
	}
	return found
}

// sampleTurn returns a whole turn that is sure to be legal. It opens with the
// option that does most for the player's lead in Gems, of those whose outcome e
// can foresee, because looking further would tell em of hidden cards.
func sampleTurn(known engine.Battle, seat int, options []engine.Order) (turn []engine.Order) {
	start, best := known, lead(known.View(), seat)-1
	for _, order := range options {
		if start.Reveals(order) {
			continue
		}
		after, _, err := start.Do(order)
		switch view := after.View(); {
		case err != nil:
		case view.Winner == seat:
			return []engine.Order{order}
		case view.Awaited.Kind == engine.ForTurn && view.Awaited.Seat == seat && lead(view, seat) > best:
			turn, known, best = []engine.Order{order}, after, lead(view, seat)
		}
	}
	own, end := known.Private(seat), engine.Order{Kind: engine.EndTurn}
	for _, held := range own.Hand[:own.Excess] {
		end.Discards = append(end.Discards, held.Name)
	}
	return append(turn, end)
}

// lead is how many more Gems the seat has than all the others together.
func lead(view engine.View, seat int) int {
	return 2*view.Players[seat].Gems - lo.SumBy(view.Players, func(p engine.PlayerView) int { return p.Gems })
}

// askChoice puts a choice to its player, with its deadline and default (B13).
func (b Battle) askChoice(s *game.State, body *notice.Body, known engine.Battle, choice engine.Choice) {
	body.Say("Choose %s. %s", choice.About, choice.Offer)
	if choice.Card.Name != "" {
		printCard(body, choice.Card, 1)
	}
	if b.Wait.Due != 0 {
		body.Say("You have until %s. After that the default stands, which is the first line below.", s.When(b.Wait.Due))
	}
	answers := []string{b.sentenceFor(s, choice.Default)}
	for _, order := range known.Legal(b.Wait.Seat) {
		answers = append(answers, b.sentenceFor(s, order))
	}
	body.Say("%s You could send", howToReply)
	body.Send(lo.Slice(lo.Uniq(answers), 0, mostOffered)...)
}
