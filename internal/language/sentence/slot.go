package sentence

import (
	"slices"

	"croupier/internal/game"
)

// found is the continuation of a slot's type.
type found func(v value, after int)

// maxItems is the longest list that one sentence may hold.
const maxItems = 250

func (m *matcher) slot(p *pattern, pos int, then next) {
	switch {
	case pos < 0:
	case p.list != 0:
		m.list(p, pos, 0, then)
	default:
		m.read(p, pos, func(v value, after int) { m.fill(p.text, v, after, then) })
	}
}

// read reads one value of a slot's type.
func (m *matcher) read(p *pattern, pos int, then found) {
	switch p.arg {
	case "block":
		m.block(pos, then)
		return
	case "fields":
		m.fields(pos, then)
		return
	}
	start := m.skip(pos)
	if start == nowhere {
		return
	}
	if p.parts != nil {
		m.inner(p.parts[0], pos, start, then)
		return
	}
	if read := scalars[p.arg]; read != nil {
		if v, after := read(&m.page, start); after > start {
			t := m.trail
			t.named = t.named || p.arg == "dice" || p.arg == "address"
			m.advance(t, after, func(after int) { then(v, after) })
		}
		return
	}
	switch p.arg {
	case "new":
		m.newName(start, then)
	case "rest":
		m.rest(start, then)
	default:
		m.name(game.NameKind(p.arg), start, then)
	}
}

// inner reads a phrase, whose slots become the value's own.
func (m *matcher) inner(phrase *pattern, pos, start int, then found) {
	base := len(m.slots)
	m.match(phrase, pos, func(after int) {
		all := m.slots
		m.slots = slices.Clone(all[:base])
		m.fuel -= base
		then(value{text: m.written(start, after), number: 1, inner: slices.Clone(all[base:])}, after)
		m.slots = all
	})
}

// list reads an item and all that follow it.
func (m *matcher) list(p *pattern, pos, count int, then next) {
	start := m.skip(pos)
	if start == nowhere || count == maxItems {
		return
	}
	m.item(p, start, func(v value, after int) {
		m.fill(p.text, v, after, func(after int) {
			if following := m.separator(after); following != nowhere {
				t := m.trail
				t.open = following
				m.advance(t, following, func(pos int) { m.list(p, pos, count+1, then) })
			}
			if !m.listGoesOn(start, after, count) {
				then(after)
			}
		})
	})
}

// separator returns where the next item of a list would begin.
func (m *matcher) separator(pos int) int {
	after := pos
	if m.key(after) == "," || m.key(after) == ";" || m.key(after) == "." && m.at(after+1).bullet {
		after++
	}
	after = m.past("list and", after)
	if m.at(after).gap == newParagraph && !m.at(after).bullet || after == pos && !m.opensLine(pos) {
		return nowhere
	}
	return after
}

// listGoesOn reports whether the line after an item is plainly another, so that
// to stop here would be to read half of the list.
func (m *matcher) listGoesOn(start, after, count int) bool {
	if m.at(after).stop || m.key(after) == "," || m.key(after) == ";" {
		after++
	}
	following := m.at(after)
	if !m.opensLine(start) || !m.opensLine(after) || following.key == "i" || slices.Contains(m.verbs, following.key) {
		return false
	}
	if m.at(start).bullet {
		return following.bullet
	}
	return following.gap == newLine && !m.at(after-1).stop && (following.kind == digits || count > 0 || m.key(start-1) == ":")
}

// item reads one entry of a list, with its count before or after it.
func (m *matcher) item(p *pattern, pos int, then found) {
	t := m.trail
	t.open = pos
	m.advance(t, pos, func(pos int) {
		m.read(p, pos, func(v value, after int) {
			if p.list == '*' {
				if end, count, ok := m.phrase("count after", after); ok && !m.broken(after) {
					v.number = count.Int("count")
					then(v, end)
				}
				v.number = 1
			}
			then(v, after)
		})
		if p.list != '*' {
			return
		}
		m.match(m.phrases["count before"], pos, func(after int) {
			count := m.slots[len(m.slots)-1]
			m.slots = m.slots[:len(m.slots)-1]
			m.read(p, after, func(v value, after int) {
				v.number = count.number
				then(v, after)
			})
			m.slots = append(m.slots, count)
		})
	})
}
