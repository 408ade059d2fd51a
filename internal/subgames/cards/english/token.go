package english

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// A token is a word, a number, a mark or a whole quotation.
type token struct {
	word     string // canonical: lower case, numbers in digits, "has" as "have"
	raw      string // as written; for a quotation, what is inside it
	opens    bool   // it was written first in its sentence, where a capital says nothing
	from, to int    // its bytes in the text
}

// quotation is the word of a token that is a whole quotation.
const quotation = `""`

var contractions = [][2]string{{"'s", "'s"}, {"'re", "is"}, {"'ve", "have"}, {"'d", "would"}, {"'ll", "will"}}

var smiley = regexp.MustCompile(`^(>?[:;]'?-?[()DP3/]+|<3|\^_*\^)(\s|$)`)

var marks = map[rune]string{
	'.': ".", '!': ".", '?': ".", '×': "times", '(': ",", ')': ",", '+': "plus", '&': "and", '~': "this", '…': ".", '=': ":", '→': ":", '•': ";", '\'': "'s", '’': "'s",
}

// goesOn reports whether text begins with a mark and then, after any spaces, such a character.
func goesOn(text, mark string, next func(rune) bool) bool {
	after, ok := strings.CutPrefix(text, mark)
	r, _ := utf8.DecodeRuneInString(strings.TrimSpace(after))
	return ok && next(r)
}

// canonical returns the words that one written word stands for.
func canonical(written string) []string {
	word := strings.ReplaceAll(strings.ToLower(written), "’", "'")
	if spelling, ok := spellings[word]; ok {
		return strings.Fields(spelling)
	}
	if n, ok := words.Number(word); ok {
		return []string{strconv.Itoa(n)}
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
		if size := keywordReminder(tokens, text[at:]); size > 0 {
			tokens = appendToken(tokens, token{word: ".", from: at, to: at + size})
			at += size
			continue
		}
		canon, raw, size := scan(text[:at], text[at:])
		for _, word := range canon {
			opens := len(tokens) == 0 || tokens[len(tokens)-1].word == "."
			tokens = respell(appendToken(tokens, token{word: word, raw: raw, opens: opens, from: at, to: at + size}))
		}
		at += size
	}
	if n := len(tokens); n > 0 && tokens[n-1].raw == ")" {
		return tokens[:n-1]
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
	case t.raw == "•" && last == "." && len(tokens) > 0: // the list goes on
		return append(tokens[:len(tokens)-1], t)
	case (t.word == "," || t.word == ";") && (last == "," || endsClause(last)), t.word == "." && last == ".":
		return tokens
	case last == "," && endsClause(t.word):
		return appendToken(tokens[:len(tokens)-1], t)
	}
	return append(tokens, t)
}

func endsClause(word string) bool { return word == "." || word == ";" || word == ":" }

// scan reads whatever begins rest, and says how many bytes that took.
func scan(before, rest string) (canon []string, raw string, size int) {
	kind, size := lex.Next(rest, lex.Space)
	switch kind {
	case lex.Space, lex.Invisible, lex.Comment:
		return nil, "", size
	case lex.UnclosedComment:
		// A card must not lose the rest of its text, so this ends at the first closer or is no comment.
		if end := strings.Index(rest[2:], either(rest[0] == '[', "]]", "*/")); end >= 0 && rest[0] != '<' {
			return nil, "", end + 4
		}
	case lex.Digits:
		return []string{rest[:size]}, rest[:size], size
	case lex.Letters:
		raw = lex.LeadingWord(rest)
		if isAmong(strings.ToLower(raw), "min max") && goesOn(rest[len(raw):], ".", unicode.IsDigit) {
			return canonical(raw), raw, len(raw) + 1
		}
		return canonical(raw), raw, len(raw)
	}
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case smiley.MatchString(rest):
		return []string{"."}, rest[:1], len(strings.TrimSpace(smiley.FindString(rest)))
	case strings.HasPrefix(rest, "(s)") && before != "": // as in "player(s)"
		return nil, "", len("(s)")
	case r == '*' && !goesOn(rest, "*", unicode.IsDigit): // for stress
		return nil, "", size
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "=>"):
		return []string{":"}, rest[:2], 2
	case goesOn(rest, "!)", unicode.IsLower), goesOn(rest, ".)", unicode.IsLower): // a remark in the middle of a sentence
		return nil, "", size
	case strings.ContainsRune("-–—−‑", r):
		return dash(r != '—' && r != '–', before, rest[size:]), rest[:size], size
	case r == '"' || r == '“':
		if end := strings.IndexAny(rest[size:], `"”`); end >= 0 {
			_, closing := utf8.DecodeRuneInString(rest[size+end:])
			raw, canon = rest[size:size+end], []string{quotation}
			if strings.HasSuffix(raw, ".") {
				canon = append(canon, ".")
			}
			return canon, raw, size + end + closing
		}
	case marks[r] != "":
		return []string{marks[r]}, rest[:size], size
	}
	return []string{rest[:size]}, rest[:size], size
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
	return t.word == word || len(word) >= 3 && words.IsPlural(t.word, word)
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

// shouted reports whether the token is all capitals, which are for stress and mark no name.
func (t token) shouted() bool {
	return len(t.raw) > 1 && t.capitalised() && t.raw == strings.ToUpper(t.raw)
}
