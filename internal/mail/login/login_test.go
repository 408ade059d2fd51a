package login

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"croupier/internal/config"
	"croupier/internal/testkit/mailserver"
)

func open(t *testing.T, dir string, c config.Config) *Account {
	t.Helper()
	a, err := New(dir, c)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// logins tries both servers.
func logins(t *testing.T, a *Account) [2]error {
	reader, imapErr := a.IMAP(t.Context(), nil)
	if imapErr == nil {
		reader.Close()
	}
	writer, smtpErr := a.SMTP(t.Context())
	if smtpErr == nil {
		smtpErr = writer.Mail(mailserver.Bot, nil)
		writer.Close()
	}
	return [2]error{imapErr, smtpErr}
}

func mustLogIn(t *testing.T, a *Account) {
	t.Helper()
	if errs := logins(t, a); errs != [2]error{} {
		t.Fatal(errs)
	}
}

func mustFail(t *testing.T, a *Account, want string) {
	t.Helper()
	for _, err := range logins(t, a) {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func withStartTLS(c config.Config, server *mailserver.Server) config.Config {
	c.IMAP.URL, c.SMTP.URL = "imap://"+server.IMAP, "smtp://"+server.SMTP
	return c
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestPasswordLogins(t *testing.T) {
	for name, options := range map[string]mailserver.Options{
		"PLAIN":                   {Mechanisms: []string{"PLAIN"}},
		"LOGIN":                   {Mechanisms: []string{"LOGIN"}},
		"no SASL":                 {Mechanisms: []string{}},
		"no STARTTLS on loopback": {NoStartTLS: true},
	} {
		t.Run(name, func(t *testing.T) {
			server, dir, c := mailserver.ForTest(t, options)
			mustLogIn(t, open(t, dir, c))
			mustLogIn(t, open(t, dir, withStartTLS(c, server)))
		})
	}
}

// distant is a connection to a loopback server that claims to lead elsewhere.
type distant struct{ net.Conn }

func (distant) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1)} }

func farAway(a *Account) *Account {
	a.dial = func(_ context.Context, network, address string) (net.Conn, error) {
		conn, err := net.Dial(network, address)
		return distant{conn}, err
	}
	return a
}

func TestNoPasswordCrossesAnUnencryptedNetwork(t *testing.T) {
	server, dir, c := mailserver.ForTest(t, mailserver.Options{NoStartTLS: true})
	server.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.IMAPLogin || step == mailserver.SMTPLogin {
			t.Errorf("the server saw an %s", step)
		}
		return nil
	})
	mustFail(t, farAway(open(t, dir, withStartTLS(c, server))), "no STARTTLS")

	server, dir, c = mailserver.ForTest(t, mailserver.Options{})
	mustLogIn(t, farAway(open(t, dir, withStartTLS(c, server))))
}

func TestFailuresNameTheirCure(t *testing.T) {
	server, dir, good := mailserver.ForTest(t, mailserver.Options{})

	c := good
	c.Login.CAFile = ""
	mustFail(t, open(t, dir, c), "login.ca_file")
	mustFail(t, open(t, dir, withStartTLS(c, server)), "login.ca_file")

	c = good
	c.IMAP.URL, c.SMTP.URL = "imaps://"+server.IMAP, "smtps://"+server.SMTP
	mustFail(t, open(t, dir, c), "does not begin with TLS")

	c.IMAP.URL, c.SMTP.URL = "imap://"+server.IMAPS, "smtp://"+server.SMTPS
	impatient := open(t, dir, c)
	impatient.Patience = 50 * time.Millisecond
	mustFail(t, impatient, "if this port begins with TLS")

	write(t, good.Login.PasswordFile, "wrong")
	mustFail(t, open(t, dir, good), "check login.user")
}

func TestEveryUnreadableFileIsListed(t *testing.T) {
	_, dir, c := mailserver.ForTest(t, mailserver.Options{})
	write(t, c.Login.PasswordFile, "\n")
	write(t, c.Login.CAFile, "not a certificate")
	c.SMTP.PasswordFile = "absent"
	_, err := New(dir, c)
	if found, ok := errors.AsType[*config.Error](err); !ok || len(found.Problems) != 3 {
		t.Errorf("got %v", err)
	}
}

