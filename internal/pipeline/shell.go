package pipeline

import (
	"fmt"
	"time"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/mail/compose"
	"croupier/internal/store"
)

// A Reply is what a shell command did and said.
type Reply struct {
	judge.Verdict
	At time.Time // when it acted
	// Mails are the list post, and the private mail for whoever gave the command.
	Mails []compose.Mail
}

// Do runs sentences as though a player had posted them with proof, or as the
// admin if as is empty.
func (p *Pipeline) Do(as, text string, at time.Time) (Reply, error) {
	return p.shell(as, text, at, func(s *sitting) sentence.Reading { return p.Judge.Read(s.State, text, s.Sender) })
}

// Perform runs one command as the admin.
func (p *Pipeline) Perform(command game.Command, at time.Time) (Reply, error) {
	said := command.Sentence()
	return p.shell("", said, at, func(*sitting) sentence.Reading {
		return sentence.Reading{Actions: []sentence.Action{{Command: command, Source: said}}}
	})
}

// Advance fires the deadlines up to a time, as far as the shell may.
func (p *Pipeline) Advance(to time.Time) error {
	return p.Store.Update(func(tx *store.Tx) error { return p.fireDeadlines(tx, p.shellTime(tx.Progress, to), to) })
}

// shellTime keeps the shell from overtaking mail that has not been read (T4).
func (p *Pipeline) shellTime(progress store.Progress, asked time.Time) time.Time {
	if p.Config.Online() && asked.After(progress.Reached) {
		return progress.Reached
	}
	return asked
}

func (p *Pipeline) shell(as, text string, asked time.Time, read func(*sitting) sentence.Reading) (reply Reply, err error) {
	var unknown error
	err = p.Store.Update(func(tx *store.Tx) error {
		at := p.shellTime(tx.Progress, asked)
		if err := p.fireDeadlines(tx, at, asked); err != nil {
			return err
		}
		s := p.sit(tx, at, asked)
		if unknown = s.seatFromShell(as); unknown != nil {
			return nil //nolint:nilerr // the deadlines have fired all the same
		}
		s.Mail, s.Private = tx.NextMail(), true
		reply, err = s.hearShell(text, read(s))
		return err
	})
	if err == nil {
		err = unknown
	}
	return reply, err
}

func (s *sitting) seatFromShell(as string) error {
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

func (s *sitting) hearShell(text string, reading sentence.Reading) (reply Reply, err error) {
	standing, head := judge.Trusted, s.Head()
	standing.Admin = s.Sender == 0
	if reply.Verdict, err = judge.Run(s.Act, reading, standing); err != nil {
		return reply, err
	}
	mails, err := s.adjourn()
	for _, mail := range mails {
		if !mail.Private || len(mail.To) == 0 || mail.To[0] == s.author {
			reply.Mails = append(reply.Mails, mail)
		}
	}
	reply.At = s.Wall()
	record := store.Mail{Number: s.Mail, At: s.Wall(), Author: s.author, Subject: "(from the shell)", Fate: store.Read, Raw: []byte(text)}
	if s.Head() > head {
		record.Fate = store.Acted
	}
	s.tx.SaveMail(record)
	return reply, err
}
