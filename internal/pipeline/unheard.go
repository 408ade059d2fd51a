package pipeline

import (
	"errors"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// This file writes the notes for mail that never reaches the judge.

func (in *incoming) apologise(s *sitting) error {
	// A post that could not be read may have held an action, so its author is told.
	if s.tx.Spend(in.Author, "note", s.queued) > notesADay {
		return nil
	}
	s.Answer("Your mail could not be read").Say("Nothing in your mail was done, because %s. "+
		"It is kept for the admin. Please send any actions again, in a short plain mail.", strings.TrimSuffix(in.Unreadable, "."))
	_, err := s.adjourn()
	return err
}

// greetStranger tells someone who tried to play how to register.
func (in *incoming) greetStranger(s *sitting) error {
	if in.Unreadable != "" || len(in.p.Judge.Read(s.State, in.Prose, 0).Actions) == 0 {
		return nil
	}
	if s.tx.Spend(in.Author, "stranger", s.queued) > 1 || s.tx.Spend("", "stranger", s.queued) > strangersADay {
		return nil
	}
	s.author, s.private = in.Author, thread{in.MessageID, in.References}
	b := s.Answer("This address is not registered")
	b.Say("Nothing in your mail was done, as %s is no player's address (M6). To register, ask an officer to post", in.Author)
	b.Send("I register YOUR NAME with address " + in.Author + ".")
	b.Say("If you are a player already, post this from your registered address:")
	b.Send("I add the address " + in.Author + ".")
	_, err := s.adjourn()
	return err
}

// redirect tells a player who acted on another list that it did not count (M1).
func (in *incoming) redirect(s *sitting) error {
	player, registered := s.PlayerAt(in.Author)
	if !registered || in.AlsoToList {
		return nil
	}
	actions := slices.DeleteFunc(in.p.Judge.Read(s.State, in.Prose, player.ID).Actions, func(action sentence.Action) bool {
		resolver, partial := action.Command.(game.Resolver)
		if s.Actor = player.ID; partial {
			_, err := resolver.Resolve(s.Act)
			return errors.Is(err, game.ErrNotMeant)
		}
		return false
	})
	if len(actions) == 0 || s.tx.Spend(in.Author, "note", s.queued) > notesADay {
		return nil
	}
	in.seat(s, player)
	b := s.Answer("Game actions count only on the business list")
	b.Say("Your mail went to another list, so nothing in it was done (M1). If you meant it, post to %s", s.List)
	for _, action := range actions {
		b.Send(action.Source)
	}
	_, err := s.adjourn()
	return err
}
