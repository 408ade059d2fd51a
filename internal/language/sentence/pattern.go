package sentence

import (
	"slices"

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

func (g *Grammar) parseWording(line string) (*pattern, error) {
	parsed, err := notation.Parse(line)
	return g.newPattern(parsed), err
}

func (g *Grammar) newPattern(parsed notation.Pattern) *pattern {
	if parsed.Op == notation.Word {
		return g.wordPattern(parsed.Text)
	}
	p := &pattern{op: parsed.Op, list: parsed.List, text: parsed.Text, arg: parsed.Arg}
	p.parts = slices.Grow(p.parts, len(parsed.Parts))
	for _, part := range parsed.Parts {
		p.parts = append(p.parts, g.newPattern(part))
	}
	return p
}

// wordPattern splits a word such as "face-down" into tokens, as a mail's text is split.
func (g *Grammar) wordPattern(word string) *pattern {
	if _, size := lex.Next(word, lex.Letters); size == len(word) || word[0] == '\'' {
		return g.shared.word(lex.Fold(word))
	}
	p := &pattern{op: notation.Sequence}
	for _, key := range lex.Keys(word) {
		if !lex.IsSoft(key) {
			p.parts = append(p.parts, g.shared.word(key))
		}
	}
	if len(p.parts) == 1 {
		return p.parts[0]
	}
	return p
}

// sharedParts keeps one copy of each word and each set of words. Most recur in many
// wordings, and the grammar is the largest thing that an idle daemon holds.
type sharedParts struct {
	words map[string]*pattern
	sets  map[firstSet]*firstSet
}

func (s *sharedParts) word(key string) *pattern {
	if s.words == nil {
		s.words = map[string]*pattern{}
	}
	if s.words[key] == nil {
		s.words[key] = &pattern{op: notation.Word, text: key}
	}
	return s.words[key]
}

func (s *sharedParts) set(f firstSet) *firstSet {
	if s.sets == nil {
		s.sets = map[firstSet]*firstSet{}
	}
	if s.sets[f] == nil {
		s.sets[f] = new(f)
	}
	return s.sets[f]
}
