package mailserver

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"regexp"

	"github.com/samber/lo"
)

// Quirks make the system behave as some real providers and lists do.
type Quirks struct {
	// KeepsFirstCopy makes each mailbox drop a Message-ID that it has had, as Exchange does.
	KeepsFirstCopy bool
	// HidesOwnPosts keeps each post from its own author, as Gmail does.
	HidesOwnPosts bool
	// ReplacesIDsOf is a user whose mail gets a new Message-ID, as at Outlook.com.
	ReplacesIDsOf string
	// SearchLimit, if set, cuts a search to so many of the newest mails, as RFC 9738 allows.
	SearchLimit int
	// NoListID makes the list add no List-Id, like a stock mlmmj.
	NoListID bool
	// ListDropsRepeats makes the list discard a Message-ID that it has had, as Sympa does.
	ListDropsRepeats bool
}

var messageID = regexp.MustCompile(`(?im)^Message-Id:\s*(<[^>]*>)`)

// submitted returns a mail as its sender's server passes it on.
func (s *Server) submitted(from string, raw []byte) []byte {
	if from == "" || from != s.options.ReplacesIDsOf {
		return raw
	}
	field := messageID.FindSubmatch(raw)
	if field == nil {
		return raw
	}
	sum := sha256.Sum256(field[1])
	return bytes.Replace(raw, field[0],
		fmt.Appendf(nil, "Message-ID: <%x@%s>\r\nX-Microsoft-Original-Message-ID: %s", sum[:8], hostname, field[1]), 1)
}

// A receipt says that an address has had a Message-ID.
type receipt struct{ address, id string }

// firstFor returns the addresses that have not had a mail's Message-ID, and notes that now they have.
func (s *Server) firstFor(addresses []string, raw []byte) []string {
	field := messageID.FindSubmatch(raw)
	if field == nil {
		return addresses
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return lo.Filter(addresses, func(address string, _ int) bool {
		had := s.seen[receipt{address, string(field[1])}]
		s.seen[receipt{address, string(field[1])}] = true
		return !had
	})
}
