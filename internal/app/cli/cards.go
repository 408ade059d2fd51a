package cli

import (
	"errors"
	"fmt"

	"croupier/internal/app/spreadsheet"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/balance"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/core"
	"croupier/internal/subgames/cards/english"
)

type cardsCmd struct {
	Check   cardsCheckCmd   `cmd:"" help:"Show how each card in a file is read. Needs no game."`
	Core    cardsCoreCmd    `cmd:"" help:"Print the starter set, as blocks of fields."`
	Balance cardsBalanceCmd `cmd:"" help:"Measure a set by self-play. Needs no game."`
}

type cardsCheckCmd struct {
	JSON bool   `help:"Print one JSON line a card."`
	File string `arg:"" help:"Blocks of fields, or a CSV of them; - is standard input."`
}

// Run succeeds even if a card goes to the Dealer, since such a card is legal (B15).
func (c *cardsCheckCmd) Run(shell *Shell) error {
	cards, err := cardsIn(shell, c.File)
	if err != nil {
		return err
	}
	automated := 0
	for _, draft := range cards {
		report := english.Check(draft)
		if report.Automated {
			automated++
		}
		if c.JSON {
			err = shell.jsonLines().Encode(report)
		} else {
			_, err = fmt.Fprintln(shell.Out, report)
		}
		if err != nil {
			return err
		}
	}
	if !c.JSON {
		_, err = fmt.Fprintf(shell.Out, "Automated: %d of %s.\n", automated, notice.Count(len(cards), "card"))
	}
	return err
}

func cardsIn(shell *Shell, file string) ([]card.Card, error) {
	raw, err := importArgs{File: file}.contents(shell)
	if err != nil {
		return nil, err
	}
	cards, _, err := spreadsheet.Cards(raw)
	if err != nil {
		return nil, fmt.Errorf("the cards in %s could not be enacted as they are:\n%w", file, err)
	}
	return cards, nil
}

type cardsCoreCmd struct{}

func (cardsCoreCmd) Run(shell *Shell) error {
	_, err := fmt.Fprint(shell.Out, card.Format(core.Cards()...))
	return err
}

type cardsBalanceCmd struct {
	Battles int    `default:"1000" help:"How many Battles to play in each part: with boosters, in the search for a deck, and in its mirrors. The series is always the same."`
	JSON    bool   `help:"Print the figures as JSON, with each card's number of plays."`
	File    string `arg:"" optional:"" help:"The cards of the set. The default is the starter set."`
}

func (c *cardsBalanceCmd) Validate() error {
	if c.Battles < 1 || c.Battles > 1_000_000 {
		return errors.New("--battles must be from 1 to 1000000")
	}
	return nil
}

func (c *cardsBalanceCmd) Run(shell *Shell) (err error) {
	cards := core.Cards()
	if c.File != "" {
		if cards, err = cardsIn(shell, c.File); err != nil {
			return err
		}
	}
	var result struct {
		balance.Figures
		Opening balance.Opening `json:"best_first_turn"`
		Tuned   balance.Tuned   `json:"best_deck"`
	}
	bar := shell.progress("Playing", 3*c.Battles)
	played := func() { _ = bar.Add(1) }
	if result.Figures, err = balance.SelfPlay(cards, c.Battles, played); err != nil {
		return err
	}
	if result.Tuned, err = balance.BestDeck(cards, c.Battles, played); err != nil {
		return err
	}
	_ = bar.Finish() // the search rounds its number of Battles
	if result.Opening, err = balance.BestOpening(cards); err != nil {
		return err
	}
	if c.JSON {
		return shell.jsonLines().Encode(result)
	}
	_, err = fmt.Fprintln(shell.Out, balanceSheet(result.Figures, result.Tuned, result.Opening))
	return err
}

func balanceSheet(f balance.Figures, t balance.Tuned, o balance.Opening) string {
	var b notice.Body
	b.Item("%s between greedy players, each deck one booster: %d drawn, %d unfinished.", notice.Count(f.Battles, "Battle"), f.Drawn, f.Unfinished)
	b.Item("Turns each: median %d, quartiles %d and %d, range %d to %d.", f.MedianTurns(), f.Turns[1], f.Turns[3], f.Turns[0], f.Turns[4])
	b.Item("The first player wins %.1f%% of those that are won.", f.FirstPlayerShare())
	b.Item("%.1f%% end before anyone draws from an empty deck.", 100*float64(f.ByCards)/float64(f.Battles))
	if t.Mirrors > 0 {
		b.Item("The best deck found is %s. It won %.0f%% against the next best.", collection.Named(t.Deck), t.FinalShare)
		b.Item("In %s of it, the first player wins %.1f%%, and the loser has at least %d turns in %.1f%%.",
			notice.Count(t.Mirrors, "mirror"), t.FirstPlayerShare(), balance.FairTurns, t.FairShare())
	}
	verdict := "cannot win"
	if o.Wins {
		verdict = "CAN WIN"
	} else if !o.Complete {
		verdict = "had not won when the search gave up"
	}
	b.Item("A first turn %s (%d positions). The best takes %s:", verdict, o.Positions, notice.Count(o.Gems, "Gem"))
	for _, order := range o.Orders {
		b.Hang("    ", "      ", order)
	}
	return b.String()
}
