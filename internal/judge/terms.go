package judge

import (
	"croupier/internal/game"
)

// chooseActor lets an officer act for a player whose mail was not understood.
func (j *judging) chooseActor(r *result) error {
	if r.For == "" {
		if terms := r.Command.Terms(); j.Sender == 0 && terms.Office == "" && !terms.Impersonal {
			return game.Refuse("M6", "Only a player can do that. Name one with --as.")
		}
		return nil
	}
	player, err := j.RequirePlayer(r.For)
	switch {
	case err != nil:
		return err
	case player.ID == j.Sender:
		return nil
	case !j.mayActAs(game.AnyOfficer):
		return game.Refuse("O2", "Only an officer may act for another player. %s must send this emself.", player.Name)
	case r.Command.Terms().Forum == game.Question:
		return game.Refuse("C7", "A question is answered only to the player who asks it.")
	}
	j.Actor, r.actor = player.ID, player.ID
	return nil
}

func (j *judging) mayActAs(office game.Office) bool {
	return j.Admin || j.Player(j.Sender).MayActAs(office)
}

// checkTerms enforces a command's terms, all but proof.
func (j *judging) checkTerms(terms game.Terms) error {
	switch {
	case terms.Forum == game.OnList && !j.OnList:
		return errOffList
	case terms.Forum == game.Order && j.stopped:
		return errStopped
	case terms.Forum == game.Order && j.Actor != j.Sender && j.Mode == game.Preview:
		return game.ErrPreviewEnds // it would show what another player holds
	case terms.Office != "" && !j.mayActAs(terms.Office):
		return j.refuseOffice(terms.Office)
	case terms.Needs != nil && !j.IsOn(terms.Needs):
		return game.Refuse(terms.Needs.Rule, "The setting %q is off. An officer can turn it on.", terms.Needs.Name)
	}
	return nil
}

func (j *judging) refuseOffice(office game.Office) error {
	if office == game.AnyOfficer {
		return game.Refuse("O2", "Only an officer or a deputy may do that. Ask one, or the admin.")
	}
	if holder, filled := j.Holder(office); filled {
		return game.Refuse("O2", "Only the %s, who is %s, or a deputy may do that.", office, holder.Name)
	}
	return game.Refuse("O2", "Only the %s or a deputy may do that, and the office is vacant. Ask the admin.", office)
}
