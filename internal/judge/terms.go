package judge

import (
	"croupier/internal/game"
)

// chooseActor lets an officer act for a player whose mail was not understood.
func (h *hearing) chooseActor(r *result) error {
	if r.For == "" {
		if terms := r.Command.Terms(); h.Sender == 0 && terms.Office == "" && !terms.Impersonal {
			return game.Refuse("M6", "Only a player can do that. Name one with --as.")
		}
		return nil
	}
	player, err := h.MustName(r.For)
	switch {
	case err != nil:
		return err
	case player.ID == h.Sender:
		return nil
	case !h.mayActAs(game.AnyOfficer):
		return game.Refuse("O2", "Only an officer may act for another player. %s must send this emself.", player.Name)
	case r.Command.Terms().Forum == game.Question:
		return game.Refuse("C7", "A question is answered only to the player who asks it.")
	}
	h.Actor, r.actor = player.ID, player.ID
	return nil
}

func (h *hearing) mayActAs(office game.Office) bool {
	return h.Admin || h.Player(h.Sender).MayActAs(office)
}

// admit enforces a command's terms, all but proof.
func (h *hearing) admit(terms game.Terms) error {
	switch {
	case terms.Forum == game.OnList && !h.OnList:
		return errOffList
	case terms.Forum == game.Order && h.stopped:
		return errStopped
	case terms.Forum == game.Order && h.Actor != h.Sender && h.Mode == game.Preview:
		return game.ErrPreviewEnds // it would show what another player holds
	case terms.Office != "" && !h.mayActAs(terms.Office):
		return h.refuseOffice(terms.Office)
	case terms.Needs != nil && !h.IsOn(terms.Needs):
		return game.Refuse(terms.Needs.Rule, "The setting %q is off. An officer can turn it on.", terms.Needs.Name)
	}
	return nil
}

func (h *hearing) refuseOffice(office game.Office) error {
	if office == game.AnyOfficer {
		return game.Refuse("O2", "Only an officer or a deputy may do that. Ask one, or the admin.")
	}
	if holder, filled := h.Holder(office); filled {
		return game.Refuse("O2", "Only the %s, who is %s, or a deputy may do that.", office, holder.Name)
	}
	return game.Refuse("O2", "Only the %s or a deputy may do that, and the office is vacant. Ask the admin.", office)
}
