package verify

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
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

// A comparison follows a Battle's narrative through its record.
type comparison struct {
	*checker
	cast
	number  int
	record  []moves.Move    // with one card to a move, but for picks
	told    []bool          // the moves that a sentence has accounted for
	faceUp  map[string]bool // cards that posts showed being played
	exact   bool            // every sentence is at hand, and is known to be this Battle's
	next    int             // the move after the last roll, pick or play that was told
	picked  []string        // by the picks just told
	unshown int             // cards revealed under a release that did not record that
}

// compareNarrative checks what the players read of a Battle against its record.
func (c *checker) compareNarrative(number int, b battle, record []moves.Move, closing *postCopy) {
	complete := b.begun != nil && b.gaps == c.gaps
	k := comparison{checker: c, cast: c.castOf(b, record), number: number, faceUp: map[string]bool{}}
	k.exact = complete && !slices.ContainsFunc(b.chapters, func(ch chapter) bool { return ch.shared })
	for _, m := range record {
		if m.Kind == moves.Pick || len(m.Cards) == 0 {
			k.record = append(k.record, m)
			continue
		}
		for _, card := range m.Cards {
			k.record = append(k.record, moves.Move{Kind: m.Kind, Seat: m.Seat, From: m.From, To: m.To, Cards: []string{card}})
		}
	}
	if len(c.renamings) == b.renamings {
		c.history.battles = append(c.history.battles, finishedBattle{number, b.chapters})
	}
	k.told = make([]bool, len(k.record))
	all := k.readAll(b.chapters)
	for i, t := range all {
		afterPick := i > 0 && all[i-1].in.Post == t.in.Post && all[i-1].next == t.line && all[i-1].kind == ofChance
		if !afterPick {
			k.picked = nil
		}
		faults := len(c.Wrong)
		if !t.shared && !k.follow(t) && !t.unsure {
			return
		}
		c.Wrong = c.Wrong[:faults]
	}
	if complete && k.allChanceTold(all, closing) && len(b.chapters) > 0 {
		k.checkWinner(b.chapters[len(b.chapters)-1], closing)
	}
}

func (k *comparison) readAll(chapters []chapter) (all []telling) {
	for _, ch := range chapters {
		found := append(k.tellings(ch.text), playsIn(ch.text, k.number)...)
		slices.SortFunc(found, func(a, b telling) int { return cmp.Compare(a.line, b.line) })
		for _, t := range found {
			if t.shared = ch.shared; t.kind == ofPlay {
				k.faceUp[notice.ASCIIGist(t.text)] = true
			} else if t.kind == ofReveal {
				k.unshown += len(t.cards)
			}
			all = append(all, t)
		}
	}
	k.unshown -= lo.CountBy(k.record, func(m moves.Move) bool { return m.Kind == moves.Show })
	return all
}

func playsIn(text page, number int) (plays []telling) {
	for i, l := range text {
		if !strings.HasPrefix(l.text, fmt.Sprintf("# [battle-%d-p", number)) {
			continue
		}
		entry, taken := dice.ReadEntry(lo.Map(text[i:min(len(text), i+3)], func(l line, _ int) string { return l.text }))
		if label, shown := battleLabel.FindStringSubmatch(entry.Label), playText.FindStringSubmatch(entry.Text); label != nil && shown != nil {
			plays = append(plays, telling{kind: ofPlay, text: shown[1], seat: integer(label[2]) - 1, line: i, next: i + taken, in: l.in})
		}
	}
	return plays
}

func isChance(m moves.Move) bool { return m.Kind == moves.Roll || m.Kind == moves.Pick }

// stretch returns the moves that may be told now. If nothing is missing, those are the ones
// before the next roll, pick or play.
func (k *comparison) stretch() (from, to int) {
	if !k.exact {
		return 0, len(k.record)
	}
	for to = k.next; to < len(k.record); to++ {
		if m := k.record[to]; isChance(m) || m.Kind == moves.Play && k.faceUp[notice.ASCIIGist(m.Cards[0])] {
			break
		}
	}
	return k.next, to
}

// follow finds a sentence in the record, and reports whether it is there.
func (k *comparison) follow(t telling) bool {
	from, to := k.stretch()
	switch {
	case t.kind == ofChance:
		return k.followChance(t, to)
	case t.kind == ofPlay && !k.exact:
	case t.kind == ofPlay:
		if to < len(k.record) && isChance(k.record[to]) {
			k.wrong(t.in, "Before %q is played in Battle %d, the secret gives what no post shows: %s", t.text, k.number, k.sentence(k.record[to]))
			return false
		}
		k.next = min(to+1, len(k.record))
	case t.kind == ofThing || t.kind == ofReveal && k.unshown > 0:
		k.unshown -= lo.Ternary(t.kind == ofReveal, len(t.cards), 0)
		return k.followPicked(t, from, to)
	case !k.take(t, from, to):
		k.wrong(t.in, "It says %q, but the record of Battle %d has no such move at that point.", t.text, k.number)
		return false
	}
	return true
}

