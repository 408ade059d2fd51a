package mimepart

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"github.com/emersion/go-message"

	"croupier/internal/charset"
)

// content returns the body with its transfer encoding undone.
func (p *Part) content() ([]byte, error) {
	encoding, body := repairEncodingName(p.Header.Get("Content-Transfer-Encoding")), p.body
	switch encoding {
	case "":
		return body, nil
	case "quoted-printable":
		body = repairQuotedPrintable(body)
	}
	// The library is not told the charset, as it would believe a wrong label.
	var header message.Header
	header.Set("Content-Transfer-Encoding", encoding)
	// No line may be longer than the quoted-printable reader's buffer.
	entity, err := message.New(header, bufio.NewReaderSize(bytes.NewReader(body), len(body)+1))
	if err != nil {
		return nil, fmt.Errorf("its text is in an unknown encoding, %.40q", encoding)
	}
	content, err := io.ReadAll(entity.Body)
	if err != nil && encoding == "base64" {
		content, err = salvageBase64(body)
	}
	if err != nil {
		return nil, fmt.Errorf("its text is marked as %s but is damaged", encoding)
	}
	return content, nil
}

var metaCharset = regexp.MustCompile(`(?i)<meta[^>]+charset\s*=\s*["']?([\w-]+)`)

// Text returns the body as clean UTF-8, with flowed lines joined.
func (p *Part) Text() (string, error) {
	content, err := p.content()
	if err != nil {
		return "", err
	}
	label := p.Param("charset")
	if label == "" && p.Type == "text/html" {
		if m := metaCharset.FindSubmatch(content[:min(len(content), 2048)]); m != nil {
			label = string(m[1])
		}
	}
	text := charset.Decode(content, label)
	if p.Type == "text/html" {
		return text, nil // a no-break space is still markup here
	}
	if strings.EqualFold(p.Param("format"), "flowed") {
		text = unflow(lineFeeds(text), strings.EqualFold(p.Param("delsp"), "yes"))
	}
	return Clean(text), nil
}

// lineFeeds also reads CR CR LF, which is left where line ends were converted twice.
func lineFeeds(text string) string {
	return charset.LineFeeds(strings.ReplaceAll(text, "\r\r\n", "\n"))
}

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
	}, lineFeeds(text))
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
		standsAlone := strings.Trim(content, "-_ ") == "" || strings.HasPrefix(content, ">")
		switch {
		case !open || depth != openDepth || standsAlone:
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
