// Package mimepart reads a mail into its tree of MIME parts with go-message. It
// adds limits, repairs for what real clients send, and the raw bytes that DKIM needs.
package mimepart

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/emersion/go-message/textproto"
)

// Limits on a mail's structure, each far above what people send.
const (
	MaxDepth  = 20        // parts within parts
	MaxParts  = 1000      // parts in all
	MaxHeader = 256 << 10 // bytes in one header
)

// Bounds on the memory that one mail may take.
const (
	maxEnclosed = 32 << 20 // bytes of enclosed mail, which may be decoded at each level
	maxFields   = 50_000   // in all its headers; the library keeps some 400 bytes for each
)

// Errors for a mail that is broken or past a limit.
var (
	ErrNoParts    = errors.New("its MIME parts cannot be found")
	ErrTooDeep    = fmt.Errorf("its parts are nested more than %d deep", MaxDepth)
	ErrTooMany    = fmt.Errorf("it has more than %d parts", MaxParts)
	ErrManyFields = fmt.Errorf("its parts have more than %d header fields", maxFields)
	ErrLongHeader = fmt.Errorf("its header is larger than %d KiB", MaxHeader>>10)
)

// A Part is a whole message or one of its MIME parts.
type Part struct {
	Header Header
	Type   string // the media type, in lower case
	Size   int    // of the body, before decoding
	Raw    []byte // a whole message as it was sent; nil for a part of a multipart
	// Parts are those of a multipart, or the one entity inside an enclosed
	// message or an opaque S/MIME signature.
	Parts []*Part

	params map[string]string
	body   []byte
}

// Parse reads a mail. Text that has no mail header becomes a plain body. The
// part is never nil: past a limit, it holds what was read before the error.
func Parse(raw []byte) (*Part, error) {
	root, err := readMessage(raw)
	if err != nil {
		return root, err
	}
	if !root.Header.isMail() {
		return &Part{Type: "text/plain", Size: len(root.Raw), Raw: root.Raw, body: root.Raw}, nil
	}
	return root, (&tally{parts: 1}).expand(root, 0)
}

// Split returns a mail's header and its undecoded body, and reads no further.
func Split(raw []byte) (Header, []byte) {
	part, _ := readMessage(raw) // past a limit, it holds what was read
	return part.Header, part.body
}

func readMessage(raw []byte) (*Part, error) {
	raw = trimPreamble(raw)
	part, err := readPart(raw, "text/plain")
	part.Raw = raw
	return part, err
}

func readPart(raw []byte, defaultType string) (*Part, error) {
	fields, body, tooLong := repairHeader(raw)
	header, err := textproto.ReadHeader(bufio.NewReaderSize(bytes.NewReader(append(fields, '\n')), 512))
	return newPart(header, body, defaultType), cmp.Or(tooLong, err)
}

func newPart(header textproto.Header, body []byte, defaultType string) *Part {
	part := &Part{Size: len(body), body: body}
	part.Header.Header.Header = header
	var err error
	if part.Type, part.params, err = part.Header.ContentType(); err != nil {
		part.Type, part.params = looseMediaType(header.Get("Content-Type"))
	}
	if header.Get("Content-Type") == "" || !strings.Contains(part.Type, "/") {
		part.Type = defaultType
	}
	return part
}

// A tally counts what one mail has used of its limits.
type tally struct{ parts, fields, enclosedBytes int }

// expand reads the parts inside a part, and theirs in turn.
func (t *tally) expand(part *Part, depth int) error {
	var err error
	switch {
	case depth > MaxDepth:
		return ErrTooDeep
	case strings.HasPrefix(part.Type, "multipart/"):
		err = t.split(part)
	case part.IsMessage(), part.IsSMIME():
		err = t.open(part)
	}
	if len(part.Parts) > 0 {
		part.body = nil // its parts stand for it
	}
	if t.parts += len(part.Parts); t.parts > MaxParts {
		return ErrTooMany
	}
	for _, child := range part.Parts {
		if err := t.expand(child, depth+1); err != nil {
			return err
		}
	}
	return err
}

