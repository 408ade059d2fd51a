// Package config reads, checks and writes a game's croupier.toml.
package config

import (
	"cmp"
	"strings"
	"time"
)

// FileName is the config's name inside a game directory.
const FileName = "croupier.toml"

// Config is everything an admin decides about one game's mail and pages.
// The game's own settings are law, so they live in the database instead.
type Config struct {
	// Shadow reads the list and judges it, but sends nothing.
	Shadow bool `toml:"shadow"`
	// Replica is the directory that gets every commit first; empty for none.
	Replica string `toml:"replica"`

	List   List   `toml:"list"`
	Bot    Bot    `toml:"bot"`
	Admin  Admin  `toml:"admin"`
	IMAP   IMAP   `toml:"imap"`
	SMTP   SMTP   `toml:"smtp"`
	Login  Login  `toml:"login"`
	OAuth  OAuth  `toml:"oauth"`
	Proof  Proof  `toml:"proof"`
	Beacon Beacon `toml:"beacon"`
	Web    Web    `toml:"web"`
	Backup Backup `toml:"backup"`
}

// List is the mailing list on which the game is played.
type List struct {
	Address string `toml:"address"`
	// ID is the List-Id that marks a post, without angle brackets.
	ID string `toml:"id"`
	// HidesOwnPosts says that the bot's posts never come back to its mailbox, as with Gmail.
	HidesOwnPosts bool `toml:"hides_own_posts"`
}

// Bot is Croupier's own identity.
type Bot struct {
	Address string `toml:"address"`
}

// Admin is who hears when something stays stuck.
type Admin struct {
	Address string `toml:"address"`
}

// IMAP is the mailbox that the bot reads.
type IMAP struct {
	URL     string   `toml:"url"`
	Mailbox string   `toml:"mailbox"`
	Poll    Duration `toml:"poll"`
}

// SMTP is the server through which the bot sends.
type SMTP struct {
	URL string `toml:"url"`
	// Hello is the name given in EHLO; empty picks one.
	Hello string `toml:"hello"`
	// User and PasswordFile replace those of Login, for a relay with its own account.
	User         string `toml:"user"`
	PasswordFile string `toml:"password_file"`
	// Anonymous sends without logging in, as a local relay may expect.
	Anonymous bool `toml:"anonymous"`
}

// Login is the bot's account on both servers.
type Login struct {
	User         string `toml:"user"`
	PasswordFile string `toml:"password_file"`
	// CAFile holds certificates to trust besides the system's.
	CAFile string `toml:"ca_file"`
}

// OAuth replaces the password with access tokens, refreshed as they expire.
type OAuth struct {
	TokenURL         string   `toml:"token_url"`
	ClientID         string   `toml:"client_id"`
	ClientSecretFile string   `toml:"client_secret_file"`
	RefreshTokenFile string   `toml:"refresh_token_file"`
	Scopes           []string `toml:"scopes"`
}

// Enabled reports whether the bot logs in with tokens.
func (o OAuth) Enabled() bool { return o.TokenURL != "" }

// Proof says what, besides a confirmation, shows that a mail is its author's.
type Proof struct {
	// TrustedServers are the authserv-ids whose Authentication-Results count.
	TrustedServers []string `toml:"trusted_servers"`
	// ListSignature demands the list's DKIM signature on every post.
	ListSignature bool `toml:"list_signature"`
}

// Beacon is where a drand chain is fetched from. Whether draws use it is the officers' to say.
type Beacon struct {
	// Relays are URLs that end with the chain's hash; none means quicknet's public ones.
	Relays []string `toml:"relays"`
}

// Web is the public display.
type Web struct {
	Listen string `toml:"listen"`
	URL    string `toml:"url"`
}

// Backup is the daemon's schedule of backups.
type Backup struct {
	Dir   string   `toml:"dir"`
	Every Duration `toml:"every"`
	// Keep is how many of the newest stay.
	Keep int `toml:"keep"`
}

// Scheduled reports whether the daemon takes backups.
func (b Backup) Scheduled() bool { return !strings.EqualFold(string(b.Every), "never") }

// Duration is a length of time written as "90s" or "2m".
type Duration string

// Value is the length of time; Check has made sure that there is one.
func (d Duration) Value() time.Duration {
	v, _ := time.ParseDuration(string(d))
	return v
}

// Online reports whether the game has mail servers.
func (c Config) Online() bool { return c.IMAP.URL != "" }

// WithDefaults fills in whatever the admin left out and we can infer.
func (c Config) WithDefaults() Config {
	c.List.ID = cmp.Or(strings.ToLower(strings.Trim(c.List.ID, "<> ")), impliedListID(c.List.Address))
	c.IMAP.Mailbox = cmp.Or(c.IMAP.Mailbox, "INBOX")
	c.IMAP.Poll = cmp.Or(c.IMAP.Poll, "30s")
	c.Backup = Backup{cmp.Or(c.Backup.Dir, "backups"), cmp.Or(c.Backup.Every, "24h"), cmp.Or(c.Backup.Keep, 7)}
	c.Login.User = cmp.Or(c.Login.User, c.Bot.Address)
	return c
}

func impliedListID(address string) string {
	return strings.ToLower(strings.Replace(address, "@", ".", 1))
}
