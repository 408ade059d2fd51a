package pipeline

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/mail/parse"
	"croupier/internal/store"
)

// This file runs the actions in a player's mail.

// setSender makes a mail's author the act's Sender.
func (s *Step) setSender(author game.Player) {
	s.Sender, s.Actor, s.author = author.ID, author.ID, s.in.Author
	s.Private, s.Parent, s.Files = !s.in.OnList, s.parent(), s.in.Files
	s.Digest = dice.MailDigest(s.in.Identity())
	s.private = thread{s.in.MessageID, s.in.References}
	if s.in.OnList {
		s.public = s.private
	}
}

// runActions judges the Sender's mail and queues the answers. If exposed is set, the
// mail has shown the list a token of eir own.
func (s *Step) runActions(exposed bool) error {
	head := s.Head()
	from := judge.Provenance{OnList: s.in.OnList, Proven: s.isProven}
	text, reading := s.readText()
	token, answering := s.token()
	s.Cue = token.Purpose.Cue
	from.Cued = answering && s.Cue != (game.Cue{}) && s.whyDead(token) == ""
	if exposed {
		s.Answer("A token has appeared on the list").Say(exposedNote)
	}
	confirming := answering && len(token.Purpose.Waiting) > 0
	if confirming {
		if s.whyDead(token) == "" {
			from.Proven = judge.Trusted.Proven // for any orders that follow a no
		}
		var err error
		if text, reading, err = s.confirm(token, reading); err != nil {
			return err
		}
	} else {
		text, reading = s.spellOut(text, reading)
	}
	verdict, err := s.p.Judge.Run(s.Act, reading, from)
	if err != nil {
		return err
	}
	if len(verdict.Waiting) > 0 {
		s.ask(text, verdict.Waiting)
	}
	if owedAnAnswer := !s.in.OnList && !confirming; owedAnAnswer && isSilent(verdict) {
		verdict.Notes++
		s.noteNothingRead(token)
	}
	outcome, err := s.Close()
	if err != nil {
		return err
	}
	acted := s.Head() > head
	if revives := text != s.in.Prose && s.in.OnList; revives && (acted || len(verdict.Waiting) > 0) {
		s.Tx.SaveRevival(s.Sender, s.quotedMail())
	}
	// The answer to a reply with a token may be the player's only way to go on, so these have a cap of their own.
	tokenReply := answering && token.Dead != exposure
	sparedTheQuota := acted || tokenReply && s.Tx.Spend(s.author, "token reply", s.queued) <= tokenRepliesADay
	if !sparedTheQuota && s.overQuota(verdict, outcome, gist(reading)) {
		return nil
	}
	if triedOrders := verdict.Ordered && (acted || verdict.Refused > 0); from.Cued && triedOrders {
		s.Tx.KillToken(token.Text, "has been used")
	}
	s.queue(outcome)
	return nil
}

// tokenRepliesADay is how many replies to turn mail or requests that change nothing are sure of an answer (M10).
const tokenRepliesADay = 30

func isSilent(v judge.Verdict) bool {
	return len(v.Sentences)+len(v.Asks)+v.Refused+v.Notes+v.Skipped == 0
}

// readText reads the mail's new text, after the quotes that "TTttPF" revives (M3).
func (s *Step) readText() (string, sentence.Reading) {
	reading := s.readProse()
	if !s.in.OnList {
		return s.in.Prose, reading
	}
	if !reading.ToPublicForum {
		quoted := lo.Map(s.in.Quotes, func(q parse.Quote, _ int) string { return q.Text })
		reading.DoubtReplies(s.in.Subject, strings.Join(quoted, "\n"))
		return s.in.Prose, reading
	}
	quoted, problem := s.ownQuotes()
	text := strings.Join(append(quoted, s.in.Prose), "\n\n")
	whole := s.p.Judge.Read(s.State, text, s.Sender)
	if problem != "" && len(reading.Actions) == 0 {
		whole.Misses = append(whole.Misses, sentence.Miss{Source: "TTttPF", Problem: problem})
	}
	// An action that is both quoted and written again is meant once.
	for _, again := range reading.Actions {
		same := func(action sentence.Action) bool { return action.Command.Sentence() == again.Command.Sentence() }
		if i := slices.IndexFunc(whole.Actions, same); i >= 0 && i < len(whole.Actions)-len(reading.Actions) {
			whole.Actions = slices.Delete(whole.Actions, i, i+1)
		}
	}
	return text, whole
}

// noteNothingRead answers private mail that asked for nothing. The token is that of
// the mail which it answers, if any.
func (s *Step) noteNothingRead(token store.Token) {
	if len(token.Purpose.Waiting) > 0 && s.whyDead(token) == "" {
		s.Answer("Nothing was confirmed").Say("Your reply did not carry the request's token, so nothing was done (M7). "+
			`To confirm, answer the request again with "Yes" by %s, and leave its subject as it is.`, game.UTC(token.Expires))
		return
	}
	b := s.Answer("Nothing was done")
	if cue := token.Purpose.Cue; cue.Turn != 0 {
		b.Say("Your reply held no order that the bot could read, so nothing has changed in %s. It reads only new text: "+
			"not quotes, the subject or attachments. Answer that mail again with the lines that it offers, or for a new one send", cue.Matter)
		b.Send("I request my hand in " + cue.Matter.String() + ".")
		s.repeatToken(b, token)
		return
	}
	if token.Purpose.Cue != (game.Cue{}) {
		b.Say(`Your reply was not a plain "Yes" or "No", or what it answers is settled already. To see what awaits your answer, send`)
		b.Send("I request my status.")
		return
	}
	b.Say("Your mail held no action or question that the bot could use now. " +
		"It reads only new text: not quotes, the subject or attachments. To see what you can do, send")
	b.Send("I request help.")
}
