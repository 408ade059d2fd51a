package english

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"croupier/internal/subgames/cards/card"
)

func manual(t *testing.T) (pages string) {
	for _, name := range []string{"cards.md", "card-language.md"} {
		raw, err := os.ReadFile("../../../../docs/" + name)
		if err != nil {
			t.Fatal(err)
		}
		pages += string(raw)
	}
	return pages
}

func TestManualExamples(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(manual(t), -1)
	if len(blocks) < 10 {
		t.Fatalf("found only %d examples", len(blocks))
	}
	for i, block := range blocks {
		switch kind, example := block[1], block[2]; kind {
		case "report":
			cards, err := card.Parse(blocks[i-1][2])
			if err != nil {
				t.Fatal(err)
			}
			if got := Check(cards[0]).String(); got != example {
				t.Errorf("the manual's report is now:\n%s", got)
			}
		case "ruling":
			for _, text := range texts(example) {
				if _, err := ReadRuling(text, "Alice", "Bob"); err != nil {
					t.Error(err)
				}
			}
		case "action", "thing":
			for _, text := range texts(example) {
				mustRun(t, either(kind == "thing", "Thing: ", "")+text)
			}
		}
	}
}

func TestManualTables(t *testing.T) {
	frames := map[string]string{"Players": "Deal a card to %.", "Cards": "Destroy %.", "Numbers": "Draw cards equal to %."}
	code, checked := regexp.MustCompile("`([^`]+)`"), 0
	for row := range strings.Lines(manual(t)) {
		cells, spans := strings.Split(row, " | "), code.FindAllStringSubmatch(row, -1)
		if frame, ok := frames[strings.TrimPrefix(cells[0], "| ")]; ok {
			for _, span := range spans {
				mustRun(t, strings.Replace(frame, "%", span[1], 1))
			}
			checked++
		} else if len(cells) == 2 && strings.HasSuffix(cells[0], ".`") && !strings.HasPrefix(cells[0], "| `I ") {
			if Check(draft(spans[0][1])).Automated {
				t.Errorf("the manual says that %q stops", spans[0][1])
			}
			mustRun(t, spans[1][1])
			checked++
		}
	}
	if checked <= len(frames) {
		t.Errorf("found only %d rows", checked)
	}
}

func mustRun(t *testing.T, text string) {
	t.Helper()
	if _, err := Read(draft(text)); err != nil {
		t.Error(err)
	}
	checkText(t, text)
}
