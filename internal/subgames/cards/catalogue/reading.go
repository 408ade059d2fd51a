package catalogue

import (
	"strings"
	"sync"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/english"
)

// A wording is all that decides how a card is read.
type wording struct {
	name, text string
	kind       card.Type
}

// programs remembers the *effect.Program of each enacted wording, as reading one
// costs more than the rest of a command.
var programs sync.Map

// Read returns what an enacted card's text says, or nil if it is the Dealer's
// to resolve (B15). The program is shared: do not write to it.
func Read(c card.Card) *effect.Program {
	key := wording{c.Name, c.Wording(), c.Type}
	if known, found := programs.Load(key); found {
		return known.(*effect.Program)
	}
	var read *effect.Program
	if program, err := english.Read(c); err == nil {
		read = &program
	}
	programs.Store(key, read)
	return read
}

// Automated reports whether the bot can run an enacted card's text.
func Automated(c card.Card) bool { return Read(c) != nil }

// Program returns what the card's text says, which is nothing if the bot cannot read it.
func (e Enacted) Program() effect.Program {
	if program := Read(e.Card); program != nil {
		return *program
	}
	return effect.Program{}
}

// showReading adds how the bot reads a card, or where its reading stops.
func showReading(c card.Card, b *notice.Body) {
	b.Gap()
	for line := range strings.Lines(english.Check(c).String()) {
		if line = strings.TrimRight(line, "\n"); strings.HasPrefix(line, " ") && notice.Width(line) <= notice.Columns {
			b.Verbatim(line)
		} else {
			b.Line("%s", line)
		}
	}
}
