package config

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/mail"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Error lists everything that is wrong with a config. Retrying cannot cure it.
type Error struct {
	// Path is the file at fault, or empty for a config that is not yet written.
	Path     string
	Problems []string
}

func (e *Error) Error() string {
	where := cmp.Or(e.Path, "config")
	if len(e.Problems) == 1 {
		return where + ": " + e.Problems[0]
	}
	return fmt.Sprintf("%s has %d problems:\n  %s", where, len(e.Problems), strings.Join(e.Problems, "\n  "))
}

// Check returns an *Error with every wrong value. It opens no file or connection.
func (c Config) Check() error {
	if found := c.WithDefaults().problems(); len(found) > 0 {
		return &Error{Problems: found}
	}
	return nil
}

type problems []string

func (p *problems) addf(format string, args ...any) { *p = append(*p, fmt.Sprintf(format, args...)) }

func (c Config) problems() problems {
	var p problems
	p.address("list.address", c.List.Address)
	p.address("bot.address", c.Bot.Address)
	if c.Bot.Address != "" && strings.EqualFold(c.Bot.Address, c.List.Address) {
		p.addf("bot.address is the list's address; give the bot a mailbox of its own")
	}
	if c.Admin.Address != "" {
		p.address("admin.address", c.Admin.Address)
	}
	if c.List.ID != impliedListID(c.List.Address) && strings.ContainsAny(c.List.ID, " <>") {
		p.addf("list.id %q is not a List-Id; copy only what stands between < and > in a post's header", c.List.ID)
	}
	p.servers(c)
	p.oauth(c.OAuth)
	p.web(c.Web)
	p.beacon(c.Beacon)
	if c.Backup.Scheduled() && c.Backup.Every.Value() < time.Second {
		p.addf(`backup.every %q is neither "never" nor a time such as "24h"; a week is "168h"`, c.Backup.Every)
	}
	return p
}

func (p *problems) address(key, value string) {
	if value == "" {
		p.addf("%s is missing; give an address such as name@example.org", key)
	} else if err := CheckAddress(value); err != nil {
		p.addf("%s %q %v", key, value, err)
	}
}

// CheckAddress wants an address without a name. Its error is worded to follow the setting's name.
func CheckAddress(address string) error {
	if parsed, err := mail.ParseAddress(address); err != nil || parsed.Address != address {
		return errors.New("is not a bare address such as name@example.org")
	}
	return nil
}

func (p *problems) servers(c Config) {
	if _, err := c.IMAP.Server(); err != nil && c.IMAP.URL != "" {
		p.addf("imap.url %v", err)
	}
	if _, err := c.SMTP.Server(); err != nil && c.SMTP.URL != "" {
		p.addf("smtp.url %v", err)
	}
	if c.IMAP.URL == "" && c.SMTP.URL != "" {
		p.addf("imap.url is missing; give both servers, or neither to work offline")
	}
	if c.IMAP.URL != "" && c.SMTP.URL == "" && !c.Shadow {
		p.addf("smtp.url is missing; give both servers, or set shadow = true to send nothing")
	}
	if poll := c.IMAP.Poll.Value(); poll < 10*time.Millisecond || poll > 25*time.Minute {
		p.addf("imap.poll %q is not a time between \"10ms\" and \"25m\"; \"30s\" suits most servers", c.IMAP.Poll)
	}
	if strings.ContainsAny(c.SMTP.Hello, " \t\r\n") {
		p.addf("smtp.hello %q is not a host name", c.SMTP.Hello)
	}
}

func (p *problems) oauth(o OAuth) {
	if !o.Enabled() {
		if o.ClientID != "" || o.RefreshTokenFile != "" {
			p.addf("oauth.token_url is missing; give the provider's token endpoint, or empty the [oauth] section")
		}
		return
	}
	if u := webURL(o.TokenURL); u == nil || u.Scheme == "http" && !IsLoopback(u.Hostname()) {
		p.addf("oauth.token_url %q is not an https:// URL", o.TokenURL)
	}
	if o.ClientID == "" {
		p.addf("oauth.client_id is missing; copy it from the application you registered with the provider")
	}
}

func (p *problems) web(w Web) {
	if _, _, err := net.SplitHostPort(w.Listen); err != nil && w.Listen != "" {
		p.addf("web.listen %q is not host:port, such as 127.0.0.1:8080", w.Listen)
	}
	if w.URL != "" && webURL(w.URL) == nil {
		p.addf("web.url %q is not an http:// or https:// URL", w.URL)
	}
}

func (p *problems) beacon(b Beacon) {
	for _, relay := range b.Relays {
		if err := CheckRelay(relay); err != nil {
			p.addf("beacon.relays: %q %v", relay, err)
		} else if first := b.Relays[0]; CheckRelay(first) == nil && !strings.EqualFold(path.Base(relay), path.Base(first)) {
			p.addf("beacon.relays: %q serves another chain than the first; all must end with the same hash", relay)
		}
	}
}

var chainHash = regexp.MustCompile(`^[0-9a-fA-F]{64}$`)

// CheckRelay wants the URL of a drand chain. Its error is worded to follow the URL.
func CheckRelay(relay string) error {
	if webURL(relay) == nil || !chainHash.MatchString(path.Base(relay)) {
		return errors.New("is not an http:// or https:// URL that ends with a chain's hash, of 64 hex digits")
	}
	return nil
}

// webURL returns an http:// or https:// URL, or nil for anything else.
func webURL(text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || !slices.Contains([]string{"http", "https"}, u.Scheme) {
		return nil
	}
	return u
}
