package engine_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"croupier/internal/app/verify"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/mail/mbox"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/moves"
	"croupier/internal/testkit/randomplay"
)

// The verifier reads the engine's sentences, so no card may make an honest Battle fail it.
func TestTheVerifierBearsOutTheNarrative(t *testing.T) {
	pool, total := cardPool(t), 0
	for seed := *firstSeed; seed < *firstSeed+*battles; seed++ {
		posts := postsOfBattle(t, randomSetup(pool, seed, dice.Secret{}.Stream(dice.JournalDigest(seed), "setup")), seed)
		for _, text := range []string{posts, regexp.MustCompile(`(?m)^ +`).ReplaceAllString(posts, "")} {
			var v verify.Verifier
			v.Add(mbox.Message{Name: "posts", Raw: []byte(text)})
			report := v.Report()
			if total += report.Checked.ResultsShown + report.Checked.MovesShown; !report.Passed() || len(report.Unchecked) > 0 {
				t.Errorf("seed %d:\n%s", seed, report)
			}
		}
	}
	if total == 0 {
		t.Error("no sentence was compared with a record")
	}
}

// postsOfBattle plays at random, and gives each order a post.
func postsOfBattle(t *testing.T, setup engine.Setup, seed int) string {
	var posts strings.Builder
	var record []moves.Move
	b, report, err := engine.Begin(setup)
	choose := randomplay.Player(seed)
	for number := 1; ; number++ {
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		var n notice.Notice
		if number == 1 {
			n.Content.Verbatim(moves.CommitmentEntry(1, setup.Secret.Commitment()).Lines()...)
			n.Content.Verbatim(moves.DigestEntry(1, setup.Digest).Lines()...)
		}
		for i, line := range report.Public {
			if at := slices.IndexFunc(report.Played, func(p engine.Played) bool { return p.Line == i }); at >= 0 {
				p := report.Played[at]
				n.Content.Verbatim(moves.PlayEntry(1, p.Seat, setup.Seats[p.Seat].Name, p.Card, fmt.Sprintf("for %d AP.", p.AP)).Lines()...)
			} else {
				n.Content.Hang("", "  ", line)
			}
		}
		view := b.View()
		n.Content.Say("Battle 1, turn %d", view.Turn)
		if record = append(record, report.Moves...); view.Over {
			n.Content.Verbatim(append(moves.SecretEntry(1, setup.Secret, setup.Digest).Lines(), moves.Print(record)...)...)
		}
		if posts.WriteString(n.Text("bot@example.test", dice.Footer{Post: number}.Lines()...)); view.Over {
			return posts.String()
		}
		switch awaited := view.Awaited; {
		case awaited.Kind == engine.ForRuling:
			b, report, err = b.Do(engine.Order{Kind: engine.Rule})
		case number > mostOrders:
			b, report, err = b.Do(engine.Order{Kind: engine.Concede, Seat: awaited.Seat})
		default:
			b, report, err = b.Do(choose(b, awaited.Seat))
		}
	}
}
