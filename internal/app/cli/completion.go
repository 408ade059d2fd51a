package cli

import (
	"fmt"
	"runtime/debug"
)

// version is set by the Makefile.
var version string

func versionLine() string {
	if build, ok := debug.ReadBuildInfo(); ok && version == "" {
		return "croupier " + build.Main.Version
	}
	return "croupier " + version
}

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (*completionCmd) Help() string {
	return "To try it: source <(croupier completion bash)"
}

// Each script asks the program itself, through COMP_LINE, and falls back on file names.
var completionScripts = map[string]string{
	"bash": "complete -o default -C croupier croupier\n",
	"zsh": `#compdef croupier
_croupier() {
	local -a found
	found=(${(f)"$(COMP_LINE="${words[1,CURRENT]}" croupier)"})
	compadd -a found || _files
}
if [[ $funcstack[1] == _croupier ]]; then _croupier; else compdef _croupier croupier; fi
`,
	"fish": "complete -c croupier -a '(env COMP_LINE=(commandline -cp) croupier)'\n",
}

func (c *completionCmd) Run(shell *Shell) error {
	_, err := fmt.Fprint(shell.Out, completionScripts[c.Shell])
	return err
}
