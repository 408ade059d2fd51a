package players

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/emersion/go-message/mail"
	"github.com/samber/lo"

	"croupier/internal/config"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/imap"
	"croupier/internal/mail/login"
	"croupier/internal/mail/smtp"
)

// Person is a subscriber with a mail client. E knows the game only by IMAP and SMTP.
type Person struct {
	Name, Address string

	list     string
	inbox    *imap.Inbox
	sender   *smtp.Sender
	position imap.Position
	unread   []Mail
}

// Mail is a message as its reader sees it.
type Mail struct {
	ID, InReplyTo   string
	From, To        string
	Subject, Text   string
	OnList, FromBot bool
	Raw             []byte
}

// Join logs a person in to the servers that a bot's config names, with the same
// password. E will read only what arrives from now on.
func Join(ctx context.Context, c config.Config, name, address string) (*Person, error) {
	c.Login.User = address
	login, err := login.New("", c)
	if err != nil {
		return nil, err
	}
	p := &Person{
		Name: name, Address: address, list: c.List.Address,
		inbox: imap.New(login, imap.Options{Mailbox: "INBOX", MaxSize: 1 << 20}), sender: smtp.New(login),
	}
	p.position, err = p.inbox.End(ctx)
	return p, err
}

// Leave logs out.
func (p *Person) Leave() {
	p.inbox.Close()
	p.sender.Close()
}

// Post writes to the list, and returns the mail's Message-ID.
func (p *Person) Post(ctx context.Context, subject, text string) (string, error) {
	return p.Write(ctx, p.list, subject, text, "")
}

// Reply answers a mail at that address, quoting it below as most clients do.
func (p *Person) Reply(ctx context.Context, to string, original Mail, text string) (string, error) {
	quoted := "> " + strings.ReplaceAll(strings.TrimSpace(original.Text), "\n", "\n> ")
	text = fmt.Sprintf("%s\n\nOn %s, %s wrote:\n%s", text, time.Now().Format("2 Jan 2006"), original.From, quoted)
	return p.Write(ctx, to, "Re: "+strings.TrimPrefix(original.Subject, "Re: "), text, original.ID)
}

func (p *Person) header(to, subject string) (header mail.Header, id string) {
	id = rand.Text() + "@example.test"
	header.SetAddressList("From", []*mail.Address{{Name: p.Name, Address: p.Address}})
	header.SetAddressList("To", []*mail.Address{{Address: to}})
	header.SetSubject(subject)
	header.SetDate(time.Now())
	header.SetMessageID(id)
	return header, id
}

// PostFile writes to the list with a file attached, and returns the mail's Message-ID.
func (p *Person) PostFile(ctx context.Context, subject, text, name, content string) (string, error) {
	header, id := p.header(p.list, subject)
	var raw bytes.Buffer
	var inline mail.InlineHeader
	var attached mail.AttachmentHeader
	inline.SetContentType("text/plain", map[string]string{"charset": "utf-8"})
	attached.SetContentType("application/octet-stream", nil)
	attached.SetFilename(name)
	parts := lo.Must(mail.CreateWriter(&raw, header)) // a Buffer cannot fail
	write := func(part io.WriteCloser, content string) {
		_, _ = io.WriteString(part, content)
		_ = part.Close()
	}
	write(lo.Must(parts.CreateSingleInline(inline)), text+"\n")
	write(lo.Must(parts.CreateAttachment(attached)), content)
	_ = parts.Close()
	return id, p.sender.SendRaw(ctx, p.Address, []string{p.list}, raw.Bytes())
}

// Write sends a mail, and returns its Message-ID.
func (p *Person) Write(ctx context.Context, to, subject, text, inReplyTo string) (string, error) {
	header, id := p.header(to, subject)
	header.SetContentType("text/plain", map[string]string{"charset": "utf-8"})
	if inReplyTo != "" {
		header.SetMsgIDList("In-Reply-To", []string{inReplyTo})
		header.SetMsgIDList("References", []string{inReplyTo})
	}
	var raw bytes.Buffer
	body, err := mail.CreateSingleInlineWriter(&raw, header)
	if err != nil {
		return "", err
	}
	_, _ = io.WriteString(body, text+"\n") // a Buffer cannot fail
	_ = body.Close()
	return id, p.Send(ctx, raw.Bytes(), to)
}

// Send sends a mail just as it is written.
func (p *Person) Send(ctx context.Context, raw []byte, to ...string) error {
	return p.sender.SendRaw(ctx, p.Address, to, raw)
}

// Await returns the oldest unread mail that passes the test, waiting for one if
// need be. Other mail stays unread.
func (p *Person) Await(ctx context.Context, wanted func(Mail) bool) (Mail, error) {
	for looked, first := 0, true; ; first = false {
		for ; looked < len(p.unread); looked++ {
			if found := p.unread[looked]; wanted(found) {
				p.unread = append(p.unread[:looked], p.unread[looked+1:]...)
				return found, nil
			}
		}
		if err := p.check(ctx, !first); err != nil {
			return Mail{}, fmt.Errorf("%s waits for mail: %w", p.Name, err)
		}
	}
}

func (p *Person) check(ctx context.Context, wait bool) error {
	if wait {
		if err := p.inbox.Wait(ctx, 100*time.Millisecond, nil); err != nil {
			return err
		}
	}
	return p.inbox.Drain(ctx, p.position, func(m imap.Message) error {
		read, err := ReadMail(m.Raw)
		p.position, p.unread = m.Position, append(p.unread, read)
		return err
	})
}

func firstAddress(header mail.Header, field string) string {
	list, _ := header.AddressList(field)
	if len(list) == 0 {
		return ""
	}
	return strings.TrimSpace(list[0].Name + " <" + list[0].Address + ">")
}

// ReadMail reads a message's header and its first text.
func ReadMail(raw []byte) (Mail, error) {
	reader, err := mail.CreateReader(bytes.NewReader(raw))
	if err != nil {
		return Mail{}, err
	}
	header := reader.Header
	m := Mail{OnList: header.Has("List-Id"), FromBot: header.Has(compose.Header), Raw: raw}
	m.ID, _ = header.MessageID()
	m.Subject, _ = header.Subject()
	if parents, _ := header.MsgIDList("In-Reply-To"); len(parents) > 0 {
		m.InReplyTo = parents[0]
	}
	m.From, m.To = firstAddress(header, "From"), firstAddress(header, "To")
	part, err := reader.NextPart()
	if err != nil {
		return m, err
	}
	text, err := io.ReadAll(part.Body)
	m.Text = strings.ReplaceAll(string(text), "\r\n", "\n")
	return m, err
}
