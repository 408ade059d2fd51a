package login

import (
	"context"
	"errors"
	"net"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-sasl"
)

// errLocalCleartext means that a server on this machine has no STARTTLS, which is allowed.
var errLocalCleartext = errors.New("no STARTTLS on loopback")

// IMAP returns a client that is logged in. The handler gets the server's unsolicited updates.
func (a *Account) IMAP(ctx context.Context, handler *imapclient.UnilateralDataHandler) (*imapclient.Client, error) {
	server, err := a.config.IMAP.Server()
	if err != nil {
		return nil, err
	}
	options := &imapclient.Options{TLSConfig: a.tlsConfig(server), UnilateralDataHandler: handler}
	var client *imapclient.Client
	err = a.connect(ctx, server, func(conn net.Conn) (err error) {
		if server.ImplicitTLS {
			client = imapclient.New(conn, options)
		} else if client, err = startTLS(conn, options); err != nil {
			return err
		}
		return a.loginIMAP(ctx, client)
	})
	if errors.Is(err, errLocalCleartext) { // go-imap has closed that connection
		err = a.connect(ctx, server, func(conn net.Conn) error {
			if !isLoopback(conn) {
				return errCleartext
			}
			client = imapclient.New(conn, options)
			return a.loginIMAP(ctx, client)
		})
	}
	if err != nil {
		return nil, withAdvice("imap", server, err)
	}
	return client, nil
}

func startTLS(conn net.Conn, options *imapclient.Options) (*imapclient.Client, error) {
	client, err := imapclient.NewStartTLS(conn, options)
	switch {
	case !isRefusal(err):
		return client, err
	case isLoopback(conn):
		return nil, errLocalCleartext
	}
	return nil, errCleartext
}

// isRefusal tells a server's NO or BAD from its goodbye and from a broken connection.
func isRefusal(err error) bool {
	reply, ok := errors.AsType[*imap.Error](err)
	return ok && reply.Type != imap.StatusResponseTypeBye
}

func (a *Account) loginIMAP(ctx context.Context, client *imapclient.Client) error {
	if err := client.WaitGreeting(); err != nil {
		return err
	}
	if client.State() == imap.ConnStateAuthenticated { // PREAUTH
		return nil
	}
	caps, err := client.Capability().Wait()
	if err != nil {
		return err
	}
	if err = a.authenticateIMAP(ctx, client, caps); isRefusal(err) {
		return a.refused(a.config.Login.User, err)
	}
	return err
}

func (a *Account) authenticateIMAP(ctx context.Context, client *imapclient.Client, caps imap.CapSet) error {
	user := a.config.Login.User
	offers := func(mechanism string) bool { return caps.Has(imap.AuthCap(mechanism)) }
	if a.tokens != nil {
		mechanism, err := a.bearer(ctx, user, offers)
		if err != nil {
			return err
		}
		return client.Authenticate(mechanism)
	}
	password, err := a.password().read()
	switch {
	case err != nil:
		return err
	case offers(sasl.Plain):
		return client.Authenticate(sasl.NewPlainClient("", user, password))
	case offers(sasl.Login) && caps.Has(imap.CapLoginDisabled):
		return client.Authenticate(&fixedAnswers{sasl.Login, nil, []string{user, password}})
	}
	return client.Login(user, password).Wait()
}
