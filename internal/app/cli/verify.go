package cli

import (
	"fmt"

	"croupier/internal/app/verify"
	"croupier/internal/mail/mbox"
)

type verifyCmd struct {
	From  string   `placeholder:"ADDRESS" help:"The bot's address, or several with commas between. By default it is taken from the posts."`
	JSON  bool     `xor:"form" help:"Print the report as JSON."`
	Moves bool     `xor:"form" help:"Also spell out every move of each finished Battle."`
	Files []string `arg:"" name:"file" help:"List posts, as mboxes, .eml files, Maildirs or pasted text; - is standard input."`
}

func (*verifyCmd) Help() string {
	return "The posts may come in any order, among other mail. The exit code is 1 if a post is wrong, " +
		"or if there was nothing to check. A gap in the posts is reported, but is no failure. " +
		"If the game uses the beacon, give the players' posts too: they show which round each draw had to use."
}

func (c *verifyCmd) Run(shell *Shell) error {
	verifier := verify.Verifier{Bot: c.From}
	progress := shell.progress("Reading mail", -1)
	err := eachMail(c.Files, func(mail mbox.Message) error {
		verifier.Add(mail)
		_ = progress.Add(1)
		return nil
	})
	_ = progress.Close()
	if err != nil {
		return err
	}
	report := verifier.Report()
	if c.Moves {
		for _, record := range report.Records {
			if _, err := fmt.Fprintln(shell.Out, record); err != nil {
				return err
			}
		}
	}
	if c.JSON {
		err = shell.jsonLines().Encode(report)
	} else {
		_, err = fmt.Fprint(shell.Out, report)
	}
	if err == nil && !report.Passed() {
		return errReported
	}
	return err
}
