package mailserver

import (
	"testing"

	"croupier/internal/config"
)

// The cast of the tests.
const (
	List  = "business@lists.example.test"
	Bot   = "bot@example.test"
	Alice = "alice@example.test"
	Bob   = "bob@example.test"
)

// ForTest starts a system for Bot, Alice and Bob that lasts as long as the test.
// It returns a fresh directory, and the bot's config there.
func ForTest(t testing.TB, options Options) (server *Server, dir string, c config.Config) {
	t.Helper()
	options.List, options.Prefix, options.Users = List, "[s-b]", append(options.Users, Bot, Alice, Bob)
	server, err := Start(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	dir = t.TempDir()
	if c, err = server.Config(dir, Bot); err != nil {
		t.Fatal(err)
	}
	return server, dir, c
}
