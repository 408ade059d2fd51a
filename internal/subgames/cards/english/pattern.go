package english

import "strings"

// A pattern is one wording, compiled from a small notation:
//
//	draw          that word, or "draws"
//	<cards>       whatever the rule of that name reads
//	(a|b c)       one of these
//	[a|b c]       one of these, or nothing
//
// It is a list of sequences, any of which may match.
type pattern [][]element

// An element is a word, a rule or a bracketed pattern.
type element struct {
	word   string
	symbol *symbol
	group  pattern
}

var notation = strings.NewReplacer("(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "|", " | ")

// compile panics on bad notation, which any test of the package would meet.
func compile(source string) pattern {
	p, rest := compileGroup(strings.Fields(notation.Replace(source)))
	if len(rest) > 0 {
		panic("english: unbalanced pattern " + source)
	}
	return p
}

// compileGroup reads up to a closing bracket, which it leaves in rest.
func compileGroup(fields []string) (p pattern, rest []string) {
	var sequence []element
	for len(fields) > 0 && fields[0] != ")" && fields[0] != "]" {
		field := fields[0]
		fields = fields[1:]
		switch {
		case field == "|":
			p, sequence = append(p, sequence), nil
		case field == "(" || field == "[":
			var group pattern
			group, fields = compileGroup(fields)
			fields = fields[1:]
			if field == "[" {
				group = append(group, nil)
			}
			sequence = append(sequence, element{group: group})
		case field[0] == '<':
			s, ok := symbols[strings.Trim(field, "<>")]
			if !ok {
				panic("english: no rule " + field)
			}
			sequence = append(sequence, element{symbol: s})
		default:
			for _, word := range canonical(field) {
				vocabulary[word] = true
				sequence = append(sequence, element{word: word})
			}
		}
	}
	return append(p, sequence), fields
}
