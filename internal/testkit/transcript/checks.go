package transcript

import (
	"regexp"
	"slices"
	"strings"

	"croupier/internal/app/verify"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/mbox"
)

// CheckMail holds the bot's mail to what every notice promises.
func (g *Game) CheckMail(mails []compose.Mail) {
	for _, mail := range mails {
		for line := range strings.SplitSeq(mail.Body, "\n") {
			if notice.Width(line) > notice.Columns {
				g.t.Errorf("a line of %q is too wide: %s", mail.Subject, line)
			}
		}
		holdsSecret := token.MatchString(mail.Body) || playersAddress.MatchString(strings.ReplaceAll(mail.Body, Bot, ""))
		if holdsSecret && !mail.Private {
			g.t.Errorf("the post %q shows a token or an address:\n%s", mail.Subject, mail.Body)
		}
		g.checkInert(mail)
		g.checkOffers(mail)
	}
}

var playersAddress = regexp.MustCompile(`\w@example\.test`)

// checkInert pastes a notice into a player's post, where it must do nothing (M3).
func (g *Game) checkInert(mail compose.Mail) {
	var paster string
	g.Look(func(s *game.State) { paster = game.Players.Live(s)[0].Name })
	read, err := g.Explain(g.Raw(Mail{From: paster, Text: mail.Body}))
	g.mails-- // it was never sent
	g.must(err)
	if len(read.Commands)+len(read.Asks)+len(read.NearMisses) > 0 {
		g.t.Errorf("%q is not inert when pasted: %v %v %v", mail.Subject, read.Commands, read.Asks, read.NearMisses)
	}
}

var (
	offered     = regexp.MustCompile(`(?m)^    (I|On behalf of) (.*[^.?!:\n]\n    )*.*`)
	placeholder = regexp.MustCompile(`\b(NAME|ADDRESS|[A-Z]{4,})\b|\.\.\.|:$`)
)

// checkOffers reads each sentence that a notice offers, which some player must be able to send.
func (g *Game) checkOffers(mail compose.Mail) {
	for _, line := range offered.FindAllString(mail.Body, -1) {
		// A request for proof offers nothing: it repeats what was sent. Nor does a rule that is not yet enacted.
		if placeholder.MatchString(line) || strings.Contains(mail.Subject, "Please confirm") || strings.Contains(mail.Subject, "Preview of a house rule") {
			continue
		}
		g.Look(func(s *game.State) {
			if !slices.ContainsFunc(game.Players.Live(s), func(p game.Player) bool {
				reading := g.Judge.Read(s, line, p.ID)
				return len(reading.Actions) > 0 && len(reading.Misses) == 0
			}) {
				g.t.Errorf("%q offers a line that the bot cannot read: %s", mail.Subject, line)
			}
		})
	}
}

// checkReadsBack requires the canonical sentences of a text to mean the same as it.
func (g *Game) checkReadsBack(name, text string) {
	canonical := func(reading sentence.Reading) (said []string) {
		for _, action := range reading.Actions {
			said = append(said, action.Command.Sentence())
		}
		return said
	}
	g.Look(func(s *game.State) {
		writer, _ := s.PlayerNamed(name)
		reading := g.Judge.Read(s, text, writer.ID)
		if slices.ContainsFunc(reading.Actions, func(action sentence.Action) bool { return action.For != "" }) {
			return
		}
		first := canonical(reading)
		if again := canonical(g.Judge.Read(s, strings.Join(first, "\n\n"), writer.ID)); !slices.Equal(first, again) {
			g.t.Errorf("%q reads back as %q", first, again)
		}
	})
}

// CheckPosts requires the verifier to find nothing wrong in the list's posts.
func (g *Game) CheckPosts() verify.Report {
	g.t.Helper()
	g.Collect()
	var verifier verify.Verifier
	for _, mail := range g.Sent {
		if !mail.Private {
			raw, err := mail.Bytes()
			g.must(err)
			verifier.Add(mbox.Message{Name: mail.Subject, Raw: raw})
		}
	}
	report := verifier.Report()
	if len(report.Wrong)+len(report.Claimants) > 0 {
		g.t.Errorf("verify says:\n%s", report)
	}
	return report
}

// CheckAudit requires the tables to agree with the journal.
func (g *Game) CheckAudit() {
	audit, err := g.Audit(func(int, int) {})
	g.must(err)
	for _, difference := range audit.Differences {
		g.t.Errorf("audit: %s", difference)
	}
}
