// Package transcript plays games through the real pipeline, for tests.
//
// A transcript in testdata/transcripts is a game that a player can read. We write
// what the players send; the lines that start with "|" are what the bot sends,
// less the closing lines that all its mail shares. Run the tests with -update to
// rewrite those, and review the diff.
//
//	# A comment.
//	Dice: 7                          as the first step, chooses other dice
//	Core: current                    likewise, begins with today's Core and not release 1's
//	Alice: I roll.                   a list post, with no proof
//	    Indented lines continue it.
//	Alice, with proof: I concede.    a list post that is known to be hers
//	Alice, privately: I roll.        a new mail to the bot
//	Alice replies: Yes.              to her last private mail, quoting it
//	Alice replies, 1 back: Yes.      to the one before that
//	Alice replies on the list: Yes.  the same, sent to the list
//	Admin: I appoint Dana as Dealer. from the shell
//	Quietly, Alice: I roll.          set-up: has proof, must succeed, is not shown
//	Quietly, Admin: ...
//	Wait: 11 ndays 23 hours          also nweeks, minutes and seconds
//	Reports:                         shows the nweekly reports from here on
//	Balances:                        shows every player's
//
// Each game starts with the [Roster], at [Start], and is reopened before every step.
package transcript

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/subgames/cards/core"
)

// Play runs a transcript and returns it with the bot's lines written afresh.
func Play(t *testing.T, script string) string {
	seed := 0
	if chosen := regexp.MustCompile(`(?m)^Dice: (\d+)$`).FindStringSubmatch(script); chosen != nil {
		seed, _ = strconv.Atoi(chosen[1])
	}
	if strings.Contains(script, "\nCore: current\n") {
		return NewWith(t, seed, core.Cards()).Play(script)
	}
	return New(t, seed).Play(script)
}

// Play runs a transcript's steps in this game.
func (g *Game) Play(script string) string {
	var out strings.Builder
	for _, step := range steps(script) {
		out.WriteString(step)
		who, text, _ := strings.Cut(step, ":")
		if strings.TrimSpace(step) == "" || step[0] == '#' || who == "Dice" || who == "Core" {
			continue
		}
		g.Restart()
		before := len(g.Sent)
		said := g.step(who, strings.TrimSpace(strings.ReplaceAll(text, "\n    ", "\n")))
		for line := range strings.Lines(said) {
			out.WriteString(strings.TrimRight("| "+line, " \n") + "\n")
		}
		g.CheckMail(g.Sent[before:])
	}
	g.CheckAudit()
	g.CheckPosts()
	return out.String()
}

var stepShape = regexp.MustCompile(`(?m)^.*\n(\n*    .*\n)*`)

// steps splits a script into lines with their continuations, without the bot's lines.
func steps(script string) (found []string) {
	for _, step := range stepShape.FindAllString(strings.TrimRight(script, "\n")+"\n", -1) {
		if step[0] != '|' {
			found = append(found, step)
		}
	}
	return found
}

var manner = regexp.MustCompile(`^(Quietly, )?(.*?)(, with proof|, privately| replies(?:, (\d+) back)?| replies on the list)?$`)

func (g *Game) step(who, text string) string {
	parts := manner.FindStringSubmatch(who)
	quietly, name, how := parts[1] != "", parts[2], parts[3]
	switch name {
	case "Wait":
		return g.show(g.Wait(g.duration(text)))
	case "Reports":
		g.Reports = true
		return ""
	case "Balances":
		return g.balances()
	case "Admin":
		name, how = "", ", with proof"
	}
	g.checkReadsBack(name, text)
	mail := Mail{From: name, Text: text, Private: how != "" && how != " replies on the list"}
	switch {
	case quietly:
		g.Must(name, text)
		return ""
	case how == ", with proof":
		return g.show(g.withProof(name, text))
	case strings.HasPrefix(how, " replies"):
		back, _ := strconv.Atoi(parts[4])
		mail.Answers = g.Letter(name, back)
	}
	return g.show(g.Deliver(g.Raw(mail)))
}

// withProof also returns the admin's answer, which is printed and never queued.
func (g *Game) withProof(name, text string) []compose.Mail {
	reply, err := g.Do(name, text, g.Now)
	g.must(err)
	mails := append([]compose.Mail{}, g.Collect()...)
	for _, mail := range reply.Mails {
		if len(mail.To) == 0 {
			mails = append(mails, mail)
		}
	}
	return mails
}

var units = map[string]time.Duration{
	"second": time.Second, "minute": time.Minute, "hour": time.Hour, "nday": 24 * time.Hour, "nweek": 12 * 24 * time.Hour,
}

func (g *Game) duration(text string) (total time.Duration) {
	for words := strings.Fields(text); len(words) > 0; words = words[2:] {
		n, err := strconv.Atoi(words[0])
		if err != nil || len(words) < 2 || units[strings.TrimSuffix(words[1], "s")] == 0 {
			g.t.Fatalf("cannot wait %q", text)
		}
		total += time.Duration(n) * units[strings.TrimSuffix(words[1], "s")]
	}
	return total
}

func (g *Game) balances() string {
	var rows [][]string
	g.Look(func(s *game.State) {
		for _, p := range game.Players.Live(s) {
			rows = append(rows, []string{p.Name, strconv.Itoa(p.Amplitude), strconv.Itoa(p.Genechips), strconv.Itoa(p.Vines)})
		}
	})
	var b notice.Body
	b.Table([]string{"Player", "Amplitude", "Genechips", "Vines"}, rows)
	return b.String()
}

var token = regexp.MustCompile(`cr-[a-z2-7]{16}`)

func (g *Game) show(mails []compose.Mail) string {
	if len(mails) == 0 {
		return "(no mail)\n"
	}
	var shown []string
	for _, mail := range mails {
		to := "the list"
		if len(mail.To) == 0 {
			to = "the shell"
		} else if mail.Private {
			to = mail.To[0]
		}
		body, _, _ := strings.Cut(mail.Body, "\nCroupier sent this automatically.")
		shown = append(shown, fmt.Sprintf("To %s: %s\n\n%s", to, mail.Subject, body))
	}
	return token.ReplaceAllString(strings.Join(shown, "\n"), "cr-xxxxxxxxxxxxxxxx")
}
