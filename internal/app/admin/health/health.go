// Package health tells whether a game's mail is flowing, names what is stuck,
// and lets the admin retry or drop it.
package health

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/store"
)

// Patience is how long anything may be delayed before it counts as stuck.
const Patience = 15 * time.Minute

// Status is a game's health at one moment.
type Status struct {
	Healthy bool `json:"healthy"`
	// LastPoll is when the mailbox was last read to its end.
	LastPoll  time.Time `json:"last_poll,omitzero"`
	Queued    int       `json:"outbox_queued"`
	OutboxAge int       `json:"outbox_age_seconds"`
	Troubles  []Trouble `json:"troubles"`
}

// A Kind is a kind of trouble, as monitors know it.
type Kind string

// The kinds of trouble.
const (
	NotRunning  Kind = "not_running"
	PollStale   Kind = "poll_stale"
	OutboxStale Kind = "outbox_stale"
	SetAside    Kind = "set_aside"
	NoListCopy  Kind = "no_list_copy"
	Rejected    Kind = "rejected"
	Bounced     Kind = "bounced"
	NotReturned Kind = "not_returned"
	Replica     Kind = "replica"
	Beacon      Kind = "beacon"

	CannotStart  Kind = "cannot_start"
	CannotLogIn  Kind = "cannot_log_in"
	Failing      Kind = "failing"
	BackupFailed Kind = "backup_failed"
)

var cures = map[Kind]string{
	NotRunning:  "Start it with `croupier run`, or its systemd unit.",
	PollStale:   "Run `croupier doctor`. No deadline fires until the mailbox has been read.",
	OutboxStale: "Run `croupier doctor`. If only this mail is at fault, drop it.",
	SetAside:    "Retry it to have it judged now, or drop it.",
	NoListCopy:  "The list may be holding it, or skipping subscribers who are in To or Cc: turn that off for the bot. Its author has been told to post again, so drop it.",
	Rejected:    "Mend the cause and retry it, or drop it.",
	Bounced:     "Correct the address, or have the list's moderator release it. Then retry it or drop it.",
	NotReturned: "See whether the list is holding it. Retry it if it is lost, and drop it if it did appear.",
	Beacon:      "The game goes on by itself once a relay answers, and no deadline is lost. Run `croupier doctor`. To go on without the beacon, an officer posts \"I turn the beacon off.\", or you `croupier do` it.",
	Replica:     "Mend that, and the game goes on by itself. To play without a replica, empty `replica` in the config and restart.",

	CannotStart:  "Mend that, and run `croupier doctor`.",
	CannotLogIn:  "Mend that, and run `croupier doctor`.",
	Failing:      "It keeps trying. If this lasts, run `croupier doctor`.",
	BackupFailed: "Check backup.dir and its free space. The daemon tries again within the hour, or after a restart.",
}

// A Trouble is one thing that is stuck. It names no subject, as that can hold a token.
type Trouble struct {
	Kind  Kind      `json:"kind"`
	ID    string    `json:"id,omitempty"` // what retry and drop take
	Since time.Time `json:"since,omitzero"`
	What  string    `json:"what"`
	Cure  string    `json:"cure"`
}

// Add adds a trouble.
func (s *Status) Add(kind Kind, id string, since time.Time, format string, args ...any) {
	s.Healthy = false
	s.Troubles = append(s.Troubles, Trouble{kind, id, since, notice.Stop(notice.Excerpt(fmt.Sprintf(format, args...), 400)), cures[kind]})
}

// Check returns a game's status.
func Check(p *pipeline.Pipeline, now time.Time) (status Status, err error) {
	err = p.Store.View(func(tx *store.Tx) error { status = check(p, tx, now); return nil })
	if err == nil {
		err = status.addReplica(p)
	}
	return status, err
}

