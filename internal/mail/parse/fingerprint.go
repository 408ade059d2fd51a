package parse

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"

	"croupier/internal/mail/parse/mimepart"
)

// Fingerprint is a hash of what a mail's author wrote, without the fields and line
// ends that servers add or change. It is the same for two deliveries of one mail.
func Fingerprint(raw []byte) string {
	header, body := mimepart.Split(raw)
	hash := sha256.New()
	for _, name := range []string{"From", "Reply-To", "To", "Cc", "Date", "Subject", "In-Reply-To"} {
		fmt.Fprintln(hash, name, strings.Fields(header.Get(name)))
	}
	for line := range bytes.Lines(bytes.TrimRight(body, "\r\n")) {
		hash.Write(bytes.TrimRight(line, "\r\n"))
		hash.Write([]byte{'\n'})
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
