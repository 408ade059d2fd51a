// Package cli is the croupier command line. Each command has a file of its own.
package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/willabides/kongplete"

	"croupier/internal/pipeline"
)

type commands struct {
	Version kong.VersionFlag `help:"Show the version."`

	Init initCmd `cmd:"" group:"daemon" help:"Create a game."`

	Run runCmd `cmd:"" group:"daemon" help:"Run the daemon."`

	Doctor doctorCmd `cmd:"" group:"daemon" help:"Check the config, database, TLS and logins, and name each cure."`

	Unit unitCmd `cmd:"" group:"daemon" help:"Print the systemd unit."`

	HandBack handBackCmd `cmd:"" hidden:"" help:"Give root's files in a game to its owner. The unit runs this."`

	Completion completionCmd `cmd:"" group:"daemon" help:"Print the completion script for a shell."`

	Status  statusCmd  `cmd:"" group:"daemon" help:"Show whether mail is flowing, and what is stuck. Exits 1 on any trouble."`
	Retry   retryCmd   `cmd:"" group:"daemon" help:"Judge or send again what status shows as stuck."`
	Drop    dropCmd    `cmd:"" group:"daemon" help:"Give up what status shows as stuck."`
	Backup  backupCmd  `cmd:"" group:"daemon" help:"Write a verified copy of the game, even while it runs."`
	Restore restoreCmd `cmd:"" group:"daemon" help:"Bring a game back from its replica or a backup."`
	Replica replicaCmd `cmd:"" group:"daemon" help:"Start the replica that the config names, afresh."`

	Import importCmd `cmd:"" group:"game" help:"Import house rules, players or cards from a file."`

	Cards cardsCmd `cmd:"" group:"game" help:"Check how cards are read, and how a set plays."`

	Rules rulesCmd `cmd:"" group:"game" help:"Check a house rule, or print a stock one."`

	Do doCmd `cmd:"" group:"game" help:"Run sentences as a player or as the admin."`

	Report reportCmd `cmd:"" group:"game" help:"Print the officers' reports, or the gamestate as JSON or CSV."`

	Site siteCmd `cmd:"" group:"game" help:"Export the public display as files, or serve it."`

	Ingest ingestCmd `cmd:"" group:"mail" help:"Judge mail from .eml files, mboxes or Maildirs."`

	Explain explainCmd `cmd:"" group:"mail" help:"Show what the bot reads in a mail, and change nothing."`

	Outbox outboxCmd `cmd:"" group:"mail" help:"Show the mail that has not been sent."`

	Why whyCmd `cmd:"" group:"check" help:"Trace a balance, a Duel or a mail to its events and rules."`

	Verify verifyCmd `cmd:"" group:"check" help:"Check dice, boosters and Battles from list posts. Needs no game."`

	Audit auditCmd `cmd:"" group:"check" help:"Rebuild the gamestate from the journal, and name any difference."`
}

var groups = kong.ExplicitGroups([]kong.Group{
	{Key: "daemon", Title: "Running the bot:"},
	{Key: "game", Title: "The game:"},
	{Key: "mail", Title: "Mail:"},
	{Key: "check", Title: "Checking:"},
})

// A Shell is where a command reads and writes.
type Shell struct {
	In       io.Reader
	Out, Err io.Writer
}

// The exit codes that scripts rely on.
const (
	exitFailure = 1
	exitMisuse  = 2
)

// An exit is an error with an exit code of its own. Without a cause, it is silent.
type exit struct {
	code  int
	cause error
}

func (e exit) Error() string { return fmt.Sprint(e.cause) }
func (e exit) Unwrap() error { return e.cause }

// errReported is a failure that the command's own output has explained.
var errReported = exit{code: exitFailure}

// Main runs the command line and returns its exit code.
func Main(args []string, shell *Shell) int {
	collectSeldom()
	parser := kong.Must(&commands{}, groups,
		kong.Name("croupier"),
		kong.Description("Croupier runs a nomic's Duels and card game on its mailing list."),
		kong.Vars{"version": versionLine()},
		kong.TypeMapper(reflect.TypeFor[time.Time](), kong.MapperFunc(decodeTime)),
		kong.Writers(shell.Out, shell.Err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	kongplete.Complete(parser)
	if len(args) == 0 {
		parser.Exit, parser.Stdout = func(int) {}, shell.Err
		_, _ = parser.Parse([]string{"--help"}) // it then misses a command, as we have
		return exitMisuse
	}
	chosen, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(shell.Err, "croupier: %v\nRun `croupier --help`, or add --help to a command.\n", err)
		return exitMisuse
	}
	defer handBack(chosen, shell)
	if err = chosen.Run(shell); err == nil {
		return 0
	}
	failure := exit{exitFailure, err}
	if errors.As(err, &failure); failure.cause != nil {
		fmt.Fprintf(shell.Err, "croupier: %v\n", err)
	}
	return failure.code
}

// gameFlag is the --dir of every command that needs a game.
type gameFlag struct {
	Dir string `required:"" env:"CROUPIER_DIR" placeholder:"DIR" help:"The game's directory."`
}

// with runs work on the open game.
func (f gameFlag) with(work func(*pipeline.Pipeline) error) error {
	p, err := pipeline.Open(f.Dir)
	if err != nil {
		return err
	}
	return cmp.Or(work(p), p.Close())
}

// timeFlag is the --at of every command that acts.
type timeFlag struct {
	At time.Time `placeholder:"TIME" help:"When it happens, like 2027-01-06T14:02:00Z. The default is now."`
}

// decodeTime reads a flag's time. It keeps to years whose deadlines can be written down.
func decodeTime(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("time", &text); err != nil {
		return err
	}
	at, err := time.Parse(time.RFC3339, strings.ToUpper(text))
	if err != nil || at.Year() < 1970 || at.Year() > 2999 {
		return fmt.Errorf("%q is not a time from 1970 to 2999; write it like 2027-01-06T14:02:00Z", text)
	}
	target.Set(reflect.ValueOf(at))
	return nil
}

func (f timeFlag) time() time.Time { return cmp.Or(f.At, time.Now()) }

// jsonLines returns an encoder of one JSON value a line.
func (s *Shell) jsonLines() *json.Encoder {
	encoder := json.NewEncoder(s.Out)
	encoder.SetEscapeHTML(false)
	return encoder
}
