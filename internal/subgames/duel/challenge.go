package duel

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/dice"
)

// A WagerForm says how a challenge gave its wager.
type WagerForm int

// The ways to give a wager.
const (
	Stated WagerForm = iota
	Unstated
	Largest // "wagering the maximum"
	Fractional
)

// Challenge challenges a player to a Duel (p29.1).
type Challenge struct {
	Opponent  string
	Wager     int
	WagerForm WagerForm
	Fraction  string // as it was written
}

func (c Challenge) Sentence() string {
	switch c.WagerForm {
	case Unstated:
		return fmt.Sprintf("I challenge %s to a Duel.", c.Opponent)
	case Fractional:
		return fmt.Sprintf("I challenge %s to a Duel, wagering %s Amplitude.", c.Opponent, c.Fraction)
	case Largest:
		return fmt.Sprintf("I challenge %s to a Duel, wagering the maximum.", c.Opponent)
	}
	return fmt.Sprintf("I challenge %s to a Duel, wagering %d Amplitude.", c.Opponent, c.Wager)
}

func (Challenge) Terms() game.Terms { return game.Terms{Needs: Duelling} }

// Done reports whether a challenge to that player is open, or still counts
// against the limit.
func (c Challenge) Done(a *game.Act) bool {
	opponent, _ := a.PlayerNamed(c.Opponent)
	same := func(d Duel) bool { return d.Challenger == a.Actor && d.Challenged == opponent.ID }
	for _, t := range unexpired(duellistOf(a.State, a.Actor).Limits, a.Now()) {
		if same(duels.Current(a.State, t.Duel)) {
			return true
		}
	}
	return len(duels.Open(a.State, same)) > 0
}

func (c Challenge) Perform(a *game.Act) error {
	me := a.Me()
	opponent, err := a.RequirePlayer(c.Opponent)
	if err != nil {
		return err
	}
	if opponent.ID == me.ID {
		return game.Refuse("p29.1", "%s cannot challenge emself. A Duel takes another player.", me.Name)
	}
	if t, limited := limit(a.State, me.ID); limited {
		return limitRefusal(a.State, t)
	}
	wager, err := c.wager(a.State, me, opponent)
	if err != nil {
		return err
	}
	d := Duel{
		ID: duels.NextID(a.State), Challenger: me.ID, Challenged: opponent.ID, Wager: wager, Rules: rulesFor(a.State, wager),
		Issued: a.Now(), Mail: a.Mail, Status: Challenged, Due: a.Now().Add(a.Span(AnswerWindow)),
	}
	a.Record(issued{d, a.Now().Add(a.Span(ChallengeInterval))})
	a.Announce("%s {challenges|has challenged} %s to a Duel", me.Name, opponent.Name)
	showOpen(a, d.ID)
	return nil
}

func limitRefusal(s *game.State, t period) error {
	d := duels.Current(s, t.Duel)
	often, sooner := "once", ""
	if n := s.Number(ChallengesAllowed); n > 1 {
		often = fmt.Sprintf("%d times", n)
	}
	if d.Status == Challenged {
		sooner = ", or as soon as that Duel is declined"
	}
	return game.Refuse("p29.1", "A player may challenge only %s in %s, and %s issued %s on %s. E may challenge again from %s%s.",
		often, s.Value(ChallengeInterval), s.Name(d.Challenger), d, s.Date(d.Issued), s.When(t.Until), sooner)
}

// wager returns the amount wagered, if it is legal (p29.2, D2).
func (c Challenge) wager(s *game.State, me, opponent game.Player) (int, error) {
	most, why := largestWager(s, me, opponent)
	switch {
	case most < 1:
		return 0, game.Refuse("D2", "No wager is legal: %s. A Duel needs both players to have at least 1.", why)
	case c.WagerForm == Largest:
		return most, nil
	case c.WagerForm == Stated && c.Wager >= 1 && c.Wager <= most:
		return c.Wager, nil
	}
	legal := fmt.Sprintf("The wager may be from 1 to %d Amplitude: %s.", most, why)
	if most == 1 {
		legal = fmt.Sprintf("The only legal wager is 1 Amplitude: %s.", why)
	}
	problem := fmt.Sprintf("%d Amplitude is not a legal wager.", c.Wager)
	switch c.WagerForm {
	case Unstated:
		problem = "A challenge must state its wager."
	case Fractional:
		problem = "A wager is a whole number (D2)."
	}
	nearest := Challenge{Opponent: opponent.Name, Wager: min(max(c.Wager, 1), most)}
	return 0, game.Refuse("p29.2", "%s %s", problem, legal).Instead(nearest.Sentence())
}

// largestWager returns the cap on a wager between two players, and what sets it.
func largestWager(s *game.State, me, opponent game.Player) (most int, why string) {
	poorer, divisor := me, s.Number(WagerDivisor)
	if opponent.Amplitude < me.Amplitude {
		poorer = opponent
	}
	if poorer.Amplitude < 1 {
		return 0, fmt.Sprintf("%s has %d Amplitude", poorer.Name, poorer.Amplitude)
	}
	most = (poorer.Amplitude-1)/divisor + 1
	if rollable := dice.MostDice / s.Number(DicePerAmplitude); s.Number(FixedDice) == 0 && most > rollable {
		return rollable, fmt.Sprintf("the bot rolls at most %d dice at once", dice.MostDice)
	}
	return most, fmt.Sprintf("the cap is 1/%d of the lower Amplitude, rounded up, and %s has %d", divisor, poorer.Name, poorer.Amplitude)
}

// GiveVine tries to hand over a Viktor Vine, which the law forbids (p29.8).
type GiveVine struct{ To string }

func (c GiveVine) Sentence() string { return fmt.Sprintf("I give %s my Viktor Vine.", c.To) }
func (GiveVine) Terms() game.Terms  { return game.Terms{} }

func (GiveVine) Perform(*game.Act) error {
	return game.Refuse("p29.8", "Viktor Vines cannot be traded or given away. The only way to get one is to win a Duel.")
}
