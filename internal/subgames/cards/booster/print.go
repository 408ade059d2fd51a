package booster

import (
	"fmt"
	"slices"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
)

const (
	listLabel = "set"
	packLabel = "booster-"
	more      = "# ... " // carries on a dice.Entry
)

// Lines returns the list as it is posted. Names stand in double quotes, which
// no name may hold.
func (l List) Lines() []string {
	var shown [card.Rarities][]string
	for i, names := range l.Names {
		for _, name := range names {
			shown[i] = append(shown[i], `"`+name+`"`)
		}
	}
	return append(dice.Entry{Label: listLabel, Text: l.citation()}.Lines(), byRarity(shown)...)
}

// PackLines returns a pack from this list as it is posted.
func (l List) PackLines(label, buyer string, pack Pack) []string {
	lines := dice.Entry{Label: label, Text: buyer + " opens"}.Lines()
	if last := &lines[len(lines)-1]; notice.Width(*last+" "+l.citation()) <= notice.Columns {
		*last += " " + l.citation()
	} else {
		lines = append(lines, more+l.citation())
	}
	return append(lines, l.contents(pack)...)
}

func (l List) citation() string { return fmt.Sprintf(`"%s" (list %s)`, l.Set, l.Fingerprint()) }

func (l List) contents(pack Pack) []string {
	var shown [card.Rarities][]string
	for i, names := range l.Names {
		for place, name := range names {
			if n := pack[i][place]; n > 0 {
				shown[i] = append(shown[i], fmt.Sprintf(`%d "%s"`, n, name))
			}
		}
	}
	return byRarity(shown)
}

// byRarity lays out items rarest first, and breaks lines only between them.
func byRarity(items [card.Rarities][]string) []string {
	var lines []string
	for i, row := range slices.Backward(items[:]) {
		if len(row) == 0 {
			continue
		}
		line := more + card.RarityName(i+1) + ":"
		for n, item := range row {
			if n < len(row)-1 {
				item += ","
			}
			if notice.Width(line+" "+item) > notice.Columns {
				lines, line = append(lines, line), more+" "
			}
			line += " " + item
		}
		lines = append(lines, line)
	}
	return lines
}
