package pipeline

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/mail/parse/relay"
)

// What one address can draw from the bot in a day, by each route, with mail that changes
// nothing. The result of an action that does change something is always sent.
const (
	notesADay   = 10  // near misses, and actions sent to the wrong place
	answersADay = 100 // refusals and answers to questions
	// echoesADay is for the same words about the same gamestate, which is what a
	// vacation responder or another bot sends.
	echoesADay = 3
)

// What unregistered addresses can draw in a day, all together. Each gets at most one note.
const (
	strangersADay = 20 // by each route that a forger can take, since e could name any address
	// A note on signed mail reaches its true sender, but still counts against the mailbox's own quota.
	signedStrangersADay = 100
	signedByDomainADay  = 20 // so that the owner of one domain cannot take them all
)

// A route is how a mail came. Each has quotas of its own, and a forger can use up only the first two.
type route string

const (
	byList      route = "list"
	byPrivate   route = "private"
	byReply     route = "reply" // to a private mail of ours, whose Message-ID nobody else has seen
	bySignature route = "signed"
)

func (s *Step) route() route {
	if s.in.OnList {
		return byList
	}
	if _, carried := s.token(); carried {
		return byReply
	}
	for _, id := range s.in.InReplyTo {
		if ours, found := s.Tx.Written(id); found && ours.Private && slices.Contains(ours.To, s.in.Author) {
			return byReply
		}
	}
	return byPrivate
}

// spend counts one answer of a kind to the mail's author, and returns how many that makes.
func (s *Step) spend(by route, kind string) int {
	return s.Tx.Spend(s.in.Author, string(by)+" "+kind, s.queued)
}

// isProven reports whether the mail is known to be its author's. If that has not been
// checked, the step is run again once it has.
func (s *Step) isProven() bool {
	s.needsProof = s.in.Proof == ""
	return s.in.Proof == proven
}

// roomForNote counts a note to a player on a mail that was not judged, and reports whether to send it.
func (s *Step) roomForNote(kind string) bool {
	return s.spend(s.route(), kind) <= notesADay || s.isProven() && s.spend(bySignature, kind) <= notesADay
}

// roomForStranger counts the mail's author among the day's strangers, and reports whether e may be answered.
func (s *Step) roomForStranger() bool {
	first := func(by route) bool { return s.spend(by, "stranger") == 1 }
	within := func(group string, most int) bool { return s.Tx.Spend("", "strangers "+group, s.queued) <= most }
	if by := s.route(); first(by) && within(string(by), strangersADay) {
		return true
	}
	return s.isProven() && first(bySignature) &&
		within("at "+relay.Domain(s.in.Author), signedByDomainADay) && within(string(bySignature), signedStrangersADay)
}

// overQuota counts an answer that changes nothing, and reports whether to
// withhold it. The last answer under a cap says that it is the last.
func (s *Step) overQuota(verdict judge.Verdict, outcome game.Outcome, said string) bool {
	if outcome.Post == nil && outcome.Answer == nil && len(outcome.Private) == 0 {
		return false
	}
	by := s.route()
	// A forged act and a real one look alike until one is confirmed, so every one is asked about.
	if len(verdict.Waiting) > 0 && by != byReply {
		return false
	}
	kind, left := s.allowance(by, verdict, said)
	if left < 0 && by != byReply && s.isProven() {
		kind, left = s.allowance(bySignature, verdict, said)
	}
	if left < 0 {
		s.result.withheld = kind
	} else if left == 0 && outcome.Answer != nil {
		outcome.Answer.Content.Say(lastAnswer)
		if by != byReply {
			outcome.Answer.Content.Line("If that leaves you without an answer that you need, ask for it in a reply to this mail.")
		}
	}
	return left < 0
}

// allowance counts an answer, and returns its kind and how many more may follow it.
func (s *Step) allowance(by route, verdict judge.Verdict, said string) (kind string, left int) {
	kind, most := "answer", answersADay
	judged := verdict.Refused+len(verdict.Waiting) > 0 || verdict.Ordered
	onlyNotes := len(verdict.Sentences) <= verdict.Notes
	if onlyNotes && !judged {
		kind, most = "note", notesADay
		if s.Private && s.Parent != 0 {
			said = "" // a responder may vary its words, so all notes in a private thread count as echoes
		}
	}
	if left = echoesADay - s.spend(by, s.whileUnchanged("echo", said)); left < 0 {
		return kind, left
	}
	left = min(left, most-s.spend(by, kind))
	// Past the cap, each sort of request still gets one answer, so a flood of one sort silences no other.
	if left < 0 && kind == "answer" && s.spend(by, s.whileUnchanged("sort", sortOf(verdict.Sentences))) == 1 {
		return kind, 0
	}
	return kind, left
}

// whileUnchanged names a quota that starts again whenever the game changes.
func (s *Step) whileUnchanged(kind, about string) string {
	return fmt.Sprintf("%s %x", kind, sha256.Sum256(fmt.Appendf(nil, "%d %s", s.Head(), about)))
}

// sortOf returns the opening words of a mail's first command, such as "I request my hand".
func sortOf(sentences []string) string {
	if len(sentences) == 0 {
		return ""
	}
	words := strings.FieldsFunc(sentences[0], func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(words[:min(len(words), 4)], " ")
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
