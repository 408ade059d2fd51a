package verify

import (
	"fmt"
	"strings"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

// A panel is the part of a post that shows how a Duel stands.
type panel struct {
	number, wager int
	parties       string
	players       [2]string // as the scores name them
	scores        [2]int
	rolled        [2]bool
	below         page
	in            *postCopy
}

// readPanel reads the panel that opens some lines. A player's words never open a paragraph,
// and never stand just above a score.
func readPanel(lines page) (p panel, found bool) {
	if !strings.HasPrefix(lines[0].text, "Duel ") {
		return p, false
	}
	heading, rest := lines.match(duelHeading)
	if heading == nil || !strings.HasPrefix(lines[len(lines)-len(rest)-1].text, "Issued on") {
		return p, false
	}
	p = panel{number: integer(heading[1]), parties: heading[2], wager: integer(heading[3]), in: lines[0].in}
	for side, letter := range "ab" {
		var marked []string
		for _, l := range rest[:min(len(rest), 2)] {
			marked = append(marked, l.text)
		}
		entry, taken := dice.ReadEntry(marked)
		if score := scoreText.FindStringSubmatch(entry.Text); score != nil && entry.Label == fmt.Sprintf("duel-%d-%c", p.number, letter) {
			p.players[side], p.scores[side], p.rolled[side], rest = score[1], integer(score[2]), true, rest[taken:]
		}
	}
	p.below = rest.prose()
	return p, lines[0].opens && !lines[0].indented || p.rolled != [2]bool{}
}

// pairings returns the ways to read "Alice v. Bob" that agree with the scores. There
// is one, unless a name has a "v." of its own.
func (p panel) pairings() (all [][2]string) {
	for at := range p.parties {
		second, found := strings.CutPrefix(p.parties[at:], " v. ")
		pair := [2]string{p.parties[:at], second}
		fits := func(side int) bool { return !p.rolled[side] || notice.Alike(pair[side], p.players[side]) }
		if found && fits(0) && fits(1) {
			all = append(all, pair)
		}
	}
	return all
}

// An ending is a way in which a Duel is won.
type ending int

const (
	byDice ending = iota
	byForfeit
	byAward
)

// result reads how a panel says that its Duel was won, and by which side.
func (p panel) result(pair [2]string) (how ending, side int, rest page, found bool) {
	for side, viktor := range pair {
		for sentence, how := range map[string]ending{
			"%[1]s won Duel %[3]d with the higher score. (p29.5)":                               byDice,
			"%[1]s won Duel %[3]d with the lower tie die, which left the higher score. (p29.6)": byDice,
			"%[2]s did not roll in time, and forfeited Duel %[3]d to %[1]s. (p29.7)":            byForfeit,
			"An officer awarded Duel %[3]d to %[1]s. (O2)":                                      byAward,
		} {
			// Names that differ only in their stops are told apart by the dice.
			alike := notice.Alike(pair[0], pair[1]) && how != byAward && !p.favours(side, how)
			if rest, found := p.below.cut(fmt.Sprintf(sentence, viktor, pair[1-side], p.number)); found && !alike {
				return how, side, rest, true
			}
		}
	}
	return 0, 0, nil, false
}

// favours reports whether the scores let a side win in that way. Whoever alone has rolled
// a tie die has subtracted it, and so has the lower score.
func (p panel) favours(side int, how ending) bool {
	mine, theirs, both := p.scores[side], p.scores[1-side], p.rolled == [2]bool{true, true}
	if how == byDice {
		return both && mine > theirs
	}
	return how == byAward || p.rolled[side] && (!both || mine < theirs)
}
