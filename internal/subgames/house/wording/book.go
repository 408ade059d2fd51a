package wording

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
)

// This file gives the reader a rule's wordings, and what it needs to notice a sentence that nearly fits one.

// Lines returns the wording as lines of a sentence.Book. A question that opens with "I request"
// can be asked in all the ways that the bot's own can.
func (w Wording) Lines(question bool) []string {
	lines := []string{w.notation()}
	if rest, requests := strings.CutPrefix(lines[0], "I request "); requests && question {
		lines = append(lines, "<request> "+rest, "who (is | are | 's) "+rest)
	}
	seen := map[string]bool{}
	for _, way := range w.ways {
		if sure := way.sureAfter(); sure > 0 && !seen[way[:sure].notation()] {
			seen[way[:sure].notation()] = true
			lines = append(lines, "I "+way[:sure].notation()+" ! "+way[sure:].notation())
		}
	}
	return lines
}

var choiceShape = regexp.MustCompile(`\{(\w+)=`)

func (w Wording) notation() string {
	line := slotShape.ReplaceAllStringFunc(w.Text, func(written string) string {
		parts := slotShape.FindStringSubmatch(written)
		return piece{slot: parts[1], typ: Type(lo.CoalesceOrEmpty(parts[2], parts[1])), list: parts[3] != ""}.notation()
	})
	return choiceShape.ReplaceAllString(line, "{$1 "+string(Choice)+"=")
}

func (w way) notation() string {
	return strings.Join(lo.Map(w, func(p piece, _ int) string { return p.notation() }), " ")
}

func (p piece) notation() string {
	switch {
	case p.typ == Choice:
		return "{" + p.key() + "=" + p.word + "}"
	case p.slot != "":
		return "{" + p.key() + ":" + types[p.typ].reads + lo.Ternary(p.list, "+", "") + "}"
	case p.plural != "":
		return "(" + p.word + " | " + p.plural + ")"
	}
	return p.word
}

// topic returns the piece's word, if it says what a sentence is about, as "raffle" does and "the" does not.
func (p piece) topic() string {
	if word := strings.ToLower(strings.TrimRight(p.word, ",:")); p.slot == "" && len(word) >= 3 && !cue.FunctionWords[word] {
		return word
	}
	return ""
}

// sureAfter returns how many pieces show that a sentence is meant for the rule: the verb and two
// particulars, as in "I bet 4 on Alice". It is 0 if the way has fewer.
func (w way) sureAfter() int {
	const enough = 2
	verb, particulars := slices.IndexFunc(w, func(p piece) bool { return p.slot == "" }), 0
	for i := verb + 1; i < len(w); i++ {
		if p := w[i]; p.topic() != "" || p.slot != "" && p.typ != Choice && !types[p.typ].free {
			if particulars++; particulars == enough {
				return i + 1
			}
		}
	}
	return 0
}

// Shared counts the words of a sentence that some wordings have too. A verb alone counts for nothing.
func Shared(wordings []Wording, written string) int {
	keys, shared, ofTopic := lex.Keys(written), map[string]bool{}, false
	for _, w := range wordings {
		for _, way := range w.ways {
			for i, p := range way {
				if word := p.topic(); word != "" && (slices.Contains(keys, word) || slices.Contains(keys, strings.ToLower(p.plural))) {
					shared[word], ofTopic = true, ofTopic || i > 0
				}
			}
		}
	}
	return lo.Ternary(ofTopic, len(shared), 0)
}

// Terms returns the words that name what some wordings are about, in the notation: "the raffle",
// "tickets" and "lot {number}". A sentence that has one, and that nothing reads, earns a note.
func Terms(wordings []Wording) (terms []string) {
	isNumber := func(p piece) bool { return p.typ == Number || p.typ == Count }
	for _, w := range wordings {
		for _, way := range w.ways {
			for i := 1; i < len(way); i++ {
				switch word := way[i].topic(); {
				case word == "":
				case way[i-1].word == "the":
					terms = append(terms, "the "+word)
				case isNumber(way[i-1]):
					terms = append(terms, word, lo.CoalesceOrEmpty(way[i].plural, word))
				case i+1 < len(way) && isNumber(way[i+1]):
					terms = append(terms, word+" {number}")
				}
			}
		}
	}
	return lo.Uniq(terms)
}
