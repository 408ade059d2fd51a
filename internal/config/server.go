package config

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
)

// Server is where a mail server listens, and how encryption begins.
type Server struct {
	Host string
	Port string
	// ImplicitTLS means TLS from the first byte; otherwise it starts with STARTTLS.
	ImplicitTLS bool
}

// Address is host:port, for dialling.
func (s Server) Address() string { return net.JoinHostPort(s.Host, s.Port) }

// Server reads the URL.
func (i IMAP) Server() (Server, error) { return parseServer(i.URL, "imap", "143", "993") }

// Server reads the URL.
func (s SMTP) Server() (Server, error) { return parseServer(s.URL, "smtp", "587", "465") }

// parseServer never repeats the URL in an error, since a mistaken one may hold a password.
func parseServer(raw, scheme, plainPort, tlsPort string) (Server, error) {
	form := fmt.Sprintf("write %[1]ss://host:port, or %[1]s://host:port for STARTTLS", scheme)
	u, err := url.Parse(raw)
	switch {
	case err != nil, u.Hostname() == "", u.Scheme != scheme && u.Scheme != scheme+"s":
		return Server{}, fmt.Errorf("is not an %s URL; %s", strings.ToUpper(scheme), form)
	case u.User != nil:
		return Server{}, fmt.Errorf("holds a login, which belongs in login.user and login.password_file; %s", form)
	case strings.Trim(u.Path, "/") != "" || u.RawQuery != "":
		return Server{}, fmt.Errorf("has text after the port; %s", form)
	}
	server := Server{Host: u.Hostname(), Port: cmp.Or(u.Port(), plainPort)}
	if u.Scheme != scheme {
		server.ImplicitTLS, server.Port = true, cmp.Or(u.Port(), tlsPort)
	}
	if port, err := strconv.ParseUint(server.Port, 10, 16); err != nil || port == 0 {
		return Server{}, fmt.Errorf("has the port %s, which is not between 1 and 65535", server.Port)
	}
	return server, nil
}

// IsLoopback reports whether a host name can only mean this machine.
func IsLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}
