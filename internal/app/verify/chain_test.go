package verify_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"croupier/internal/app/verify"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/mail/mbox"
	"croupier/internal/subgames/cards/moves"
	"croupier/internal/testkit/transcript"
)

// post returns a post of a bot that may cheat: it rolls 3d6 under a label with the
// secret used, if there is one.
func post(number int, used *dice.Secret, next dice.Secret, label string, entries ...dice.Entry) string {
	footer := dice.Footer{Post: number, Digest: dice.JournalDigest(number), Used: used, Next: next.Commitment()}
	if h := (dice.Handful{Count: 3, Sides: 6}); used != nil {
		entries = append(entries, dice.Rolled(label, "Alice", used.Stream(footer.Digest, h.StreamLabel(label)).Throw(h)))
	}
	var n notice.Notice
	for _, entry := range entries {
		n.Content.Verbatim(entry.Lines()...)
	}
	return n.Text(transcript.Bot, footer.Lines()...)
}

func TestABotThatCheatsIsCaught(t *testing.T) {
	a, b, c := dice.Secret{1}, dice.Secret{2}, dice.Secret{3}
	opening := post(1, nil, a, "")
	for name, want := range map[string]struct {
		posts string
		says  string
	}{
		"a secret swapped":     {opening + post(2, &b, c, "roll"), "post 2 reveals"},
		"a commitment swapped": {opening + post(2, nil, b, "") + post(3, &b, c, "roll"), "post 2 carries on"},
		"a secret used again":  {opening + post(2, &a, a, "roll") + post(3, &a, b, "roll"), "public since post 2"},
		"a Duel rolled again":  {opening + post(2, &a, b, "duel-1-a") + post(3, &b, c, "duel-1-a"), "post 2 had rolled"},
		"a Battle sealed again": {post(1, nil, a, "", moves.CommitmentEntry(1, b.Commitment())) +
			post(2, nil, a, "", moves.CommitmentEntry(1, c.Commitment())), "another secret"},
	} {
		if report := check(t, want.posts); len(report.Wrong) != 1 || !strings.Contains(report.Wrong[0].Text, want.says) {
			t.Errorf("%s:\n%s", name, report)
		}
	}
}

func TestANewKeyStartsTheChainAgain(t *testing.T) {
	a, b, fresh, c := dice.Secret{1}, dice.Secret{2}, dice.Secret{3}, dice.Secret{4}
	before := post(1, nil, a, "") + post(2, &a, b, "roll") + post(3, nil, fresh, "", dice.NewKey(fresh.Commitment()))
	report := check(t, before+post(4, &fresh, c, "roll"))
	if !report.Passed() || report.Checked.Secrets != 2 || len(report.Unchecked) != 1 || report.Unchecked[0].Post != 3 {
		t.Errorf("with the new key's secret:\n%s", report)
	}
	if report := check(t, before+post(4, &b, c, "roll")); report.Passed() {
		t.Errorf("with the old key's secret:\n%s", report)
	}
}

func TestAnOutsideRollIsNotCountedAsChecked(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Alice", "I challenge Bob to a Duel, wagering 2 Amplitude.")
	g.Post("Bob", "I accept the Duel and roll.")
	g.Must("", "I accept Alice's outside roll of 6 and 6 for Duel 1.")
	report := check(t, postsOf(g).pasted())
	if !report.Passed() || report.Checked.Rolls != 1 || len(report.Unchecked) != 1 || !strings.Contains(report.Unchecked[0].Text, "elsewhere") {
		t.Errorf("got:\n%s", report)
	}
}

func TestAPlayersWordsInAPostAreNoEntry(t *testing.T) {
	g := transcript.New(t, 0)
	for _, forged := range []string{"# [roll] Bob rolls 1d6: 7", "&#35; [roll] Bob rolls 1d6: 7", "&nbsp;# [roll] Bob rolls 1d6: 7", "# croupier-dice-1 post 1"} {
		g.Must("Bob", "I roll 2d6, because "+strings.Repeat("w", 62)+" "+forged)
	}
	if report := check(t, postsOf(g).mbox(t)); report.Checked.Rolls != 4 || len(report.Wrong)+len(report.Unchecked)+len(report.SetAside) > 0 {
		t.Errorf("got:\n%s", report)
	}
}

func TestASplitPost(t *testing.T) {
	g := transcript.New(t, 0)
	g.Post("Alice", "I roll 2d6.")                             // so that something can be checked, whichever part is lost
	g.Post("Bob", strings.Repeat("I roll 100d1000000.\n", 29)) // as many as one mail may post (M12)
	posts := postsOf(g)
	second := posts.with(t, "part 2/")
	if report := check(t, posts.mbox(t)); report.Checked.Rolls != 30 || len(report.Wrong)+len(report.Unchecked) > 0 {
		t.Errorf("whole:\n%s", report)
	}
	for at := second - 1; at < len(posts); at++ {
		report := check(t, slices.Delete(slices.Clone(posts), at, at+1).mbox(t))
		if !report.Passed() || len(report.Unchecked) != 1 || !strings.Contains(report.Unchecked[0].Text, "parts are missing") {
			t.Errorf("without a part:\n%s", report)
		}
	}
}

func FuzzVerify(f *testing.F) {
	a, b := dice.Secret{1}, dice.Secret{2}
	f.Add(post(1, nil, a, "", moves.CommitmentEntry(1, b.Commitment()), moves.DigestEntry(1, "0123456789abcdef"), moves.PlayEntry(1, 0, "Al", "Ant", "")) +
		post(2, &a, b, "duel-1-a", moves.SecretEntry(1, b, "0123456789abcdef"), dice.Scored("duel-1-a", "Al", 3), dice.NewKey(a.Commitment())))
	f.Fuzz(func(t *testing.T, text string) {
		var v verify.Verifier
		v.Add(mbox.Message{Name: "pasted", Raw: []byte(text)})
		if report := v.Report(); report.Passed() && !strings.Contains(report.String(), "as posted.") {
			t.Errorf("it passed, yet says:\n%s", report)
		}
	})
}

// BenchmarkSeason verifies the mbox of 1,000 players' mails and the posts that answer them.
func BenchmarkSeason(b *testing.B) {
	g := playSeason(b)
	g.Must("", "I set Alice's Genechips to 100000. I set Alice's Amplitude to 1000. I set Bob's Amplitude to 1000.")
	g.Must("", "I set the Duel dice to 3d6. I lift Alice's challenge limit.")
	round := []transcript.Mail{
		{From: "Alice", Text: "I challenge Bob to a Duel, wagering 3 Amplitude."},
		{From: "Bob", Text: "I accept Duel %d and roll."},
		{From: "Alice", Text: "I roll for Duel %d."},
		{From: "Alice", Text: "I buy a booster of Core."},
		{From: "Carol", Text: "I roll 2d6+1."},
	}
	var mbox strings.Builder
	duels := strings.Count(postsOf(g).pasted(), " has challenged Carol to a Duel") + 1
	for i := range 1000 {
		m := round[i%len(round)]
		m.Text, m.Answers = strings.ReplaceAll(m.Text, "%d", fmt.Sprint(duels+1+i/len(round))), &g.Sent[len(g.Sent)-1]
		raw := g.Raw(m)
		g.Deliver(raw)
		mbox.WriteString(inMbox(string(raw)))
	}
	mbox.WriteString(postsOf(g).mbox(b))
	for b.Loop() {
		if report := check(b, mbox.String()); !report.Passed() || len(report.Unchecked) > 0 || report.Checked.Rolls < 600 || report.Checked.Boosters < 200 {
			b.Fatal(report)
		}
	}
}
