package pipeline_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/mailserver"
	"croupier/internal/testkit/transcript"
)

// withAttachment is a list post that carries 100 KB besides its text.
func withAttachment(id, from, text string) []byte {
	return fmt.Appendf(nil, "From: %s\nTo: %s\nList-Id: <business.lists.example.test>\nMessage-ID: <%s@example.test>\nSubject: Business\n"+
		"Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain\n\n%s\n--b\nContent-Type: image/png\n"+
		"Content-Transfer-Encoding: base64\n\n%s--b--\n", from, mailserver.List, id, text, strings.Repeat(strings.Repeat("QUJD", 19)+"\n", 1300))
}

func TestOtherBusinessLeavesOnlyItsRow(t *testing.T) {
	g := transcript.New(t, 0)
	receive := func(raw []byte) (mail store.Mail) {
		t.Helper()
		result, err := g.Receive(pipeline.Arrival{Raw: raw, At: g.Now})
		if err == nil {
			err = g.Store.View(func(tx *store.Tx) error { mail, _ = tx.Mail(result.Number); return nil })
		}
		if err != nil {
			t.Fatal(err)
		}
		return mail
	}
	size := func() int64 {
		file := filepath.Join(t.TempDir(), "backup")
		if err := g.Store.BackUp(file); err != nil {
			t.Fatal(err)
		}
		info, _ := os.Stat(file)
		return info.Size()
	}
	before := size()
	for n := range 20 {
		receive(withAttachment(fmt.Sprint("vote", n), mailserver.Alice, "I vote FOR p71."))
		receive(withAttachment(fmt.Sprint("spam", n), "stranger@example.test", "Cheap watches."))
	}
	if grown := size() - before; grown > 40<<10 {
		t.Errorf("4 MB of other business made the game %d bytes larger", grown)
	}
	if again := receive(withAttachment("vote0", mailserver.Alice, "I vote FOR p71.")); again.Number != 0 {
		t.Errorf("a duplicate was read as mail %d", again.Number)
	}
	if trace, err := g.Why("<vote0@example.test>"); !strings.Contains(trace, "Its fate: read") {
		t.Errorf("got %q, %v", trace, err)
	}
	for id, text := range map[string]string{"acted": "I roll 2d6.", "refused": "I accept Duel 9."} {
		if kept := receive(withAttachment(id, mailserver.Alice, text)).Raw; !bytes.Contains(kept, []byte(text)) || len(kept) > 20<<10 {
			t.Errorf("of the mail that was %s, %d bytes are kept", id, len(kept))
		}
	}
	g.CheckAudit()
}
