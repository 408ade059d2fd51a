package sentence

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// Parts returns the units of which the span has some, the largest first.
func (p Span) Parts() (parts []game.Value) {
	for _, part := range []game.Value{{N: p.NWeeks, Unit: game.NWeeks}, {N: p.NDays, Unit: game.NDays}, {N: p.Hours, Unit: game.Hours}} {
		if part.N != 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

func (p Span) String() string {
	var words []string
	for _, part := range p.Parts() {
		words = append(words, part.String())
	}
	if len(words) == 0 {
		return "0 hours"
	}
	return notice.And(words)
}
