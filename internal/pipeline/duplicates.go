package pipeline

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"

	"croupier/internal/mail/parse"
	"croupier/internal/store"
)

// This file tells a mail that has been read before from one that only shares its
// Message-ID, which any sender can choose.

// Identity names a mail for the dice.
func (in *Input) Identity() string {
	if in.MessageID != "" {
		return in.MessageID
	}
	return fmt.Sprintf("sha256:%x", in.hash)
}

// filedAs is the same for two deliveries of one mail.
func (in *Input) filedAs() string {
	if in.MessageID != "" {
		return in.MessageID
	}
	return "content:" + parse.Fingerprint(in.Raw)
}

// hashes returns one hash of the mail's bytes, and one of what the bot made of them.
func (in *Input) hashes() store.Hashes {
	words := sha256.Sum256(fmt.Append(nil, in.Ignored, in.Unsigned, strings.Join(strings.Fields(in.Prose), " ")))
	return store.Hashes{Bytes: int64(binary.BigEndian.Uint64(in.hash[:])), Words: int64(binary.BigEndian.Uint64(words[:]))} //nolint:gosec // any 64 bits will do
}

// readBefore reports whether the mail is a duplicate, and drops an earlier copy that it
// replaces. If another mail of its author's has acted under its Message-ID, it notes that.
func (s *Step) readBefore() bool {
	in := s.in
	in.reusesID = false
	if in.Retries != 0 {
		s.Tx.SetDisposition(in.Retries, store.Dropped)
	}
	namesakes := s.Tx.Copies(in.filedAs())
	if in.MessageID == "" {
		namesakes = append(namesakes, s.Tx.KeyedByBytes(in.Identity(), in.Author, in.Subject)...)
	}
	for _, seen := range namesakes {
		earlierTry := in.Retries != 0 && seen.Disposition == store.Dropped
		// A direct copy that did nothing must not suppress the list's copy.
		idleDirectCopy := in.OnList && !seen.OnList && seen.Disposition != store.Acted
		switch {
		case earlierTry:
		case !s.isCopyOf(seen):
			ownAct := seen.Author == in.Author && seen.Disposition == store.Acted
			in.reusesID = in.reusesID || ownAct && in.MessageID != "" && in.Retries == 0
		case seen.Disposition == store.Awaited && in.OnList:
			s.Tx.SetDisposition(seen.Number, store.Dropped)
			in.direct = seen
		case !idleDirectCopy:
			return true
		}
	}
	return false
}

func (s *Step) isCopyOf(seen store.Mail) bool {
	in, hashes := s.in, s.in.hashes()
	sameAuthor := seen.Author == in.Author
	if seen.Hashes == (store.Hashes{}) {
		// Release 1 kept the whole mail instead, and may have credited another author.
		kept, _ := s.Tx.Mail(seen.Number)
		sameName := seen.MessageID == in.Identity() && (sameAuthor || in.MessageID == "")
		return sameName || parse.Fingerprint(kept.Raw) == parse.Fingerprint(in.Raw)
	}
	// A list may change a post's words, so its direct copy is known by the author alone.
	postCameFirst := seen.OnList && (in.AlsoToList || seen.Disposition == store.Acted)
	twins := seen.OnList != in.OnList && (in.OnList || postCameFirst)
	return seen.Hashes.Bytes == hashes.Bytes || sameAuthor && (twins || seen.Hashes.Words == hashes.Words)
}
