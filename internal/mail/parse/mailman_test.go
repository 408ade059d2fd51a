package parse_test

import (
	"path/filepath"
	"strings"
	"testing"

	"croupier/internal/mail/parse"
)

func TestMailman3(t *testing.T) {
	ignored := map[string]string{"bot-own": "own mail", "digest": "digest", "notice-held": "held", "robot": "list's software"}
	authors := map[string]string{"from-differs-from-envelope.eml": "bob@example.test", "from-nonmember-envelope-member.eml": "dave@example.test"}
	paths, _ := filepath.Glob("../../../testdata/mailman3/*.eml")
	if len(paths) == 0 {
		t.Fatal("testdata/mailman3 holds no mail")
	}
	for _, path := range paths {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			got := parse.Read([]byte(contentOf(t, path)), parse.List{Address: "spoon-business@lists.example.test", Bot: list.Bot})
			for prefix, reason := range ignored {
				if strings.HasPrefix(name, prefix) {
					if !strings.Contains(got.Ignored, reason) || got.Text != "" || (got.Bounce != nil) != (reason == "held") {
						t.Errorf("read as\n%s", describe(got))
					}
					return
				}
			}
			author, text := "alice@example.test", "I challenge Bob to a Duel, wagering 3 Amplitude."
			if other, ok := authors[name]; ok {
				author = other
			}
			if strings.HasPrefix(name, "flowed") {
				text = "Having considered the matter at some length, " + text
			}
			if strings.HasPrefix(name, "base64") {
				text += "\nI name my move “Épée ⚔”."
			}
			if got.Author != author || got.Text != text || !got.OnList || got.Received.IsZero() || !strings.HasSuffix(got.MessageID, "@example.test") {
				t.Errorf("read as\n%s", describe(got))
			}
		})
	}
}
