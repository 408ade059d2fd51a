package duel

import (
	"cmp"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// Answer accepts or declines a challenge (p29.3).
type Answer struct {
	Which   Which
	Accepts bool
}

func (c Answer) Sentence() string {
	if c.Accepts {
		return notice.Sentence("I accept %s", c.Which)
	}
	return notice.Sentence("I decline %s", c.Which)
}

func (Answer) Terms() game.Terms { return game.Terms{} }

func (c Answer) find(a *game.Act) (Duel, error) {
	return c.Which.find(a.State, a.Actor, action{
		noun: "answer", rule: "p29.3",
		awaited:  func(d Duel) bool { return d.awaitsAnswer(a.Actor) },
		concerns: challenges(a.Actor),
		whyNot:   func(d Duel) *game.Refusal { return d.whyNoAnswer(a.State) },
		sentence: func(w Which) string { return Answer{w, c.Accepts}.Sentence() },
	})
}

func challenges(player game.PlayerID) func(Duel) bool {
	return func(d Duel) bool { return d.Challenged == player }
}

func (d Duel) whyNoAnswer(s *game.State) *game.Refusal {
	switch {
	case d.Status == Challenged:
		return game.Refuse("p29.3", "Only %s, who was challenged, can answer %s.", s.Name(d.Challenged), d)
	case d.Live():
		return game.Refuse("D5", "%s has accepted %s already, and the first answer is final.", s.Name(d.Challenged), d)
	case d.Cause == ByAnswer:
		return game.Refuse("D5", "%s has declined %s already, and the first answer is final.", s.Name(d.Challenged), d)
	}
	return d.over(s)
}

func (c Answer) Resolve(a *game.Act) (game.Command, error) {
	d, err := c.find(a)
	return Answer{numbered(d), c.Accepts}, err
}

// Done reports whether the Duel meant has had this answer.
func (c Answer) Done(a *game.Act) bool {
	if len(duels.Open(a.State, func(d Duel) bool { return c.Which.fits(a.State, d) && d.awaitsAnswer(a.Actor) })) > 0 {
		return false
	}
	d, known := c.Which.likeliest(a.State, a.Actor, challenges(a.Actor))
	return known && d.Challenged == a.Actor && d.accepted() == c.Accepts
}

func (c Answer) Perform(a *game.Act) error {
	d, err := c.find(a)
	if err := cmp.Or(err, a.CheckNotFrozen(d.Matter())); err != nil {
		return err
	}
	if !c.Accepts {
		a.Announce("%s {declines|has declined} %s's challenge to a Duel", a.Me().Name, a.Name(d.Challenger))
		finish(a, ended{Duel: d.ID, Status: Declined, Cause: ByAnswer})
		return nil
	}
	a.Record(accepted{d.ID, a.Now().Add(d.Rules.RollWindow)})
	a.Announce("%s {accepts|has accepted} %s's challenge to a Duel", a.Me().Name, a.Name(d.Challenger))
	showOpen(a, d.ID)
	return rollAsOrdered(a, d.ID)
}
