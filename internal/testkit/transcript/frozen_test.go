package transcript

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/mail/compose"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/report"
)

const frozenGames = "../../../testdata/games/"

var freeze = flag.String("freeze", "", "freeze a game in a new folder of testdata/games")

// Each frozen game must show all that it showed, agree with its journal, and play on
// from the tokens, choices and dice that it holds.
func TestFrozenGamesOpenWhole(t *testing.T) {
	if *freeze != "" {
		freezeGame(t, frozenGames+*freeze)
	}
	dirs, _ := filepath.Glob(frozenGames + "format-*")
	if len(dirs) == 0 {
		t.Fatal("there is no frozen game")
	}
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			g := Resume(t, dir)
			var then, now any
			shown, err := os.ReadFile(filepath.Join(dir, "report.json"))
			g.must(err)
			g.must(json.Unmarshal(shown, &then))
			g.must(json.Unmarshal(g.publicJSON(), &now))
			if !holds(now, then) {
				t.Errorf("the game now shows\n%s", g.publicJSON())
			}
			g.CheckAudit()
			g.playOn()
		})
	}
}

func (g *Game) playOn() {
	g.expect("has accepted", g.Reply("Carol", "Yes."))
	g.expect("Bob loses a Gem", g.Reply("Bob", "I choose option 1."))
	g.Must("Alice", "I end my turn in Battle 3.")
	g.expect("Tripwire", g.Must("Bob", "I play Duct Tape in Battle 3."))
	g.Must("Dana", "I resume Trade 2. I rule in Battle 2: Bob loses five Gems.")
	g.Must("Alice", "I accept Trade 2. I concede Battle 3. I buy a booster of Core.")
	g.Wait(30 * 24 * time.Hour)
	g.CheckAudit()

	if checked := g.CheckPosts(); !checked.Passed() || checked.Checked.Battles != 3 || checked.Checked.Forfeits == 0 {
		g.t.Errorf("verify says:\n%s", checked)
	}
}

func (g *Game) expect(words string, mails []compose.Mail) {
	g.t.Helper()
	if said := g.show(mails); !strings.Contains(said, words) {
		g.t.Errorf("%q is not in:\n%s", words, said)
	}
}

// holds reports whether one JSON value has all of another. Later releases may add fields.
func holds(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := whole.(map[string]any)
		for name, value := range part {
			if !holds(fields[name], value) {
				return false
			}
		}
		return fields != nil
	case []any:
		items, _ := whole.([]any)
		return slices.EqualFunc(items, part, holds)
	}
	return reflect.DeepEqual(whole, part)
}

func (g *Game) publicJSON() (text []byte) {
	g.Look(func(s *game.State) { text, _ = json.MarshalIndent(report.Gather(s), "", " ") })
	return text
}

func freezeGame(t *testing.T, dir string) {
	history, err := os.ReadFile(frozenGames + "history.txt")
	g := New(t, 0)
	g.must(err)
	g.Play(string(history))
	_, err = g.Commit(pipeline.RunTask("restore", skipClaims{}, g.Now))
	g.must(err)
	g.must(g.Store.View(func(tx *store.Tx) error {
		seen := map[string]bool{}
		err := tx.Journal(g.Judge.Events(), func(h game.Recorded) { seen[h.Kind] = true })
		for _, event := range g.Judge.Events() {
			if !seen[event.Kind()] {
				t.Errorf("the history has no %s event", event.Kind())
			}
		}
		return err
	}))
	shown := g.publicJSON()
	g.must(g.Close())
	g.must(os.CopyFS(dir, os.DirFS(g.Dir)))
	g.must(os.WriteFile(filepath.Join(dir, "report.json"), shown, 0o644))
	g.Pipeline, err = pipeline.Open(g.Dir)
	g.must(err)
}

// skipClaims records the one kind of event that only a restore makes.
type skipClaims struct{}

func (skipClaims) Run(s *pipeline.Step) error {
	s.Record(game.Skipped{Table: "claims", Last: game.Matter{Kind: "Claim", Number: 9}})
	return nil
}
