package pipeline

import (
	"strings"

	"croupier/internal/store"
)

// bytesToKeep returns as much of a mail as the game stores. Most of a list's mail is
// other business, whose row alone is enough to tell a duplicate and to answer "Why?".
func (s *Step) bytesToKeep() []byte {
	raw := s.in.Raw
	switch disposition := s.result.Disposition; {
	case disposition == store.Aside, disposition == store.Awaited: // it will be read again
		return raw
	case disposition == store.Ignored, disposition == store.Read && !s.answered:
		return nil
	}
	// The text comes before the attachments, and encoding makes it a few times longer at most.
	const header, encoded = 16 << 10, 4
	return raw[:min(len(raw), header+encoded*(len(s.in.Prose)+len(strings.Join(s.in.Files, ""))))]
}
