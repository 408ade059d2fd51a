package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"croupier/internal/app/spreadsheet"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/office"
	"croupier/internal/subgames/roster"
)

type importCmd struct {
	Players     importPlayersCmd     `cmd:"" help:"Register the players in a CSV of name, address, amplitude, genechips and any other currencies."`
	Balances    importBalancesCmd    `cmd:"" help:"Set the balances of players and pots from a table with a column for each currency."`
	Collections importCollectionsCmd `cmd:"" help:"Give players their cards and decks, from a CSV of player, deck, card and copies."`
	Cards       importCardsCmd       `cmd:"" help:"Enact or amend the cards in a file of blocks of fields, or in a CSV of them."`
	Rules       importRulesCmd       `cmd:"" help:"Enact or amend the house rule in a file."`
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
	var created []game.Asset
	err := c.with(func(p *pipeline.Pipeline) error {
		return p.View(func(s *game.State) error { created = s.CreatedAssets(); return nil })
	})
	if err != nil {
		return err
	}
	return c.perform(shell, what, func(raw []byte) (game.Command, []string, error) {
		entrants, unread, err := spreadsheet.Players(raw, created...)
		if c.UpdateBalances {
			return roster.Reimport(entrants), unread, err
		}
		return roster.Import(entrants), unread, err
	})
}

type importBalancesCmd struct {
	importArgs
	AsOf       time.Time `xor:"age" placeholder:"TIME" help:"When the table was true. The bot's later results are kept."`
	AsOfChange int       `xor:"age" placeholder:"N" help:"The last Change that the table includes."`
	Current    bool      `xor:"age" help:"The table includes all of the bot's results."`
}

func (c *importBalancesCmd) Run(shell *Shell) error {
	return c.perform(shell, "balances", func(raw []byte) (game.Command, []string, error) {
		text, err := spreadsheet.Text(raw)
		return office.Restate{Table: text, AsOf: office.AsOf{Wall: c.AsOf, Change: c.AsOfChange}, Now: c.Current, FromFile: true}, nil, err
	})
}

type importCollectionsCmd struct {
	importArgs
	Replace bool `help:"Replace the collections of players who own cards already."`
}

func (c *importCollectionsCmd) Run(shell *Shell) error {
	return c.perform(shell, "collections", func(raw []byte) (game.Command, []string, error) {
		holdings, unread, err := spreadsheet.Collections(raw)
		return collection.Import{Holdings: holdings, Replacing: c.Replace}, unread, err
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
		reply, err := shell.commit(p.Queue(c.Dir), pipeline.Import(what+" "+c.File, raw, command, c.time()))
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
