package battle

import (
	"time"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/contest"
)

// A View is a Battle as reports and pages show it.
type View struct {
	ID         int          `json:"id"`
	Turn       string       `json:"turn"`   // whose turn it is; empty unless it is being played
	Winner     string       `json:"winner"` // empty unless it is won
	Status     Status       `json:"status"`
	Players    []PlayerView `json:"players"` // in the order of play, once there is one
	TurnNumber int          `json:"turn_number"`
	// Awaits is the kind of thing that a running Battle waits for. If that is a
	// ruling, Card names the card, or is empty for a runaway chain.
	Awaits  engine.Wait `json:"awaits,omitempty"`
	Card    string      `json:"card,omitempty"`
	Frozen  bool        `json:"frozen,omitempty"`
	Cause   Cause       `json:"cancelled_as,omitempty"`
	Summary string      `json:"summary"` // a sentence: what it waits for, or how it ended

	WinnerID game.PlayerID `json:"winner_id,omitempty"`

	Issued game.Time `json:"-"`
	Due    game.Time `json:"-"` // 0 if it has no deadline
	Ended  game.Time `json:"-"` // once it is over
	Over   bool      `json:"-"`
}

// A PlayerView is one player of a Battle. Eir counts are 0 until it begins.
type PlayerView struct {
	Name string `json:"name"`
	Counts
	DeckName string `json:"deck_name"` // empty until e accepts
	// ID stays the player's, though eir name may pass to another.
	ID game.PlayerID `json:"id"`
}

// Views returns every Battle, oldest first. Its cost grows with history.
func Views(s *game.State) []View { return contest.Views(s, battles.All(s), Battle.view) }

// Open returns the invitations and running Battles, oldest first.
func Open(s *game.State) []View { return contest.Views(s, battles.Live(s), Battle.view) }

// AwaitingRulings returns the Battles that wait for the Dealer, oldest first.
func AwaitingRulings(s *game.State) []View {
	return contest.Views(s, battles.Open(s, func(b Battle) bool { return b.Wait.Kind == engine.ForRuling }), Battle.view)
}

// Outlines returns one for every Battle, the newest invitation first.
func Outlines(s *game.State) []contest.Outline {
	return battles.Outlines(s, func(b Battle) game.Time { return b.Ended })
}

// Count returns how many Battles there have been.
func Count(s *game.State) int { return battles.NextID(s) - 1 }

// CardsIn returns the names of the cards and tokens that can appear in a Battle.
// They follow from its decklists, which are public.
func CardsIn(s *game.State, number int) []string {
	if b := battles.Current(s, number); b.begun() {
		return b.knownTo(s, engine.Nobody).Names()
	}
	return nil
}

// Find returns the Battle with that number.
func Find(s *game.State, number int) (View, bool) {
	if b, found := battles.Get(s, number); found {
		return b.view(s), true
	}
	return View{}, false
}

// Board returns a Battle's board as it stands or as it ended, if it has begun.
func Board(s *game.State, number int) (engine.View, bool) {
	if b := battles.Current(s, number); b.begun() {
		return b.board(s), true
	}
	return engine.View{}, false
}

// A LogEntry is what everyone was told of one order.
type LogEntry struct {
	At    time.Time
	Lines []string
}

// Log returns a Battle's public log, oldest first. It reads no other Battle's.
func Log(s *game.State, number int) (log []LogEntry) {
	for _, c := range battles.Current(s, number).after(s, 0) {
		if lines := c.public(); len(lines) > 0 {
			log = append(log, LogEntry{c.At, lines})
		}
	}
	return log
}

func (b Battle) view(s *game.State) View {
	v := View{
		ID: b.ID, Status: b.Status, TurnNumber: b.Turn, Awaits: b.Wait.Kind, Card: b.Wait.Card, Cause: b.Cause,
		Summary: b.summary(s), Issued: b.Issued, Due: b.Wait.Due, Ended: b.Ended, Over: !b.Live(),
	}
	v.Frozen = s.IsFrozen(b.Matter())
	names := s.Names(b.Players())
	switch b.Status {
	case Playing:
		v.Turn = names[max(b.Active, 0)]
	case Won:
		v.Winner, v.WinnerID = names[b.seatOf(b.Winner)], b.Winner
	}
	for i, seat := range b.Seats {
		v.Players = append(v.Players, PlayerView{Name: names[i], DeckName: seat.Deck, ID: seat.Player})
		if b.begun() {
			v.Players[i].Counts = b.Counts[i]
		}
	}
	return v
}

// Numbered returns the public record of a Battle that exists.
func Numbered(s *game.State, number int) Battle { return battles.Current(s, number) }
