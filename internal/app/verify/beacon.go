package verify

import (
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

// A beacon is what the posts so far have said of the beacon. witness.go checks each
// round's stamp against the reader's own mail.
type beacon struct {
	witnesses

	on         bool
	unsure     bool       // a post is missing since that was last shown
	chain      dice.Chain // the last one announced
	chainKnown bool       // no post is missing since then
	offIn      *postCopy  // the post that turned it off
	last       dice.Stamp // of the last draw that used up a secret
	doubts     []doubt
}

// A doubt is something that could not be checked of a post. Those with one text are reported together.
type doubt struct {
	post int
	text string
}

func (c *checker) doubt(in *postCopy, text string) {
	c.beacon.doubts = append(c.beacon.doubts, doubt{in.Post, text})
}

// checkBeacon follows the beacon through one post, and checks that the post drew as that requires.
func (c *checker) checkBeacon(p post, statements []statement) {
	head, b := p.head(), &c.beacon
	b.noteDeadlines(c.previous)
	gap := head.Post != c.Last+1 || !p.whole()
	b.unsure, b.chainKnown = b.unsure || gap, b.chainKnown && !gap
	before := b.chain
	everOn, everOff, sure := b.on, !b.on, !b.unsure
	begins := false
	for _, s := range statements {
		c.turnBeacon(s, statements)
		everOn, everOff = everOn || b.on, everOff || !b.on
		if shown := begunText.FindStringSubmatch(s.Text); shown != nil && battleLabel.MatchString(s.Label) {
			if begins = true; head.Round != nil && dice.Digest(shown[1]) != head.Round.Digest() {
				c.wrong(s.in, "The digest of [%s] is not the one that round %d gives.", s.Label, head.Round.Number)
			}
		}
	}
	switch draws := head.Used != nil || begins; {
	case head.Round != nil && !everOn && sure:
		c.wrong(head, "It uses a round of the beacon, which no post had turned on.")
	case head.Round != nil:
		if b.unsure {
			b.on, b.unsure = true, false
		}
		c.checkRound(head, before)
	case !draws:
	case !everOff && sure:
		c.wrong(head, "It draws without the beacon, which no post had turned off.")
	case !everOff:
		c.doubt(head, "The draws did not use the beacon, which a missing post may have turned off.")
	case b.offIn != nil:
		c.checkWithoutBeacon(head, statements)
	}
}

// turnBeacon takes in a statement that turns the beacon on or off.
func (c *checker) turnBeacon(s statement, all []statement) {
	b := &c.beacon
	restoredOff := s.Label == dice.KeyLabel && b.on && !slices.ContainsFunc(all, isAboutBeacon)
	switch {
	case s.Entry == dice.BeaconOff || restoredOff:
		b.on, b.unsure, b.offIn = false, false, s.in
	case !isAboutBeacon(s) || s.Entry == dice.BeaconReleased:
	default:
		chain, err := dice.ReadBeaconOn(s.Text)
		if err != nil {
			c.wrong(s.in, "The beacon that it announces cannot be used: %v.", err)
			b.unsure, b.chainKnown = true, false // the later posts are not to blame
			return
		}
		if chain != dice.Quicknet && chain.Hash == dice.Quicknet.Hash {
			c.wrong(s.in, "It announces a chain under quicknet's hash, but with another key or timing.")
		} else if chain != dice.Quicknet && chain != b.chain {
			c.unchecked(s.in, "It announces the chain %s, which is not quicknet. You must trust that chain: whoever holds its key can foresee every round.", chain.Hash)
		}
		b.on, b.unsure, b.chain, b.chainKnown, b.offIn = true, false, chain, true, nil
	}
}

func isAboutBeacon(s statement) bool { return s.Label == dice.BeaconLabel }

// checkWithoutBeacon names the draws that turning the beacon off released, by the post's
// own word or by the reader's copy of the mail that asked for them.
func (c *checker) checkWithoutBeacon(head *postCopy, statements []statement) {
	off := c.beacon.offIn
	released := slices.ContainsFunc(statements, func(s statement) bool { return s.Entry == dice.BeaconReleased })
	if !released && !c.beacon.askedBefore(head, off) {
		c.doubt(head, fmt.Sprintf("The draws were made after post %d turned the beacon off, so the admin could have foreseen them.", off.Post))
		return
	}
	labels := lo.FilterMap(statements, func(s statement, _ int) (string, bool) { return "[" + s.Label + "]", !isAboutBeacon(s) })
	c.unchecked(head, "Its draws were released when post %d turned the beacon off: %s. The admin may by then have known how they would fall either way.",
		off.Post, notice.Excerpt(notice.And(lo.Uniq(labels)), 200))
}

// checkRound checks a round's signature, that its stamp calls for it, and then that stamp.
// A post that changes the chain may have drawn first, from the one before.
func (c *checker) checkRound(head *postCopy, before dice.Chain) {
	round, chains := head.Round, []dice.Chain{c.beacon.chain, before}
	if !c.beacon.chainKnown {
		chains = append(chains, dice.Quicknet)
	}
	chain, found := lo.Find(lo.Compact(chains), func(chain dice.Chain) bool { return chain.Tag() == round.Chain })
	if !found && c.beacon.chainKnown {
		c.wrong(head, "Its round is of the chain %s, but the one announced is %s.", round.Chain, c.beacon.chain)
		return
	} else if !found {
		c.doubt(head, fmt.Sprintf("The post that announced the chain %s is missing or damaged, so the round and its signature were taken on trust.", round.Chain))
		return
	}
	if !chain.Signed(round.Number, round.Signature) {
		c.wrong(head, "Its signature for round %d is forged or damaged: %s did not sign it.", round.Number, chain)
		return
	}
	if !c.isRound(head, chain, round.Stamp, "its own stamp") {
		return
	}
	c.Checked.Rounds++
	c.checkStamp(head, chain)
	if head.Used != nil {
		c.checkSequence(head)
	}
}

// isRound reports whether a post used the round that a stamp calls for, and finds it wrong if not.
func (c *checker) isRound(head *postCopy, chain dice.Chain, stamp dice.Stamp, whose string) bool {
	used, due := head.Round.Number, chain.RoundFor(stamp)
	if used != due {
		c.wrong(head, "Round %d is too %s: %s, %s, calls for round %d.", used, lo.Ternary(used < due, "early", "late"), whose, stamp.At.Format(time.RFC3339), due)
	}
	return used == due
}

// checkSequence notes a draw that came no later than the one that was made before it. Each
// draw takes the next secret, so the other order would have given other results.
func (c *checker) checkSequence(head *postCopy) {
	stamp, last := head.Round.Stamp, c.beacon.last
	overtaken := !stamp.At.After(last.At) && (stamp.Source == dice.FromList || stamp.Source == dice.FromHop)
	if overtaken || stamp.Source == dice.FromDeadline && last.At.Sub(stamp.At) >= time.Minute {
		c.doubt(head, "Its stamp is no later than that of the draw before it, so the bot's host could have chosen which came first.")
	}
	c.beacon.last = stamp
}

// reportDoubts makes one finding of each text, which lists its posts.
func (c *checker) reportDoubts() {
	byText := lo.GroupBy(c.beacon.doubts, func(d doubt) string { return d.text })
	for _, d := range lo.UniqBy(c.beacon.doubts, func(d doubt) string { return d.text }) {
		finding := Finding{Post: d.post, Text: d.text}
		if all := byText[d.text]; len(all) > 1 {
			numbers := lo.Map(all, func(d doubt, _ int) string { return fmt.Sprint(d.post) })
			finding = Finding{Text: fmt.Sprintf("In each of posts %s: %s", notice.And(numbers), d.text)}
		}
		c.Unchecked = append(c.Unchecked, finding)
	}
}
