package mailserver

import (
	"crypto/tls"
	"errors"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/emersion/go-sasl"
)

func (s *Server) imapServer(startTLS *tls.Config) *imapserver.Server {
	return imapserver.New(&imapserver.Options{
		NewSession: func(c *imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return &imapSession{server: s, conn: c}, nil, nil
		},
		TLSConfig:    startTLS,
		InsecureAuth: true,
		Logger:       silentLog,
	})
}

// imapSession is go-imap's in-memory session, with our logins and faults.
type imapSession struct {
	*imapmemserver.UserSession // nil before login
	server                     *Server
	conn                       *imapserver.Conn
}

func (s *imapSession) applyFault(step Step, detail string) error {
	return s.server.applyFault(step, detail, s.conn.NetConn())
}

func (s *imapSession) Login(user, password string) error { return s.login(user, password, false) }

func (s *imapSession) AuthenticateMechanisms() []string { return s.server.options.Mechanisms }

func (s *imapSession) Authenticate(mechanism string) (sasl.Server, error) {
	return s.server.mechanism(mechanism, s.login)
}

func (s *imapSession) login(user, secret string, isToken bool) error {
	if err := s.applyFault(IMAPLogin, user); err != nil {
		return err
	}
	box, err := s.server.authenticate(user, secret, isToken)
	if err != nil {
		return imapserver.ErrAuthFailed
	}
	s.UserSession = imapmemserver.NewUserSession(box.user)
	return nil
}

// Select waits for any Renumber to finish, so that it never sees half a mailbox.
func (s *imapSession) Select(name string, options *imap.SelectOptions) (*imap.SelectData, error) {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	return s.UserSession.Select(name, options)
}

func (s *imapSession) Search(kind imapserver.NumKind, criteria *imap.SearchCriteria, options *imap.SearchOptions) (*imap.SearchData, error) {
	if err := s.applyFault(IMAPSearch, ""); err != nil {
		return nil, err
	}
	found, err := s.UserSession.Search(kind, criteria, options)
	if limit := s.server.options.SearchLimit; err == nil && limit > 0 {
		uids := found.AllUIDs()
		found.All = imap.UIDSetNum(uids[max(0, len(uids)-limit):]...)
	}
	return found, err
}

func (s *imapSession) Fetch(w *imapserver.FetchWriter, mails imap.NumSet, options *imap.FetchOptions) error {
	if len(options.BodySection) > 0 {
		if err := s.applyFault(IMAPFetch, mails.String()); err != nil {
			return err
		}
	}
	return s.UserSession.Fetch(w, mails, options)
}

func (s *imapSession) Idle(w *imapserver.UpdateWriter, stop <-chan struct{}) error {
	if err := s.applyFault(IMAPIdle, ""); err != nil && !errors.Is(err, ErrStall) {
		return err
	}
	if s.server.options.NoIdle {
		<-stop
		return nil
	}
	// The in-memory server announces only what arrives after IDLE begins, so look again shortly.
	done := make(chan error, 1)
	go func() { done <- s.UserSession.Idle(w, stop) }()
	select {
	case err := <-done:
		return err
	case <-time.After(5 * time.Millisecond):
		return errors.Join(s.Poll(w, true), <-done)
	}
}
