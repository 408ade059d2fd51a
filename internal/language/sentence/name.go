package sentence

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// A nameIndex holds the names that a mail may use. It splits a name into tokens
// only when the text has a word that begins like it, as few names are ever needed.
type nameIndex struct {
	known []game.Name
	keys  map[string][]string
	at    map[int][]NameMatch
	like  map[string][]game.Name
	near  map[guess][]string

	// What was lately seen at each position, which may hold names.
	glances [128]glanced
	phrases [8][8]phraseRead
}

// A NameMatch is a name that stands in the text.
type NameMatch struct {
	game.Name
	After  int
	exact  bool // neither a plural nor short of its last punctuation
	plural bool
}

// ProperName returns a name as it is properly spelt, even if it is an alias.
func ProperName(name game.Name) string { return cmp.Or(name.Means, name.Text) }

// AddNames makes names known, and returns a function that forgets them again.
func (m *Matcher) AddNames(names []game.Name) (forget func()) {
	forget = m.SaveNames()
	m.names.known, m.names.like = append(slices.Clip(m.names.known), names...), nil
	m.TokensMoved()
	return forget
}

// SaveNames returns a function that forgets whatever names are added in the meantime.
func (m *Matcher) SaveNames() (restore func()) {
	known := m.names.known
	return func() {
		if unchanged := len(known) == len(m.names.known) && (len(known) == 0 || &known[0] == &m.names.known[0]); !unchanged {
			m.names.known, m.names.like = known, nil
			m.TokensMoved()
		}
	}
}

// TokensMoved drops what is cached by position. Whoever reorders or changes the tokens must call it.
func (m *Matcher) TokensMoved() {
	m.names.at = nil
	clear(m.names.glances[:])
	clear(m.names.phrases[:])
}

