package cli

import (
	"fmt"
	"path/filepath"
	"time"

	"croupier/internal/config"
	"croupier/internal/pipeline"
	"croupier/internal/store"
)

type replicaCmd struct{ gameFlag }

func (*replicaCmd) Help() string {
	return "A replica that has vanished stops the game, as its disk may only be unmounted. If it is gone for good, " +
		"or damaged, this copies the game there again. It deletes nothing, and works while the daemon runs."
}

func (c *replicaCmd) Run(shell *Shell) error {
	return c.with(func(p *pipeline.Pipeline) error {
		if p.Config.Replica == "" {
			return fmt.Errorf(`the game has no replica; put replica = "DIR" on the first line of %s, and restart the daemon`,
				filepath.Join(c.Dir, config.FileName))
		}
		kept, err := p.Store.RestartReplica(time.Now())
		if kept != "" {
			fmt.Fprintf(shell.Out, "The old replica is now %s. Delete it when you are sure.\n", kept)
		}
		if err == nil {
			fmt.Fprintf(shell.Out, "The replica in %s is up to date.\n", store.ReplicaDir(c.Dir, p.Config.Replica))
		}
		return err
	})
}

func adviseOnReplica(shell *Shell, settings config.Config) {
	if settings.Replica == "" {
		fmt.Fprintln(shell.Out, "It has no replica. So that a lost disk loses no play, set replica there to a directory on another disk.")
	} else {
		fmt.Fprintf(shell.Out, "Its replica is in %s, which holds the same secrets.\n", settings.Replica)
	}
}
