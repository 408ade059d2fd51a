package parse

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"croupier/internal/mail/parse/htmltext"
	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/mail/parse/relay"
	"croupier/internal/mail/quote"
)

var (
	errTooLong      = fmt.Errorf("its text is longer than %d MiB", MaxText>>20)
	errTooManyLines = fmt.Errorf("its text has more than %d lines", MaxLines)
	errEncrypted    = errors.New("it is encrypted")
)

// Body returns the whole text of a post, quotes and notices included, from
// inside any list wrapping. Mails enclosed in it, as in a digest, follow its own
// text. Bytes that have no mail header are read as pasted text.
func Body(raw []byte) string {
	mail, _ := mimepart.Parse(raw) // past a limit, what was read is still worth having
	b := body{bytesLeft: len(raw), whole: true}
	b.read(relay.Original(mail))
	return strings.Join(b.texts, "\n")
}

// newText returns what the author of a post wrote, and what e quoted.
func newText(post *mimepart.Part) (string, []Quote, error) {
	if kind, _ := post.Disposition(); kind == "attachment" && len(post.Parts) == 0 && !post.IsSMIME() {
		return "", nil, nil
	}
	b := body{bytesLeft: MaxText}
	if b.read(post); b.err != nil {
		return "", nil, b.err
	}
	text, quotes := quote.Split(strings.Join(b.texts, "\n"))
	for _, forward := range b.forwards {
		inner := b.next()
		inner.read(forward)
		b.bytesLeft, b.lines = inner.bytesLeft, inner.lines
		quoted, _ := quote.Split(strings.Join(inner.texts, "\n"))
		quotes = append(quotes, Quote{Attribution: headerBlock(forward.Header), Text: quoted})
	}
	return text, quotes, nil
}

func headerBlock(h mimepart.Header) string {
	var lines []string
	for _, name := range []string{"From", "Reply-To", "Date", "Subject"} {
		if h.Has(name) {
			lines = append(lines, name+": "+h.Text(name))
		}
	}
	return strings.Join(lines, "\n")
}

// A body gathers the text that a mail client would show.
type body struct {
	bytesLeft int  // bytes that may still be read
	lines     int  // read so far
	whole     bool // read enclosed mails too, and look for no quotes

	texts    []string
	forwards []*mimepart.Part
	omitted  bool // see htmltext.Page
	err      error
}

// next returns an empty body that has what is left of this one's limits.
func (b *body) next() body { return body{bytesLeft: b.bytesLeft, lines: b.lines, whole: b.whole} }

func (b *body) read(p *mimepart.Part) {
	switch {
	case p.Type == "multipart/encrypted", p.IsSMIME() && len(p.Parts) == 0:
		b.err = errEncrypted
	case p.Type == "text/plain", p.Type == "text/html":
		b.readText(p)
	case len(p.Parts) == 0:
		if strings.HasPrefix(p.Type, "multipart/") && p.Size > 0 {
			b.err = mimepart.ErrNoParts
		}
	case p.IsMessage() && !b.whole:
		b.forwards = append(b.forwards, p.Parts[0])
	case p.Type == "multipart/alternative":
		b.readAlternatives(p.Parts)
	case p.Type == "multipart/signed", p.Type == "multipart/related":
		b.read(p.Parts[0])
	default:
		b.readMixed(p)
	}
}

func (b *body) readText(p *mimepart.Part) {
	if p.Size > b.bytesLeft {
		b.err = errTooLong
		return
	}
	b.bytesLeft -= p.Size
	page, err := pageOf(p)
	if b.lines += strings.Count(page.Text, "\n"); b.lines > MaxLines && !b.whole {
		err = errTooManyLines
	}
	if err != nil {
		b.err = err
		return
	}
	b.texts, b.omitted = append(b.texts, page.Text), b.omitted || page.Omitted
}

func pageOf(p *mimepart.Part) (htmltext.Page, error) {
	text, err := p.Text()
	if err != nil || p.Type != "text/html" {
		return htmltext.Page{Text: text}, err
	}
	return htmltext.Render(text)
}

// readMixed reads parts in turn, since a client splits its text around a picture.
func (b *body) readMixed(p *mimepart.Part) {
	parts := p.Parts
	if p.Header.Has("List-Id") && endsInFooter(parts) {
		parts = parts[:len(parts)-1]
	}
	for i, part := range parts {
		kind, named := part.Disposition()
		attached := kind == "attachment" || named && (i > 0 || kind != "inline")
		if !attached || part.IsMessage() || i == 0 && part.IsSMIME() {
			b.read(part)
		}
	}
}

