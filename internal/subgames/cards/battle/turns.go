package battle

import (
	_ "embed"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/engine"
)

// Turns is what keeps Battles moving, as the judge sees it: standing orders and absences.
var Turns = game.Subgame{
	Name:   "Turns",
	Tables: []string{string(standings), string(absentees)},
	Events: []game.Event{ordersLeft{}, wentAway{}},
	Status: awayStatus,
	Help:   helpWithTurns,
}

//go:embed turns.txt
var turnWordings string

// TurnSentences are the ways to say the commands of Turns.
var TurnSentences = sentence.Book{Wordings: turnWordings, Build: map[string]builder{
	"battle.ready-discard": readyAnswerOf(engine.Discard),
	"battle.ready-answer":  readyAnswerOf(engine.Answer),
	"battle.cancel-orders": withWhich(func(_ sentence.Match, w Which) game.Command { return CancelOrders{w} }),
	"battle.show-orders":   withWhich(func(_ sentence.Match, w Which) game.Command { return ShowOrders{w} }),
	"battle.end-anothers":  endAnothersTurn,
	"battle.away":          func(m sentence.Match) (game.Command, error) { return Away{m.Span("span"), m.Date("date")}, nil },
	"battle.back":          func(sentence.Match) (game.Command, error) { return Back{}, nil },
}}

func readyAnswerOf(kind engine.OrderKind) builder {
	return func(m sentence.Match) (game.Command, error) {
		o, err := order(m, kind)
		if o.Turn = 0; m.Has("default") {
			o.Kind = engine.Default
		}
		return LeaveAnswer{o.Which, readyAnswer{o.Order, m.Text("asker"), m.Has("always")}}, err
	}
}

func endAnothersTurn(m sentence.Match) (game.Command, error) {
	if m.Text("slow") == m.Me {
		return nil, sentence.ErrOtherForm // "my turn" is for the form battle.end
	}
	w, err := which(m)
	return EndAnothersTurn{Which: w, Player: m.Text("slow")}, err
}

func awayStatus(s *game.State, player game.PlayerID, body *notice.Body) {
	if until := awayUntil(s, player); until > s.Now() {
		body.Say("You are away until %s, which stops your clocks in Battles.", s.When(until))
	}
}

func helpWithTurns(s *game.State, player game.PlayerID, body *notice.Body) {
	mine := playedBy(s, player)
	if len(mine) == 0 {
		return
	}
	which := numbered(mine[0])
	body.Say("To save mail in a Battle, leave secret standing orders (B16) with lines like")
	body.Send(
		LeaveAnswer{which, readyAnswer{Order: engine.Order{Kind: engine.Discard, Discards: []string{"CARD"}}}}.Sentence(),
		ShowOrders{which}.Sentence(), CancelOrders{which}.Sentence())
	body.Say("To stop your clocks in Battles, for up to an nweek in every four, post")
	body.Send(Away{For: sentence.Span{NDays: 5}}.Sentence())
}
