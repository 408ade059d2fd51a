package doctor

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"croupier/internal/mail/compose"
	"croupier/internal/mail/imap"
	"croupier/internal/mail/parse"
	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/smtp"
)

const (
	// headerSize is enough of a mail to find the test post's mark in it.
	headerSize = 64 << 10
	// refusalWithin is how long to listen for a refusal, where no post can come back.
	refusalWithin = 20 * time.Second
	// maxSkew is how far the server's clock may differ from ours without remark.
	maxSkew = 5 * time.Second
)

// roundTrip posts to the list, and examines what comes back.
func (e *Exam) roundTrip(ctx context.Context, in *imap.Inbox, from imap.Position, out *smtp.Sender) {
	c, mark, sent := e.config, strings.ToLower(rand.Text()), time.Now()
	err := out.Send(ctx, compose.Mail{
		From: c.Bot.Address, To: []string{c.List.Address}, Date: sent,
		MessageID: mark + c.Bot.Address[strings.LastIndex(c.Bot.Address, "@"):],
		Subject:   "[auto] Croupier tests its connection: " + mark, // a hold notice repeats only this
		Body:      "Croupier is checking that its posts reach this list. There is nothing\nto do, and the game has not changed.\n",
	})
	if err != nil {
		e.find("list", Problem, "the test post was not accepted: %v", err)
		return
	}
	wait := e.RoundTrip
	if c.List.HidesOwnPosts {
		wait = min(wait, refusalWithin)
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	echo, err := awaitEcho(ctx, in, from, mark)
	switch silence := errors.Is(err, context.DeadlineExceeded); {
	case silence && c.List.HidesOwnPosts:
		e.find("list", Fine, "the test post was accepted, and no refusal came in %s; this mailbox hides its own posts, "+
			"so ask a subscriber whether it arrived", wait)
		return
	case silence:
		e.find("list", Problem, "the test post did not come back in %s; check that %s is subscribed, unmoderated, "+
			"off digests and sent its own posts, and look in its spam folder; "+
			"Gmail hides one's own posts, so there set hides_own_posts = true under [list]", e.RoundTrip, c.Bot.Address)
		return
	case err == nil:
		err = e.recognise(echo.Raw)
	}
	if !e.judge("list", err, fmt.Sprintf("a test post came back in %s", time.Since(sent).Round(time.Millisecond))) {
		return
	}
	if skew := max(sent.Sub(echo.At), time.Until(echo.At)); skew > maxSkew {
		e.find("clock", Warning, "the IMAP server's clock and this machine's differ by %s, which shifts deadlines; run NTP on both", skew.Round(time.Second))
	}
}

func awaitEcho(ctx context.Context, in *imap.Inbox, place imap.Position, mark string) (echo imap.Message, err error) {
	for {
		err = in.Drain(ctx, place, func(m imap.Message) error {
			if place = m.Position; echo.Raw == nil && bytes.Contains(m.Raw, []byte(mark)) {
				echo = m
			}
			return nil
		})
		if err == nil && echo.Raw == nil {
			err = in.Wait(ctx, time.Second, nil)
		}
		if err != nil || echo.Raw != nil {
			return echo, err
		}
	}
}

// recognise checks that the daemon would take this mail for a post on its list.
func (e *Exam) recognise(raw []byte) error {
	c := e.config
	if bounce := parse.Read(raw, parse.List{Address: c.List.Address, ID: c.List.ID, Bot: c.Bot.Address}).Bounce; bounce != nil {
		return fmt.Errorf("the test post was held or bounced (%s); subscribe %s unmoderated", bounce.Reason, c.Bot.Address)
	}
	echo, _ := mimepart.Parse(raw)
	return e.checkListID(echo.Header)
}
