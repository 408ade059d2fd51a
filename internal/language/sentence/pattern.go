package sentence

import (
	"croupier/internal/language/lex"
	"croupier/internal/language/notation"
)

// A pattern is a notation.Pattern made ready for the matcher.
type pattern struct {
	op        notation.Op
	list      byte
	commits   bool // it holds a "!"
	text, arg string
	parts     []*pattern  // for a phrase, its definition
	first     *firstSet   // set by link
	required  []*firstSet // likewise
	runsOn    bool        // it can read any number of words, or another sentence
}

func parseWording(line string) (*pattern, error) {
	parsed, err := notation.Parse(line)
	return newPattern(parsed), err
}

func newPattern(parsed notation.Pattern) *pattern {
	if parsed.Op == notation.Word {
		return wordPattern(parsed.Text)
	}
	p := &pattern{op: parsed.Op, list: parsed.List, text: parsed.Text, arg: parsed.Arg}
	for _, part := range parsed.Parts {
		p.parts = append(p.parts, newPattern(part))
	}
	return p
}

// wordPattern splits a word such as "face-down" into tokens, as a mail's text is split.
func wordPattern(word string) *pattern {
	if _, size := lex.Next(word, lex.Letters); size == len(word) || word[0] == '\'' {
		return &pattern{op: notation.Word, text: lex.Fold(word)}
	}
	p := &pattern{op: notation.Sequence}
	for _, key := range lex.Keys(word) {
		if !lex.IsSoft(key) {
			p.parts = append(p.parts, &pattern{op: notation.Word, text: key})
		}
	}
	if len(p.parts) == 1 {
		return p.parts[0]
	}
	return p
}
