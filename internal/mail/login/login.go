// Package login connects to the bot's IMAP and SMTP servers and logs in.
// It is the only package that handles a password or an access token.
package login

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"path/filepath"
	"syscall"
	"time"

	"croupier/internal/config"
)

// Account is the bot's login on both servers. It is safe for concurrent use.
type Account struct {
	// Patience is how long a server may take over one exchange before the connection is dropped.
	Patience time.Duration

	dir    string
	config config.Config
	roots  *x509.CertPool // nil for the system's alone
	tokens *tokens        // nil with a password
	dial   func(ctx context.Context, network, address string) (net.Conn, error)
}

// New prepares the account of the game in dir. It reports every secret or
// certificate that it cannot read in one *config.Error.
func New(dir string, c config.Config) (*Account, error) {
	a := &Account{Patience: 30 * time.Second, dir: dir, config: c.WithDefaults(), dial: new(net.Dialer).DialContext}
	var problems []string
	note := func(err error) {
		if err != nil {
			problems = append(problems, err.Error())
		}
	}
	var err error
	a.roots, err = a.loadRoots()
	note(err)
	if c.OAuth.Enabled() {
		a.tokens = &tokens{account: a}
		_, _, err = a.tokens.credentials()
	} else {
		_, err = a.password().read()
	}
	note(err)
	if a.relayPassword().given() {
		_, err = a.relayPassword().read()
		note(err)
	}
	if len(problems) > 0 {
		return nil, &config.Error{Path: filepath.Join(dir, config.FileName), Problems: problems}
	}
	return a, nil
}

func (a *Account) loadRoots() (*x509.CertPool, error) {
	if a.config.Login.CAFile == "" {
		return nil, nil
	}
	path := config.Resolve(a.dir, a.config.Login.CAFile)
	text, err := config.ReadText(path)
	if err != nil {
		return nil, fmt.Errorf("login.ca_file: %w; name a readable PEM file", err)
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	if !roots.AppendCertsFromPEM(text) {
		return nil, fmt.Errorf("login.ca_file: %s holds no certificate; it needs a BEGIN CERTIFICATE block", path)
	}
	return roots, nil
}

// Guard runs an exchange with a server, and closes conn under it if ctx ends
// or the server takes longer than limit. Neither client library takes a context.
func Guard(ctx context.Context, limit time.Duration, conn io.Closer, exchange func() error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("%w for %s", errTimeout, limit))
	defer cancel()
	stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
	err := exchange()
	if !stop() && err != nil {
		return context.Cause(ctx)
	}
	return err
}

// connect dials the server and runs begin on the connection, which it closes on failure.
func (a *Account) connect(ctx context.Context, server config.Server, begin func(net.Conn) error) error {
	dialCtx, cancel := context.WithTimeout(ctx, a.Patience)
	defer cancel()
	conn, err := a.dial(dialCtx, "tcp", server.Address())
	if err != nil {
		return err
	}
	err = Guard(ctx, a.Patience, conn, func() error {
		if !server.ImplicitTLS {
			return begin(conn)
		}
		secure, err := a.encrypt(conn, server)
		if err != nil {
			return err
		}
		return begin(secure)
	})
	if err != nil {
		_ = conn.Close()
	}
	return err
}

func (a *Account) encrypt(conn net.Conn, server config.Server) (net.Conn, error) {
	secure := tls.Client(conn, a.tlsConfig(server))
	return secure, secure.Handshake()
}

func (a *Account) tlsConfig(server config.Server) *tls.Config {
	return &tls.Config{ServerName: server.Host, RootCAs: a.roots, MinVersion: tls.VersionTLS12}
}

// isLoopback goes by the peer's address, which a host name cannot disguise.
func isLoopback(conn net.Conn) bool {
	peer, ok := conn.RemoteAddr().(*net.TCPAddr)
	return ok && peer.IP.IsLoopback()
}

var (
	// ErrLogin means that a server was reached, and refused the bot's login.
	ErrLogin     = errors.New("the server refused the login")
	errCleartext = errors.New("the server offers no STARTTLS, so the login was not sent")
	errTimeout   = errors.New("the server did not answer")
)

// withAdvice names the server that failed and adds what an admin can do about it.
func withAdvice(protocol string, server config.Server, err error) error {
	return fmt.Errorf("%s %s: %w%s", protocol, server.Address(), err, advice(protocol, server, err))
}

func advice(protocol string, server config.Server, err error) string {
	noGreeting := errors.Is(err, errTimeout) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
	switch {
	case errors.Is(err, ErrLogin):
		return "; check login.user and its password or token"
	case errors.Is(err, errCleartext):
		return fmt.Sprintf("; use %ss:// and the server's TLS port", protocol)
	case is[x509.UnknownAuthorityError](err):
		return "; if the certificate is your own, name it in login.ca_file"
	case is[x509.HostnameError](err):
		return fmt.Sprintf("; put a name that the certificate bears in %s.url", protocol)
	case is[x509.CertificateInvalidError](err):
		return "; check the server's certificate and this machine's clock"
	case is[tls.RecordHeaderError](err):
		return fmt.Sprintf("; this port does not begin with TLS, so try %s://", protocol)
	case !server.ImplicitTLS && noGreeting:
		return fmt.Sprintf("; if this port begins with TLS, use %ss://", protocol)
	case is[*net.DNSError](err), errors.Is(err, syscall.ECONNREFUSED), errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("; check the host and port in %s.url, and that the server is up", protocol)
	}
	return ""
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
