package mailserver

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/emersion/go-message"
	"github.com/emersion/go-message/mail"
	"github.com/emersion/go-message/textproto"
)

// asPost returns a mail as the list sends it on: with its headers, subject prefix and footer.
func (s *Server) asPost(sender string, raw []byte) ([]byte, error) {
	body := bufio.NewReader(bytes.NewReader(raw))
	fields, err := textproto.ReadHeader(body)
	if err != nil {
		return nil, fmt.Errorf("the list cannot read the mail's header: %w", err)
	}
	list := s.options.List
	name, _, _ := strings.Cut(list, "@")
	header := mail.Header{Header: message.Header{Header: fields}}
	if !s.options.NoListID {
		header.Set("List-Id", "<"+strings.Replace(list, "@", ".", 1)+">")
	}
	header.Set("List-Post", "<mailto:"+list+">")
	header.Set("Precedence", "list")
	header.Set("X-MailFrom", sender)
	if subject, _ := header.Subject(); !strings.Contains(subject, s.options.Prefix) {
		header.SetSubject(s.options.Prefix + " " + subject)
	}
	if from, _ := header.AddressList("From"); s.options.RewriteFrom && len(from) > 0 {
		replyTo, _ := header.AddressList("Reply-To")
		header.SetAddressList("Reply-To", append(replyTo, from[0]))
		header.SetAddressList("From", []*mail.Address{{Name: cmp.Or(from[0].Name, from[0].Address) + " via " + name, Address: list}})
	}
	var post bytes.Buffer
	if err := textproto.WriteHeader(&post, header.Header.Header); err != nil {
		return nil, err
	}
	_, _ = io.Copy(&post, body) // a copy in memory cannot fail
	if takesFooter(header) {
		if !bytes.HasSuffix(post.Bytes(), []byte("\n")) {
			post.WriteString("\r\n")
		}
		fmt.Fprintf(&post, "%s\r\n%s mailing list -- %s\r\n", strings.Repeat("_", 47), name, list)
	}
	return post.Bytes(), nil
}

// takesFooter reports whether ASCII can simply be added to the body.
func takesFooter(header mail.Header) bool {
	kind, _, _ := header.ContentType()
	return kind == "text/plain" && !strings.EqualFold(header.Get("Content-Transfer-Encoding"), "base64")
}
