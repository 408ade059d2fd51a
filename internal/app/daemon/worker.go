package daemon

import (
	"errors"
	"sync"
	"time"

	"croupier/internal/app/admin/health"
	"croupier/internal/pipeline"
)

// How long a worker may take over one step before it counts as stuck. Every exchange
// with a server has a shorter limit of its own, so an outage is never a hang.
const (
	gameStep   = time.Minute
	serverStep = 30 * time.Minute
)

// worker is what the rest of the daemon knows of one of its loops.
type worker struct {
	job  string
	wake chan struct{}

	mu      sync.Mutex
	due     time.Time // when it has promised to report again
	trouble error
	since   time.Time // when the present run of failures began
}

func newWorker(job string) *worker {
	return &worker{job: job, wake: make(chan struct{}, 1), due: time.Now().Add(gameStep)}
}

// nudge ends the worker's present or next wait.
func (w *worker) nudge() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// expect promises another report within the limit.
func (w *worker) expect(limit time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.due = time.Now().Add(limit)
}

// report records how the last round went, and whether the one before had failed.
func (w *worker) report(trouble error) (hadFailed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if hadFailed, w.trouble = w.trouble != nil, trouble; !hadFailed {
		w.since = time.Now().UTC().Truncate(time.Second)
	}
	return hadFailed
}

func (w *worker) state() (stuck bool, trouble error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return time.Now().After(w.due), w.trouble
}

// failures returns the last round's failure, if it failed, as a trouble of that kind.
func (w *worker) failures(kind health.Kind) []health.Trouble {
	w.mu.Lock()
	defer w.mu.Unlock()
	var status health.Status
	if waiting, isWaiting := errors.AsType[*pipeline.Waiting](w.trouble); isWaiting {
		status.Add(health.Beacon, "", waiting.Due, "Draws, and all mail behind them, wait: %v", waiting)
	} else if w.trouble != nil {
		status.Add(kind, "", w.since, "The daemon is not %s: %v", w.job, w.trouble)
	}
	return status.Troubles
}
