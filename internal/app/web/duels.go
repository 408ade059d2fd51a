package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/duel"
)

// A duelPanel is a Duel, with each duellist's dice on eir own side.
type duelPanel struct {
	duel.View
	Href    string
	EndedOn string // empty while it is open
	Sides   []duellist
}

type duellist struct {
	link
	Viktor bool
	Score  string // empty until e rolls
	Throws []throw
	Waits  string // what e has yet to do
}

type throw struct {
	duel.RollView
	Words string // the text for screen readers
	More  int    // dice that are not drawn
}

// Pips reports whether the dice are drawn with pips, and not with numerals.
func (t throw) Pips() bool { return t.Sides == 6 }

const diceDrawn = 30

var duelSeries = series{kind: "duels", noun: "Duels", size: 30}

func listDuels(s *game.State) lister[duel.View] {
	all := duelSeries
	all.length = duel.Count(s)
	return lister[duel.View]{all, s, duel.Duelling, duel.Open, duel.Find, indexOnce(s, duel.Outlines)}
}

func duelHref(id int) string { return duelSeries.fileOf(id) + "#duel-" + strconv.Itoa(id) }

func duelLink(id int) link { return link{Text: "Duel " + strconv.Itoa(id), Href: duelHref(id)} }

func (snap *snapshot) duelPanel(d duel.View) duelPanel {
	names := map[game.PlayerID]string{d.ChallengerID: d.Challenger, d.ChallengedID: d.Challenged} // never alike
	return duelPanel{d, duelHref(d.ID), snap.endedOn(d.Over, d.Ended), each([]game.PlayerID{d.ChallengerID, d.ChallengedID}, func(id game.PlayerID) duellist {
		name := names[id]
		side := duellist{link: link{Text: name, Href: snap.playerLink(id).Href}, Viktor: id == d.WinnerID}
		if score, rolled := d.Scores[name]; rolled {
			side.Score = strconv.Itoa(score)
		}
		for _, roll := range d.Rolls {
			if roll.Player == name {
				side.Throws = append(side.Throws, newThrow(roll))
			}
		}
		if awaited := slices.Contains(d.Awaits, name); awaited && d.Status == duel.Challenged {
			side.Waits = "to answer"
		} else if awaited {
			side.Waits = "to roll"
		}
		return side
	})}
}

func newThrow(roll duel.RollView) throw {
	t := throw{RollView: roll, More: max(0, len(roll.Faces)-diceDrawn)}
	t.Faces = t.Faces[:len(t.Faces)-t.More]
	switch {
	case roll.Outside:
		t.Faces, t.Words = nil, fmt.Sprintf("%d, rolled elsewhere", roll.Total)
	case len(roll.Faces) == 0:
		t.Words = fmt.Sprintf("%d, on too many dice to show", roll.Total)
	case t.More > 0:
		t.Words = fmt.Sprintf("Rolled %s and %d more dice", strings.Join(each(t.Faces, strconv.Itoa), ", "), t.More)
	default:
		t.Words = "Rolled " + notice.And(each(t.Faces, strconv.Itoa))
	}
	return t
}
