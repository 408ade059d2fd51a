package practice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/engine/autoplay"
)

// The bot's answer to one order is bounded, since cards can let a turn go on for ever.
const (
	mostInATurn = 20 // orders, after which it ends its turn
	mostInAll   = 60 // after which the practice ends with no result
)

// A round is one order of the player's, and the bot's answer.
type round struct {
	*game.Act
	practice
	battle   engine.Battle
	chapters []battle.Chapter
}

// give carries out one order, which came of a player's mail unless by is 0.
func (r *round) give(order engine.Order, by game.PlayerID, note string) error {
	before := r.battle.View()
	next, report, err := r.battle.Do(order)
	if err != nil {
		return battle.RefusalOf(err)
	}
	r.battle = next
	if order.Kind == engine.Rule {
		report.Public = slices.DeleteFunc(report.Public, func(line string) bool { return strings.HasPrefix(line, "The Dealer rules") })
	}
	r.tell(battle.Chapter{By: by, Turn: before.Turn, Active: before.Active, Note: note, Report: report})
	return nil
}

func (r *round) tell(c battle.Chapter) {
	c.Mail, c.Report.Moves, c.Report.Played = r.Act.Mail, nil, nil // nobody verifies a practice
	r.chapters = append(r.chapters, c)
}

// finish lets the bot play until the player is awaited, records the round, and writes to em.
func (r *round) finish() error {
	bot, inTurn := autoplay.Greedy(r.battle.Awaited().Serial), map[int]int{}
	for range mostInAll {
		view := r.battle.View()
		if view.Over || view.Awaited.Seat == r.Seat {
			break
		}
		var order engine.Order
		var note string
		switch inTurn[view.Turn]++; {
		case view.Awaited.Kind == engine.ForRuling:
			order.Kind, note = engine.Rule, "A practice has no Dealer, so it goes on with no ruling (B18)."
		case inTurn[view.Turn] > mostInATurn && view.Active != r.Seat:
			order = engine.Order{Kind: engine.Pass, Seat: view.Awaited.Seat}
		default:
			order = bot(r.battle, view.Awaited.Seat)
		}
		// What it does in the player's turn is recounted with the order that caused it.
		if err := r.give(order, lo.Ternary(view.Active == r.Seat, r.practice.Player, 0), note); err != nil {
			// As a refusal, this would undo the player's order and blame em for it.
			return fmt.Errorf("the bot's own order %q failed: %s", order, err.Error())
		}
	}
	r.Running, r.Names, r.practice.Mail = r.battle.Awaited().Seat == r.Seat, r.battle.NamesInOrders(), r.Act.Mail
	r.Record(advanced{r.practice, r.battle.State, r.chapters})
	writeAtClose(r.Act, "")
	return nil
}

// writeAtClose sends the Actor one mail on eir practice, however often it is asked
// for. The first call gives its preface.
func writeAtClose(a *game.Act, preface string) {
	player := a.Actor
	a.AtClose(game.Matter{Kind: matterKind + " letter", Number: int(player)}, func() error {
		p := latest(a.State, player)
		if !p.Running {
			p.writeEnd(a)
			return nil
		}
		informal := p.informal(a.State)
		mail, awaited := informal.Write(a), "It is your turn"
		if informal.Battle.Awaited().Kind == engine.ForChoice {
			awaited = "You have a choice to make"
		}
		mail.Lead.Line("%s in %s, against %s.", awaited, p.matter(), informal.Battle.Setup.Seats[1-p.Seat].Name)
		if preface != "" {
			mail.Lead.Line("%s", preface)
		}
		return nil
	})
}

func (p practice) writeEnd(a *game.Act) {
	informal := p.informal(a.State)
	result := fmt.Sprintf("%s has ended in a draw", p.matter())
	switch view := informal.Battle.View(); {
	case !view.Over:
		result = fmt.Sprintf("%s was stopped, as your turn never came", p.matter())
	case view.Winner == p.Seat:
		result = fmt.Sprintf("You have won %s", p.matter())
	case view.Winner != engine.Nobody:
		result = fmt.Sprintf("%s has won %s", view.Players[view.Winner].Name, p.matter())
	}
	mail := a.Write(p.Player, result)
	mail.Lead.Line("%s Nothing in the game has changed (B18).", notice.Stop(result))
	informal.PrintEnd(a, &mail.Content)
	mail.Content.Say("To practise again, send a line like")
	mail.Content.Send(examples(a.State, p.Player)...)
}
