package mailserver

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/samber/lo"
)

const (
	hostname  = "mail.example.test"
	inboxName = "INBOX"
)

// mailbox is a user's mail on the IMAP server, and a record of each delivery.
type mailbox struct {
	user *imapmemserver.User
	raw  [][]byte
	at   []time.Time
}

func newMailbox(address string) *mailbox {
	box := &mailbox{user: imapmemserver.NewUser(address, Password)}
	_ = box.user.Create(inboxName, nil) // fails only for a name in use
	return box
}

func (box *mailbox) store(raw []byte, at time.Time) {
	_, _ = box.user.Append(inboxName, bytes.NewReader(raw), &imap.AppendOptions{Time: at}) // fails only without an INBOX
}

func (s *Server) knows(address string) bool {
	return strings.EqualFold(address, s.options.List) || s.boxes[strings.ToLower(address)] != nil
}

// Deliver takes a mail for a user or the list, as though it had come by SMTP.
func (s *Server) Deliver(from, to string, raw []byte) error {
	if !s.knows(to) {
		return fmt.Errorf("%s has no mailbox here", to)
	}
	raw = s.submitted(from, raw)
	recipients := []string{strings.ToLower(to)}
	if strings.EqualFold(to, s.options.List) {
		if s.options.ListDropsRepeats && len(s.firstFor(recipients, raw)) == 0 {
			return nil
		}
		author := from
		raw = append(fmt.Appendf(nil, "Received: by lists.example.test for <%s>; %s\r\n", to, s.options.Now().Format(time.RFC1123Z)), raw...)
		var err error
		if raw, err = s.asPost(from, raw); err != nil {
			return err
		}
		from, recipients = strings.Replace(s.options.List, "@", "-bounces@", 1), s.options.Users
		if s.options.HidesOwnPosts {
			recipients = lo.Without(recipients, author)
		}
	}
	if s.options.KeepsFirstCopy {
		recipients = s.firstFor(recipients, raw)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.options.Now()
	raw = append(fmt.Appendf(nil, "Return-Path: <%s>\r\nReceived: by %s; %s\r\n", from, hostname, now.Format(time.RFC1123Z)), raw...)
	for _, address := range recipients {
		box := s.boxes[address]
		box.store(raw, now)
		box.raw, box.at = append(box.raw, raw), append(box.at, now)
	}
	close(s.arrived)
	s.arrived = make(chan struct{})
	return nil
}

// Mail is everything delivered to a user so far, oldest first.
func (s *Server) Mail(address string) [][]byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.boxes[address].raw)
}

// Await returns a user's nth mail, counting from 0, as soon as there is one.
func (s *Server) Await(ctx context.Context, address string, n int) ([]byte, error) {
	for {
		s.mu.Lock()
		mail, arrived := s.boxes[address].raw, s.arrived
		s.mu.Unlock()
		if n < len(mail) {
			return mail[n], nil
		}
		select {
		case <-arrived:
		case <-ctx.Done():
			return nil, fmt.Errorf("waiting for mail to %s: %w", address, context.Cause(ctx))
		}
	}
}

// Renumber rebuilds a user's mailbox under a new UIDVALIDITY, without its oldest
// mails, so that the old UIDs point at other mail. It ends every connection.
func (s *Server) Renumber(address string, without int) {
	s.mu.Lock()
	box := s.boxes[address]
	_ = box.user.Delete(inboxName)
	_ = box.user.Create(inboxName, nil)
	for i := without; i < len(box.raw); i++ {
		box.store(box.raw[i], box.at[i])
	}
	s.mu.Unlock()
	s.HangUp()
}
