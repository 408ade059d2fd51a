package verify

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/moves"
)

// A battle is what the posts have said of a Battle whose secret is still hidden.
type battle struct {
	committed, begun *postCopy
	commitment       dice.Commitment
	digest           dice.Digest
	lastPlay         *play
	chapters         []chapter
	order            []string // as the d20s settled it
	gaps, renamings  int      // the checker's counts, when it began
	oldKey           bool     // a restore has come since, which may reuse its number
}

// A play is a card that a post showed being played.
type play struct {
	seat    int
	card    string
	in      *postCopy
	earlier *play
}

var (
	battleLabel    = regexp.MustCompile(`^battle-(\d{1,9})(?:-p(\d{1,3}))?$`)
	commitmentText = regexp.MustCompile(`^commitment ([0-9a-f]{64})$`)
	begunText      = regexp.MustCompile(`^digest ([0-9a-f]{16})$`)
	revealedText   = regexp.MustCompile(`^digest (?:([0-9a-f]{16}) )?and secret ([0-9a-f]{64})$`)
	playText       = regexp.MustCompile(`^[^"]* plays "([^"]+)"`)
)

// checkBattle follows a Battle from its invitation to its record, and reports
// whether the statement was about one.
func (c *checker) checkBattle(d *postDraws, s statement, wholePost bool) bool {
	label := battleLabel.FindStringSubmatch(s.Label)
	if label == nil {
		return false
	}
	number := integer(label[1])
	b := c.battles[number]
	if shown := playText.FindStringSubmatch(s.Text); shown != nil && label[2] != "" {
		b.lastPlay = &play{integer(label[2]) - 1, shown[1], s.in, b.lastPlay}
	} else if shown := commitmentText.FindStringSubmatch(s.Text); shown != nil {
		b = c.noteCommitment(number, b, s.in, shown[1])
	} else if shown := begunText.FindStringSubmatch(s.Text); shown != nil {
		if b.begun != nil && b.digest != dice.Digest(shown[1]) && !b.oldKey {
			c.wrong(s.in, "It gives Battle %d another digest than post %d did.", number, b.begun.Post)
		}
		b.begun, b.digest, b.gaps, b.renamings = s.in, dice.Digest(shown[1]), d.gapsBefore, d.renamingsBefore
		if b.order = nil; d.text != nil && len(d.d20s[number]) > 0 {
			b.order = c.checkOrder(number, d.d20s[number], d.text, s.in)
		}
		b.chapters = lo.Filter(b.chapters, func(ch chapter, _ int) bool { return ch.text[0].in.Post == s.in.Post })
	} else if shown := revealedText.FindStringSubmatch(s.Text); shown != nil {
		if b.begun == nil && len(s.moves) > 0 && c.beacon.on {
			c.unchecked(s.in, "No post shows the digest with which Battle %d began, so its shuffles were not tied to a round of the beacon.", number)
		}
		var secret dice.Secret
		_ = secret.UnmarshalText([]byte(shown[2])) // the pattern admits only a secret
		if c.checkSecret(number, b, s.in, secret, dice.Digest(shown[1])) && (b.begun != nil || len(s.moves) > 0) {
			c.replay(number, b, s, secret, dice.Digest(shown[1]), wholePost)
		}
		delete(c.battles, number)
		return true
	} else {
		return false
	}
	c.battles[number] = b
	return true
}

func (c *checker) noteCommitment(number int, b battle, in *postCopy, hex string) battle {
	var commitment dice.Commitment
	_ = commitment.UnmarshalText([]byte(hex)) // the pattern admits only a commitment
	switch {
	case b.committed == nil || b.oldKey && commitment != b.commitment:
		return battle{committed: in, commitment: commitment, chapters: lo.Ternary(b.oldKey, nil, b.chapters)}
	case commitment != b.commitment:
		c.wrong(in, "It commits Battle %d to another secret than post %d did.", number, b.committed.Post)
	}
	return b
}

