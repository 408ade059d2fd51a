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
	File string   `arg:"" help:"A file that backup wrote."`
	Mail []string `placeholder:"FILE" sep:"none" help:"Catch up from these mboxes, Maildirs or .eml files of the bot's mail, and not over IMAP."`
}

func (*restoreCmd) Help() string {
	return "It sends nothing. It judges again the mail since the backup, and adopts only results that match the bot's own " +
		"posts in the mailbox. At the first difference it stops, says what an officer must settle, and exits 1. " +
		"A game already in the directory is moved to a folder there."
}

func (c *restoreCmd) Run(shell *Shell) error {
	ctx, stop := untilInterrupted()
	defer stop()
	var mailbox backup.Mailbox
	if len(c.Mail) > 0 {
		mailbox = func(visit func(pipeline.Arrival) error) error {
			return eachMail(c.Mail, func(mail mbox.Message) error { return visit(pipeline.Arrival{Raw: mail.Raw}) })
		}
	}
	progress := shell.progress("Catching up", -1)
	report, err := backup.Restore(ctx, c.File, c.Dir, mailbox, time.Now(), func() { _ = progress.Add(1) })
	_ = progress.Close()
	if err != nil {
		return err
	}
	var b notice.Body
	report.Print(&b)
	if fmt.Fprint(shell.Out, b.String()); report.Stopped != "" {
		return errReported
	}
	return nil
}
