package verify_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"croupier/internal/app/verify"
)

// python runs the verifier that docs/dice.md holds.
func python(t *testing.T, s season) (printed string, err error) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	page, err := os.ReadFile("../../../docs/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	_, program, _ := strings.Cut(string(page), "```python\n")
	program, _, _ = strings.Cut(program, "```")
	command := exec.Command("python3", "-c", program)
	command.Stdin = strings.NewReader(s.pasted())
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestThePythonVerifierReadsOddNamesAndPicks(t *testing.T) {
	posts := postsOf(playChance(t, 0, oddSeason(0)))
	want := check(t, posts.pasted()).Checked
	if printed, err := python(t, posts); err != nil || printed != fmt.Sprintf("%d draws are as posted\n", want.Rolls+want.Boosters) {
		t.Errorf("on %+v it printed %q: %v", want, printed, err)
	}
	forged := posts.edited(t, posts.with(t, "That picks"), change(`That picks (\S+):`, to("6-7")))
	if printed, err := python(t, forged); err == nil || !strings.Contains(printed, "-pick is wrong") {
		t.Errorf("with a pick changed it printed %q: %v", printed, err)
	}
}

func testPython(t *testing.T, posts season, want verify.Tally) {
	run := func(s season) (string, error) { return python(t, s) }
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
