package office

import (
	"fmt"

	"croupier/internal/game"
)

// TurnClock turns the Clock On or Off (T1).
type TurnClock struct{ On bool }

func position(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (c TurnClock) Sentence() string      { return "I turn the Clock " + position(c.On) + "." }
func (TurnClock) Terms() game.Terms       { return officers }
func (c TurnClock) Done(a *game.Act) bool { return a.Clock().On == c.On }

func (c TurnClock) Perform(a *game.Act) error {
	if c.Done(a) {
		return game.Refuse("T1", "The Clock is %s already.", position(c.On))
	}
	clock := a.Clock()
	clock.On, clock.Since, clock.Reading = c.On, a.Wall(), a.Now()
	a.Record(game.ClockSet{Clock: clock})
	a.Queued = a.Now() // no game time passed while this waited, as the Clock was or is now Off
	a.Announce("%s {turns|has turned} the Clock %s", a.Name(a.Sender), position(c.On))
	b := a.Post()
	if c.On {
		b.Say("Game time runs again, from %s. Each deadline has as long left as it had. An officer can stop the Clock with", a.When(a.Now()))
	} else {
		b.Say("Game time stands still at %s. No deadline comes nearer, and actions still work (T1). An officer can restart it with", a.Date(a.Now()))
	}
	b.Send(TurnClock{!c.On}.Sentence())
	if c.On {
		a.ShowAll(a.Pending())
	}
	return nil
}

// SetDate changes today's date. It moves no deadline, as windows are durations (T2).
type SetDate struct{ Date game.Date }

func (c SetDate) Sentence() string {
	switch {
	case c.Date.NWeek == 0:
		return fmt.Sprintf("I set the Clock to nday %d.", c.Date.NDay)
	case c.Date.NDay == 0:
		c.Date.NDay = 1
	}
	return fmt.Sprintf("I set the Clock to %s.", c.Date)
}

func (SetDate) Terms() game.Terms { return officers }

func (c SetDate) Perform(a *game.Act) error {
	const lastNWeek = 1_000_000
	date := a.Date(a.StartOfDate(c.Date))
	ndays := a.Number(game.NWeekLength)
	tooLow := c.Date == (game.Date{}) || min(c.Date.NWeek, c.Date.NDay) < 0
	if tooLow || c.Date.NDay > ndays || c.Date.NWeek > lastNWeek {
		return game.Refuse("T1", "The nday runs from 1 to %d, and the nweek from 1 to %d.", ndays, lastNWeek)
	}
	setCalendar(a, date, a.StartOfDay(a.Now()))
	a.Announce("%s {sets|has set} the Clock to %s", a.Name(a.Sender), date)
	a.Post().Say("It is now %s. Each deadline has as long left as it had (T2).", a.When(a.Now()))
	return nil
}

// setCalendar makes the nday that began at start bear a date.
func setCalendar(a *game.Act, date game.Date, start game.Time) {
	clock := a.Clock()
	clock.Date, clock.Dawn = date, start
	a.Record(game.ClockSet{Clock: clock})
}
