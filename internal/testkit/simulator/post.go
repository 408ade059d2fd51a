package simulator

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"croupier/internal/testkit/mailserver"
	"croupier/internal/testkit/players"
)

// A deed is one mail from a player, and what should come of it.
type deed struct {
	id, author, text string
	answers          *players.Mail // the private mail to which it replies; nil for a list post
	due              time.Time     // its deadline, if it has one

	chatter      bool           // it must have no effect
	private      bool           // it goes to the bot, and is a sealed submission
	tickets, bid int            // what it pays into the raffle, or offers for the lot
	byShell      bool           // it was never a mail
	needsYes     bool           // it counts only once it is confirmed
	yes          *deed          // the confirmation
	mayFail      bool           // it may be overtaken by events
	genechips    map[string]int // what it does to balances, if it counts
	transfers    map[string]int // likewise, of the season's own currency
	duel         int            // the Duel in which it is a move

	arrived, timely bool
}

// owed reports whether the bot has no excuse for not acting on the deed.
func (d *deed) owed() bool {
	confirmedInTime := d.yes != nil && d.yes.timely
	legal := !d.chatter && !d.mayFail
	return d.timely && legal && (confirmedInTime || !d.needsYes)
}

func (d *deed) String() string { return fmt.Sprintf("%s's %q <%s>", d.author, d.text, d.id) }

func (s *season) write(author, format string, args ...any) *deed {
	d := &deed{id: fmt.Sprintf("mail-%d@example.test", len(s.deeds)+1), author: author, text: fmt.Sprintf(format, args...)}
	s.deeds = append(s.deeds, d)
	return d
}

// send puts a deed in the post, which may hold it up.
func (s *season) send(d *deed) {
	transit := time.Minute
	if s.oneIn(8) {
		s.count("mail delayed")
		transit = 2 * day
	}
	s.within(transit, func() error { return s.deliver(d) })
}

// sendBy sends a deed that has a deadline: at once, in its last second, or just too late.
func (s *season) sendBy(d *deed, due time.Time) {
	d.due = due
	switch s.chance.IntN(8) {
	case 0, 1:
		s.count("mail in the last second")
		s.at(due.Add(-time.Second), func() error { return s.deliver(d) })
	case 2:
		s.count("mail too late")
		s.at(due, func() error { return s.deliver(d) })
	default:
		s.send(d)
	}
}

// deliver hands a deed to the mail servers, and may do so again later.
func (s *season) deliver(d *deed) error {
	if d.arrived {
		s.count("mail duplicated")
	} else {
		d.arrived, d.timely = true, d.due.IsZero() || s.clock.horizon.Before(d.due)
		s.tally["players' mails"]++
	}
	s.log("%s arrives", d)
	if s.oneIn(6) {
		s.within([]time.Duration{time.Second, 3 * day}[s.chance.IntN(2)], func() error { return s.deliver(d) })
	}
	to, subject, thread, body := mailserver.List, "Business", "", d.text+"\n"
	if d.private {
		to = mailserver.Bot
	} else if d.answers != nil {
		to, subject, thread = mailserver.Bot, "Re: "+d.answers.Subject, "In-Reply-To: <"+d.answers.ID+">\n"
		body += "\nCroupier wrote:\n> " + strings.ReplaceAll(strings.TrimSpace(d.answers.Text), "\n", "\n> ") + "\n"
	}
	raw := fmt.Sprintf("From: %s <%s>\nTo: %s\nSubject: %s\nMessage-ID: <%s>\n%sContent-Type: text/plain; charset=utf-8\n\n%s",
		d.author, address(d.author), to, subject, d.id, thread, body)
	return s.servers.Deliver(address(d.author), to, []byte(strings.ReplaceAll(raw, "\n", "\r\n")))
}

// readMail has each player answer eir new private mail. Like a mail client, e
// shows a Message-ID only once.
func (s *season) readMail() error {
	for _, name := range cast {
		box := s.servers.Mail(address(name))
		for _, raw := range box[s.read[name]:] {
			if !private.Match(raw) {
				continue
			}
			letter, err := players.ReadMail(raw)
			if err != nil {
				return err
			}
			if s.isNews(letter.ID) {
				s.log("%s reads %q", name, letter.Subject)
				s.answer(name, letter)
			}
		}
		s.read[name] = len(box)
	}
	return nil
}

func (s *season) isNews(key string) bool {
	seen := s.noticed[key]
	s.noticed[key] = true
	return !seen
}

var (
	private   = regexp.MustCompile(`^(?:.+\r\n)*?X-Croupier: private`)
	confirmBy = regexp.MustCompile(`reply to this mail by (\S+ \S+) UTC`)
)

func (s *season) answer(name string, letter players.Mail) {
	request := confirmBy.FindStringSubmatch(strings.Join(strings.Fields(letter.Text), " "))
	held := slices.IndexFunc(s.deeds, func(d *deed) bool { return d.id == letter.InReplyTo && d.needsYes })
	switch {
	case isAboutPractice(letter):
		s.practise(name, letter)
	case request != nil && held >= 0:
		s.tally["confirmations"]++
		yes := s.write(name, "%s", s.replyTo(s.deeds[held]))
		yes.answers, yes.mayFail, s.deeds[held].yes = &letter, true, yes
		yes.due, _ = time.Parse("2006-01-02 15:04", request[1]) // the pattern fits nothing else
		s.send(yes)
	case strings.HasPrefix(letter.Subject, "[auto] Your turn in"), strings.HasPrefix(letter.Subject, "[auto] Your choice in"):
		s.answerTurnMail(name, letter)
	case idleOffer.MatchString(letter.Text):
		s.endIdleTurn(name, letter)
	case strings.HasPrefix(letter.Subject, "[auto] Reminder: "):
		s.tally["reminders"]++
	}
}
