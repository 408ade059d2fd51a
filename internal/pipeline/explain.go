package pipeline

import (
	"cmp"

	"croupier/internal/game"
	"croupier/internal/judge"
)

// An Explanation is what the bot reads in a mail.
type Explanation struct {
	Author   string   `json:"author"`
	Text     string   `json:"text"`
	Commands []string `json:"commands"` // those that need no question
	Ignored  string   `json:"ignored"`
	OnList   bool     `json:"on_list"`
	Asks     []string `json:"asks"` // the commands that the bot would ask about (M8)
	// NearMisses are the sentences that would earn a private note.
	NearMisses []NearMiss `json:"near_misses,omitempty"`
}

// A NearMiss is a sentence that was nearly a command.
type NearMiss struct {
	Sentence string   `json:"sentence"`
	Stop     string   `json:"stop,omitempty"`
	Problem  string   `json:"problem"`
	Resend   []string `json:"resend,omitempty"`
}

// Explain reads a mail against the game as it stands, and changes nothing.
func (p *Pipeline) Explain(raw []byte) (Explanation, error) {
	in := Input{Arrival: Arrival{Raw: raw}, Letter: p.Read(raw)}
	e := Explanation{Author: in.Author, Text: in.Text, Commands: []string{}, Asks: []string{}, Ignored: cmp.Or(in.ignored(), in.Unreadable), OnList: in.OnList}
	if e.Ignored != "" {
		return e, nil
	}
	err := p.rehearse(in, func(s *Step) error {
		author, registered := s.PlayerAt(s.in.Author)
		if !registered {
			e.Ignored = stranger
			return nil
		}
		s.setSender(author)
		s.Mail = s.Tx.NextMail() // so that an order knows of those before it
		return s.explain(&e)
	})
	return e, err
}

// explain rehearses the mail, since what a sentence means can depend on those before it.
func (s *Step) explain(e *Explanation) error {
	s.Mode = game.Rehearsal
	defer s.Undo(s.Mark())
	token, _ := s.token()
	s.Cue = token.Purpose.Cue
	_, reading := s.readText()
	verdict, err := s.p.Judge.Run(s.Act, reading, judge.Trusted)
	for _, miss := range verdict.Misses {
		e.NearMisses = append(e.NearMisses, NearMiss{miss.Source, miss.Stop, miss.Problem, miss.Resend})
	}
	e.Asks = append(e.Asks, verdict.Asks...)
	e.Commands, e.Ignored = append(e.Commands, verdict.Sentences...), reading.Excess
	return err
}
