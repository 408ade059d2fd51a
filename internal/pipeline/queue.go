package pipeline

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
)

// A Queue keeps an offline game's inputs in order through an outage of the beacon, as the
// mailbox does for the daemon. Without it, the next shell command could fire a deadline
// that a waiting mail had met. It is a directory with a file for each input.
type Queue struct {
	Dir string
	p   *Pipeline
}

// Queue returns the queue of the game in a directory.
func (p *Pipeline) Queue(gameDir string) Queue { return Queue{filepath.Join(gameDir, "waiting"), p} }

// A queued is a mail from a file, or a passing of time, as the queue keeps it.
type queued struct {
	Kind    Kind      `json:"kind"`
	Source  string    `json:"source,omitempty"`
	At      time.Time `json:"at"`
	Undated bool      `json:"undated,omitempty"`
	Raw     []byte    `json:"raw,omitempty"`
}

const causeFile = "cause.txt"

// files returns the names of the inputs, oldest first. Each is its place and its hash.
func (q Queue) files() ([]string, error) {
	entries, err := os.ReadDir(q.Dir)
	names := lo.FilterMap(entries, func(e os.DirEntry, _ int) (string, bool) { return e.Name(), filepath.Ext(e.Name()) == ".json" })
	return names, unlessMissing(err)
}

func unlessMissing(err error) error { return lo.Ternary(errors.Is(err, os.ErrNotExist), nil, err) }

// Stopped returns why the last command could not draw, or "", and how many inputs wait.
func (q Queue) Stopped() (cause string, inputs int, err error) {
	names, err := q.files()
	text, unread := os.ReadFile(filepath.Join(q.Dir, causeFile))
	return string(text), len(names), errors.Join(err, unlessMissing(unread))
}

// Commit is Pipeline.Commit, after all that waits. A shell command is never kept.
func (q Queue) Commit(in Input) (result Result, released int, err error) {
	judged := false
	err = q.Feed(func(done Input, r Result) {
		if done.queuedAs == "" {
			result, judged = r, true
		} else if done.Kind == kindMail {
			released++
		}
	}, func(add func(Input) error) error { return add(in) })
	if judged && (err == nil || isOutage(err)) {
		err = result.rejection
	}
	return result, released, err
}

// Feed commits all that waits, and then the inputs that feed adds. If it returns a
// *Waiting for an offline game, it has kept each mail and Advance that must wait.
func (q Queue) Feed(done func(Input, Result), feed func(add func(Input) error) error) error {
	names, err := q.files()
	if err != nil {
		return err
	}
	overtaken := false
	batch := q.p.Batch(func(in Input, result Result) {
		if in.queuedAs != "" {
			_ = os.Remove(filepath.Join(q.Dir, in.queuedAs)) // if it stays, it is a duplicate next time
		}
		overtaken = overtaken || in.Ahead
		done(in, result)
	})
	offline := !q.p.Config.Online()
	if offline {
		batch.keep = q.keeper(names)
	}
	for _, name := range names {
		in, err := q.load(name)
		if err == nil {
			err = batch.Add(in)
		}
		if err != nil {
			return err
		}
	}
	unfed := feed(batch.Add)
	switch err = batch.Flush(); {
	case err == nil:
		err = unlessMissing(os.Remove(filepath.Join(q.Dir, causeFile)))
		_ = os.Remove(q.Dir) // only if it is empty
	case !offline || !isOutage(err):
	case overtaken: // the beacon was turned off after some inputs had been kept
		err = q.Feed(done, func(func(Input) error) error { return nil })
	default:
		if unwritten := q.write(causeFile, []byte(err.Error())); unwritten != nil {
			err = unwritten
		}
	}
	return cmp.Or(unfed, err)
}

// keeper returns a function that puts an input after those named, unless it is among them.
func (q Queue) keeper(names []string) func(Input) error {
	last, known := 0, map[string]bool{}
	for _, name := range names {
		place, hash, _ := strings.Cut(name, "-")
		number, _ := strconv.Atoi(place)
		last, known[hash] = max(last, number), true
	}
	return func(in Input) error {
		identity := lo.Ternary(in.Kind == kindMail, in.Raw, []byte(in.At.UTC().String()))
		hash := fmt.Sprintf("%.8x.json", sha256.Sum256(identity))
		if in.Kind != kindMail && in.Kind != kindAdvance || in.queuedAs != "" || known[hash] {
			return nil
		}
		last, known[hash] = last+1, true
		text, err := json.Marshal(queued{in.Kind, in.Source, in.At, in.Undated, in.Raw})
		if err != nil {
			return err
		}
		return q.write(fmt.Sprintf("%08d-%s", last, hash), text)
	}
}

func (q Queue) write(name string, text []byte) error {
	path := filepath.Join(q.Dir, name)
	if err := errors.Join(os.MkdirAll(q.Dir, 0o700), os.WriteFile(path+".new", text, 0o600)); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func (q Queue) load(name string) (in Input, err error) {
	var kept queued
	path := filepath.Join(q.Dir, name)
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &kept)
	}
	if err != nil {
		return in, fmt.Errorf("%s, which waited for the beacon, cannot be read; delete it, and ingest that mail again: %w", path, err)
	}
	if in = Advance(kept.At); kept.Kind == kindMail {
		in = q.p.MailFromFile(kept.Source, kept.Raw, kept.At, q.p.Now())
	}
	in.Undated, in.queuedAs = kept.Undated, name
	return in, nil
}
