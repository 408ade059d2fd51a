package pipeline_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"croupier/internal/testkit/transcript"
)

func TestMailmansOwnOutputGivesItsCommand(t *testing.T) {
	paths, _ := filepath.Glob("../../testdata/mailman3/*.eml")
	if len(paths) == 0 {
		t.Fatal("testdata/mailman3 holds no mail")
	}
	g := transcript.New(t, 0)
	g.Config.List.Address, g.Config.List.ID = "spoon-business@lists.example.test", "spoon-business.lists.example.test"
	neverActs := regexp.MustCompile(`^(bot|digest|notice|robot|from-nonmember)-`)
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		must(t, err)
		read, err := g.Explain(raw)
		must(t, err)
		name, want := filepath.Base(path), []string{challenge}
		if neverActs.MatchString(name) {
			want = nil
		}
		if !slices.Equal(read.Commands, want) || (read.Ignored != "") != (want == nil) {
			t.Errorf("%s: %+v", name, read)
		}
	}
}
