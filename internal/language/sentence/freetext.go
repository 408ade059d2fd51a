package sentence

import (
	"regexp"
	"strings"

	"croupier/internal/language/cue"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
)

// The types here read text that the grammar does not look into.

const (
	maxNameTokens = 24
	maxNameWords  = 6
)

// newName reads a name that is being given. Unquoted, it ends before the first
// word that is likelier to belong to the sentence.
func (m *Matcher) newName(pos int, then found) {
	if from, to, after := m.InQuotes(pos, 4*maxNameTokens); after != nowhere {
		m.quotedName(from, to, then)
		return
	}
	if m.At(pos).Quoted || m.Key(pos) == "i" || !m.Capitalised(pos) && m.outsideNames(pos) {
		return
	}
	if key := m.Key(pos); m.LowerCase(pos) && m.At(pos+1).IsWord() && (misspelt(key, "called") || misspelt(key, "named")) {
		return // a slip for the word before a name is no part of it
	}
	for at, words := pos, 0; words < maxNameWords; words++ {
		after := m.nameWord(at)
		if after == at {
			return
		}
		initial := m.Key(after) == "." && m.IsInitial(after-1)
		exclaimed := m.Key(after) == "!" && m.LowerCase(after+1) && m.Key(after+1) != "i"
		if initial || exclaimed {
			switch after++; {
			case !m.EndsSentence(after):
				then(value{text: m.Written(pos, after)}, after)
			case words == 0 || m.Key(after-3) == ".": // "G." keeps its stop
				then(value{text: m.Written(pos, after)}, after-1)
			default: // "Plan C." does not
				then(value{text: m.Written(pos, after-1)}, after-1)
			}
		} else {
			then(value{text: m.Written(pos, after)}, after)
		}
		for at = after; cue.NameJoiners[m.Key(at)] && at < after+2; {
			at++
		}
		plain := m.LowerCase(at) && (!m.LowerCase(pos) || m.outsideNames(at) || at > after)
		if plain || m.Key(at) == "i" || m.HardBreak(at) || m.At(at).Kind == lex.Digits && at > after {
			return
		}
	}
}

// quotedName reads a new name without the sentence's own comma or stop, which
// some writers put inside the marks.
func (m *Matcher) quotedName(from, to int, then found) {
	after := to + 1
	onlyInitial := to == from+2 && m.IsInitial(from) // "G."
	fullStop := m.Key(to-1) == "." && m.At(to).Stop && !onlyInitial
	if to > from+1 && (m.Key(to-1) == "," || fullStop) {
		then(value{text: m.Written(from, to-1)}, m.BeforeStop(after))
		return
	}
	then(value{text: m.Written(from, to)}, after)
	then(value{text: m.Written(from, to)}, m.BeforeStop(after))
}

func (m *Matcher) outsideNames(pos int) bool {
	key := m.Key(pos)
	return cue.FunctionWords[key] || cue.Conditions[key] || cue.Time[key] || cue.Supposing[key]
}

// nameWord returns the end of a word such as "O'Neil-2", or pos if it is an address.
func (m *Matcher) nameWord(pos int) int {
	after := pos
	for ; after < pos+maxNameTokens; after++ {
		t := m.At(after)
		if after > pos && t.Gap != layout.Glued || t.Kind > lex.Mark || t.Stop || t.Quoted {
			break
		}
		if t.Key == "@" {
			return pos
		}
		if t.Kind == lex.Mark && (lex.OneOf(t.Key, ",:;()<>") || t.Key == "-" && m.At(after+1).Gap != layout.Glued) {
			break
		}
	}
	return after
}

func (m *Matcher) rest(pos int, then found) {
	end := m.SentenceEnd(pos)
	if from, to, after := m.InQuotes(pos, end-pos+1); after >= end {
		then(value{text: m.Written(from, to)}, m.BeforeStop(after))
	} else if end > pos && m.At(end).Quoted {
		then(value{text: m.Written(pos, end+1)}, end)
	} else if end > pos {
		then(value{text: m.Written(pos, end)}, end)
	}
}

// blockStart passes the punctuation that introduces a block.
func (m *Matcher) blockStart(pos int) int {
	return m.PastAny(pos, ":", ".", ",", "-")
}

// enclosed reads a block that stands in {{ }}, { } or quotation marks.
func (m *Matcher) enclosed(pos int, then found) bool {
	var text string
	after := pos + 1
	switch raw := m.Raw(pos, pos+1); {
	case m.At(pos).Kind == lex.Braces:
		inside, closed := strings.CutSuffix(raw[2:], "}}")
		if !closed {
			return true
		}
		text = inside
	case m.At(pos).Quoted && (raw == "{" || m.Key(pos) == `"`):
		after = m.Until(pos, func(i int) bool { return !m.At(i).Quoted })
		if after < pos+3 || m.Key(after-1) != "}" && m.Key(after-1) != `"` {
			return true
		}
		text = m.Source[m.At(pos).End:m.At(after-1).Start]
	default:
		return false
	}
	m.endBlock(text, after, func(v value, after int) {
		v.enclosed = true
		then(v, after)
	})
	return true
}

// endBlock passes on a block, which also ends its sentence.
func (m *Matcher) endBlock(text string, after int, then found) {
	t := m.Progress
	t.EndsInBlock = true
	m.advance(t, after, func(after int) { then(value{text: strings.TrimSpace(text)}, after) })
}

// rawUpTo returns the text from a token up to another, with its bullets and comments.
func (m *Matcher) rawUpTo(from, to int) string {
	end := int(m.At(to - 1).End)
	if rest := m.Source[end:m.At(to).Start]; strings.HasPrefix(strings.TrimLeft(rest, " "), "[[") {
		end += strings.Index(rest, "[[")
		_, size := lex.Next(m.Source[end:], lex.Space)
		end += size
	}
	return m.Source[m.At(from).Start:end]
}

func (m *Matcher) block(pos int, then found) {
	start := m.blockStart(pos)
	if start == m.Last() || m.enclosed(start, then) {
		return
	}
	after := m.NextParagraph(start)
	m.endBlock(m.rawUpTo(start, after), after, then)
}

var fieldLine = regexp.MustCompile(`^\pL[\pL ]{0,20}:`)

func (m *Matcher) fields(pos int, whole bool, then found) {
	start := m.blockStart(pos)
	if m.enclosed(start, then) {
		return
	}
	// "or amend these cards:" has the shape of a field, but is the rest of the sentence.
	if start == pos && (m.Key(pos) == "or" || m.Key(pos) == "and") {
		return
	}
	after := start
	for after < m.Last() && m.Key(after) != "i" && m.Key(after) != "ps" && fieldLine.MatchString(m.Source[m.At(after).Start:]) {
		after = m.NextParagraph(after)
	}
	// What follows an empty "Text:" may be that text, and so must not run as a command.
	if whole && after > start && m.Key(after-1) == ":" && m.Key(after) == "i" {
		after = m.NextParagraph(after)
	}
	if after > start {
		m.endBlock(m.rawUpTo(start, after), after, then)
	}
}
