package duel

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// AnswerAll gives one answer to every challenge that awaits the actor's.
type AnswerAll struct {
	Accepts bool
	Total   int // how many the sentence says there are, as "both" does; 0 if it does not
}

func (c AnswerAll) Sentence() string {
	verb := "decline"
	if c.Accepts {
		verb = "accept"
	}
	if c.Total == 0 {
		return fmt.Sprintf("I %s all my Duels.", verb)
	}
	return fmt.Sprintf("I %s all %d of my Duels.", verb, c.Total)
}

func (AnswerAll) Terms() game.Terms       { return game.Terms{} }
func (c AnswerAll) Done(a *game.Act) bool { return Answer{Accepts: c.Accepts}.Done(a) }

func (c AnswerAll) Perform(a *game.Act) error {
	due := duels.Open(a.State, func(d Duel) bool { return d.awaitsAnswer(a.Actor) })
	if len(due) == 0 {
		return Answer{Accepts: c.Accepts}.Perform(a) // for its refusal, which says why
	}
	if c.Total != 0 && c.Total != len(due) {
		refusal := game.Refuse("D4", "%s has %s to answer, not %d. Say which are meant.", a.Me().Name, notice.Count(len(due), "Duel"), c.Total)
		for _, d := range due {
			refusal = refusal.Instead(Answer{numbered(d), c.Accepts}.Sentence())
		}
		return refusal
	}
	for _, d := range due {
		if err := (Answer{numbered(d), c.Accepts}).Perform(a); err != nil {
			return err
		}
	}
	return nil
}
