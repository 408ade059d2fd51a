package verify

import (
	"maps"
	"slices"
	"strings"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/booster"
)

// A checker reads posts in order, and remembers what later ones must agree with.
type checker struct {
	Report

	previous  *postCopy
	promised  []dice.Commitment   // the next secret's; two, just after a post that broke the chain
	revealed  map[dice.Secret]int // the post that used each secret
	rolled    map[string]int      // the post that holds each Duel roll, by label
	scores    map[string]int      // by label, as far as there has been no gap
	lastRound map[string]int      // of each of those scores, from 1
	duels     map[int]duel
	gaps      int // how often something has been missing
	namings   int // how often a player's name may have changed
	renamings []renaming
	history   history
	lists     []dice.Entry
	boosters  booster.Checker
	battles   map[int]battle
	beacon    beacon
}

func newChecker() *checker {
	return &checker{
		revealed: map[dice.Secret]int{}, rolled: map[string]int{}, scores: map[string]int{}, lastRound: map[string]int{},
		duels: map[int]duel{}, battles: map[int]battle{},
	}
}

// loseTrack forgets what a post that cannot be read may have changed.
func (c *checker) loseTrack() {
	clear(c.scores)
	c.gaps++
	c.namings++
}

// fork returns a checker that knows the same, on which to try a doubtful post.
func (c *checker) fork() *checker {
	trial := &checker{
		Report: Report{Last: c.Last},
		beacon: c.beacon, previous: c.previous, promised: c.promised, lists: slices.Clone(c.lists),
		revealed: maps.Clone(c.revealed), rolled: maps.Clone(c.rolled), scores: maps.Clone(c.scores), battles: maps.Clone(c.battles),
		lastRound: maps.Clone(c.lastRound), duels: maps.Clone(c.duels), gaps: c.gaps, namings: c.namings, renamings: c.renamings, history: c.history.clone(),
	}
	for _, list := range c.lists {
		_ = trial.boosters.List(list) // each has passed already
	}
	return trial
}

func (c *checker) wrong(in *postCopy, format string, args ...any) {
	c.Wrong = append(c.Wrong, in.finding(format, args...))
}

func (c *checker) unchecked(in *postCopy, format string, args ...any) {
	c.Unchecked = append(c.Unchecked, in.finding(format, args...))
}

// incomplete reports missing lines, which are wrong in the bot's own mail. Pasted
// text may just have been trimmed.
func (c *checker) incomplete(in *postCopy, format string, args ...any) {
	if in.fromBot {
		c.wrong(in, format, args...)
	} else {
		c.unchecked(in, format, args...)
	}
}

// postDraws are the public draws of one post.
type postDraws struct {
	footer dice.Footer
	labels map[string]bool
	agreed int // draws that came out as posted

	text                        page                // nil if it cannot be relied on
	renames                     bool                // so its sentences may give one player two names
	rollers                     map[string][]string // who rolled for each side of a Duel
	decided                     map[int]bool        // Duels that its dice settle
	d20s                        map[int][]d20       // by Battle
	gapsBefore, renamingsBefore int
}

// stream returns the numbers behind a statement, or nil if it can have none.
func (c *checker) stream(d *postDraws, s statement, label string) *dice.Stream {
	switch {
	case d.footer.Used == nil:
		c.wrong(s.in, "It shows the draw [%s], but reveals no secret.", s.Label)
	case d.labels[label]:
		c.wrong(s.in, "It shows the draw [%s] twice.", s.Label)
	default:
		d.labels[label] = true
		return d.footer.Stream(label)
	}
	return nil
}

// check checks one post, after all those with lower numbers. The words of a disputed one
// are not read, since a player may have written them.
func (c *checker) check(p post, following []*postCopy, disputed bool) {
	head := p.head()
	c.reportMissing(p)
	if head.Post != c.Last+1 || !p.whole() {
		c.loseTrack()
	}
	c.Checked.Posts++
	if c.First == 0 {
		c.First = head.Post
	}
	if c.footersAgree(p) {
		c.checkContent(p, following, disputed)
	} else {
		c.promised = nil
		c.loseTrack()
	}
	c.previous, c.Last = head, head.Post
}

func (c *checker) footersAgree(p post) bool {
	shared := func(part *postCopy) []string {
		footer := part.Footer
		footer.Part = 1
		return footer.Lines()
	}
	for _, part := range p {
		if part.damage != nil {
			c.wrong(part, "Its footer is damaged: %v.", part.damage)
			return false
		}
		if len(p) > 1 && !slices.Equal(shared(part), shared(p.head())) {
			c.wrong(part, "The footer of part %d differs from that of part %d.", part.Part, p.head().Part)
			return false
		}
	}
	return true
}

func (c *checker) checkContent(p post, following []*postCopy, disputed bool) {
	head, faults := p.head(), len(c.Wrong)
	statements, strays := p.statements()
	d := c.open(p, statements, disputed)
	for i, s := range statements {
		switch {
		case s.Label == dice.BeaconLabel: // checkBeacon reads it
		case s.Label == dice.KeyLabel:
			c.newKey(s)
		case booster.IsList(s.Entry):
			c.checkList(s)
		case booster.IsPack(s.Entry):
			c.checkBooster(d, s)
		case c.checkBattle(d, s, p.whole()), c.checkRule(s, statements[:i], d.text), c.checkDice(d, s):
		default:
			c.wrong(s.in, "This line is none that the bot writes: [%s] %s", s.Label, notice.Excerpt(s.Text, 100))
		}
	}
	for _, s := range strays {
		c.incomplete(s.in, "This line belongs to no entry: %s", notice.Excerpt(s.Text, 100))
	}
	drawsSound := d.agreed > 0 && len(c.Wrong) == faults
	if d.text != nil && len(c.Wrong) == faults {
		c.checkDuels(d, d.text, head)
	}
	unusedSecret := head.Used != nil && len(d.labels) == 0
	if unusedSecret && len(c.Wrong) == faults && p.whole() {
		c.incomplete(head, "It reveals a secret, but the draw that used it is not shown.")
	}
	c.link(head, following, drawsSound, faults)
	c.checkBeacon(p, statements)
}

// open notes what a post's words say that its entries depend on.
func (c *checker) open(p post, statements []statement, disputed bool) *postDraws {
	d := &postDraws{
		footer: p.head().Footer, labels: map[string]bool{}, rollers: map[string][]string{}, decided: map[int]bool{}, d20s: map[int][]d20{},
		gapsBefore: c.gaps, renamingsBefore: len(c.renamings),
	}
	text, readable := p.page()
	if !readable || disputed {
		if p.whole() && !disputed && len(statements) > 0 {
			c.unchecked(p.head(), "Its rows of dashes are missing, so its words were not compared with its dice.")
		}
		c.gaps++
		c.namings++
		return d
	}
	if d.text, d.renames = text, c.noteRenamings(text, p.head()); d.renames {
		c.namings++
		c.history.unsure = c.history.unsure || strings.Contains(text.String(), "Duel ")
	}
	if at := slices.IndexFunc(text, func(l line) bool { return l.opens && strings.HasPrefix(l.text, historyHeading) }); at >= 0 {
		c.history.reports = append(c.history.reports, text[at:])
	}
	c.noteChapter(text, statements)
	return d
}
