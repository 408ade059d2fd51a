package pipeline

import (
	"slices"
	"strings"
	"sync"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/store"
)

// seat makes a mail's author the act's Sender.
func (in *incoming) seat(s *sitting, author game.Player) {
	s.Sender, s.Actor, s.author = author.ID, author.ID, in.Author
	s.Private, s.Parent = !in.OnList, in.parent(s)
	s.Digest = dice.MailDigest(in.key())
	s.private = thread{in.MessageID, in.References}
	if in.OnList {
		s.public = s.private
	}
}

// hear judges a player's mail, and queues the answers.
func (in *incoming) hear(s *sitting, exposed bool) error {
	head := s.Head()
	standing := judge.Provenance{OnList: in.OnList, Proven: sync.OnceValue(func() bool {
		_, proven := in.p.Proof.Author(in.Raw, in.Author)
		return proven && in.ToUs // a signed mail to a friend, passed on, proves no wish to act
	})}
	text, reading := in.readText(s)
	token, answering := in.token(s)
	s.Cue = token.Purpose.Cue
	standing.Cued = answering && s.Cue != (game.Cue{}) && s.spoilt(token) == ""
	if exposed {
		s.Answer("A token has appeared on the list").Say(exposedNote)
	}
	confirming := answering && len(token.Purpose.Waiting) > 0
	if confirming {
		confirmed, err := in.confirm(s, token)
		if err != nil {
			return err
		}
		// A reply that repeats what it confirms does not mean it twice.
		reading.Actions = slices.DeleteFunc(reading.Actions, confirmed)
		reading.Misses = nil
	}
	verdict, err := judge.Run(s.Act, reading, standing)
	if err != nil {
		return err
	}
	if standing.Cued && verdict.Ordered {
		s.tx.KillToken(token.Text, "has been used")
	}
	if len(verdict.Waiting) > 0 {
		in.askForProof(s, text, verdict.Waiting)
	}
	if !in.OnList && !confirming && isSilent(verdict) {
		verdict.Notes++
		in.noteNothingRead(s, token)
	}
	outcome, err := s.Close()
	if err != nil {
		return err
	}
	if s.Head() > head || !s.overQuota(verdict, outcome, gist(reading)) {
		s.publish(outcome)
	}
	return nil
}

func isSilent(v judge.Verdict) bool { return len(v.Sentences)+len(v.Waiting)+v.Refused+v.Notes == 0 }

// readText reads the mail's new text, after the quotes that "TTttPF" revives (M3).
func (in *incoming) readText(s *sitting) (string, sentence.Reading) {
	reading := in.p.Judge.Read(s.State, in.Prose, s.Sender)
	if !in.OnList {
		return in.Prose, reading
	}
	if !reading.ToPublicForum {
		in.queryVague(s, &reading)
		return in.Prose, reading
	}
	quoted, problem := in.ownQuotes(s)
	text := strings.Join(append(quoted, in.Prose), "\n\n")
	whole := in.p.Judge.Read(s.State, text, s.Sender)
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

// queryVague keeps an "I accept." in a thread about other business from acting. If
// something does await such an answer, its author is asked whether e meant that (M5).
func (in *incoming) queryVague(s *sitting, reading *sentence.Reading) {
	var quoted []string
	for _, quote := range in.Quotes {
		quoted = append(quoted, quote.Text)
	}
	for _, action := range reading.SetAsideVague(in.Subject, strings.Join(quoted, "\n")) {
		resolver, ok := action.Command.(game.Resolver)
		if !ok {
			continue
		}
		if command, err := resolver.Resolve(s.Act); err == nil {
			reading.Misses = append(reading.Misses, sentence.Miss{
				Source: action.Source, Resend: []string{command.Sentence()},
				Problem: "This does not say what it answers, and your mail seems to be about other business. If it is, ignore this note.",
			})
		}
	}
}

// noteNothingRead answers private mail that asked for nothing. The token is that of
// the mail which it answers, if any.
func (in *incoming) noteNothingRead(s *sitting, token store.Token) {
	if len(token.Purpose.Waiting) > 0 && s.spoilt(token) == "" {
		s.Answer("Nothing was confirmed").Say("Your reply did not carry the request's token, so nothing was done (M7). "+
			`To confirm, answer the request again with "Yes" by %s, and leave its subject as it is.`, game.UTC(token.Expires))
		return
	}
	b := s.Answer("Nothing was done")
	b.Say("Your mail held no action or question that the bot could use now. " +
		"It reads only new text: not quotes, the subject or attachments. To see what you can do, send")
	b.Send("I request help.")
}
