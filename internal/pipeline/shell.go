package pipeline

import (
	"fmt"
	"time"

	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/store"
)

// shellTime keeps the shell from overtaking mail that has not been read (T4), and an
// input that has gone ahead of its turn from moving the time.
func (s *Step) shellTime() time.Time {
	if reached := s.Tx.Progress.Reached; (s.p.Config.Online() || s.in.Ahead) && s.in.At.After(reached) {
		return reached
	}
	return s.in.At
}

// runShell runs a shell command or an import, and records it among the mails.
func (s *Step) runShell() (err error) {
	at, result := s.shellTime(), &s.result
	if err := s.fireDeadlines(at); err != nil {
		return err
	}
	s.beginAct(at, s.in.Now)
	if result.rejection = s.setSenderByName(s.in.As); result.rejection != nil {
		return nil //nolint:nilerr // the deadlines have fired all the same
	}
	s.Mail, s.Private = s.Tx.NextMail(), true
	from, head := judge.Trusted, s.Head()
	from.Admin = s.Sender == 0
	if result.Verdict, err = s.p.Judge.Run(s.Act, s.readShell(), from); err != nil {
		return err
	}
	if len(result.Waiting) > 0 {
		result.Notes++
		s.tellShellOfDoubts(result.Waiting)
	}
	outcome, err := s.Close()
	if err != nil {
		return err
	}
	for _, mail := range s.queue(outcome) {
		if forAnother := mail.Private && len(mail.To) > 0 && mail.To[0] != s.author; !forAnother {
			result.Mails = append(result.Mails, mail)
		}
	}
	result.Number, result.At, result.Disposition = s.Mail, s.Wall(), s.dispositionSince(head)
	s.Tx.SaveMail(store.Mail{
		Number: s.Mail, At: s.Wall(), Author: s.author, Subject: "(from the shell)", Disposition: result.Disposition, Raw: s.in.Raw,
	})
	return nil
}

func (s *Step) readShell() sentence.Reading {
	if command := s.in.Command; command != nil {
		return sentence.Reading{Actions: []sentence.Action{{Command: command, Source: command.Sentence()}}}
	}
	return s.p.Judge.Read(s.State, string(s.in.Raw), s.Sender)
}

// setSenderByName takes a player's name or address, or "" for the admin.
func (s *Step) setSenderByName(as string) error {
	if as == "" {
		return nil
	}
	player, found := s.PlayerNamed(as)
	if !found {
		if player, found = s.PlayerAt(as); !found {
			return fmt.Errorf("no player is named %q; `croupier report` lists them", as)
		}
	}
	s.Sender = player.ID
	if len(player.Addresses) > 0 {
		s.author = player.Addresses[0]
	}
	return nil
}
