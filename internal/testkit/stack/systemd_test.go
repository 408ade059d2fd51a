//go:build stack

package stack

import (
	"bytes"
	"context"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"croupier/internal/testkit/players"
)

var (
	image = flag.String("image", "", "the folder that testdata/systemd/image has filled")
	deb   = flag.String("deb", "", "the package to install under systemd")
)

const (
	spoon     = "/var/lib/croupier/spoon"
	status    = "sudo croupier status --dir " + spoon
	doctor    = "sudo croupier doctor --dir " + spoon
	restart   = "sudo systemctl restart croupier@spoon"
	install   = "sudo apt install ./dist/croupier_*.deb"
	enable    = "sudo systemctl enable --now croupier@spoon"
	roster    = "sudo croupier import players --dir " + spoon + " players.csv"
	addresses = "--list business@lists.example.org --address bot@example.org --imap imaps://mail.example.org --smtp smtps://mail.example.org"
)

// admin follows the manual on a machine, while Alice and Bob play by mail.
type admin struct {
	*machine
	manual     string
	alice, bob *players.Person
}

// names puts the stack's names in place of the manual's examples.
func names(command string) string {
	return strings.NewReplacer("business@lists.example.org", servers.env["LIST"], "bot@example.org", bot, "mail.example.org", "example.test").Replace(command)
}

// follow runs a command that must stand in the manual, word for word.
func (a admin) follow(command string, texts ...string) {
	a.t.Helper()
	if !strings.Contains(a.manual, command) {
		a.t.Errorf("the manual does not say: %s", command)
	}
	a.run(names(command), texts...)
}

// hears waits for a post of the bot's that holds the text.
func (a admin) hears(text string) {
	a.t.Helper()
	ctx, cancel := context.WithTimeout(a.t.Context(), 5*time.Minute)
	defer cancel()
	post, err := a.bob.Await(ctx, func(m players.Mail) bool { return m.FromBot && strings.Contains(m.Text, text) })
	if err != nil {
		a.try("journalctl -u croupier@spoon -n 30")
		a.t.Fatalf("no post says %q: %v", text, err)
	}
	a.t.Logf("Bob reads %q", post.Subject)
}

func (a admin) move(player *players.Person, text, answer string) {
	a.t.Helper()
	must(player.Post(a.t.Context(), "Business", text))(a.t)
	a.hears(answer)
}

// setPassword changes the bot's password on the servers, and ends its sessions.
func (a admin) setPassword(from, to string) {
	path := filepath.Join(servers.dir, "dovecot", "passwd")
	entry := func(password string) []byte { return []byte(bot + ":{PLAIN}" + password) }
	if err := os.WriteFile(path, bytes.Replace(must(os.ReadFile(path))(a.t), entry(from), entry(to), 1), 0o644); err != nil {
		a.t.Fatal(err)
	}
	time.Sleep(time.Second) // Dovecot looks at the file once a second
	must(output("doveadm", "-c", filepath.Join(servers.dir, "dovecot", "dovecot.conf"), "kick", bot))(a.t)
}

func newAdmin(t *testing.T) admin {
	g, spare := newGame(t, implicitTLS), t.TempDir() // this game only seats the players
	must(output("install", "-D", "-t", filepath.Join(spare, "home", "dist"), *deb))(t)
	must(output("install", "-t", filepath.Join(spare, "home"), filepath.Join(*image, "release1.deb"), servers.env["CERT"]))(t)
	if err := os.WriteFile(filepath.Join(spare, "home", "players.csv"), []byte(players.Roster()), 0o644); err != nil {
		t.Fatal(err)
	}
	manual := strings.ReplaceAll(string(must(os.ReadFile("../../../docs/admins.md"))(t)), "\\\n", "")
	a := admin{boot(t, *image, spare), strings.Join(strings.Fields(manual), " "), g.join("Alice"), g.join("Bob")}
	a.run(`chmod 755 /mnt/spare; cd /mnt/spare/home; sudo() { "$@"; }; export DEBIAN_FRONTEND=noninteractive`)
	a.run("echo " + mailHost + " example.test >>/etc/hosts; install -D -m 644 cert.pem /etc/ssl/certs/ca-certificates.crt")
	a.run(`echo 'APT::Get::Assume-Yes "true"; quiet "2"; Dpkg::Use-Pty "0";' >/etc/apt/apt.conf.d/yes; rm -f /var/lib/apt/lists/*_*`)
	a.run("systemctl --version | head -n 1")
	return a
}

// One machine serves for all the parts, as it is slow to start. Each builds on the last.
func TestTheManualUnderSystemd(t *testing.T) {
	if *deb == "" {
		t.Skip(`it takes minutes; run "make test-systemd"`)
	}
	a := newAdmin(t)
	for _, part := range []struct {
		name string
		run  func(admin)
	}{
		{"start", admin.start},
		{"a shell command beside the service", admin.useTheShell},
		{"backups on another disk", admin.scheduleBackups},
		{"a changed password", admin.changePassword},
		{"loss and restore", admin.loseAndRestore},
		{"purge", admin.purge},
		{"an upgrade from release 1", admin.upgrade},
		{"a move to another host", admin.moveHost},
	} {
		if !t.Run(part.name, func(t *testing.T) { a.t = t; part.run(a) }) {
			a.t = t
			a.try("journalctl -u croupier@spoon -n 30")
		}
	}
}

func (a admin) start() {
	a.follow(install)
	a.run("(umask 077; echo " + password + " >/etc/bot.password)")
	a.follow("sudo croupier init --dir " + spoon + " --replica /mnt/spare/spoon " + addresses + " --password-file /etc/bot.password")
	a.follow(roster)
	a.follow(doctor+" --round-trip", "a test post came back")
	a.follow(enable)
	a.move(a.alice, "I challenge Bob to a Duel, wagering 3 Amplitude.", "Duel 1")
	a.follow(status)
	a.run("systemctl status croupier@spoon", "Judging")
}