// open reads the message inside a part. One that cannot be decoded stays shut.
func (t *tally) open(part *Part) error {
	raw, _ := part.content()
	if part.IsSMIME() {
		raw = signedContent(raw)
	}
	if t.enclosedBytes += len(raw); raw == nil || t.enclosedBytes > maxEnclosed {
		return nil
	}
	inner, err := readMessage(raw)
	part.Parts = []*Part{inner}
	return cmp.Or(err, t.countFields(inner))
}

func (t *tally) countFields(part *Part) error {
	if t.fields += part.Header.Len(); t.fields > maxFields {
		return ErrManyFields
	}
	return nil
}

// split reads a multipart with the library or, if that cannot, section by section.
func (t *tally) split(p *Part) error {
	boundary, defaultType := p.Param("boundary"), "text/plain"
	if p.Type == "multipart/digest" {
		defaultType = "message/rfc822"
	}
	if boundary == "" || t.readWellFormed(p, boundary, defaultType) {
		return nil
	}
	if p.Parts = nil; t.fields > maxFields {
		return ErrManyFields
	}
	for _, section := range looseSections(p.body, boundary) {
		part, err := readPart(section, defaultType)
		if err := cmp.Or(err, t.countFields(part)); err != nil {
			return err
		}
		p.Parts = append(p.Parts, part)
	}
	return nil
}

func (t *tally) readWellFormed(p *Part, boundary, defaultType string) bool {
	if !bytes.Contains(p.body, []byte("--"+boundary+"--")) {
		return false // the library would copy it all before it found the end missing
	}
	source := &io.LimitedReader{R: bytes.NewReader(p.body)}
	reader, rest := textproto.NewMultipartReader(source, boundary), p.body
	buffer := make([]byte, min(len(p.body), 32<<10))
	for len(p.Parts) <= MaxParts {
		source.N = MaxHeader + 4096 // the library reads ahead, and sets no limit on a part's header
		next, err := reader.NextPart()
		if err != nil || source.N == 0 {
			return errors.Is(err, io.EOF) && source.N > 0
		}
		source.N = math.MaxInt64
		start, end, found := locate(next, rest, buffer)
		if !found {
			return false
		}
		part := newPart(next.Header, rest[start:end:end], defaultType)
		if t.countFields(part) != nil {
			return false
		}
		p.Parts, rest = append(p.Parts, part), rest[end:]
	}
	return true
}

// locate finds in a multipart the bytes that the library reads as one part's body. The
// part can then point at them, where a copy at each level would cost the whole mail again.
func locate(body io.Reader, within, buffer []byte) (start, end int, found bool) {
	for {
		n, err := io.ReadFull(body, buffer)
		if end == 0 {
			start = bytes.Index(within, buffer[:n])
			end = start
		}
		if start < 0 || !bytes.HasPrefix(within[end:], buffer[:n]) {
			return 0, 0, false
		}
		if end += n; err != nil {
			_, err = body.Read(buffer) // ReadFull does not tell a short body from one that is cut off
			return start, end, errors.Is(err, io.EOF)
		}
	}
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
	kind, name := p.disposition()
	return kind, name != ""
}

// Filename returns the name of an attached file, or "".
func (p *Part) Filename() string {
	_, name := p.disposition()
	return name
}

func (p *Part) disposition() (kind, filename string) {
	kind, params, err := p.Header.ContentDisposition()
	if err != nil {
		kind, params = looseMediaType(p.Header.Get("Content-Disposition"))
	}
	return kind, cmp.Or(params["filename"], p.Param("name"))
}

// All returns the part and everything inside it, in the order of the mail.
func (p *Part) All() []*Part {
	all := []*Part{p}
	for _, child := range p.Parts {
		all = append(all, child.All()...)
	}
	return all
}
