package verify

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/moves"
)

// A chapter is a post that tells of a Battle.
type chapter struct {
	text   page
	shared bool // with another Battle, or with a house rule's dice
}

// A renaming is a post in which a player may have been given a new name.
type renaming struct{ lead, to string }

var (
	boardHeading = regexp.MustCompile(`^Battle (\d{1,9}), turn \d+$`)
	newName      = regexp.MustCompile(`^From now on, sentences must say (.+) Eir balances, cards and games are unchanged\.$`)
)

// noteChapter keeps a post for each Battle that it tells of, until the record comes.
func (c *checker) noteChapter(text page, statements []statement) {
	var numbers []int
	for _, l := range text {
		if heading := boardHeading.FindStringSubmatch(l.text); heading != nil && l.opens && !l.indented {
			numbers = append(numbers, integer(heading[1]))
		}
	}
	numbers = lo.Uniq(numbers)
	ruleRolls := slices.ContainsFunc(statements, func(s statement) bool { return ruleLabel.MatchString(s.Label) })
	for _, number := range numbers {
		b := c.battles[number]
		b.chapters = append(slices.Clip(b.chapters), chapter{text, len(numbers) > 1 || ruleRolls})
		c.battles[number] = b
	}
}

// noteRenamings reports whether a post renames anyone.
func (c *checker) noteRenamings(text page, head *postCopy) (renames bool) {
	for i, l := range text {
		if !strings.HasPrefix(l.text, "From now on, ") {
			continue
		}
		if shown, _ := text[i:].match(newName); shown != nil {
			c.renamings, renames = append(slices.Clip(c.renamings), renaming{strings.Join(head.lead, " "), shown[1]}), true
		}
	}
	return renames
}

func (c *checker) castOf(b battle, record []moves.Move) (all cast) {
	for _, m := range record {
		if all.cards = append(all.cards, m.Among...); m.Kind == moves.Bring {
			all.cards = append(all.cards, m.Cards...)
		} else if m.Kind == moves.Sit {
			names := []string{m.Player}
			for _, r := range c.renamings[b.renamings:] {
				was := func(name string) bool { return mentions(r.lead, "has renamed "+name+" to "+r.to) }
				if slices.ContainsFunc(names, was) || !strings.Contains(r.lead, "renamed") {
					names = append(names, r.to)
				}
			}
			all.players = append(all.players, names)
		}
	}
	all.cards = lo.Uniq(all.cards)
	return all
}
