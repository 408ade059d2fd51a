package cli

import (
	"fmt"
	"time"

	"croupier/internal/app/admin/backup"
	"croupier/internal/game/notice"
	"croupier/internal/mail/mbox"
	"croupier/internal/pipeline"
)

type backupCmd struct {
	gameFlag
	File string `arg:"" help:"The new file to write. It holds the config, every hand and the key to the dice, but no password."`
}

func (c *backupCmd) Run(shell *Shell) error {
	return c.with(func(p *pipeline.Pipeline) error {
		progress := shell.progress("Verifying the copy", -1)
		audit, err := backup.Take(p, c.File, func(done, _ int) { _ = progress.Set(done) })
		_ = progress.Close()
		if err != nil {
			return err
		}
		fmt.Fprintf(shell.Out, "Wrote %s, and opened it again.\n", c.File)
		return shell.showAudit(audit)
	})
}

type restoreCmd struct {
	gameFlag
	From string   `arg:"" name:"file" help:"A replica's directory, or a file that backup wrote."`
	Mail []string `placeholder:"FILE" sep:"none" help:"Read the later mail from these mboxes, Maildirs or .eml files, and not over IMAP."`
}

func (*restoreCmd) Help() string {
	return "It sends nothing, and judges no mail a second time. From a replica, nothing is lost. From a backup, it finds " +
		"in the mailbox what the list has seen since, freezes only that, shows each mail to decide on, and then exits 1. " +
		"A game already in the directory is moved to a folder there."
}

func (c *restoreCmd) Run(shell *Shell) error {
	ctx, stop := untilInterrupted()
	defer stop()
	restore := backup.Restore{From: c.From, Dir: c.Dir, Now: time.Now()}
	if len(c.Mail) > 0 {
		restore.Files = func(visit func(pipeline.Arrival) error) error {
			return eachMail(c.Mail, func(mail mbox.Message) error { return visit(pipeline.Arrival{Raw: mail.Raw}) })
		}
	}
	progress := shell.progress("Reading the mail", -1)
	restore.Step = func() { _ = progress.Add(1) }
	report, err := restore.Run(ctx)
	_ = progress.Close()
	if err != nil {
		return err
	}
	var b notice.Body
	report.Print(&b)
	if fmt.Fprint(shell.Out, b.String()); !report.Settled() {
		return errReported
	}
	return nil
}
