package cli

import (
	"fmt"
	"io"
	"os"

	"croupier/internal/app/spreadsheet"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/roster"
)

type importCmd struct {
	Players importPlayersCmd `cmd:"" help:"Register the players in a CSV of name, address, amplitude and genechips."`
	Cards   importCardsCmd   `cmd:"" help:"Enact or amend the cards in a file of blocks of fields, or in a CSV of them."`
}

type importArgs struct {
	gameFlag
	timeFlag
	File string `arg:"" help:"The file, or - for standard input. It is imported whole or not at all."`
}

type importPlayersCmd struct {
	importArgs
	UpdateBalances bool `help:"Set the balances of players who are registered already to the file's."`
}

func (c *importPlayersCmd) Run(shell *Shell) error {
	what := "players"
	if c.UpdateBalances {
		what += " --update-balances"
	}
	return c.perform(shell, what, func(raw []byte) (game.Command, []string, error) {
		entrants, unread, err := spreadsheet.Players(raw)
		if c.UpdateBalances {
			return roster.Reimport(entrants), unread, err
		}
		return roster.Import(entrants), unread, err
	})
}

type importCardsCmd struct{ importArgs }

func (c *importCardsCmd) Run(shell *Shell) error {
	return c.perform(shell, "cards", func(raw []byte) (game.Command, []string, error) {
		cards, unread, err := spreadsheet.Cards(raw)
		return catalogue.Enact{Cards: cards, Amending: true}, unread, err
	})
}

// perform runs the command that the file amounts to.
func (c importArgs) perform(shell *Shell, what string, read func([]byte) (_ game.Command, unread []string, _ error)) error {
	raw, err := c.contents(shell)
	if err != nil {
		return err
	}
	command, unread, err := read(raw)
	if err != nil {
		return fmt.Errorf("nothing was imported from %s:\n%w", c.File, err)
	}
	if len(unread) > 0 {
		fmt.Fprintf(shell.Err, "croupier: passing over %s: %s\n", notice.Count(len(unread), "column"), notice.And(unread))
	}
	return c.with(func(p *pipeline.Pipeline) error {
		reply, err := p.Commit(pipeline.Import(what+" "+c.File, raw, command, c.time()))
		if err != nil {
			return err
		}
		return shell.showReply(reply)
	})
}

func (c importArgs) contents(shell *Shell) ([]byte, error) {
	const most = 16 << 20
	from := shell.In
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		from = file
	}
	raw, err := io.ReadAll(io.LimitReader(from, most+1))
	if len(raw) > most {
		return nil, fmt.Errorf("%s is larger than %d MiB. Check that it is the right file, or split it", c.File, most>>20)
	}
	return raw, err
}
