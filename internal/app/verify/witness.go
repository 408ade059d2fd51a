package verify

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/mail/mbox"
	"croupier/internal/mail/parse"
)

// The witnesses are what the reader holds, apart from a post itself, of when its draws were asked for.
type witnesses struct {
	mails      map[dice.Digest][]mailCopy // by the digest of their Message-ID
	unanswered []time.Time                // when each of the players' posts arrived to which the bot did not reply, in order
	deadlines  map[string][]time.Time     // that earlier posts announced, by thread
}

// A mailCopy is the reader's copy of a mail that may have asked for a draw.
type mailCopy struct {
	name   string
	isPost bool // it has a footer, so the bot presumably sent it
	parse.Passage
}

// A delivery is what the mail around a post says that bears on the beacon.
type delivery struct {
	list    string    // the address that it was sent to
	parent  string    // the Message-ID to which it replies
	arrived time.Time // in the reader's mailbox
	times   []string  // that its text gives, as it gives deadlines
}

const minuteLayout = "2006-01-02 15:04 UTC"

var minuteShown = regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:\d\d UTC`)

// add keeps a mail's stamps, and gives each post that was found in its text its delivery.
func (w *witnesses) add(mail mbox.Message, text string, found []*postCopy) {
	passage := parse.ReadPassage(mail.Raw)
	if passage.MessageID != "" && len(passage.Trail) > 0 {
		if w.mails == nil {
			w.mails = map[dice.Digest][]mailCopy{}
		}
		digest := dice.MailDigest(passage.MessageID)
		w.mails[digest] = append(w.mails[digest], mailCopy{mail.Name, len(found) > 0, passage})
	}
	if len(found) == 0 {
		return
	}
	lines, start := strings.Split(text, "\n"), 0
	for _, c := range found {
		end := min(c.line, len(lines))
		c.delivery = delivery{passage.To, passage.InReplyTo, lo.FirstOrEmpty(passage.Trail).At, minuteShown.FindAllString(strings.Join(lines[start:end], "\n"), -1)}
		start = end
	}
}

// ready returns the witnesses for one check of some posts.
func (w *witnesses) ready(posts []*postCopy) witnesses {
	answered := lo.Keyify(lo.Map(posts, func(post *postCopy, _ int) dice.Digest { return dice.MailDigest(post.parent) }))
	ready := witnesses{mails: w.mails, deadlines: map[string][]time.Time{}}
	for digest, copies := range w.mails {
		mail, byList := lo.Find(copies, func(mail mailCopy) bool { return mail.ByList })
		if _, isAnswered := answered[digest]; byList && !mail.isPost && !isAnswered {
			ready.unanswered = append(ready.unanswered, mail.Trail[0].At)
		}
	}
	slices.SortFunc(ready.unanswered, time.Time.Compare)
	return ready
}

// unansweredBetween reports whether such a post arrived after one time and before another.
func (w *witnesses) unansweredBetween(from, to time.Time) bool {
	i, _ := slices.BinarySearchFunc(w.unanswered, from.Add(time.Second), time.Time.Compare)
	return i < len(w.unanswered) && w.unanswered[i].Before(to)
}

// copiesFor returns the list's copies of the mail that a post answers, and the list's address.
func (w *witnesses) copiesFor(head *postCopy) (copies []mailCopy, list string) {
	list = head.delivery.list
	for _, mail := range w.mails[head.Digest] {
		if list == "" { // the post was pasted without its header
			list = mail.To
		}
		if _, stamped := mail.Trail.ListStamp(list); stamped || mail.ByList {
			copies = append(copies, mail)
		}
	}
	return copies, list
}

// askedBefore reports whether the reader had the mail that a post answers by the time that another post came.
func (w *witnesses) askedBefore(head, other *postCopy) bool {
	copies, _ := w.copiesFor(head)
	return slices.ContainsFunc(copies, func(mail mailCopy) bool { return mail.Trail[0].At.Before(other.delivery.arrived) })
}

func (w *witnesses) noteDeadlines(in *postCopy) {
	if in == nil {
		return
	}
	for _, shown := range in.delivery.times {
		if due, err := time.Parse(minuteLayout, shown); err == nil && due.After(in.delivery.arrived) {
			w.deadlines[threadOf(in)] = append(w.deadlines[threadOf(in)], due)
		}
	}
}

// lastDeadline returns the one deadline that a post can be taken to answer: the last of
// its thread's to fall due before it arrived. Outside a thread, an nday's usual end counts too.
func (w *witnesses) lastDeadline(head *postCopy) (last time.Time) {
	thread, arrived := threadOf(head), head.delivery.arrived
	if thread == "" {
		last = arrived.Truncate(24 * time.Hour)
	}
	for _, due := range w.deadlines[thread] {
		if !due.After(arrived) {
			last = lo.Latest(last, due)
		}
	}
	return last
}

var matterSubject = regexp.MustCompile(`\[auto\] ([A-Z][a-z]+ \d+):`)

// threadOf returns the Duel or Battle in whose thread a post stands, or "".
func threadOf(post *postCopy) string {
	return lo.LastOrEmpty(matterSubject.FindStringSubmatch(post.subject))
}

// checkStamp compares the stamp in a post's footer with what the reader holds.
func (c *checker) checkStamp(head *postCopy, chain dice.Chain) {
	stamp := head.Round.Stamp
	copies, list := c.beacon.copiesFor(head)
	switch {
	case len(copies) > 0 && (stamp.Source == dice.FromShell || stamp.Source == dice.FromDeadline):
		c.wrong(head, "It takes its round from the %s, but its digest is that of the mail in %s, whose stamp must fix the round.", stamp.Source, copies[0].name)
	case len(copies) > 0:
		c.compareCopies(head, chain, copies, list)
	case stamp.Source == dice.FromDeadline && head.arrived.IsZero():
		c.doubt(head, "Its round follows from a deadline, but this copy has no Received line to show which was due. See that the rules call for the time in its stamp.")
	case stamp.Source == dice.FromDeadline:
		if last := c.beacon.lastDeadline(head); !last.IsZero() && last.Equal(stamp.At) {
			c.Checked.Witnessed++
		} else {
			c.unchecked(head, "Its round follows from a deadline at %s, which is not the last that your earlier posts announce. See that the rules call for that time.",
				stamp.At.Format(time.DateTime+" UTC"))
		}
	case stamp.Source == dice.FromShell:
		c.doubt(head, "The draw was asked for from the shell, which has no witness. The admin could have chosen its round.")
	case stamp.Source == dice.FromPrivate:
		c.doubt(head, "The draw was asked for or confirmed in private mail, which has no witness. The admin could have chosen its round.")
	default:
		c.doubt(head, "The mail that asked for the draw is missing, or has lost its Received lines, so the round has no witness. Give the players' posts too, as your mailbox has them.")
	}
}

// compareCopies checks a stamp against the reader's copies of the mail. Only the list's own
// stamp is sure to be the same in every copy, so only a difference there is wrong.
func (c *checker) compareCopies(head *postCopy, chain dice.Chain, copies []mailCopy, list string) {
	round := head.Round
	agrees := func(mail mailCopy) bool {
		at, found := mail.Trail.SharedStamp(list)
		return found && at.Equal(round.Stamp.At)
	}
	mail, agreed := lo.Find(copies, agrees)
	if !agreed {
		mail = lo.FindOrElse(copies, copies[0], func(mail mailCopy) bool {
			at, _ := mail.Trail.ListStamp(list)
			return at.Equal(round.Stamp.At)
		})
	}
	byList, stamped := mail.Trail.ListStamp(list)
	shared, _ := mail.Trail.SharedStamp(list)
	published, onList := chain.TimeOf(round.Number), round.Stamp.Source == dice.FromList || round.Stamp.Source == dice.FromHop
	mustFit := stamped && (round.Stamp.Source == dice.FromList || onList && shared.Equal(byList) && !published.After(byList))
	switch {
	case mustFit && !c.isRound(head, chain, dice.Stamp{At: byList, Source: dice.FromList}, "the list's stamp in "+mail.name):
	case shared.IsZero():
		c.doubt(head, "The list left no stamp on the mail that asked for the draw, so the round has no witness.")
	case !agreed || !onList:
		c.unchecked(head, "Its stamp is %s (%s), but the mail under that Message-ID in %s calls for %s. One copy was held up, or it is another mail, or the round was chosen.",
			round.Stamp.At.Format(time.RFC3339), round.Stamp.Source, mail.name, shared.Format(time.RFC3339))
	case slices.ContainsFunc(copies, func(other mailCopy) bool { return stamped && other.differsFrom(byList, list) }):
		c.doubt(head, "The list carried two mails under that Message-ID, so the bot's host could have chosen between their rounds.")
	case !head.arrived.IsZero() && head.parent != mail.MessageID:
		c.unchecked(head, "Its round follows from the mail in %s, but it is not sent as a reply to that. See which mail asked for the draw.", mail.name)
	case c.beacon.unansweredBetween(mail.Trail[0].At, head.arrived):
		c.doubt(head, "A later post, which the bot did not answer, came before this did. See that the mail to which this replies is the one that asked for the draw.")
	case !mail.Trail[0].At.Before(published):
		c.doubt(head, "Your copy of the mail arrived after the round was out, so only the list's clock shows that it was sent in time.")
	default:
		c.Checked.Witnessed++
	}
}

func (m mailCopy) differsFrom(stamp time.Time, list string) bool {
	at, stamped := m.Trail.ListStamp(list)
	return stamped && !at.Equal(stamp)
}
