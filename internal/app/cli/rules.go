package cli

import (
	"errors"
	"fmt"

	"croupier/internal/charset"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/house"
	"croupier/internal/subgames/house/stock"
	"croupier/internal/subgames/rulebook"
)

type rulesCmd struct {
	Check rulesCheckCmd `cmd:"" help:"Show what the house rule in a file declares, and play its example. Needs no game."`
	Stock rulesStockCmd `cmd:"" help:"List the stock rules, or print the text of one."`
}

type rulesCheckCmd struct {
	File string `arg:"" help:"The rule's text; - is standard input."`
}

func (c *rulesCheckCmd) Run(shell *Shell) error {
	raw, err := importArgs{File: c.File}.contents(shell)
	if err != nil {
		return err
	}
	j, err := rulebook.Judge()
	if err != nil {
		return err
	}
	var account notice.Body
	err = house.CheckAlone(j, house.Tidy(charset.Decode(raw, "")), &account)
	fmt.Fprint(shell.Out, account.String())
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		return fmt.Errorf("%s: %s", c.File, refusal.Reason)
	}
	return err
}

type rulesStockCmd struct {
	Name string `arg:"" optional:"" help:"Such as Payday."`
}

func (c *rulesStockCmd) Run(shell *Shell) error {
	if c.Name == "" {
		for _, name := range stock.Names {
			program, _ := stock.Named(name)
			fmt.Fprintf(shell.Out, "%s: %s\n", name, program.About)
		}
		return nil
	}
	program, found := stock.Named(c.Name)
	if !found {
		return fmt.Errorf("no stock rule is named %q; they are %s", c.Name, notice.And(stock.Names))
	}
	_, err := fmt.Fprintln(shell.Out, program.Text)
	return err
}

type importRulesCmd struct{ importArgs }

func (c *importRulesCmd) Run(shell *Shell) error {
	return c.perform(shell, "rules", func(raw []byte) (game.Command, []string, error) {
		j, err := rulebook.Judge()
		return house.Enact{Judge: j, Text: house.Tidy(charset.Decode(raw, "")), Intent: house.EnactOrAmend}, nil, err
	})
}
