package cli

import (
	"fmt"
	"os"
	"time"

	"croupier/internal/game/notice"
	"croupier/internal/mail/mbox"
	"croupier/internal/pipeline"
	"croupier/internal/store"
)

type ingestCmd struct {
	gameFlag
	At    time.Time `placeholder:"TIME" help:"When the mail arrives; deadlines up to then fire. The default is each mail's top Received stamp, or now."`
	Files []string  `arg:"" optional:"" name:"file" help:".eml files, mboxes or Maildirs; - is standard input."`
}

func (c *ingestCmd) Run(shell *Shell) error {
	return c.with(func(p *pipeline.Pipeline) error {
		fates := map[store.Fate]int{}
		progress := shell.progress("Judging mail", -1)
		err := eachMail(c.Files, func(mail mbox.Message) error {
			receipt, err := p.Ingest(mail.Raw, c.At, time.Now())
			fates[receipt.Fate]++
			if receipt.Reason != "" {
				_ = progress.Clear()
				fmt.Fprintf(shell.Out, "%s: %s: %s\n", mail.Name, receipt.Fate, notice.Plain(receipt.Reason))
			}
			_ = progress.Add(1)
			return err
		})
		_ = progress.Close()
		if len(fates) > 0 {
			fmt.Fprintf(shell.Out, "%d acted, %d changed nothing, %d ignored, %d set aside.\n",
				fates[store.Acted], fates[store.Read], fates[store.Ignored]+fates[store.Awaited], fates[store.Aside])
		}
		if err != nil || c.At.IsZero() {
			return err
		}
		return p.Advance(c.At)
	})
}

// eachMail visits the mail in some files. It checks first that all are there, so
// that a mistyped name does not put mail out of order.
func eachMail(paths []string, visit func(mbox.Message) error) error {
	for _, path := range paths {
		if _, err := os.Stat(path); path != "-" && err != nil {
			return err
		}
	}
	for _, path := range paths {
		for mail, err := range mbox.Read(path) {
			if err == nil {
				err = visit(mail)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
