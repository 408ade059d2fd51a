package judge

import (
	"errors"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// This file decides which actions are put to their author before they run (M8).

// doubtOf returns the doubt in a Guard's error, if that says that public state does not
// decide the condition (M4), and otherwise "".
func doubtOf(err error) string {
	if refusal, refused := errors.AsType[*game.Refusal](err); refused && refusal.Rule == "M4" {
		return refusal.Reason
	}
	return ""
}

// inDoubt reports whether an action needs its author's yes, whoever is known to have sent it.
func (j *judging) inDoubt(action sentence.Action) bool {
	return action.Doubt != "" || j.turnInDoubt && isOrder(action)
}

// doubtsTurn reports whether any of a mail's orders is in doubt. The player meant them
// together, so none runs until e has answered.
func (j *judging) doubtsTurn(actions []sentence.Action) bool {
	mayBeDoubted := func(action sentence.Action) bool {
		return isOrder(action) && (action.Doubt != "" || action.Guard != nil)
	}
	if !slices.ContainsFunc(actions, mayBeDoubted) {
		return false
	}
	return slices.ContainsFunc(j.rehearse(actions), func(r result) bool {
		return isOrder(r.Action) && r.Doubt != "" && !errors.Is(r.err, game.ErrNotMeant)
	})
}

// tellFutile answers a doubted action that a yes could not make work. The list hears
// nothing, as it may have been only talk.
func (j *judging) tellFutile(r result, refusal *game.Refusal) {
	b := j.Answer("Nothing was done about a sentence")
	Quote(b, r.Source)
	if r.Doubt != "" {
		b.Line("Not done. %s If it was only talk, ignore this note (M8).", notice.Stop(r.Doubt))
	}
	b.Line("As an action, it would be refused (%s): %s", refusal.Rule, refusal.Reason)
	if lines := j.legal(r.Action, refusal.Try); len(lines) > 0 {
		b.Line("Instead, you could send")
		b.Send(lines...)
	}
}
