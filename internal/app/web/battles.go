package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/engine"
)

// A battleCard is a Battle in a list.
type battleCard struct {
	battle.View
	Href  string
	Sides []battler
}

type battler struct {
	link
	battle.PlayerView
	Winner, Active bool
	Jewels         gems
}

// gems are drawn one by one, with a hollow for each that a player has room for.
type gems struct{ Count, Full, Hollow int }

func newGems(count, limit int) gems {
	const drawn = 10
	if count > drawn {
		return gems{count, 1, 0}
	}
	return gems{count, count, max(0, min(limit, drawn)-count)}
}

var battles = contest[battle.View]{
	series{kind: "battles", noun: "Battles", size: 30}, collection.Switch,
	battle.Open, battle.Recent, battle.Find, func(b battle.View) int { return b.ID },
}

func (v *visit) battleCard(b battle.View) battleCard {
	return battleCard{b, fileName("battle", b.ID), each(b.Players, func(p battle.PlayerView) battler {
		return battler{v.name(p.Name), p, p.Name == b.Winner, p.Name == b.Turn, newGems(p.Gems, 0)}
	})}
}

// A seat is one player's side of the board.
type seat struct {
	battler
	Board    engine.PlayerView
	Backs    int // of the cards in eir hand, as many as are drawn
	Things   []thing
	Discards []string // the latest first
}

// A thing is a card in play. Its Face is nil while it is face down.
type thing struct {
	Face  *face
	Notes []string
}

func (v *visit) battlePage(id, part int) (page, error) {
	b, found := battle.Find(v.s, id)
	parts := logSeries(b)
	if !found || part > parts.pages() {
		return page{}, ErrNoPage
	}
	body := struct {
		battleCard
		Board engine.View
		Seats []seat
		Log   []turn
		Pager pager
	}{battleCard: v.battleCard(b), Pager: parts.pager(part)}
	body.Board, _ = battle.Board(v.s, id)
	for i, p := range body.Board.Players {
		body.Seats = append(body.Seats, newSeat(body.Sides[i], p, body.Board))
	}
	title, first, last := "Battle "+strconv.Itoa(id), b.TurnNumber-parts.size+1, b.TurnNumber
	if part > 0 {
		first, last = parts.span(part)
		title += ": " + parts.title(part)
	}
	if v.log.battle != id {
		v.log.battle, v.log.turns = id, turns(battle.Log(v.s, id))
	}
	if first <= 1 {
		first = 0 // the deal goes with the first turn
	}
	logged := len(v.log.turns)
	body.Log = slices.Clone(v.log.turns[min(first, logged):min(last+1, logged)])
	slices.Reverse(body.Log)
	return page{title, "battles", "battle", body}, nil
}

func newSeat(who battler, p engine.PlayerView, board engine.View) seat {
	const backsDrawn = 8
	who.Jewels = newGems(p.Gems, p.GemLimit)
	s := seat{battler: who, Board: p, Backs: min(p.Hand, backsDrawn)}
	s.Discards, _ = newest(p.Discard, len(p.Discard))
	for _, t := range p.Things {
		shown := thing{Notes: each(t.Counters, engine.Counter.String)}
		if t.Face != nil {
			printed := newFace(*t.Face)
			printed.Name, shown.Face = t.Label, &printed
		}
		if t.Token {
			shown.Notes = append(shown.Notes, "a token")
		} else if t.Owner >= 0 && board.Players[t.Owner].Name != p.Name {
			shown.Notes = append(shown.Notes, "owned by "+board.Players[t.Owner].Name)
		}
		s.Things = append(s.Things, shown)
	}
	return s
}

// logSeries pages a Battle's turns, once its own page cannot hold them all.
func logSeries(b battle.View) series {
	s := series{kind: "battle-" + strconv.Itoa(b.ID), noun: "Turns", size: 30}
	if b.TurnNumber > s.size {
		s.length = b.TurnNumber
	}
	return s
}

// A turn is its part of a Battle's log. Turn 0 is the deal.
type turn struct {
	Number int
	Player string
	At     time.Time
	Lines  []string
}

// turns cuts a log at the lines with which the engine opens each turn.
func turns(log []battle.LogEntry) (all []turn) {
	for _, entry := range log {
		if len(all) == 0 {
			all = append(all, turn{At: entry.At})
		}
		for _, line := range entry.Lines {
			now := &all[len(all)-1]
			if who, opens := strings.CutPrefix(line, fmt.Sprintf("Turn %d: ", now.Number+1)); opens {
				all = append(all, turn{Number: now.Number + 1, Player: strings.TrimSuffix(who, "."), At: entry.At})
			} else {
				now.Lines = append(now.Lines, line)
			}
		}
	}
	return all
}
