package engine_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/engine"
)

// These Things watch, guard and count each other, but none competes with another
// for one event, which is the only place where age may tell (B10).
const bystanders = `Thing Crow, 1 AP: Whenever a Thing is destroyed, each opponent loses a Gem.
Thing Dyke, 1 AP: Your other Things can't be destroyed.
Thing Will, 1 AP: When this is destroyed, gain two Gems.
Thing Sentry, 1 AP: Whenever a Thing is destroyed, if you control a Vase, gain a Gem.
Thing Bolt, 1 AP: While you control a Crow, your Things can't be stolen.
Thing Anchor, 1 AP: Your other Things can't be returned to hand.
Thing Postage, 1 AP: Whenever one of your Things returns to your hand, gain a Gem.
Thing Cat, 1 AP: If this would be destroyed, return it to its owner's hand instead.
Thing Lamp, 1 AP: You have 1 extra AP each turn.
Thing Vase, 1 AP: No effect.
Action Flood, 1 AP: Destroy all Things.
Action Toll, 1 AP: Destroy all Things. For each Thing destroyed this way, its controller loses a Gem.
Action Gale, 1 AP: Return all Things to their owners' hands.
Action Coup, 1 AP: Take control of all Things until the end of this turn.
Settings: draw 0, ap 30, gems 40, gem-limit 99, hand-limit 30
`

func TestTheOrderOfUnrelatedThingsChangesNothing(t *testing.T) {
	s := newStage(t)
	s.follow(bystanders)
	things, sweeps := strings.Fields("Crow Dyke Will Sentry Bolt Anchor Postage Cat Lamp Vase"), strings.Fields("Flood Toll Gale Coup")
	for seed := range 40 {
		chance := dice.Secret{}.Stream("", "order "+strconv.Itoa(seed))
		some := func(names []string, n int) []string {
			dice.Shuffle(chance, names)
			return slices.Clone(names[:n])
		}
		alices, bobs, carols := some(things, 4), some(things, 4), some(sweeps, 2)
		plays := func(names []string) string {
			return "I play " + strings.Join(names, ". I play ") + ". I end my turn.\n"
		}
		var first string
		for range 3 {
			s.follow(fmt.Sprintf("Battle: Alice with %s; Bob with %s; Carol with %s\nAlice: %sBob: %sCarol: %s",
				strings.Join(alices, ", "), strings.Join(bobs, ", "), strings.Join(carols, ", "), plays(some(alices, 4)), plays(some(bobs, 4)), plays(carols)))
			if got := unordered(s.battle.View()); first == "" {
				first = got
			} else if got != first {
				t.Fatalf("seed %d ends as\n%sbut in another order as\n%safter\n%s", seed, first, got, &s.out)
			}
		}
	}
}

func unordered(v engine.View) (position string) {
	for _, p := range v.Players {
		var things []string
		for _, thing := range p.Things {
			things = append(things, thing.Face.Name)
		}
		slices.Sort(things)
		position += fmt.Sprintln(p.Name, p.Gems, p.Hand, things, slices.Sorted(slices.Values(p.Discard)))
	}
	return position
}

// A claim is a layer of control, as B19 has it.
type claim struct{ seat, lastTurn int }

// Four players take a Lamp from each other at random. After each order it must be with
// the newest claim that still lasts, and in the end with whoever last took it for good.
func TestEveryLoanEnds(t *testing.T) {
	s := newStage(t)
	s.follow(`Thing Lamp, 1 AP: No effect.
Action Pinch, 1 AP: Take control of target Thing until the end of this turn.
Action Hire, 1 AP: Take control of target Thing until your next turn.
Action Loan, 1 AP: Take control of target Thing until the end of your next turn.
Action Annex, 1 AP: Take control of target Thing.
Settings: draw 0, hand-limit 30
`)
	const forGood, busyTurns = 1000, 8
	names, cards := []string{"Alice", "Bob", "Carol", "Dana"}, []string{"Pinch", "Hire", "Hire", "Loan", "Loan", "Annex"}
	lasts := map[string]int{"Pinch": 0, "Hire": len(names) - 1, "Loan": len(names), "Annex": forGood}
	for seed := range 25 {
		chance, claims := dice.Secret{}.Stream("", "loans "+strconv.Itoa(seed)), []claim{{0, forGood}}
		const hand = " with Lamp, 4 Pinch, 4 Hire, 4 Loan, 4 Annex"
		s.follow("Battle: " + strings.Join(names, hand+"; ") + hand + "\nAlice: I play Lamp.\n")
		for turn := range busyTurns + len(names) + 1 {
			claims = slices.DeleteFunc(claims, func(c claim) bool { return c.lastTurn < turn })
			s.expect(names[claims[len(claims)-1].seat] + " controls Lamp")
			seat := turn % len(names)
			for plays := chance.Below(3); plays > 0 && turn < busyTurns; plays-- {
				card := cards[chance.Below(len(cards))]
				claims = append(claims, claim{seat, turn + lasts[card]})
				s.follow(names[seat] + ": I play " + card + ".\n")
				s.expect(names[seat] + " controls Lamp")
			}
			s.follow(names[seat] + ": I end my turn.\n")
		}
		if left := s.battle.View().Lasting; len(left) > 0 {
			t.Errorf("seed %d leaves %q", seed, left)
		}
	}
}
