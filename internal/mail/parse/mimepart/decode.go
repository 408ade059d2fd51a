package mimepart

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/emersion/go-message/charset"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	utf "golang.org/x/text/encoding/unicode"
)

// Size is the length of the part's body before decoding.
func (p *Part) Size() int { return len(p.body) }

func (p *Part) encoding() string {
	return strings.ToLower(strings.Trim(p.Header.Get("Content-Transfer-Encoding"), `"; `))
}

// Content returns the body with its transfer encoding undone.
func (p *Part) Content() ([]byte, error) {
	switch encoding := p.encoding(); encoding {
	case "base64":
		return fromBase64(p.body)
	case "quoted-printable":
		return fromQuotedPrintable(p.body), nil
	case "", "7bit", "8bit", "7-bit", "8-bit", "7bits", "8bits", "binary", "plain", "none", "utf-8":
		return p.body, nil
	default:
		return nil, fmt.Errorf("its text is in an unknown encoding, %.40q", encoding)
	}
}

// fromBase64 decodes up to the first line that is not base64, since some lists
// append a plain footer. Padding may be missing, or may end any line.
func fromBase64(body []byte) ([]byte, error) {
	var decoded, pending []byte
	var err error
	for line := range bytes.Lines(body) {
		line = bytes.TrimSpace(line)
		data := bytes.TrimRight(line, "=")
		if bytes.ContainsFunc(data, notBase64) {
			if len(decoded)+len(pending) == 0 || !bytes.ContainsAny(line[:1], "-_") && len(pending) > 0 {
				return nil, errDamaged
			}
			break
		}
		if pending = append(pending, data...); len(data) < len(line) {
			if decoded, err = base64.RawStdEncoding.AppendDecode(decoded, pending); err != nil {
				return nil, errDamaged
			}
			pending = pending[:0]
		}
	}
	if decoded, err = base64.RawStdEncoding.AppendDecode(decoded, pending); err != nil {
		return nil, errDamaged
	}
	return decoded, nil
}

var errDamaged = errors.New("its text is marked as base64 but is damaged")

func notBase64(r rune) bool {
	return (r < 'A' || r > 'Z') && (r < 'a' || r > 'z') && (r < '/' || r > '9') && r != '+'
}

// fromQuotedPrintable differs from the standard library's reader in that it
// cannot fail, and keeps the trailing spaces that mark flowed lines and signatures.
func fromQuotedPrintable(body []byte) []byte {
	decoded := make([]byte, 0, len(body))
	for line := range bytes.Lines(body) {
		if joined, soft := bytes.CutSuffix(bytes.TrimRight(line, " \t\r\n"), []byte("=")); soft {
			line = joined
		}
		for i := 0; i < len(line); i++ {
			b := [1]byte{line[i]}
			if line[i] == '=' && i+2 < len(line) {
				if _, err := hex.Decode(b[:], line[i+1:i+3]); err == nil {
					i += 2
				}
			}
			decoded = append(decoded, b[0])
		}
	}
	return decoded
}

var metaCharset = regexp.MustCompile(`(?i)<meta[^>]+charset\s*=\s*["']?([\w-]+)`)

// Text returns the body as clean UTF-8, with flowed lines joined.
func (p *Part) Text() (string, error) {
	content, err := p.Content()
	if err != nil {
		return "", err
	}
	label := p.Param("charset")
	if label == "" && p.Type == "text/html" {
		if m := metaCharset.FindSubmatch(content[:min(len(content), 2048)]); m != nil {
			label = string(m[1])
		}
	}
	text := toUTF8(content, label)
	if p.Type == "text/html" {
		return text, nil // a no-break space is still markup here
	}
	if strings.EqualFold(p.Param("format"), "flowed") {
		text = unflow(lineEnds.Replace(text), strings.EqualFold(p.Param("delsp"), "yes"))
	}
	return Clean(text), nil
}

// toUTF8 trusts the bytes over their label: a byte order mark wins, and so does
// valid UTF-8, which legacy text almost never is by chance.
func toUTF8(b []byte, label string) string {
	label = strings.ToLower(strings.TrimSpace(label))
	if bytes.HasPrefix(b, []byte{0xff, 0xfe}) || bytes.HasPrefix(b, []byte{0xfe, 0xff}) {
		if decoded, err := utf.UTF16(utf.BigEndian, utf.UseBOM).NewDecoder().Bytes(b); err == nil {
			return string(decoded)
		}
	}
	escaped := strings.Contains(label, "2022") && bytes.IndexByte(b, 0x1b) >= 0
	wide := strings.HasPrefix(label, "utf-16") && bytes.IndexByte(b, 0) >= 0
	if utf8.Valid(b) && !escaped && !wide {
		return string(b)
	}
	if wide || label != "" && !strings.HasPrefix(label, "utf") && !strings.Contains(label, "ascii") {
		if decoded, err := decodeCharset(b, label); err == nil {
			return string(decoded)
		}
	}
	return repairUTF8(b)
}

// decodeCharset prefers the web's reading of a label, in which Latin-1 has the
// curly quotes that Windows puts there.
func decodeCharset(b []byte, label string) ([]byte, error) {
	if encoding, err := htmlindex.Get(label); err == nil {
		return encoding.NewDecoder().Bytes(b)
	}
	r, err := charset.Reader(label, bytes.NewReader(b))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// repairUTF8 keeps what is UTF-8 and reads each other byte as Windows-1252.
func repairUTF8(b []byte) string {
	var text strings.Builder
	for len(b) > 0 {
		r, size := utf8.DecodeRune(b)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(b[0])
		}
		text.WriteRune(r)
		b = b[size:]
	}
	return text.String()
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

var terminalColour = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)

// Clean gives text plain line ends and spaces, and removes control characters
// and invisible marks. Joiners stay, since some scripts spell with them.
func Clean(text string) string {
	if strings.Contains(text, "\x1b[") {
		text = terminalColour.ReplaceAllString(text, "")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~', r == '\n', r == '\t', r == '\u200c', r == '\u200d':
			return r
		case r == '\u2028', r == '\u2029', r == '\u0085', r == '\v', r == '\f':
			return '\n'
		case unicode.Is(unicode.Zs, r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf), r == '\ufffc':
			return -1
		}
		return r
	}, lineEnds.Replace(text))
}

// unflow joins the soft-wrapped lines of format=flowed text (RFC 3676). It never
// joins across quote depths, nor into a signature mark or a ruled line.
func unflow(text string, deleteSpace bool) string {
	var out []byte
	open, openDepth := false, 0
	for line := range strings.SplitSeq(text, "\n") {
		content := strings.TrimLeft(line, ">")
		depth := len(line) - len(content)
		content = strings.TrimPrefix(content, " ")
		stands := strings.Trim(content, "-_ ") == "" || strings.HasPrefix(content, ">")
		switch {
		case !open || depth != openDepth || stands:
			out = append(append(out, '\n'), line[:depth]...)
			if depth > 0 {
				out = append(out, ' ')
			}
		case deleteSpace:
			out = out[:len(out)-1]
		}
		out = append(out, content...)
		open, openDepth = strings.HasSuffix(content, " ") && strings.Trim(content, "-_ ") != "", depth
	}
	return string(out[1:])
}
