package cli

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"croupier/internal/app/admin/service"
	"croupier/internal/config"
)

func setUp(args ...string) (code int, printed string) {
	var out strings.Builder
	code = Main(args, &Shell{In: strings.NewReader(""), Out: &out, Err: &out})
	return code, out.String()
}

func TestInitRefusesBeforeItCreatesAnything(t *testing.T) {
	t.Chdir(t.TempDir())
	const (
		offline = "init --dir game --list list@example.test --address bot@example.test"
		online  = offline + " --imap imaps://127.0.0.1:1 --smtp smtp://127.0.0.1:1"
	)
	for _, c := range []struct {
		line string
		code int
		want string
	}{
		{"init --dir game", exitMisuse, "--list and --address"},
		{"init --dir game --list list --address bot@example.test", exitMisuse, "not a bare address"},
		{offline + " --imap 127.0.0.1", exitMisuse, "imaps://host:port"},
		{offline + " --beacon http://127.0.0.1:1", exitMisuse, "ends with a chain's hash"},
		{offline + " --beacon http://127.0.0.1:1/" + strings.Repeat("0", 64), exitFailure, "connection refused"},
		{online + " --password-file absent", exitFailure, "no such file"},
	} {
		code, printed := setUp(strings.Fields(c.line)...)
		if _, err := os.Stat("game"); code != c.code || !strings.Contains(printed, c.want) || err == nil {
			t.Errorf("%s: exit %d, %v: %s", c.line, code, err, printed)
		}
	}
	if code, printed := setUp(strings.Fields(offline)...); code != 0 {
		t.Fatal(printed)
	}
	if code, printed := setUp(strings.Fields(online)...); code != exitFailure || !strings.Contains(printed, "already holds") {
		t.Errorf("a second init: exit %d: %s", code, printed)
	}
	if code, printed := setUp("run", "--dir", "game"); code != service.ExitConfig || !strings.Contains(printed, "imap.url") {
		t.Errorf("run without servers: exit %d: %s", code, printed)
	}
}

func TestInitNamesFilesSoThatTheDaemonFindsThem(t *testing.T) {
	t.Chdir(t.TempDir())
	c := initCmd{Dir: "game", PasswordFile: "game/secret", CAFile: "ca.pem"}
	if login := c.settings().Login; login.PasswordFile != "secret" || !filepath.IsAbs(login.CAFile) {
		t.Errorf("got %+v", login)
	}
}

func TestInitAsksOnlyForWhatIsMissing(t *testing.T) {
	t.Chdir(t.TempDir())
	answering := func(typed string) *terminal {
		return &terminal{
			lines: bufio.NewScanner(strings.NewReader(typed)), out: new(strings.Builder),
			secret: func() ([]byte, error) { return []byte("open sesame"), nil },
		}
	}
	complete := initCmd{Dir: "game", List: "list@example.test", Address: "bot@example.test"}
	if err := complete.interview(answering("")); err != nil {
		t.Errorf("an offline game needs no answers: %v", err)
	}
	if err := new(initCmd).interview(answering("game\n")); err == nil {
		t.Error("the answers ran out unnoticed")
	}

	c := initCmd{Dir: "game", List: "list@example.test"}
	if err := c.interview(answering("bot\nbot@example.test\nimaps://127.0.0.1:1\n\nsmtp://127.0.0.1:1\n\nperhaps\nno\n")); err != nil {
		t.Fatal(err)
	}
	if err := c.create(c.settings()); err != nil {
		t.Fatal(err)
	}
	saved, err := config.Load("game")
	password, _ := os.ReadFile(config.Resolve("game", saved.Login.PasswordFile))
	if err != nil || saved.Login.User != "bot@example.test" || saved.SMTP.URL != "smtp://127.0.0.1:1" || string(password) != "open sesame\n" {
		t.Errorf("got %+v, %q, %v", saved, password, err)
	}
}
