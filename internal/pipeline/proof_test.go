package pipeline_test

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"testing"

	"github.com/emersion/go-msgauth/dkim"

	"croupier/internal/testkit/transcript"
)

func TestASignatureSparesTheConfirmationOnlyOnMailMeantForTheGame(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	record := "v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(key.Public().(ed25519.PublicKey))
	for to, want := range map[string]string{transcript.List: "has deregistered", "friend@example.test": "Please confirm"} {
		g := transcript.New(t, 0)
		g.Proof.LookupTXT = func(string) ([]string, error) { return []string{record}, nil }
		mail := "From: carol@example.test\r\nTo: " + to + "\r\nMessage-ID: <signed@example.test>\r\nSubject: Bye\r\n\r\nI deregister.\r\n"
		post := bytes.NewBufferString("List-Id: <" + g.Config.List.ID + ">\r\n")
		must(t, dkim.Sign(post, bytes.NewBufferString(mail), &dkim.SignOptions{Domain: "example.test", Selector: "s", Signer: key}))
		if sent := g.Deliver(post.Bytes()); !says(sent, want) {
			t.Errorf("a signed mail to %s got %v", to, sent)
		}
	}
}
