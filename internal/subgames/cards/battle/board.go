package battle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/english"
)

// Parties returns "Alice v. Bob".
func (b Battle) Parties(s *game.State) string {
	if b.unmatched() {
		return s.Name(b.Host) + " v. anyone"
	}
	return strings.Join(s.Names(b.Players()), " v. ")
}

// printBoard lays out what everyone may know of a Battle.
func (b Battle) printBoard(body *notice.Body, view engine.View) {
	body.Say("%s, turn %d", b, view.Turn)
	var rows [][]string
	for _, p := range view.Players {
		row := []string{p.Name}
		if p.Out {
			row[0] += " (out)"
		}
		for _, n := range []int{p.Gems, p.Hand, p.Deck, len(p.Discard)} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, row)
	}
	body.Table([]string{"Player", "Gems", "Hand", "Deck", "Discards"}, rows)
	for _, line := range boardNotes(view) {
		body.Hang("", "  ", line)
	}
}

// boardNotes says what is in play and in force.
func boardNotes(view engine.View) (lines []string) {
	for seat, p := range view.Players {
		if len(p.Things) > 0 {
			things := lo.Map(p.Things, func(thing engine.ThingView, _ int) string { return describeThing(view, seat, thing) })
			lines = append(lines, notice.Stop(p.Name+" has in play: "+notice.And(things)))
		}
		if len(p.Counters) > 0 {
			lines = append(lines, fmt.Sprintf("%s has %s.", p.Name, notice.And(counters(p.Counters))))
		}
	}
	if len(view.Resolving) > 0 {
		lines = append(lines, notice.Stop("Being played: "+notice.And(view.Resolving)))
	}
	if view.Reversed && len(view.Players) > 2 {
		lines = append(lines, "The order of play is reversed: it goes up the table.")
	}
	return append(lines, view.Lasting...)
}

func describeThing(view engine.View, controller int, thing engine.ThingView) string {
	notes := counters(thing.Counters)
	if thing.Token {
		notes = append(notes, "token")
	}
	if thing.Owner != controller {
		notes = append(notes, "owned by "+view.Players[thing.Owner].Name)
	}
	label := thing.Label
	if thing.Face == nil && !strings.Contains(label, "#") {
		label = "a " + label
	}
	if len(notes) == 0 {
		return label
	}
	return label + " (" + strings.Join(notes, ", ") + ")"
}

func counters(all []engine.Counter) []string {
	return lo.Map(all, func(c engine.Counter, _ int) string { return c.String() })
}

// printCard adds a card with its whole text. Notes follow its type.
func printCard(body *notice.Body, c card.Card, copies int, notes ...string) {
	body.Card(c.Shown(copies, notes...))
}

// printCards adds each different card once, under a heading. It adds nothing for no cards.
func printCards(body *notice.Body, heading string, cards []card.Card) {
	if len(cards) > 0 {
		body.Say("%s", heading)
	}
	for _, c := range lo.UniqBy(cards, func(c card.Card) string { return c.Name }) {
		printCard(body, c, 1, fmt.Sprintf("%d AP", c.AP))
	}
}

// printTexts adds the texts of all that is in force: face-up Things, cards being
// played, and cards whose effects last.
func printTexts(body *notice.Body, view engine.View) {
	var faces []card.Card
	for _, p := range view.Players {
		for _, thing := range p.Things {
			if thing.Face != nil && thing.Face.Text != "" {
				faces = append(faces, *thing.Face)
			}
		}
	}
	printCards(body, "The Things in play say:", faces)
	printCards(body, "The other cards in force say:", lo.Reject(view.Sources, func(source card.Card, _ int) bool {
		return slices.ContainsFunc(faces, func(face card.Card) bool { return face.Name == source.Name })
	}))
}

// withRulings returns the view of a Battle, with what the Dealer's rulings have put in force.
func withRulings(position engine.Battle) engine.View {
	view := position.View()
	if view.Over {
		return view
	}
	for _, ruling := range position.Rulings() {
		text := strings.Join(strings.Fields(strings.Join(english.Describe(ruling.Text), " ")), " ")
		view.Lasting = append(view.Lasting, fmt.Sprintf("The Dealer has ruled that %s reads: %s", ruling.On, text))
	}
	return view
}

// designOf finds a card as it read when the Battle began.
func designOf(known engine.Battle, name string) (engine.Design, bool) {
	return lo.Find(known.Setup.Cards, func(d engine.Design) bool { return d.Name == name })
}
