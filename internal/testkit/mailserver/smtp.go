package mailserver

import (
	"crypto/tls"
	"io"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

func (s *Server) smtpServer(startTLS *tls.Config) *smtp.Server {
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) {
		session := &smtpSession{server: s, conn: c}
		return session, session.applyFault(SMTPHello, c.Hostname())
	}))
	server.Domain, server.TLSConfig, server.AllowInsecureAuth, server.ErrorLog = hostname, startTLS, true, silentLog
	return server
}

var (
	errNoLogin = &smtp.SMTPError{Code: 530, EnhancedCode: smtp.EnhancedCode{5, 7, 0}, Message: "Log in first"}
	errNoUser  = &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "No such user here"}
)

type smtpSession struct {
	server   *Server
	conn     *smtp.Conn
	loggedIn bool
	from     string
	to       []string
}

func (s *smtpSession) applyFault(step Step, detail string) error {
	return s.server.applyFault(step, detail, s.conn.Conn())
}

func (s *smtpSession) AuthMechanisms() []string { return s.server.options.Mechanisms }

func (s *smtpSession) Auth(mechanism string) (sasl.Server, error) {
	return s.server.mechanism(mechanism, func(user, secret string, isToken bool) error {
		if err := s.applyFault(SMTPLogin, user); err != nil {
			return err
		}
		if _, err := s.server.authenticate(user, secret, isToken); err != nil {
			return smtp.ErrAuthFailed
		}
		s.loggedIn = true
		return nil
	})
}

func (s *smtpSession) Mail(from string, _ *smtp.MailOptions) error {
	if !s.loggedIn && len(s.AuthMechanisms()) > 0 {
		return errNoLogin
	}
	s.from = from
	return s.applyFault(SMTPMail, from)
}

func (s *smtpSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	if err := s.applyFault(SMTPRcpt, to); err != nil {
		return err
	}
	if !s.server.knows(to) {
		return errNoUser
	}
	s.to = append(s.to, to)
	return nil
}

func (s *smtpSession) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	if err := s.applyFault(SMTPData, string(raw)); err != nil {
		return err
	}
	for _, to := range s.to {
		if err := s.server.Deliver(s.from, to, raw); err != nil {
			return err
		}
	}
	return s.applyFault(SMTPFiled, string(raw))
}

func (s *smtpSession) Reset() { s.from, s.to = "", nil }

func (s *smtpSession) Logout() error { return nil }
