package store

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/samber/lo"

	"croupier/internal/mail/compose"
)

// A Stage is how far a mail of ours has got.
type Stage string

// The stages.
const (
	Queued    Stage = "queued"
	Sent      Stage = "sent"      // the SMTP server took it
	Returned  Stage = "returned"  // a post came back from the list, so players have it
	Bounced   Stage = "bounced"   // or was held by the list
	Rejected  Stage = "set aside" // the SMTP server refused it for good
	Abandoned Stage = "dropped"   // the admin gave it up
)

// An Outgoing is a mail that the bot has written.
type Outgoing struct {
	ID int
	compose.Mail
	Answers  int // the number of the mail that caused it, or 0
	Stage    Stage
	Since    time.Time
	Attempts int
	NextTry  time.Time
	Reason   string // of the last failure
}

// Queue adds a mail to the outbox.
func (tx *Tx) Queue(mail compose.Mail, answers int) {
	doc, err := json.Marshal(mail)
	tx.store.fail(err)
	tx.store.exec(`INSERT INTO outbox (message_id, private, answers, state, since, mail) VALUES (?, ?, ?, 'queued', ?, ?)`,
		mail.MessageID, mail.Private, answers, unix(mail.Date), string(doc))
}

// Unsent returns what no SMTP server has taken and the admin has not given up, oldest first.
func (tx *Tx) Unsent() []Outgoing {
	return tx.outgoing(`state IN ('queued', 'set aside') ORDER BY id`)
}

// Undelivered returns the mails that were refused or bounced, and the posts that
// were sent before a time and have not come back.
func (tx *Tx) Undelivered(sentBefore time.Time) []Outgoing {
	return append(tx.outgoing(`state IN ('set aside', 'bounced') ORDER BY id`),
		tx.outgoing(`state = 'sent' AND private = 0 AND since < ? ORDER BY id`, unix(sentBefore))...)
}

// Backlog returns how many mails are queued, and the oldest.
func (tx *Tx) Backlog() (count int, oldest Outgoing) {
	oldest = lo.FirstOrEmpty(tx.outgoing(`id = (SELECT min(id) FROM outbox WHERE state = 'queued')`))
	return tx.store.number(`SELECT count(*) FROM outbox WHERE state = 'queued'`), oldest
}

// Outgoing returns the mail of ours with that ID.
func (tx *Tx) Outgoing(id int) (Outgoing, bool) { return lo.First(tx.outgoing(`id = ?`, id)) }

// LastWritten returns the ID of the newest mail of ours.
func (tx *Tx) LastWritten() int { return tx.store.number(`SELECT coalesce(max(id), 0) FROM outbox`) }

// SentPost finds, among the last posts that have not come back, the oldest with a subject.
func (tx *Tx) SentPost(subject string) (Outgoing, bool) {
	return lo.First(tx.outgoing(`id IN (SELECT id FROM outbox WHERE state = 'sent' AND private = 0 ORDER BY id DESC LIMIT 100)
		AND instr(?, mail ->> 'subject') > 0 ORDER BY id`, subject))
}

// PostWithLine finds the first post, from the mail with that ID on, in which a line opens so.
func (tx *Tx) PostWithLine(opening string, from int) (Outgoing, bool) {
	return lo.First(tx.outgoing(`id >= ? AND private = 0 AND instr(mail ->> 'body', ?) > 0 ORDER BY id LIMIT 1`, from, "\n"+opening))
}

// PostBefore returns the last post that was written before the mail with that ID.
func (tx *Tx) PostBefore(id int) (Outgoing, bool) {
	return lo.First(tx.outgoing(`id < ? AND private = 0 ORDER BY id DESC LIMIT 1`, id))
}

// WrittenAfter returns every mail written since the one with that ID, oldest first.
func (tx *Tx) WrittenAfter(id int) []Outgoing { return tx.outgoing(`id > ? ORDER BY id`, id) }

// Written finds a mail of ours by its Message-ID, renewed or not.
func (tx *Tx) Written(messageID string) (Outgoing, bool) {
	return lo.First(tx.outgoing(`message_id = ?`, firstID(messageID)))
}

// A renewed Message-ID is "again-TIME." and then the first one.
const renewed = "again-"

