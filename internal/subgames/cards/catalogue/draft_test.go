package catalogue_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
)

// submit has a player submit some cards, each named after its number.
func submit(s *game.State, player game.PlayerID, count int) error {
	cards := lo.Times(count, func(i int) card.Card {
		return card.Card{Name: fmt.Sprint("Idea ", catalogue.Drafts.NextID(s)+i), Rarity: 1, Type: card.Action, Text: "Draw a card."}
	})
	return catalogue.Submit{Cards: cards}.Perform(&game.Act{State: s, Actor: player})
}

func TestOpenDraftsAreCapped(t *testing.T) {
	s := game.Blank()
	expect := func(err error, refusal string) {
		t.Helper()
		got, refused := errors.AsType[*game.Refusal](err)
		if refusal == "" && err != nil || refusal != "" && (!refused || !strings.Contains(got.Reason, refusal)) {
			t.Fatalf("got %v, want %q", err, refusal)
		}
	}
	expect(submit(s, 1, catalogue.MostDraftsEach), "")
	expect(submit(s, 1, 1), "A player may have 30 open drafts")
	for player := game.PlayerID(2); len(catalogue.Drafts.Live(s)) < catalogue.MostDrafts; player++ {
		expect(submit(s, player, 10), "")
	}
	expect(submit(s, 99, 1), "The game may have 200 open drafts")

	if d, found := catalogue.DraftNamed(s, "IDEA 7"); !found || d.ID != 7 {
		t.Errorf("IDEA 7 is %+v, want Draft 7", d)
	}
	expect(catalogue.WithdrawDrafts{Numbers: []int{7}}.Perform(&game.Act{State: s, Actor: 1}), "")
	if _, found := catalogue.DraftNamed(s, "Idea 7"); found {
		t.Error("a withdrawn draft is still found by name")
	}
	expect(submit(s, 1, 1), "")
}
