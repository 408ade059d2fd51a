package simulator

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/emersion/go-smtp"

	"croupier/internal/pipeline"
	"croupier/internal/testkit/mailserver"
)

// A fault is one thing going wrong in one round of the bot's work.
type fault struct {
	name string
	// strike runs the round, and reports whether it got as far as the fault.
	strike func(*season) (struck bool, err error)
}

// The faults after which the bot cannot know whether a mail went out, so must send it again.
const (
	lostReceipt = "SMTP dropped after DATA"
	crashBefore = "crash before a commit"
	crashAfter  = "crash after a commit"
	failedWrite = "commit failed"
	lostGame    = "game directory lost, and restored"
)

var (
	errBusy    = &smtp.SMTPError{Code: 451, EnhancedCode: smtp.EnhancedCode{4, 3, 0}, Message: "Try again later"}
	errClosing = &smtp.SMTPError{Code: 421, EnhancedCode: smtp.EnhancedCode{4, 3, 2}, Message: "Shutting down"}
)

var faults = []fault{
	{"IMAP dropped at a search", failAt(mailserver.IMAPSearch, mailserver.ErrHangUp)},
	{"IMAP dropped in mid-fetch", failAt(mailserver.IMAPFetch, mailserver.ErrHangUp)},
	{"SMTP closed at RCPT", failAt(mailserver.SMTPRcpt, errClosing)},
	{"SMTP put a mail off", failAt(mailserver.SMTPData, errBusy)},
	{"SMTP dropped before DATA ended", failAt(mailserver.SMTPData, mailserver.ErrHangUp)},
	{lostReceipt, failAt(mailserver.SMTPFiled, mailserver.ErrHangUp)},
	{crashBefore, crash(false, (*season).restart)},
	{crashAfter, crash(true, (*season).restart)},
	{lostGame, (*season).loseGame},
	{"replica unmounted", (*season).unmountReplica},
	{failedWrite, (*season).failCommits},
	{"disk full", (*season).fillDisk},
	{"UIDVALIDITY changed", (*season).renumber},
	{"bot switched off", (*season).switchOff},
}

// planFaults schedules the faults that last, or take real time.
func (s *season) planFaults() {
	s.within(length, s.stallIdle)
	s.planOutages()
	for range 3 {
		s.within(length-2*day, s.jumpClock)
	}
}

// work gives the bot a round, in which something may go wrong.
func (s *season) work() error {
	if s.clock.now.Before(s.downUntil) {
		return nil
	}
	if s.calm() || s.oneIn(2) {
		return s.soundRound()
	}
	f := faults[s.chance.IntN(len(faults))]
	struck, err := f.strike(s)
	if struck {
		s.count(f.name)
		s.within(time.Hour, nothing) // it tries again
	}
	return err
}

// soundRound must succeed, once the daemon has found out which connections are dead.
func (s *season) soundRound() error {
	waiting := len(s.servers.Mail(mailserver.Bot))
	if s.bot.round(s.ctx) != nil {
		if err := s.bot.round(s.ctx); s.waitsForBeacon(err) {
			return nil
		} else if err != nil {
			return fmt.Errorf("the daemon fails though nothing is wrong: %w", err)
		}
	}
	s.drained = waiting
	return nil
}

func (s *season) troubledRound() error {
	err := s.bot.round(s.ctx)
	if err != nil {
		s.log("the daemon reports: %v", err)
	}
	return err
}

// failAt has a server fail at a step: the first time, or for SMTP perhaps at a later mail.
func failAt(at mailserver.Step, failure error) func(*season) (bool, error) {
	return func(s *season) (bool, error) {
		var countdown atomic.Int32
		if countdown.Store(1); at != mailserver.IMAPSearch && at != mailserver.IMAPFetch && s.oneIn(3) {
			countdown.Store(2)
		}
		s.servers.Inject(func(step mailserver.Step, _ string) error {
			if step == at && countdown.Add(-1) == 0 {
				return failure
			}
			return nil
		})
		defer s.servers.Inject(nil)
		_ = s.troubledRound()
		return countdown.Load() <= 0, nil
	}
}

// commitsARound is about how many a round makes: for echoes and a mail, deadlines, and notices sent.
const commitsARound = 5

