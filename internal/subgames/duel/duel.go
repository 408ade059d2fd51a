// Package duel is Duelling: challenges and their limit, wagers, dice, ties,
// forfeits, Viktor Vines and bragging (p29). Free rolls live here too, since
// "I roll 3d6." can be either.
package duel

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/subgames/contest"
)

// A Status is how far a Duel has come.
type Status string

// A Duel is open in the first three, and over in the rest.
const (
	Challenged Status = "challenged"
	Rolling    Status = "rolling"
	Tied       Status = "tied"
	Declined   Status = "declined"
	Won        Status = "won"
	Void       Status = "void"
)

// A Cause is what ended a Duel.
type Cause string

// The causes.
const (
	ByAnswer    Cause = "answer"    // the challenged player declined
	ByDeadline  Cause = "deadline"  // an answer or a roll did not come in time
	ByDice      Cause = "dice"      // one score was higher
	ByDeparture Cause = "departure" // a player left the game
	ByOfficer   Cause = "officer"
)

// A Duel is one challenge and all that came of it.
type Duel struct {
	ID         int           `json:"id"`
	Challenger game.PlayerID `json:"challenger"`
	Challenged game.PlayerID `json:"challenged"`
	Wager      int           `json:"wager"`
	Rules      Rules         `json:"rules"`
	Issued     game.Time     `json:"issued"`
	Mail       int           `json:"mail,omitempty"` // that issued it
	Advance    Advance       `json:"advance,omitzero"`

	Status Status    `json:"status"`
	Due    game.Time `json:"due"`              // of the answer or the rolls that it awaits
	Rounds []Round   `json:"rounds,omitempty"` // the first is added up; the rest break ties

	Viktor game.PlayerID `json:"viktor,omitempty"`
	Cause  Cause         `json:"cause,omitempty"`
	Ended  game.Time     `json:"ended,omitempty"`
}

// A Round is one roll by each duellist.
type Round struct {
	Mail   int     `json:"mail"` // whose acceptance or tying roll opened it
	Throws []Throw `json:"throws,omitempty"`
}

// A Throw is one duellist's roll.
type Throw struct {
	Player game.PlayerID `json:"player"`
	dice.Roll
	Outside bool `json:"outside,omitempty"` // rolled elsewhere, and accepted by an officer
	Mail    int  `json:"mail,omitempty"`    // in whose act it was drawn
}

var duels = contest.Table[Duel]{Table: "duels", Kind: "Duel", NoneYet: "Nobody has made a challenge yet.", DoubtRule: "D4"}

func (d Duel) Key() int   { return d.ID }
func (d Duel) Live() bool { return d.Status == Challenged || d.takesRolls() }

// Matter returns the name under which players refer to the Duel.
func (d Duel) Matter() game.Matter { return game.Matter{Kind: duels.Kind, Number: d.ID} }

func (d Duel) String() string { return d.Matter().String() }

// Players returns the challenger and the challenged.
func (d Duel) Players() []game.PlayerID { return []game.PlayerID{d.Challenger, d.Challenged} }

// Involves reports whether a player is one of the duellists.
func (d Duel) Involves(player game.PlayerID) bool {
	return player == d.Challenger || player == d.Challenged
}

func (d Duel) opponent(player game.PlayerID) game.PlayerID {
	if player == d.Challenger {
		return d.Challenged
	}
	return d.Challenger
}

func (d Duel) accepted() bool   { return len(d.Rounds) > 0 }
func (d Duel) takesRolls() bool { return d.Status == Rolling || d.Status == Tied }

// round returns the latest round of an accepted Duel.
func (d Duel) round() Round { return d.Rounds[len(d.Rounds)-1] }

func (r Round) throw(player game.PlayerID) (Throw, bool) {
	return lo.Find(r.Throws, func(t Throw) bool { return t.Player == player })
}

func (d Duel) awaitsAnswer(player game.PlayerID) bool {
	return d.Status == Challenged && d.Challenged == player
}

func (d Duel) awaitsRoll(player game.PlayerID) bool {
	if !d.takesRolls() || !d.Involves(player) {
		return false
	}
	_, rolled := d.round().throw(player)
	return !rolled
}

// yetToRoll returns who owes a roll in the present round.
func (d Duel) yetToRoll() []game.PlayerID {
	return slices.DeleteFunc(d.Players(), func(p game.PlayerID) bool { return !d.awaitsRoll(p) })
}

// dice returns what each duellist rolls next.
func (d Duel) dice() dice.Handful {
	if d.Status == Tied {
		return d.Rules.TieDie
	}
	return d.Rules.Dice
}

// score returns a duellist's score after tie dice (p29.6), once e has rolled.
func (d Duel) score(player game.PlayerID) (score int, rolled bool) {
	for i, round := range d.Rounds {
		throw, found := round.throw(player)
		if i == 0 {
			score, rolled = throw.Total, found
		} else {
			score -= throw.Total
		}
	}
	return score, rolled
}

// scoreLabel returns the label under which posts give a duellist's dice and score.
func (d Duel) scoreLabel(player game.PlayerID) string {
	if player == d.Challenger {
		return fmt.Sprintf("duel-%d-a", d.ID)
	}
	return fmt.Sprintf("duel-%d-b", d.ID)
}

// rollLabel returns the label of a duellist's roll in the present round.
func (d Duel) rollLabel(player game.PlayerID) string { return d.labelIn(len(d.Rounds)-1, player) }

// labelIn returns the label of a duellist's roll in a round, counted from 0.
func (d Duel) labelIn(round int, player game.PlayerID) string {
	if round > 0 {
		return fmt.Sprintf("%s-tie-%d", d.scoreLabel(player), round)
	}
	return d.scoreLabel(player)
}
