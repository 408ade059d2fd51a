package web

import (
	"slices"
	"strconv"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/engine"
)

// A battlePanel is a Battle in a list.
type battlePanel struct {
	battle.View
	Href    string
	EndedOn string // empty while it is open
	Sides   []battlePlayer
}

type battlePlayer struct {
	link
	battle.PlayerView
	Winner, Active bool
	GemIcons       gemIcons
}

// gemIcons show a player's Gems: a full one for each, and hollow ones up to eir limit.
type gemIcons struct{ Count, Full, Hollow int }

func newGemIcons(count, limit int) gemIcons {
	const drawn = 10
	if count > drawn {
		return gemIcons{count, 1, 0}
	}
	return gemIcons{count, count, max(0, min(limit, drawn)-count)}
}

func listBattles(s *game.State) lister[battle.View] {
	all := series{"battles", "Battles", battle.Count(s), 30}
	return lister[battle.View]{all, s, collection.Switch, battle.Open, battle.Find, indexOnce(s, battle.Outlines)}
}

func battleLink(id int) link {
	return link{Text: "Battle " + strconv.Itoa(id), Href: fileName("battle", id)}
}

func (snap *snapshot) battlePanel(b battle.View) battlePanel {
	return battlePanel{b, fileName("battle", b.ID), snap.endedOn(b.Over, b.Ended), each(b.Players, func(p battle.PlayerView) battlePlayer {
		return battlePlayer{link{Text: p.Name, Href: snap.playerLink(p.ID).Href}, p, p.ID == b.WinnerID, p.Name == b.Turn, newGemIcons(p.Gems, 0)}
	})}
}

// A playerArea is one player's side of the board.
type playerArea struct {
	battlePlayer
	Board    engine.PlayerView
	Backs    int // how many card backs stand for eir hand
	Things   []thing
	Discards []link // the latest first
}

// A thing is a card in play. Its Face is nil while it is face down.
type thing struct {
	Face  *cardFace
	Notes []string
}

func (snap *snapshot) battlePage(id, part int) (page, error) {
	b, found := battle.Find(snap.s, id)
	parts := logSeries(b)
	if !found || part > parts.pages() {
		return page{}, ErrNoPage
	}
	body := struct {
		battlePanel
		Board engine.View
		Areas []playerArea
		Log   []turn
		Pager pager
	}{battlePanel: snap.battlePanel(b), Pager: parts.pager(part)}
	body.Board, _ = battle.Board(snap.s, id)
	for i, p := range body.Board.Players {
		body.Areas = append(body.Areas, snap.playerArea(body.Sides[i], p, body.Board))
	}
	title, first, last := "Battle "+strconv.Itoa(id), b.TurnNumber-parts.size+1, b.TurnNumber
	if part > 0 {
		first, last = parts.span(part)
		title += ": " + parts.title(part)
	}
	if snap.logOf != id {
		snap.logOf, snap.log = id, turns(battle.Log(snap.s, id), snap.namesIn(b))
	}
	if first <= 1 {
		first = 0 // the deal goes with the first turn
	}
	body.Log = slices.Clone(snap.log[min(first, len(snap.log)):min(last+1, len(snap.log))])
	slices.Reverse(body.Log)
	return page{title, "battles", "battle", body}, nil
}

func (snap *snapshot) playerArea(who battlePlayer, p engine.PlayerView, board engine.View) playerArea {
	const backsDrawn = 8
	who.GemIcons = newGemIcons(p.Gems, p.GemLimit)
	s := playerArea{battlePlayer: who, Board: p, Backs: min(p.Hand, backsDrawn)}
	s.Discards, _ = newest(each(p.Discard, snap.cardNameLink), len(p.Discard))
	for _, t := range p.Things {
		shown := thing{Notes: each(t.Counters, engine.Counter.String)}
		if t.Face != nil {
			printed := snap.playedFace(*t.Face)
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
