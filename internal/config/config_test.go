package config

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const minimal = "[list]\naddress = \"Business@lists.example.test\"\n[bot]\naddress = \"bot@example.test\"\n"

func load(t *testing.T, text string) (Config, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, FileName), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(dir)
}

func TestEverySettingSurvivesWriteAndLoad(t *testing.T) {
	want := Config{
		Shadow: true,
		List:   List{"business@lists.example.test", "other.example.test", true},
		Bot:    Bot{"bot@example.test"},
		Admin:  Admin{"admin@example.test"},
		IMAP:   IMAP{"imaps://mail.example.test", "Nomic/Bücher", "5s"},
		SMTP:   SMTP{"smtp://[::1]:2525", "host.example.test", "relay", "relay.txt", true},
		Login:  Login{`DOMAIN\bot`, "a \"quoted\"\nname", "ca.pem"},
		OAuth:  OAuth{"https://id.example.test/token?a=1&b=2", "id", "secret", "refresh", []string{"a", "b"}},
		Proof:  Proof{[]string{"mx.example.test"}, true},
		Web:    Web{"127.0.0.1:8080", "https://example.test/game"},
		Backup: Backup{"/mnt/spare", "6h", 28},
	}
	dir := t.TempDir()
	if err := Write(dir, want); err != nil {
		t.Fatal(err)
	}
	if got, err := Load(dir); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestLoadReadsWhatEditorsSave(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(minimal)
	for name, text := range map[string]string{
		"plain": minimal, "BOM": "\uFEFF" + minimal, "UTF-16": wide,
		"no-break spaces": "\u00a0" + strings.ReplaceAll(minimal, " ", "\u00a0"),
		"CRLF":            strings.ReplaceAll(minimal, "\n", "\r\n"), "CR": strings.ReplaceAll(minimal, "\n", "\r"),
	} {
		c, err := load(t, text)
		if err != nil || c.List.ID != "business.lists.example.test" || c.Login.User != "bot@example.test" || c.Online() {
			t.Errorf("%s: got %+v, %v", name, c, err)
		}
	}
}

func TestLoadListsEveryProblem(t *testing.T) {
	_, err := load(t, `shadow = "yes"
[list]
Address = "business@lists.example.test"
[bot]
address = "Bot <bot@example.test>"
[imap]
url = "imaps://bot:hunter2@mail.example.test"
poll = 30
[login]
password = "hunter2"
[proof]
trusted_servers = "mx.example.test"
[web]
listen = "8080"
[backup]
every = "daily"
keep = 0`)
	found, ok := errors.AsType[*Error](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	want := []string{
		"imap.poll must be text", "list.Address is not a setting; did you mean address?", "login.password is not a setting",
		"proof.trusted_servers must be a list", "shadow must be true or false", "list.address is missing",
		"is not a bare address", "imap.url holds a login", "smtp.url is missing", "web.listen",
		"backup.every", "backup.keep must be a whole number",
	}
	for _, problem := range want {
		if !strings.Contains(err.Error(), problem) {
			t.Errorf("no %q in:\n%v", problem, err)
		}
	}
	if len(found.Problems) != len(want) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("says too much:\n%v", err)
	}
}

func TestSyntaxErrorNamesItsLine(t *testing.T) {
	if _, err := load(t, minimal+"[imap]\nurl = “imaps://x”\n"); err == nil || !strings.Contains(err.Error(), "line 6, column 7: the character U+201C") {
		t.Errorf("got %v", err)
	}
	if c, err := load(t, minimal+"[imap]\nmailbox\u00a0= 'A\u00a0B' # Bob's\n"); err != nil || c.IMAP.Mailbox != "A\u00a0B" {
		t.Errorf("got %q, %v", c.IMAP.Mailbox, err)
	}
}

func TestServerURLs(t *testing.T) {
	for url, want := range map[string]Server{
		"smtps://a.example.test":        {"a.example.test", "465", true},
		"smtp://a.example.test/":        {"a.example.test", "587", false},
		"SMTP://[::1]:25":               {"::1", "25", false},
		"a.example.test:25":             {},
		"imap://a.example.test":         {},
		"smtp://a.example.test:7000000": {},
	} {
		if got, err := (SMTP{URL: url}).Server(); got != want || (err == nil) != (want != Server{}) {
			t.Errorf("%s: got %+v, %v", url, got, err)
		}
	}
}