func (a admin) useTheShell() {
	a.follow("sudo croupier do --dir " + spoon + " 'I register Erin with address erin@example.test.'")
	a.hears("Erin")
	a.run("test -z \"$(find " + spoon + "/ /mnt/spare/spoon -user root)\"")
}

func (a admin) scheduleBackups() {
	// The copy makes the config root's, as some editors do.
	a.run(`sed 's|^dir = .*|dir = "/mnt/spare/spoon-backups"|; s|^every = .*|every = "5s"|; s|^keep = .*|keep = 2|' ` + spoon + "/croupier.toml >new.toml")
	const save = "install -m 600 new.toml " + spoon + "/croupier.toml"
	a.run(save)
	a.expect(1, doctor, "the service cannot write to /mnt/spare/spoon-backups")
	a.follow("sudo install -d -o _croupier -m 700 /mnt/spare/spoon-backups")
	a.run(save)
	a.follow(restart)
	a.eventually(`test "$(journalctl -u croupier@spoon | grep -c 'backed up')" -ge 3`)
	a.run(`sed -i 's|^every = .*|every = "24h"|' ` + spoon + "/croupier.toml && " + restart)
	a.run("ls /mnt/spare/spoon-backups/*.backup | wc -l | grep -x 2")
}

func (a admin) changePassword() {
	a.setPassword(password, "second")
	a.expect(1, status, "refused the login")
	a.run("echo second >" + spoon + "/password")
	a.move(a.alice, "I roll 1d4.", "1d4")

	a.run("echo second >new.password")
	const store = "sudo install -D -m 600 new.password /etc/credstore/croupier.spoon.password"
	a.follow(store)
	a.follow(restart)
	a.move(a.alice, "I roll 1d6.", "1d6")
	a.setPassword("second", password)
	a.run("echo " + password + " >new.password")
	a.follow(store)
	a.expect(1, doctor, "systemctl restart croupier@spoon")
	a.expect(1, status, "systemctl restart croupier@spoon")
	a.follow(restart)
	a.move(a.alice, "I roll 1d8.", "1d8")
	a.follow(status)
}

func (a admin) loseAndRestore() {
	const report = "croupier report --format json --dir " + spoon
	a.run(report + " >before.json; systemctl kill -s KILL croupier@spoon; systemctl stop croupier@spoon; rm -r /var/lib/private/croupier/spoon")
	must(a.bob.Post(a.t.Context(), "Business", "I accept the Duel and roll."))(a.t)
	a.follow("sudo croupier restore --dir " + spoon + " /mnt/spare/spoon")
	a.run(report + " | cmp - before.json")
	a.follow("sudo systemctl start croupier@spoon")
	a.hears("accepted")
	a.move(a.alice, "I roll.", "Duel 1")
	a.run(status + " && croupier audit --dir " + spoon)
}

func (a admin) purge() {
	a.follow("sudo apt purge croupier")
	a.run(`test -z "$(find /etc/systemd /usr/lib/systemd /usr/bin -name '*croupier*')"`)
	a.run("systemctl show -p LoadState,ActiveState croupier@spoon", "LoadState=not-found", "ActiveState=inactive")
	a.run("test -s " + spoon + "/game.sqlite && test -s /mnt/spare/spoon/replica.sqlite")
}

// forget makes the machine a new host, but for the package.
func (a admin) forget() {
	a.run("rm -rf /var/lib/croupier /var/lib/private/croupier /etc/credstore/* /mnt/spare/spoon /mnt/spare/spoon-backups")
}

func (a admin) upgrade() {
	a.forget()
	a.run("userdel _croupier && apt install ./release1.deb && croupier --version", "58809d5")
	a.run("install -D -m 600 /etc/bot.password /etc/credstore/croupier.spoon.password")
	a.run(names("croupier init --dir " + spoon + " " + addresses + " --password-file /etc/credstore/croupier.spoon.password"))
	a.run(roster + " && " + enable)
	a.move(a.bob, "I challenge Carol to a Duel, wagering 4 Amplitude.", "Carol to a Duel")

	a.follow(install)
	a.run("cmp /usr/bin/croupier /proc/$(systemctl show --value -p MainPID croupier@spoon)/exe && ls "+spoon+"/", "game.sqlite.schema-6.")
	a.move(a.alice, "I roll 1d10.", "1d10")

	a.follow("sudo install -d -o _croupier -m 700 /mnt/spare/spoon")
	a.run(`sed -i '1i replica = "/mnt/spare/spoon"' ` + spoon + "/croupier.toml")
	a.follow(restart)
	a.move(a.alice, "I roll 1d12.", "1d12")
	a.run("test -s /mnt/spare/spoon/replica.sqlite && " + doctor + " && " + status)
}

func (a admin) moveHost() {
	a.follow("sudo systemctl disable --now croupier@spoon")
	a.follow("sudo tar -C " + spoon + "/ -cf spoon.tar .")
	a.forget()
	must(a.alice.Post(a.t.Context(), "Business", "I roll 1d20."))(a.t)
	a.follow("sudo mkdir -p " + spoon)
	a.follow("sudo tar -C " + spoon + " --no-same-owner -xf spoon.tar")
	a.run("install -m 600 /etc/bot.password /etc/credstore/croupier.spoon.password")
	a.follow("sudo install -d -o _croupier -m 700 /mnt/spare/spoon")
	a.follow("sudo croupier replica --dir " + spoon)
	a.follow(doctor)
	a.follow(enable)
	a.hears("1d20")
	a.run("croupier why --dir "+spoon+" Duel 1 && "+status, "Carol")
}
