package battle

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/reminder"
)

// timeoutsToConcede is how many of a player's turns in a row may run out (B14).
const timeoutsToConcede = 3

// Timeouts are how many of one player's turns in a row have run out, and the latest of them.
type Timeouts struct {
	Count int `json:"count"`
	Turn  int `json:"turn"`
}

// timeOut ends the active player's turn with the default choices, or concedes for em.
func (b Battle) timeOut(a *game.Act, why string) error {
	all := make([]Timeouts, len(b.Seats))
	copy(all, b.Timeouts)
	late := &all[b.Active]
	if late.Turn != b.Turn { // a turn that a choice has paused may run out twice
		*late = Timeouts{late.Count + 1, b.Turn}
	}
	b.Timeouts = all
	order, note := engine.Order{Kind: engine.Pass, Seat: b.Active}, why+" (B14)."
	switch late.Count {
	case timeoutsToConcede - 1:
		note += " If eir next turn runs out too, e concedes."
	case timeoutsToConcede:
		order.Kind, note = engine.Concede, note+" That is three turns in a row, which concedes."
	}
	return b.carryOut(a, order, advanced{Note: note})
}

// timeoutsAt returns the Timeouts once the Battle is in that turn. A turn that ends in time breaks the run.
func (b Battle) timeoutsAt(turn int) []Timeouts {
	if len(b.Timeouts) == 0 || turn == b.Turn || b.Timeouts[b.Active].Turn == b.Turn {
		return b.Timeouts
	}
	all := slices.Clone(b.Timeouts)
	all[b.Active] = Timeouts{}
	return all
}

// idleAt returns when the active player will have been idle for an nweek.
func (b Battle) idleAt(s *game.State) game.Time {
	if b.Wait.Idle != 0 {
		return b.Wait.Idle
	}
	latest, _ := chapters.Get(s, b.Chapter) // a wait from release 1 has no such time
	return max(s.TimeAt(latest.At), awayUntil(s, b.Seats[b.Active].Player)).Add(s.NWeek())
}

// EndAnothersTurn ends a turn with the default choices. An opponent may once its player
// has been idle for an nweek (B14), and an officer outside the Battle at any time (O2).
type EndAnothersTurn struct {
	Which
	Player string
	// AsOfficer is settled by Resolve, as it calls for proof.
	AsOfficer bool
}

func (c EndAnothersTurn) Sentence() string {
	return notice.Stop("I end " + c.Player + "'s turn" + c.after("in"))
}

func (c EndAnothersTurn) Terms() game.Terms {
	if c.AsOfficer {
		return game.Terms{Office: game.AnyOfficer}
	}
	return game.Terms{Impersonal: true}
}

func (c EndAnothersTurn) battle(a *game.Act) (Battle, error) {
	slow, err := a.RequirePlayer(c.Player)
	if err != nil {
		return Battle{}, err
	}
	inTurn := func(b Battle) bool { return b.awaits(slow.ID) && b.Active == b.Wait.Seat }
	b, err := c.find(a.State, search{
		tests:    []func(Battle) bool{func(b Battle) bool { return inTurn(b) && b.Involves(a.Actor) }, inTurn},
		none:     game.Refuse("B14", "No Battle waits for %s's turn.", slow.Name),
		sentence: func(w Which) string { return EndAnothersTurn{Which: w, Player: c.Player}.Sentence() },
	})
	if err == nil {
		err = b.mustBe(a.State, Playing)
	}
	if err == nil && !inTurn(b) {
		err = game.Refuse("B14", "%s does not wait for %s's turn, but for %s", b, slow.Name, notice.Stop(b.waitsFor(a.State)))
	}
	return b, err
}

func (c EndAnothersTurn) Resolve(a *game.Act) (game.Command, error) {
	b, err := c.battle(a)
	return EndAnothersTurn{numbered(b), c.Player, err == nil && !b.isPlaying(a.Actor)}, err
}

func (c EndAnothersTurn) Perform(a *game.Act) error {
	b, err := c.battle(a)
	if err := cmp.Or(err, a.CheckNotFrozen(b.Matter())); err != nil {
		return err
	}
	if c.AsOfficer {
		note := fmt.Sprintf("%s ends %s's turn with the default choices (O2).", a.Name(a.Sender), c.Player)
		return b.carryOut(a, engine.Order{Kind: engine.Pass, Seat: b.Active}, advanced{Note: note})
	}
	if from := b.idleAt(a.State); a.Now() < from {
		return game.Refuse("B14", "An opponent may end a turn only once its player has been idle for an nweek. For %s that is from %s.", c.Player, a.When(from))
	}
	return b.timeOut(a, fmt.Sprintf("%s has been idle for an nweek, and %s has eir turn ended", c.Player, a.Name(a.Actor)))
}

// Reminders go to those who have not answered an invitation, and to a player whose
// turn eir opponents may soon end. The first reminder of a turn or choice is in deadlines.go.
var Reminders = reminder.Source{Debts: debts, Write: remindOfDebt}

func debts(s *game.State, each func(reminder.Debt)) {
	live := battles.Live(s)
	for i := range live {
		b := &live[i]
		switch wait := &b.Wait; {
		case b.Status == Invited:
			each(reminder.Debt{Matter: b.Matter(), Due: wait.Due, Window: game.Span(wait.Due - b.Issued)})
		case wait.Idle != 0 && (wait.Due == 0 || wait.Due > wait.Idle):
			each(reminder.Debt{Matter: b.Matter(), Due: wait.Idle, Window: s.NWeek(), Outlasts: true})
		}
	}
}

func remindOfDebt(a *game.Act, matter game.Matter) {
	b := battles.Current(a.State, matter.Number)
	if b.Status == Playing {
		b.warnOfIdleness(a)
		return
	}
	for _, player := range b.yetToAccept() {
		if player == 0 {
			continue
		}
		mail := a.Write(player, fmt.Sprintf("Reminder: %s awaits your answer", b))
		mail.Lead.Line("%s's invitation to %s awaits your answer.", a.Name(b.Host), b)
		mail.Content.Say("You have until %s to post on the list, at %s,", a.When(b.Wait.Due), a.List)
		mail.Content.Send(b.answers(a.State, player)...)
	}
}

func (b Battle) warnOfIdleness(a *game.Act) {
	slow, from := b.Seats[b.Active].Player, a.When(b.Wait.Idle)
	mail := b.write(a, slow)
	mail.Subject = "Reminder: " + mail.Subject
	mail.Lead.Line("From %s, an opponent may have your turn ended with the default choices (B14).", from)
	for _, other := range b.opponents(slow) {
		if b.isPlaying(other) {
			mail := a.Write(other, fmt.Sprintf("%s still waits for %s", b, a.Name(slow)))
			mail.Lead.Line("%s has been reminded of eir turn in %s.", a.Name(slow), b)
			mail.Content.Say("If e is still idle on %s, you may post on the list", from)
			mail.Content.Send(EndAnothersTurn{Which: numbered(b), Player: a.Name(slow)}.Sentence())
		}
	}
}
