package transcript

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

var update = flag.Bool("update", false, "rewrite the bot's lines in the transcripts")

func TestTranscripts(t *testing.T) {
	const folder = "../../../testdata/transcripts/"
	paths, err := filepath.Glob(folder + "*/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts in %s: %v", folder, err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(strings.TrimPrefix(path, folder), ".txt"), func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := []byte(Play(t, string(want)))
			if *update {
				if err := os.WriteFile(path, got, 0o644); err != nil {
					t.Fatal(err)
				}
			} else if changes := diff.Diff(path, want, "played", got); changes != nil {
				t.Errorf("the bot's mail has changed; if that is right, run with -update\n%s", changes)
			}
		})
	}
}
