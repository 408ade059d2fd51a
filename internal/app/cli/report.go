package cli

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/report"
)

type reportCmd struct {
	gameFlag
	Format string `enum:"text,json,csv,wiki" default:"text" help:"text, json, csv or wiki."`
	Only   string `enum:"both,duels,dealer" default:"both" help:"For text and wiki: both, duels or dealer."`
	Table  string `enum:"players,balances,collections,cards,drafts,duels,battles,ladder,claims,ledger" default:"players" help:"For csv: players, balances, collections, cards, drafts, duels, battles, ladder, claims or ledger."`
}

func (c *reportCmd) Run(shell *Shell) error {
	return c.with(func(p *pipeline.Pipeline) error {
		return p.View(func(s *game.State) error { return c.print(shell, s) })
	})
}

func (c *reportCmd) print(shell *Shell, s *game.State) error {
	switch c.Format {
	case "json":
		return shell.jsonLines().Encode(report.Gather(s))
	case "csv":
		return report.WriteCSV(shell.Out, s, c.Table)
	}
	var b notice.Body
	for _, kind := range report.Choose(c.Only).Kinds() {
		if r := kind.Write(s); c.Format == "wiki" {
			b.Verbatim(r.Wiki())
		} else {
			r.Print(&b)
		}
	}
	_, err := fmt.Fprint(shell.Out, b.String())
	return err
}
