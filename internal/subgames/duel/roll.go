package duel

import (
	"cmp"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

// Roll rolls the dice that a Duel awaits (p29.5, p29.6).
type Roll struct {
	Which Which
	Dice  dice.Handful // if the sentence names them
}

func (c Roll) Sentence() string {
	if c.Dice == (dice.Handful{}) {
		return notice.Sentence("I roll for %s", c.Which)
	}
	return notice.Sentence("I roll %s for %s", c.Dice, c.Which)
}

func (Roll) Terms() game.Terms { return game.Terms{} }

// mayRoll reports whether a Duel awaits a roll from the actor. A tie die cannot be
// rolled by the mail that made the tie, whose author did not know of it.
func mayRoll(a *game.Act, d Duel) bool {
	return d.awaitsRoll(a.Actor) && (d.Status != Tied || d.round().Mail != a.Mail)
}

// awaited returns the Duels for which the actor could be rolling those dice, or
// any dice. After "I accept", a roll in the same mail is for the Duel accepted,
// and after "I challenge" it is ordered in advance for the Duel begun (D11).
func (c Roll) awaited(a *game.Act) []Duel {
	if issued := c.unanswered(a); len(issued) > 0 && issued[len(issued)-1].awaitsOrderIn(a) {
		return issued[len(issued)-1:]
	}
	all := duels.Open(a.State, func(d Duel) bool { return mayRoll(a, d) && c.Which.fits(a.State, d) && c.matchesDice(d) })
	justAccepted := slices.DeleteFunc(slices.Clone(all), func(d Duel) bool { return d.round().Mail != a.Mail })
	if len(justAccepted) > 0 {
		return justAccepted
	}
	return all
}

// unanswered returns the actor's challenges for which e could be ordering this roll in advance.
func (c Roll) unanswered(a *game.Act) []Duel {
	return duels.Open(a.State, func(d Duel) bool { return d.mayOrderFirst(a.Actor) && c.Which.fits(a.State, d) && c.matchesDice(d) })
}

// awaitsOrderIn reports whether this mail issued the challenge, and has yet to order its roll.
func (d Duel) awaitsOrderIn(a *game.Act) bool {
	return a.Mail != 0 && d.Mail == a.Mail && !d.Advance.First
}

func (c Roll) matchesDice(d Duel) bool { return c.Dice == dice.Handful{} || c.Dice == d.dice() }

func rollSentence(w Which) string { return Roll{Which: w}.Sentence() }

func (c Roll) find(a *game.Act) (Duel, error) {
	if found := c.awaited(a); len(found) > 0 {
		if challengeFailed(a, c.Which) {
			return Duel{}, game.Refuse("D4", "This roll follows a challenge that was refused, so it may not be meant for %s.", found[0]).
				Instead(rollSentence(numbered(found[0])))
		}
		if c.Which.Number == 0 && acceptanceFailed(a, found[0]) {
			return Duel{}, game.Refuse("D4", "This roll follows an acceptance that was refused, so it may not be meant for %s.", found[0]).
				Instead(rollSentence(numbered(found[0])))
		}
		return only(a.State, found, rollSentence)
	}
	if found := c.unanswered(a); len(found) > 0 && !challengeFailed(a, c.Which) {
		return only(a.State, found, rollSentence)
	}
	d, err := c.Which.find(a.State, a.Actor, action{
		noun: "roll", rule: "p29.5", sentence: rollSentence, concerns: Duel.Live,
		awaited: func(d Duel) bool { return mayRoll(a, d) },
		whyNot:  func(d Duel) *game.Refusal { return d.whyNoRoll(a.State, a.Actor) },
	})
	if err != nil {
		return d, err
	}
	return d, game.Refuse("D6", "%s calls for %s, not %s.", d, d.dice(), c.Dice).Instead(rollSentence(numbered(d)))
}

// challengeFailed reports whether a roll that numbers no Duel comes straight after a refused challenge.
func challengeFailed(a *game.Act, w Which) bool {
	_, challenged := a.Failed.(Challenge)
	return challenged && w.Number == 0
}

// acceptanceFailed reports whether a roll comes straight after a refused
// acceptance of some Duel other than d.
func acceptanceFailed(a *game.Act, d Duel) bool {
	answer, answered := a.Failed.(Answer)
	return answered && !answer.Which.fits(a.State, d)
}

func (d Duel) whyNoRoll(s *game.State, player game.PlayerID) *game.Refusal {
	switch {
	case !d.Involves(player):
		return game.Refuse("p29.5", "Only %s and %s roll in %s.", s.Name(d.Challenger), s.Name(d.Challenged), d)
	case !d.Live():
		return d.over(s)
	case d.Status == Challenged:
		refusal := game.Refuse("D6", "Nobody rolls in %s until %s accepts it.", d, s.Name(d.Challenged))
		if player == d.Challenged {
			refusal = refusal.Instead(acceptAndRoll(d))
		}
		return refusal
	case d.awaitsRoll(player):
		return game.Refuse("D7", "This mail is what tied %s, so the tie die needs a new one.", d).Instead(rollSentence(numbered(d)))
	}
	return game.Refuse("D6", "%s has rolled in %s already, and the first roll is final.", s.Name(player), d)
}

func (c Roll) Resolve(a *game.Act) (game.Command, error) {
	d, err := c.find(a)
	return Roll{Which: numbered(d)}, err
}

// Done reports whether the actor has rolled in the Duel meant, and owes no more.
func (c Roll) Done(a *game.Act) bool {
	d, known := c.Which.likeliest(a.State, a.Actor, Duel.accepted)
	_, rolled := d.score(a.Actor)
	return known && rolled && len(c.awaited(a)) == 0
}

func (c Roll) Perform(a *game.Act) error {
	d, err := c.find(a)
	if err := cmp.Or(err, a.CheckNotFrozen(d.Matter())); err != nil {
		return err
	}
	if d.Status == Challenged {
		return orderFirst(a, d)
	}
	complete, err := throw(a, d, a.Actor)
	if err != nil {
		return err
	}
	if !complete {
		a.Announce("%s {rolls|has rolled} for %s", a.Me().Name, d)
	}
	return rollAsOrdered(a, d.ID)
}

// throw draws, posts and records a duellist's roll, and reports whether it completes the round.
func throw(a *game.Act, d Duel, player game.PlayerID) (complete bool, err error) {
	roll, label, err := a.Throw(d.rollLabel(player), d.dice())
	if err != nil {
		return false, err
	}
	entry := dice.Rolled(label, a.Name(player), roll)
	if score, _ := d.score(player); d.Status == Tied {
		entry = dice.Subtracted(label, a.Name(player), roll, score)
	}
	a.Post().Verbatim(entry.Lines()...)
	return recordThrow(a, d, Throw{Player: player, Roll: roll, Mail: a.Mail}), nil
}

// recordThrow records a throw. If that completes the round, it announces the tie or the
// Viktor, and returns true.
func recordThrow(a *game.Act, d Duel, throw Throw) (complete bool) {
	a.Record(rolled{d.ID, throw})
	d = duels.Current(a.State, d.ID)
	first, _ := d.score(d.Challenger)
	second, _ := d.score(d.Challenged)
	switch {
	case len(d.yetToRoll()) > 0:
		showOpen(a, d.ID)
		return false
	case first == second:
		a.Record(tied{d.ID, max(a.Now(), a.Queued).Add(d.Rules.TieWindow)}) // from when the notice is queued (T5)
		a.Announce("%s and %s {tie|have tied} in %s", a.Name(d.Challenger), a.Name(d.Challenged), d)
		showOpen(a, d.ID)
	default:
		viktor := d.Challenger
		if second > first {
			viktor = d.Challenged
		}
		a.Announce("%s {defeats|has defeated} %s in %s", a.Name(viktor), a.Name(d.opponent(viktor)), d)
		finish(a, ended{d.ID, Won, ByDice, viktor})
	}
	return true
}

// RollAwaited is "I roll.", which is an action only if a Duel awaits it (M5).
type RollAwaited struct{}

func (RollAwaited) Sentence() string      { return "I roll." }
func (RollAwaited) Terms() game.Terms     { return game.Terms{} }
func (RollAwaited) Done(a *game.Act) bool { return Roll{}.Done(a) }

func (RollAwaited) Resolve(a *game.Act) (game.Command, error) {
	if len(Roll{}.awaited(a)) == 0 {
		return nil, game.ErrNotMeant
	}
	return Roll{}.Resolve(a)
}

func (c RollAwaited) Perform(a *game.Act) error { return game.PerformResolved(a, c) }

// RollAll rolls in every Duel that awaits the actor's roll and is not frozen.
type RollAll struct{}

func (RollAll) Sentence() string      { return "I roll for all my Duels." }
func (RollAll) Terms() game.Terms     { return game.Terms{} }
func (RollAll) Done(a *game.Act) bool { return Roll{}.Done(a) }

func (RollAll) Perform(a *game.Act) error {
	due := duels.Open(a.State, func(d Duel) bool { return mayRoll(a, d) && !a.IsFrozen(d.Matter()) })
	if len(due) == 0 {
		return Roll{}.Perform(a) // for its refusal, which says why
	}
	for _, d := range due {
		if err := (Roll{Which: numbered(d)}).Perform(a); err != nil {
			return err
		}
	}
	return nil
}
