package battle

import (
	"cmp"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/engine"
)

// deadlines lists the reminders and limits of the open Battles.
func deadlines(s *game.State) (all []game.Deadline) {
	for _, b := range battles.Live(s) {
		add := func(due game.Time, fire func(Battle, *game.Act) error) {
			if due != 0 {
				all = append(all, game.Deadline{Matter: b.Matter(), Due: due, Fire: func(a *game.Act) error {
					return fire(battles.Current(a.State, b.ID), a)
				}})
			}
		}
		add(b.Wait.Remind, Battle.remind)
		add(b.Wait.Due, Battle.expire)
	}
	return all
}

// remind sends the first reminder for a turn, a choice or a ruling (B14).
func (b Battle) remind(a *game.Act) error {
	a.Record(rescheduled{Battle: b.ID, Due: b.Wait.Due, Idle: b.Wait.Idle})
	var mail *game.PrivateMail
	if b.Wait.Kind == engine.ForRuling {
		mail = b.writeToDealer(a)
	} else {
		mail = b.write(a, b.Seats[b.Wait.Seat].Player)
	}
	if mail != nil {
		mail.Subject = "Reminder: " + mail.Subject
		mail.Lead.Line("This is a reminder.")
	}
	return nil
}

// expire lets an invitation lapse, gives a choice its default, or passes a turn.
func (b Battle) expire(a *game.Act) error {
	if b.Status == Invited {
		a.Announce("%s's invitation to %s {lapses|has lapsed}", a.Name(b.Host), b)
		return b.cancel(a, Lapsed, 0)
	}
	why := a.Name(b.Seats[b.Wait.Seat].Player) + " has run out of time"
	if b.Wait.Seat == b.Active {
		return b.timeOut(a, why)
	}
	return b.carryOut(a, engine.Order{Kind: engine.Default, Seat: b.Wait.Seat}, advanced{Note: why + " (B13)."})
}

func postpone(a *game.Act, matter game.Matter, by game.Span) bool {
	later := func(t game.Time) game.Time {
		if t == 0 {
			return 0
		}
		return t.Add(by)
	}
	b, found := battles.OpenMatter(a.State, matter)
	if !found || cmp.Or(b.Wait.Remind, b.Wait.Due, b.Wait.Idle) == 0 {
		return false
	}
	a.Record(rescheduled{b.ID, later(b.Wait.Remind), later(b.Wait.Due), later(b.Wait.Idle)})
	return true
}
