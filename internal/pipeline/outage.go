package pipeline

import (
	"errors"
	"time"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/office"
)

// This file deals with an outage of the beacon. A draw that waits holds up all later
// inputs, so that they keep their order. Only an officer's turning the beacon off may go
// ahead of it, with the reply that confirms that. Such a mail is read again in its turn,
// and is then a duplicate.

var beaconOff = office.TurnBeacon{On: false}

// awaitRound fetches the round that the first input needs, and returns the inputs that are still to be stepped.
func (b *Batch) awaitRound(inputs []Input) ([]Input, error) {
	waiting := b.p.askBeacon(&inputs[0])
	if !isOutage(waiting) || inputs[0].Ahead {
		return inputs, waiting
	}
	rest, err := b.overtake(inputs)
	if err == nil && len(rest) == len(inputs) {
		b.stalled, err = rest, waiting
	}
	return rest, err
}

// overtake commits those inputs that may go ahead of a waiting draw, and returns the rest.
func (b *Batch) overtake(inputs []Input) (rest []Input, err error) {
	for _, in := range inputs {
		ahead := false
		if in.Kind == kindMail || in.Kind == kindShell {
			err = b.p.rehearse(in, func(s *Step) error { ahead = s.turnsBeaconOff(); return nil })
		}
		if err == nil && ahead {
			in.Ahead = true
			err = b.commit([]Input{in})
		} else {
			rest = append(rest, in)
		}
		if err != nil {
			return nil, err
		}
	}
	return rest, nil
}

// turnsBeaconOff reports whether a new input from an officer does that and nothing else.
func (s *Step) turnsBeaconOff() (only bool) {
	defer func() { _ = recover() }() // the input's own step reports the fault, in its turn
	in := s.in
	isOff := func(action sentence.Action) bool { return action.Command.Sentence() == beaconOff.Sentence() }
	allOff := func(actions []sentence.Action) bool { return len(actions) > 0 && lo.EveryBy(actions, isOff) }
	if !s.Beacon().On {
		return false
	}
	if in.Kind == kindShell {
		return allOff(s.readShell().Actions)
	}
	author, _ := s.PlayerAt(in.Author)
	if in.ignored() != "" || in.Fault != "" || !author.MayActAs(game.AnyOfficer) || s.wasJudged() {
		return false
	}
	s.setSender(author)
	_, reading := s.readText()
	if token, carried := s.token(); carried && len(token.Purpose.Waiting) > 0 {
		confirmed := judge.Confirmed(s.p.Judge.Read(s.State, token.Purpose.Text, s.Sender), token.Purpose.Waiting)
		said, _ := readYesOrNo(in.Prose, author, restated(token.Purpose.Waiting, confirmed, reading, in.Prose))
		return allOff(confirmed.Actions) && (said == saysYes || lo.EveryBy(reading.Actions, isOff))
	}
	return allOff(reading.Actions)
}

// wasJudged reports whether these very bytes have been read before.
func (s *Step) wasJudged() bool {
	for _, seen := range s.Tx.Copies(s.in.filedAs()) {
		if seen.Hashes.Bytes == s.in.hashes().Bytes {
			return true
		}
	}
	return false
}

// isOutage reports whether an error says that no relay gives a round which is due.
func isOutage(err error) bool {
	waiting, ok := errors.AsType[*Waiting](err)
	return ok && waiting.Outage
}

// TellOfOutage prepares a post that tells the list why the bot is silent, once for each round that is awaited.
func TellOfOutage(waiting *Waiting, now time.Time) Input {
	return RunTask("tell of the beacon's outage", outageNotice{waiting}, now)
}

type outageNotice struct{ *Waiting }

func (n outageNotice) Run(s *Step) error {
	if !s.Beacon().On || !s.Tx.Alert("beacon outage "+n.Due.Format(time.RFC3339)) {
		return nil
	}
	s.Announce("The bot {is|is} waiting for the beacon")
	b := s.Post()
	b.Say("A draw has waited since %s for a round that no relay gives. All later mail waits behind it, and will be judged "+
		"in order, as of when it arrived. No deadline is lost, and nothing need be sent again.", game.UTC(n.Due))
	b.Say("To go on without the beacon, an officer can post this, with no other action in the mail:")
	b.Send(beaconOff.Sentence())
	return nil
}