func firstID(messageID string) string {
	if strings.HasPrefix(messageID, renewed) {
		_, messageID, _ = strings.Cut(messageID, ".")
	}
	return messageID
}

// RenewMessageID changes the id under which a post will next be sent, since Sympa
// discards a mail whose id it has seen.
func (tx *Tx) RenewMessageID(post Outgoing, at time.Time) {
	id := fmt.Sprintf("%s%d.%s", renewed, at.Unix(), firstID(post.MessageID))
	tx.store.exec(`UPDATE outbox SET mail = json_set(mail, '$.message_id', ?) WHERE id = ?`, id, post.ID)
}

// KnownAs makes Written find a post by the id that a server gave it in place of ours.
func (tx *Tx) KnownAs(id int, messageID string) {
	tx.store.exec(`UPDATE OR IGNORE outbox SET message_id = ? WHERE id = ?`, messageID, id)
}

// Move puts a mail at another stage.
func (tx *Tx) Move(id int, to Stage, at time.Time, reason string) {
	tx.store.exec(`UPDATE outbox SET state = ?, since = ?, reason = ?, next_try = 0 WHERE id = ?`, string(to), unix(at), reason, id)
}

func (tx *Tx) outgoing(where string, args ...any) (all []Outgoing) {
	query := `SELECT id, answers, state, since, attempts, next_try, reason, mail FROM outbox WHERE ` + where
	tx.store.each(query, args, func(scan scan) {
		var o Outgoing
		var doc []byte
		scan(&o.ID, &o.Answers, &o.Stage, (*unixTime)(&o.Since), &o.Attempts, (*unixTime)(&o.NextTry), &o.Reason, &doc)
		tx.store.fail(json.Unmarshal(doc, &o.Mail))
		all = append(all, o)
	})
	return all
}

// Due returns the next mails to send. A post never overtakes an earlier one,
// since each holds the commitment that the next reveals.
func (s *Store) Due(now time.Time) (due []Outgoing, err error) {
	const batch = 50
	// No mail is put off for this long, unless by a clock that has since been set back.
	wild := now.Add(time.Hour)
	err = s.View(func(tx *Tx) error {
		for _, post := range tx.outgoing(`state = 'queued' AND private = 0 ORDER BY id LIMIT ?`, batch) {
			if post.NextTry.After(now) && post.NextTry.Before(wild) {
				break
			}
			due = append(due, post)
		}
		const letters = `state = 'queued' AND private = 1 AND (next_try <= ? OR next_try >= ?) ORDER BY id LIMIT ?`
		due = append(due, tx.outgoing(letters, unix(now), unix(wild), batch)...)
		return nil
	})
	if err == nil && len(due) > 0 {
		err = s.CheckReplica() // or a mail could go out and not be marked as sent there
	}
	return due, err
}

// MarkSent notes that the SMTP server has taken a mail. It alone does not wait for
// the disk: the next commit does that for it, and a power cut before then only
// sends the mail again, under the same Message-ID.
func (s *Store) MarkSent(id int, at time.Time) error {
	return s.updateQueued("NORMAL", `state = 'sent', reason = '', since = ?`, unix(at), id)
}

// synchronise does not cache its statement, since this pragma acts when it is prepared.
func (s *Store) synchronise(level string) {
	_, err := s.conn.ExecContext(context.Background(), "PRAGMA synchronous = "+level)
	s.fail(err)
}

// Defer notes a temporary failure, and when to try again.
func (s *Store) Defer(id int, until time.Time, reason string) error {
	return s.updateQueued("FULL", `attempts = attempts + 1, next_try = ?, reason = ?`, unix(until), reason, id)
}

// SetAside notes a permanent failure, which the admin must look at.
func (s *Store) SetAside(id int, reason string) error {
	return s.updateQueued("FULL", `state = 'set aside', attempts = attempts + 1, reason = ?`, reason, id)
}

// updateQueued notes an attempt at sending, which changes nothing in the game. It leaves
// alone a post that has come back from the list meanwhile.
func (s *Store) updateQueued(synchronous, set string, args ...any) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failure = nil
	s.synchronise(synchronous)
	s.exec(`UPDATE outbox SET `+set+` WHERE id = ? AND state = 'queued'`, args...)
	s.synchronise("FULL")
	return s.failure
}
