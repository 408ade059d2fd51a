package sentence

// A subjectRead is what SubjectAt found at a position, while "me" and "you" meant those players.
type subjectRead struct {
	pos, after int
	me, you    string
	found      Match
}

// SubjectAt reads the phrase "subject" at pos. It remembers the latest few, as the
// phrase is long and every "I" in ordinary talk is looked at several times.
func (m *Matcher) SubjectAt(pos int) (after int, found Match, ok bool) {
	const remembered = 4
	for _, s := range m.names.subjects {
		if s.pos == pos && s.me == m.Me && s.you == m.You {
			return s.after, s.found, s.after > pos
		}
	}
	if after, found, ok = m.Phrase("subject", pos); m.Key(pos) != "i" {
		return after, found, ok
	}
	if len(m.names.subjects) == remembered {
		m.names.subjects = append(m.names.subjects[:0], m.names.subjects[1:]...)
	}
	m.names.subjects = append(m.names.subjects, subjectRead{pos, after, m.Me, m.You, found})
	return after, found, ok
}
