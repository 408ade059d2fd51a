package collection

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// MayPlay refuses anyone who is not a Card Player, and so the Dealer. The
// reason names em, so it suits an opponent too.
func MayPlay(s *game.State, player game.PlayerID) error {
	if Of(s, player).CardPlayer {
		return nil
	}
	if err := checkNotDealer(s, player); err != nil {
		return err
	}
	if from := MayJoinFrom(s, player); from > s.Now() {
		return game.Refuse("p69.2", "%s is not a Card Player, and may not become one until %s.", s.Name(player), s.When(from))
	}
	return game.Refuse("p69.2", `%s is not a Card Player. E becomes one by posting "%s"`, s.Name(player), Join{}.Sentence())
}

func checkNotDealer(s *game.State, id game.PlayerID) error {
	player, role := s.Player(id), "the Dealer"
	if !player.MayActAs(game.Dealer) {
		return nil
	}
	if !player.Holds(game.Dealer) {
		role = "the Dealer's deputy"
	}
	return game.Refuse("C3", "%s is %s, and so may not be a Card Player, or buy, own, trade or play cards.", player.Name, role)
}

// MayJoinFrom returns when a player has served the wait to become a Card Player (C1).
func MayJoinFrom(s *game.State, id game.PlayerID) game.Time {
	player, ceased := s.Player(id), Of(s, id).Ceased
	switch {
	case ceased != nil:
		return max(*ceased, player.Registered).Add(s.Span(JoiningWait))
	case player.Imported:
		return player.Registered
	}
	return player.Registered.Add(s.Span(JoiningWait))
}

func mayHold(s *game.State, player game.PlayerID, office game.Office) error {
	if office != game.Dealer || !Of(s, player).CardPlayer {
		return nil
	}
	return game.Refuse("C3", `%s is a Card Player, and cannot deal until e has posted "%s"`, s.Name(player), Cease{}.Sentence())
}

// Join makes the actor a Card Player.
type Join struct{}

func (Join) Sentence() string      { return "I become a Card Player." }
func (Join) Terms() game.Terms     { return game.Terms{Needs: Switch} }
func (Join) Done(a *game.Act) bool { return Of(a.State, a.Actor).CardPlayer }

func (j Join) Perform(a *game.Act) error {
	name := a.Me().Name
	if j.Done(a) {
		return game.Refuse("p69.2", "%s is a Card Player already.", name)
	}
	if err := checkNotDealer(a.State, a.Actor); err != nil {
		return err
	}
	if from := MayJoinFrom(a.State, a.Actor); from > a.Now() {
		since := "registering"
		if Of(a.State, a.Actor).Ceased != nil {
			since = "ceasing to be a Card Player"
		}
		return game.Refuse("C1", "A player must wait %s after %s. %s may become a Card Player from %s.",
			a.Value(JoiningWait), since, name, a.When(from))
	}
	a.Record(Joined{a.Actor})
	a.Announce("%s {becomes|has become} a Card Player", name)
	showNextStep(a)
	return nil
}

// Cease ends the actor's part in the card game, and destroys eir cards.
type Cease struct{}

func (Cease) Sentence() string      { return "I cease to be a Card Player." }
func (Cease) Terms() game.Terms     { return game.Terms{Proof: true} }
func (Cease) Done(a *game.Act) bool { return !Of(a.State, a.Actor).CardPlayer }

func (c Cease) Perform(a *game.Act) error {
	if c.Done(a) {
		return game.Refuse("p69.2", "%s is not a Card Player, so there is nothing to cease.", a.Me().Name)
	}
	if err := cease(a, a.Actor); err != nil {
		return err
	}
	b := a.Panel(nextStepOf(a.Actor))
	b.Say("From %s, %s may join again with", a.When(MayJoinFrom(a.State, a.Actor)), a.Me().Name)
	b.Send(Join{}.Sentence())
	return nil
}

// cease concedes a Card Player's Battles, cancels eir trades and destroys eir cards (C2).
func cease(a *game.Act, player game.PlayerID) error {
	c := Of(a.State, player)
	if !c.CardPlayer {
		return nil
	}
	a.Announce("%s {ceases|has ceased} to be a Card Player", a.Name(player))
	for _, subgame := range a.Subgames {
		if subgame.Withdraw != nil {
			if err := subgame.Withdraw(a, player, Name); err != nil {
				return err
			}
		}
	}
	for _, trade := range tradesOf(a.State, player) {
		closeTrade(a, trade, Cancelled)
	}
	a.Record(Ceased{player})
	if owned := c.Owned().Size(); owned > 0 {
		a.Post().Say("%s's collection of %s is destroyed, decks and all.", a.Name(player), notice.Count(owned, "card"))
	}
	return nil
}

// Joined makes a Card Player, with an empty Library.
type Joined struct {
	Player game.PlayerID `json:"player"`
}

func (Joined) Kind() string { return "card_player.joined" }

func (e Joined) Apply(s *game.State) {
	Collections.Put(s, Collection{Player: e.Player, CardPlayer: true})
}

func (e Joined) Tell(s *game.State) game.Story {
	return story("p69.2", e.Player.Matter())("%s became a Card Player", s.Name(e.Player))
}

// Ceased unmakes a Card Player, and destroys eir cards and decks.
type Ceased struct {
	Player game.PlayerID `json:"player"`
}

func (Ceased) Kind() string { return "card_player.ceased" }

func (e Ceased) Apply(s *game.State) {
	now := s.Now()
	Collections.Put(s, Collection{Player: e.Player, Ceased: &now})
}

func (e Ceased) Tell(s *game.State) game.Story {
	return story("C2", e.Player.Matter())("%s ceased to be a Card Player, and eir cards were destroyed", s.Name(e.Player))
}
