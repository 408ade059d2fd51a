// Package charset is the one place where bytes become text.
package charset

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns raw as UTF-8. Labels are often wrong, so a byte order mark
// overrides one, and so does valid UTF-8, which legacy text almost never is.
func Decode(raw []byte, label string) string {
	declared, err := htmlindex.Get(label) // its Latin-1 has the curly quotes of Windows
	if err != nil {
		declared, _ = ianaindex.MIME.Encoding(label)
	}
	label = strings.ToLower(label)
	wide := strings.HasPrefix(label, "utf-16") && bytes.IndexByte(raw, 0) >= 0
	escaped := strings.Contains(label, "2022") && bytes.IndexByte(raw, 0x1b) >= 0
	legacy := !strings.HasPrefix(label, "utf") && !strings.Contains(label, "ascii") && !utf8.Valid(raw)
	var decoder transform.Transformer = transform.Nop
	if declared != nil && (wide || escaped || legacy) {
		decoder = declared.NewDecoder()
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(decoder), raw) // decoders replace what they cannot read
	return strayBytesAsWindows1252(text)
}

// strayBytesAsWindows1252 works byte by byte, since a list may put a Latin-1
// footer under a post in UTF-8.
func strayBytesAsWindows1252(raw []byte) string {
	if utf8.Valid(raw) {
		return string(raw)
	}
	var text strings.Builder
	for len(raw) > 0 {
		r, size := utf8.DecodeRune(raw)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(raw[0])
		}
		text.WriteRune(r)
		raw = raw[size:]
	}
	return text.String()
}

// NewReader undoes a byte order mark and UTF-16 in a file that starts in ASCII.
// Other bytes pass unchanged, as a mail's signature and a password need.
func NewReader(file io.Reader) io.Reader {
	r := bufio.NewReader(file)
	var unmarked transform.Transformer = transform.Nop
	if start, _ := r.Peek(2); len(start) == 2 && start[0] == 0 {
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	} else if len(start) == 2 && start[1] == 0 {
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return transform.NewReader(r, unicode.BOMOverride(unmarked))
}

// LineFeeds ends every line with a line feed alone.
func LineFeeds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