func TestACredentialComesBeforeTheFile(t *testing.T) {
	_, dir, c := mailserver.ForTest(t, mailserver.Options{})
	credentials := t.TempDir()
	t.Setenv("CREDENTIALS_DIRECTORY", credentials)
	mustLogIn(t, open(t, dir, c))
	write(t, c.Login.PasswordFile, "wrong")
	write(t, filepath.Join(credentials, "password"), "\uFEFF"+mailserver.Password+"\r\n")
	mustLogIn(t, open(t, dir, c))
}

func TestHelloIsNeverLocalhost(t *testing.T) {
	server, dir, c := mailserver.ForTest(t, mailserver.Options{})
	for host, want := range map[string]string{"box": "example.test", "localhost.localdomain": "example.test", "box.example.test": "box.example.test"} {
		if got := helloName(c, host); got != want {
			t.Errorf("on %s: got %s", host, got)
		}
	}
	c.SMTP.Hello = "croupier.example.test"
	server.Inject(func(step mailserver.Step, name string) error {
		if step == mailserver.SMTPHello && name != c.SMTP.Hello {
			return mailserver.ErrHangUp
		}
		return nil
	})
	mustLogIn(t, open(t, dir, withStartTLS(c, server)))
}

// provider gives a new pair of tokens at each refresh, and honours only the newest.
type provider struct {
	sync.Mutex
	round   int
	revoked atomic.Bool
}

func (p *provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.Lock()
	defer p.Unlock()
	w.Header().Set("Content-Type", "application/json")
	if r.FormValue("refresh_token") != fmt.Sprint("refresh-", p.round) || r.FormValue("client_id") != "app" {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, `{"error":"invalid_grant"}`)
		return
	}
	if r.FormValue("grant_type") != "refresh_token" || r.FormValue("scope") != "read send" {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, `{"error":"invalid_scope"}`)
		return
	}
	p.round++
	p.revoked.Store(false)
	fmt.Fprintf(w, `{"access_token":"access-%d","refresh_token":"refresh-%[1]d","expires_in":3600}`, p.round)
}

func (p *provider) valid(token string) bool {
	p.Lock()
	defer p.Unlock()
	return token == fmt.Sprint("access-", p.round) && !p.revoked.Load()
}

func TestTokenLogins(t *testing.T) {
	for _, mechanism := range []string{"OAUTHBEARER", "XOAUTH2"} {
		t.Run(mechanism, func(t *testing.T) {
			p := new(provider)
			endpoint := httptest.NewServer(p)
			defer endpoint.Close()
			_, dir, c := mailserver.ForTest(t, mailserver.Options{Mechanisms: []string{mechanism}, ValidToken: p.valid})
			c.OAuth = config.OAuth{TokenURL: endpoint.URL, ClientID: "app", Scopes: []string{"read", "send"}, RefreshTokenFile: "token"}
			write(t, filepath.Join(dir, "token"), "refresh-0\n")

			a := open(t, dir, c)
			mustLogIn(t, a)
			mustLogIn(t, a)
			if !p.valid("access-1") {
				t.Error("a token that was still good was refreshed")
			}

			p.revoked.Store(true)
			if errs := logins(t, a); !errors.Is(errs[0], ErrLogin) || errs[1] != nil {
				t.Errorf("a revoked token should fail once, then be replaced: %v", errs)
			}
			p.revoked.Store(true)
			if _, err := a.SMTP(t.Context()); !errors.Is(err, ErrLogin) {
				t.Errorf("SMTP with a revoked token: %v", err)
			}

			mustLogIn(t, open(t, dir, c)) // a restart finds the rotated token

			write(t, filepath.Join(dir, "token"), "another")
			mustFail(t, open(t, dir, c), "invalid_grant")
		})
	}
}
