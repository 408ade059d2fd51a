package cli

import (
	"fmt"

	"croupier/internal/game/notice"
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
		return shell.showAudit(audit)
	})
}

func (s *Shell) showAudit(audit pipeline.Audit) error {
	for _, difference := range audit.Differences {
		fmt.Fprintln(s.Out, difference)
	}
	fmt.Fprintf(s.Out, "Replayed %s and compared %s: %s.\n",
		notice.Count(audit.Entries, "event"), notice.Count(audit.Rows, "row"), notice.Count(len(audit.Differences), "difference"))
	if len(audit.Differences) > 0 {
		fmt.Fprintln(s.Out, "Something other than Croupier has changed the database. Undo that change, or restore a backup.")
		return errReported
	}
	return nil
}
