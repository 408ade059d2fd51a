package pipeline

import (
	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
)

// longestReadAhead keeps to mail that is too short to kill the process, since a
// death is blamed on the mail whose step is under way.
const longestReadAhead = 1000

// An earlyReading is a mail's text, read on another processor while the mails before
// it are stepped. It holds only if they leave the names and wordings that it knew unchanged.
type earlyReading struct {
	language judge.Language
	done     chan struct{}
	reading  *sentence.Reading // nil after a panic, and once it is used
}

// readAhead begins to read those mails of a batch that have no early reading yet.
func (p *Pipeline) readAhead(state *game.State, inputs []Input) {
	var jobs []func()
	for i := 1; i < len(inputs); i++ {
		in := &inputs[i]
		author, known := state.PlayerAt(in.Author)
		wanted := in.Kind == kindMail && in.Fault == "" && in.early == nil
		if !wanted || !known || len(in.Prose) > longestReadAhead {
			continue
		}
		early, text := &earlyReading{language: p.Judge.Language(state, author.ID), done: make(chan struct{})}, in.Prose
		in.early = early
		jobs = append(jobs, func() {
			defer close(early.done)
			defer func() { _ = recover() }() // the step reads the text again, and reports the fault
			early.reading = new(early.language.Read(text))
		})
	}
	if len(jobs) > 0 {
		go func() {
			for _, job := range jobs {
				job()
			}
		}()
	}
}

// readProse reads the mail's new text, or takes its early reading if that still holds.
func (s *Step) readProse() sentence.Reading {
	early, language := s.in.early, s.p.Judge.Language(s.State, s.Sender)
	if early != nil && early.language.Equal(language) {
		<-early.done
		if reading := early.reading; reading != nil {
			early.reading = nil // a step may change it, and may be run again
			return *reading
		}
	}
	return language.Read(s.in.Prose)
}
