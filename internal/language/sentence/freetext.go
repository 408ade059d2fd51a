package sentence

import (
	"regexp"
	"strings"
)

// The types here read text that the grammar does not look into.

const (
	maxNameTokens = 24
	maxNameWords  = 6
)

// inQuotes returns the tokens within the quotation marks at pos, and the position
// after them. A stop within the marks may end the sentence too, as in "Main."
func (p *page) inQuotes(pos, longest int) (from, to, after int) {
	if key := p.key(pos); !p.at(pos).quoted || key != `"` && key != "'" && key != "`" {
		return 0, 0, nowhere
	}
	to = p.until(pos+1, func(i int) bool { return p.key(i) == p.key(pos) || i > pos+longest })
	if p.key(to) != p.key(pos) || to == pos+1 {
		return 0, 0, nowhere
	}
	return pos + 1, to, to + 1
}

// newName reads a name that is being given. Unquoted, it ends before the first
// word that is likelier to belong to the sentence.
func (m *matcher) newName(pos int, then found) {
	if from, to, after := m.inQuotes(pos, 4*maxNameTokens); after != nowhere {
		m.quotedName(from, to, then)
		return
	}
	if m.at(pos).quoted || m.key(pos) == "i" || !m.capital(pos) && m.outsideNames(pos) {
		return
	}
	for at, words := pos, 0; words < maxNameWords; words++ {
		after := m.nameWord(at)
		if after == at {
			return
		}
		if m.key(after) == "." && m.isInitial(after-1) || m.key(after) == "!" && m.lowerCase(after+1) && m.key(after+1) != "i" {
			switch after++; {
			case !m.endsSentence(after):
				then(value{text: m.written(pos, after)}, after)
			case words == 0 || m.key(after-3) == ".": // "G." keeps its stop
				then(value{text: m.written(pos, after)}, after-1)
			default: // "Plan C." does not
				then(value{text: m.written(pos, after-1)}, after-1)
			}
		} else {
			then(value{text: m.written(pos, after)}, after)
		}
		for at = after; nameJoiners[m.key(at)] && at < after+2; {
			at++
		}
		plain := m.lowerCase(at) && (!m.lowerCase(pos) || m.outsideNames(at) || at > after)
		if plain || m.key(at) == "i" || m.broken(at) || m.at(at).kind == digits && at > after {
			return
		}
	}
}

// quotedName reads a new name without the sentence's own comma or stop, which
// some writers put inside the marks.
func (m *matcher) quotedName(from, to int, then found) {
	after := to + 1
	if last := m.key(to - 1); to > from+1 && (last == "," || last == "." && m.at(to).stop && (to > from+2 || !m.isInitial(from))) {
		then(value{text: m.written(from, to-1)}, m.beforeStop(after))
		return
	}
	then(value{text: m.written(from, to)}, after)
	then(value{text: m.written(from, to)}, m.beforeStop(after))
}

func (m *matcher) outsideNames(pos int) bool {
	key := m.key(pos)
	return functionWords[key] || conditionWords[key] || timeWords[key] || supposingWords[key]
}

// nameWord returns the end of a word such as "O'Neil-2", or pos if it is an address.
func (m *matcher) nameWord(pos int) int {
	after := pos
	for ; after < pos+maxNameTokens; after++ {
		t := m.at(after)
		if after > pos && t.gap != glued || t.kind > mark || t.stop || t.quoted {
			break
		}
		if t.key == "@" {
			return pos
		}
		if t.kind == mark && (oneOf(t.key, ",:;()<>") || t.key == "-" && m.at(after+1).gap != glued) {
			break
		}
	}
	return after
}

func (p *page) isInitial(pos int) bool { return len(p.key(pos)) == 1 && p.capital(pos) }

// beforeStop steps back onto a closing quotation mark that ends the sentence.
func (p *page) beforeStop(after int) int {
	if p.at(after - 1).stop {
		return after - 1
	}
	return after
}

// endsSentence reports whether a new sentence could begin at pos, after a name
// that ends in a stop.
func (p *page) endsSentence(pos int) bool {
	return p.at(pos-1).stop && (!p.lowerCase(pos) || p.key(pos) == "i" || p.opensPassage(pos))
}

// sentenceEnd returns the position of the stop that ends a sentence, or of the next passage.
func (m *matcher) sentenceEnd(pos int) int {
	return m.until(pos, func(i int) bool {
		inName := m.key(i) == "." && m.isInitial(i-1) && m.key(i+1) != "i" && m.at(i-2).kind != digits && !m.opensLine(i+1)
		return m.at(i).stop && !inName || i > pos && m.opensPassage(i)
	})
}

func (m *matcher) rest(pos int, then found) {
	end := m.sentenceEnd(pos)
	if from, to, after := m.inQuotes(pos, end-pos+1); after >= end {
		then(value{text: m.written(from, to)}, m.beforeStop(after))
	} else if end > pos && m.at(end).quoted {
		then(value{text: m.written(pos, end+1)}, end)
	} else if end > pos {
		then(value{text: m.written(pos, end)}, end)
	}
}

// blockStart passes the punctuation that introduces a block.
func (m *matcher) blockStart(pos int) int {
	return m.pastAny(pos, ":", ".", ",", "-")
}

// enclosed reads a block that stands in {{ }}, { } or quotation marks.
func (m *matcher) enclosed(pos int, then found) bool {
	var text string
	after := pos + 1
	switch raw := m.raw(pos, pos+1); {
	case m.at(pos).kind == braces:
		inside, closed := strings.CutSuffix(raw[2:], "}}")
		if !closed {
			return true
		}
		text = inside
	case m.at(pos).quoted && (raw == "{" || m.key(pos) == `"`):
		after = m.until(pos, func(i int) bool { return !m.at(i).quoted })
		if after < pos+3 || m.key(after-1) != "}" && m.key(after-1) != `"` {
			return true
		}
		text = m.text[m.at(pos).end:m.at(after-1).start]
	default:
		return false
	}
	m.endBlock(text, after, then)
	return true
}

// endBlock passes on a block, which also ends its sentence.
func (m *matcher) endBlock(text string, after int, then found) {
	t := m.trail
	t.closed = true
	m.advance(t, after, func(after int) { then(value{text: strings.TrimSpace(text)}, after) })
}

// rawUpTo returns the text from a token up to another, with its bullets and comments.
func (p *page) rawUpTo(from, to int) string {
	end := int(p.at(to - 1).end)
	if rest := p.text[end:p.at(to).start]; strings.HasPrefix(strings.TrimLeft(rest, " "), "[[") {
		end += strings.Index(rest, "[[")
		end += nested(p.text[end:], "[[", "]]")
	}
	return p.text[p.at(from).start:end]
}

func (m *matcher) block(pos int, then found) {
	start := m.blockStart(pos)
	if start == m.last() || m.enclosed(start, then) {
		return
	}
	after := m.nextParagraph(start)
	m.endBlock(m.rawUpTo(start, after), after, then)
}

var fieldLine = regexp.MustCompile(`^\pL[\pL ]{0,20}:`)

func (m *matcher) fields(pos int, then found) {
	start := m.blockStart(pos)
	if m.enclosed(start, then) {
		return
	}
	after := start
	for after < m.last() && m.key(after) != "i" && m.key(after) != "ps" && fieldLine.MatchString(m.text[m.at(after).start:]) {
		after = m.nextParagraph(after)
	}
	if after > start {
		m.endBlock(m.rawUpTo(start, after), after, then)
	}
}
