package pipeline_test

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/emersion/go-msgauth/dkim"

	"croupier/internal/testkit/transcript"
)

var (
	signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	keyRecord  = "v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(signingKey.Public().(ed25519.PublicKey))
)

// signedByCarol returns her nth mail, as the list delivers it.
func signedByCarol(t *testing.T, g *transcript.Game, n int, to, text string) []byte {
	mail := fmt.Sprintf("From: carol@example.test\r\nTo: %s\r\nMessage-ID: <signed-%d@example.test>\r\nSubject: Bye\r\n\r\n%s\r\n", to, n, text)
	post := bytes.NewBufferString("List-Id: <" + g.Config.List.ID + ">\r\n")
	must(t, dkim.Sign(post, bytes.NewBufferString(mail), &dkim.SignOptions{Domain: "example.test", Selector: "s", Signer: signingKey}))
	return post.Bytes()
}

func TestASignatureSparesTheConfirmationOnlyOnMailMeantForTheGame(t *testing.T) {
	for to, want := range map[string]string{transcript.List: "has deregistered", "friend@example.test": "Please confirm"} {
		g := transcript.New(t, 0)
		g.Proof.LookupTXT = func(string) ([]string, error) { return []string{keyRecord}, nil }
		if sent := g.Deliver(signedByCarol(t, g, 1, to, "I deregister.")); !says(sent, want) {
			t.Errorf("a signed mail to %s got %v", to, sent)
		}
	}
}
