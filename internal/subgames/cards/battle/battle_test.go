package battle_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/testkit/transcript"
)

// invited returns a game in which Alice, who goes first, has invited Bob to Battle 1.
func invited(t *testing.T) *transcript.Game {
	g := transcript.New(t, 0)
	ownCards(g, []string{"Alice", "Bob"})
	g.Must("Alice", "I challenge Bob to a Battle. I go first.")
	return g
}

func viewOf(g *transcript.Game, number int) (v battle.View) {
	g.Look(func(s *game.State) { v, _ = battle.Find(s, number) })
	return v
}

func TestTheReportFollowsABattle(t *testing.T) {
	g := invited(t)
	for _, step := range []struct{ player, says, want string }{
		{"", "", `{"id":1,"turn":"","winner":"","status":"invited","players":[{"name":"Alice","gems":0,"hand":0,"deck":0,`},
		{"Bob", "I accept.", `{"id":1,"turn":"Alice","winner":"","status":"playing","players":[{"name":"Alice","gems":5,"hand":6,"deck":8,`},
		{"Bob", "I concede.", `{"id":1,"turn":"","winner":"Alice","status":"won","players":[{"name":"Alice","gems":5,"hand":6,"deck":8,`},
	} {
		if step.says != "" {
			g.Must(step.player, step.says)
		}
		if got, err := json.Marshal(viewOf(g, 1)); err != nil || !strings.HasPrefix(string(got), step.want) {
			t.Errorf("after %q the view is %s (%v), want %s...", step.says, got, err, step.want)
		}
	}
}

// A bot that is catching up must not pass a turn of which its player never heard (T5).
func TestATurnStartsWhenItsMailIsQueued(t *testing.T) {
	g := invited(t)
	g.Must("", "I set the turn limit to 1 nday.")
	const outage = 5 * 24 * time.Hour
	raw := g.Raw(transcript.Mail{From: "Bob", Text: "I accept."})
	if _, err := g.Receive(pipeline.Arrival{Raw: raw, At: g.Now, Now: g.Now.Add(outage)}); err != nil {
		t.Fatal(err)
	}
	g.Wait(outage + 24*time.Hour - time.Second)
	if turn := viewOf(g, 1).Turn; turn != "Alice" {
		t.Errorf("a second before the limit it is %s's turn", turn)
	}
	g.Wait(time.Second)
	if turn := viewOf(g, 1).Turn; turn != "Bob" {
		t.Errorf("at the limit it is %s's turn", turn)
	}
}

// restore runs the hook as a restore from backup does.
type restore []game.Matter

func (restore) Sentence() string            { return "I restore the game." }
func (restore) Terms() game.Terms           { return game.Terms{Impersonal: true} }
func (r restore) Perform(a *game.Act) error { return battle.Subgame.Restored(a, r) }

func TestARestoreVoidsBattlesWhoseSecretIsPublic(t *testing.T) {
	g := invited(t)
	g.Must("Bob", "I accept.")
	g.Must("Alice", "I challenge Bob to a Battle.")
	g.Must("Bob", "I accept.")
	g.Must("Alice", "I challenge Bob to a Battle.")
	if _, err := g.Perform(restore{{Kind: "Battle", Number: 1}, {Kind: "Battle", Number: 3}, {Kind: "Battle", Number: 9}}, g.Now); err != nil {
		t.Fatal(err)
	}
	for i, want := range []battle.Cause{battle.Restored, "", battle.Restored} {
		if v := viewOf(g, i+1); v.Cause != want || (v.Status == battle.Cancelled) != (want != "") {
			t.Errorf("Battle %d is %s, with the cause %q", v.ID, v.Status, v.Cause)
		}
	}
	g.CheckAudit()
}

func TestLeavingConcedesEvenAFrozenBattle(t *testing.T) {
	g := invited(t)
	g.Must("Bob", "I accept.")
	g.Wait(3 * 24 * time.Hour) // the reminder has gone, so no deadline is left
	g.Must("", "I freeze Battle 1.")
	g.Must("Bob", "I deregister.")
	if v := viewOf(g, 1); v.Winner != "Alice" || v.Frozen {
		t.Errorf("the Battle stands at %+v", v)
	}
}
