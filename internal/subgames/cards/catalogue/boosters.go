package catalogue

import (
	"fmt"
	"math"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/booster"
	"croupier/internal/subgames/cards/card"
)

// The numbers of the law on sets and boosters.
var (
	SetMinimum = &game.Setting{Name: "minimum set size", Also: []string{"set minimum", "minimum set"},
		Default: game.Value{N: 20}, Counts: "cards", Min: 1, Max: 1000, Rule: "p69.6", About: "The fewest distinct cards that a set needs before its boosters are sold."}
	BoosterPrice = &game.Setting{Name: "booster price", Also: []string{"booster cost", "booster pack price", "price of a booster", "price of a booster pack", "cost of a booster", "price of boosters"},
		Default: game.Value{N: 5}, Counts: "Genechips", Max: 1_000_000, Rule: "p69.7", About: "What a booster costs, in Genechips."}
	// BoosterMix holds how many cards of each rarity a booster has, commonest first.
	BoosterMix = [card.Rarities]*game.Setting{mixSetting(1, 8), mixSetting(2, 5), mixSetting(3, 4), mixSetting(4, 2), mixSetting(5, 1)}
)

func mixSetting(rarity, usual int) *game.Setting {
	name := card.RarityName(rarity)
	return &game.Setting{Name: name + " cards per booster", Also: []string{name + "s per booster", name + " cards in a booster", name + "s in a booster"},
		Counts: "cards", Default: game.Value{N: usual}, Max: 40, Rule: "p69.7", About: "How many " + name + " cards a booster holds."}
}

// Mix returns how many cards of each rarity a booster holds today.
func Mix(s *game.State) booster.Mix {
	var mix booster.Mix
	for i, setting := range BoosterMix {
		mix[i] = s.Number(setting)
	}
	return mix
}

// List returns the cards that the set's boosters are drawn from.
func (set Set) List(s *game.State) booster.List {
	list := booster.List{Set: set.Name}
	for _, enacted := range set.Cards(s) {
		list.Names[enacted.Rarity-1] = append(list.Names[enacted.Rarity-1], enacted.Name)
	}
	return list
}

// Unsold says why the set's boosters are not for sale, or is empty if they are (C5).
func (set Set) Unsold(s *game.State) string {
	if set.Retired {
		return "it is retired"
	}
	var reasons []string
	if have, need := len(set.Cards(s)), s.Number(SetMinimum); have < need {
		reasons = append(reasons, fmt.Sprintf("it has %s of the %d that a set needs", notice.Count(have, "card"), need))
	}
	if lacking := set.List(s).Lacks(Mix(s)); len(lacking) > 0 {
		reasons = append(reasons, "it has no "+notice.Or(lacking)+" card")
	}
	return strings.Join(reasons, ", and ")
}

// Odds is the chance of the cards of one rarity in a set's boosters.
type Odds struct {
	Rarity     int      `json:"rarity"`
	Cards      []string `json:"cards"`
	PerBooster int      `json:"per_booster"`
	// Chance is that a booster holds a given one of the Cards at least once.
	Chance float64 `json:"chance"`
}

// Odds returns the odds of each rarity, commonest first.
func (set Set) Odds(s *game.State) []Odds {
	var odds []Odds
	mix := Mix(s)
	for i, names := range set.List(s).Names {
		o := Odds{Rarity: i + 1, Cards: names, PerBooster: mix[i]}
		if len(names) > 0 {
			o.Chance = 1 - math.Pow(1-1/float64(len(names)), float64(mix[i]))
		}
		odds = append(odds, o)
	}
	return odds
}

// postingLists runs a change to the catalogue, and then posts each set's list
// that it has made or altered, which a verifier needs for later boosters.
func postingLists(a *game.Act, change func() error) error {
	before := lo.SliceToMap(Sets.Live(a.State), func(set Set) (int, booster.List) { return set.ID, set.List(a.State) })
	if err := change(); err != nil {
		return err
	}
	for _, set := range Sets.Live(a.State) {
		if list := set.List(a.State); !list.Equal(before[set.ID]) {
			a.Post().Verbatim(list.Lines()...)
			set.showSale(a.State, a.Panel(set.Matter()))
		}
	}
	return nil
}

// showSale says whether the set's boosters can be bought, and how.
func (set Set) showSale(s *game.State, b *notice.Body) {
	if why := set.Unsold(s); why != "" {
		b.Say("Boosters of %s are not for sale: %s.", set.Name, why)
		return
	}
	b.Say("%s has %s. For %s, a Card Player may post", set.Name,
		notice.Count(len(set.Cards(s)), "card"), notice.Count(s.Number(BoosterPrice), "Genechip"))
	b.Send(notice.Stop("I buy a booster of " + set.Name))
}
