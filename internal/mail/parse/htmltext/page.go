package htmltext

import "strings"

// A gap is the space that an element keeps around itself.
type gap int

const (
	inline gap = iota
	newLine
	blankLine
)

// maxMarks bounds the ">" marks on a line: only the first two levels matter.
const maxMarks = 4

type line struct {
	quoteDepth int
	text       string
}

// A page collects lines of text.
type page struct {
	lines   []line
	current []byte
	depth   int    // of the current line
	space   bool   // a space is due before the next word
	marker  string // a list item's number or bullet, due before its first word
}

func isSpace(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }

// write adds text, collapsing its white space.
func (p *page) write(text string, depth int) {
	for i := range len(text) {
		if isSpace(text[i]) {
			p.space = true
		} else {
			p.put(text[i:i+1], depth)
		}
	}
}

func (p *page) writeVerbatim(text string, depth int) {
	for part := range strings.Lines(text) {
		words, ended := strings.CutSuffix(part, "\n")
		p.put(words, depth)
		if ended {
			p.endLine(depth)
		}
	}
}

func (p *page) put(text string, depth int) {
	if len(p.current) == 0 {
		p.current, p.depth, p.marker = append(p.current, p.marker...), depth, ""
	} else if p.space {
		p.current = append(p.current, ' ')
	}
	p.current, p.space = append(p.current, text...), false
}

// endLine ends the current line, which if empty is a blank line at that depth.
func (p *page) endLine(depth int) {
	if len(p.current) > 0 {
		depth = p.depth
	}
	p.lines = append(p.lines, line{depth, string(p.current)})
	p.current, p.space = p.current[:0], false
}

func (p *page) separate(g gap) {
	if g >= newLine && len(p.current) > 0 {
		p.endLine(p.depth)
	}
	if n := len(p.lines); g == blankLine && n > 0 && p.lines[n-1].text != "" {
		p.endLine(p.lines[n-1].quoteDepth)
	}
}

// quoteFrom makes a quotation of the lines from first on, if there are any.
func (p *page) quoteFrom(first int) bool {
	for i := first; i < len(p.lines); i++ {
		p.lines[i].quoteDepth++
	}
	return first < len(p.lines)
}

func (p *page) String() string {
	p.separate(newLine)
	var text strings.Builder
	depth := 0
	for _, l := range p.lines {
		if l.quoteDepth == 0 && depth > 0 {
			text.WriteByte('\n') // so that a reply is not taken for the quotation's overflow
		}
		depth = l.quoteDepth
		text.WriteString(strings.Repeat("> ", min(depth, maxMarks)))
		text.WriteString(l.text)
		text.WriteByte('\n')
	}
	return text.String()
}
