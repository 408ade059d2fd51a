package sentence

import (
	"regexp"
	"strings"
)

var (
	opensAction = regexp.MustCompile(`^\s*I(?: \pL+|['’]\pL)`)
	// tableRow matches a line with a figure, and a rule, a code fence or the end of a wiki's table.
	tableRow = regexp.MustCompile(`\d|^\s*[-=+|\x60\x{2500}-\x{257f}]+[-=+|}\s]*$`)
	// cells matches a line that is set out as a row, though it may lack a figure.
	cells = regexp.MustCompile(`\S(?: *[|\t;,:] *|  +)\S`)
	prose = regexp.MustCompile(`^[^|\t]*\pL{2} \pL+ \pL+[^|\t]*[.!?]\s*$`)
)

// table reads a pasted table, which unlike a block may hold blank lines. It ends at its last row.
func (m *Matcher) table(pos int, then found) {
	const mostTitleLines, mostBetweenRows = 12, 8
	start := m.blockStart(pos)
	// Without a colon, a new line may be only the sentence's own, wrapped.
	newLine := m.OpensLine(pos) && (m.Capitalised(pos) && m.Key(pos) != "utc" && m.Key(pos) != "change" || !m.At(pos).IsWord())
	if start == m.Last() || start == pos && !newLine && !m.OpensPassage(pos) {
		return
	}
	begin := int(m.At(start).Start)
	if strings.HasPrefix(m.Source[begin:], "{{") {
		if inside, closed := strings.CutSuffix(m.Raw(start, start+1)[2:], "}}"); closed {
			m.endTable(inside, start+1, then)
		}
		return
	}
	// The space before the first heading says which column it is over.
	begin = max(int(m.At(start-1).End), strings.LastIndexByte(m.Source[:begin], '\n')+1)
	end, at, patience := begin, begin, mostTitleLines
	for line := range strings.Lines(m.Source[begin:]) {
		followsRow := at == end && end > begin
		at += len(line)
		if m.Steps--; patience == 0 || opensAction.MatchString(line) || end > begin && prose.MatchString(line) {
			break
		}
		if (tableRow.MatchString(line) || followsRow && cells.MatchString(line)) && !prose.MatchString(line) {
			end, patience = at, mostBetweenRows
		} else if strings.TrimSpace(line) != "" {
			patience--
		}
	}
	if end > begin {
		m.endTable(m.Source[begin:end], m.Until(start, func(i int) bool { return int(m.At(i).Start) >= end }), then)
	}
}

func (m *Matcher) endTable(text string, after int, then found) {
	m.endBlock(text, after, func(_ value, after int) { then(value{text: strings.Trim(text, "\n")}, after) })
}
