package pipeline

import (
	"crypto/sha256"
	"fmt"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
)

// What one address can draw from the bot in a day with mail that changes nothing.
// The result of an action that does change something is always sent.
const (
	notesADay   = 10  // near misses, and actions sent to the wrong place
	answersADay = 100 // refusals, answers to questions, requests for proof
	// echoesADay is for the same words about the same gamestate, which is what a
	// vacation responder or another bot sends.
	echoesADay = 3
	// strangersADay is for all unregistered addresses together, since a forger
	// could name any. Each gets at most one note.
	strangersADay = 20
)

// overQuota counts an answer that changes nothing, and reports whether to
// withhold it. The last answer under a cap says that it is the last.
func (s *Step) overQuota(verdict judge.Verdict, outcome game.Outcome, said string) bool {
	if outcome.Post == nil && outcome.Answer == nil && len(outcome.Private) == 0 {
		return false
	}
	kind, most := "answer", answersADay
	judged := verdict.Refused+len(verdict.Waiting) > 0 || verdict.Ordered
	onlyNotes := len(verdict.Sentences) <= verdict.Notes
	if onlyNotes && !judged {
		kind, most = "note", notesADay
		if s.Private && s.Parent != 0 {
			said = "" // a responder may vary its words, so all notes in a private thread count as echoes
		}
	}
	echo := fmt.Sprintf("echo %x", sha256.Sum256(fmt.Appendf(nil, "%d %s", s.Head(), said)))
	left := echoesADay - s.Tx.Spend(s.author, echo, s.queued)
	if left >= 0 {
		left = min(left, most-s.Tx.Spend(s.author, kind, s.queued))
	}
	if left < 0 {
		s.result.withheld = kind
	} else if left == 0 && outcome.Answer != nil {
		outcome.Answer.Content.Say(lastAnswer)
	}
	return left < 0
}

// lastAnswer keeps a player from taking the silence that follows for success.
const lastAnswer = "To keep out of mail loops, the bot may send you no more answers like this one today. " +
	"It always posts the result of an action that works, so take silence to mean that nothing was done."

// gist is what a mail says to the bot, without the words around it.
func gist(reading sentence.Reading) (said string) {
	for _, action := range reading.Actions {
		said += action.Source + "\n"
	}
	for _, miss := range reading.Misses {
		said += miss.Source + "\n"
	}
	return said
}
