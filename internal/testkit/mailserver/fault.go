package mailserver

import (
	"errors"
	"maps"
	"net"
	"slices"
	"sync/atomic"
)

// Step is a point in a server's work at which a Fault can strike.
type Step string

// The steps, each with the detail that a Fault is given.
const (
	IMAPLogin  Step = "IMAP login" // the user
	IMAPSearch Step = "IMAP search"
	IMAPFetch  Step = "IMAP fetch" // the UIDs whose bodies are wanted; ErrHangUp strikes in mid-reply
	IMAPIdle   Step = "IMAP idle"
	SMTPHello  Step = "SMTP hello"     // the name given
	SMTPLogin  Step = "SMTP login"     // the user
	SMTPMail   Step = "SMTP mail"      // the sender
	SMTPRcpt   Step = "SMTP rcpt"      // the recipient
	SMTPData   Step = "SMTP data"      // the message, before it is delivered
	SMTPFiled  Step = "SMTP delivered" // the message, delivered but not yet acknowledged
)

// Fault decides what happens at a step: nil lets it pass, ErrHangUp and ErrStall
// break the connection, and any other error is the server's reply. Use an
// *smtp.SMTPError to choose its code. A Fault is called from many goroutines.
type Fault func(step Step, detail string) error

var (
	// ErrHangUp closes the connection without a word.
	ErrHangUp = errors.New("hang up")
	// ErrStall leaves the connection open, but nothing from the server arrives again.
	ErrStall = errors.New("stall")
)

// Inject replaces the Fault; nil ends all faults.
func (s *Server) Inject(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

// Once is a Fault that strikes the first time that the step is reached.
func Once(at Step, err error) Fault {
	var struck atomic.Bool
	return func(step Step, _ string) error {
		if step == at && struck.CompareAndSwap(false, true) {
			return err
		}
		return nil
	}
}

// HangUp closes every open connection, as a restart would.
func (s *Server) HangUp() {
	for _, c := range s.connections() {
		_ = c.Close()
	}
}

// Stall silences every open connection, as a router that has forgotten them would.
func (s *Server) Stall() {
	for _, c := range s.connections() {
		c.mute.Store(true)
	}
}

func (s *Server) connections() []*conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.conns))
}

// applyFault asks the Fault about a step, and breaks the session's connection if it says so.
func (s *Server) applyFault(step Step, detail string, socket net.Conn) error {
	s.mu.Lock()
	fault := s.fault
	s.mu.Unlock()
	if fault == nil {
		return nil
	}
	err := fault(step, detail)
	switch c := underTLS(socket); {
	case errors.Is(err, ErrStall):
		c.mute.Store(true)
	case errors.Is(err, ErrHangUp) && step == IMAPFetch:
		c.cut.Store(true)
		return nil
	case errors.Is(err, ErrHangUp):
		_ = c.Close()
	}
	return err
}

// underTLS returns the plain connection, with or without TLS on top.
func underTLS(socket net.Conn) *conn {
	if secure, ok := socket.(interface{ NetConn() net.Conn }); ok {
		return underTLS(secure.NetConn())
	}
	return socket.(*conn)
}

// conn is the server's end of a connection that can be made to fail.
type conn struct {
	net.Conn
	server *Server
	mute   atomic.Bool // writes vanish
	cut    atomic.Bool // the next write stops three quarters through
}

func (c *conn) Write(p []byte) (int, error) {
	switch {
	case c.mute.Load():
		return len(p), nil
	case c.cut.Load():
		n, _ := c.Conn.Write(p[:len(p)*3/4])
		_ = c.Close()
		return n, net.ErrClosed
	}
	return c.Conn.Write(p)
}

func (c *conn) Close() error {
	c.server.mu.Lock()
	delete(c.server.conns, c)
	c.server.mu.Unlock()
	return c.Conn.Close()
}

type listener struct {
	net.Listener
	server *Server
}

func (l listener) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &conn{Conn: socket, server: l.server}
	l.server.mu.Lock()
	defer l.server.mu.Unlock()
	l.server.conns[c] = true
	return c, nil
}
