package web

import (
	"slices"
	"sync"
	"time"

	"croupier/internal/game"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/duel"
)

// A snapshot is the game at one moment, from which one page or a whole export is made.
type snapshot struct {
	s      *game.State
	game   *pipeline.Pipeline // for its config and its subgames
	roster []player

	// What many pages share is worked out once, or an export would take the square of its size.
	standings  func() ([]standingsRow, map[game.PlayerID]int)
	amplitudes func() (map[game.PlayerID][]sample, scale)
	gallery    func() []catalogue.Enacted
	owners     func() map[catalogue.CardID][]holding
	odds       func() map[string][]catalogue.Odds
	duels      lister[duel.View]
	battles    lister[battle.View]
	logOf      int // the Battle last shown, whose pages follow one another
	log        []turn
}

// A link is some text, which leads somewhere unless Href is empty.
type link struct {
	Text, Href string
	Current    bool
}

// A player is what anyone may know of one. It has no place for an address.
type player struct {
	link
	ID                          game.PlayerID
	Amplitude, Genechips, Vines int
	Offices                     []string
	registered                  game.Time
}

func newSnapshot(p *pipeline.Pipeline, s *game.State) *snapshot {
	snap := &snapshot{s: s, game: p}
	snap.standings, snap.amplitudes = sync.OnceValues(snap.rankPlayers), sync.OnceValues(snap.readAmplitudes)
	snap.gallery, snap.owners, snap.odds = sync.OnceValue(snap.sortCards), sync.OnceValue(snap.findOwners), sync.OnceValue(snap.oddsOnSale)
	snap.duels, snap.battles = listDuels(s), listBattles(s)
	for _, who := range game.Players.Live(s) {
		offices := slices.Concat(
			each(who.Offices, func(o game.Office) string { return string(o) }),
			each(who.DeputyFor, func(o game.Office) string { return "Deputy " + string(o) }),
		)
		snap.roster = append(snap.roster, player{snap.playerLink(who.ID), who.ID, who.Amplitude, who.Genechips, who.Vines, offices, who.Registered})
	}
	return snap
}

// playerLink leads to a player's page, unless e has left.
func (snap *snapshot) playerLink(id game.PlayerID) link {
	if snap.s.Player(id).Left {
		return link{Text: snap.s.Name(id)}
	}
	return link{Text: snap.s.Name(id), Href: fileName("player", int(id))}
}

// endedOn returns the date of a game that is over.
func (snap *snapshot) endedOn(over bool, ended game.Time) string {
	if !over {
		return ""
	}
	return snap.s.Date(ended).String()
}

type historyLine struct {
	At   time.Time
	Line string
	Rule link
}

// history returns a matter's latest lines. It leaves out each entry's
// Reason and Origin, which are not the bot's own words and may hold an address.
func (snap *snapshot) history(about game.Matter, limit int) []historyLine {
	return each(snap.s.History(about, limit), func(e game.Entry) historyLine { return historyLine{e.At, e.Line, ruleLink(e.Rule)} })
}
