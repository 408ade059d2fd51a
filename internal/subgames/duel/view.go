package duel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/contest"
)

// A View is a Duel as reports and pages show it.
type View struct {
	ID         int            `json:"id"`
	Challenger string         `json:"challenger"`
	Challenged string         `json:"challenged"`
	Wager      int            `json:"wager"`
	Winner     string         `json:"winner"` // empty unless it is won
	Scores     map[string]int `json:"scores"` // after tie dice, of those who have rolled
	Status     Status         `json:"status"`
	Dice       string         `json:"dice"`             // what each rolls first: "3d6"
	Rolls      []RollView     `json:"rolls"`            // in the order in which they were made
	Awaits     []string       `json:"awaits,omitempty"` // who must answer or roll
	Frozen     bool           `json:"frozen,omitempty"` // so Due will move
	Cause      Cause          `json:"ended_by,omitempty"`
	Summary    string         `json:"summary"` // a sentence: what it awaits, or how it ended

	// A name can pass to another player, and an ID cannot.
	ChallengerID game.PlayerID `json:"challenger_id"`
	ChallengedID game.PlayerID `json:"challenged_id"`
	WinnerID     game.PlayerID `json:"winner_id,omitempty"`

	Issued game.Time `json:"-"`
	Due    game.Time `json:"-"` // while it is open
	Ended  game.Time `json:"-"` // once it is over
	Over   bool      `json:"-"`
}

// A RollView is one roll in a Duel.
type RollView struct {
	Player  string `json:"player"`
	Tie     int    `json:"tie"` // which tie it breaks; 0 for the opening roll
	Sides   int    `json:"sides"`
	Faces   []int  `json:"faces,omitempty"` // none for a huge roll, or an outside total
	Total   int    `json:"total"`
	Outside bool   `json:"outside,omitempty"`
}

// Views returns every Duel, oldest first. Its cost grows with history.
func Views(s *game.State) []View { return contest.Views(s, duels.All(s), Duel.view) }

// Open returns the open Duels, oldest first.
func Open(s *game.State) []View { return contest.Views(s, duels.Live(s), Duel.view) }

// Outlines returns one for every Duel, the newest challenge first.
func Outlines(s *game.State) []contest.Outline {
	return duels.Outlines(s, func(d Duel) game.Time { return d.Ended })
}

// Count returns how many Duels there have been.
func Count(s *game.State) int { return duels.NextID(s) - 1 }

// Find returns the Duel with that number.
func Find(s *game.State, number int) (View, bool) {
	if d, found := duels.Get(s, number); found {
		return d.view(s), true
	}
	return View{}, false
}

func (d Duel) view(s *game.State) View {
	both := s.Names([]game.PlayerID{d.Challenger, d.Challenged})
	name := func(player game.PlayerID) string { return lo.Ternary(player == d.Challenger, both[0], both[1]) }
	v := View{
		ID: d.ID, Challenger: both[0], Challenged: both[1], ChallengerID: d.Challenger, ChallengedID: d.Challenged, Wager: d.Wager,
		Scores: map[string]int{}, Status: d.Status, Dice: d.Rules.Dice.String(), Rolls: []RollView{},
		Cause: d.Cause, Summary: d.summary(s), Issued: d.Issued, Due: d.Due, Ended: d.Ended, Over: !d.Live(),
	}
	v.Frozen = s.IsFrozen(d.Matter())
	for _, player := range d.yetToRoll() {
		v.Awaits = append(v.Awaits, name(player))
	}
	if d.Status == Challenged {
		v.Awaits = []string{v.Challenged}
	}
	if d.Status == Won {
		v.Winner, v.WinnerID = name(d.Viktor), d.Viktor
	}
	for _, player := range d.Players() {
		if score, rolled := d.score(player); rolled {
			v.Scores[name(player)] = score
		}
	}
	for tie, round := range d.Rounds {
		for _, t := range round.Throws {
			v.Rolls = append(v.Rolls, RollView{name(t.Player), tie, t.Sides, t.Faces, t.Total, t.Outside})
		}
	}
	return v
}

// summary says what a Duel awaits, or how it ended.
func (d Duel) summary(s *game.State) string {
	late := notice.And(s.Names(d.yetToRoll()))
	switch {
	case !d.Live():
		result, _ := d.result(s)
		return result
	case s.IsFrozen(d.Matter()):
		return "It is frozen until an officer resumes it."
	case d.Status == Challenged:
		return fmt.Sprintf("%s must answer by %s.", s.Name(d.Challenged), s.When(d.Due))
	case d.Status == Tied:
		return fmt.Sprintf("%s must roll the tie die by %s.", late, s.When(d.Due))
	}
	return fmt.Sprintf("%s must roll %s by %s.", late, d.dice(), s.When(d.Due))
}

// A Brag is a Viktor's right to brag of one Duel (D9).
type Brag struct {
	Player game.PlayerID
	Over   game.PlayerID // whom e beat
	Duel   int
	Until  game.Time
}

// Brags returns the bragging rights in force, the first to expire first.
func Brags(s *game.State) []Brag {
	var all []Brag
	for _, player := range game.Players.Live(s) {
		for _, t := range unexpired(duellistOf(s, player.ID).Brags, s.Now()) {
			all = append(all, Brag{player.ID, duels.Current(s, t.Duel).opponent(player.ID), t.Duel, t.Until})
		}
	}
	slices.SortStableFunc(all, func(a, b Brag) int { return cmp.Compare(a.Until, b.Until) })
	return all
}

// A Standing is a player's wins and losses, and when e may next challenge.
type Standing struct {
	Player    game.PlayerID
	Won, Lost int
	// LimitedBy is the Duel whose limit holds until LimitEnds, or 0 if e is under none.
	LimitedBy int
	LimitEnds game.Time
}

// Standings returns each present player's Standing, in the roster's order.
func Standings(s *game.State) []Standing {
	var all []Standing
	for _, player := range game.Players.Live(s) {
		p := duellistOf(s, player.ID)
		t, _ := limit(s, player.ID)
		all = append(all, Standing{player.ID, p.Won, p.Lost, t.Duel, t.Until})
	}
	return all
}

// Numbered returns the record of a Duel that exists.
func Numbered(s *game.State, number int) Duel { return duels.Current(s, number) }
