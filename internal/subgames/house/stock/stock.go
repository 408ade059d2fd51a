// Package stock holds the house rules that come ready made. A game keeps the text that it
// enacted, so a change here reaches only those that enact or amend the rule afterwards.
package stock

import (
	"embed"
	"strings"
	"sync"

	"github.com/samber/lo"

	"croupier/internal/subgames/house/script"
	"croupier/internal/words"
)

// Names lists the stock rules.
var Names = []string{"Payday", "Decline Penalty", "Raffle", "Auction", "Battle Stakes", "Starter Deck"}

//go:embed *.star
var files embed.FS

var programs = lo.SliceToMap(Names, func(name string) (string, func() script.Program) {
	return words.Fold(name), sync.OnceValue(func() script.Program {
		text := lo.Must(files.ReadFile(strings.ReplaceAll(words.Fold(name), " ", "-") + ".star"))
		return lo.Must(script.Load(strings.TrimSpace(string(text))))
	})
})

// Named finds a stock rule, in any letter case.
func Named(name string) (script.Program, bool) {
	load, found := programs[words.Fold(name)]
	if !found {
		return script.Program{}, false
	}
	return load(), true
}
