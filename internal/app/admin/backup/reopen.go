package backup

import (
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/cards/battle"
)

// A Report is what a restore did, and what it leaves to the officers.
type Report struct {
	Adopted  int      // posts since the backup that the game now accounts for
	Stopped  string   // why it did not catch up; empty if it did
	Lost     []string // the posts on the list that the game does not account for
	SetAside []UnjudgedMail
	Frozen   []string // the matters that it froze
	Replaced string   // the folder that holds the game that was there before
}

// An UnjudgedMail came after the first difference.
type UnjudgedMail struct {
	Number            int
	Author, MessageID string
	AnsweredBy        int // the post on the list that answers it, if one is known to
}

// reopen gives the game a fresh key, ends the Battles whose secrets are out, and
// tells the list. If the game is behind the list it freezes all that is open, so
// that nobody rolls twice or forfeits for mail that was set aside.
func (r *replay) reopen(now time.Time) error {
	_, err := r.Commit(pipeline.RunTask("restore", reopening{r, pipeline.NewKey(), now}, now))
	return err
}

type reopening struct {
	*replay
	key dice.Key
	now time.Time
}

func (r reopening) Run(s *pipeline.Step) error {
	tx, a := s.Tx, s.Act
	r.dropOvertakenMail(tx, r.now)
	tx.Progress.Posts = max(tx.Progress.Posts, r.list.last)
	a.Record(game.Keyed{Key: r.key[:]})
	a.Announce("The game {is|has been} restored from a backup")
	b := a.Post()
	b.Say("The backup's dice may be known by now, so all new draws come from a new key.")
	b.Verbatim(dice.NewKey(a.Commitment()).Lines()...)
	for _, subgame := range a.Subgames {
		if subgame.Restored != nil {
			if err := subgame.Restored(a, r.list.revealed); err != nil {
				return err
			}
		}
	}
	if r.report.Stopped == "" {
		b.Say("Every result posted since the backup stands. Nothing is needed from anyone.")
		return nil
	}
	tx.KillTokens("was cancelled by a restore")
	r.freezeAll(a)
	r.report.tellList(a.Post(), r.posted)
	return nil
}

// dropOvertakenMail keeps the backup's outbox from repeating what the lost game
// must have sent, given that it went on to post more.
func (r *replay) dropOvertakenMail(tx *store.Tx, now time.Time) {
	if r.report.Adopted+len(r.report.Lost) == 0 {
		return
	}
	for _, mail := range tx.Unsent() {
		_, posted := r.list.posts[placeOf(mail.Body)]
		if sent := mail.Private || posted; sent && mail.Stage == store.Queued {
			tx.Move(mail.ID, store.Abandoned, now, "it was sent before the restore")
		}
	}
}

func (r *replay) freezeAll(a *game.Act) {
	matters := a.Pending()
	for _, open := range battle.Open(a.State) { // a turn may have no deadline
		matters = append(matters, game.Matter{Kind: "Battle", Number: open.ID})
	}
	for _, matter := range matters {
		if a.IsOpen(matter) && !a.IsFrozen(matter) {
			a.Record(game.Frozen{Matter: matter})
			r.report.Frozen = append(r.report.Frozen, matter.String())
		}
	}
}

func (r Report) tellList(b *notice.Body, posted int) {
	b.Say("The game stands as it did after post %d. What was posted or sent after that is not in it, until an officer settles it.", posted)
	for _, lost := range r.Lost {
		b.Item("%s", lost)
	}
	if len(r.Frozen) > 0 {
		b.Say("Meanwhile these are frozen: %s. An officer can void each, or post", notice.And(r.Frozen))
		b.Send("I resume " + r.Frozen[0] + ".")
	}
}

// Print tells the admin.
func (r Report) Print(b *notice.Body) {
	b.Say("Restored, adopting %s from the list. New draws use a fresh key, which a queued post announces.", notice.Count(r.Adopted, "later post"))
	if r.Replaced != "" {
		b.Say("The game that was here is now in")
		b.Verbatim("    " + r.Replaced)
	}
	if r.Stopped == "" {
		b.Say("The game has caught up. Start the daemon.")
		return
	}
	b.Say("It stopped short of catching up. %s", r.Stopped)
	if len(r.Lost) > 0 {
		b.Say("The list saw these results, which the game lacks. An officer must enter them as corrections:")
	}
	for _, lost := range r.Lost {
		b.Item("%s", lost)
	}
	if len(r.SetAside) > 0 {
		b.Say("These mails are set aside. An officer must settle whether each was answered: drop those that were, as a retry would roll again, and retry the rest.")
	}
	for _, mail := range r.SetAside {
		if mail.AnsweredBy != 0 {
			b.Item("in-%d: <%s> from %s, answered by post %d", mail.Number, mail.MessageID, mail.Author, mail.AnsweredBy)
		} else {
			b.Item("in-%d: <%s> from %s", mail.Number, mail.MessageID, mail.Author)
		}
	}
	if len(r.Frozen) > 0 {
		b.Say("An officer must resume or void each of these, and must void a Battle whose secret the list has seen: %s.", notice.And(r.Frozen))
	}
	b.Say("The daemon can be started meanwhile.")
}
