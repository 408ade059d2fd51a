package english

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// mostRespellings bounds how many times a text is read again to find a misspelling.
const mostRespellings = 4

// suggest returns the sentence with one misspelt word mended, if that lets it be
// read. Any greater change could alter what the card means.
func (s cardText) suggest(stop *Stop) string {
	for _, word := range respellings(stop.Word) {
		mended := s
		mended.text = s.text[:stop.from] + word + s.text[stop.to:]
		sentence := []rune(stop.Sentence)
		if stop.Offset < 0 || stop.Offset+utf8.RuneCountInString(stop.Word) > len(sentence) {
			break // a paraphrase has moved the word
		}
		offer := string(sentence[:stop.Offset]) + word + string(sentence[stop.Offset+utf8.RuneCountInString(stop.Word):])
		isRule := func(t token) bool { return t.isFormOf(gameWords) && !t.isAny("none nothing") }
		if !slices.ContainsFunc(tokenize(offer), isRule) {
			continue // it would only turn one remark into another
		}
		if _, again := mended.program(); again == nil || again.Sentence != offer {
			return offer
		}
	}
	return ""
}

// respellings returns the known words that an unknown one might have been meant for.
func respellings(written string) (near []string) {
	word := strings.ToLower(written)
	plausible := len(word) >= 3 && len(word) <= 20 && lex.LeadingWord(word) == word
	if !plausible || vocabulary[word] || spellings[word] != "" || vocabulary[words.Singular(word)] {
		return nil
	}
	known := slices.Sorted(maps.Keys(vocabulary))
	for distance := 1; distance <= 2; distance++ {
		for _, base := range known {
			forms := []string{base, base + "s"}
			if strings.HasSuffix(word, "s") {
				slices.Reverse(forms)
			}
			i := slices.IndexFunc(forms, func(form string) bool { return words.Distance(word, form) == distance })
			if i >= 0 && base[0] == word[0] && len(word) > 2*distance {
				near = append(near, written[:1]+forms[i][1:])
			}
		}
	}
	return near[:min(len(near), mostRespellings)]
}
