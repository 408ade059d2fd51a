package sentence

import (
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// A Mistake is the first thing that a lenient reading had to overlook.
type Mistake struct {
	From, To int
	Kind     game.NameKind // empty for a misspelt word
	Near     []string      // what may have been meant, the likeliest first
	literals int           // how many words of the wording came before it
	Unknown  bool          // it, or a later mistake, resembles nothing
}

const (
	maxSuggestions   = 3
	shortestMisspelt = 4 // letters
	stepsAGuess      = 8 // which takes about as long as so many steps of matching
)

// guessName reads words that are no name as though they were one.
func (m *Matcher) guessName(kind game.NameKind, pos int, fits bool, then found) {
	if !fits && m.guessThing(kind, pos, then) {
		return
	}
	try := func(from, to, after int) {
		m.Steps -= stepsAGuess
		near := m.nearNames(kind, from, to)
		text := m.Written(from, to)
		if len(near) > 0 {
			text = near[0]
		} else if fits || kind == game.RuleName || m.Mistake != nil && m.Mistake.Unknown || !m.mayBeName(from, to) {
			return
		}
		t := m.Progress
		f := Mistake{From: from, To: to, Kind: kind, Near: near, literals: t.Literals}
		if t.Mistake != nil {
			f = *t.Mistake
		}
		f.Unknown = f.Unknown || len(near) == 0
		t.Mistake, t.Named = &f, t.Named || len(near) > 0
		m.advance(t, after, func(after int) { then(value{text: text}, after) })
	}
	if from, to, after := m.InQuotes(pos, maxNameTokens); after != nowhere {
		try(from, to, m.BeforeStop(after))
		return
	}
	const longest = 6
	for to := pos + 1; to <= pos+longest; to++ {
		last := m.At(to - 1)
		punctuation := !last.IsWord() && last.Key != "-" && !m.IsInitial(to-2)
		if punctuation || to > pos+1 && m.OpensPassage(to-1) {
			return
		}
		if last.Kind == lex.Digits && to == pos+1 {
			return
		}
		if last.IsWord() && (to == pos+1 || !cue.FunctionWords[last.Key]) {
			try(pos, to, to)
		}
	}
}

// commits reports whether a wording's "!" counts, which it may not after a name that resembles none.
// With an amount, a capital tells "3 Herring", which is meant as a currency, from "3 wishes".
func (m *Matcher) commits() bool {
	f := m.Mistake
	switch {
	case f == nil || !f.Unknown:
		return true
	case f.Kind == game.CurrencyName && (Match{slots: m.slots}).Has("amount"):
		return m.Capitalised(f.From)
	}
	return m.Literals > f.literals
}

// mayBeName reports whether some words could be a name that nobody knows.
func (m *Matcher) mayBeName(from, to int) bool {
	key := m.Key(from)
	if cue.Pronouns[key] {
		return to == from+1 && !cue.Possessives[key]
	}
	return !m.HasKey(from, to, "'s") && (to > from+1 || !m.Vocabulary[key]) && (m.Capitalised(from) || !cue.FunctionWords[key])
}

// A guess is some words in the place of a name.
type guess struct {
	kind    game.NameKind
	written string
}

// nearNames returns the names that some tokens may be a misspelling of.
func (m *Matcher) nearNames(kind game.NameKind, from, to int) []string {
	g := guess{kind, lex.Fold(m.Written(from, to))}
	near, cached := m.names.near[g]
	if !cached {
		if near = m.searchNames(kind, g.written); m.names.near == nil {
			m.names.near = map[guess][]string{}
		}
		m.names.near[g] = near
	}
	return near
}

func (m *Matcher) searchNames(kind game.NameKind, written string) []string {
	if cue.FunctionWords[written] {
		return nil
	}
	var byDistance [4][]string
	m.Steps -= len(m.names.known) / 4
	for _, name := range m.names.known {
		if name.Kind != kind {
			continue
		}
		if d := distance(written, name.Text); d == 0 {
			return nil
		} else if d < len(byDistance) && !slices.Contains(byDistance[d], ProperName(name)) {
			byDistance[d] = append(byDistance[d], ProperName(name))
		}
	}
	near := slices.Concat(byDistance[:]...)
	return near[:min(len(near), maxSuggestions)]
}

// distance is 0 for the name itself, 1 or 2 for so many typing mistakes, 3 for a part of
// the name, and more for anything else.
func distance(written, name string) int {
	const far = 4
	if len(written) > len(name)+2 || len(written) < 2 || name == "" {
		return far
	}
	// A quick way out: a misspelling nearly always keeps the first letter or the last, and so does a part of a name.
	sharesAnEnd := written[0]|0x20 == name[0]|0x20 || written[len(written)-1]|0x20 == name[len(name)-1]|0x20
	if !sharesAnEnd && words.IsASCII(name) {
		return far
	}
	name = strings.ToLower(name)
	if len(name) <= len(written)+2 {
		d := words.Distance(written, name)
		if d <= 1 && len(name) >= 3 || d == 2 && len(name) >= 7 {
			return d
		}
	}
	if len(written) >= 3 && (strings.HasPrefix(name, written) || strings.HasSuffix(name, " "+written)) {
		return 3
	}
	return far
}

// NearVerb returns the verb for which an unknown word may be a misspelling, or "".
func (g *Grammar) NearVerb(key string) string {
	if len(key) < shortestMisspelt || g.Vocabulary[key] {
		return ""
	}
	i := slices.IndexFunc(g.verbs, func(verb string) bool { return misspelt(key, verb) && (len(verb) > 4 || sameLetters(key, verb)) })
	if i < 0 {
		return ""
	}
	return g.verbs[i]
}

// sameLetters reports whether two words differ only in order, as "paly" and "play" do. Any
// other mistake in so short a verb is too likely to be another word.
func sameLetters(a, b string) bool {
	return len(a) == len(b) && strings.Trim(a, b) == "" && strings.Trim(b, a) == ""
}

// misspelt reports whether a word is one typing mistake from another, and not its past
// tense or the like.
func misspelt(written, word string) bool {
	shorter, longer := min(len(word), len(written)), max(len(word), len(written))
	if shorter < shortestMisspelt || longer > shorter+1 || written[0] != word[0] {
		return false
	}
	if ending, inflected := strings.CutPrefix(written, word); inflected && lex.OneOf(ending, "dsrn") || cue.PastTenses[written] {
		return false
	}
	return words.Distance(written, word) == 1
}
