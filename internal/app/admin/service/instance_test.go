package service

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"croupier/internal/config"
)

// host makes files under a stand-in for /, and returns the instance spoon there. Its
// user is a stranger to them all. A name that ends in a slash is a folder.
func host(t *testing.T, files map[string]os.FileMode) Instance {
	t.Helper()
	in := newInstance("spoon", realPath(t.TempDir()), unit)
	in.uid, in.groups = 4242, nil
	err := os.MkdirAll(in.dir(), 0o755)
	for name, mode := range files {
		folder, file := filepath.Split(name)
		if err = errors.Join(err, os.MkdirAll(in.at(folder), 0o755)); file != "" {
			err = errors.Join(err, os.WriteFile(in.at(name), []byte(name), mode))
		}
		err = errors.Join(err, os.Chmod(in.at(name), mode))
	}
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestObstaclesAreWhatOnlyTheServiceWouldMeet(t *testing.T) {
	type files = map[string]os.FileMode
	const stored, loaded = "/etc/credstore/croupier.spoon.password", "/run/credentials/croupier@spoon.service/password"
	for name, c := range map[string]struct {
		files             files
		password, backups string
		want              string
	}{
		"a password in the game":        {files: files{"/var/lib/croupier/spoon/password": 0o600}, password: "/var/lib/croupier/spoon/password"},
		"a password of root's":          {files: files{"/etc/bot.password": 0o600}, password: "/etc/bot.password", want: "cannot read"},
		"a password for all":            {files: files{"/etc/bot.password": 0o644}, password: "/etc/bot.password"},
		"a password at home":            {files: files{"/home/al/password": 0o644}, password: "/home/al/password", want: "cannot read"},
		"a password in a closed folder": {files: files{"/etc/bot/": 0o700, "/etc/bot/password": 0o644}, password: "/etc/bot/password", want: "cannot read"},
		"a credential":                  {files: files{stored: 0o600}, password: stored},
		"another game's credential":     {files: files{stored + "2": 0o600}, password: stored + "2", want: "cannot read"},
		"a changed credential":          {files: files{stored: 0o600, loaded: 0o600}, want: "systemctl restart croupier@spoon"},
		"an open folder":                {files: files{"/mnt/spare/": 0o777}, backups: "/mnt/spare"},
		"a folder of root's":            {files: files{"/mnt/spare/": 0o755}, backups: "/mnt/spare", want: "install -d -o _croupier"},
		"a missing folder":              {backups: "/mnt/spare", want: "is mounted"},
		"a read-only folder":            {files: files{"/data/": 0o777}, backups: "/data", want: "ReadWritePaths"},
	} {
		in, settings := host(t, c.files), config.Config{}.WithDefaults()
		if c.password != "" {
			settings.Login.PasswordFile = in.at(c.password)
		}
		if c.backups != "" {
			settings.Backup.Dir = in.at(c.backups)
		}
		if got := strings.Join(in.Obstacles(settings), "\n"); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestACredentialComesBeforeTheConfigsFile(t *testing.T) {
	const stored = "/etc/credstore/croupier.spoon.password"
	in := host(t, map[string]os.FileMode{stored: 0o600})
	if c := in.WithCredentials(config.Config{Login: config.Login{PasswordFile: "old"}}); c.Login.PasswordFile != in.at(stored) || c.SMTP.PasswordFile != "" {
		t.Errorf("got %+v", c)
	}
}
