package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"hash"
)

// A Stream is the endless run of numbers behind one draw.
type Stream struct {
	mac     hash.Hash
	prefix  []byte
	counter uint32
	unread  []byte
}

// Stream starts the draw with that label. The same secret, digest and label
// always give the same numbers, so every draw needs a label of its own.
func (s Secret) Stream(digest Digest, label string) *Stream {
	return &Stream{mac: hmac.New(sha256.New, s[:]), prefix: fields("draw", string(digest), label)}
}

// word returns the next four bytes of HMAC(secret, prefix || counter).
func (s *Stream) word() uint32 {
	if len(s.unread) == 0 {
		s.mac.Reset()
		s.mac.Write(s.prefix)
		s.mac.Write(binary.BigEndian.AppendUint32(nil, s.counter))
		s.unread = s.mac.Sum(nil)
		s.counter++
	}
	word := binary.BigEndian.Uint32(s.unread)
	s.unread = s.unread[4:]
	return word
}

// Below returns a number from 0 to n-1, for a positive n. Words that would
// favour the low numbers are thrown away.
func (s *Stream) Below(n int) int {
	const words = 1 << 32
	fair := words - words%uint64(n)
	for {
		if word := uint64(s.word()); word < fair {
			return int(word % uint64(n))
		}
	}
}

// Roll returns the faces of count dice.
func (s *Stream) Roll(count, sides int) []int {
	faces := make([]int, count)
	for i := range faces {
		faces[i] = 1 + s.Below(sides)
	}
	return faces
}

// Shuffle puts cards in random order by Fisher-Yates, from the last place down.
func Shuffle[Card any](s *Stream, cards []Card) {
	for i := len(cards) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}
