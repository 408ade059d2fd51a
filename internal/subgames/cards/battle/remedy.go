package battle

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

// This file is what an officer can do about a Battle that went wrong (O3).

var officers = game.Terms{Office: game.AnyOfficer}

// mustBeImpartial refuses a remedy by one of the Battle's own players.
func (b Battle) mustBeImpartial(a *game.Act) error {
	for _, officer := range []game.PlayerID{a.Sender, a.Actor} {
		if b.Involves(officer) {
			return game.Refuse("O3", "%s is a party to %s, so another officer or the admin must do that.", a.Name(officer), b)
		}
	}
	return nil
}

// overturned gives a finished Battle another result: a winner, or none if it is void.
type overturned struct {
	Battle int           `json:"battle"`
	Winner game.PlayerID `json:"winner,omitempty"`
}

func (overturned) Kind() string { return "battle.overturned" }

func (e overturned) Apply(s *game.State) {
	battles.Change(s, e.Battle, func(b *Battle) {
		b.Status, b.Cause, b.Winner, b.Awarded = Won, "", e.Winner, e.Winner != 0
		if !b.Awarded {
			b.Status, b.Cause = Cancelled, Voided
		}
	})
}

func (e overturned) Tell(s *game.State) game.Story {
	b := battles.Current(s, e.Battle)
	_, result := b.result(s)
	return b.story("O3", result)
}

// overturn changes a finished Battle's result, and rates it and all later ones again.
func (b Battle) overturn(a *game.Act, winner game.PlayerID) error {
	if err := b.mustBeImpartial(a); err != nil {
		return err
	}
	before := currentTally(a.State)
	_, was := b.result(a.State)
	a.Record(overturned{b.ID, winner})
	_, now := battles.Current(a.State, b.ID).result(a.State)
	post := a.Post()
	post.Line("%s: %s", b, b.Parties(a.State))
	post.Line("Before: %s", was)
	post.Line("Now: %s", now)
	post.Line("The Battle stays ended, and its log is unchanged (O3).")
	recount(a.State).store(a, before)
	return nil
}

// Award makes a player the winner of a finished Battle.
type Award struct {
	Which
	Winner string
}

func (c Award) Sentence() string { return notice.Sentence("I award %s to %s", c.Which, c.Winner) }
func (Award) Terms() game.Terms  { return officers }

func (c Award) Perform(a *game.Act) error {
	if c.Number == 0 {
		return game.Refuse("B3", `It is unclear which Battle is meant. Give its number, as in "Battle 12".`)
	}
	b, err := c.byNumber(a.State)
	winner, unknown := a.RequirePlayer(c.Winner)
	if err := cmp.Or(err, unknown, b.mustInvolve(a.State, winner.ID)); err != nil {
		return err
	}
	switch _, result := b.result(a.State); {
	case !b.begun():
		return game.Refuse("O3", "%s has not been played, so it has no result to change.", b)
	case b.Live():
		return game.Refuse("O3", "%s is still being played. An officer may correct its Gems now, or award it once it has ended or been voided.", b)
	case b.Winner == winner.ID:
		return game.Refuse("O3", "%s There is nothing to change.", result)
	}
	a.Announce("%s {awards|has awarded} %s to %s", a.Name(a.Sender), b, winner.Name)
	return b.overturn(a, winner.ID)
}

// annul is Void for a finished Battle, which any officer may give.
type annul struct{ Void }

func (annul) Terms() game.Terms { return officers }

// CorrectGems sets a player's Gems in a running Battle, or changes them by some number.
type CorrectGems struct {
	Which
	Player   string
	Gems     int
	Relative bool
}

func (c CorrectGems) Sentence() string {
	if c.Relative {
		return fmt.Sprintf("I adjust %s's Gems%s by %+d.", c.Player, c.after("in"), c.Gems)
	}
	return fmt.Sprintf("I set %s's Gems%s to %d.", c.Player, c.after("in"), c.Gems)
}

func (CorrectGems) Terms() game.Terms { return officers }

func (c CorrectGems) in(w Which) CorrectGems { return CorrectGems{w, c.Player, c.Gems, c.Relative} }

func (c CorrectGems) Resolve(a *game.Act) (game.Command, error) {
	b, _, err := c.battle(a.State)
	return c.in(numbered(b)), err
}

func (c CorrectGems) battle(s *game.State) (b Battle, seat int, err error) {
	player, err := s.RequirePlayer(c.Player)
	if err != nil {
		return b, 0, err
	}
	b, err = c.find(s, search{
		tests:    []func(Battle) bool{func(b Battle) bool { return b.isPlaying(player.ID) }},
		none:     game.Refuse("O3", "%s is playing in no such Battle, and Gems exist only in a Battle.", player.Name),
		sentence: func(w Which) string { return c.in(w).Sentence() },
	})
	switch err = cmp.Or(err, b.mustInvolve(s, player.ID)); {
	case err != nil:
	case b.begun() && !b.Live():
		err = game.Refuse("O3", "%s has ended, and never reopens. An officer may still award or void it.", b)
	case b.Status == Playing && !b.isPlaying(player.ID):
		err = game.Refuse("O3", "%s is out of %s, and eir cards have left it, so e cannot return.", player.Name, b)
	default:
		err = b.mustBe(s, Playing)
	}
	return b, b.seatOf(player.ID), err
}

func (c CorrectGems) Perform(a *game.Act) error {
	b, seat, err := c.battle(a.State)
	if err := cmp.Or(err, b.mustBeImpartial(a)); err != nil {
		return err
	}
	had, gems := b.Counts[seat].Gems, c.Gems
	if c.Relative {
		gems += had
	}
	if gems < 0 || gems == had {
		return game.Refuse("O3", "%s has %s in %s. A correction must change that, and leave at least 0.", c.Player, notice.Count(had, "Gem"), b)
	}
	a.Announce("%s {corrects|has corrected} %s's Gems in %s", a.Name(a.Sender), c.Player, b)
	note := fmt.Sprintf("%s corrects %s's Gems from %d to %d (O3).", a.Name(a.Sender), c.Player, had, gems)
	if gems == 0 {
		return b.carryOut(a, engine.Order{Kind: engine.Concede, Seat: seat}, advanced{Note: note + " That counts as conceding."})
	}
	corrected, err := b.position(a).WithGems(seat, gems)
	if err != nil {
		return refusalOf(err)
	}
	progress := b.Progress
	progress.Counts = slices.Clone(b.Counts)
	progress.Counts[seat].Gems = gems
	a.Record(advanced{Battle: b.ID, Rule: "O3", Note: note, State: corrected.State, Progress: progress, Names: b.newNames(a.State)})
	a.Post().Line("%s", note)
	a.Show(b.Matter())
	return nil
}

func helpRemedies(s *game.State, officer game.PlayerID, body *notice.Body) {
	if !s.Player(officer).MayActAs(game.AnyOfficer) {
		return
	}
	for b := range battles.Newest(s) {
		if b.begun() {
			someone := s.Name(b.Host)
			body.Say("To put a Battle right, running or finished, as an officer who is not in it, post a line like")
			body.Send(CorrectGems{Which: numbered(b), Player: someone, Gems: 3}.Sentence(), Award{numbered(b), someone}.Sentence(), Void{numbered(b)}.Sentence())
			return
		}
	}
}
