package backup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/cards/battle"
)

// blindLeap is how many numbers of posts are passed over when the lost ones cannot be counted.
const blindLeap = 1000

// A reopening makes an unpacked copy safe to play on.
type reopening struct {
	*pipeline.Pipeline
	*gap
	key    dice.Key
	now    time.Time
	report *Report
}

// setAside passes over the mail that the lost game may have judged, and keeps for
// the admin what could have acted.
func (r reopening) setAside(mailbox Mailbox) error {
	batch := r.Batch(func(in pipeline.Input, result pipeline.Result) {
		if result.Number != 0 {
			r.report.SetAside = append(r.report.SetAside, UnjudgedMail{result.Number, in.Letter, in.At, r.answers[in.MessageID]})
		}
	})
	left := r.judged()
	err := mailbox(func(arrival pipeline.Arrival) error {
		if left--; left < 0 {
			return nil
		}
		in := r.Skip(arrival, "a restore found that it may have been judged already, though no post answers it")
		in.At = cmp.Or(in.At, in.Received, dateOf(in.Raw), r.now) // a file has no time of arrival
		if post := r.answers[in.MessageID]; post != 0 {
			in.Fault = fmt.Sprintf("a restore found that post %d has answered it; drop it, since a retry would act again", post)
		}
		return batch.Add(in)
	})
	return errors.Join(err, batch.Flush())
}

// judgeBacklog judges the mail that came after the lost game's last post, which
// the daemon would do if it were in the mailbox and not in files.
func (r reopening) judgeBacklog(files Mailbox) error {
	batch, passed := r.Batch(func(pipeline.Input, pipeline.Result) {}), r.judged()
	err := files(func(arrival pipeline.Arrival) error {
		if passed--; passed >= 0 {
			return nil
		}
		return batch.Add(r.MailFromFile("restore", arrival.Raw, time.Time{}, r.now))
	})
	return errors.Join(err, batch.Flush())
}

// Run gives the game a fresh key, settles what the gap has made unsafe, and tells the list.
func (r reopening) Run(s *pipeline.Step) error {
	tx, a := s.Tx, s.Act
	r.dropSentMail(tx)
	if tx.Progress.Posts = r.last; r.blind {
		tx.Progress.Posts += blindLeap
	}
	for _, token := range r.exposed {
		tx.KillToken(token, "has appeared on the list")
	}
	a.Record(game.Keyed{Key: r.key[:]})
	a.Announce("The game {is|has been} restored from a backup")
	b := a.Post()
	b.Say("The backup's dice may be known by now, so all new draws come from a new key.")
	b.Verbatim(dice.NewKey(a.Commitment()).Lines()...)
	a.ShowBeacon() // the copy may be from before it was last turned on or off
	if !r.exists() {
		b.Say("Every result that has been posted stands. Nothing is needed from anyone.")
		return nil
	}
	r.skipNumbers(a)
	running := battle.Open(a.State)
	for _, subgame := range a.Subgames {
		if subgame.Restored != nil {
			if err := subgame.Restored(a, r.revealed); err != nil {
				return err
			}
		}
	}
	r.freeze(a, running)
	r.listLost()
	r.report.tellList(b, r.copied.Posts)
	return nil
}

// dropSentMail keeps the copy's outbox from repeating what the lost game has sent:
// the posts that came back, and all of it if that game went on to post more.
func (r reopening) dropSentMail(tx *store.Tx) {
	for _, mail := range tx.Unsent() {
		if r.returned[mail.MessageID] {
			tx.Move(mail.ID, store.Returned, r.now, "")
		} else if len(r.posts) > 0 && mail.Stage == store.Queued {
			tx.Move(mail.ID, store.Abandoned, r.now, "it was sent before the restore")
		}
	}
}

func (r reopening) skipNumbers(a *game.Act) {
	for _, kind := range slices.Sorted(maps.Keys(tables)) {
		ours := a.LastID(tables[kind])
		if theirs := r.lastNamed(kind, ours); theirs > ours {
			a.Record(game.Skipped{Table: tables[kind], Last: game.Matter{Kind: kind, Number: theirs}})
		}
	}
}

// freeze stops the matters in which the lost game went further, so that nobody rolls
// twice or forfeits for mail that was set aside. A post that is missing could be about any.
func (r reopening) freeze(a *game.Act, running []battle.View) {
	unknown := r.blind || len(r.posts) < r.last-r.copied.Posts
	matters := a.Pending()
	for _, b := range running { // a turn may have no deadline
		matter := game.Matter{Kind: "Battle", Number: b.ID}
		if matters = append(matters, matter); !a.IsOpen(matter) {
			r.report.Voided = append(r.report.Voided, matter.String())
		}
	}
	for _, matter := range matters {
		if inDoubt := unknown || r.touched[matter]; inDoubt && a.IsOpen(matter) && !a.IsFrozen(matter) {
			a.Record(game.Frozen{Matter: matter})
			r.report.Frozen = append(r.report.Frozen, matter.String())
		}
	}
}

func (r reopening) listLost() {
	r.report.Blind = r.blind
	for _, number := range slices.Sorted(maps.Keys(r.posts)) {
		r.report.Lost = append(r.report.Lost, r.posts[number])
	}
	r.report.Unseen = r.last - r.copied.Posts - len(r.posts)
}

func (r Report) tellList(b *notice.Body, posted int) {
	b.Say("The game stands as it did after post %d. What was posted or sent after that is not in it, until an officer settles it.", posted)
	r.printLost(b)
	if r.Blind {
		b.Say("The next %d numbers of posts are passed over, in case they were used.", blindLeap)
	} else {
		b.Say("No number that those posts used will be used again.")
	}
	if len(r.Frozen) > 0 {
		b.Say("Meanwhile these are frozen: %s. An officer can void each, or post", notice.And(r.Frozen))
		b.Send("I resume " + r.Frozen[0] + ".")
	}
}