func check(p *pipeline.Pipeline, tx *store.Tx, now time.Time) Status {
	status := Status{Healthy: true, LastPoll: tx.Progress.Drained, Troubles: []Trouble{}}
	late := now.Add(-Patience)
	polled := cmp.Or(tx.Progress.Drained, tx.Progress.Created)
	if p.Config.Online() && polled.Add(p.Config.IMAP.Poll.Value()).Before(late) {
		status.Add(PollStale, "", polled, "The mailbox has not been read since %s", game.UTC(polled))
	}
	queued, oldest := tx.Backlog()
	if status.Queued = queued; queued > 0 {
		status.OutboxAge = max(0, int(now.Sub(oldest.Since).Seconds()))
		if sending := p.Config.Online() && !p.Config.Shadow; sending && oldest.Since.Before(late) {
			status.Add(OutboxStale, outID(oldest.ID), oldest.Since, "%s has waited to be sent since %s. %s", describe(oldest), game.UTC(oldest.Since), oldest.Reason)
		}
	}
	for _, mail := range tx.MailsInTrouble() {
		if mail.Disposition == store.Aside {
			status.Add(SetAside, inID(mail.Number), mail.At, "Mail <%s> from %s was set aside, as %s", mail.MessageID, mail.Author, mail.Reason)
		} else if mail.At.Before(late) {
			status.Add(NoListCopy, inID(mail.Number), mail.At, "Mail <%s> from %s came directly, but never through the list", mail.MessageID, mail.Author)
		}
	}
	// A post may be in the mailbox, unread, so it is late only by the last poll.
	returnedBy := tx.Progress.Drained.Add(-Patience)
	if p.Config.List.HidesOwnPosts {
		returnedBy = time.Time{}
	}
	status.addUndelivered(tx.Undelivered(returnedBy))
	return status
}

// AddQueue adds the outage of the beacon that stopped the last shell command, if one did.
func (s *Status) AddQueue(queue pipeline.Queue) error {
	cause, inputs, err := queue.Stopped()
	if cause == "" && inputs == 0 {
		return err
	}
	s.Add(Beacon, "", time.Time{}, "A draw had to wait for the beacon: %s", cmp.Or(cause, "no relay gave its round"))
	cure := "Run `croupier doctor`. Once a relay answers, give the command again."
	if inputs > 0 {
		cure = fmt.Sprintf("What waits is kept in order in %s, and no deadline is lost. Run `croupier doctor`. Once a relay answers, run `croupier ingest`.", queue.Dir)
	}
	s.Troubles[len(s.Troubles)-1].Cure = cure + " To go on without the beacon, `croupier do \"I turn the beacon off.\"`"
	return err
}

func (s *Status) addUndelivered(mails []store.Outgoing) {
	for _, mail := range mails {
		switch id := outID(mail.ID); mail.Stage {
		case store.Rejected:
			s.Add(Rejected, id, mail.Since, "%s was refused by the server: %s", describe(mail), mail.Reason)
		case store.Bounced:
			s.Add(Bounced, id, mail.Since, "%s was not delivered: %s", describe(mail), mail.Reason)
		default:
			s.Add(NotReturned, id, mail.Since, "%s was sent at %s, and has not come back from the list", describe(mail), game.UTC(mail.Since))
		}
	}
}

func describe(mail store.Outgoing) string {
	if mail.Private {
		return "A private mail to " + notice.And(mail.To)
	}
	return `The post "` + mail.Subject + `"`
}

// Print lists the troubles with their cures.
func Print(b *notice.Body, troubles []Trouble) {
	for _, trouble := range troubles {
		if trouble.ID == "" {
			b.Say("%s", trouble.What)
		} else {
			b.Say("%s: %s", trouble.ID, trouble.What)
		}
		b.Item("%s", trouble.Cure)
	}
}

// Alert mails the admin about the troubles of which e has not been told: the game's, and any others given.
func Alert(p *pipeline.Pipeline, now time.Time, others ...Trouble) error {
	if p.Config.Admin.Address == "" || p.Config.Shadow {
		return nil
	}
	status, err := Check(p, now)
	if troubles := slices.Concat(status.Troubles, others); err == nil && len(troubles) > 0 {
		_, err = p.Commit(pipeline.RunTask("alert", alert(troubles), now))
	}
	return err
}

type alert []Trouble

func (troubles alert) Run(s *pipeline.Step) error {
	var news []Trouble
	for _, trouble := range troubles {
		if s.Tx.Alert(trouble.key()) {
			news = append(news, trouble)
		}
	}
	if len(news) == 0 {
		return nil
	}
	text := notice.Notice{Subject: "Croupier needs its admin"}
	text.Lead.Say("Something is stuck in the game on %s. This is the only mail about it.", s.List)
	const most = 50
	Print(&text.Content, news[:min(len(news), most)])
	text.Content.Say("`croupier status` shows all that is stuck now, and `croupier retry` and `croupier drop` take its ids.")
	// An alert that is itself stuck must not call for another.
	id := outID(s.TellAdmin(text))
	for _, kind := range []Kind{OutboxStale, Rejected, Bounced} {
		s.Tx.Alert(Trouble{Kind: kind, ID: id}.key())
	}
	return nil
}

// key tells one trouble from another: a mail by its id, and an outage by its start.
func (t Trouble) key() string {
	if t.ID != "" {
		return string(t.Kind) + " " + t.ID
	}
	return string(t.Kind) + " " + t.Since.Format(time.RFC3339)
}
