package english

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a number, a mark or a whole quotation.
type token struct {
	word     string // canonical: lower case, numbers in digits, "has" as "have"
	raw      string // as written; for a quotation, what is inside it
	from, to int    // its bytes in the text
}

// quotation is the word of a token that is a whole quotation.
const quotation = `""`

// spellings gives the canonical words for those that have several forms. An
// adverb that changes nothing has none.
var spellings = map[string]string{
	"an": "a", "has": "have", "does": "do", "are": "is", "were": "was", "cannot": "can not",
	"can't": "can not", "won't": "will not", "don't": "do not", "doesn't": "do not", "didn't": "did not",
	"isn't": "is not", "aren't": "is not", "wasn't": "was not", "haven't": "have not", "hasn't": "have not",
	"couldn't": "can not", "mustn't": "must not", "it's": "it is", "there's": "there is", "that's": "that is",
	"e's": "e is", "everybody": "everyone", "anybody": "anyone", "somebody": "someone", "noone": "nobody",
	"whomever": "whoever", "whom": "who", "onto": "on", "upon": "on", "whilst": "while", "till": "until",
	"aps": "ap", "facedown": "face down", "canceled": "cancelled", "amongst": "among", "ey": "e",
	"also": "", "hereby": "", "immediately": "", "instantly": "", "promptly": "", "simply": "",
	"additionally": "", "automatically": "", "currently": "", "already": "", "please": "",
}

var numberWords = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
	thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`)

var roundNumbers = map[string]string{
	"thirty": "30", "forty": "40", "fifty": "50", "sixty": "60", "seventy": "70", "eighty": "80", "ninety": "90",
}

var contractions = [][2]string{{"'s", "'s"}, {"'re", "is"}, {"'ve", "have"}, {"'d", "would"}, {"'ll", "will"}}

var marks = map[rune]string{
	'.': ".", '!': ".", '(': ",", ')': ",", '+': "plus", '&': "and", '•': ";", '\'': "'s", '’': "'s",
}

// canonical returns the words that one written word stands for.
func canonical(written string) []string {
	word := strings.ReplaceAll(strings.ToLower(written), "’", "'")
	if words, ok := spellings[word]; ok {
		return strings.Fields(words)
	}
	if n := slices.Index(numberWords, word); n >= 0 {
		return []string{strconv.Itoa(n)}
	}
	if n, ok := roundNumbers[word]; ok {
		return []string{n}
	}
	for _, c := range contractions {
		if stem, ok := strings.CutSuffix(word, c[0]); ok && stem != "" {
			return append(canonical(stem), c[1])
		}
	}
	return []string{word}
}

// tokenize splits a text into tokens and drops its comments.
func tokenize(text string) []token {
	var tokens []token
	for at := 0; at < len(text); {
		words, raw, size := scan(text[:at], text[at:])
		for _, word := range words {
			tokens = appendToken(tokens, token{word: word, raw: raw, from: at, to: at + size})
		}
		at += size
	}
	return tokens
}

// appendToken adds t, unless it is a comma or full stop that separates nothing.
func appendToken(tokens []token, t token) []token {
	last := "."
	if len(tokens) > 0 {
		last = tokens[len(tokens)-1].word
	}
	switch {
	case (t.word == "," || t.word == ";") && (last == "," || endsClause(last)), t.word == "." && last == ".":
		return tokens
	case last == "," && endsClause(t.word):
		return appendToken(tokens[:len(tokens)-1], t)
	}
	return append(tokens, t)
}

func endsClause(word string) bool { return word == "." || word == ";" || word == ":" }

// scan reads whatever begins rest, and says how many bytes that took.
func scan(before, rest string) (words []string, raw string, size int) {
	for _, brackets := range [][2]string{{"[[", "]]"}, {"/*", "*/"}} {
		if inside, ok := strings.CutPrefix(rest, brackets[0]); ok && strings.Contains(inside, brackets[1]) {
			return nil, "", strings.Index(inside, brackets[1]) + 4
		}
	}
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
		return nil, "", size
	case unicode.IsDigit(r):
		raw = rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsDigit))]
		return []string{raw}, raw, len(raw)
	case unicode.IsLetter(r):
		raw = leadingWord(rest)
		return canonical(raw), raw, len(raw)
	case strings.ContainsRune("-–—−‑", r):
		return dash(r != '—' && r != '–', before, rest[size:]), rest[:size], size
	case r == '"' || r == '“':
		if end := strings.IndexAny(rest[size:], `"”`); end >= 0 {
			_, closing := utf8.DecodeRuneInString(rest[size+end:])
			raw, words = rest[size:size+end], []string{quotation}
			if strings.HasSuffix(raw, ".") {
				words = append(words, ".")
			}
			return words, raw, size + end + closing
		}
	case marks[r] != "":
		return []string{marks[r]}, rest[:size], size
	}
	return []string{rest[:size]}, rest[:size], size
}

// leadingWord returns the letters that begin s, with any apostrophes among them.
func leadingWord(s string) string {
	rest := strings.TrimLeftFunc(s, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsMark(r) || r == '\'' || r == '’'
	})
	return strings.TrimRight(s[:len(s)-len(rest)], "'’")
}

// dash says what a dash means between these texts: nothing in "face-down", a
// range in "1-3", a sign in "-2", and otherwise a pause.
func dash(hyphen bool, before, after string) []string {
	left, _ := utf8.DecodeLastRuneInString(before)
	right, _ := utf8.DecodeRuneInString(after)
	farLeft, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(before))
	farRight, _ := utf8.DecodeRuneInString(strings.TrimSpace(after))
	switch {
	case unicode.IsDigit(farLeft) && unicode.IsDigit(farRight):
		return []string{"to"}
	case (unicode.IsLetter(left) || unicode.IsDigit(left)) && unicode.IsLetter(right) && hyphen:
		return nil
	case unicode.IsDigit(right):
		return []string{"minus"}
	}
	return []string{","}
}

// fits reports whether the token is the word, or the word with an -s ending.
func (t token) fits(word string) bool {
	if t.word == word {
		return true
	}
	if len(word) < 3 || len(t.word) <= len(word) {
		return false
	}
	if ending, ok := strings.CutPrefix(t.word, word); ok {
		return ending == "s" || ending == "es" && strings.ContainsAny(word[len(word)-1:], "shxo")
	}
	stem, ok := strings.CutSuffix(word, "y")
	return ok && t.word == stem+"ies"
}

// inflected reports whether the token ends as "draws" and "Things" do.
func (t token) inflected() bool {
	raw := strings.ToLower(t.raw)
	return strings.HasSuffix(raw, "s") && !strings.HasSuffix(raw, "ss")
}

func (t token) capitalised() bool {
	r, _ := utf8.DecodeRuneInString(t.raw)
	return t.word != quotation && unicode.IsUpper(r)
}
