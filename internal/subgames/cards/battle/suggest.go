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
	turn, unforeseen := sampleTurn(known, seat, options)
	reply := lo.Map(turn, func(o engine.Order, _ int) string { return b.sentenceFor(s, o) })
	if unforeseen {
		reply = append(reply, Order{Order: engine.Order{Kind: engine.EndTurn}, IfNeeded: true}.Sentence())
	}
	legal := "This reply is legal as it stands"
	if facesTrap(known.View(), seat) {
		legal = "This reply is legal unless a face-down card upsets it"
	}
	body.Say("%s %s, so copy it and change what you like:", howToReply, legal)
	body.Reply(reply...)
	options = slices.DeleteFunc(options, func(o engine.Order) bool { return b.sentenceFor(s, o) == reply[0] })
	if len(options) > 0 {
		body.Say("You could also begin with any of these:")
	}
	for _, order := range options[:min(len(options), mostOffered)] {
		body.Reply(b.sentenceFor(s, order))
	}
}

func facesTrap(view engine.View, seat int) bool {
	for other, p := range view.Players {
		if other != seat && slices.ContainsFunc(p.Things, func(t engine.ThingView) bool { return t.Face == nil }) {
			return true
		}
	}
	return false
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

// longestSample is the most plays and uses in a suggested turn.
const longestSample = 6

// sampleTurn returns a sensible turn: the best of the options, again and again while
// one does any good. It weighs only those whose outcome the player can foresee, and
// takes others' face-down cards to do nothing, so that it tells em of no hidden card.
// If none helps, it plays a card whose outcome is unforeseen, and leaves the turn for
// the caller to end, since what must then be discarded is not yet known.
func sampleTurn(known engine.Battle, seat int, options []engine.Order) (turn []engine.Order, unforeseen bool) {
	for len(turn) < longestSample {
		order, after, found := bestOption(known, seat, options)
		if !found {
			break
		}
		if turn, known = append(turn, order), after; after.View().Over {
			return turn, false
		}
	}
	gamble := slices.IndexFunc(options, func(o engine.Order) bool { return o.Kind == engine.Play && !known.Foreseeable(o) })
	if len(turn) == 0 && gamble >= 0 {
		return []engine.Order{options[gamble]}, true
	}
	own, end := known.Private(seat), engine.Order{Kind: engine.EndTurn}
	for _, held := range own.Hand[:own.Excess] {
		end.Discards = append(end.Discards, held.Name)
	}
	return append(turn, end), false
}

// bestOption returns the option that most improves the seat's position, if any does.
func bestOption(known engine.Battle, seat int, options []engine.Order) (best engine.Order, then engine.Battle, found bool) {
	most := advantage(known.View(), seat)
	for _, order := range options {
		if !known.Foreseeable(order) {
			continue
		}
		after, _, err := known.Do(order)
		switch view := after.View(); {
		case err != nil:
		case view.Winner == seat:
			return order, after, true
		case view.Awaited.Kind == engine.ForTurn && view.Awaited.Seat == seat && advantage(view, seat) > most:
			best, then, found, most = order, after, true, advantage(view, seat)
		}
	}
	return best, then, found
}

// advantage is a rough measure of how far the seat leads all the others together. An
// effect in force counts for it, as those that change within its turn are its own doing.
func advantage(view engine.View, seat int) int {
	const gem, turn, thing, effect = 10, 8, 4, 2
	total := effect * len(view.Lasting)
	for other, p := range view.Players {
		worth := gem*p.Gems + turn*p.Ahead + thing*len(p.Things)
		if other != seat {
			worth = -worth - p.Hand
		}
		total += worth
	}
	return total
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
	for i, answer := range lo.Slice(lo.Uniq(answers), 0, mostOffered) {
		if i > 0 {
			body.Line("or")
		}
		body.Reply(answer)
	}
}