func (n *nameIndex) keysOf(name string) []string {
	if n.keys[name] == nil {
		if n.keys == nil {
			n.keys = map[string][]string{}
		}
		n.keys[name] = lex.Keys(name)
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
	// A name's first word must be all there, but for a last letter that a plural may change.
	for i := 0; i < len(name) && isLetter(name[i]); i++ {
		if i < len(key) && key[i] >= utf8.RuneSelf {
			break
		}
		if i == len(key) || i > 0 && name[i-1]|0x20 != key[i-1] {
			return false
		}
	}
	return name != "" && key != ""
}

// sharesInitial is the part of beginsLike that rules out most names, small enough to be inlined.
func sharesInitial(name, key string) bool {
	return name != "" && key != "" && (name[0]|0x20 == key[0]|0x20 || name[0]|key[0] >= utf8.RuneSelf)
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// namesLike returns the names that could begin with a word.
func (m *Matcher) namesLike(key string) []game.Name {
	like, cached := m.names.like[key]
	if cached {
		return like
	}
	m.Steps -= len(m.names.known) / 16
	for i := range m.names.known {
		if name := &m.names.known[i]; sharesInitial(name.Text, key) && beginsLike(name.Text, key) {
			like = append(like, *name)
		}
	}
	const mostCached = 20_000
	if m.names.like == nil || len(m.names.like) == mostCached {
		m.names.like = map[string][]game.Name{}
	}
	m.names.like[key] = like
	return like
}

// NamesAt returns the names that begin at pos, the best first.
func (m *Matcher) NamesAt(pos int) []NameMatch {
	candidates := m.namesLike(m.Key(pos))
	if len(candidates) == 0 {
		return nil
	}
	seen, cached := m.names.at[pos]
	if cached {
		return seen
	}
	m.Steps -= 8 * len(candidates)
	for _, name := range candidates {
		seen = m.appendMatches(seen, name, pos)
	}
	slices.SortStableFunc(seen, func(a, b NameMatch) int {
		if a.After != b.After || a.exact == b.exact {
			return b.After - a.After
		} else if a.exact {
			return -1
		}
		return 1
	})
	const mostCached = 1000 // reading moves on, and a map of every position is slow
	if m.names.at == nil {
		m.names.at = map[int][]NameMatch{}
	} else if len(m.names.at) == mostCached {
		clear(m.names.at)
	}
	m.names.at[pos] = seen
	return seen
}

func (m *Matcher) appendMatches(seen []NameMatch, name game.Name, pos int) []NameMatch {
	want := m.names.keysOf(name.Text)
	core := len(want) // without the punctuation at its end
	for core > 1 && lex.IsTerminal(want[core-1]) {
		core--
	}
	at, exact, plural := pos, true, false
	for _, key := range want[:core] {
		switch got := m.Key(at); {
		case at > pos && m.OpensPassage(at):
			return seen
		case got == key:
		case name.Kind != game.PlayerName && isPlural(got, key):
			exact, plural = false, true
		case at > pos && (key == "." || lex.IsSoft(key)): // "R Lee"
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
	for full-at < len(want)-core && m.Key(full) == want[core+full-at] {
		full++
	}
	if full == at {
		return append(seen, NameMatch{name, at, exact && core == len(want), plural})
	}
	if seen = append(seen, NameMatch{name, full, exact, plural}); m.EndsSentence(full) {
		seen = append(seen, NameMatch{name, full - 1, false, plural}) // its stop is the sentence's too
	}
	return seen
}

// isPlural also allows "-es" after any letter, since players guess at the plurals of invented names.
func isPlural(word, stem string) bool {
	bare, es := strings.CutSuffix(word, "es")
	return len(stem) > 1 && (words.IsPlural(word, stem) || es && bare == stem)
}

// beforeName holds the words that may stand before a name, or for one.
var beforeName = words.SetOf(`the you thee ye your thy me myself my em him her them eir his their it`)

// mayName is a quick test that spares most words of ordinary talk a closer look.
func (m *Matcher) mayName(kind game.NameKind, pos int) bool {
	t := m.At(pos)
	guesses := m.Lenient && m.Literals > 0
	return guesses || !t.IsWord() || t.Key == string(kind) || beforeName[t.Key] || len(m.NamesAt(pos)) > 0
}

// name reads a name of one kind: plain, quoted, or by a pronoun.
func (m *Matcher) name(kind game.NameKind, pos int, then found) {
	if !m.mayName(kind, pos) {
		return
	}
	fits, plural := false, false
	accept := func(name string, after int) {
		fits = true
		t := m.Progress
		t.Named, t.NamedThing = true, t.NamedThing || kind != game.PlayerName
		m.advance(t, after, func(after int) { then(value{text: name, plural: plural}, after) })
		if end := m.PastAny(after, "card", "cards"); kind == game.CardName && end > after && !m.HardBreak(after) {
			m.advance(t, end, func(after int) { then(value{text: name, plural: m.Key(end-1) == "cards"}, after) })
		}
	}
	if label := m.PastAny(pos, "the"); m.Key(label) == string(kind) && len(m.NamesAt(pos)) == 0 { // "the card named Rock"
		if pos = m.Skip(m.PastPhrase("named", label+1)); pos == nowhere {
			return
		}
	}
	if name, after := m.knownNameInQuotes(kind, pos); after != nowhere {
		if accept(name, after); m.At(after - 1).Stop {
			accept(name, after-1)
		}
		return
	}
	start := pos
	if kind == game.PlayerName {
		start = m.Skip(m.PastAny(pos, "@", "you", "thee"))
	}
	for _, at := range slices.Compact([]int{pos, start}) {
		last := nowhere
		for _, s := range m.NamesAt(at) {
			if s.Kind == kind && s.After != last {
				plural = s.plural
				accept(ProperName(s.Name), s.After)
				last = s.After
			}
		}
	}
	if kind == game.PlayerName && !fits {
		if who := m.pronoun(pos); who != "" {
			t := m.Progress
			t.needsPossessive = cue.Possessives[m.Key(pos)]
			m.advance(t, pos, func(int) { accept(who, m.PastAny(pos+1, "own")) })
		}
	}
	if kind == game.DeckName && !fits && m.Key(pos) == "it" && m.HasPhrase("to or from", pos-1) {
		if deck := m.onlyDeckBefore(pos); deck != "" {
			accept(deck, pos+1)
		}
	}
	if m.Lenient && m.form != nil && m.Literals > 0 {
		m.guessName(kind, pos, fits, then)
	}
}

// knownNameInQuotes returns the name that fills the quotation marks at pos, and the
// position after them.
func (m *Matcher) knownNameInQuotes(kind game.NameKind, pos int) (name string, after int) {
	from, to, after := m.InQuotes(pos, maxNameTokens)
	if after == nowhere {
		return "", nowhere
	}
	for _, s := range m.NamesAt(from) {
		if s.Kind == kind && (s.After == to || s.After == to-1 && lex.OneOf(m.Key(to-1), ",.!?")) {
			return ProperName(s.Name), after
		}
	}
	return "", nowhere
}

// PlayerAt returns the player whose name begins at pos, and the position after it.
func (m *Matcher) PlayerAt(pos int) (name string, after int) {
	for _, s := range m.NamesAt(pos) {
		if s.Kind == game.PlayerName {
			return ProperName(s.Name), s.After
		}
	}
	return "", nowhere
}
