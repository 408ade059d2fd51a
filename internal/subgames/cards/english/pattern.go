package english

import (
	"fmt"

	"croupier/internal/language/notation"
)

// A pattern is one wording, as a list of sequences of which any may match. It is
// written in package notation, where a word also stands for its -s form.
type pattern [][]element

// An element is a word, a rule or a bracketed pattern.
type element struct {
	word   string
	symbol *symbol
	group  pattern
}

// compile panics on bad notation, which any test of the package would meet.
func compile(source string) pattern {
	parsed, err := notation.Parse(source)
	if err != nil {
		panic(fmt.Sprintf("english: pattern %q: %v", source, err))
	}
	return alternatives(parsed)
}

func alternatives(parsed notation.Pattern) (p pattern) {
	if parsed.Op != notation.Choice {
		return pattern{elements(parsed)}
	}
	for _, part := range parsed.Parts {
		p = append(p, elements(part))
	}
	return p
}

func elements(parsed notation.Pattern) (sequence []element) {
	switch parsed.Op {
	case notation.Sequence:
		for _, part := range parsed.Parts {
			sequence = append(sequence, elements(part)...)
		}
	case notation.Choice:
		return []element{{group: alternatives(parsed)}}
	case notation.Optional:
		return []element{{group: append(alternatives(parsed.Parts[0]), nil)}}
	case notation.Phrase:
		if symbols[parsed.Text] == nil {
			panic("english: no rule " + parsed.Text)
		}
		return []element{{symbol: symbols[parsed.Text]}}
	case notation.Word, notation.Possessive, notation.Stop:
		for _, word := range canonical(parsed.Text) {
			vocabulary[word] = true
			sequence = append(sequence, element{word: word})
		}
	default:
		panic("english: a pattern uses notation that only commands have")
	}
	return sequence
}
