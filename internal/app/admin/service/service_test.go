package service

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"croupier/internal/config"
)

func TestUnitNamesTheBinary(t *testing.T) {
	for binary, want := range map[string]string{
		"/usr/local/bin/croupier": "\nExecStart=/usr/local/bin/croupier run ",
		"/opt/100% mine/croupier": "\nExecStart=\"/opt/100%% mine/croupier\" run ",
	} {
		if !strings.Contains(Unit(binary), want) {
			t.Errorf("no %q in the unit", want)
		}
	}
	if !strings.Contains(unit, fmt.Sprintf("\nRestartPreventExitStatus=%d\n", ExitConfig)) {
		t.Error("the unit restarts on a config error")
	}
}

func TestOneDaemonAGame(t *testing.T) {
	dir := t.TempDir()
	unlock, err := Lock(dir)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Lock(dir); !errors.Is(err, ErrRunning) {
		t.Errorf("a second lock gave %v", err)
	}
	unlock()
	if unlock, err = Lock(dir); err != nil {
		t.Fatal(err)
	}
	unlock()
}

func TestHandBackGivesAwayOnlyTheGamesFiles(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const user = 4242
	dir, outside := t.TempDir(), filepath.Join(t.TempDir(), "outside")
	inside := filepath.Join(dir, "backups", "one")
	err := errors.Join(
		os.Chown(dir, user, user), os.Mkdir(filepath.Dir(inside), 0o700),
		os.WriteFile(filepath.Join(dir, config.FileName), nil, 0o600), os.WriteFile(inside, nil, 0o600), os.WriteFile(outside, nil, 0o600),
		os.Symlink(outside, filepath.Join(dir, "soft")), os.Link(outside, filepath.Join(dir, "hard")),
		HandBack(dir),
	)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]uint32{inside: user, filepath.Dir(inside): user, outside: 0} {
		if info, err := os.Stat(path); err != nil || owner(info).Uid != want {
			t.Errorf("%s does not belong to %d (%v)", path, want, err)
		}
	}
}

func TestHandBackReachesOnlyCopiesInTheOwnersFolders(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const user, another = 4242, 4243
	for folderOwner, want := range map[int]uint32{user: user, another: 0, 0: 0} {
		dir, copies := t.TempDir(), t.TempDir()
		c := config.Config{List: config.List{Address: "list@example.test"}, Bot: config.Bot{Address: "bot@example.test"}, Backup: config.Backup{Dir: copies}}
		file := filepath.Join(copies, "one")
		err := errors.Join(config.Write(dir, c), os.Chown(dir, user, user), os.Chown(copies, folderOwner, 0), os.WriteFile(file, nil, 0o600), HandBack(dir))
		if info, _ := os.Stat(file); err != nil || owner(info).Uid != want {
			t.Errorf("in a folder of user %d, the file is not %d's (%v)", folderOwner, want, err)
		}
	}
}
