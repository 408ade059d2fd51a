package verify_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"croupier/internal/app/verify"
)

// testPython runs the verifier that docs/dice.md holds.
func testPython(t *testing.T, posts season, want verify.Tally) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	page, err := os.ReadFile("../../../docs/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	_, program, _ := strings.Cut(string(page), "```python\n")
	program, _, _ = strings.Cut(program, "```")
	run := func(s season) (string, error) {
		python := exec.Command("python3", "-c", program)
		python.Stdin = strings.NewReader(s.pasted())
		printed, err := python.CombinedOutput()
		return string(printed), err
	}
	if printed, err := run(posts); err != nil || printed != fmt.Sprintf("%d draws are as posted\n", want.Rolls+want.Boosters) {
		t.Errorf("on %+v it printed %q: %v", want, printed, err)
	}
	for in, edit := range map[string]func(string) string{"Bob rolls 3d6": oneDie, "[booster-": oneBoosterCard, "Alice rolls 3d6": oneSecret} {
		at := posts.with(t, in)
		if printed, err := run(posts.edited(t, at, edit)); err == nil || !strings.HasPrefix(printed, fmt.Sprintf("post %d:", at+1)) {
			t.Errorf("with post %d changed it printed %q: %v", at+1, printed, err)
		}
	}
}
