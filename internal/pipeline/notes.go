package pipeline

import (
	"errors"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
)

// This file writes the notes for mail that never reaches the judge.

// noteUnreadable tells a player that eir mail was set aside, as it may have held an action.
func (s *Step) noteUnreadable(author game.Player, why string) error {
	s.setSender(author)
	if !s.roomForNote("unreadable") {
		return nil
	}
	s.Answer("Your mail could not be read").Say("Nothing in your mail was done, because %s. "+
		"It is kept for the admin. Please send any actions again, in a short plain mail.", strings.TrimSuffix(why, "."))
	return s.endAct()
}

// noteStranger tells someone who tried to play how to register.
func (s *Step) noteStranger() error {
	if s.in.Unreadable != "" || !s.mightAct() {
		return nil
	}
	// An officer has vouched for a proposed address, so it shares no quota with other strangers.
	proposed := s.IsProposed(s.in.Author)
	if !proposed && !s.roomForStranger() || s.Tx.Spend(s.in.Author, lo.Ternary(proposed, "proposed", "stranger"), s.queued) > 1 {
		return nil
	}
	s.author, s.private = s.in.Author, thread{s.in.MessageID, s.in.References}
	if proposed {
		s.Answer("This address does not count yet").Say("Nothing in your mail was done. An officer has added %s to a player, and it counts "+
			"once e has confirmed it from an older address, or has let an nweek pass without objecting (M11).", s.in.Author)
		return s.endAct()
	}
	b := s.Answer("This address is not registered")
	b.Say("Nothing in your mail was done, as %s is no player's address (M6). To register, ask an officer to post", s.in.Author)
	b.Send("I register YOUR NAME with address " + s.in.Author + ".")
	b.Say("If you are a player already, post this from your registered address:")
	b.Send("I add the address " + s.in.Author + ".")
	return s.endAct()
}

// noteOtherList tells a player who acted on another list that it did not count (M1).
func (s *Step) noteOtherList() error {
	player, registered := s.PlayerAt(s.in.Author)
	if !registered || s.in.AlsoToList {
		return nil
	}
	actions := slices.DeleteFunc(s.p.Judge.Read(s.State, s.in.Prose, player.ID).Actions, func(action sentence.Action) bool {
		resolver, partial := action.Command.(game.Resolver)
		if s.Actor = player.ID; partial {
			_, err := resolver.Resolve(s.Act)
			return errors.Is(err, game.ErrNotMeant)
		}
		return false
	})
	if len(actions) == 0 || !s.roomForNote("other list") {
		return nil
	}
	s.setSender(player)
	b := s.Answer("Game actions count only on the business list")
	b.Say("Your mail went to another list, so nothing in it was done (M1). If you meant this, post it to %s:", s.List)
	for _, source := range lo.Uniq(lo.Map(actions, func(action sentence.Action, _ int) string { return action.Source })) {
		judge.Quote(b, source)
	}
	return s.endAct()
}