// endsInFooter reports whether the last part of a list post is the list's. A
// client begins a new text part only after a picture or a file.
func endsInFooter(parts []*mimepart.Part) bool {
	n := len(parts)
	if n < 2 || parts[n-1].Type != "text/plain" || parts[n-1].Size > 4096 {
		return false
	}
	text, _ := parts[n-1].Text()
	if quote.IsFooter(text) || addedByMailman(parts[n-1]) {
		return true
	}
	if n == 2 && addedByMailman(parts[0]) { // a heading, and then the post
		return false
	}
	_, named := parts[n-2].Disposition()
	kind, _, _ := strings.Cut(parts[n-2].Type, "/")
	return !named && (kind == "text" || kind == "multipart")
}

func addedByMailman(p *mimepart.Part) bool {
	kind, named := p.Disposition()
	return p.Type == "text/plain" && kind == "inline" && !named && p.Header.Has("MIME-Version")
}

// readAlternatives takes the plain version, unless the HTML one shows something
// about the words that the plain one cannot.
func (b *body) readAlternatives(parts []*mimepart.Part) {
	plain := b.next()
	plainAt := slices.IndexFunc(parts, func(p *mimepart.Part) bool { return p.Type == "text/plain" })
	richAt := slices.IndexFunc(parts, func(p *mimepart.Part) bool { return p.Type == "text/html" || len(p.Parts) > 0 })
	if plainAt >= 0 {
		plain.read(parts[plainAt])
	}
	rich := plain.next()
	if richAt >= 0 && (!b.whole || plain.isEmpty()) {
		rich.read(parts[richAt])
	}
	chosen := plain
	plainIsBlank := plain.isEmpty() && plain.err == nil
	richHasText := rich.err == nil && !rich.isEmpty()
	if richAt >= 0 && plainIsBlank || richHasText && rich.improvesOn(plain) {
		chosen = rich
	}
	b.bytesLeft, b.lines = rich.bytesLeft, chosen.lines
	b.texts = append(b.texts, chosen.texts...)
	b.forwards = append(b.forwards, rich.forwards...)
	if chosen.err != nil {
		b.err = chosen.err
	}
}

var htmlOnlyStub = regexp.MustCompile(`(?i)^[^\n]{0,100}\b(?:view|read|display|requires?|support|enable)\b[^\n]{0,60}\bHTML\b[^\n]{0,100}$`)

func (b *body) isEmpty() bool {
	text := strings.TrimSpace(strings.Join(b.texts, ""))
	return text == "" || len(text) < 300 && htmlOnlyStub.MatchString(text)
}

func (b *body) improvesOn(plain body) bool {
	return plain.err != nil || b.omitted || b.hasQuotes() && !plain.hasQuotes() || plain.gluesLinesOf(b)
}

// gluesLinesOf reports whether a plain version has lost the HTML one's line breaks, as
// some phones make it: the end of one line runs into the next with no space.
func (b *body) gluesLinesOf(rich *body) bool {
	const linesTried, overlap = 20, 12
	text, above, tried := strings.Join(b.texts, "\n"), "", 0
	for line := range strings.Lines(strings.Join(rich.texts, "\n")) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if joint := above[max(len(above)-overlap, 0):] + line[:min(len(line), overlap)]; above != "" && len(joint) > overlap && strings.Contains(text, joint) {
			return true
		}
		if above, tried = line, tried+1; tried == linesTried {
			break
		}
	}
	return false
}

func (b *body) hasQuotes() bool {
	_, quotes := quote.Split(strings.Join(b.texts, "\n"))
	return len(quotes) > 0
}

// allText returns all the text in a mail, as far as MaxText goes. HTML appears
// both as it is shown and as its source, which holds its links and hidden words.
func allText(mail *mimepart.Part) string {
	var all strings.Builder
	bytesLeft := MaxText
	for _, p := range mail.All() {
		if p != mail && p.Header.Has("Subject") {
			all.WriteString(p.Header.Text("Subject") + "\n")
		}
		textual := strings.HasPrefix(p.Type, "text/") || strings.HasPrefix(p.Type, "message/") || strings.HasPrefix(p.Type, "multipart/")
		if !textual || len(p.Parts) > 0 || p.Size > bytesLeft {
			continue
		}
		bytesLeft -= p.Size
		text, _ := p.Text() // a part that cannot be decoded has no text to search
		if p.Type == "text/html" {
			page, _ := htmltext.Render(text)
			text = page.Text + mimepart.Clean(text)
		}
		all.WriteString(text + "\n")
	}
	return all.String()
}
