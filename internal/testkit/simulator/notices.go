package simulator

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"croupier/internal/app/verify"
	"croupier/internal/mail/mbox"
	"croupier/internal/store"
	"croupier/internal/testkit/players"
)

// Received is the bot's mail as the subscribers got it.
type Received struct {
	// Repeats counts the mails that came again under the same Message-ID.
	Repeats int
	// Unordered allows for a list that may send posts on out of order.
	Unordered bool

	bot       string
	posts     []players.Mail          // in order of arrival, without repeats
	witnesses []players.Mail          // the players' own posts
	byID      map[string]players.Mail // posts and private mail
}

// Receive reads some subscribers' mailboxes, by address. It takes the list's posts from the first.
func Receive(bot string, boxes map[string][][]byte) (*Received, error) {
	r := &Received{bot: bot, byID: map[string]players.Mail{}}
	for i, owner := range slices.Sorted(maps.Keys(boxes)) {
		for _, raw := range boxes[owner] {
			if i > 0 && !private.Match(raw) {
				continue
			}
			mail, err := players.ReadMail(raw)
			if err != nil {
				return nil, err
			}
			first, repeated := r.byID[mail.ID]
			switch {
			case !mail.FromBot:
				r.witnesses = append(r.witnesses, mail)
			case repeated && first.Text != mail.Text:
				return nil, fmt.Errorf("two different mails have the Message-ID <%s>", mail.ID)
			case repeated:
				r.Repeats++
			case mail.OnList:
				r.posts, r.byID[mail.ID] = append(r.posts, mail), mail
			case !strings.Contains(mail.To, owner):
				return nil, fmt.Errorf("%s got the private mail for %s", owner, mail.To)
			default:
				r.byID[mail.ID] = mail
			}
		}
	}
	return r, nil
}

// Results returns the posts that answer a mail, other than refusals.
func (r *Received) Results(messageID string) (results []players.Mail) {
	for _, post := range r.posts {
		if post.InReplyTo == messageID && !refused(post) {
			results = append(results, post)
		}
	}
	return results
}

// Check wants every mail of the outbox to have arrived and no other, no secret
// behind two posts, and the posts to pass verify with nothing left unchecked.
func (r *Received) Check(outbox []store.Outgoing) error {
	var wrong findings
	r.checkDelivery(&wrong, outbox)
	r.checkDice(&wrong)
	return errors.Join(wrong...)
}

func (r *Received) checkDelivery(wrong *findings, outbox []store.Outgoing) {
	strays := maps.Clone(r.byID)
	var posts []string
	for _, mail := range outbox {
		if _, arrived := strays[mail.MessageID]; !arrived {
			wrong.add("%q to %s never arrived; the outbox has it as %s", mail.Subject, mail.To, mail.Stage)
		} else if !mail.Private && mail.Stage != store.Returned {
			wrong.add("%q reached the list, but the outbox has it as %s", mail.Subject, mail.Stage)
		}
		if delete(strays, mail.MessageID); !mail.Private {
			posts = append(posts, mail.MessageID)
		}
	}
	for _, mail := range strays {
		wrong.add("%q went out, but the game has no record of it", mail.Subject)
	}
	if !r.Unordered && !slices.EqualFunc(posts, r.posts, func(id string, post players.Mail) bool { return id == post.ID }) {
		wrong.add("the list did not get the posts in the order in which they were written")
	}
}

var usedSecret = regexp.MustCompile(`(?m)^# \S+ post (\d+).*\n(?:# [rs].*\n)*# used (\S+)`)

// honestDoubt matches what verify must say of a season under a test chain, with the shell, private
// confirmations, repeated mail and forged Message-IDs.
var honestDoubt = regexp.MustCompile(`must trust that chain|from the shell|in private mail|\(private\)|which came first|did not answer|two mails under that Message-ID|from a deadline at`)

func (r *Received) checkDice(wrong *findings) {
	verifier, usedBy := verify.Verifier{Bot: r.bot}, map[string]string{}
	for _, post := range r.posts {
		verifier.Add(mbox.Message{Name: post.Subject, Raw: post.Raw})
		if footer := usedSecret.FindStringSubmatch(post.Text); footer != nil {
			number, secret := footer[1], footer[2]
			if other, used := usedBy[secret]; used && other != number {
				wrong.add("posts %s and %s use one secret", other, number)
			}
			usedBy[secret] = number
		}
	}
	for _, mail := range r.witnesses {
		verifier.Add(mbox.Message{Name: mail.Subject, Raw: mail.Raw})
	}
	report := verifier.Report()
	if report.Checked.Rounds > 0 && report.Checked.Witnessed == 0 {
		wrong.add("verify finds no witness to any of %d rounds", report.Checked.Rounds)
	}
	report.Unchecked = slices.DeleteFunc(report.Unchecked, func(f verify.Finding) bool { return honestDoubt.MatchString(f.Text) })
	if len(report.Wrong)+len(report.Unchecked) > 0 || len(usedBy) == 0 {
		wrong.add("verify, with %d secrets revealed, finds %+v wrong and %+v unchecked", len(usedBy), report.Wrong, report.Unchecked)
	}
}
