package duel_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/duel"
	"croupier/internal/testkit/transcript"
)

// These are the rulings that a transcript cannot show: they need a mail's headers,
// a mail that comes twice, or a bot that reads late.

const nweek = 12 * 24 * time.Hour

func firstDuel(g *transcript.Game) (v duel.View) {
	g.Look(func(s *game.State) { v, _ = duel.Find(s, 1) })
	return v
}

// readLate hands over a post that arrived at one time, and is read at another.
func readLate(t *testing.T, g *transcript.Game, from, text string, arrived, read time.Duration) {
	t.Helper()
	raw := g.Raw(transcript.Mail{From: from, Text: text})
	if _, err := g.Receive(pipeline.Arrival{Raw: raw, At: transcript.Start.Add(arrived), Now: transcript.Start.Add(read)}); err != nil {
		t.Fatal(err)
	}
}

func TestT3TheDateHeaderDecidesNothing(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Alice", "I challenge Bob to a Duel, wagering 3 Amplitude.")
	g.Now = g.Now.Add(nweek)
	backdated := "Date: " + transcript.Start.Add(time.Hour).Format(time.RFC1123Z) + "\n"
	g.Deliver(append([]byte(backdated), g.Raw(transcript.Mail{From: "Bob", Text: "I accept the Duel."})...))
	if v := firstDuel(g); v.Status != duel.Declined {
		t.Errorf("a backdated acceptance left %+v", v)
	}
}

func TestT4TimelyMailCountsHoweverLateItIsRead(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Alice", "I challenge Bob to a Duel, wagering 3 Amplitude.")
	readLate(t, g, "Bob", "I accept the Duel and roll.", nweek-time.Second, 5*nweek)
	readLate(t, g, "Alice", "I roll 3d6.", 2*nweek-2*time.Second, 5*nweek)
	if v := firstDuel(g); len(v.Rolls) != 2 || v.Cause == duel.ByDeadline {
		t.Errorf("timely rolls left %+v", v)
	}
}

func TestT5TheTieWindowStartsWhenItsNoticeIsQueued(t *testing.T) {
	for seed := range 50 {
		g := transcript.New(t, seed)
		g.Must("", "I set the Duel dice to 1d2.")
		g.Post("Alice", "I challenge Bob to a Duel, wagering 1 Amplitude.")
		g.Post("Bob", "I accept the Duel and roll.")
		readLate(t, g, "Alice", "I roll.", time.Hour, 3*nweek)
		if v := firstDuel(g); v.Status == duel.Tied {
			if want := game.Time((4 * nweek).Seconds()); v.Due != want {
				t.Errorf("the tie die is due at %d, want %d", v.Due, want)
			}
			return
		}
	}
	t.Fatal("no seed gave a tie")
}

func TestNothingIsDrawnTwice(t *testing.T) {
	g := transcript.New(t, 0)
	twice := func(from, text string) {
		raw := g.Raw(transcript.Mail{From: from, Text: text})
		g.Deliver(raw)
		g.Restart()
		if again := g.Deliver(raw); len(again) > 0 {
			t.Errorf("a duplicate of %q was answered:\n%s", text, again[0].Body)
		}
	}
	twice("Alice", "I challenge Bob to a Duel, wagering 10 Amplitude.")
	twice("Bob", "I accept the Duel and roll.")
	twice("Bob", "I roll for Duel 1.")
	twice("Carol", "I roll 2d6. I roll 5000d6. I roll 2d6.")
	g.Must("", "I freeze Duel 1.")
	twice("Alice", "I roll for Duel 1.")
	g.Must("", "I resume Duel 1.")
	twice("Alice", "Preview:\n\nI roll for Duel 1.")
	twice("Alice", "I roll for Duel 1.")
	rolls := firstDuel(g).Rolls
	g.Must("", "I void Duel 1. I award Duel 1 to Alice. I award Duel 1 to Bob. I reverse the result of Duel 1.")
	twice("Alice", "I roll for Duel 1.")

	var all strings.Builder
	for _, mail := range g.Sent {
		all.WriteString(mail.Body)
	}
	for pattern, want := range map[string]int{`\[duel-1-a\] Alice rolls`: 1, `\[duel-1-b\] Bob rolls`: 1, `\[roll\]`: 1, `\[roll/2\]`: 1, `# used`: 3} {
		if got := len(regexp.MustCompile(pattern).FindAllString(all.String(), -1)); got != want {
			t.Errorf("%s appears %d times, want %d", pattern, got, want)
		}
	}
	for _, used := range regexp.MustCompile(`# used (\w+)`).FindAllString(all.String(), -1) {
		if strings.Count(all.String(), used) > 1 {
			t.Errorf("two posts have %s", used)
		}
	}
	if after := firstDuel(g).Rolls; len(rolls) != 2 || len(after) != 2 || after[1].Total != rolls[1].Total {
		t.Errorf("corrections changed the rolls from %v to %v", rolls, after)
	}
}
