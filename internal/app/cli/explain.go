package cli

import (
	"cmp"
	"fmt"
	"strings"

	"croupier/internal/game/notice"
	"croupier/internal/mail/mbox"
	"croupier/internal/pipeline"
	"croupier/internal/words"
)

type explainCmd struct {
	gameFlag
	JSON  bool     `help:"Print one JSON line a mail."`
	Files []string `arg:"" name:"file" help:".eml files, mboxes or Maildirs; - is standard input."`
}

func (c *explainCmd) Run(shell *Shell) error {
	return c.with(func(p *pipeline.Pipeline) error {
		return eachMail(c.Files, func(mail mbox.Message) error {
			read, err := p.Explain(mail.Raw)
			switch {
			case err != nil:
				return err
			case c.JSON:
				return shell.jsonLines().Encode(read)
			}
			_, err = fmt.Fprintln(shell.Out, explanation(mail.Name, read))
			return err
		})
	})
}

func explanation(file string, read pipeline.Explanation) string {
	var b notice.Body
	route := "sent directly, so game actions in it do not count (M1)"
	if read.OnList {
		route = "through the list"
	}
	b.Verbatim(words.Plain(file))
	b.Item("From %s, %s.", cmp.Or(read.Author, "nobody"), route)
	for line := range strings.Lines(read.Text) {
		b.Hang("  | ", "  | ", line)
	}
	for _, command := range read.Commands {
		b.Item("Command: %s", command)
	}
	for _, ask := range read.Asks {
		b.Item("Would ask about: %s", ask)
	}
	for _, miss := range read.NearMisses {
		b.Item("Near miss: %s (%s)", miss.Sentence, miss.Problem)
	}
	if read.Ignored != "" {
		b.Item("Ignored: %s", notice.Stop(read.Ignored))
	} else if len(read.Commands)+len(read.Asks) == 0 {
		b.Item("No command.")
	}
	return b.String()
}