// crash kills the daemon at one of its commits, which is or is not on the disk by then.
// The replica has that commit either way.
func crash(committed bool, then func(*season) error) func(*season) (bool, error) {
	return func(s *season) (bool, error) {
		countdown := 1 + s.chance.IntN(commitsARound)
		s.bot.onCommit = func() bool {
			countdown--
			s.bot.dead.Store(countdown == 0)
			return countdown > 0 || committed
		}
		s.servers.Inject(func(mailserver.Step, string) error {
			if s.bot.dead.Load() {
				return mailserver.ErrHangUp
			}
			return nil
		})
		_ = s.bot.round(s.ctx)
		s.servers.Inject(nil)
		s.bot.onCommit = nil
		if !s.bot.dead.Load() {
			return false, nil
		}
		return true, then(s)
	}
}

func (s *season) restart() error { return s.bot.reboot(patient) }

// failCommits fails every commit from some point on, and the daemon lives to try again.
func (s *season) failCommits() (bool, error) {
	left := s.chance.IntN(commitsARound)
	s.bot.onCommit = func() bool { left--; return left >= 0 }
	_ = s.troubledRound()
	s.bot.onCommit = nil
	return left < 0, nil
}

// fillDisk has SQLite run out of room in the middle of a transaction.
func (s *season) fillDisk() (bool, error) {
	if err := s.bot.limitDisk(s.ctx, true); err != nil {
		return false, err
	}
	return s.troubledRound() != nil, s.bot.limitDisk(s.ctx, false)
}

// renumber rebuilds the mailbox without some of the mail that has been read.
func (s *season) renumber() (bool, error) {
	const mostKept = 30
	s.servers.Renumber(mailserver.Bot, max(0, s.drained-s.chance.IntN(mostKept)))
	return true, nil
}

// switchOff may leave mail unread until after its deadline.
func (s *season) switchOff() (bool, error) {
	s.downUntil = s.clock.now.Add(s.upTo(day))
	s.at(s.downUntil, nothing)
	return true, nil
}

// jumpClock sets a clock wrong, and right again some hours later.
func (s *season) jumpClock() error {
	switch by := s.upTo(12 * time.Hour); s.chance.IntN(5) {
	case 0:
		s.count("bot's clock jumped ahead")
		s.clock.skew(by, 0)
	case 1:
		s.count("bot's clock jumped back")
		s.clock.skew(-by, 0)
	case 2:
		s.count("bot's clock reset by years")
		s.clock.skew(-20*365*day, 0)
	case 3:
		s.count("server's clock jumped ahead")
		s.clock.skew(0, by)
	default:
		s.count("both clocks jumped back")
		by = min(by, s.clock.now.Sub(opening))
		s.clock.skew(-by, -by)
	}
	s.within(day, func() error { s.clock.skew(0, 0); return nil })
	return nil
}

// stallIdle lets the daemon run by itself until it idles, silences that connection,
// and delivers a mail that it must find all the same. SMTP is closed meanwhile, so
// that the outcome does not depend on how the goroutines take turns.
func (s *season) stallIdle() error {
	if s.relays != nil { // the clock stands still meanwhile, so a round would never come
		return nil
	}
	s.count("IDLE stalled")
	if err := s.bot.reboot(impatient); err != nil {
		return err
	}
	idling := make(chan struct{})
	idle := sync.OnceFunc(func() { close(idling) })
	s.servers.Inject(func(step mailserver.Step, _ string) error {
		switch step {
		case mailserver.IMAPIdle:
			idle()
		case mailserver.SMTPHello:
			return errClosing
		}
		return nil
	})
	ctx, stop := context.WithTimeout(s.ctx, 5*time.Minute)
	var running sync.WaitGroup
	running.Go(func() { s.bot.Run(ctx) })
	select {
	case <-idling:
	case <-ctx.Done():
	}
	s.servers.Stall()
	roll := s.freeRoll()
	err := errors.Join(s.deliver(roll), s.awaitReading(ctx, roll))
	stop()
	running.Wait()
	s.servers.Inject(nil)
	return errors.Join(err, s.bot.reboot(patient))
}

func (s *season) awaitReading(ctx context.Context, d *deed) error {
	for ctx.Err() == nil {
		if copies, err := s.copies(d); err != nil || len(copies) > 0 {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
	return errors.New("the daemon never noticed that IDLE had stalled")
}

// useShell has the admin correct a balance from another process, beside the daemon.
func (s *season) useShell() error {
	game, err := pipeline.Open(s.bot.dir)
	if err != nil {
		return err
	}
	defer game.Close()
	game.Nonce = s.bot.nonce
	d := s.adjustment()
	d.byShell = true
	s.count("shell commands")
	return mustDo(game, "", d.text, s.clock.bot())
}
