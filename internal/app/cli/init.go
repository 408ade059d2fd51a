package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"croupier/internal/app/admin/service"
	"croupier/internal/config"
	"croupier/internal/mail/login"
	"croupier/internal/pipeline"
	"croupier/internal/pipeline/drand"
	"croupier/internal/store"
)

// typedPassword is the file, in the game directory, of a password typed into init, or copied by it.
const typedPassword = "password"

// quicknet stands for that chain's public relays.
const quicknet = "quicknet"

type initCmd struct {
	Dir          string   `env:"CROUPIER_DIR" placeholder:"DIR" help:"The directory to create the game in."`
	List         string   `placeholder:"ADDR" help:"The address of the list on which players post."`
	Address      string   `placeholder:"ADDR" help:"The bot's own address."`
	IMAP         string   `name:"imap" placeholder:"URL" help:"imaps://host:port, or imap://host:port for STARTTLS."`
	SMTP         string   `name:"smtp" placeholder:"URL" help:"smtps://host:port, or smtp://host:port for STARTTLS."`
	User         string   `placeholder:"NAME" help:"The login on both servers. The default is the bot's address."`
	PasswordFile string   `placeholder:"FILE" help:"A file that holds the password."`
	CAFile       string   `name:"ca-file" placeholder:"FILE" help:"PEM certificates to trust besides the system's."`
	ListID       string   `name:"list-id" placeholder:"ID" help:"The list's List-Id, if it is not its address with a dot for the @."`
	Admin        string   `placeholder:"ADDR" help:"Who is mailed when something stays stuck."`
	Replica      string   `placeholder:"DIR" help:"Keep a replica in this directory, on another disk or mount, from which a restore loses nothing."`
	Beacon       []string `sep:"none" placeholder:"URL" help:"Begin with the beacon on, so that not even the admin can foresee the dice. Give quicknet, for drand's public relays, or a relay's URL up to and including the chain's hash. May be repeated."`
	Shadow       bool     `help:"Read the list and judge it, but send nothing."`
	timeFlag

	password string
}

func (*initCmd) Help() string {
	return "The game begins with the starter set, Core, and no players. Without --imap and --smtp it works offline. " +
		"On a terminal, init asks for what is missing."
}

func (c *initCmd) Run(shell *Shell) error {
	if terminal, ok := terminalOf(shell); ok {
		if err := c.interview(terminal); err != nil {
			return err
		}
	}
	if c.Dir == "" || c.List == "" || c.Address == "" {
		return exit{exitMisuse, errors.New("init needs --dir, --list and --address; on a terminal it asks for them")}
	}
	settings := c.settings()
	if err := settings.Check(); err != nil {
		return exit{exitMisuse, err}
	}
	if err := vacant(c.Dir); err != nil {
		return err
	}
	if settings.Online() && c.PasswordFile != "" {
		if _, err := login.New(c.Dir, settings); err != nil {
			return err
		}
	}
	instance, underSystemd := service.InstanceOf(c.Dir)
	if underSystemd = underSystemd && settings.Online(); underSystemd {
		if err := c.suitService(shell, instance, &settings); err != nil {
			return err
		}
	}
	if err := c.create(settings); err != nil {
		return err
	}
	if underSystemd {
		for _, obstacle := range instance.Obstacles(settings.WithDefaults()) {
			fmt.Fprintf(shell.Err, "croupier: warning: %s\n", obstacle)
		}
	}
	c.advise(shell, settings)
	return nil
}

// suitService lets the unit's own user write the replica and read the password.
func (c *initCmd) suitService(shell *Shell, instance service.Instance, settings *config.Config) error {
	if !instance.CanRead(config.LoginFile{Path: &settings.Login.PasswordFile, Credential: "password"}) {
		text, err := config.ReadText(c.PasswordFile)
		if err != nil {
			return err
		}
		c.password, settings.Login.PasswordFile = strings.TrimSuffix(string(text), "\n"), typedPassword
		fmt.Fprintf(shell.Out, "The service could not read %s, so it gets a copy. To change the password, edit %s.\n",
			c.PasswordFile, filepath.Join(c.Dir, typedPassword))
	}
	if settings.Replica == "" {
		return nil
	}
	return instance.Provide(settings.Replica)
}

