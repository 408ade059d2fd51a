package sentence

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"croupier/internal/game"
)

// A flaw is the first thing that a lenient reading had to overlook.
type flaw struct {
	from, to int
	kind     game.NameKind // empty for a misspelt word
	near     []string      // what may have been meant, the likeliest first
	literals int           // how many words of the wording came before it
	unknown  bool          // it, or a later flaw, resembles nothing
}

const maxSuggestions = 3

// guessName reads words that are no name as though they were one.
func (m *matcher) guessName(kind game.NameKind, pos int, fits bool, then found) {
	try := func(from, to, after int) {
		near := m.nearNames(kind, from, to)
		text := m.written(from, to)
		if len(near) > 0 {
			text = near[0]
		} else if fits || m.flaw != nil && m.flaw.unknown || !m.mayBeName(from, to) {
			return
		}
		t := m.trail
		f := flaw{from: from, to: to, kind: kind, near: near, literals: t.literals}
		if t.flaw != nil {
			f = *t.flaw
		}
		f.unknown = f.unknown || len(near) == 0
		t.flaw, t.named = &f, t.named || len(near) > 0
		m.advance(t, after, func(after int) { then(value{text: text}, after) })
	}
	if from, to, after := m.inQuotes(pos, maxNameTokens); after != nowhere {
		try(from, to, m.beforeStop(after))
		return
	}
	const longest = 6
	for to := pos + 1; to <= pos+longest; to++ {
		last := m.at(to - 1)
		if last.kind > digits && last.key != "-" && !m.isInitial(to-2) || to > pos+1 && m.opensPassage(to-1) {
			return
		}
		if last.kind == digits && to == pos+1 {
			return
		}
		if last.kind <= digits && (to == pos+1 || !functionWords[last.key]) {
			try(pos, to, to)
		}
	}
}

// mayBeName reports whether some words could be a name that nobody knows.
func (m *matcher) mayBeName(from, to int) bool {
	key := m.key(from)
	if pronouns[key] {
		return to == from+1 && !possessives[key]
	}
	return !m.holds(from, to, wordSet{"'s": true}) && (to > from+1 || !m.words[key]) && (m.capital(from) || !functionWords[key])
}

// A guess is some words in the place of a name.
type guess struct {
	kind    game.NameKind
	written string
}

// nearNames returns the names that some tokens may be a slip for.
func (m *matcher) nearNames(kind game.NameKind, from, to int) []string {
	g := guess{kind, fold(m.written(from, to))}
	near, cached := m.names.near[g]
	if !cached {
		if near = m.searchNames(kind, g.written); m.names.near == nil {
			m.names.near = map[guess][]string{}
		}
		m.names.near[g] = near
	}
	return near
}

func (m *matcher) searchNames(kind game.NameKind, written string) []string {
	if functionWords[written] {
		return nil
	}
	var byDistance [4][]string
	m.fuel -= len(m.names.known) / 4
	for _, name := range m.names.known {
		if name.Kind != kind {
			continue
		}
		if d := distance(written, name.Text); d == 0 {
			return nil
		} else if d < len(byDistance) && !slices.Contains(byDistance[d], proper(name)) {
			byDistance[d] = append(byDistance[d], proper(name))
		}
	}
	near := slices.Concat(byDistance[:]...)
	return near[:min(len(near), maxSuggestions)]
}

// distance is 0 for the name itself, 1 or 2 for so many slips, 3 for a part of
// the name, and more for anything else.
func distance(written, name string) int {
	const far = 4
	if len(written) > len(name)+2 || len(written) < 2 || name == "" {
		return far
	}
	// Slips nearly always spare the first letter or the last, and a part of a name has one of them.
	if written[0]|0x20 != name[0]|0x20 && written[len(written)-1]|0x20 != name[len(name)-1]|0x20 && isASCII(name) {
		return far
	}
	name = strings.ToLower(name)
	if len(name) <= len(written)+2 {
		d := levenshtein.ComputeDistance(written, name)
		if d == 2 && swapped(written, name) {
			d = 1
		}
		if d <= 1 && len(name) >= 3 || d == 2 && len(name) >= 7 {
			return d
		}
	}
	if len(written) >= 3 && (strings.HasPrefix(name, written) || strings.HasSuffix(name, " "+written)) {
		return 3
	}
	return far
}

// swapped reports whether two words differ only by an exchange of neighbours.
func swapped(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// nearVerb returns the verb for which an unknown word may be a slip, or "".
func (g *Grammar) nearVerb(key string) string {
	i := slices.IndexFunc(g.verbs, func(verb string) bool { return len(verb) > 4 && misspelt(key, verb) })
	if i < 0 || g.words[key] {
		return ""
	}
	return g.verbs[i]
}

// misspelt reports whether a word is one slip from another, and not its past
// tense or the like.
func misspelt(written, word string) bool {
	if len(word) < 4 || len(written) < 4 || len(written) > len(word)+1 || len(word) > len(written)+1 || written[0] != word[0] {
		return false
	}
	if ending, inflected := strings.CutPrefix(written, word); inflected && oneOf(ending, "dsrn") || pastTenses[written] {
		return false
	}
	return swapped(written, word) || levenshtein.ComputeDistance(written, word) == 1
}
