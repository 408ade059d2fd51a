package backup

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"croupier/internal/mail/compose"
	"croupier/internal/pipeline"
	"croupier/internal/store"
)

// A replay takes a restored game through the mail that came after its backup.
type replay struct {
	*pipeline.Pipeline
	list   record
	posted int    // the number of the last post that the restored game has
	differ string // the first difference, after which nothing is adopted
	report Report
}

func catchUp(p *pipeline.Pipeline, mailbox Mailbox, now time.Time, step func()) (Report, error) {
	progress, err := p.Store.Progress()
	if err != nil {
		return Report{}, err
	}
	r := &replay{Pipeline: p, posted: progress.Posts, list: record{created: progress.Created, posts: map[place]post{}, answers: map[string]int{}}}
	if mailbox == nil {
		r.report.Stopped = "The game has no mailbox, and none was given, so whatever happened after the backup is unknown."
		err = r.reopen(now)
		return r.report, err
	}
	err = mailbox(func(arrival pipeline.Arrival) error { step(); r.list.add(p, arrival.Raw); return nil })
	if err == nil {
		err = mailbox(func(arrival pipeline.Arrival) error { step(); return r.take(arrival) })
	}
	if behind := r.posted < r.list.last; behind && err == nil && r.differ == "" {
		err = r.note(r.deadlines(now))
	}
	if err != nil {
		return r.report, err
	}
	r.sumUp(progress.Posts)
	err = r.reopen(now)
	return r.report, err
}

func (r *replay) take(arrival pipeline.Arrival) error {
	if arrival.At.IsZero() { // it comes from a file
		arrival.At = cmp.Or(r.Read(arrival.Raw).Received, dateOf(arrival.Raw))
	}
	if r.differ == "" {
		err := r.deadlines(arrival.At)
		if err == nil {
			arrival.Now = r.queuedAt(arrival.At)
			_, err = r.Replay(r.Mail(arrival), r.checkPosts)
		}
		if err = r.note(err); err != nil || r.differ == "" {
			return err
		}
	}
	in := r.Skip(arrival, "it came after the point at which a restore stopped")
	result, err := r.Commit(in)
	if result.Number != 0 {
		r.report.SetAside = append(r.report.SetAside, UnjudgedMail{result.Number, in.Author, in.Identity(), r.list.answers[in.Identity()]})
	}
	return err
}

// deadlines replays those up to a time.
func (r *replay) deadlines(upTo time.Time) error {
	for {
		result, err := r.Replay(pipeline.OneDeadline(upTo, r.queuedAt(upTo)), r.checkPosts)
		if err != nil || result.Fired == 0 {
			return err
		}
	}
}

// queuedAt returns when the lost game queued its next post, since the windows
// that the post announced began then (T5).
func (r *replay) queuedAt(otherwise time.Time) time.Time {
	if next := r.list.posts[place{r.posted + 1, 1}]; !next.queued.IsZero() {
		return next.queued
	}
	return otherwise
}

// checkPosts accepts a step of the replay only if the list got its posts.
func (r *replay) checkPosts(posts []compose.Mail) error {
	err := r.list.requirePosted(posts)
	if err == nil && len(posts) > 0 {
		r.posted = placeOf(posts[len(posts)-1].Body).number
	}
	return err
}

// note takes any error but the database's as the first difference.
func (r *replay) note(err error) error {
	if _, failed := errors.AsType[*store.Failure](err); err == nil || failed {
		return err
	}
	r.differ = err.Error()
	return nil
}

func (r *replay) sumUp(backedUp int) {
	r.report.Adopted = r.posted - backedUp
	for number := r.posted + 1; number <= r.list.last; number++ {
		subject := "(not in the mailbox)"
		if lost, found := r.list.posts[place{number, 1}]; found {
			subject = lost.subject
		}
		r.report.Lost = append(r.report.Lost, fmt.Sprintf("Post %d: %s", number, subject))
	}
	// A deadline that fell due during the outage is no difference: it has yet to fire.
	if len(r.report.Lost)+len(r.report.SetAside) == 0 {
		return
	}
	if r.report.Stopped = r.differ; r.differ == "" {
		r.report.Stopped = fmt.Sprintf("No mail accounts for post %d. It may have come from the shell.", r.posted+1)
	}
}
