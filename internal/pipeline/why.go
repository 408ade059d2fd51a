package pipeline

import (
	"fmt"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/office"
)

// Why traces a player, a matter or a Message-ID for the admin, and changes nothing.
func (p *Pipeline) Why(what string) (trace string, err error) {
	err = p.rehearse(Input{}, func(s *Step) error {
		questions := s.whyAbout(what)
		if len(questions) == 0 {
			return fmt.Errorf("%q is no player, no matter such as Duel 12, and no Message-ID that the bot has read", what)
		}
		for _, question := range questions {
			if mail, found := s.Tx.Mail(question.Matter.Number); found && question.Matter == game.MailMatter(mail.Number) {
				s.Answer("").Say("Mail %d came at %s. Its fate: %s", mail.Number, game.UTC(mail.At),
					notice.Stop(strings.TrimSuffix(string(mail.Disposition)+", as "+mail.Reason, ", as ")))
			}
			if err := question.Perform(s.Act); err != nil {
				return err
			}
		}
		outcome, err := s.Close()
		trace = outcome.Answer.Content.String()
		return err
	})
	return trace, err
}

func (s *Step) whyAbout(what string) (questions []office.Why) {
	for _, mail := range s.Tx.Copies(strings.Trim(what, "<> ")) {
		questions = append(questions, office.Why{Matter: game.MailMatter(mail.Number)})
	}
	for _, action := range s.p.Judge.Read(s.State, "Why "+strings.TrimSuffix(what, "?")+"?", 0).Actions {
		if why, asked := action.Command.(office.Why); asked && why != (office.Why{}) {
			questions = append(questions, why)
		}
	}
	return questions
}

// parent returns the number of the mail that this one is a reply about: one of
// the author's own, or the one behind a notice of ours.
func (s *Step) parent() int {
	for _, id := range s.in.InReplyTo {
		if ours, found := s.Tx.Written(id); found {
			return ours.Answers
		}
		for _, earlier := range s.Tx.Copies(id) {
			if !s.in.OnList || earlier.Author == s.in.Author {
				return earlier.Number
			}
		}
	}
	return 0
}
