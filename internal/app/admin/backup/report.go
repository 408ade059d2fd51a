package backup

import (
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/mail/parse"
)

// A Report is what a restore did, and what it leaves to the admin and the officers.
type Report struct {
	// Whole says that a replica was taken up as it stood, with its key and its outbox.
	Whole bool
	// Blind says that the bot's later posts could not be seen.
	Blind          bool
	Lost           []LostPost
	Unseen         int // lost posts that the mailbox lacks too
	SetAside       []UnjudgedMail
	Frozen, Voided []string

	Replaced string // the folder that holds the game that was there before
	Unread   error  // why a replica was not checked against the mailbox
	Replica  error  // why the restored game cannot write its replica
}

// An UnjudgedMail may have been judged by the game that was lost.
type UnjudgedMail struct {
	Number int
	parse.Letter
	At         time.Time
	AnsweredBy int // the post on the list that answers it, if one does
}

// Settled reports whether the game can go on with no work by hand.
func (r Report) Settled() bool { return !r.Blind && len(r.Lost) == 0 && r.Replica == nil }

// Print tells the admin.
func (r Report) Print(b *notice.Body) {
	if r.Whole {
		b.Say("Restored from the replica. The game goes on where it stopped, and mail that came since is an ordinary backlog.")
	} else {
		b.Say("Restored. New draws use a fresh key, which a queued post announces.")
	}
	if r.Replaced != "" {
		b.Say("The game that was here is now in")
		b.Verbatim("    " + r.Replaced)
	}
	if r.Unread != nil {
		b.Say("The mailbox could not be read, to make sure that the list has seen nothing later: %v", r.Unread)
		b.Say("A replica holds no password. Put that back if it was lost, and run `croupier doctor`.")
	}
	r.printGap(b)
	switch {
	case r.Replica != nil:
		b.Say("Before the game can go on, see to this: %v.", r.Replica)
	case r.Settled():
		b.Say("Nothing is left to decide. Start the daemon.")
	default:
		b.Say("The daemon can be started meanwhile. Mail that came after the last post is an ordinary backlog.")
	}
}

func (r Report) printGap(b *notice.Body) {
	if r.Blind {
		b.Say("No mailbox holds the bot's own posts, so whatever happened after the backup is unknown. " +
			"If you have the list's archive, restore again with `--mail FILE`.")
	}
	if len(r.Lost) > 0 {
		b.Say("The list saw these results, which the game lacks. An officer must enter as corrections those that should stand:")
		r.printLost(b)
	}
	if len(r.Voided) > 0 {
		b.Say("These are void, as the list has seen their secrets: %s.", notice.And(r.Voided))
	}
	if len(r.Frozen) > 0 {
		b.Say("These are frozen, and an officer must resume or void each: %s.", notice.And(r.Frozen))
	}
	if len(r.SetAside) > 0 {
		b.Say("These mails are set aside. Give `croupier drop` the ids of those that were answered, as a retry " +
			"would act and roll again, and `croupier retry` any that should still act.")
	}
	for _, mail := range r.SetAside {
		mail.print(b)
	}
}

func (r Report) printLost(b *notice.Body) {
	for _, post := range r.Lost {
		subject := post.Subject
		if _, ours, tagged := strings.Cut(subject, "[auto] "); tagged {
			subject = ours
		}
		b.Item("Post %d: %s", post.Number, subject)
	}
	if r.Unseen > 0 {
		b.Item("%s that the bot's mailbox lacks", notice.Count(r.Unseen, "more post"))
	}
}

func (m UnjudgedMail) print(b *notice.Body) {
	const mostShown = 2000
	where := "in private"
	if m.OnList {
		where = "on the list"
	}
	b.Say("in-%d: from %s, %s, at %s, as <%s>.", m.Number, m.Author, where, game.UTC(m.At), m.MessageID)
	switch {
	case m.AnsweredBy != 0:
		b.Line("It was answered by post %d.", m.AnsweredBy)
	case m.OnList:
		b.Line("It was not answered on the list.")
	default:
		b.Line("No post is a reply to it, but it may have led to one, or been answered in private.")
	}
	b.Hang("  | ", "  | ", "Subject: "+notice.Excerpt(m.Subject, 200))
	b.Hang("  | ", "  | ", notice.Excerpt(m.Text, mostShown))
}
