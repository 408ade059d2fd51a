package reader_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/internal/game"
	"croupier/internal/language/reader"
	"croupier/internal/language/sentence"
	"croupier/internal/testkit/transcript"
)

var (
	batch   = flag.String("batch", "", "score this file of labelled mails; testdata/wordings/README.md gives the format")
	details = flag.Bool("details", false, "with -batch, list each mail that was not read as labelled")
)

// TestScore reads each mail of a batch as a post to the list, and gives the four measures of docs/figures.md.
// An action counts as run if the reader is sure of it, whether or not the rules would then allow it.
func TestScore(t *testing.T) {
	if *batch == "" {
		t.Skip("give -batch FILE")
	}
	grammar, names := worldOf(t, batchNames)
	g := transcript.New(t, 1)
	counts := map[string]int{}
	for _, s := range samplesIn(t, *batch) {
		letter := g.Read(g.Raw(transcript.Mail{From: "Alice", Text: s.text}))
		var quoted []string
		for _, quote := range letter.Quotes {
			quoted = append(quoted, quote.Text)
		}
		reading := reader.Read(grammar, letter.Prose, names, "Alice")
		reading.DoubtReplies(letter.Subject, strings.Join(quoted, "\n"))
		g.Look(func(state *game.State) { doubtUndecided(state, reading) })
		kind, outcome := "actions", ""
		if s.want == "[nothing]" {
			kind, outcome = "talk", outcomeOfTalk(reading)
		} else {
			outcome = outcomeOfAction(reading, reader.Read(grammar, s.want, names, "Alice"))
		}
		counts[kind]++
		counts[kind+" "+outcome]++
		if *details && outcome != "run" && outcome != "left alone" {
			fmt.Printf("%s %s: %q => %s %s\n", kind, outcome, s.text, summary(reading), firstDoubt(reading))
		}
	}
	for _, measure := range []string{"talk acts", "actions wrong", "actions silent", "actions run", "actions asked", "actions noted", "talk asked", "talk noted"} {
		kind, _, _ := strings.Cut(measure, " ")
		t.Logf("%-14s %3d of %d (%.1f%%)", measure, counts[measure], counts[kind], 100*float64(counts[measure])/float64(counts[kind]))
	}
}

var batchNames = map[game.NameKind]string{
	game.PlayerName: "Alice|Bob|Carol|Dana",
	game.CardName:   "Pointed Remark|Duct Tape|Gavel|Lurk|Filibuster|Repeal|Flame War",
	game.SetName:    "Core",
	game.DeckName:   "Main|Aggro",
}

// doubtUndecided does as the judge does with a condition that public state cannot decide (M4).
func doubtUndecided(s *game.State, reading sentence.Reading) {
	alice, _ := s.PlayerNamed("Alice")
	act := &game.Act{State: s, Actor: alice.ID, Sender: alice.ID}
	for i, action := range reading.Actions {
		if action.Guard == nil {
			continue
		}
		if _, err := action.Guard(act, action.Command); err != nil {
			reading.Actions[i].Doubt = err.Error()
		}
	}
}

func firstDoubt(reading sentence.Reading) string {
	for _, action := range reading.Actions {
		if action.Doubt != "" {
			return action.Doubt
		}
	}
	return ""
}

func outcomeOfTalk(reading sentence.Reading) string {
	switch {
	case len(deeds(reading)) > 0:
		return "acts"
	case len(reading.Actions) > 0:
		return "asked"
	case len(reading.Misses) > 0:
		return "noted"
	}
	return "left alone"
}

func outcomeOfAction(got, label sentence.Reading) string {
	done, meant := deeds(got), deeds(label)
	rest := meant
	for _, deed := range done {
		i := slices.IndexFunc(rest, func(m string) bool { return sameDeed(deed, m) })
		if i < 0 {
			return "wrong"
		}
		rest = rest[i+1:]
	}
	switch {
	case firstDoubt(got) != "":
		return "asked"
	case len(done) > 0 && len(done) == len(meant):
		return "run"
	case len(got.Misses) > 0:
		return "noted"
	}
	return "silent"
}

// Which Duel, Battle or trade is meant goes without saying in the batches' game, which has one of each to answer.
var (
	needless = regexp.MustCompile(`( (for|in) the (Duel|Battle)| (for|in) (Duel|Battle) \d| as a free roll)?( with (Bob|Carol|Dana))?( for \d+ Amplitude)?`)
	answer   = regexp.MustCompile(`^I (accept|decline) (\w+'s|the) (challenge|invitation)`)
	numbered = regexp.MustCompile(`(Duel|Battle) \d`)
	trade    = regexp.MustCompile(`^I (accept|decline|withdraw) (Trade \d|(the|my|\w+'s) trade( with \w+)?)$`)
	swap     = regexp.MustCompile(`^I replace (.+) with (.+) in (\w+)$`)
	ofCards  = regexp.MustCompile(`^(I discard |I request the text of )(.+)$`)
	boosters = regexp.MustCompile(`^I buy (\d+) boosters`)
)

// deeds returns what a reading does at once, one card or booster at a time.
func deeds(reading sentence.Reading) (all []string) {
	stopped := slices.ContainsFunc(reading.Misses, func(m sentence.Miss) bool { return m.Order }) ||
		slices.ContainsFunc(reading.Actions, func(a sentence.Action) bool { return a.Doubt != "" && a.Command.Terms().Forum == game.Order })
	for _, action := range reading.Actions {
		if action.Doubt != "" || reading.Preview || stopped && action.Command.Terms().Forum == game.Order {
			continue
		}
		said := needless.ReplaceAllString(strings.TrimSuffix(action.Command.Sentence(), "."), "")
		said = numbered.ReplaceAllString(answer.ReplaceAllString(said, "I $1"), "the $1")
		said = trade.ReplaceAllString(said, "I $1 the trade")
		var count int
		if _, err := fmt.Sscanf(said, "I buy %d boosters", &count); err == nil {
			all = append(all, slices.Repeat([]string{boosters.ReplaceAllString(said, "I buy a booster")}, count)...)
		} else if m := ofCards.FindStringSubmatch(said); m != nil {
			for card := range strings.SplitSeq(strings.ReplaceAll(m[2], " and ", ", "), ", ") {
				all = append(all, m[1]+card)
			}
		} else if m := swap.FindStringSubmatch(said); m != nil {
			all = append(all, "I move "+m[1]+" from "+m[3]+" to my library", "I move "+m[2]+" from my library to "+m[3])
		} else if cards, ok := strings.CutPrefix(said, "I end my turn, discarding "); ok {
			all = append(all, "I discard "+cards, "I end my turn")
		} else {
			all = append(all, said)
		}
	}
	return all
}

// sameDeed lets "I accept" stand for "I accept the Duel", and a list come in any order.
func sameDeed(deed, meant string) bool {
	sorted := func(said string) []string { return slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(said, ",", ""))) }
	listsCards := strings.Contains(deed, " and ")
	return deed == meant || listsCards && slices.Equal(sorted(deed), sorted(meant)) || deed == strings.NewReplacer(" the Duel", "", " the Battle", "", " the trade", "").Replace(meant)
}
