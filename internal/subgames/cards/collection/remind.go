package collection

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/subgames/reminder"
)

// Reminders go to whoever has been offered a trade and has not answered.
var Reminders = reminder.Source{Debts: tradeDebts, Write: remindOfTrade}

func tradeDebts(s *game.State, each func(reminder.Debt)) {
	for _, t := range Trades.Live(s) {
		if t.To.Player != 0 {
			each(reminder.Debt{Matter: t.Matter(), Due: t.Due, Window: s.Span(TradeWindow)})
		}
	}
}

func remindOfTrade(a *game.Act, matter game.Matter) {
	t, _ := openTrade(a.State, matter)
	mail := a.Write(t.To.Player, fmt.Sprintf("Reminder: %s awaits your answer", matter))
	mail.Lead.Line("%s's offer awaits your answer on the list, at %s.", a.Name(t.From.Player), a.List)
	t.show(a.State, &mail.Content)
}
