package sentence

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"croupier/internal/game"
)

// A nameIndex holds the names that a mail may use. It splits a name into tokens
// only when the text has a word that begins like it, as few names are ever needed.
type nameIndex struct {
	known []game.Name
	keys  map[string][]string
	at    map[int][]sighting
	near  map[guess][]string
}

// A sighting is a name that stands in the text.
type sighting struct {
	game.Name
	after int
	exact bool // neither a plural nor short of its last punctuation
}

func proper(name game.Name) string { return cmp.Or(name.Means, name.Text) }

// christen makes names known, and returns a function that forgets them again.
func (n *nameIndex) christen(names []game.Name) (forget func()) {
	before := n.known
	n.known, n.at = append(slices.Clip(before), names...), nil
	return func() { n.known, n.at = before, nil }
}

func (n *nameIndex) keysOf(name string) []string {
	if n.keys[name] == nil {
		if n.keys == nil {
			n.keys = map[string][]string{}
		}
		n.keys[name] = keys(name)
	}
	return n.keys[name]
}

// beginsLike is a quick test that spares most names a closer look.
func beginsLike(name, key string) bool {
	const pluralEnding = len("ies")
	for i := range min(len(name), max(len(key)-pluralEnding, 2), len(key)) {
		if name[i] >= utf8.RuneSelf || key[i] >= utf8.RuneSelf {
			break
		}
		if name[i]|0x20 != key[i]|0x20 {
			return false
		}
	}
	return name != "" && key != ""
}

// sightings returns the names that begin at pos, the best first.
func (m *matcher) sightings(pos int) []sighting {
	seen, cached := m.names.at[pos]
	if cached {
		return seen
	}
	key := m.key(pos)
	m.fuel -= len(m.names.known) / 64
	for _, name := range m.names.known {
		if beginsLike(name.Text, key) {
			seen = m.sight(seen, name, pos)
		}
	}
	slices.SortStableFunc(seen, func(a, b sighting) int {
		if a.after != b.after || a.exact == b.exact {
			return b.after - a.after
		} else if a.exact {
			return -1
		}
		return 1
	})
	if m.names.at == nil {
		m.names.at = map[int][]sighting{}
	}
	m.names.at[pos] = seen
	return seen
}

func (m *matcher) sight(seen []sighting, name game.Name, pos int) []sighting {
	want := m.names.keysOf(name.Text)
	core := len(want) // without the punctuation at its end
	for core > 1 && terminal(want[core-1]) {
		core--
	}
	at, exact := pos, true
	for _, key := range want[:core] {
		switch got := m.key(at); {
		case at > pos && m.opensPassage(at):
			return seen
		case got == key:
		case name.Kind != game.PlayerName && plural(got, key):
			exact = false
		case at > pos && (key == "." || soft(key)): // "R Lee"
			exact = false
			continue
		default:
			return seen
		}
		at++
	}
	if at == pos {
		return seen
	}
	full := at
	for full-at < len(want)-core && m.key(full) == want[core+full-at] {
		full++
	}
	if full == at {
		return append(seen, sighting{name, at, exact && core == len(want)})
	}
	if seen = append(seen, sighting{name, full, exact}); m.endsSentence(full) {
		seen = append(seen, sighting{name, full - 1, false}) // its stop is the sentence's too
	}
	return seen
}

func plural(word, of string) bool {
	ending, same := strings.CutPrefix(word, of)
	stem, y := strings.CutSuffix(of, "y")
	return len(of) > 1 && (same && (ending == "s" || ending == "es") || y && strings.HasPrefix(word, stem) && word[len(stem):] == "ies")
}

// name reads a name of one kind: plain, quoted, or by a pronoun.
func (m *matcher) name(kind game.NameKind, pos int, then found) {
	fits := false
	accept := func(name string, after int) {
		fits = true
		t := m.trail
		t.named, t.thing = true, t.thing || kind != game.PlayerName
		m.advance(t, after, func(after int) { then(value{text: name}, after) })
		if end := m.pastAny(after, "card", "cards"); kind == game.CardName && end > after && !m.broken(after) {
			m.advance(t, end, func(after int) { then(value{text: name}, after) })
		}
	}
	if label := m.pastAny(pos, "the"); m.key(label) == string(kind) && len(m.sightings(pos)) == 0 { // "the card named Rock"
		if pos = m.skip(m.past("named", label+1)); pos == nowhere {
			return
		}
	}
	if name, after := m.quotedSighting(kind, pos); after != nowhere {
		if accept(name, after); m.at(after - 1).stop {
			accept(name, after-1)
		}
		return
	}
	start := pos
	if kind == game.PlayerName {
		start = m.skip(m.pastAny(pos, "@", "you", "thee"))
	}
	for _, at := range slices.Compact([]int{pos, start}) {
		last := nowhere
		for _, s := range m.sightings(at) {
			if s.Kind == kind && s.after != last {
				accept(proper(s.Name), s.after)
				last = s.after
			}
		}
	}
	if kind == game.PlayerName && !fits {
		if who := m.pronoun(pos); who != "" {
			t := m.trail
			t.owing = possessives[m.key(pos)]
			m.advance(t, pos, func(int) { accept(who, m.pastAny(pos+1, "own")) })
		}
	}
	if m.lenient && m.form != nil && m.literals > 0 {
		m.guessName(kind, pos, fits, then)
	}
}

// quotedSighting returns the name that fills the quotation marks at pos, and the
// position after them.
func (m *matcher) quotedSighting(kind game.NameKind, pos int) (name string, after int) {
	from, to, after := m.inQuotes(pos, maxNameTokens)
	if after == nowhere {
		return "", nowhere
	}
	for _, s := range m.sightings(from) {
		if s.Kind == kind && (s.after == to || s.after == to-1 && oneOf(m.key(to-1), ",.!?")) {
			return proper(s.Name), after
		}
	}
	return "", nowhere
}

// pronoun returns the player for whom the word at pos stands, if nobody could doubt it.
func (m *matcher) pronoun(pos int) string {
	switch m.key(pos) {
	case "me", "myself", "my":
		return m.me
	case "you", "your", "thee":
		return m.you
	case "em", "him", "her", "them", "eir", "his", "their":
		return m.onlyPlayerBefore(pos)
	}
	return ""
}

// onlyPlayerBefore returns the one other player whom the paragraph has lately named.
func (m *matcher) onlyPlayerBefore(pos int) (who string) {
	const memory = 40
	for at := pos - 1; at >= max(pos-memory, 0) && m.at(at+1).gap != newParagraph; at-- {
		name, after := m.playerAt(at)
		switch {
		case after == nowhere:
			if m.capital(at) && m.key(at) != "i" && m.at(at).gap != glued && !m.words[m.key(at)] && !m.at(at-1).stop && !m.opensLine(at) && !m.at(at-1).quoted {
				return "" // perhaps someone who is no player
			}
		case name == m.me && m.key(after) != "'s":
		case who != "" && who != name:
			return ""
		default:
			who = name
		}
	}
	return who
}

// playerAt returns the player whose name begins at pos, and the position after it.
func (m *matcher) playerAt(pos int) (name string, after int) {
	for _, s := range m.sightings(pos) {
		if s.Kind == game.PlayerName {
			return proper(s.Name), s.after
		}
	}
	return "", nowhere
}
