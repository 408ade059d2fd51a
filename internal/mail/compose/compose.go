// Package compose turns the bot's mail into bytes that lists and clients accept.
package compose

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"
	"github.com/samber/lo"
)

// Header marks every mail that a Croupier sends, so that no Croupier acts on it.
const Header = "X-Croupier"

const (
	botName = "Croupier"
	// These keep each header under SMTP's line limit, whatever a player sent.
	maxSubject    = 200
	maxID         = 900
	maxReferences = 20
	maxLine       = 998
)

// Mail is one message from the bot. Ids come without angle brackets.
type Mail struct {
	From       string    `json:"from"`
	To         []string  `json:"to"`
	Subject    string    `json:"subject"`
	Body       string    `json:"body"`
	HTML       string    `json:"html,omitempty"` // an alternative to the Body, if any
	MessageID  string    `json:"message_id"`
	InReplyTo  string    `json:"in_reply_to,omitempty"`
	References []string  `json:"references,omitempty"`
	Date       time.Time `json:"date"`
	// Private is mail to a person, as against a post to the list.
	Private bool `json:"private,omitempty"`
}

// Join puts the mail in the thread that began with the mail of that id. It stays the
// answer to its parent, if it has one, even if that parent stood outside the thread.
func (m *Mail) Join(root string) {
	switch {
	case m.InReplyTo == "":
		m.InReplyTo = root
	case !slices.Contains(m.References, root):
		m.References = []string{root}
	}
}

// Bytes is the message as it goes over SMTP. One Mail always gives the same bytes.
func (m Mail) Bytes() ([]byte, error) {
	header, err := m.header()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	create := func(h message.Header) (*message.Writer, error) { return message.CreateWriter(&out, h) }
	if m.HTML == "" {
		err = writeText(create, header.Header, m.Body)
		return out.Bytes(), err
	}
	// No text can hold the boundary, as the Message-ID is not known before it is written.
	digest := sha256.Sum256([]byte(m.MessageID))
	header.SetContentType("multipart/alternative", map[string]string{"boundary": hex.EncodeToString(digest[:16])})
	whole, err := create(header.Header)
	if err != nil {
		return nil, fmt.Errorf("write the header: %w", err)
	}
	err = errors.Join(
		writeText(whole.CreatePart, partHeader("text/plain"), m.Body),
		writeText(whole.CreatePart, partHeader("text/html"), m.HTML),
		whole.Close())
	return out.Bytes(), err
}

func partHeader(kind string) (h message.Header) {
	h.SetContentType(kind, map[string]string{"charset": "utf-8"})
	return h
}

func writeText(create func(message.Header) (*message.Writer, error), header message.Header, text string) error {
	text = withCRLF(text)
	encoding := "quoted-printable"
	if isPlain(text) {
		encoding = "7bit"
	}
	header.Set("Content-Transfer-Encoding", encoding)
	w, err := create(header)
	if err != nil {
		return fmt.Errorf("write the header: %w", err)
	}
	_, err = io.WriteString(w, text)
	return errors.Join(err, w.Close())
}

func (m Mail) header() (h mail.Header, err error) {
	from, err := addresses(m.From)
	if err != nil {
		return h, fmt.Errorf("sender: %w", err)
	}
	to, err := addresses(m.To...)
	if err != nil {
		return h, fmt.Errorf("recipient: %w", err)
	}
	if !usableID(m.MessageID) {
		return h, fmt.Errorf("%q cannot be a Message-ID", m.MessageID)
	}
	if from[0].Name == "" {
		from[0].Name = botName
	}
	// Fields are written last first.
	h.Header = partHeader("text/plain")
	h.Set("MIME-Version", "1.0")
	if m.Private {
		// Some lists silently drop a post that has these.
		h.Set(Header, "private")
		h.Set("Auto-Submitted", "auto-generated")
		h.Set("X-Auto-Response-Suppress", "OOF, AutoReply")
		h.SetAddressList("Reply-To", from)
	} else {
		h.Set(Header, "notice")
		// A reply that went to the bot as well could cost it the list's copy, which alone counts.
		h.SetAddressList("Reply-To", to)
	}
	m.thread(&h)
	h.SetMessageID(m.MessageID)
	h.SetDate(m.Date.UTC())
	h.SetSubject(subjectLine(m.Subject))
	h.SetAddressList("To", to)
	h.SetAddressList("From", from)
	return h, nil
}

// thread leaves out an id that cannot be written: an answer matters more than its place.
func (m Mail) thread(h *mail.Header) {
	references := lo.Filter(m.References, func(id string, _ int) bool { return usableID(id) && id != m.InReplyTo })
	if usableID(m.InReplyTo) {
		references = append(references, m.InReplyTo)
		h.SetMsgIDList("In-Reply-To", []string{m.InReplyTo})
	}
	if extra := len(references) - maxReferences; extra > 0 {
		references = append(references[:1], references[1+extra:]...)
	}
	h.SetMsgIDList("References", references)
}

func addresses(texts ...string) ([]*mail.Address, error) {
	if len(texts) == 0 {
		return nil, errors.New("there is no address")
	}
	list := make([]*mail.Address, len(texts))
	for i, text := range texts {
		address, err := mail.ParseAddress(text)
		if err != nil || strings.ContainsFunc(text, unicode.IsControl) {
			return nil, fmt.Errorf("%q is not an address", text)
		}
		list[i] = address
	}
	return list, nil
}

func usableID(id string) bool {
	return id != "" && len(id) <= maxID &&
		!strings.ContainsFunc(id, func(r rune) bool { return r <= ' ' || r > '~' || r == '<' || r == '>' })
}

// subjectLine is one short line that is never empty, as Mailman holds a post without one.
// It breaks up "=?", which a reader would otherwise decode into text that we did not write.
func subjectLine(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	line := []rune(strings.ReplaceAll(strings.Join(words, " "), "=?", "= ?"))
	switch {
	case len(line) == 0:
		return botName
	case len(line) > maxSubject:
		return string(line[:maxSubject-3]) + "..."
	}
	return string(line)
}

var lineEndings = strings.NewReplacer("\r\n", "\r\n", "\r", "\r\n", "\n", "\r\n")

func withCRLF(body string) string {
	body = lineEndings.Replace(strings.ToValidUTF8(body, "\uFFFD"))
	if !strings.HasSuffix(body, "\r\n") {
		body += "\r\n"
	}
	return body
}

// isPlain reports whether a body can travel unencoded, and so stay readable in a raw archive.
func isPlain(body string) bool {
	for line := range strings.SplitSeq(body, "\r\n") {
		if len(line) > maxLine || strings.ContainsFunc(line, func(r rune) bool { return r > '~' || (r < ' ' && r != '\t') }) {
			return false
		}
	}
	return true
}
