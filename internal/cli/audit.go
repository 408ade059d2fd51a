package cli

import (
	"fmt"

	"croupier/internal/notice"
	"croupier/internal/pipeline"
)

type auditCmd struct{ gameFlag }

func (c *auditCmd) Run(shell *Shell) error {
	return c.with(func(p *pipeline.Pipeline) error {
		progress := shell.progress("Replaying the journal", -1)
		audit, err := p.Audit(func(done, _ int) { _ = progress.Set(done) })
		_ = progress.Close()
		if err != nil {
			return err
		}
		for _, difference := range audit.Differences {
			fmt.Fprintln(shell.Out, difference)
		}
		fmt.Fprintf(shell.Out, "Replayed %s and compared %s: %s.\n",
			notice.Count(audit.Entries, "event"), notice.Count(audit.Rows, "row"), notice.Count(len(audit.Differences), "difference"))
		if len(audit.Differences) > 0 {
			fmt.Fprintln(shell.Out, "Something other than Croupier has changed the database. Undo that change, or restore a backup.")
			return errReported
		}
		return nil
	})
}
