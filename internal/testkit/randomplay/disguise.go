package randomplay

import (
	"encoding/json"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/engine"
)

// Disguise returns a Battle that looks the same to one seat, or to the public for
// engine.Nobody. It has another secret, and each player's hidden cards have changed places.
func Disguise(b engine.Battle, seat, seed int) engine.Battle {
	twin := engine.Battle{Setup: b.Setup}
	lo.Must0(json.Unmarshal(lo.Must(json.Marshal(b.State)), &twin.State))
	twin.Setup.Secret = dice.Key{1}.Sealed(seed)
	chance := dice.Secret{}.Stream(dice.Digest(strconv.Itoa(seed)), "disguise")

	places := placesIn(twin.State.Players[0].Deck[:0])
	for holder, p := range twin.State.Players {
		if len(p.Deck) > 0 && p.Deck[0] == p.ShownTop {
			p.Deck = p.Deck[1:]
		} else {
			twin.State.Players[holder].ShownTop = 0
		}
		places = append(places, placesIn(p.Deck, p.Removed)...)
		if holder != seat && !p.OpenHand {
			places = append(places, placesIn(p.Hand)...)
		}
	}
	newOwners := map[int]int{}
	for id, owner := range b.State.Owners {
		newOwners[int(id)] = owner
	}
	owner := func(id int) int { return lo.ValueOr(newOwners, id, b.Setup.Copies[id-1].Owner) }
	exchange(places, chance, owner)
	for i, t := range twin.State.Board {
		if t.FaceDown && t.Controller != seat && t.Card > 0 {
			places = append(places, &twin.State.Board[i].Card)
		}
	}
	// All saw which trap a lasting effect is about, or that its card went to a pile.
	tracked := map[int]bool{}
	for _, l := range b.State.Lastings {
		for _, id := range append(lo.Flatten(lo.Values(l.Scope.Cards)), l.Scope.This) {
			tracked[int(id)] = true
		}
	}
	exchange(places, chance, func(id int) int {
		held := b.Setup.Copies[id-1]
		if program := b.Setup.Cards[held.Design].Program; program != nil && program.FaceDown && !tracked[id] {
			return owner(id)
		}
		return -id // only a trap can take a trap's place
	})
	return twin
}

func placesIn[ID any](piles ...[]ID) (places []*ID) {
	for _, pile := range piles {
		for i := range pile {
			places = append(places, &pile[i])
		}
	}
	return places
}

// exchange shuffles the cards of each kind among the places that they are in.
func exchange[ID ~int](places []*ID, chance *dice.Stream, kind func(id int) int) {
	for _, alike := range lo.PartitionBy(places, func(place *ID) int { return kind(int(*place)) }) {
		cards := lo.FromSlicePtr(alike)
		dice.Shuffle(chance, cards)
		for i, place := range alike {
			*place = cards[i]
		}
	}
}
