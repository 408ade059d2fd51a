package simulator

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
)

var (
	seeds = flag.Uint64("seeds", 6, "how many seasons to play")
	only  = flag.Uint64("seed", 0, "play only this season, and print its diary")
)

func TestSeasons(t *testing.T) {
	if *only != 0 {
		play(t, *only, os.Stdout)
		return
	}
	var mu sync.Mutex
	total := map[string]int{}
	t.Cleanup(func() { summarise(t, total) })
	for seed := uint64(1); seed <= *seeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			result := play(t, seed, io.Discard)
			mu.Lock()
			defer mu.Unlock()
			for what, count := range result.Tally {
				total[what] += count
			}
		})
	}
}

func TestASeedRepeatsItself(t *testing.T) {
	t.Parallel()
	var first, second strings.Builder
	a, b := play(t, 1, &first), play(t, 1, &second)
	if a.Digest != b.Digest || !maps.Equal(a.Tally, b.Tally) {
		t.Errorf("one seed gave two seasons:\n%s\n\n%s", &first, &second)
	}
}

func play(t *testing.T, seed uint64, diary io.Writer) Result {
	t.Helper()
	result, err := Play(t.Context(), seed, scratch(t), diary)
	if err != nil {
		t.Errorf("%v\nTo play it again: make simulate SEED=%d", err, seed)
	}
	return result
}

// scratch is a directory in memory if there is such a place, since a season commits hundreds of times.
func scratch(t *testing.T) string {
	dir, err := os.MkdirTemp("/dev/shm", "croupier-season-")
	if err != nil {
		return t.TempDir()
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// summarise prints the totals, and wants every fault to have struck.
func summarise(t *testing.T, total map[string]int) {
	for _, what := range slices.Sorted(maps.Keys(total)) {
		t.Logf("%8d  %s", total[what], what)
	}
	const mostRepliesATurn = 1.2
	if replies := float64(total[battleReplies]) / float64(total[turnsTaken]); replies > mostRepliesATurn {
		t.Errorf("a turn took %.2f replies, want at most %.1f", replies, mostRepliesATurn)
	}
	if total[beaconWaits] == 0 && !t.Failed() {
		t.Error("no draw waited for the beacon")
	}
	for _, f := range faults {
		if total[f.name] == 0 && !t.Failed() {
			t.Errorf("no season met the fault %q", f.name)
		}
	}
}
