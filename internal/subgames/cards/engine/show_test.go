package engine_test

import (
	"fmt"
	"strings"

	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/moves"
)

// show prints a report, less the middle of a very long one and the draws of Blanks.
func (s *stage) show(report engine.Report) {
	const ends = 8
	s.record = append(s.record, report.Moves...)
	for i, line := range report.Public {
		if left := len(report.Public) - 2*ends; left < 100 || i < ends || i >= ends+left {
			s.print("%s", line)
		} else if i == ends {
			s.print("[%d more lines]", left)
		}
	}
	for seat, lines := range report.Private {
		for _, line := range lines {
			if line != "You draw Blank." {
				s.print("(to %s) %s", s.battle.Setup.Seats[seat].Name, line)
			}
		}
	}
}

func (s *stage) showBoard() {
	v := s.battle.View()
	for _, p := range v.Players {
		line := fmt.Sprintf("%s: Gems %d, hand %d, deck %d", p.Name, p.Gems, p.Hand, p.Deck)
		if p.Out {
			line = p.Name + ": out"
		}
		if p.Removed > 0 {
			line += fmt.Sprintf(", removed %d", p.Removed)
		}
		if len(p.Discard) > 0 {
			line += "; discarded " + strings.Join(p.Discard, ", ")
		}
		for _, t := range p.Things {
			line += "; " + t.Label + " in play" + bearing(t.Counters)
		}
		s.print("%s%s", line, bearing(p.Counters))
	}
	for _, line := range v.Lasting {
		s.print("%s", line)
	}
	if !v.Over {
		s.print("%d AP left; waiting for %s.", v.AP, v.Awaited.What)
	}
}

func bearing(counters []engine.Counter) string {
	if len(counters) == 0 {
		return ""
	}
	return fmt.Sprintf(" %v", counters)
}

func (s *stage) showHand(v engine.PrivateView) {
	var cards []string
	for _, c := range v.Hand {
		cards = append(cards, fmt.Sprintf("%s (%d AP)", c.Name, c.Cost))
	}
	for _, c := range v.FaceDown {
		cards = append(cards, c.Name+" face down")
	}
	s.print("%d AP, %d to discard: [%s]", v.AP, v.Excess, strings.Join(cards, ", "))
}

func (s *stage) showRecord() {
	lines := moves.Print(s.record)
	for _, line := range lines {
		s.print("%s", line)
	}
	checked, err := moves.Replay(s.battle.Setup.Secret, s.battle.Setup.Digest, lines)
	if err != nil {
		s.t.Error(err)
	}
	s.print("Checked: %+v", checked)
}
