package doctor

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/mail"
	"strings"
	"time"

	"croupier/internal/mail/compose"
	"croupier/internal/mail/imap"
	"croupier/internal/mail/smtp"
)

const (
	// headerSize is enough of a mail to find the test post's mark in it.
	headerSize = 64 << 10
	// maxSkew is how far the server's clock may differ from ours without remark.
	maxSkew = 5 * time.Second
)

// roundTrip posts to the list, and examines what comes back.
func (e *Exam) roundTrip(ctx context.Context, in *imap.Inbox, from imap.Position, out *smtp.Sender) {
	c, mark, sent := e.config, strings.ToLower(rand.Text()), time.Now()
	err := out.Send(ctx, compose.Mail{
		From: c.Bot.Address, To: []string{c.List.Address}, Date: sent,
		MessageID: mark + c.Bot.Address[strings.LastIndex(c.Bot.Address, "@"):],
		Subject:   "[auto] Croupier tests its connection",
		Body:      "Croupier is checking that its posts reach this list. There is nothing\nto do, and the game has not changed.\n\nTest " + mark + "\n",
	})
	if err != nil {
		e.find("list", Problem, "the test post was not accepted: %v", err)
		return
	}
	ctx, cancel := context.WithTimeout(ctx, e.RoundTrip)
	defer cancel()
	echo, err := awaitEcho(ctx, in, from, mark)
	if errors.Is(err, context.DeadlineExceeded) {
		e.find("list", Problem, "the test post did not come back in %s; check that %s is subscribed, unmoderated, "+
			"off digests and sent its own posts, and look in its spam folder (Gmail hides one's own posts)", e.RoundTrip, c.Bot.Address)
		return
	}
	if err == nil {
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
	echo, err := mail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return fmt.Errorf("what came back cannot be read: %w", err)
	}
	header, id := echo.Header, echo.Header.Get("List-Id")
	id = strings.Trim(id[max(strings.LastIndex(id, "<"), 0):], "<> ")
	switch from := header.Get("From"); {
	case strings.Contains(from, "-bounces@") || header.Get("Return-Path") == "<>":
		return fmt.Errorf("the test post was held or bounced; read the notice from %s in the bot's mailbox, and subscribe %s unmoderated", from, e.config.Bot.Address)
	case id == "":
		return fmt.Errorf("what came back has no List-Id; check that %s is a list, and that it adds list headers", e.config.List.Address)
	case !strings.EqualFold(id, e.config.List.ID):
		return fmt.Errorf("posts bear the List-Id %[1]q, not %[2]q, so none would count; set id = %[1]q under [list]", id, e.config.List.ID)
	case e.config.Proof.ListSignature && header.Get("DKIM-Signature") == "":
		return errors.New("the list does not sign its posts; set proof.list_signature = false")
	}
	return nil
}
