package cli

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"croupier/internal/testkit/beacon"
)

// The scripts in testdata/shell pin what admins' own scripts rely on: commands,
// flags, exit codes and JSON fields.
func TestScripts(t *testing.T) {
	relay := beacon.Start(time.Now)
	t.Cleanup(relay.Close)
	setUp := func(env *testscript.Env) error {
		env.Vars = append(env.Vars, "RELAY="+relay.URL, "CHAIN="+beacon.Chain.Hash)
		return nil
	}
	testscript.Run(t, testscript.Params{Dir: "../../../testdata/shell", Setup: setUp, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// exits CODE ARG... runs croupier, and requires that exit code.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			code := 0
			if failed, ok := errors.AsType[*exec.ExitError](ts.Exec("croupier", args[1:]...)); ok {
				code = failed.ExitCode()
			}
			if strconv.Itoa(code) != args[0] {
				ts.Fatalf("exit code %d", code)
			}
		},
	}})
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"croupier": func() { os.Exit(Main(os.Args[1:], &Shell{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})) },
	})
}
