package engine

import (
	"encoding/json"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/effect"
)

// Renamed returns the position with each seat that a ruling names called by its present
// name. Both lists are by seat, so a ruling follows its player even if names were swapped.
func (s State) Renamed(then, now []string) State {
	// A ruling's trees may lie anywhere in a position, and are shared with earlier ones.
	// Its stored form reaches them all, and gives a copy.
	opening := func(name string) string {
		return strings.TrimSuffix(string(lo.Must(json.Marshal(effect.Players{Group: effect.Named, Ref: name}))), "}")
	}
	var pairs []string
	for seat := range then {
		pairs = append(pairs, opening(then[seat]), opening(now[seat]))
	}
	stored := strings.NewReplacer(pairs...).Replace(string(lo.Must(json.Marshal(s))))
	var renamed State
	lo.Must0(json.Unmarshal([]byte(stored), &renamed))
	return renamed
}
