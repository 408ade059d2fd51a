package pipeline

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/mail/parse"
	"croupier/internal/pipeline/drand"
)

// This file gives a step the beacon's rounds. As with proof, a step that lacks one is
// undone, the round is fetched with no transaction open, and the step runs again.

// errNeedsBeacon stops a step that has asked for something not yet fetched.
var errNeedsBeacon = errors.New("the beacon has not been asked")

// fetched is what the relays have said for one input, and what its step wants next.
type fetched struct {
	signatures map[chainRound]dice.Signature
	chain      dice.Chain
	chainErr   error
	wanted     chainRound // round 0 asks which chain the relays serve
}

type chainRound struct {
	chain dice.Chain
	round int64
}

// rounds is a step as the rules see it.
type rounds struct {
	*Step
	due time.Time // of the deadline that is firing, if one is
}

func (r rounds) want(wanted chainRound) {
	if !r.needsBeacon { // what follows from a worthless answer may not be needed
		r.needsBeacon, r.in.beacon.wanted = true, wanted
	}
}

func (r rounds) Signature(chain dice.Chain, round int64) dice.Signature {
	signature, known := r.in.beacon.signatures[chainRound{chain, round}]
	if !known {
		r.want(chainRound{chain, round})
	}
	return signature
}

func (r rounds) Chain() (dice.Chain, error) {
	if known := r.in.beacon; known.chain != (dice.Chain{}) || known.chainErr != nil {
		return known.chain, known.chainErr
	}
	r.want(chainRound{})
	return dice.Quicknet, nil
}

// stampAhead is how far a post's stamp may lie after its arrival. A list whose clock
// runs faster than that would keep every draw waiting.
const stampAhead = 20 * time.Second

// Stamp depends neither on the game's time nor on when a mail is read, so that the
// bot's host gains no other round by waiting.
func (r rounds) Stamp() dice.Stamp {
	in, list := r.in, r.p.Config.List.Address
	stamp := func(at time.Time, source dice.Source) dice.Stamp {
		return dice.Stamp{At: at.UTC().Truncate(time.Second), Source: source}
	}
	switch {
	case !r.due.IsZero():
		return stamp(r.due.Truncate(time.Minute), dice.FromDeadline)
	case in.Kind != kindMail: // "--at" must not name a round that is out already
		return stamp(lo.Latest(r.Wall(), in.began), dice.FromShell)
	}
	arrived := in.At
	if !in.Now.IsZero() {
		arrived = lo.Earliest(arrived, in.Now)
	}
	if !in.OnList {
		return stamp(arrived, dice.FromPrivate)
	}
	trail := parse.ReadPassage(in.Raw).Trail
	shared, found := trail.SharedStamp(list)
	if !found || shared.Sub(lo.Latest(in.At, in.Now)) > stampAhead {
		return stamp(arrived, dice.FromMailbox)
	}
	if byList, _ := trail.ListStamp(list); byList.Equal(shared) {
		return stamp(shared, dice.FromList)
	}
	return stamp(shared, dice.FromHop)
}

// Given goes by "--at" in an offline game, whose mail need not keep to the host's clock.
func (r rounds) Given() time.Time {
	if r.in.Kind == kindShell && !r.p.Config.Online() {
		return lo.Latest(r.Wall(), r.in.At.UTC().Truncate(time.Second))
	}
	return r.Stamp().At
}

func (r rounds) Waited() bool { return r.in.queuedAs != "" }

// A Waiting is the error of an input that needs a round which cannot be had yet.
// Neither it nor any later input has had an effect.
type Waiting struct {
	Round int64
	Due   time.Time // when the round is published
	Cause error
	// Outage says that this is no ordinary wait: the round is overdue, or it is FarOff,
	// as when a mail server's clock is fast.
	Outage, FarOff bool
}

func (w *Waiting) Error() string {
	if w.FarOff || !w.Outage {
		return fmt.Sprintf("round %d of the beacon is not published until %s", w.Round, w.Due.Format(time.RFC3339))
	}
	return fmt.Sprintf("no relay gives round %d of the beacon (%v)", w.Round, w.Cause)
}

const (
	// relayLag is how long a round may take to reach the relays.
	relayLag = 6 * time.Second
	// longestWait covers the wait for a deadline's round on the slowest chain.
	longestWait = 100 * time.Second
	askAgain    = 500 * time.Millisecond
)

// Pause returns how long to wait before asking again.
func (w *Waiting) Pause(now time.Time) time.Duration {
	return max(w.Due.Sub(now), askAgain)
}

// Relays returns the relays that the admin has named, or else quicknet's public ones.
func (p *Pipeline) Relays() drand.Relays { return drand.OrPublic(p.Config.Beacon.Relays) }

// askBeacon finishes preparing an input whose step has stopped for the beacon. It returns a *Waiting if it cannot.
func (p *Pipeline) askBeacon(in *Input) error {
	known, wanted := &in.beacon, in.beacon.wanted
	if wanted.round == 0 {
		known.chain, known.chainErr = p.Relays().Chain(context.Background())
		return nil
	}
	for due := wanted.chain.TimeOf(wanted.round); ; {
		// The relays are asked even before the round is due, in case our clock is slow.
		signature, err := p.Relays().Signature(context.Background(), wanted.chain, wanted.round)
		if err == nil {
			known.signatures = lo.Assign(known.signatures, map[chainRound]dice.Signature{wanted: signature})
			return nil
		}
		now := p.Now()
		waiting := &Waiting{Round: wanted.round, Due: due, Cause: err, FarOff: due.Sub(now) > longestWait}
		if waiting.Outage = waiting.FarOff || now.Sub(due) > relayLag; waiting.Outage || p.Sleep == nil {
			return waiting
		}
		p.Sleep(waiting.Pause(now))
	}
}
