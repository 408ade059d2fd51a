package game

import (
	"time"

	"croupier/internal/game/dice"
)

// A Beacon says whether draws wait for a round of a drand chain.
type Beacon struct {
	On    bool       `json:"on"`
	Chain dice.Chain `json:"chain,omitzero"`
	// OffAt is when it was last turned off. A draw asked for by then would have used it.
	OffAt time.Time `json:"off_at,omitzero"`
}

func (Beacon) Key() int   { return 1 }
func (Beacon) Live() bool { return true }

const beacons Table[Beacon] = "beacon"

// Beacon returns how the beacon stands.
func (s *State) Beacon() Beacon {
	beacon, _ := beacons.Get(s, 1)
	return beacon
}

// Rounds is how a real act learns of the beacon. Whoever lacks an answer as yet gives a
// worthless one, and must undo the act and run it again.
type Rounds interface {
	// Stamp returns the time at which the act's mail, command or deadline became final.
	Stamp() dice.Stamp
	// Given returns when its mail or command was given. The game's time stands still while a draw waits.
	Given() time.Time
	// Waited reports whether it is known to have waited out an outage.
	Waited() bool
	// Signature returns a round's checked signature.
	Signature(chain dice.Chain, round int64) dice.Signature
	// Chain returns the chain that the admin has configured.
	Chain() (dice.Chain, error)
}

// A chance is how an act draws. Its first draw settles that, since a post has one footer.
type chance struct {
	settled bool
	round   *dice.Round // nil without the beacon
}

// round returns the round behind the act's draws, or nil if they use none.
func (a *Act) round() *dice.Round {
	if a.chance.settled || a.Mode != Real {
		return a.chance.round
	}
	a.chance.settled = true
	switch beacon := a.Beacon(); {
	case beacon.On:
		stamp := a.Rounds.Stamp()
		number := beacon.Chain.RoundFor(stamp)
		a.chance.round = &dice.Round{Chain: beacon.Chain.Tag(), Number: number, Stamp: stamp, Signature: a.Rounds.Signature(beacon.Chain, number)}
	case !beacon.OffAt.IsZero():
		// The shell never waits: its command fails, and may be given again.
		if stamp := a.Rounds.Stamp(); a.Rounds.Waited() || stamp.Source != dice.FromShell && !stamp.At.After(beacon.OffAt) {
			a.Post().Verbatim(dice.BeaconReleased.Lines()...)
		}
	}
	return a.chance.round
}

// SealedDigest returns what a matter that begins now must mix with its SealedSecret.
func (a *Act) SealedDigest() dice.Digest {
	if round := a.round(); round != nil {
		return round.Digest()
	}
	return a.Digest
}

// TurnBeaconOn has all later draws use a chain, and tells the list which.
func (a *Act) TurnBeaconOn(chain dice.Chain) {
	a.Record(BeaconSet{Beacon{On: true, Chain: chain}})
	a.ShowBeacon()
}

// ShowBeacon tells the list of the beacon's chain, if it is on.
func (a *Act) ShowBeacon() {
	if beacon := a.Beacon(); beacon.On {
		b, longest := a.Post(), int64(dice.FromList.Delay().Seconds())+beacon.Chain.Period
		b.Say("Dice, boosters and shuffles use a round of %s that is published after they are asked for, "+
			"so that not even the admin can foresee them. Each takes about %d seconds. The admin can still see hands.",
			beacon.Chain, max(20, longest))
		b.Verbatim(dice.BeaconOn(beacon.Chain).Lines()...)
	}
}

// BeaconSet turns the beacon on or off.
type BeaconSet struct {
	Beacon Beacon `json:"beacon"`
}

func (BeaconSet) Kind() string     { return "beacon.set" }
func (e BeaconSet) Apply(s *State) { beacons.Put(s, e.Beacon) }

func (e BeaconSet) Tell(*State) Story {
	if e.Beacon.On {
		return Story{Line: "The beacon was turned on, with " + e.Beacon.Chain.String() + ".", Rule: "O2"}
	}
	return Story{Line: "The beacon was turned off.", Rule: "O2"}
}
