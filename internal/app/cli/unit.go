package cli

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"croupier/internal/app/admin/service"
)

type unitCmd struct {
	Binary string `placeholder:"PATH" help:"The program that the unit runs. The default is this one."`
}

func (*unitCmd) Help() string {
	return "Save it as /etc/systemd/system/croupier@.service. Then croupier@NAME runs the game in " + service.StateDirectory + "/NAME."
}

func (c *unitCmd) Run(shell *Shell) (err error) {
	if c.Binary == "" {
		if c.Binary, err = os.Executable(); err != nil {
			return fmt.Errorf("find this program: %w; name it with --binary", err)
		}
	}
	_, err = fmt.Fprint(shell.Out, service.Unit(absolute(c.Binary)))
	return err
}

// handBackCmd only has the effect that every command has afterwards.
type handBackCmd struct{ gameFlag }

func (*handBackCmd) Run() error { return nil }

// handBack keeps a command that root ran from leaving files which the service cannot use.
func handBack(chosen *kong.Context, shell *Shell) {
	for _, flag := range chosen.Flags() {
		if dir, ok := chosen.FlagValue(flag).(string); ok && flag.Name == "dir" {
			if err := service.HandBack(dir); err != nil {
				fmt.Fprintf(shell.Err, "croupier: warning: %v; run chown -R on %s/, or the service may not start\n", err, dir)
			}
		}
	}
}
