package daemon

import (
	"context"
	"time"

	"croupier/internal/app/admin/backup"
)

// watchBackups takes each backup as it falls due, though none during start-up.
func (d *Daemon) watchBackups(ctx context.Context) {
	if !d.config.Backup.Scheduled() {
		return
	}
	every := d.config.Backup.Every.Value()
	for pause := time.Minute; sleep(ctx, min(pause, every), nil); {
		// A copy that does not fit fills the disk for a moment, so it is not tried often.
		if pause = time.Minute; d.takeBackup() != nil {
			pause = time.Hour
		}
	}
}

func (d *Daemon) takeBackup() error {
	file, err := backup.TakeIfDue(d.Game, d.dir, d.now())
	if d.backingUp.report(err); err != nil {
		d.log.Error("the backup failed", "error", err)
	} else if file != "" {
		d.log.Info("backed up", "file", file)
	}
	return err
}
