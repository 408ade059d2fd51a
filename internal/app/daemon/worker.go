package daemon

import (
	"sync"
	"time"
)

// How long a worker may take over one step before it counts as stuck. Every exchange
// with a server has a shorter limit of its own, so an outage is never a hang.
const (
	gameStep   = time.Minute
	serverStep = 30 * time.Minute
)

// worker is what the rest of the daemon knows of the reading loop or the sending loop.
type worker struct {
	job  string
	wake chan struct{}

	mu      sync.Mutex
	due     time.Time // when it has promised to report again
	trouble error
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
	hadFailed, w.trouble = w.trouble != nil, trouble
	return hadFailed
}

func (w *worker) state() (stuck bool, trouble error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return time.Now().After(w.due), w.trouble
}
