package login

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"os"
	"slices"
	"strings"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"croupier/internal/config"
)

// SMTP returns a client that is logged in and ready for a mail.
func (a *Account) SMTP(ctx context.Context) (*smtp.Client, error) {
	server, err := a.config.SMTP.Server()
	if err != nil {
		return nil, err
	}
	host, _ := os.Hostname()
	name := helloName(a.config, host)
	var client *smtp.Client
	err = a.connect(ctx, server, func(conn net.Conn) (err error) {
		if !server.ImplicitTLS {
			if conn, err = a.upgrade(conn, server, name); err != nil {
				return err
			}
		}
		client = smtp.NewClient(conn)
		if err := client.Hello(name); err != nil {
			return err
		}
		return a.loginSMTP(ctx, client)
	})
	if err != nil {
		return nil, withAdvice("smtp", server, err)
	}
	return client, nil
}

// helloName is a full domain name, since some relays hang up on anything less.
func helloName(c config.Config, host string) string {
	if !strings.Contains(host, ".") || strings.HasPrefix(host, "localhost") {
		host = c.Bot.Address[strings.LastIndex(c.Bot.Address, "@")+1:]
	}
	return cmp.Or(c.SMTP.Hello, host)
}

// upgrade speaks the dialogue up to STARTTLS, as go-smtp's own always opens with "EHLO localhost".
func (a *Account) upgrade(conn net.Conn, server config.Server, name string) (net.Conn, error) {
	text := textproto.NewConn(conn)
	if _, _, err := text.ReadResponse(220); err != nil {
		return nil, err
	}
	extensions, err := ask(text, "EHLO "+name, 250)
	if err != nil {
		return nil, err
	}
	if slices.Contains(strings.Fields(strings.ToUpper(extensions)), "STARTTLS") {
		if _, err := ask(text, "STARTTLS", 220); err != nil {
			return nil, err
		}
		if conn, err = a.encrypt(conn, server); err != nil {
			return nil, err
		}
	} else if !isLoopback(conn) {
		return nil, errCleartext
	}
	return replayedGreeting{conn, io.MultiReader(strings.NewReader("220 ready\r\n"), conn)}, nil
}

func ask(text *textproto.Conn, command string, want int) (string, error) {
	if err := text.PrintfLine("%s", command); err != nil {
		return "", err
	}
	_, reply, err := text.ReadResponse(want)
	return reply, err
}

// replayedGreeting gives go-smtp the greeting that it waits for, which upgrade has already read.
type replayedGreeting struct {
	net.Conn
	replay io.Reader
}

func (g replayedGreeting) Read(p []byte) (int, error) { return g.replay.Read(p) }

func (a *Account) loginSMTP(ctx context.Context, client *smtp.Client) error {
	// A server that offers no login either trusts this machine or will refuse the mail itself.
	if offered, _ := client.Extension("AUTH"); !offered || a.config.SMTP.Anonymous {
		return nil
	}
	user := cmp.Or(a.config.SMTP.User, a.config.Login.User)
	mechanism, err := a.mechanismSMTP(ctx, client, user)
	if err != nil {
		return err
	}
	err = client.Auth(mechanism)
	if reply, ok := errors.AsType[*smtp.SMTPError](err); ok && !reply.Temporary() {
		return a.refused(user, err)
	}
	return err
}

func (a *Account) mechanismSMTP(ctx context.Context, client *smtp.Client, user string) (sasl.Client, error) {
	secret := a.relayPassword()
	if !secret.given() {
		if a.tokens != nil {
			return a.bearer(ctx, user, client.SupportsAuth)
		}
		secret = a.password()
	}
	password, err := secret.read()
	switch {
	case err != nil:
		return nil, err
	case client.SupportsAuth(sasl.Plain):
		return sasl.NewPlainClient("", user, password), nil
	case client.SupportsAuth(sasl.Login):
		return &fixedAnswers{sasl.Login, nil, []string{user, password}}, nil
	}
	_, offered := client.Extension("AUTH")
	return nil, fmt.Errorf("the server takes no password by PLAIN or LOGIN, only %s; it may want [oauth]", offered)
}
