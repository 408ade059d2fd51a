package english

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// models holds one readable text of each kind, a line each. Those that need a
// Thing begin "Thing: ".
//
//go:embed models.txt
var models string

// mostRespellings bounds how many times a text is read again to find a misspelling.
const mostRespellings = 4

// suggest returns the sentence with one misspelt word mended, if that lets it be
// read, and otherwise the model that has most in common with it.
func (s cardText) suggest(stop *Stop) string {
	for _, word := range respellings(stop.Word) {
		mended := s
		mended.text = s.text[:stop.from] + word + s.text[stop.to:]
		sentence := []rune(stop.Sentence)
		offer := string(sentence[:stop.Offset]) + word + string(sentence[stop.Offset+utf8.RuneCountInString(stop.Word):])
		if _, again := mended.program(); again == nil || again.Sentence != offer {
			return offer
		}
	}
	return s.nearestModel(tokenize(stop.Sentence))
}

// respellings returns the known words that an unknown one might have been meant for.
func respellings(written string) (near []string) {
	word := strings.ToLower(written)
	plausible := len(word) >= 3 && len(word) <= 20 && lex.LeadingWord(word) == word
	if !plausible || vocabulary[word] || vocabulary[words.Singular(word)] {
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

// nearestModel weighs each shared word by how few models have it.
func (s cardText) nearestModel(sentence []token) string {
	var texts []string
	uses := map[string]int{}
	for line := range strings.Lines(models) {
		text, needsThing := strings.CutPrefix(strings.TrimSpace(line), "Thing: ")
		if s.thing || !needsThing {
			texts = append(texts, text)
			for stem := range stems(tokenize(text)) {
				uses[stem]++
			}
		}
	}
	wanted, best, bestScore := stems(sentence), texts[0], 0
	for _, text := range texts {
		score := 0
		for stem := range stems(tokenize(text)) {
			score += either(wanted[stem], 1000/(uses[stem]+2), -10)
		}
		if score > bestScore {
			best, bestScore = text, score
		}
	}
	return best
}

func stems(tokens []token) nameSet {
	found := nameSet{}
	for _, t := range tokens {
		if isWord(t) && !slices.Contains(strings.Fields("a the of to it is and in that with as"), t.word) {
			found[words.Singular(t.word)] = true
		}
	}
	return found
}
