// Package mimepart parses a mail into its tree of MIME parts. It reads what
// real clients send, mistakes included, where a strict parser would stop, and
// its parts are slices of the original bytes, so signatures can be checked.
package mimepart

import (
	"bytes"
	"fmt"
	"iter"
	"mime"
	"regexp"
	"strings"
)

// Limits on a mail's structure, each far above what people send.
const (
	MaxDepth  = 20        // parts within parts
	MaxParts  = 1000      // parts in all
	MaxHeader = 256 << 10 // bytes in one header
)

// Errors for a mail that is past a limit.
var (
	ErrTooDeep    = fmt.Errorf("its parts are nested more than %d deep", MaxDepth)
	ErrTooMany    = fmt.Errorf("it has more than %d parts", MaxParts)
	ErrLongHeader = fmt.Errorf("its header is larger than %d KiB", MaxHeader>>10)
)

// A Part is a whole message or one of its MIME parts.
type Part struct {
	Header Header
	Type   string // the media type, in lower case
	Raw    []byte // header and body as they were sent
	// Parts are those of a multipart, or the one entity inside an enclosed
	// message or an opaque S/MIME signature.
	Parts []*Part

	params map[string]string
	body   []byte
}

// Parse reads a mail. Text that has no mail header becomes a plain body. The
// part is never nil: past a limit, it holds what was read before the error.
func Parse(raw []byte) (*Part, error) {
	raw = trimPreamble(raw)
	p := parser{room: 2 * len(raw)}
	root := p.entity(raw, "text/plain", 0)
	if !root.Header.isMail() && p.err == nil {
		return &Part{Type: "text/plain", Raw: raw, body: raw}, nil
	}
	return root, p.err
}

// trimPreamble removes what a saved mail may have above its header.
func trimPreamble(raw []byte) []byte {
	raw = bytes.TrimLeft(bytes.TrimPrefix(raw, []byte("\ufeff")), "\r\n")
	if bytes.HasPrefix(raw, []byte("From ")) || bytes.HasPrefix(raw, []byte(">From ")) {
		first, rest, _ := bytes.Cut(raw, []byte("\n"))
		if _, _, isField := cutField(first); !isField {
			return rest
		}
	}
	return raw
}

type parser struct {
	parts int
	room  int // bytes that may still be decoded to reach enclosed mail
	err   error
}

func (p *parser) entity(raw []byte, defaultType string, depth int) *Part {
	part := &Part{Raw: raw}
	var err error
	part.Header, part.body, err = readHeader(raw)
	part.Type, part.params = mediaType(part.Header.Get("Content-Type"))
	if !strings.Contains(part.Type, "/") {
		part.Type = defaultType
	}
	p.parts++
	switch {
	case err != nil:
		p.err = err
	case depth > MaxDepth:
		p.err = ErrTooDeep
	case p.parts > MaxParts:
		p.err = ErrTooMany
	default:
		p.descend(part, depth)
	}
	return part
}

func (p *parser) descend(part *Part, depth int) {
	switch {
	case strings.HasPrefix(part.Type, "multipart/"):
		defaultType := "text/plain"
		if part.Type == "multipart/digest" {
			defaultType = "message/rfc822"
		}
		for raw := range sections(part.body, part.Param("boundary")) {
			if part.Parts = append(part.Parts, p.entity(raw, defaultType, depth+1)); p.err != nil {
				return
			}
		}
	case part.IsMessage(), part.IsSMIME():
		raw, err := part.Content()
		if part.IsSMIME() {
			raw = signedContent(raw)
		}
		if part.IsSMIME() || part.encoding() == "base64" || part.encoding() == "quoted-printable" {
			p.room -= len(raw)
		}
		if err == nil && raw != nil && p.room >= 0 {
			part.Parts = []*Part{p.entity(trimPreamble(raw), "text/plain", depth+1)}
		}
	}
}

// sections yields what lies between a multipart's boundaries. The closing
// boundary may be missing.
func sections(body []byte, boundary string) iter.Seq[[]byte] {
	delimiter := []byte("--" + boundary)
	return func(yield func([]byte) bool) {
		start, at := -1, 0
		for line := range bytes.Lines(body) {
			lineStart := at
			at += len(line)
			rest, found := bytes.CutPrefix(line, delimiter)
			rest = bytes.TrimSpace(rest)
			closing := string(rest) == "--"
			if !found || boundary == "" || len(rest) > 0 && !closing {
				continue
			}
			if start >= 0 && !yield(trimLineEnd(body[start:lineStart])) || closing {
				return
			}
			start = at
		}
		if start >= 0 && start < len(body) {
			yield(body[start:])
		}
	}
}

func trimLineEnd(b []byte) []byte {
	return bytes.TrimSuffix(bytes.TrimSuffix(b, []byte("\n")), []byte("\r"))
}

var looseParam = regexp.MustCompile(`([\w*-]+)\s*=\s*(?:"([^"]*)"|([^\s;]+))`)

// mediaType reads a Content-Type or Content-Disposition, even one whose
// parameters are repeated or lack their quotes.
func mediaType(value string) (string, map[string]string) {
	if kind, params, err := mime.ParseMediaType(value); err == nil {
		return kind, params
	}
	kind, _, _ := strings.Cut(value, ";")
	kind, _, _ = strings.Cut(strings.TrimSpace(kind), " ")
	params := map[string]string{}
	for _, m := range looseParam.FindAllStringSubmatch(value, 20) {
		if name := strings.ToLower(m[1]); params[name] == "" {
			params[name] = m[2] + m[3]
		}
	}
	return strings.ToLower(kind), params
}

// Param returns a parameter of the part's Content-Type.
func (p *Part) Param(name string) string { return p.params[name] }

// IsMessage reports whether the part encloses another mail.
func (p *Part) IsMessage() bool { return p.Type == "message/rfc822" || p.Type == "message/global" }

// IsSMIME reports whether the part is an opaque S/MIME envelope, which has a
// part inside it if it is signed and none if it is encrypted.
func (p *Part) IsSMIME() bool {
	return p.Type == "application/pkcs7-mime" || p.Type == "application/x-pkcs7-mime"
}

// Disposition returns "inline", "attachment" or "", and whether the part has
// a file name.
func (p *Part) Disposition() (kind string, named bool) {
	kind, params := mediaType(p.Header.Get("Content-Disposition"))
	return kind, params["filename"] != "" || p.Param("name") != ""
}

// All yields the part and everything inside it, in the order of the mail.
func (p *Part) All() iter.Seq[*Part] {
	return func(yield func(*Part) bool) { p.walk(yield) }
}

func (p *Part) walk(yield func(*Part) bool) bool {
	if !yield(p) {
		return false
	}
	for _, child := range p.Parts {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}