func (c *initCmd) settings() config.Config {
	settings := config.Config{
		Shadow: c.Shadow,
		List:   config.List{Address: c.List, ID: c.ListID},
		Bot:    config.Bot{Address: c.Address},
		Admin:  config.Admin{Address: c.Admin},
		IMAP:   config.IMAP{URL: c.IMAP},
		SMTP:   config.SMTP{URL: c.SMTP},
		Login:  config.Login{User: c.User, PasswordFile: c.locate(c.PasswordFile), CAFile: c.locate(c.CAFile)},
	}
	for _, relay := range c.Beacon {
		if strings.EqualFold(relay, quicknet) {
			settings.Beacon.Relays = append(settings.Beacon.Relays, drand.OrPublic(nil)...)
		} else {
			settings.Beacon.Relays = append(settings.Beacon.Relays, relay)
		}
	}
	if c.Replica != "" {
		settings.Replica = absolute(c.Replica)
	}
	if c.password != "" {
		settings.Login.PasswordFile = typedPassword
	}
	return settings
}

// locate names a file so that it is found from anywhere, and moves with the game if it lies inside.
func (c *initCmd) locate(path string) string {
	if path == "" {
		return ""
	}
	if inside, err := filepath.Rel(absolute(c.Dir), absolute(path)); err == nil && filepath.IsLocal(inside) {
		return inside
	}
	return absolute(path)
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func vacant(dir string) error {
	for _, name := range []string{store.FileName, config.FileName} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("%s already holds a game's %s; choose another directory", dir, name)
		}
	}
	return nil
}

func (c *initCmd) create(settings config.Config) error {
	// The game's directory is private, but the service's user must be able to reach it.
	if err := os.MkdirAll(filepath.Dir(absolute(c.Dir)), 0o755); err != nil {
		return err
	}
	game, err := pipeline.Create(c.Dir, settings, c.time())
	if err != nil {
		return err
	}
	if c.password != "" {
		err = os.WriteFile(filepath.Join(c.Dir, typedPassword), []byte(c.password+"\n"), 0o600)
	}
	return errors.Join(err, game.Close())
}

func (c *initCmd) advise(shell *Shell, settings config.Config) {
	dir := absolute(c.Dir)
	fmt.Fprintf(shell.Out, "Created a game for %s. Its settings are in %s.\n", c.List, filepath.Join(c.Dir, config.FileName))
	if settings.Online() && settings.Login.PasswordFile == "" {
		fmt.Fprintln(shell.Out, "It has no password yet: set login.password_file or [oauth] there, or give systemd a credential.")
	}
	adviseOnReplica(shell, settings)
	if len(settings.Beacon.Relays) > 0 {
		fmt.Fprintln(shell.Out, "The beacon is on, so draws need the network. \"croupier doctor\" checks its relays.")
	} else if settings.Online() {
		fmt.Fprintln(shell.Out, "If the admin also plays, have an officer post \"I turn the beacon on.\", so that e cannot foresee the dice.")
	}
	fmt.Fprintf(shell.Out, "\nNext:\n    croupier import players --dir %s players.csv\n", c.Dir)
	switch {
	case !settings.Online():
		fmt.Fprintf(shell.Out, "    croupier do --dir %s --as NAME 'I request help.'\n", c.Dir)
	case filepath.Dir(dir) == service.StateDirectory:
		fmt.Fprintf(shell.Out, "    croupier doctor --dir %s\n    systemctl enable --now croupier@%s\n", c.Dir, filepath.Base(dir))
	default:
		fmt.Fprintf(shell.Out, "    croupier doctor --dir %[1]s\n    croupier run --dir %[1]s\n", c.Dir)
	}
}
