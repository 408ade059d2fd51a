package verify

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

var (
	ruleLabel = regexp.MustCompile(`^(rule-\d+)(/\d+|` + dice.PickSuffix + `|` + dice.WordsSuffix + `)?$`)
	pickText  = regexp.MustCompile(`^That picks ((\d{1,9})(?:-(\d{1,9}))?:.*)$`)
)

// checkRule checks what follows from a house rule's roll, and reports whether the
// statement was such. The earlier statements are those of the same post.
func (c *checker) checkRule(s statement, earlier []statement, text page) bool {
	label := ruleLabel.FindStringSubmatch(s.Label)
	switch {
	case label == nil || label[2] != dice.PickSuffix && label[2] != dice.WordsSuffix:
		return false
	case text == nil: // the report says why
	case len(earlier) == 0 || !strings.HasPrefix(earlier[len(earlier)-1].Label, label[1]):
		c.wrong(s.in, "The entry [%s] follows no roll of that rule.", s.Label)
	case label[2] == dice.PickSuffix:
		c.checkPick(s, earlier[len(earlier)-1], text)
	default:
		c.checkWords(label[1], s, earlier, text)
	}
	return true
}

func (c *checker) checkPick(s, roll statement, text page) {
	picked, rolled := pickText.FindStringSubmatch(s.Text), rollText.FindStringSubmatch(roll.Text)
	if picked == nil || rolled == nil {
		c.wrong(s.in, "The entry [%s] does not say what a roll has picked.", s.Label)
		return
	}
	_, from, _ := lo.FindLastIndexOf(text[:roll.line], func(l line) bool { return l.marked })
	key := text[from+1:roll.line].String() + " ;"
	face, first := integer(rolled[4]), integer(picked[2])
	switch {
	case face < first || face > max(first, integer(picked[3])):
		c.wrong(s.in, "The die of [%s] shows %d, which does not pick %s", roll.Label, face, notice.Stop(picked[1]))
	case !mentions(key, picked[1]+";") && !mentions(key, picked[1]+" ;"):
		c.wrong(s.in, "The die of [%s] picks %q, but the list above it has no such option.", roll.Label, picked[1])
	default:
		c.Checked.RulePicks++
	}
}

// checkWords compares what a rule has said since its first roll with the checksum under it.
func (c *checker) checkWords(label string, s statement, earlier []statement, text page) {
	// An earlier run of the rule may have ended without a checksum, so each of its rolls is tried.
	for _, roll := range slices.Backward(earlier) {
		if !strings.HasPrefix(roll.Label, label) || roll.Label == s.Label {
			break
		}
		said := lo.Reject(text[roll.line:s.line], func(l line, _ int) bool { return l.marked }).String()
		if dice.Worded(label, said) == s.Entry {
			return
		} else if notice.Garbled(said) && !s.in.marked {
			c.unchecked(s.in, `The words above [%s] do not give its checksum, perhaps because an archive has turned letters into "?".`, s.Label)
			return
		}
	}
	c.wrong(s.in, "What the house rule says between its roll and [%s] has been changed: it does not give that checksum.", s.Label)
}
