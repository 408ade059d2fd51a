package cli

import (
	"fmt"
	"strings"

	"croupier/internal/pipeline"
)

type whyCmd struct {
	gameFlag
	What []string `arg:"" help:"A player, a matter such as Duel 12 or Mail 40, or a Message-ID."`
}

func (*whyCmd) Help() string {
	return `It lists the events, the mails behind them and the rules applied. It shows nothing secret.

    croupier why Alice
    croupier why Duel 12
    croupier why '<1234@example.test>'`
}

func (c *whyCmd) Run(shell *Shell) error {
	return c.with(func(p *pipeline.Pipeline) error {
		trace, err := p.Why(strings.Join(c.What, " "))
		fmt.Fprint(shell.Out, trace)
		return err
	})
}
