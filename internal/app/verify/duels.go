package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
)

// A duel is what the posts have said of a Duel.
type duel struct {
	wager   int
	parties string    // "Alice v. Bob"
	viktor  string    // while eir victory stands
	in      *postCopy // the last post to show it
	names   int       // checker.namings, then
}

var (
	duelHeading = regexp.MustCompile(`^Duel (\d{1,9}): (.+), for (\d{1,15}) Amplitude Issued on nweek`)
	takenBack   = regexp.MustCompile(`^(.+)'s victory in Duel (\d{1,9}) is taken back\.$`)
	gains       = regexp.MustCompile(`^(.+) gains (\d+) Amplitude, and now has -?\d+\.$`)
	loses       = regexp.MustCompile(`^(.+) loses (\d+) Amplitude, and now has -?\d+\.$`)
	returns     = regexp.MustCompile(`^(.+) returns (\d+) Amplitude, which leaves em -?\d+\.$`)
	regains     = regexp.MustCompile(`^(.+) regains (\d+) Amplitude, which brings em to -?\d+\.$`)
	receives    = regexp.MustCompile(`^(.+) receives \d+ Viktor Vines?, and now has -?\d+\.$`)
	mayBrag     = regexp.MustCompile(`^(.+) may brag until nweek`)
)

// checkDuels compares what a post says of Duels with their dice and their wagers.
func (c *checker) checkDuels(d *postDraws, text page, head *postCopy) {
	for i, l := range text {
		if p, found := readPanel(text[i:]); found {
			c.checkPanel(d, p, head)
			delete(d.decided, p.number)
		} else if l.opens && !l.indented {
			c.checkReversal(text[i:min(len(text), i+longestSentence)].prose())
		}
	}
	for number := range d.decided {
		if !strings.Contains(text.String(), fmt.Sprintf("victory in Duel %d is taken back", number)) {
			c.incomplete(head, "Its dice decide Duel %d, but it does not show the result.", number)
		}
	}
}

func (c *checker) checkPanel(d *postDraws, p panel, head *postCopy) {
	before, seen := c.duels[p.number]
	now := duel{wager: p.wager, parties: p.parties, in: p.in, names: c.namings}
	pairings := p.pairings()
	switch {
	case seen && before.wager != p.wager:
		c.wrong(p.in, "It gives Duel %d a wager of %d Amplitude, but post %d gave %d.", p.number, p.wager, before.in.Post, before.wager)
		delete(c.duels, p.number)
		return
	case seen && before.names == c.namings && !notice.Alike(before.parties, p.parties):
		c.wrong(p.in, "It shows Duel %d as %s, but post %d showed %s.", p.number, p.parties, before.in.Post, before.parties)
		delete(c.duels, p.number)
		return
	case len(pairings) == 0:
		c.wrong(p.in, "It shows Duel %d as %s, but gives a score to somebody else.", p.number, p.parties)
		return
	}
	for side, letter := range "ab" {
		for _, roller := range d.rollers[fmt.Sprintf("duel-%d-%c", p.number, letter)] {
			if !d.renames && !notice.Alike(roller, p.players[side]) {
				c.wrong(p.in, "It shows %s rolling in Duel %d, but does not give em the score.", roller, p.number)
			}
		}
	}
	now.viktor = c.checkResult(d, p, pairings, head)
	c.duels[p.number] = now
}

// checkResult returns the Viktor, if the panel shows one.
func (c *checker) checkResult(d *postDraws, p panel, pairings [][2]string, head *postCopy) (viktor string) {
	for _, pair := range pairings {
		how, side, rest, found := p.result(pair)
		if !found {
			continue
		}
		viktor, loser, faults := pair[side], pair[1-side], len(c.Wrong)
		rounds := c.rounds(p.number)
		even, known := rounds[0] == rounds[1], !slices.Contains(rounds[:], 0)
		if !p.favours(side, how) || known && how != byAward && even != (how == byDice) {
			c.wrong(p.in, "It makes %s the Viktor of Duel %d, which does not follow from the dice.", viktor, p.number)
			return ""
		}
		c.checkPayment(p, rest, viktor, loser)
		c.history.noteVictory(p, how, viktor, loser)
		if !d.renames {
			c.checkHeadline(head, p.number, how, viktor, loser)
		}
		switch {
		case len(c.Wrong) > faults:
		case how == byAward:
			c.ByOfficers = append(c.ByOfficers, p.in.finding("Duel %d was awarded to %s, who was paid the wager.", p.number, viktor))
		case how == byForfeit:
			c.Checked.Forfeits++
		default:
			c.Checked.Duels++
		}
		return viktor
	}
	_, voided := p.below.cut(fmt.Sprintf("An officer made Duel %d void. (O2)", p.number))
	_, neitherRolled := p.below.cut(fmt.Sprintf("Neither player rolled in time, so Duel %d became void. (p29.7)", p.number))
	rest := p.below[:min(len(p.below), 4)]
	switch {
	case voided:
		c.ByOfficers = append(c.ByOfficers, p.in.finding("Duel %d was made void.", p.number))
	case neitherRolled && (p.favours(0, byForfeit) || p.favours(1, byForfeit)):
		c.wrong(p.in, "It says that neither player rolled in Duel %d, but one did.", p.number)
	case d.decided[p.number], slices.ContainsFunc(rest, func(l line) bool { return strings.HasSuffix(l.text, " is the Viktor.") }):
		c.wrong(p.in, "The result that it gives for Duel %d is none that the dice allow.", p.number)
	}
	return ""
}

