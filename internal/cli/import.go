package cli

import (
	"encoding/csv"
	"fmt"
	"os"
	"strconv"

	"croupier/internal/pipeline"
	"croupier/internal/rules/roster"
)

type importCmd struct {
	Players importPlayersCmd `cmd:"" help:"Register the players in a CSV of name, address, amplitude and genechips."`
}

type importPlayersCmd struct {
	gameFlag
	timeFlag
	File string `arg:"" help:"The CSV file, with a row of headings."`
}

func (c *importPlayersCmd) Run(shell *Shell) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.FieldsPerRecord, reader.TrimLeadingSpace = 4, true
	rows, err := reader.ReadAll()
	if err != nil {
		return err
	}
	var entrants roster.Import
	for i := 1; i < len(rows); i++ {
		entrant := roster.Entrant{Row: i + 1, Name: rows[i][0], Address: rows[i][1]}
		if entrant.Amplitude, err = strconv.Atoi(rows[i][2]); err == nil {
			entrant.Genechips, err = strconv.Atoi(rows[i][3])
		}
		if err != nil {
			return fmt.Errorf("row %d: %w", entrant.Row, err)
		}
		entrants = append(entrants, entrant)
	}
	return c.with(func(p *pipeline.Pipeline) error {
		reply, err := p.Perform(entrants, c.time())
		if err != nil {
			return err
		}
		return shell.showReply(reply)
	})
}
