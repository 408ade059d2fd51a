package battle

import (
	"croupier/internal/game"
	"croupier/internal/subgames/cards/engine"
)

// orderRules are the rules under which each kind of order is journalled.
var orderRules = map[engine.OrderKind]string{
	engine.Play: "p69.11", engine.Use: "p69.11", engine.Discard: "p69.12", engine.EndTurn: "p69.12",
	engine.Answer: "B13", engine.Default: "B13", engine.Concede: "B14", engine.Pass: "B14", engine.Rule: "B15",
}

// carryOut has the engine carry out an order. The step says which player gave it, or
// else holds the note of the Clock or the Dealer.
func (b Battle) carryOut(a *game.Act, order engine.Order, step advanced) error {
	full := b.position(a)
	anothers := order.Kind == engine.Rule || order.Seat != b.seatOf(a.Sender)
	if blind := a.Mode == game.Rehearsal || a.Mode == game.Preview && anothers; blind {
		return b.suppose(a, full, order, step.By)
	}
	for i, seat := range b.Seats {
		full = full.WithBalances(i, balances(a.Player(seat.Player)))
	}
	if hidden := a.Reveal(); hidden != nil && full.Reveals(order) {
		return hidden
	}
	full, report, err := full.Do(order)
	if err != nil {
		return refusalOf(err)
	}
	step.Rule, step.Report = orderRules[order.Kind], report
	return b.advance(a, full, step)
}

// suppose stands in for carryOut when the hand is not to be seen. It takes the order
// to be legal, and leaves the Battle as it is.
func (b Battle) suppose(a *game.Act, known engine.Battle, order engine.Order, by game.PlayerID) error {
	if order.Kind == engine.Rule {
		if err := known.Check(order); err != nil {
			return refusalOf(err)
		}
	}
	a.Record(advanced{Battle: b.ID, By: by, State: known.State, Progress: b.Progress})
	return a.Reveal()
}

// advance completes and records a step that has left the Battle in that position.
func (b Battle) advance(a *game.Act, full engine.Battle, step advanced) error {
	view := full.View()
	step.Battle, step.State, step.Names = b.ID, full.State, b.newNames(a.State)
	step.Progress = Progress{Turn: view.Turn, Active: view.Active, Wait: b.nextWait(a, view, step.By), Timeouts: b.timeoutsAt(view.Turn)}
	for _, p := range view.Players {
		step.Progress.Counts = append(step.Progress.Counts, Counts{p.Gems, p.Hand, p.Deck, p.Out})
	}
	b.followAtClose(a)
	b.reportAtClose(a)
	a.Record(step)
	switch {
	case !view.Over:
		return nil
	case view.Winner == engine.Nobody:
		a.Announce("%s {ends|has ended} in a draw", b)
		return b.finish(a, ended{Status: Drawn})
	}
	winner := b.Seats[view.Winner].Player
	a.Announce("%s {wins|has won} %s", a.Name(winner), b)
	return b.finish(a, ended{Status: Won, Winner: winner})
}

// nextWait times what the Battle now waits for, from when its notice is queued (T5) or
// its player is back. An order by that player shows that e is not idle.
func (b Battle) nextWait(a *game.Act, view engine.View, by game.PlayerID) Wait {
	start, awaited := a.Queued, game.PlayerID(0)
	if seat := view.Awaited.Seat; seat != engine.Nobody {
		awaited = b.Seats[seat].Player
		start = max(start, awayUntil(a.State, awaited))
	}
	from := func(span game.Span) game.Time {
		if span == 0 {
			return 0
		}
		return start.Add(span)
	}
	wait := Wait{Awaited: view.Awaited, Remind: from(b.TimeLimits.Reminder)}
	if wait.Seat == view.Active {
		wait.Idle = from(a.NWeek())
	}
	switch {
	case b.begun() && wait.Serial == b.Wait.Serial:
		wait.Remind, wait.Due = b.Wait.Remind, b.Wait.Due
		if by != awaited {
			wait.Idle = b.Wait.Idle
		}
	case wait.Kind == engine.ForRuling:
	case wait.Seat == view.Active:
		wait.Due = from(b.TimeLimits.Turn)
	default:
		wait.Due = from(b.TimeLimits.Choice)
	}
	// However short the limit, a reminder comes in time to be of use.
	if wait.Due != 0 && wait.Remind >= wait.Due {
		wait.Remind = start + (wait.Due-start)/2
	}
	return wait
}

func (b Battle) cancel(a *game.Act, cause Cause, endedBy game.PlayerID) error {
	return b.finish(a, ended{Status: Cancelled, Cause: cause, EndedBy: endedBy})
}

// finish ends a Battle for good. If it had begun, this act publishes its secret.
func (b Battle) finish(a *game.Act, end ended) error {
	if battles.Current(a.State, b.ID).begun() {
		if err := a.Reveal(); err != nil {
			return err
		}
		b.reportAtClose(a)
	}
	end.Battle = b.ID
	b.conclude(a, end)
	b.dropStanding(a)
	a.LiftFreeze(b.Matter())
	if b = battles.Current(a.State, b.ID); !b.begun() {
		_, result := b.result(a.State)
		panel := a.Panel(b.Matter())
		panel.Line("%s: %s", b, b.Parties(a.State))
		panel.Line("%s", result)
		panel.Say("Any Card Player may invite others to a new Battle, with a line like")
		panel.Send(Invite{Opponents: []string{"NAME"}, Deck: "DECK"}.Sentence())
	}
	return nil
}
