// Package mailserver is a whole mail system in memory, for the demo and the tests:
// IMAP and SMTP servers on 127.0.0.1, and a mailing list that behaves as Mailman does.
// It delivers to its own users and nowhere else.
package mailserver

import (
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/emersion/go-sasl"

	"croupier/internal/config"
)

// Password is every user's.
const Password = "secret"

// Options describe the system. Only List and Users are needed.
type Options struct {
	// List is the list's address, and Users are its subscribers' addresses.
	List  string
	Users []string
	// Prefix goes before the subject of each post.
	Prefix string
	// RewriteFrom makes the list post under its own address, as it does for DMARC.
	RewriteFrom bool
	// NoStartTLS leaves out STARTTLS. With NoIdle, IDLE is accepted but announces nothing.
	NoStartTLS, NoIdle bool
	// Mechanisms are the SASL mechanisms on offer; the default is PLAIN and LOGIN.
	Mechanisms []string
	// ValidToken judges the access tokens of OAUTHBEARER and XOAUTH2.
	ValidToken func(token string) bool
	// Now stamps arriving mail; the default is the wall clock.
	Now func() time.Time
	Quirks
}

// Server is a running mail system.
type Server struct {
	// These are host:port. IMAP and SMTP offer STARTTLS; IMAPS and SMTPS begin with TLS.
	IMAP, IMAPS, SMTP, SMTPS string
	// Certificate is the servers' self-signed certificate, in PEM.
	Certificate []byte

	options Options
	boxes   map[string]*mailbox
	closers []io.Closer

	mu      sync.Mutex // orders deliveries, and guards what follows and each mailbox
	fault   Fault
	conns   map[*conn]bool
	seen    map[receipt]bool
	arrived chan struct{} // closed and replaced at each delivery
}

var silentLog = log.New(io.Discard, "", 0)

// Start listens on four free ports.
func Start(options Options) (*Server, error) {
	if options.Now == nil {
		options.Now = time.Now
	}
	if options.Mechanisms == nil {
		options.Mechanisms = []string{sasl.Plain, sasl.Login}
	}
	s := &Server{options: options, boxes: map[string]*mailbox{}, conns: map[*conn]bool{}, seen: map[receipt]bool{}, arrived: make(chan struct{})}
	for _, address := range options.Users {
		s.boxes[address] = newMailbox(address)
	}
	secure, err := s.makeCertificate()
	if err != nil {
		return nil, err
	}
	startTLS := secure
	if options.NoStartTLS {
		startTLS = nil
	}
	imapServer, smtpServer := s.imapServer(startTLS), s.smtpServer(startTLS)
	err = errors.Join(
		s.listen(&s.IMAP, nil, imapServer.Serve), s.listen(&s.IMAPS, secure, imapServer.Serve),
		s.listen(&s.SMTP, nil, smtpServer.Serve), s.listen(&s.SMTPS, secure, smtpServer.Serve),
	)
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Server) listen(address *string, secure *tls.Config, serve func(net.Listener) error) error {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	*address = socket.Addr().String()
	s.closers = append(s.closers, socket)
	socket = listener{socket, s}
	if secure != nil {
		socket = tls.NewListener(socket, secure)
	}
	go func() { _ = serve(socket) }() // ends when Close closes the socket
	return nil
}

// Close stops the servers.
func (s *Server) Close() {
	for _, closer := range s.closers {
		_ = closer.Close()
	}
	s.HangUp()
}

// Config makes dir a place from which a user can log in over TLS, and returns
// the config of a bot with that address.
func (s *Server) Config(dir, address string) (config.Config, error) {
	c := config.Config{
		List:  config.List{Address: s.options.List},
		Bot:   config.Bot{Address: address},
		IMAP:  config.IMAP{URL: "imaps://" + s.IMAPS},
		SMTP:  config.SMTP{URL: "smtps://" + s.SMTPS},
		Login: config.Login{PasswordFile: filepath.Join(dir, "password"), CAFile: filepath.Join(dir, "ca.pem")},
	}
	return c.WithDefaults(), errors.Join(
		os.WriteFile(c.Login.PasswordFile, []byte(Password+"\n"), 0o600),
		os.WriteFile(c.Login.CAFile, s.Certificate, 0o600),
	)
}
