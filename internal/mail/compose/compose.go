// Package compose turns the bot's mail into bytes that lists and clients accept.
package compose

import (
	"bytes"
	"errors"
	"fmt"
	"io"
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

// Mail is one plain-text message from the bot. Ids come without angle brackets.
type Mail struct {
	From       string    `json:"from"`
	To         []string  `json:"to"`
	Subject    string    `json:"subject"`
	Body       string    `json:"body"`
	MessageID  string    `json:"message_id"`
	InReplyTo  string    `json:"in_reply_to,omitempty"`
	References []string  `json:"references,omitempty"`
	Date       time.Time `json:"date"`
	// Private is mail to a person, as against a post to the list.
	Private bool `json:"private,omitempty"`
}

// Bytes is the message as it goes over SMTP. One Mail always gives the same bytes.
func (m Mail) Bytes() ([]byte, error) {
	header, err := m.header()
	if err != nil {
		return nil, err
	}
	body := withCRLF(m.Body)
	encoding := "quoted-printable"
	if isPlain(body) {
		encoding = "7bit"
	}
	header.Set("Content-Transfer-Encoding", encoding)
	var out bytes.Buffer
	w, err := message.CreateWriter(&out, header.Header)
	if err != nil {
		return nil, fmt.Errorf("write the header: %w", err)
	}
	_, err = io.WriteString(w, body)
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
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
	h.SetContentType("text/plain", map[string]string{"charset": "utf-8"})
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
