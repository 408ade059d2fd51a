package rulebook

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"croupier/internal/words"
)

func TestEveryRuleThatTheCodeCitesIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	citation := regexp.MustCompile(`"(p[26]9\.\d+|[TDCBMO]\d+)"`)
	err = filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, cited := range citation.FindAllStringSubmatch(string(source), -1) {
			if !strings.Contains(string(manual), "\n| "+cited[1]+" | ") {
				t.Errorf("%s cites %s", path, cited[1])
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestStoredNamesAreUnique(t *testing.T) {
	rules, err := Judge()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	claim := func(what, name string) {
		key := what + " " + words.Fold(name)
		if seen[key] {
			t.Errorf("there are two of %s", key)
		}
		seen[key] = true
	}
	for _, event := range rules.Events() {
		claim("event", event.Kind())
	}
	for _, table := range rules.Tables() {
		claim("table", table)
	}
	for _, subgame := range rules.Subgames {
		for _, setting := range subgame.Settings {
			for _, name := range append([]string{setting.Name}, setting.Also...) {
				claim("setting", name)
			}
		}
	}
}
