package health

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/store"
)

const (
	inPrefix  = "in-"
	outPrefix = "out-"
)

func inID(number int) string { return inPrefix + strconv.Itoa(number) }
func outID(id int) string    { return outPrefix + strconv.Itoa(id) }

func numberIn(id, prefix string) (int, bool) {
	digits, has := strings.CutPrefix(id, prefix)
	n, err := strconv.Atoi(digits)
	return n, has && err == nil
}

func notStuck(id string) error {
	return fmt.Errorf("%q is not stuck; `croupier status` gives ids like in-12 and out-7", id)
}

// Retry judges or sends a stuck mail again, and says what came of it.
func Retry(p *pipeline.Pipeline, id string, now time.Time) (string, error) {
	number, incoming := numberIn(id, inPrefix)
	if !incoming {
		_, err := p.Commit(pipeline.RunTask("retry "+id, move{id, store.Queued, now}, now))
		return "queued again", err
	}
	in, err := p.MailAgain(number, now)
	if err != nil {
		return "", err
	}
	result, err := p.Commit(in)
	return strings.TrimSuffix(fmt.Sprintf("judged again as mail %d: %s: %s", result.Number, result.Disposition, result.Reason), ": "), err
}

// Drop gives up a stuck mail. Its row stays in the database.
func Drop(p *pipeline.Pipeline, id string, now time.Time) (string, error) {
	var task pipeline.Task = move{id, store.Abandoned, now}
	if number, incoming := numberIn(id, inPrefix); incoming {
		task = dropIncoming(number)
	}
	_, err := p.Commit(pipeline.RunTask("drop "+id, task, now))
	return "dropped", err
}

// dropIncoming gives up the mail with that number.
type dropIncoming int

func (number dropIncoming) Run(s *pipeline.Step) error {
	mail, _ := s.Tx.Mail(int(number))
	if mail.Disposition != store.Aside && mail.Disposition != store.Awaited {
		return notStuck(inID(int(number)))
	}
	s.Tx.SetDisposition(mail.Number, store.Dropped)
	return nil
}

// A move puts a mail of ours at another stage.
type move struct {
	id string
	to store.Stage
	at time.Time
}

func (m move) Run(s *pipeline.Step) error {
	number, outgoing := numberIn(m.id, outPrefix)
	mail, found := s.Tx.Outgoing(number)
	if !outgoing || !found || mail.Stage == store.Returned {
		return notStuck(m.id)
	}
	if listHasSeenIt := !mail.Private && (mail.Stage == store.Sent || mail.Stage == store.Bounced); listHasSeenIt && m.to == store.Queued {
		s.Tx.RenewMessageID(mail, m.at)
	}
	s.Tx.Move(number, m.to, m.at, "")
	return nil
}
