package duel

import (
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/contest"
)

var recordkeepers = game.Terms{Office: game.Recordkeeper}

// forOfficer returns the Duel that an officer's sentence points at. Without a
// number, that is an open Duel of the players named, or the last that they ended.
func (w Which) forOfficer(s *game.State, sentence func(Which) string) (Duel, error) {
	if w.Number != 0 {
		return duels.ByNumber(s, contest.Which(w), "O2")
	}
	found := duels.Open(s, func(d Duel) bool { return w.fits(s, d) })
	for _, name := range w.Players {
		player, _ := s.PlayerNamed(name)
		d, known := duels.Get(s, duellistOf(s, player.ID).Latest)
		listed := slices.ContainsFunc(found, func(other Duel) bool { return other.ID == d.ID })
		if known && !listed && w.fits(s, d) {
			found = append(found, d)
		}
	}
	if len(found) == 0 {
		return Duel{}, game.Refuse("D4", `It is unclear which Duel is meant. Give its number, as in "Duel 12".`)
	}
	return only(s, found, sentence)
}

// takeBack undoes a victory by new events: wager, Vine and bragging rights (O2).
func takeBack(a *game.Act, d Duel) {
	viktor, loser := a.Player(d.Viktor), a.Player(d.opponent(d.Viktor))
	vines := max(0, min(d.Rules.Vines, viktor.Vines))
	a.Record(reversed{d.ID})
	d.pay(a, viktor.ID, game.Amplitude, -d.Wager, "reversal of", "O2")
	d.pay(a, loser.ID, game.Amplitude, d.Wager, "reversal of", "O2")
	d.pay(a, viktor.ID, game.Vines, -vines, "reversal of", "O2")

	b := a.Post()
	b.Line("%s's victory in %s is taken back.", viktor.Name, d)
	b.Item("%s returns %d Amplitude, which leaves em %d.", viktor.Name, d.Wager, viktor.Amplitude-d.Wager)
	b.Item("%s regains %d Amplitude, which brings em to %d.", loser.Name, d.Wager, loser.Amplitude+d.Wager)
	b.Item("%s gives up %s, and may not brag of this Duel.", viktor.Name, notice.Count(vines, "Viktor Vine"))
}

// Annul makes a Duel void. If it was won, its result is taken back.
type Annul struct{ Which Which }

func (c Annul) Sentence() string { return notice.Sentence("I void %s", c.Which) }
func (Annul) Terms() game.Terms  { return recordkeepers }

func (c Annul) Perform(a *game.Act) error {
	d, err := c.Which.forOfficer(a.State, func(w Which) string { return Annul{w}.Sentence() })
	switch {
	case err != nil:
		return err
	case d.Status == Declined || d.Status == Void:
		result, _ := d.result(a.State)
		return game.Refuse("O2", "%s There is nothing left to void.", result)
	}
	a.Announce("%s {voids|has voided} %s", a.Name(a.Actor), d)
	if d.Status == Won {
		takeBack(a, d)
	}
	finish(a, ended{Duel: d.ID, Status: Void, Cause: ByOfficer})
	return nil
}

// Reverse takes back the result of a Duel that was won, as one reverses a purchase.
// It makes no new Viktor: Award does that.
type Reverse struct{ Which Which }

func (c Reverse) Sentence() string { return notice.Sentence("I reverse the result of %s", c.Which) }
func (Reverse) Terms() game.Terms  { return recordkeepers }

func (c Reverse) Perform(a *game.Act) error {
	d, err := c.Which.forOfficer(a.State, func(w Which) string { return Reverse{w}.Sentence() })
	switch {
	case err != nil:
		return err
	case d.Live():
		return game.Refuse("O2", "%s is still open, so it has no result to reverse.", d).Instead(Annul{numbered(d)}.Sentence())
	case d.Status != Won:
		result, _ := d.result(a.State)
		return game.Refuse("O2", "%s It has no Viktor, so there is nothing to reverse.", result)
	}
	a.Announce("%s {reverses|has reversed} the result of %s", a.Name(a.Actor), d)
	takeBack(a, d)
	b := a.Panel(d.Matter())
	b.Line("%s (%s) is now void.", d, d.Parties(a.State))
	if loser := a.Player(d.opponent(d.Viktor)); !loser.Left {
		b.Line("If %s should be its Viktor instead, the Recordkeeper may post", loser.Name)
		b.Send(Award{numbered(d), loser.Name}.Sentence())
	}
	return nil
}

