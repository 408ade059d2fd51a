package pipeline

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/store"
)

// This file asks an author to confirm actions that are in doubt (M8) or lack
// proof (M7), and takes eir answer.

func isDoubted(w judge.Waiting) bool { return w.Doubt != "" }

func isOrder(action sentence.Action) bool { return action.Command.Terms().Forum == game.Order }

// ask has the answer carry a token that confirms the waiting actions.
func (s *Step) ask(text string, waiting []judge.Waiting) {
	s.confirmation = store.Purpose{Cue: s.Cue, Waiting: waiting, Text: text, Files: s.Files, MessageID: s.in.MessageID, OnList: s.in.OnList}
	doubted := slices.ContainsFunc(waiting, isDoubted)
	b := s.Answer("Please confirm your action")
	if doubted {
		tellDoubts(b, waiting)
		b.Say("If you say yes, the bot will take it that you wrote")
	} else {
		b.Say("Anyone can forge a From line, so this waits for your confirmation (M7):")
	}
	listWaiting(b, waiting)
	if doubted && !lo.EveryBy(waiting, isDoubted) {
		b.Line("These wait together, to run in the order that you wrote them. Without a yes, none of them is done.")
	}
	if doubted && slices.ContainsFunc(waiting, func(w judge.Waiting) bool { return w.Unproven }) {
		b.Say("Anyone can forge a From line, so your reply will also prove that you sent this (M7).")
	}
	b.Say(`To confirm, reply to this mail by %s. A plain "Yes" is enough. It takes effect when your reply arrives.`, game.UTC(s.queued.Add(confirmWithin)))
	holds := s.p.Judge.HoldDeadlines(s.Act, waiting, s.Queued.Add(game.Span(confirmWithin.Seconds())))
	s.confirmation.Holds = lo.Map(holds, func(hold game.Hold, _ int) int { return hold.ID })
	for _, hold := range lo.UniqBy(holds, func(hold game.Hold) game.Matter { return hold.Matter }) {
		b.Line("The deadline of %s waits until then.", hold.Matter)
	}
	if doubted {
		b.Say(`If you did not mean it, do nothing, and nothing will happen. To act without a question, write plain sentences under a line that says "Actions:".`)
	} else {
		b.Say("If you did not send it, do nothing, and nothing will happen.")
	}
}

// tellShellOfDoubts stands in for the question, since nobody can reply to the shell.
func (s *Step) tellShellOfDoubts(waiting []judge.Waiting) {
	b := s.Answer("An action was not done")
	tellDoubts(b, waiting)
	b.Say("If you meant it, run the command again with just")
	listWaiting(b, waiting)
}

func tellDoubts(b *notice.Body, waiting []judge.Waiting) {
	b.Say("The bot is not sure that you meant this as an action, and has not done it (M8).")
	doubted := lo.Filter(waiting, func(w judge.Waiting, _ int) bool { return isDoubted(w) })
	for _, w := range lo.UniqBy(doubted, func(w judge.Waiting) [2]string { return [2]string{w.Source, w.Doubt} }) {
		b.Gap()
		judge.Quote(b, w.Source)
		b.Line("%s", notice.Stop(w.Doubt))
	}
}

func listWaiting(b *notice.Body, waiting []judge.Waiting) {
	for _, w := range waiting {
		for line := range strings.Lines(w.Sentence) {
			indent := strings.Repeat(" ", 4+min(len(line)-len(strings.TrimLeft(line, " ")), 24)) // a house rule's lines keep their shape
			b.Hang(indent, indent, line)
		}
		if w.Reason != "" {
			b.Line("with the reason: %s", notice.Stop(w.Reason))
		}
	}
}