func (k *comparison) followChance(t telling, due int) bool {
	at := slices.IndexFunc(k.record[k.next:], func(m moves.Move) bool { return k.tells(t, m) })
	switch {
	case at >= 0 && (!k.exact || k.next+at == due):
	case k.exact && due < len(k.record) && isChance(k.record[due]):
		k.wrong(t.in, "It says %q in Battle %d, but the secret gives: %s", t.text, k.number, k.sentence(k.record[due]))
		return false
	default:
		k.wrong(t.in, "It says %q, but the record of Battle %d has no such result at that point.", t.text, k.number)
		return false
	}
	m := k.record[k.next+at]
	if k.next, k.picked = k.next+at+1, append(k.picked, m.Cards...); m.Kind == moves.Roll && m.Seats == nil && m.Size < len(k.players) && k.namesAPlayer(t) {
		k.unchecked(t.in, "It says %q, but the record of Battle %d is too old to say among whom.", t.text, k.number)
	}
	k.Checked.ResultsShown++
	return true
}

func (k *comparison) namesAPlayer(t telling) bool {
	name, picks := strings.CutPrefix(t.gist, "Chancepicks")
	return picks && slices.Contains(k.afterPlayer(name, t.fold), "")
}

// followPicked checks a sentence that comes straight after a pick, and that no move need bear out.
func (k *comparison) followPicked(t telling, from, to int) bool {
	known := slices.Clone(k.picked)
	for _, m := range k.record[from:min(to, from+len(t.cards))] {
		known = append(known, m.Cards...)
	}
	if k.exact && len(t.cards) <= len(k.picked) && !lo.Every(lo.Map(known, func(name string, _ int) string { return t.fold(name) }), t.cards) {
		k.wrong(t.in, "It says %q in Battle %d, but the secret picks %s", t.text, k.number, notice.Stop(notice.And(k.picked)))
		return false
	}
	return true
}

// take accounts for the cards of a sentence by moves that no other has told.
func (k *comparison) take(t telling, from, to int) bool {
	for _, card := range t.cards {
		at := from
		for at < to && (k.told[at] || !t.couldBe(k.record[at]) || t.fold(k.record[at].Cards[0]) != card) {
			at++
		}
		if at == to {
			return false
		}
		k.told[at] = true
	}
	k.Checked.MovesShown += len(t.cards)
	return len(t.cards) > 0
}

func (t telling) couldBe(m moves.Move) bool {
	switch t.kind {
	case ofDiscard:
		return m.Kind == moves.Shift && m.From.Zone != moves.InPlay && m.To.Zone == moves.Discard
	case ofDraw:
		return m.Kind == moves.Draw || m.Kind == moves.Shift && m.From.Zone == moves.Deck && m.To.Zone == moves.Hand
	case ofReveal:
		return m.Kind == moves.Show
	}
	return m.Kind == moves.Shift && m.From.Zone == t.from
}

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
		if isChance(m) {
			at := slices.IndexFunc(rest, func(t telling) bool { return k.tells(t, m) })
			if at < 0 {
				k.wrong(closing, "The secret of Battle %d gives what no post shows at that point: %s", k.number, k.sentence(m))
				return false
			}
			rest, picked = rest[at+1:], m.Cards
		} else if m.Kind == moves.Shift && m.From.Zone == moves.Hand && m.To.Zone == moves.Discard && slices.Contains(picked, m.Cards[0]) {
			if !k.exact && !slices.ContainsFunc(rest, func(t telling) bool { return slices.Contains(t.cards, t.fold(m.Cards[0])) }) {
				k.wrong(closing, "The secret of Battle %d has %q discarded at random, which no post shows.", k.number, m.Cards[0])
				return false
			}
		} else {
			picked = nil
		}
	}
	return true
}

// checkWinner requires the closing post to name one winner, whom the record has not eliminated.
func (k *comparison) checkWinner(last chapter, closing *postCopy) {
	turn := ""
	if heading, found := lo.Find(last.text, func(l line) bool { return strings.HasPrefix(l.text, fmt.Sprintf("Battle %d, turn ", k.number)) }); found {
		_, turn, _ = strings.Cut(heading.text, ", turn ")
	}
	var named []string
	for seat, names := range k.players {
		out := slices.ContainsFunc(k.record, func(m moves.Move) bool {
			return m.Kind == moves.Sweep && m.To == moves.Place{Zone: moves.Out, Seat: seat}
		})
		for _, name := range names {
			isNamed := last.text.says(fmt.Sprintf("%s won Battle %d, in turn %s.", name, k.number, turn)) ||
				closing.leadPage().says(fmt.Sprintf("%s has won Battle %d.", name, k.number)) || !last.shared && last.text.says(name+" wins the Battle.")
			namesake := lo.CountBy(slices.Concat(k.players...), func(other string) bool {
				return notice.Alike(name, other) || notice.ASCIIGist(name) == notice.ASCIIGist(other) && notice.Garbled(last.text.String())
			}) > 1
			if !isNamed || namesake {
				continue
			}
			if named = append(named, name); out {
				k.wrong(closing, "It shows %s winning Battle %d, but the record has em eliminated.", name, k.number)
				return
			}
			break
		}
	}
	if len(named) > 1 {
		k.wrong(closing, "It shows both %s winning Battle %d.", notice.And(named), k.number)
	}
}
