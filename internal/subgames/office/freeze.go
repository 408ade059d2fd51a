package office

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

func matterIn(m sentence.Match) game.Matter {
	return game.Matter{Kind: m.Text("kind"), Number: m.Int("number")}
}

func notOpen(matter game.Matter) error {
	return game.Refuse("O2", "%s is over, or has not begun. The reports list what is open.", matter).Instead("I request the reports.")
}

// Freeze stops a matter and its deadlines.
type Freeze struct{ Matter game.Matter }

func (c Freeze) Sentence() string { return fmt.Sprintf("I freeze %s.", c.Matter) }
func (Freeze) Terms() game.Terms  { return officers }

func (c Freeze) Perform(a *game.Act) error {
	if a.IsFrozen(c.Matter) {
		return game.Refuse("O2", "%s is frozen already.", c.Matter).Instead(Resume(c).Sentence())
	}
	if !a.IsOpen(c.Matter) {
		return notOpen(c.Matter)
	}
	a.Record(game.Frozen{Matter: c.Matter})
	a.Announce("%s {freezes|has frozen} %s", a.Name(a.Sender), c.Matter)
	b := a.Panel(c.Matter)
	b.Say("Nobody can act in %s, and its deadlines stand still, until an officer posts", c.Matter)
	b.Send(Resume(c).Sentence())
	return nil
}

// Resume lifts a freeze, and gives back the time that it took.
type Resume struct{ Matter game.Matter }

func (c Resume) Sentence() string { return fmt.Sprintf("I resume %s.", c.Matter) }
func (Resume) Terms() game.Terms  { return officers }

func (c Resume) Perform(a *game.Act) error {
	freeze, frozen := a.Freeze(c.Matter)
	if !frozen {
		return game.Refuse("O2", "%s is not frozen.", c.Matter)
	}
	a.Record(game.Resumed{Matter: c.Matter})
	a.Announce("%s {resumes|has resumed} %s", a.Name(a.Sender), c.Matter)
	a.Postpone(c.Matter, game.Span(a.Queued-freeze.Since))
	a.Show(c.Matter)
	return nil
}

// Extend postpones the deadline of one matter, or of all if Matter is zero.
type Extend struct {
	Matter game.Matter
	By     sentence.Span
}

func (c Extend) what() string {
	if c.Matter == (game.Matter{}) {
		return "all deadlines"
	}
	return "the deadline of " + c.Matter.String()
}

func (c Extend) Sentence() string { return fmt.Sprintf("I extend %s by %s.", c.what(), c.By) }
func (Extend) Terms() game.Terms  { return officers }

func (c Extend) Perform(a *game.Act) error {
	const most = 100
	by := c.By.In(a.State)
	if by <= 0 || by > most*a.NWeek() {
		return game.Refuse("O2", "An extension runs from 1 hour to %d nweeks.", most)
	}
	matters := []game.Matter{c.Matter}
	if c.Matter == (game.Matter{}) {
		matters = a.Pending()
	}
	a.Announce("%s {extends|has extended} %s by %s", a.Name(a.Sender), c.what(), c.By)
	var moved []game.Matter
	for _, matter := range matters {
		if a.Postpone(matter, by) {
			moved = append(moved, matter)
		}
	}
	switch {
	case len(moved) > 0:
		a.ShowAll(moved)
		return nil
	case c.Matter == game.Matter{}:
		return game.Refuse("O2", "No deadline is running.")
	}
	return notOpen(c.Matter)
}
