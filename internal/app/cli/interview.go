package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"croupier/internal/config"
)

// A terminal asks questions. After the first one that goes unanswered, it asks no more.
type terminal struct {
	lines  *bufio.Scanner
	out    io.Writer
	secret func() ([]byte, error) // reads a line without showing it
	err    error
}

func terminalOf(shell *Shell) (*terminal, bool) {
	in, isFile := shell.In.(*os.File)
	if !isFile || !term.IsTerminal(int(in.Fd())) {
		return nil, false
	}
	secret := func() ([]byte, error) { return term.ReadPassword(int(in.Fd())) }
	return &terminal{lines: bufio.NewScanner(in), out: shell.Err, secret: secret}, true
}

// ask fills in an empty value, and asks again until the answer passes the check.
func (t *terminal) ask(value *string, question string, check func(answer string) error) {
	for *value == "" && t.err == nil {
		fmt.Fprintf(t.out, "%s: ", question)
		if !t.lines.Scan() {
			t.err = errors.New("the questions were not finished, so no game was created")
			return
		}
		answer := strings.TrimSpace(t.lines.Text())
		if err := check(answer); err != nil {
			fmt.Fprintf(t.out, "  That %v.\n", err)
			continue
		}
		*value = answer
		return
	}
}

// interview asks for what init's flags left out. With --dir, --list and --address
// and no server, nothing is: that is an offline game.
func (c *initCmd) interview(t *terminal) error {
	fromScratch := c.Dir == "" || c.List == "" || c.Address == ""
	t.ask(&c.Dir, "Directory for the game", needed)
	if err := cmp.Or(t.err, vacant(c.Dir)); err != nil {
		return err
	}
	t.ask(&c.List, "The list's address", config.CheckAddress)
	t.ask(&c.Address, "The bot's own address", config.CheckAddress)
	if fromScratch || c.SMTP != "" {
		t.ask(&c.IMAP, "IMAP server, as imaps://host:993 (empty for an offline game)", checkIMAP)
	}
	if c.IMAP == "" {
		return t.err
	}
	if !c.Shadow {
		t.ask(&c.SMTP, "SMTP server, as smtps://host:465 or smtp://host:587", checkSMTP)
	}
	if c.PasswordFile == "" {
		t.ask(&c.User, fmt.Sprintf("Login (empty for %s)", c.Address), func(string) error { return nil })
		c.password = t.askSecret("Password, which is not shown (empty to set it later)")
	}
	if fromScratch && len(c.Beacon) == 0 {
		c.Beacon = t.askBeacon()
	}
	return t.err
}

func (t *terminal) askBeacon() (relays []string) {
	named := func(answer string) string {
		switch strings.ToLower(answer) {
		case "", "n", "no":
			return ""
		case "y", "yes", quicknet:
			return quicknet
		}
		return answer
	}
	var answer string
	t.ask(&answer, "Use drand's public beacon, so that not even you can foresee the dice? (yes, a relay's URL, or empty for no)", func(answer string) error {
		if relay := named(answer); relay != "" && relay != quicknet {
			return config.CheckRelay(relay)
		}
		return nil
	})
	return strings.Fields(named(answer))
}

func (t *terminal) askSecret(question string) string {
	if t.err != nil {
		return ""
	}
	fmt.Fprintf(t.out, "%s: ", question)
	answer, err := t.secret()
	fmt.Fprintln(t.out)
	t.err = err
	return string(answer)
}

func needed(answer string) error {
	if answer == "" {
		return errors.New("is needed")
	}
	return nil
}

func checkIMAP(url string) (err error) {
	if url != "" {
		_, err = config.IMAP{URL: url}.Server()
	}
	return err
}

func checkSMTP(url string) error {
	_, err := config.SMTP{URL: url}.Server()
	return err
}
