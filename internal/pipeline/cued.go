package pipeline

import (
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// spellOut reads a plain yes or no as the sentence that it stands for, if it answers
// a subgame's mail that asked for one. Any other text it returns as it was read.
func (s *Step) spellOut(text string, reading sentence.Reading) (string, sentence.Reading) {
	if s.Cue == (game.Cue{}) {
		return text, reading
	}
	for _, subgame := range s.Subgames {
		if subgame.YesOrNo == nil {
			continue
		}
		yes, no := subgame.YesOrNo(s.Act)
		if yes == nil {
			continue
		}
		said, rest := readYesOrNo(text, s.Me(), nil)
		switch objects := strings.HasPrefix(bareWords(text), bareWords("I object")); {
		case said == saysYes:
			text = yes.Sentence()
		case said == saysNo && len(s.p.Judge.Read(s.State, rest, s.Sender).Actions) > 0:
			text = no.Sentence() + "\n\n" + rest
		case said == saysNo, objects && len(reading.Actions) == 0:
			text = no.Sentence()
		}
		return text, s.p.Judge.Read(s.State, text, s.Sender)
	}
	return text, reading
}
