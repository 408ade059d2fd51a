package cli

import (
	"fmt"

	"croupier/internal/mail/compose"
	"croupier/internal/pipeline"
	"croupier/internal/store"
)

type outboxCmd struct {
	gameFlag
	JSON bool `help:"Print one JSON line a mail."`
}

func (c *outboxCmd) Run(shell *Shell) error {
	var unsent []store.Outgoing
	err := c.with(func(p *pipeline.Pipeline) error {
		return p.Store.View(func(tx *store.Tx) error { unsent = tx.Unsent(); return nil })
	})
	if err != nil {
		return err
	}
	if c.JSON {
		return shell.listOutgoing(unsent)
	}
	for _, mail := range unsent {
		fmt.Fprintf(shell.Out, "==== Outgoing %d: %s %s\n", mail.ID, mail.Stage, mail.Reason)
		shell.showMail(mail.Mail)
		fmt.Fprintln(shell.Out)
	}
	if len(unsent) == 0 {
		fmt.Fprintln(shell.Out, "The outbox is empty.")
	}
	return nil
}

func (s *Shell) listOutgoing(unsent []store.Outgoing) error {
	type line struct {
		ID int `json:"id"`
		compose.Mail
		State  store.Stage `json:"state"`
		Reason string      `json:"reason,omitempty"`
	}
	for _, mail := range unsent {
		if err := s.jsonLines().Encode(line{mail.ID, mail.Mail, mail.Stage, mail.Reason}); err != nil {
			return err
		}
	}
	return nil
}
