package verify

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/moves"
)

// A post is one copy of each part that was found, in order.
type post []*postCopy

func (p post) head() *postCopy { return p[0] }

func (p post) whole() bool { return len(p) == p.head().Parts }

// A statement is an entry of a post, with the record of moves that follows it.
type statement struct {
	dice.Entry
	in    *postCopy
	line  int // where it starts in the page, if the post has one
	moves []string
}

// statements reads a post's entries. Lines that belong to none are returned as
// strays, unless a missing part accounts for them.
func (p post) statements() (all []statement, strays []statement) {
	for len(p) > 0 {
		run := 1
		for run < len(p) && p[run].Part == p[run-1].Part+1 {
			run++
		}
		read, odd := p[:run].readRun()
		nextPartMissing := p[run-1].Part < p[run-1].Parts
		if nextPartMissing && len(read) > 0 && len(read[len(read)-1].moves) == 0 {
			read = read[:len(read)-1] // it may go on in the part that is missing
		}
		if all = append(all, read...); p[0].Part == 1 {
			strays = append(strays, odd...)
		}
		p = p[run:]
	}
	return all, strays
}

// readRun reads parts that follow one another, since an entry may span two.
func (p post) readRun() (read, strays []statement) {
	var lines []string
	var partOf []*postCopy
	for _, part := range p {
		lines, partOf = append(lines, part.lines...), append(partOf, slices.Repeat([]*postCopy{part}, len(part.lines))...)
	}
	var starts []int
	text, _ := p.page()
	for at, l := range text {
		if l.marked {
			starts = append(starts, at)
		}
	}
	for i := 0; i < len(lines); {
		entry, taken := dice.ReadEntry(lines[i:])
		switch {
		case taken > 0:
			read = append(read, statement{Entry: entry, in: partOf[i], line: lo.NthOrEmpty(starts, i)})
		case moves.IsLine(lines[i]) && len(read) > 0:
			last := &read[len(read)-1]
			last.moves = append(last.moves, lines[i])
		default:
			strays = append(strays, statement{Entry: dice.Entry{Text: lines[i]}, in: partOf[i]})
		}
		i += max(taken, 1)
	}
	return read, strays
}

// versions returns the copies of one part that differ from each other. Where the
// bot's own mail is at hand, copies of unknown origin are not needed.
func versions(copies []*postCopy) []*postCopy {
	if len(copies) == 1 {
		return copies
	}
	if fromBot := lo.Filter(copies, func(c *postCopy, _ int) bool { return c.fromBot }); len(fromBot) > 0 {
		copies = fromBot
	}
	return lo.UniqBy(copies, func(c *postCopy) string { return c.entries() + "\n" + c.wording() })
}

func (c *postCopy) entries() string {
	return notice.ASCIIGist(strings.Join(append(c.Lines(), c.lines...), " "))
}

// checkCopies checks the post of which these are copies.
func (c *checker) checkCopies(copies, following []*postCopy) {
	byPart := lo.GroupBy(copies, func(found *postCopy) int { return found.Part })
	var chosen post
	var candidates [][]*postCopy
	for _, part := range slices.Sorted(maps.Keys(byPart)) {
		distinct := versions(byPart[part])
		chosen, candidates = append(chosen, distinct[0]), append(candidates, distinct)
	}
	disputed := false
	for i := range chosen {
		if len(candidates[i]) > 1 && !c.choose(chosen, i, candidates[i], following) {
			disputed = true
		}
	}
	if c.isStray(chosen, following) {
		c.SetAside = append(c.SetAside, chosen.head().finding("Nothing ties this to the other posts, and no header shows that the bot sent it."))
		return
	}
	before := c.Checked
	if c.check(chosen, following, disputed); disputed {
		c.Checked = before
	}
}

// choose puts the soundest of several versions of a part into the post, and says
// what is wrong with the rest. It returns false if two are equally sound.
func (c *checker) choose(p post, part int, candidates, following []*postCopy) (decided bool) {
	faults := map[*postCopy]int{}
	for _, candidate := range candidates {
		p[part] = candidate
		trial := c.fork()
		trial.check(p, following, false)
		if faults[candidate] = len(trial.Wrong); !leadsTo(candidate, following) {
			faults[candidate]++
		}
	}
	slices.SortStableFunc(candidates, func(a, b *postCopy) int {
		return cmp.Or(cmp.Compare(faults[a], faults[b]), cmp.Compare(min(len(b.lines), 1), min(len(a.lines), 1)))
	})
	best := candidates[0]
	p[part], decided = best, true
	for _, candidate := range candidates[1:] {
		switch {
		case candidate.fromBot:
			c.wrong(candidate, "Two versions of this post came from the bot's address. The other is in %s.", best.place())
		case faults[candidate] > faults[best] || len(candidate.lines) == 0:
			c.SetAside = append(c.SetAside, candidate.finding("This copy has been altered or forged. The one in %s was checked instead.", best.place()))
		default:
			c.unchecked(candidate, "This differs from the copy in %s, and no header shows which the bot sent. Neither is counted.", best.place())
			decided = false
		}
	}
	return decided
}

// reportMissing names the posts and parts that should have come before or with p.
func (c *checker) reportMissing(p post) {
	switch from, to := c.Last+1, p.head().Post-1; {
	case from == to:
		c.Unchecked = append(c.Unchecked, Finding{Post: from, Text: "It is missing, so there is a gap in the posts."})
	case from < to:
		c.Unchecked = append(c.Unchecked, Finding{Text: fmt.Sprintf("Posts %d to %d are missing, so there is a gap in the posts.", from, to)})
	}
	if !p.whole() {
		found := lo.Map(p, func(part *postCopy, _ int) string { return fmt.Sprint(part.Part) })
		c.unchecked(p.head(), "Some of its %d parts are missing: only %s could be found.", p.head().Parts, notice.And(found))
	}
}
