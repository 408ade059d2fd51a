package catalogue

import (
	"fmt"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

func buildSubmit(m sentence.Match) (game.Command, error) {
	cards, err := cardsOf(m)
	return Submit{cards, m.Text("player")}, err
}

// ofDrafts makes a builder from a function of the draft numbers that a sentence gives.
func ofDrafts(build func(m sentence.Match, numbers []int) game.Command) func(sentence.Match) (game.Command, error) {
	return func(m sentence.Match) (game.Command, error) {
		var numbers []int
		for _, item := range m.Each("drafts") {
			first := item.Int("number")
			last := item.IntOr("last", first)
			if first < 0 || last < first || last-first >= MostDrafts-len(numbers) {
				return nil, fmt.Errorf(`Give at most %d drafts, and the lower number first, as in "Drafts 2 to 5".`, MostDrafts)
			}
			numbers = append(numbers, lo.RangeFrom(first, last-first+1)...)
		}
		return build(m, lo.Uniq(numbers)), nil
	}
}

func buildEnactDrafts(m sentence.Match, numbers []int) game.Command {
	return EnactDrafts{numbers, m.Text("into"), m.Has("new")}
}
