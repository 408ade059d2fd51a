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
	if number, incoming := numberIn(id, inPrefix); incoming {
		receipt, err := p.Rehear(number, now)
		return strings.TrimSuffix(fmt.Sprintf("judged again as mail %d: %s: %s", receipt.Number, receipt.Fate, receipt.Reason), ": "), err
	}
	return "queued again, with the same Message-ID", move(p, id, store.Queued, now)
}

// Drop gives up a stuck mail. It stays in the database.
func Drop(p *pipeline.Pipeline, id string, now time.Time) (string, error) {
	number, incoming := numberIn(id, inPrefix)
	if !incoming {
		return "dropped", move(p, id, store.Abandoned, now)
	}
	return "dropped", p.Store.Update(func(tx *store.Tx) error {
		if mail, _ := tx.Mail(number); mail.Fate != store.Aside && mail.Fate != store.Awaited {
			return notStuck(id)
		}
		tx.SetFate(number, store.Dropped)
		return nil
	})
}

func move(p *pipeline.Pipeline, id string, to store.Stage, now time.Time) error {
	return p.Store.Update(func(tx *store.Tx) error {
		number, outgoing := numberIn(id, outPrefix)
		mail, found := tx.Outgoing(number)
		if !outgoing || !found || mail.Stage == store.Returned {
			return notStuck(id)
		}
		tx.Move(number, to, now, "")
		return nil
	})
}
