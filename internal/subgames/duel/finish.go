package duel

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// finish ends a Duel, pays its Viktor if it has one, and shows the result.
func finish(a *game.Act, end ended) {
	a.Record(end)
	d := duels.Current(a.State, end.Duel)
	a.LiftFreeze(d.Matter())
	if d.Status == Won {
		_, rule := d.result(a.State)
		d.pay(a, d.Viktor, game.Amplitude, d.Wager, "won", rule)
		d.pay(a, d.opponent(d.Viktor), game.Amplitude, -d.Wager, "lost", rule)
		d.pay(a, d.Viktor, game.Vines, d.Rules.Vines, "won", "p29.8")
	}
	showEnded(a, d)
}

func (d Duel) pay(a *game.Act, player game.PlayerID, currency game.Currency, by int, why, rule string) {
	if by != 0 {
		a.Record(game.BalanceMoved{Player: player, Currency: currency, By: by, Why: why + " " + d.String(), Rule: rule, Cause: d.Matter()})
	}
}

// expire is what happens when a Duel's deadline passes (p29.3, p29.7).
func expire(a *game.Act, d Duel) {
	switch late := d.yetToRoll(); len(late) {
	case 0:
		a.Announce("%s's challenge to %s {lapses|has lapsed}", a.Name(d.Challenger), a.Name(d.Challenged))
		finish(a, ended{Duel: d.ID, Status: Declined, Cause: ByDeadline})
	case 1:
		viktor := d.opponent(late[0])
		a.Announce("%s {wins|has won} %s by forfeit", a.Name(viktor), d)
		finish(a, ended{d.ID, Won, ByDeadline, viktor})
	default:
		a.Announce("%s {becomes|has become} void", d)
		finish(a, ended{Duel: d.ID, Status: Void, Cause: ByDeadline})
	}
}

// result says how a Duel ended, and under which rule.
func (d Duel) result(s *game.State) (sentence, rule string) {
	viktor, loser := s.Name(d.Viktor), s.Name(d.opponent(d.Viktor))
	switch {
	case d.Cause == ByOfficer && d.Status == Won:
		return notice.Sentence("An officer awarded %s to %s", d, viktor), "O2"
	case d.Cause == ByOfficer:
		return fmt.Sprintf("An officer made %s void.", d), "O2"
	case d.Cause == ByAnswer:
		return fmt.Sprintf("%s declined %s.", s.Name(d.Challenged), d), "p29.3"
	case d.Cause == ByDeparture:
		return fmt.Sprintf("%s was declined, as one of its players left the game.", d), "D10"
	case d.Status == Declined:
		return fmt.Sprintf("%s did not answer %s in time, and so declined it.", s.Name(d.Challenged), d), "p29.3"
	case d.Status == Void:
		return fmt.Sprintf("Neither player rolled in time, so %s became void.", d), "p29.7"
	case d.Cause == ByDeadline:
		return notice.Sentence("%s did not roll in time, and forfeited %s to %s", loser, d, viktor), "p29.7"
	case len(d.Rounds) > 1:
		return fmt.Sprintf("%s won %s with the lower tie die, which left the higher score.", viktor, d), "p29.6"
	}
	return fmt.Sprintf("%s won %s with the higher score.", viktor, d), "p29.5"
}