func (h *history) noteVictory(p panel, how ending, viktor, loser string) {
	h.note(viktor, "won Duel %d %+d", p.number, p.wager)
	h.note(loser, "lost Duel %d %+d", p.number, -p.wager)
	switch how {
	case byDice:
		h.note(viktor, "won Duel %d with the higher score", p.number)
		h.note(viktor, "won Duel %d with the lower tie die, which left the higher score", p.number)
	case byForfeit:
		h.note(loser, "did not roll in time, and forfeited Duel %d to %s", p.number, viktor)
	case byAward:
		h.note(viktor, "awarded Duel %d", p.number)
	}
}

// rounds returns how often each side has rolled, or 0 where a gap leaves that unknown.
func (c *checker) rounds(number int) (rounds [2]int) {
	for side, letter := range "ab" {
		if label := fmt.Sprintf("duel-%d-%c", number, letter); lo.HasKey(c.scores, label) {
			rounds[side] = c.lastRound[label]
		}
	}
	return rounds
}

func (c *checker) checkPayment(p panel, lines page, viktor, loser string) {
	lines, named := lines.cut(viktor + " is the Viktor.")
	lines, gained := lines.pays(gains, viktor, p.wager)
	lines, lost := lines.pays(loses, loser, p.wager)
	prizesFit := true
	for _, prize := range []*regexp.Regexp{receives, mayBrag} {
		var shown []string
		if shown, lines = lines.match(prize); shown != nil && !notice.Alike(shown[1], viktor) {
			prizesFit = false
		}
	}
	switch {
	case !named || !prizesFit:
		c.wrong(p.in, "%s won Duel %d, but it shows somebody else as the Viktor.", viktor, p.number)
	case !gained || !lost:
		c.wrong(p.in, "It does not show %s gaining and %s losing the wager of Duel %d, which is %d Amplitude.", viktor, loser, p.number, p.wager)
	}
}

// pays reports whether the first lines move that amount, for that player if one is named.
func (p page) pays(pattern *regexp.Regexp, player string, amount int) (rest page, sound bool) {
	shown, rest := p.match(pattern)
	return rest, shown != nil && integer(shown[2]) == amount && (player == "" || notice.Alike(shown[1], player))
}

// checkHeadline reads the sentence above the frame, if the copy has kept it.
func (c *checker) checkHeadline(head *postCopy, number int, how ending, viktor, loser string) {
	lead, ending := strings.Join(head.lead, " "), fmt.Sprintf(" in Duel %d.", number)
	headline := viktor + " has defeated " + loser + ending
	if how == byForfeit {
		ending = fmt.Sprintf(" has won Duel %d by forfeit.", number)
		headline = viktor + ending
	}
	if how != byAward && strings.Contains(lead, ending) && !head.leadPage().says(headline) {
		c.wrong(head, "Its first lines should say: %s", headline)
	}
}

// checkReversal checks that an officer who takes a victory back returns just the wager.
func (c *checker) checkReversal(lines page) {
	if !strings.Contains(lines[:min(len(lines), 2)].String(), "is taken back") {
		return
	}
	shown, rest := lines.match(takenBack)
	if returned, _ := rest.match(returns); shown == nil || returned == nil {
		return
	}
	number, viktor, in := integer(shown[2]), shown[1], lines[0].in
	before, seen := c.duels[number]
	named := before.names == c.namings && before.viktor != ""
	c.history.unsure = c.history.unsure || before.viktor == "" // the same mail won it, so no post showed that
	rest, returned := rest.pays(returns, viktor, before.wager)
	loser, _ := rest.match(regains)
	_, regained := rest.pays(regains, "", before.wager)
	switch {
	case seen && (!returned || !regained):
		c.wrong(in, "It does not return the wager of Duel %d, which is %d Amplitude.", number, before.wager)
	case named && !notice.Alike(viktor, before.viktor):
		c.wrong(in, "It takes Duel %d back from %s, but post %d made %s the Viktor.", number, viktor, before.in.Post, before.viktor)
	case named && !notice.Alike(before.parties, viktor+" v. "+loser[1]) && !notice.Alike(before.parties, loser[1]+" v. "+viktor):
		c.wrong(in, "It returns the wager of Duel %d to %s, who did not lose it.", number, loser[1])
	default:
		c.ByOfficers = append(c.ByOfficers, in.finding("%s's victory in Duel %d was taken back, and the wager returned.", viktor, number))
	}
	if before.viktor = ""; seen {
		c.duels[number] = before
	}
}
