package game

import (
	"cmp"
	"slices"

	"croupier/internal/game/dice"
)

// An Act is one run of the rules: one mail, one shell command or one
// deadline. It collects the events that result, and what is to be said of them.
type Act struct {
	*State
	Subgames []Subgame
	// List and Bot are the game's own addresses, which no player may have.
	List, Bot string
	Display   string // the URL of the public display, if there is one

	Actor   PlayerID // whose action it is; 0 for the admin and for deadlines
	Sender  PlayerID // who sent it: the Actor, or an officer acting for em
	Reason  string   // the "because ..." of the command being performed
	Mail    int      // the number of the mail or shell command
	Private bool     // the mail came straight to the bot
	Parent  int      // the number of the earlier mail that it is a reply about, or 0
	Cue     Cue      // what the private mail being answered had asked about
	Files   []string // the text of each program that the mail has attached
	// Queued is when this act's notices are queued, which is later than Now if the
	// bot is catching up. Windows that only a notice announces start here (T5).
	Queued Time
	// Failed is the command just before this one, if it was refused.
	Failed Command
	Before Result // how that command went
	Digest dice.Digest
	Mode   Mode
	Rounds Rounds // asked only in a game that has used the beacon
	// FindDraw looks among the posts of earlier acts for a matter's draw with that label.
	FindDraw func(matter Matter, label string) (PostedDraw, bool)

	output
	labels  []string // of the open draws so far
	chance  chance
	closers []closer
}

// A Mode says whether an act counts.
type Mode int

// The modes. All but the first are undone.
const (
	Real      Mode = iota
	Preview        // sees only what its sender may, and stops before anything hidden
	Rehearsal      // sees only what is public, and rolls worthless dice
)

// Me returns the Actor as e now stands.
func (a *Act) Me() Player { return a.Player(a.Actor) }

// Record applies events and adds them to the journal.
func (a *Act) Record(events ...Event) {
	for _, event := range events {
		entry := Entry{Number: a.head + 1, Kind: event.Kind(), At: a.Wall(), Time: a.Now(), Actor: a.Sender, Mail: a.Mail, Reason: a.Reason}
		a.Replay(Recorded{entry, event})
		entry.Story = event.Tell(a.State)
		a.uncommitted = append(a.uncommitted, Recorded{entry, event})
		a.recorded++
	}
}

type closer struct {
	matter Matter
	run    func() error
}

// AtClose has run called after the act's last command, once for each matter. It
// lets several orders share one account of the board and one turn mail.
func (a *Act) AtClose(matter Matter, run func() error) {
	if !slices.ContainsFunc(a.closers, func(c closer) bool { return c.matter == matter }) {
		a.closers = append(a.closers, closer{matter, run})
	}
}

// A Mark is a point in an act, to which it can be undone.
type Mark struct {
	state           savepoint
	output          output
	chance          chance
	labels, closers int
}

// Mark returns the present point.
func (a *Act) Mark() Mark { return Mark{a.save(), a.output, a.chance, len(a.labels), len(a.closers)} }

// Undo takes back every event, draw and line of mail since the mark.
func (a *Act) Undo(to Mark) {
	a.restore(to.state)
	a.output, a.chance, a.labels, a.closers = to.output, to.chance, a.labels[:to.labels], a.closers[:to.closers]
}

// Since returns the entries recorded since the mark.
func (a *Act) Since(mark Mark) []Recorded { return a.uncommitted[mark.state.uncommitted:] }

// React shows the subgames each event that they have not yet seen.
func (a *Act) React() error {
	a.reacted = max(a.reacted, a.recorded-len(a.uncommitted))
	for a.reacted < a.recorded {
		event := a.uncommitted[len(a.uncommitted)-(a.recorded-a.reacted)]
		a.reacted++
		for i := range a.Subgames {
			if react := a.Subgames[i].React; react != nil {
				if err := react(a, event); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Close ends the act and returns what it has to say.
func (a *Act) Close() (Outcome, error) {
	err := a.React()
	for i := 0; err == nil && i < len(a.closers); i++ { // one may add another
		if err = a.closers[i].run(); err == nil {
			err = a.React()
		}
	}
	if err != nil {
		return Outcome{}, err
	}
	a.closers = nil
	outcome := a.outcome()
	if outcome.Post != nil {
		outcome.Thread = a.thread()
		outcome.Post.Subject = cmp.Or(outcome.Thread.Subject, outcome.Post.Subject)
	}
	if len(a.labels) > 0 && a.Mode == Real {
		used := a.openSecret()
		outcome.Footer = dice.Footer{Digest: a.Digest, Used: &used}
		a.Record(SecretUsed{})
	}
	if a.chance.round != nil {
		outcome.Footer.Digest, outcome.Footer.Round = a.Digest, a.chance.round
	}
	outcome.Footer.Next = a.Commitment()
	return outcome, a.Err()
}
