package sentence

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// shortLine is a width below which a line was ended by its writer, not by wrapping.
const shortLine = 50

// A page is a text and its tokens, with its lists, quotations and stops marked.
type page struct {
	text      string
	tokens    []token
	fuel      int    // steps left to whoever reads it, which keeps time linear in the text
	paragraph [2]int // a position, and the end of its paragraph, as last asked
}

func newPage(text string) page {
	p := page{text: text, tokens: lex(text)}
	p.measure()
	p.dropBullets()
	p.markQuotations()
	p.markStops()
	p.paragraph = [2]int{}
	return p
}

// at returns a token, or the end for a position outside the text.
func (p *page) at(pos int) *token {
	if pos < 0 || pos >= len(p.tokens) {
		pos = p.last()
	}
	return &p.tokens[pos]
}

func (p *page) key(pos int) string { return p.at(pos).key }
func (p *page) last() int          { return len(p.tokens) - 1 }

// opensLine reports whether a token is the first on its line, or of a list item.
func (p *page) opensLine(pos int) bool { return p.at(pos).gap >= newLine || p.at(pos).bullet }

// opensPassage reports whether a token begins a paragraph or a list item.
func (p *page) opensPassage(pos int) bool { return p.at(pos).gap == newParagraph || p.at(pos).bullet }

// broken reports whether the writer, and not a mail client, began a line at pos.
func (p *page) broken(pos int) bool {
	return p.opensPassage(pos) || p.at(pos).gap == newLine && p.at(pos-1).column < shortLine
}

// fresh reports whether a line that opens at pos looks like a new sentence.
func (p *page) fresh(pos int) bool {
	return p.opensPassage(pos) || p.opensLine(pos) && (!p.lowerCase(pos) || p.key(pos) == "i")
}

func (p *page) initial(pos int) rune {
	r, _ := utf8.DecodeRuneInString(p.text[p.at(pos).start:])
	return r
}

func (p *page) capital(pos int) bool   { return unicode.IsUpper(p.initial(pos)) }
func (p *page) lowerCase(pos int) bool { return unicode.IsLower(p.initial(pos)) }

// raw returns the text of some tokens as it was written.
func (p *page) raw(from, to int) string {
	if to <= from {
		return ""
	}
	return p.text[p.at(from).start:p.at(to-1).end]
}

// written returns the text of some tokens on one line, without comments.
func (p *page) written(from, to int) string {
	var b strings.Builder
	p.fuel -= max(to-from, 0)
	for pos := from; pos < min(to, p.last()); pos++ {
		if pos > from && p.at(pos).gap != glued {
			b.WriteByte(' ')
		}
		if p.at(pos).kind == braces {
			b.WriteString("{{...}}")
		} else {
			b.WriteString(p.raw(pos, pos+1))
		}
	}
	return b.String()
}

// until returns the first position from pos on that passes a test, or the end.
func (p *page) until(pos int, test func(int) bool) int {
	for pos < p.last() && !test(pos) {
		pos++
		p.fuel--
	}
	return min(pos, p.last())
}

func (p *page) nextLine(pos int) int { return p.until(pos+1, p.opensLine) }

func (p *page) nextParagraph(pos int) int {
	if pos < p.paragraph[0] || pos >= p.paragraph[1] {
		p.paragraph = [2]int{pos, p.until(pos+1, func(i int) bool { return p.at(i).gap == newParagraph })}
	}
	return p.paragraph[1]
}

// holds reports whether any of some tokens is in a set.
func (p *page) holds(from, to int, set wordSet) bool {
	for pos := from; pos < to; pos++ {
		if p.fuel--; set[p.key(pos)] {
			return true
		}
	}
	return false
}

func (p *page) measure() {
	lineStart, indent := 0, 0
	for i := range p.last() {
		t := &p.tokens[i]
		if t.gap >= newLine {
			lineStart = strings.LastIndexByte(p.text[:t.start], '\n') + 1
			margin := p.text[lineStart:t.start]
			margin = margin[:run(margin, unicode.IsSpace)]
			indent = utf8.RuneCountInString(margin) + 7*strings.Count(margin, "\t")
		}
		t.indent, t.column = uint8(min(indent, 255)), uint8(min(int(t.start)-lineStart, 255))
	}
}

// dropBullets removes the numbers and bullets of list items, and marks what follows them.
func (p *page) dropBullets() {
	kept := make([]token, 0, len(p.tokens))
	number, listing := 0, false
	for pos := 0; pos < len(p.tokens); pos++ {
		t := p.tokens[pos]
		listing = listing && t.gap != newParagraph
		if size, n := p.bullet(pos); size > 0 && (p.at(pos+size).gap == space || p.at(pos+size).gap == newLine && t.gap == space) && p.opensItem(pos, size, n, number, listing) {
			pos, number, listing = pos+size, n, true
			gap := t.gap
			t = p.tokens[pos]
			t.gap, t.bullet = gap, true
		}
		kept = append(kept, t)
	}
	p.tokens = kept
}

