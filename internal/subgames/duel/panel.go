package duel

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

// Parties returns "Alice v. Bob, for 3 Amplitude".
func (d Duel) Parties(s *game.State) string {
	return fmt.Sprintf("%s v. %s, for %d Amplitude", s.Name(d.Challenger), s.Name(d.Challenged), d.Wager)
}

func acceptAndRoll(d Duel) string { return fmt.Sprintf("I accept %s and roll.", d) }

// panel starts a Duel's panel with its heading and the scores so far.
func panel(a *game.Act, d Duel) *notice.Body {
	b := a.Panel(d.Matter())
	b.Line("%s: %s", d, d.Parties(a.State))
	b.Line("Issued on %s", a.Date(d.Issued))
	b.Gap()
	for _, player := range d.Players() {
		if score, rolled := d.score(player); rolled {
			b.Verbatim(dice.Scored(d.scoreLabel(player), a.Name(player), score).Lines()...)
		}
	}
	return b
}

// showOpen shows who may do what next in an open Duel.
func showOpen(a *game.Act, id int) {
	d := duels.Current(a.State, id)
	b := panel(a, d)
	if a.IsFrozen(d.Matter()) {
		b.Say("The Duel is frozen, and so is its deadline, until an officer resumes it.")
		return
	}
	if orders := d.advanceOrders(a.State); orders != "" {
		b.Say("Ordered in advance: %s.", orders)
	}
	if d.Status == Challenged {
		b.Say("%s has until %s to post", a.Name(d.Challenged), a.When(d.Due))
		b.Send(acceptAndRoll(d), Answer{Which: numbered(d)}.Sentence())
		b.Line("If e accepts, each player rolls %s. Silence declines.", d.dice())
		return
	}
	if d.Status == Tied {
		b.Say("After a tie, each player rolls %s and subtracts it from eir score, so the lower die wins (p29.6).", d.dice())
	}
	late, has, penalty := a.Names(d.yetToRoll()), "has", "Otherwise e forfeits."
	if len(late) > 1 {
		has, penalty = "each have", "Whoever does not roll forfeits. If neither does, the Duel is void."
	}
	b.Say("%s %s until %s to roll %s, by posting", notice.And(late), has, a.When(d.Due), d.dice())
	b.Send(rollSentence(numbered(d)))
	b.Line("%s", penalty)
}

// showEnded shows a Duel's result, and what it leaves its players with.
func showEnded(a *game.Act, d Duel) {
	b := panel(a, d)
	result, rule := d.result(a.State)
	b.Say("%s (%s)", result, rule)
	if d.Status == Won {
		d.showWinnings(a.State, b)
	} else {
		b.Line("Nobody wins or loses the wager.")
	}
	if d.Cause != ByDeparture && !a.Player(d.Challenger).Left {
		d.showNextChallenge(a.State, b)
	}
}

// showNextChallenge says when the challenger may next challenge, with a line that
// today's balances allow.
func (d Duel) showNextChallenge(s *game.State, b *notice.Body) {
	b.Say("%s", mayChallenge(s, d.Challenger))
	opponent := s.Player(d.Challenged)
	if most, _ := largestWager(s, s.Player(d.Challenger), opponent); most > 0 && !opponent.Left && s.IsOn(Duelling) {
		b.Line("To do so, e posts a line like")
		b.Send(Challenge{Opponent: opponent.Name, Wager: min(d.Wager, most)}.Sentence())
	}
}

func (d Duel) showWinnings(s *game.State, b *notice.Body) {
	viktor, loser := s.Player(d.Viktor), s.Player(d.opponent(d.Viktor))
	b.Say("%s is the Viktor.", viktor.Name)
	b.Item("%s gains %d Amplitude, and now has %d.", viktor.Name, d.Wager, viktor.Amplitude)
	b.Item("%s loses %d Amplitude, and now has %d.", loser.Name, d.Wager, loser.Amplitude)
	if d.Rules.Vines > 0 {
		b.Item("%s receives %s, and now has %d.", viktor.Name, notice.Count(d.Rules.Vines, "Viktor Vine"), viktor.Vines)
	}
	if d.Rules.Bragging > 0 {
		b.Item("%s may brag until %s.", viktor.Name, s.When(d.bragsUntil()))
	}
}

// mayChallenge says when a player may next challenge.
func mayChallenge(s *game.State, player game.PlayerID) string {
	if !s.IsOn(Duelling) {
		return "Duelling is switched off, so nobody may make a new challenge."
	}
	if t, limited := limit(s, player); limited {
		return fmt.Sprintf("%s may challenge again from %s.", s.Name(player), s.When(t.Until))
	}
	return s.Name(player) + " may make a new challenge now."
}
