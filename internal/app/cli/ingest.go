package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"croupier/internal/mail/mbox"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/words"
)

type ingestCmd struct {
	gameFlag
	At    time.Time `placeholder:"TIME" help:"When the mail arrives; deadlines up to then fire. The default is each mail's top Received stamp, or now."`
	Files []string  `arg:"" optional:"" name:"file" help:".eml files, mboxes or Maildirs; - is standard input."`
}

func (c *ingestCmd) Run(shell *Shell) error {
	debug.SetMemoryLimit(100 << 20) // so that garbage and the binary's own pages do not take one mail past its 150 MiB
	return c.with(func(p *pipeline.Pipeline) error {
		p.WatchForCrashes(c.Dir, "ingest")
		counts := map[store.Disposition]int{}
		progress := shell.progress("Judging mail", -1)
		queue := p.Queue(c.Dir)
		err := queue.Feed(func(in pipeline.Input, result pipeline.Result) {
			if !in.FromFile {
				return
			}
			counts[result.Disposition]++
			if result.Reason != "" {
				_ = progress.Clear()
				fmt.Fprintf(shell.Out, "%s: %s: %s\n", in.Source, result.Disposition, words.Plain(result.Reason))
			}
			_ = progress.Add(1)
		}, func(add func(pipeline.Input) error) error {
			err := eachMail(c.Files, func(mail mbox.Message) error { return add(p.MailFromFile(mail.Name, mail.Raw, c.At, time.Now())) })
			if err != nil || c.At.IsZero() {
				return err
			}
			return add(pipeline.Advance(c.At))
		})
		_ = progress.Close()
		if len(counts) > 0 {
			fmt.Fprintf(shell.Out, "%d acted, %d changed nothing, %d ignored, %d set aside.\n",
				counts[store.Acted], counts[store.Read], counts[store.Ignored]+counts[store.Awaited], counts[store.Aside])
		}
		if !errors.As(err, new(*pipeline.Waiting)) {
			return err
		} else if p.Config.Online() {
			return fmt.Errorf("a draw, and all that follows it, must wait: %w. Run this again later, or with the beacon off; no mail acts twice", err)
		}
		fmt.Fprintf(shell.Err, "croupier: a draw, and all that follows it, must wait: %v.\n"+
			"They are kept in %s, and go first at the next ingest, do or import.\n", err, queue.Dir)
		return nil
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
