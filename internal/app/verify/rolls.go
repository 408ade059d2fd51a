package verify

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

// A name may hold anything, so these are matched from the end of an entry.
var (
	rollText   = regexp.MustCompile(`^(.*) roll(?:s|ed) (\d[\dd+-]{2,99})( to subtract| elsewhere)?: ([^:]*)$`)
	scoreText  = regexp.MustCompile(`^(.*) scores (-?\d{1,15})$`)
	duelLabel  = regexp.MustCompile(`^(duel-(\d{1,9})-[ab])(?:-tie-(\d{1,9}))?$`)
	orderLabel = regexp.MustCompile(`^order-(\d{1,9})(/\d+)?$`)
	number     = regexp.MustCompile(`-?\d+`)
)

// integer reads what a pattern has matched as digits, or as nothing.
func integer(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// checkDice checks a roll or a score, and reports whether the statement was one.
func (c *checker) checkDice(d *postDraws, s statement) bool {
	if shown := scoreText.FindStringSubmatch(s.Text); shown != nil {
		if score, known := c.scores[s.Label]; known && score != integer(shown[2]) {
			c.wrong(s.in, "It gives %s a score of %s in [%s], but eir dice come to %d.", shown[1], shown[2], s.Label, score)
		}
		return true
	}
	parts := rollText.FindStringSubmatch(s.Text)
	if parts == nil {
		return false
	}
	handful, spelt := dice.ParseHandful(parts[2])
	impossible := func(term dice.Term) bool { return term.Count == 0 || term.Sides < 1 || term.Sides > dice.MostSides }
	if !spelt || handful.Size() > dice.MostDice || slices.ContainsFunc(handful.Terms(), impossible) {
		return false
	}
	r := shownRoll{s, parts[1], handful, parts[4]}
	if parts[3] == " elsewhere" {
		c.unchecked(s.in, "%s's %s in [%s] was rolled elsewhere, and accepted by an officer.", r.player, r.dice, s.Label)
		if numbers := number.FindAllString(r.working, -1); len(numbers) > 0 {
			c.keepScore(d, r, integer(numbers[len(numbers)-1]))
		}
	} else if stream := c.stream(d, s, r.dice.StreamLabel(s.Label)); stream != nil {
		c.compare(d, r, stream.Throw(r.dice), parts[3] != "")
	}
	return true
}

// A shownRoll is a roll as a post gives it.
type shownRoll struct {
	statement
	player  string
	dice    dice.Handful
	working string // the faces and their arithmetic
}

func (c *checker) compare(d *postDraws, r shownRoll, roll dice.Roll, subtracted bool) {
	working, score := roll.Sum(), roll.Total
	side, _, _ := strings.Cut(r.Label, "-tie-")
	if subtracted {
		before, known := c.scores[side]
		if !known {
			before = integer(number.FindString(r.working))
		}
		working, score = roll.Difference(before), before-roll.Total
	}
	if label := orderLabel.FindStringSubmatch(r.Label); label != nil {
		d.d20s[integer(label[1])] = append(d.d20s[integer(label[1])], d20{r.player, roll.Total})
	}
	if working != r.working {
		c.wrong(r.in, "It shows %s rolling %s as %s in [%s], but the secret gives %s.", r.player, r.dice, notice.Excerpt(r.working, 500), r.Label, working)
		delete(c.scores, side) // the posts that repeat the score are not to blame
		return
	}
	if label := duelLabel.FindStringSubmatch(r.Label); label != nil {
		c.history.note(r.player, "rolled %s%s in Duel %s: %s", r.dice, lo.Ternary(subtracted, " to subtract", ""), label[2], working)
	} else if strings.HasPrefix(r.Label, "roll") {
		c.history.note(r.player, "made a free roll of %s: %s", r.dice, working)
	}
	d.agreed++
	c.Checked.Rolls++
	c.Checked.Dice += r.dice.Size()
	c.keepScore(d, r, score)
}

// keepScore notes where a Duel's roll leaves its score. The first roll is final.
func (c *checker) keepScore(d *postDraws, r shownRoll, score int) {
	label := duelLabel.FindStringSubmatch(r.Label)
	if label == nil {
		return
	}
	if first, again := c.rolled[r.Label]; again {
		c.wrong(r.in, "It rolls [%s] again, which post %d had rolled.", r.Label, first)
	}
	c.rolled[r.Label], c.scores[label[1]] = r.in.Post, score
	c.lastRound[label[1]], d.rollers[label[1]] = integer(label[3])+1, append(d.rollers[label[1]], r.player)
	number := integer(label[2])
	if rounds, sides := c.rounds(number), "duel-"+label[2]; rounds[0] == rounds[1] && c.scores[sides+"-a"] != c.scores[sides+"-b"] {
		d.decided[number] = true
	}
}