// bullet returns how many tokens at pos look like "-", "2." or "(b)", and their number.
func (p *page) bullet(pos int) (size, number int) {
	switch p.key(pos) {
	case "-", "*", "•", "+", "·", "◦", "‣":
		return 1, 0
	case "(", "[", "#":
		size++
	}
	label, closer := p.at(pos+size), p.at(pos+size+1)
	switch {
	case closer.gap != glued || len(label.key) > 3:
	case label.kind == digits && (closer.key == "." || closer.key == ")" || closer.key == "]" || closer.key == ":"):
		number, _ = strconv.Atoi(label.key)
		return size + 2, number
	case label.kind == letters && len(label.key) == 1 && (closer.key == ")" || closer.key == "." && label.key < "g" && p.lowerCase(pos)):
		return size + 2, int(label.key[0]-'a') + 1
	}
	return 0, 0
}

// opensItem tells a list's "3." from the last word of a wrapped sentence.
func (p *page) opensItem(pos, size, number, previous int, listing bool) bool {
	before := p.key(pos - 1)
	afterBreak := oneOf(before, ":.;,!") || before == "and" || before == "then"
	switch t := p.at(pos); {
	case t.gap >= newLine:
		return size == 1 && (listing || p.at(pos-1).column < shortLine || p.key(pos) == "*" || p.key(pos) == "•") || t.gap == newParagraph || afterBreak || listing && number == previous+1
	case size == 1 || !afterBreak || t.gap == glued:
		return false
	case number == 1:
		return before == ":" && (p.key(pos+size-1) == ")" || p.holds(max(pos-6, 0), pos, pointers))
	}
	return listing && number == previous+1
}

// markQuotations marks what stands in quotation marks, in single brackets or
// braces, in a code fence, or on a line that opens as a quotation or a comment.
func (p *page) markQuotations() {
	unclosed := wordSet{}
	for pos := 0; pos < p.last(); pos++ {
		if p.at(pos).kind != mark {
			continue
		}
		for to := p.quotation(pos, unclosed); pos < to; pos++ {
			if p.tokens[pos].quoted = true; pos == to-1 {
				break
			}
		}
	}
}

// quotation returns the end of the quotation that opens at pos, or else pos.
// It notes the marks that are never closed, so as not to search twice.
func (p *page) quotation(pos int, unclosed wordSet) int {
	t := p.at(pos)
	opens := t.gap != glued || p.at(pos-1).kind == mark
	switch {
	case p.fence(pos):
		return min(p.until(pos+3, p.fence)+3, p.last())
	case t.gap >= newLine && (t.key == ">" || t.key == "|" || t.key == "#" || t.key == "/" && p.key(pos+1) == "/"):
		return p.nextLine(pos)
	case t.key == "{" && (t.gap != glued || p.key(pos-1) != "-"):
		return p.closing(pos, "{", "}")
	case t.key == "[" && !unclosed["["]:
		if to := p.closing(pos, "[", "]"); p.key(to-1) == "]" {
			return to
		}
		unclosed["["] = true
	case t.key == `"` && opens && unclosed[`"`]:
		return p.nextParagraph(pos)
	case t.key == `"` && opens:
		to := p.until(pos+1, func(i int) bool { return p.key(i) == `"` && (p.at(i).gap != newParagraph || p.at(i+1).gap != glued) })
		reopens := p.at(to).gap != glued && p.at(to+1).gap == glued && p.at(to+1).kind <= digits
		if unclosed[`"`] = to == p.last(); reopens || to == p.last() {
			return p.until(pos+1, func(i int) bool { return i == to || p.at(i).gap == newParagraph })
		}
		return min(to+1, p.last())
	case (t.key == "'" || t.key == "`") && opens && p.at(pos+1).gap == glued && !elisions[p.key(pos+1)] && p.at(pos+1).kind != digits:
		to := p.until(pos+1, func(i int) bool { return p.key(i) == t.key || p.key(i) == "'" || p.at(i).gap == newParagraph })
		if p.at(to).gap == newParagraph {
			return to
		}
		return to + 1
	}
	return pos
}

func (p *page) fence(pos int) bool { return strings.HasPrefix(p.text[p.at(pos).start:], "```") }

func (p *page) closing(pos int, opener, closer string) int {
	depth := 0
	to := p.until(pos, func(i int) bool {
		switch p.key(i) {
		case opener:
			depth++
		case closer:
			depth--
		}
		return depth == 0
	})
	return min(to+1, p.last())
}

func (p *page) markStops() {
	for pos := range p.last() {
		t, next := p.at(pos), p.at(pos+1)
		switch {
		case t.kind != mark:
		case t.quoted: // its closing mark is the stop
			closes := !next.quoted && (terminal(p.key(pos-1)) || next.gap >= newLine && t.key != `"`)
			t.stop = closes && (next.gap != glued || next.key == ")") && (!p.lowerCase(pos+1) || next.key == "i")
		case t.key == "…" || t.key == "." && p.key(pos-1) == ".":
			t.stop = next.kind == end || next.gap >= space && !p.lowerCase(pos+1)
		case t.key == "." && (next.key == "." || p.abbreviation(pos)):
		case terminal(t.key):
			t.stop = next.gap != glued || next.kind == mark || next.key == "i" && p.at(pos+2).gap != glued || t.key != "."
		}
	}
}

func terminal(key string) bool { return key == "." || key == "!" || key == "?" }

// abbreviation reports whether the full stop at pos belongs to "e.g." or the like.
func (p *page) abbreviation(pos int) bool {
	word := p.key(pos - 1)
	if p.key(pos-2) == "." && p.at(pos-1).gap == glued {
		word = p.key(pos-3) + word
	}
	return abbreviations[word] || word == "no" && p.at(pos+1).kind == digits && p.at(pos+1).gap <= newLine && !p.at(pos+1).bullet
}
