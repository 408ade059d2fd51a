package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/parse"
	"croupier/internal/pipeline"
)

type doCmd struct {
	gameFlag
	timeFlag
	As      string   `placeholder:"PLAYER" help:"The player whose sentences they are. Without it they are the admin's, who has every officer's powers."`
	Preview bool     `help:"Show what would happen, up to the first draw, roll or reveal, and do nothing."`
	Text    []string `arg:"" help:"The sentences, or - to read them from standard input."`
}

func (*doCmd) Help() string {
	return `The sentences run as though posted to the list with proof, and their notices are queued.

    croupier do --as Alice "I challenge Bob to a Duel, wagering 3 Amplitude."
    croupier do "I appoint Dana as Dealer."`
}

func (c *doCmd) Run(shell *Shell) error {
	text := strings.Join(c.Text, " ")
	if text == "-" {
		piped, err := io.ReadAll(io.LimitReader(shell.In, parse.MaxSize))
		if err != nil {
			return err
		}
		text = string(piped)
	}
	if c.Preview {
		text = "Preview:\n\n" + text
	}
	return c.with(func(p *pipeline.Pipeline) error {
		reply, err := shell.commit(p.Queue(c.Dir), pipeline.Shell(c.As, text, c.time()))
		if err != nil {
			return err
		}
		if !c.At.IsZero() && reply.At.Unix() != c.At.Unix() {
			fmt.Fprintf(shell.Err, "This acted at %s: time never runs backwards (T3), or ahead of the mailbox (T4).\n", game.UTC(reply.At))
		}
		return shell.showReply(reply)
	})
}

// commit runs a command in its turn, after any mail that has waited for the beacon.
func (s *Shell) commit(queue pipeline.Queue, in pipeline.Input) (pipeline.Result, error) {
	reply, released, err := queue.Commit(in)
	if released > 0 {
		fmt.Fprintf(s.Err, "Judged %s that had waited for the beacon.\n", notice.Count(released, "mail"))
	}
	if errors.As(err, new(*pipeline.Waiting)) {
		err = fmt.Errorf(`nothing was done, as a draw must wait: %w. Run this again later, or do "I turn the beacon off."`, err)
	}
	return reply, err
}

// showReply prints a command's answer, and fails unless all of it was done.
func (s *Shell) showReply(reply pipeline.Result) error {
	for i, mail := range reply.Mails {
		if i > 0 {
			fmt.Fprintln(s.Out)
		}
		s.showMail(mail)
	}
	switch {
	case reply.Refused+reply.Notes > 0:
		return errReported
	case len(reply.Sentences)+len(reply.Mails) == 0:
		return errors.New(`found no action in that text; "I request help." lists the sentences that work now`)
	}
	return nil
}

func (s *Shell) showMail(mail compose.Mail) {
	if len(mail.To) > 0 {
		fmt.Fprintf(s.Out, "To: %s\n", strings.Join(mail.To, ", "))
	}
	fmt.Fprintf(s.Out, "Subject: %s\n\n%s", mail.Subject, mail.Body)
}
