// Package simulator plays whole seasons through the real daemon and embedded mail
// servers while everything around them fails, and then checks that nothing was
// lost and nothing was done twice. One seed decides the players' moves, the dice
// and every fault, so a seed that fails once fails again.
//
// The players are in players.go and post.go, what goes wrong is in faults.go,
// replica.go, beacon.go, clock.go and machine.go, and what must hold all the same is in checks.go and
// notices.go.
package simulator

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"croupier/internal/game/dice"
	"croupier/internal/pipeline"
	"croupier/internal/testkit/beacon"
	"croupier/internal/testkit/mailserver"
)

const (
	day = 24 * time.Hour
	// New business and faults last for three nweeks. What is open by then is played out in calm.
	length = 36 * day
	// mostSteps is far more than any season takes, unless the bot is in a loop.
	mostSteps = 5000
)

var opening = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

// A Result says what happened in a season.
type Result struct {
	// Tally counts the mail, the matters and the faults, by name.
	Tally map[string]int
	// Digest covers every notice. It is the same whenever a seed is played.
	Digest [sha256.Size]byte
}

type season struct {
	ctx     context.Context
	chance  *rand.Rand
	clock   *clock
	servers *mailserver.Server
	bot     *machine
	relays  []*beacon.Relay // none in a season without the beacon
	diary   io.Writer
	tally   map[string]int

	agenda    []appointment // by time
	downUntil time.Time     // the bot is switched off until then
	drained   int           // how many mails the bot's mailbox held at its last whole drain

	deeds   []*deed
	read    map[string]int  // how far each address has read its mailbox
	noticed map[string]bool // the notices and awaited moves that a player has seen to
}

type appointment struct {
	at time.Time
	do func() error
}

// Play runs one season in an empty directory, and writes each step to diary.
// The error lists every invariant that did not hold.
func Play(ctx context.Context, seed uint64, dir string, diary io.Writer) (Result, error) {
	s := &season{
		ctx: ctx, chance: rand.New(rand.NewPCG(seed, 0)), clock: &clock{now: opening}, diary: diary,
		tally: map[string]int{}, read: map[string]int{}, noticed: map[string]bool{},
	}
	users := []string{mailserver.Bot, address(forger)}
	for _, name := range cast {
		users = append(users, address(name))
	}
	var err error
	s.servers, err = mailserver.Start(mailserver.Options{
		List: mailserver.List, Users: users, Prefix: "[s-b]", RewriteFrom: s.oneIn(2), Now: s.clock.server,
	})
	if err != nil {
		return Result{}, err
	}
	defer s.servers.Close()
	defer s.stopBeacon()
	if err := s.found(seed, dir); err != nil {
		return Result{}, err
	}
	defer s.bot.retire()
	s.plan()
	if err := s.run(); err != nil {
		return Result{}, err
	}
	digest, err := s.check()
	return Result{s.tally, digest}, err
}

func (s *season) found(seed uint64, dir string) error {
	settings, err := s.servers.Config(dir, mailserver.Bot)
	if err != nil {
		return err
	}
	settings.IMAP.Poll, settings.Beacon.Relays = "50ms", s.startBeacon(seed)
	s.bot = newMachine(dir, s.clock, seed)
	settings.Replica = s.bot.replica
	game, err := pipeline.CreateWithKey(s.bot.dir, settings, opening, dice.Key(sha256.Sum256(fmt.Append(nil, seed))))
	if err != nil {
		return err
	}
	game.Nonce, game.Now = s.bot.nonce, s.clock.bot
	game.Sleep = func(pause time.Duration) { s.clock.advance(s.clock.now.Add(pause)) }
	if err := errors.Join(seat(game), game.Close()); err != nil {
		return err
	}
	return s.bot.boot(patient)
}

// run keeps each appointment, and after each lets the bot work and the players read.
func (s *season) run() error {
	for step := 0; len(s.agenda) > 0; step++ {
		if step == mostSteps {
			return errors.New("the season does not end")
		}
		next := s.agenda[0]
		s.agenda = s.agenda[1:]
		s.clock.advance(next.at)
		if err := next.do(); err != nil {
			return err
		}
		if err := s.work(); err != nil {
			return err
		}
		if err := errors.Join(s.readMail(), s.readBoard()); err != nil {
			return err
		}
		if len(s.agenda) == 0 {
			if err := s.awaitLooseEnds(); err != nil {
				return err
			}
		}
	}
	return s.bot.round(s.ctx) // the last posts come back from the list
}

func (s *season) at(when time.Time, do func() error) {
	i := sort.Search(len(s.agenda), func(i int) bool { return s.agenda[i].at.After(when) })
	s.agenda = slices.Insert(s.agenda, i, appointment{when, do})
}

// within makes an appointment for some time in the coming span.
func (s *season) within(span time.Duration, do func() error) {
	s.at(s.clock.now.Add(s.upTo(span)), do)
}

func (s *season) upTo(span time.Duration) time.Duration {
	return time.Duration(1+s.chance.Int64N(int64(span/time.Second))) * time.Second
}

func (s *season) oneIn(n int) bool { return s.chance.IntN(n) == 0 }

func (s *season) calm() bool { return s.clock.now.After(opening.Add(length)) }

func (s *season) log(format string, args ...any) {
	fmt.Fprintf(s.diary, "%s  %s\n", s.clock.now.Format(time.DateTime), fmt.Sprintf(format, args...))
}

// count tallies something that happened, and logs it.
func (s *season) count(what string) {
	s.tally[what]++
	s.log("%s", what)
}

func nothing() error { return nil }
