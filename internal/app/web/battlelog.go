package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
)

// logSeries pages a Battle's turns, once its own page cannot hold them all.
func logSeries(b battle.View) series {
	return series{"battle-" + strconv.Itoa(b.ID), "Turns", b.TurnNumber, 30}.ifSeveralPages()
}

// A turn is its part of a Battle's log. Turn 0 is the deal.
type turn struct {
	Number int
	Player string
	At     time.Time
	Lines  [][]link
}

// turns cuts a log at the lines with which the engine opens each turn.
func turns(log []battle.LogEntry, names nameLinks) (all []turn) {
	for _, entry := range log {
		if len(all) == 0 {
			all = append(all, turn{At: entry.At})
		}
		for _, line := range entry.Lines {
			now := &all[len(all)-1]
			if who, opens := strings.CutPrefix(line, fmt.Sprintf("Turn %d: ", now.Number+1)); opens {
				all = append(all, turn{Number: now.Number + 1, Player: strings.TrimSuffix(who, "."), At: entry.At})
			} else {
				now.Lines = append(now.Lines, names.split(line))
			}
		}
	}
	return all
}

// nameLinks are the names that a Battle's log may hold, longest first.
type nameLinks []link

// namesIn returns the names of a Battle's cards. Its players' names are among
// them with no Href, so that no part of one is taken for a card.
func (snap *snapshot) namesIn(b battle.View) nameLinks {
	names := each(b.Players, func(p battle.PlayerView) link { return link{Text: p.Name} })
	names = append(names, each(battle.CardsIn(snap.s, b.ID), snap.cardNameLink)...)
	slices.SortStableFunc(names, func(a, b link) int { return len(b.Text) - len(a.Text) })
	return names
}

// cardNameLink leads nowhere for a token, or for a name that no card has today.
func (snap *snapshot) cardNameLink(name string) link {
	if enacted, found := catalogue.CardNamed(snap.s, name); found {
		return link{Text: name, Href: cardLink(enacted).Href}
	}
	return link{Text: name}
}

// split cuts a line into the names that it holds, and the text between them.
func (names nameLinks) split(line string) (parts []link) {
	done := 0
	for at := range line {
		if at < done || insideWord(line, at) {
			continue
		}
		i := slices.IndexFunc(names, func(name link) bool {
			return strings.HasPrefix(line[at:], name.Text) && !insideWord(line, at+len(name.Text))
		})
		if i >= 0 {
			parts, done = append(parts, link{Text: line[done:at]}, names[i]), at+len(names[i].Text)
		}
	}
	return append(parts, link{Text: line[done:]})
}

// insideWord reports whether a place in a line has a letter or digit on both sides.
func insideWord(line string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(line[:at])
	after, _ := utf8.DecodeRuneInString(line[at:])
	return unicode.In(before, unicode.L, unicode.N) && unicode.In(after, unicode.L, unicode.N)
}