// confirm runs the actions that a token is bound to, if the reply says yes. It
// returns what else in the reply is still to be judged, and the text of that.
func (s *Step) confirm(token store.Token, reply sentence.Reading) (string, sentence.Reading, error) {
	held, text := token.Purpose, s.in.Prose
	confirmed := judge.Confirmed(s.p.Judge.Read(s.State, held.Text, s.Sender), held.Waiting)
	said, rest := readYesOrNo(text, s.Me(), restated(held.Waiting, confirmed, reply, text))
	if said != unclear {
		// The yes or no itself must not also answer a choice in a Battle.
		text, reply = rest, s.p.Judge.Read(s.State, rest, s.Sender)
	}
	switch why := s.whyDead(token); {
	case why != "":
		s.Answer("Nothing was confirmed").Say("Nothing was confirmed, as that token %s (M7). To do the action anew, send it again.", why)
	case said == saysNo:
		s.Tx.KillToken(token.Text, "was cancelled by your earlier reply")
		s.tellCancelled(held.Waiting)
	case said == unclear:
		// Its orders may have been meant to follow those that wait.
		reply.Actions = slices.DeleteFunc(reply.Actions, isOrder)
		s.tellUnclear(token, slices.ContainsFunc(confirmed.Actions, isOrder))
	default:
		s.Tx.KillToken(token.Text, "has been used")
		from := judge.Trusted
		if from.OnList, from.Confirmed = held.OnList, true; held.OnList {
			s.public = thread{parent: held.MessageID}
		}
		s.Files = held.Files
		verdict, err := s.p.Judge.Run(s.Act, confirmed, from)
		s.Files = s.in.Files
		if verdict.Refused+verdict.Notes == 0 { // otherwise e keeps the time to send it again
			judge.ReleaseHolds(s.Act, held.Holds)
		}
		return text, reply, err
	}
	return text, reply, nil
}

// restated returns the sentences by which a reply may repeat the waiting actions. There
// are none unless it repeats all that its author was asked about.
func restated(waiting []judge.Waiting, confirmed, reply sentence.Reading, text string) (sentences []string) {
	doubted, bare := slices.ContainsFunc(waiting, isDoubted), bareWords(text)
	for _, w := range waiting {
		ways := []string{w.Sentence}
		for _, again := range reply.Actions {
			same := func(held sentence.Action) bool {
				return held.Source == w.Source && held.For == again.For && held.Command.Sentence() == again.Command.Sentence()
			}
			if again.Doubt == "" && slices.ContainsFunc(confirmed.Actions, same) {
				ways = append(ways, again.Source)
			}
		}
		repeated := slices.ContainsFunc(ways, func(way string) bool { return strings.Contains(bare, bareWords(way)) })
		if askedAbout := isDoubted(w) || !doubted; askedAbout && !repeated {
			return nil
		}
		sentences = append(sentences, ways...)
	}
	return lo.Uniq(sentences)
}

func (s *Step) tellCancelled(waiting []judge.Waiting) {
	b := s.Answer("The action is cancelled")
	if slices.ContainsFunc(waiting, isDoubted) {
		b.Say("You said no, so this was not done, and can no longer be confirmed:")
		for _, w := range waiting {
			judge.Quote(b, w.Sentence)
		}
		return
	}
	b.Say("You said no, so nothing was done, and this request can no longer be confirmed. " +
		"If someone else is sending mail in your name, you can have all your actions wait for proof, by posting")
	b.Send("I require proof for all my actions.")
}

// tellUnclear answers a reply that is neither a yes nor a no.
func (s *Step) tellUnclear(token store.Token, ordersWait bool) {
	b := s.Answer("Nothing was confirmed")
	b.Say(`Your reply did not read as a plain yes, so nothing was done (M9). If you do want the action, answer the request `+
		`again with just "Yes", by %s. If your mail program adds words of its own, put a line of two dashes under yours.`, game.UTC(token.Expires))
	if ordersWait {
		b.Say(`To give other orders instead, answer the request with "No." and then the whole of them.`)
	}
	s.repeatToken(b, token)
}
