package duel

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/subgames/reminder"
)

// Reminders go to whoever owes an answer or a roll (D12).
var Reminders = reminder.Source{Debts: debts, Write: remindOfDebt}

func debts(s *game.State, each func(reminder.Debt)) {
	live := duels.Live(s)
	for i := range live {
		d := &live[i]
		window := game.Span(d.Due - d.Issued)
		switch d.Status {
		case Rolling:
			window = d.Rules.RollWindow
		case Tied:
			window = d.Rules.TieWindow
		}
		each(reminder.Debt{Matter: d.Matter(), Due: d.Due, Window: window})
	}
}

func remindOfDebt(a *game.Act, matter game.Matter) {
	d := duels.Current(a.State, matter.Number)
	write := func(player game.PlayerID, owed, otherwise string, lines ...string) {
		if a.Player(player).Left {
			return
		}
		mail := a.Write(player, fmt.Sprintf("Reminder: %s awaits your %s", d, owed))
		mail.Lead.Line("%s is waiting for your %s in %s, for %d Amplitude.", a.Name(d.opponent(player)), owed, d, d.Wager)
		mail.Content.Say("You have until %s to post on the list, at %s,", a.When(d.Due), a.List)
		mail.Content.Send(lines...)
		mail.Content.Line("%s", otherwise)
	}
	if d.Status == Challenged {
		write(d.Challenged, "answer", "Silence declines.", acceptAndRoll(d), Answer{Which: numbered(d)}.Sentence())
	}
	for _, player := range d.yetToRoll() {
		write(player, "roll", "Whoever does not roll forfeits.", rollSentence(numbered(d)))
	}
}
