package cli

import (
	"os"
	"strings"
	"testing"
)

func TestSiteExportsOrSaysWhyNot(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		line string
		code int
		want string
	}{
		{"init --dir game --list list@example.test --address bot@example.test", 0, ""},
		{"site --dir game", exitMisuse, "either a folder"},
		{"site --dir game out --listen 127.0.0.1:0", exitMisuse, "either a folder"},
		{"site --dir game --listen 8080", exitFailure, "host:port"},
		{"site --dir game game", exitFailure, "holds a game"},
		{"site --dir game .", exitFailure, "holds a game's secrets, in game"},
		{"site --dir game game/../..", exitFailure, "holds a game's secrets"},
		{"site --dir game game/backups", exitFailure, "holds a game's secrets"},
		{"site --dir game www/game", 0, "www/game/index.html"},
	} {
		if code, printed := setUp(strings.Fields(c.line)...); code != c.code || !strings.Contains(printed, c.want) {
			t.Errorf("%s: exit %d: %s", c.line, code, printed)
		}
	}
	if page, err := os.ReadFile("www/game/index.html"); !strings.Contains(string(page), "<h1>Standings</h1>") {
		t.Errorf("no front page: %v", err)
	}
}
