package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/moves"
)

// sentence returns what a post should say of a roll or a pick.
func (k *comparison) sentence(m moves.Move) string { return k.sentences(m)[0] }

// sentences returns all that a post could say of a roll or a pick, under any of the players' names.
func (k *comparison) sentences(m moves.Move) (all []string) {
	picks := func(seat int) {
		for _, name := range k.players[seat] {
			all = append(all, notice.Sentence("Chance picks %s", name))
		}
	}
	switch {
	case m.Kind == moves.Pick:
		return []string{"Chance picks " + some(len(m.Cards), "card") + "."}
	case m.Seats != nil:
		picks(m.Seats[m.Faces[0]-1])
		return all
	}
	for _, name := range k.players[m.Seat] {
		all = append(all, name+" "+rollWords(m)+".")
	}
	if spare := len(k.players) - m.Size; len(m.Faces) == 1 { // earlier releases did not record the seats
		for seat := m.Faces[0] - 1; seat < m.Faces[0]+spare; seat++ {
			picks(seat)
		}
	}
	return all
}

func some(n int, noun string) string { return lo.Ternary(n == 1, "a "+noun, notice.Count(n, noun)) }

func rollWords(m moves.Move) string {
	switch {
	case m.Size == 2:
		sides := lo.Map(m.Faces, func(face, _ int) string { return lo.Ternary(face == 1, "heads", "tails") })
		return fmt.Sprintf("flips %s: %s", some(len(sides), "coin"), notice.And(sides))
	case len(m.Faces) == 1:
		return fmt.Sprintf("rolls a d%d: %d", m.Size, m.Faces[0])
	}
	faces := lo.Map(m.Faces, func(face, _ int) string { return strconv.Itoa(face) })
	return fmt.Sprintf("rolls %dd%d: %s = %d", len(faces), m.Size, strings.Join(faces, " + "), lo.Sum(m.Faces))
}

var countsAs = regexp.MustCompile(`,whichcountsas-?\d+$`)

func (k *comparison) tells(t telling, m moves.Move) bool {
	return t.kind == ofChance && isChance(m) && slices.ContainsFunc(k.sentences(m), func(sentence string) bool {
		return t.fold(sentence) == t.gist || t.fold(sentence) == countsAs.ReplaceAllString(t.gist, "")
	})
}

// allChanceTold requires a sentence for each roll and pick, and for each discard of a card just picked.
func (k *comparison) allChanceTold(all []telling, closing *postCopy) bool {
	var picked []string
	rest := all
	for _, m := range k.record {
		switch {
		case isChance(m):
			at := slices.IndexFunc(rest, func(t telling) bool { return k.tells(t, m) })
			if at < 0 {
				k.wrong(closing, "The secret of Battle %d gives what no post shows at that point: %s", k.number, k.sentence(m))
				return false
			}
			rest, picked = rest[at+1:], m.Cards
		case m.Kind == moves.Shift && m.From.Zone == moves.Hand && m.To.Zone == moves.Discard && slices.Contains(picked, m.Cards[0]):
			if !k.exact && !slices.ContainsFunc(rest, func(t telling) bool { return slices.Contains(t.cards, t.fold(m.Cards[0])) }) {
				k.wrong(closing, "The secret of Battle %d has %q discarded at random, which no post shows.", k.number, m.Cards[0])
				return false
			}
		default:
			picked = nil
		}
	}
	return true
}
