package reader_test

import (
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/language/reader"
	"croupier/internal/testkit/transcript"
)

// Alice and Bob each have 30 Amplitude and 50 Genechips, and the Clock is On.
func TestConditions(t *testing.T) {
	const undecided = "refused"
	transcript.New(t, 1).Look(func(s *game.State) {
		grammar, names := world(t)
		alice, _ := s.PlayerNamed("Alice")
		for condition, want := range map[string]string{
			"If I have at least 30 Amplitude":                    "holds",
			"If I have 31 Amplitude":                             "fails",
			"If I have more than 30 Amplitude":                   "fails",
			"If I have 50 or fewer Genechips":                    "holds",
			"If I don't have 60GC":                               "holds",
			"Unless Bob has less than 5 Amplitude":               "holds",
			"Unless Bob has 5 Amplitude or more":                 "fails",
			"If Bob's Amplitude is exactly 30":                   "holds",
			"If my Amplitude is 29":                              "fails",
			"If Bob has more Amplitude than me":                  "fails",
			"If I have no Vines":                                 "holds",
			"If the Clock is off":                                "fails",
			"If the Clock is on and I have 99 Genechips":         "fails",
			"If the Clock is off or I have 9 Genechips":          "holds",
			"If I am not the Dealer":                             "holds",
			"If I'm on the roster":                               "holds",
			"Provided I'm a Card Player":                         "fails",
			"If Bob isn't a Card Player yet":                     "holds",
			"If my balance stands at 50 Genechips or better":     "holds",
			"If anyone has challenged me":                        "fails",
			"If it is my turn":                                   "fails",
			"If Duel 9 is still open":                            undecided,
			"If I won that Duel":                                 undecided,
			"If that succeeded":                                  undecided,
			"If able":                                            "holds",
			"If I have 30 Amplitude tomorrow":                    undecided,
			"If I have 30 Amplitude and Bob agrees":              undecided,
			"If I have 3 Amplitude, and it is raining":           undecided,
			"When I have 30 Amplitude":                           undecided,
			"If Bob has Duct Tape in eir hand":                   undecided,
			"If I haven't accepted yet":                          undecided,
			"If I have 1 Vine and I have 2 Vines or I have 3 GC": undecided,
		} {
			for _, text := range []string{condition + ", I roll 2d6.", "I roll 2d6 " + strings.ToLower(condition[:1]) + condition[1:] + "."} {
				actions := reader.Read(grammar, text, names, "Alice").Actions
				if len(actions) != 1 || actions[0].Guard == nil {
					t.Errorf("%q is not one conditional action", text)
					continue
				}
				holds, err := actions[0].Guard(&game.Act{State: s, Actor: alice.ID, Sender: alice.ID}, actions[0].Command)
				got := map[bool]string{true: "holds", false: "fails"}[holds]
				if err != nil {
					got = undecided
				}
				if got != want {
					t.Errorf("%q %s, want %s (%v)", text, got, want, err)
				}
			}
		}
	})
}

func TestAConditionIsDecidedOnceForAllThatItGoverns(t *testing.T) {
	g := transcript.New(t, 1)
	g.Post("Alice", "I become a Card Player. If I have at least 50 Genechips, I buy a Core booster twice. If I have at least 50 Genechips, I buy a Core booster.")
	g.Post("Bob", "I become a Card Player. I buy 2 Core boosters. If able, I buy 20 Core boosters.")
	g.Look(func(s *game.State) {
		alice, _ := s.PlayerNamed("Alice")
		bob, _ := s.PlayerNamed("Bob")
		if alice.Genechips != bob.Genechips || alice.Genechips == 50 {
			t.Errorf("Alice has %d Genechips and Bob %d, but each should have paid for two boosters", alice.Genechips, bob.Genechips)
		}
	})
}
