package verify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/moves"
)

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
