package sentence

import (
	"cmp"
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
)

// found is called with each value that a slot can read, and the position after it.
type found func(v value, after int)

// maxItems is the longest list that one sentence may hold.
const maxItems = 250

func (m *Matcher) slot(p *pattern, pos int, then next) {
	switch {
	case pos < 0:
	case p.list != 0:
		m.list(p, pos, 0, then)
	default:
		m.read(p, pos, func(v value, after int) { m.fill(p.text, v, after, then) })
	}
}

// read reads one value of a slot's type.
func (m *Matcher) read(p *pattern, pos int, then found) {
	switch p.arg {
	case "block":
		m.block(pos, then)
		return
	case "table":
		m.table(pos, then)
		return
	case "fields", "wholefields":
		m.fields(pos, p.arg == "wholefields", then)
		return
	}
	start := m.Skip(pos)
	if start == nowhere {
		return
	}
	if p.parts != nil {
		m.inner(p.parts[0], pos, start, then)
		return
	}
	if read := scalar(p.arg); read != nil {
		if v, after := read(m, start); after > start {
			t := m.Progress
			t.Named = t.Named || p.arg == "dice" || p.arg == "address"
			m.advance(t, after, func(after int) { then(v, after) })
			if p.arg == "number" || p.arg == "count" {
				m.arithmetic(v, start, after, then)
			}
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

// readsName reports whether a slot's type is a kind of name.
func readsName(slotType string) bool {
	return scalar(slotType) == nil && !slices.Contains([]string{"block", "table", "fields", "wholefields", "new", "rest"}, slotType)
}

// inner reads a phrase, whose slots become the value's own.
func (m *Matcher) inner(phrase *pattern, pos, start int, then found) {
	base := len(m.slots)
	m.match(phrase, pos, func(after int) {
		all := m.slots
		m.slots = m.copyOf(all[:base])
		then(value{text: m.Written(start, after), number: 1, inner: m.copyOf(all[base:])}, after)
		m.slots = all
	})
}

// list reads an item and all that follow it.
func (m *Matcher) list(p *pattern, pos, count int, then next) {
	start := m.Skip(pos)
	if start == nowhere {
		return
	}
	if count == maxItems {
		if !m.Lenient && !m.Committed {
			m.Steps = -1 // no near miss would be reported, so the mail is refused aloud
		}
		return
	}
	if count > 0 {
		m.spendCopies(copiesAnItem)
	}
	m.item(p, start, func(v value, after int) {
		m.fill(p.text, v, after, func(after int) {
			if following := m.separator(after); following != nowhere {
				t := m.Progress
				t.PassageAt = following
				m.advance(t, following, func(pos int) { m.list(p, pos, count+1, then) })
			}
			if !m.listGoesOn(start, after, count) {
				then(after)
			}
		})
	})
}

// separator returns where the next item of a list would begin.
func (m *Matcher) separator(pos int) int {
	after := pos
	if m.Key(after) == "," || m.Key(after) == ";" || m.Key(after) == "." && m.At(after+1).Bullet {
		after++
	}
	after = m.PastPhrase("list and", after)
	if m.At(after).Gap == layout.NewParagraph && !m.At(after).Bullet || after == pos && !m.OpensLine(pos) {
		return nowhere
	}
	return after
}

// listGoesOn reports whether the line after an item is plainly another, so that
// to stop here would be to read half of the list.
func (m *Matcher) listGoesOn(start, after, count int) bool {
	if m.At(after).Stop || m.Key(after) == "," || m.Key(after) == ";" {
		after++
	}
	following := m.At(after)
	if !m.OpensLine(start) || !m.OpensLine(after) || following.Key == "i" || m.IsVerb(following.Key) {
		return false
	}
	if m.At(start).Bullet {
		return following.Bullet
	}
	listed := following.Kind == lex.Digits || count > 0 || m.Key(start-1) == ":"
	return listed && following.Gap == layout.NewLine && !m.At(after-1).Stop
}

// item reads one entry of a list, with its count before or after it.
func (m *Matcher) item(p *pattern, pos int, then found) {
	t := m.Progress
	t.PassageAt = pos
	m.advance(t, pos, func(pos int) {
		m.read(p, pos, func(v value, after int) {
			if p.list == '*' {
				if end, count, ok := m.Phrase("count after", after); ok && !m.HardBreak(after) {
					v.number = count.Int("count")
					then(v, end)
				}
				if v.number = 1; v.plural {
					v.number, v.all = 0, m.Key(pos-1) == "my" || m.Key(pos-1) == "the"
				}
			}
			then(v, after)
		})
		if p.list != '*' {
			return
		}
		m.match(m.phrases["count before"], pos, func(name int) {
			count := m.slots[len(m.slots)-1]
			m.slots = m.slots[:len(m.slots)-1]
			m.read(p, name, func(v value, after int) {
				v.number, v.flaw = count.number, cmp.Or(v.flaw, count.flaw)
				if v.plural && count.number == 1 && m.PastAny(pos, "my", "the") == name {
					v.number, v.all = 0, true
				}
				then(v, after)
			})
			m.slots = append(m.slots, count)
		})
		m.everyCopy(p, pos, then)
	})
}

// everyCopy reads "all my Rocks", and "both Rocks", which is not "both Rock and Gem".
func (m *Matcher) everyCopy(p *pattern, pos int, then found) {
	name, words, ok := m.Phrase("every copy", pos)
	if !ok || p.parts != nil {
		return
	}
	m.read(p, name, func(v value, after int) {
		switch {
		case !words.Has("both"):
			v.all = true
		case v.plural || words.Has("copies") || m.Key(after) != "and":
			v.number = 2
		default:
			v.number = 1
		}
		then(v, after)
	})
}
