package judge

import (
	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// lacksProof reports whether an action needs proof of its author, and has none.
func (j *judging) lacksProof(action sentence.Action) bool {
	terms := action.Command.Terms()
	switch {
	case terms.Informal:
		return j.Player(j.Sender).ProveAll && !j.Cued && !j.Proven()
	case terms.Forum == game.Question, terms.Forum == game.OnList && !j.OnList:
		return false
	case terms.Forum == game.Order && j.Cued && action.For == "":
		return false
	}
	powerful := terms.Proof || terms.Office != "" || action.For != ""
	needed := powerful || !j.OnList || j.Player(j.Sender).ProveAll
	return needed && !j.Proven()
}

// needsYes reports whether an action must wait for its author's reply.
func (j *judging) needsYes(action sentence.Action) bool {
	return j.inDoubt(action) || j.Mode == game.Real && j.lacksProof(action)
}

// withinCue keeps the token for one matter from giving orders in another. It is asked
// before the order runs, since to undo a draw would give a free look (B12).
func (j *judging) withinCue(command game.Command) error {
	if order, ok := command.(game.OrderChecker); ok && j.Cued && order.Matter() != j.Cue.Matter && !j.Proven() {
		if j.Cue.Matter.Kind != order.Matter().Kind {
			return game.Refuse("M7", "You answered a mail about something else. Send this in a mail of its own.")
		}
		return game.Refuse("M7", "You answered a mail about %s. Answer the one about %s, or post on the list.", j.Cue.Matter, order.Matter())
	}
	return nil
}