// checkSecret reports whether a Battle's secret and digest are those fixed before it.
func (c *checker) checkSecret(number int, b battle, in *postCopy, secret dice.Secret, digest dice.Digest) bool {
	switch {
	case b.committed != nil && secret.Commitment() != b.commitment:
		c.wrong(in, "The secret of Battle %d is not the one that post %d committed to.", number, b.committed.Post)
		return false
	case b.begun != nil && digest != b.digest:
		c.wrong(in, "The digest of Battle %d is not the one with which post %d began it.", number, b.begun.Post)
		return false
	case b.committed == nil:
		c.unchecked(in, "The invitation to Battle %d is missing, so its moves were checked only against the secret given here.", number)
	default:
		c.Checked.Secrets++
	}
	return true
}

func (c *checker) replay(number int, b battle, s statement, secret dice.Secret, digest dice.Digest, wholePost bool) {
	checked, err := moves.Replay(secret, digest, s.moves)
	switch {
	case errors.Is(err, moves.ErrIncomplete) && !wholePost:
		c.unchecked(s.in, "Battle %d could not be replayed to its end: %v", number, err)
		return
	case err != nil:
		c.wrong(s.in, "The record of Battle %d is wrong: %v", number, err)
		return
	}
	c.Checked.addBattle(checked)
	record, _ := moves.Parse(s.moves) // Replay has read it
	c.Records = append(c.Records, fmt.Sprintf("Battle %d:\n  %s\n", number, strings.Join(lo.Map(record, func(m moves.Move, _ int) string { return m.String() }), "\n  ")))
	seated := lo.FilterMap(record, func(m moves.Move, _ int) (string, bool) { return m.Player, m.Kind == moves.Sit })
	if b.order != nil && !slices.EqualFunc(b.order, seated, notice.Alike) {
		c.wrong(s.in, "Its record seats %s in Battle %d, but the d20s of post %d gave another order.", notice.And(seated), number, b.begun.Post)
		return
	}
	faults := len(c.Wrong)
	if c.comparePlays(number, b.lastPlay, record, s.in); len(c.Wrong) == faults {
		c.compareNarrative(number, b, record, s.in)
	}
}

// comparePlays finds the cards that posts showed being played in the record, in the
// same order. The record may hold more: cards played face down, or in missing posts.
func (c *checker) comparePlays(number int, last *play, record []moves.Move, closing *postCopy) {
	recorded := map[int][]string{}
	for _, move := range record {
		for _, card := range move.Cards {
			if move.Kind == moves.Play {
				recorded[move.Seat] = append(recorded[move.Seat], card)
			}
		}
	}
	var shown []*play
	toCome := map[int]int{}
	for p := last; p != nil; p = p.earlier {
		shown = append(shown, p)
		toCome[p.seat]++
	}
	for _, p := range slices.Backward(shown) {
		toCome[p.seat]--
		at := slices.IndexFunc(recorded[p.seat], func(card string) bool { return notice.Alike(card, p.card) })
		// A match that leaves too few cards for the plays to come is some later copy.
		laterCopy := at > 0 && len(recorded[p.seat])-at-1 < toCome[p.seat]
		if at < 0 || laterCopy {
			c.wrong(p.in, "It shows %q being played in Battle %d, but the record in post %d has no such play at that point.", p.card, number, closing.Post)
			continue
		}
		recorded[p.seat] = recorded[p.seat][at+1:]
		c.Checked.PlaysShown++
	}
}

func (c *checker) reportRunningBattles() {
	for _, number := range slices.Sorted(maps.Keys(c.battles)) {
		b := c.battles[number]
		seen := b.begun
		if b.lastPlay != nil {
			seen = b.lastPlay.in
		}
		if seen != nil {
			c.unchecked(seen, "Battle %d is still running, or its closing post is missing. It can be checked once its secret is revealed.", number)
		}
	}
}
