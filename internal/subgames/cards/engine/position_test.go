package engine_test

// A file in testdata/battles/positions has the steps of a transcript, and none of the
// engine's words. In their place it says what must be true, as worked out from the
// cards' texts and the rules. Nothing rewrites it.
//
//	Expect: Alice has 4 Gems; Alice has 3 AP; Bob is out; Alice wins
//	Expect: Alice holds Zap and 2 Tape       also controls, discarded, shows (to all)
//	Expect: Alice draws next Zap and Tape    her whole deck, from the top
//	Expect: Bob is asked; Bob is offered yes and no; Bob is to play
//	Expect: nobody heard "Bob bids"          in public, since the Battle began; also "all heard"
//	Expect: refused                          any other refusal fails the test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/engine"
)

func TestPositions(t *testing.T) {
	for path, script := range scripts(t, "positions/*.txt") {
		t.Run(filepath.Base(path), func(t *testing.T) { newStage(t).follow(script) })
	}
}

// The file was stored by release 1, and is never written again.
func TestLoansStoredByRelease1End(t *testing.T) {
	s := newStage(t)
	for _, text := range scripts(t, "stored-1-loans.json") {
		s.battle = loaded[engine.Battle](t, []byte(text))
	}
	// Bob has borrowed Alice's Lamp, and she has borrowed it back.
	s.follow(`Expect: Alice controls Lamp
Alice: I end my turn.
Bob: I play Zap. I end my turn.
Alice: I play Zap. I end my turn.
Expect: Alice controls Lamp; Alice has 3 Gems; Bob has 3 Gems
Bob: I play Zap. I play Zap.
Expect: Bob wins
`)
}

func (s *stage) follow(script string) {
	for _, step := range steps(script) {
		head, text := split(step)
		if head == "Battle" || head == "Shuffled" {
			s.out.Reset()
		}
		if s.refused && !strings.HasPrefix(text, "refused") {
			s.t.Errorf("an order was refused:\n%s", &s.out)
		}
		s.out.WriteString(step)
		s.refused = s.refused && head == "Expect"
		s.perform(head, text)
	}
	if s.refused {
		s.t.Errorf("the last order was refused:\n%s", &s.out)
	}
}

var claimForm = regexp.MustCompile(`^(\w+) (has|holds|controls|discarded|shows|draws next|is offered|is asked|is to play|is out|wins) ?(.*)$`)

func (s *stage) expect(claims string) {
	for claim := range strings.SplitSeq(claims, "; ") {
		holds := s.refused
		if parts := claimForm.FindStringSubmatch(claim); parts != nil {
			holds = s.holds(s.seat(parts[1]), parts[2], parts[3])
		} else if who, words, found := strings.Cut(claim, " heard "); found {
			heard := regexp.MustCompile(`(?m)^\| ([^(].*)?` + regexp.QuoteMeta(strings.Trim(words, `"`))).MatchString(s.out.String())
			holds = heard == (who == "all")
		} else if claim != "refused" {
			s.t.Fatalf("%q is no claim", claim)
		}
		if s.refused = false; !holds {
			s.showBoard()
			s.t.Errorf("it is not so that %s:\n%s", claim, &s.out)
		}
	}
}

func (s *stage) holds(seat int, verb, what string) bool {
	view, own := s.battle.KnownTo(engine.Nobody).View(), s.battle.Private(seat)
	p, names := view.Players[seat], listed(strings.TrimPrefix(what, "nothing"))
	switch verb {
	case "has":
		return what == fmt.Sprint(p.Gems, " Gems") || what == fmt.Sprint(own.AP, " AP")
	case "holds":
		return lo.ElementsMatch(names, lo.Map(own.Hand, func(c engine.HandCard, _ int) string { return c.Name }))
	case "controls":
		return lo.ElementsMatch(names, lo.Map(p.Things, func(t engine.ThingView, _ int) string { return strings.Split(t.Label, " #")[0] }))
	case "discarded":
		return lo.ElementsMatch(names, p.Discard)
	case "shows":
		return lo.ElementsMatch(names, p.Shown)
	case "draws next":
		return slices.Equal(names, s.battle.Deck(seat))
	case "is offered":
		return own.Choice != nil && strings.Contains(own.Choice.Offer, what)
	case "is asked":
		return own.Choice != nil
	case "is to play":
		return view.Awaited.Kind == engine.ForTurn && view.Awaited.Seat == seat
	case "is out":
		return p.Out
	}
	return view.Winner == seat
}
