package service

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"croupier/internal/config"
)

// An Instance is a game as the unit runs it. The service has another user than the
// admin's shell and sees fewer files, so what works in the shell may fail there.
type Instance struct {
	Name string

	root     string // "/", but in tests
	user     string
	uid      int // -1 while systemd makes the user up at each start
	groups   []int
	writable []string
}

// InstanceOf returns the instance that would run the game in dir, if there is one.
func InstanceOf(dir string) (Instance, bool) {
	name := filepath.Base(realPath(dir))
	inPlace := realPath(dir) == realPath(filepath.Join(StateDirectory, name))
	_, noSystemd := os.Stat("/run/systemd/system")
	if runByHand := noSystemd != nil && Running(dir); !inPlace || runByHand {
		return Instance{}, false
	}
	// systemd knows the admin's drop-ins too.
	shown, err := exec.Command("systemctl", "show", "-p", "LoadState,User,SupplementaryGroups,ReadWritePaths", "croupier@"+name).Output()
	if err != nil || !bytes.Contains(shown, []byte("LoadState=loaded")) {
		shown = []byte(unit)
	}
	return newInstance(name, "/", string(shown)), true
}

func newInstance(name, root, unitSettings string) Instance {
	in := Instance{Name: name, root: root, user: User, uid: -1}
	for line := range strings.Lines(unitSettings) {
		key, values, _ := strings.Cut(line, "=")
		for value := range strings.FieldsSeq(values) {
			switch key {
			case "User":
				in.user = value
			case "ReadWritePaths":
				in.writable = append(in.writable, strings.TrimPrefix(value, "-"))
			case "SupplementaryGroups":
				if group, err := user.LookupGroup(value); err == nil {
					in.groups = append(in.groups, number(group.Gid))
				}
			}
		}
	}
	if account, err := user.Lookup(in.user); err == nil {
		in.uid, in.groups = number(account.Uid), append(in.groups, number(account.Gid))
	}
	return in
}

func number(id string) int {
	n, _ := strconv.Atoi(id) // Linux numbers its users and groups
	return n
}

func (in Instance) at(path string) string { return filepath.Join(in.root, path) }
func (in Instance) dir() string           { return in.at(filepath.Join(StateDirectory, in.Name)) }

// stored returns the file in /etc/credstore from which the unit loads a credential.
func (in Instance) stored(file config.LoginFile) (path string, exists bool) {
	path = in.at("/etc/credstore/croupier." + in.Name + "." + file.Credential)
	_, err := os.Stat(path)
	return path, file.Secret() && err == nil
}

// WithCredentials returns the config with the secrets that the service would log in with.
func (in Instance) WithCredentials(c config.Config) config.Config {
	for _, file := range c.LoginFiles() {
		if path, exists := in.stored(file); exists {
			*file.Path = path
		}
	}
	return c
}

// Obstacles names what would stop the service and not the shell, each with its cure.
func (in Instance) Obstacles(c config.Config) (found []string) {
	note := func(format string, args ...any) { found = append(found, fmt.Sprintf(format, args...)) }
	if info, err := os.Stat(in.at(StateDirectory)); err == nil && !in.may(info, enter) {
		note("the service cannot enter %[1]s; run: chmod 755 %[1]s", StateDirectory)
	}
	for _, file := range c.LoginFiles() {
		if path, exists := in.stored(file); exists && in.changedSinceStart(file, path) {
			note("%s has changed, and systemd reads it only at a start; run: systemctl restart croupier@%s", path, in.Name)
		} else if !in.CanRead(file) {
			note("%s: the service runs as %s, and cannot read %s; run: install -m 600 %[3]s %s/ and name that copy instead",
				file.Key, in.user, config.Resolve(in.dir(), *file.Path), in.dir())
		}
	}
	for _, dir := range c.CopyDirs(in.dir()) {
		if why := in.whyUnwritable(realPath(dir)); why != "" {
			note("the service cannot write to %s; %s", dir, why)
		}
	}
	if port := number(c.Web.Listen[strings.LastIndex(c.Web.Listen, ":")+1:]); port > 0 && port < 1024 {
		note("web.listen: the service cannot listen on a port below 1024; choose another, and put a proxy before it")
	}
	return found
}

func (in Instance) changedSinceStart(file config.LoginFile, stored string) bool {
	loaded := in.at("/run/credentials/croupier@" + in.Name + ".service")
	if _, err := os.Stat(loaded); err != nil { // the service is not running
		return false
	}
	then, _ := os.ReadFile(filepath.Join(loaded, file.Credential))
	now, _ := os.ReadFile(stored)
	return !bytes.Equal(then, now)
}

// CanRead reports whether the service could read a file. One that is missing is missing for everyone.
func (in Instance) CanRead(file config.LoginFile) bool {
	path := realPath(config.Resolve(in.dir(), *file.Path))
	info, err := os.Stat(path)
	if _, replaced := in.stored(file); replaced || *file.Path == "" || err != nil {
		return true
	}
	if top, err := os.Stat(in.dir()); err == nil && Within(in.dir(), path) {
		// A directory of root's passes whole to the service, and so do root's files in it.
		handedOver := owner(top).Uid == 0 || owner(info).Uid == 0
		return handedOver || owner(info).Uid == owner(top).Uid || in.may(info, read)
	}
	hidden := []string{"/home", "/root", "/run/user", "/tmp", "/var/tmp"}
	return !in.withinAny(hidden, path) && in.barredFrom(path) == "" && in.may(info, read)
}

func (in Instance) whyUnwritable(dir string) string {
	info, err := os.Stat(dir)
	switch barred := in.barredFrom(dir); {
	case Within(in.dir(), dir):
		return ""
	case !in.withinAny(in.writable, dir):
		return fmt.Sprintf("choose a folder under %s, or add it to ReadWritePaths with: systemctl edit croupier@%s", strings.Join(in.writable, ", "), in.Name)
	case in.uid < 0:
		return fmt.Sprintf("run: useradd --system %[1]s && install -d -o %[1]s -m 700 %[2]s", in.user, dir)
	case barred != "":
		return "run: chmod o+x " + barred
	case err != nil || !in.may(info, read|write|enter):
		return fmt.Sprintf("see that its disk is mounted, then run: install -d -o %s -m 700 %s", in.user, dir)
	}
	return ""
}

// Provide makes a folder for the service to write to, unless it exists.
func (in Instance) Provide(dir string) error {
	if _, err := os.Stat(dir); err == nil || in.uid < 0 || os.Geteuid() != 0 {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	return os.Chown(dir, in.uid, -1)
}

func (in Instance) withinAny(dirs []string, path string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return Within(in.at(dir), path) })
}

// barredFrom returns a folder above path that the service may not enter, or "".
func (in Instance) barredFrom(path string) string {
	for above := filepath.Dir(path); len(above) > len(in.root); above = filepath.Dir(above) {
		if info, err := os.Stat(above); err == nil && !in.may(info, enter) {
			return above
		}
	}
	return ""
}

// The permissions in one digit of a file's mode.
const (
	read  fs.FileMode = 4
	write fs.FileMode = 2
	enter fs.FileMode = 1
)

func (in Instance) may(info fs.FileInfo, wanted fs.FileMode) bool {
	mode := info.Mode().Perm()
	if int(owner(info).Uid) == in.uid {
		mode >>= 6
	} else if slices.Contains(in.groups, int(owner(info).Gid)) {
		mode >>= 3
	}
	return mode&wanted == wanted
}