// Award makes a player the Viktor of an accepted Duel, open or over.
type Award struct {
	Which  Which
	Viktor string
}

func (c Award) Sentence() string { return notice.Sentence("I award %s to %s", c.Which, c.Viktor) }
func (Award) Terms() game.Terms  { return recordkeepers }

func (c Award) Perform(a *game.Act) error {
	viktor, err := a.RequirePlayer(c.Viktor)
	if err != nil {
		return err
	}
	d, err := c.Which.forOfficer(a.State, func(w Which) string { return Award{w, c.Viktor}.Sentence() })
	switch {
	case err != nil:
		return err
	case !d.Involves(viktor.ID):
		return game.Refuse("O2", "Only %s can be the Viktor of %s.", notice.Or(a.Names(d.Players())), d)
	case !d.accepted():
		return game.Refuse("O2", "%s has not been accepted, so it can have no Viktor.", d)
	case d.Viktor == viktor.ID:
		return game.Refuse("O2", "%s is the Viktor of %s already.", viktor.Name, d)
	}
	a.Announce("%s {awards|has awarded} %s to %s", a.Name(a.Actor), d, viktor.Name)
	if d.Status == Won {
		takeBack(a, d)
	}
	finish(a, ended{d.ID, Won, ByOfficer, viktor.ID})
	return nil
}

// LiftLimit lets a player challenge again at once, as after a Duel that a judge
// finds was never validly issued.
type LiftLimit struct{ Player string }

func (c LiftLimit) Sentence() string { return fmt.Sprintf("I lift %s's challenge limit.", c.Player) }
func (LiftLimit) Terms() game.Terms  { return recordkeepers }

func (c LiftLimit) Perform(a *game.Act) error {
	player, err := a.RequirePlayer(c.Player)
	if err != nil {
		return err
	}
	if _, limited := limit(a.State, player.ID); !limited {
		return game.Refuse("O2", "%s is under no challenge limit at present.", player.Name)
	}
	a.Record(limitLifted{player.ID})
	a.Announce("%s {lifts|has lifted} %s's challenge limit", a.Name(a.Actor), player.Name)
	a.Post().Say("%s", mayChallenge(a.State, player.ID))
	return nil
}

// SetDice has every new Duel rolled with the same dice, whatever its wager. It
// changes two settings at once.
type SetDice struct{ Dice dice.Handful }

func (c SetDice) Sentence() string { return notice.Sentence("I set the Duel dice to %s", c.Dice) }
func (SetDice) Terms() game.Terms  { return game.Terms{Office: game.AnyOfficer} }

func (c SetDice) Perform(a *game.Act) error {
	h := c.Dice
	countFits := 1 <= h.Count && h.Count <= FixedDice.Max
	sidesFit := DieSides.Min <= h.Sides && h.Sides <= DieSides.Max
	if !countFits || !sidesFit || h.Plus != 0 || h.More != "" {
		return game.Refuse("O2", "A Duel may be rolled with 1 to %d dice of %d to %d sides, and nothing added.", FixedDice.Max, DieSides.Min, DieSides.Max)
	}
	set := func(setting *game.Setting, n int) {
		if from := a.Value(setting); from.N != n {
			a.Record(game.SettingChanged{Name: setting.Name, From: from, To: game.Value{N: n}})
		}
	}
	set(FixedDice, h.Count)
	set(DieSides, h.Sides)
	a.Announce("%s {sets|has set} the Duel dice to %s", a.Name(a.Actor), h)
	b := a.Post()
	b.Line("In new Duels each player rolls %s, whatever the wager. The tie die has %d sides. Open Duels keep their dice.", h, a.Number(TieDieSides))
	b.Say("To let the wager decide the number of dice again, an officer may post")
	b.Send(fmt.Sprintf("I set the %s to 0.", FixedDice.Name))
	return nil
}
