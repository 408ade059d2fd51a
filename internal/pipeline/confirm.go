package pipeline

import (
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/store"
)

// askForProof has the answer carry a token that confirms the waiting actions.
func (s *Step) askForProof(text string, waiting []judge.Waiting) {
	s.confirmation = store.Purpose{Cue: s.Cue, Waiting: waiting, Text: text, MessageID: s.in.MessageID, OnList: s.in.OnList}
	expires := s.queued.Add(confirmWithin)
	b := s.Answer("Please confirm your action")
	b.Say("Anyone can forge a From line, so this waits for your confirmation (M7):")
	for _, w := range waiting {
		for line := range strings.Lines(w.Sentence) {
			b.Send(line)
		}
		if w.Reason != "" {
			b.Line("with the reason: %s", notice.Stop(w.Reason))
		}
	}
	b.Say(`To confirm, reply to this mail by %s. A plain "Yes" is enough. It takes effect when your reply arrives.`, game.UTC(expires))
	b.Say("If you did not send it, do nothing, and nothing will happen.")
	s.p.Judge.HoldDeadlines(s.Act, waiting, s.Queued.Add(game.Span(confirmWithin.Seconds())))
}

// confirm runs the actions that a token is bound to, if the reply says yes. It
// returns a function that recognises those actions.
func (s *Step) confirm(token store.Token) (func(sentence.Action) bool, error) {
	held := token.Purpose
	reading := judge.Confirmed(s.p.Judge.Read(s.State, held.Text, s.Sender), held.Waiting)
	isHeld := func(action sentence.Action) bool {
		said := action.Command.Sentence()
		return slices.ContainsFunc(reading.Actions, func(a sentence.Action) bool { return a.Command.Sentence() == said }) ||
			slices.ContainsFunc(held.Waiting, func(w judge.Waiting) bool { return w.Sentence == said })
	}
	if why := s.whyDead(token); why != "" {
		s.Answer("Nothing was confirmed").Say("Nothing was done, as that token %s (M7). To do the action anew, send it again.", why)
		return isHeld, nil
	}
	switch readYesOrNo(s.in.Text, held.Waiting) {
	case saysNo:
		s.Tx.KillToken(token.Text, "was cancelled by your earlier reply")
		b := s.Answer("The action is cancelled")
		b.Say("You said no, so nothing was done, and this request can no longer be confirmed. " +
			"If someone else is sending mail in your name, you can have all your actions wait for proof, by posting")
		b.Send("I require proof for all my actions.")
		return isHeld, nil
	case unclear:
		s.Answer("Nothing was confirmed").Say(`Your reply did not read as a plain yes, so nothing was done. `+
			`If you do want the action, answer the request again with just "Yes", by %s.`, game.UTC(token.Expires))
		return isHeld, nil
	}
	s.Tx.KillToken(token.Text, "has been used")
	from := judge.Trusted
	if from.OnList = held.OnList; held.OnList {
		s.public = thread{parent: held.MessageID}
	}
	_, err := judge.Run(s.Act, reading, from)
	return isHeld, err
}
