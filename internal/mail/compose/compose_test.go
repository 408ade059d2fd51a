package compose

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-message/mail"
	"pgregory.net/rapid"
)

func post() Mail {
	return Mail{
		From: "bot@example.test", To: []string{"business@lists.example.test"}, Subject: "[auto] A Duel",
		Body: "Alice rolls.\n", MessageID: "2@example.test", InReplyTo: "1@example.test",
		References: []string{"0@example.test"}, Date: time.Date(2027, 1, 6, 14, 2, 0, 0, time.UTC),
	}
}

func read(t rapid.TB, m Mail) (header mail.Header, body string) {
	raw, err := m.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.SplitSeq(raw, []byte("\r\n")) {
		if len(line) > maxLine || bytes.ContainsFunc(line, func(r rune) bool { return r > '~' || r == '\r' || r == '\n' || r == 0 }) {
			t.Fatalf("SMTP cannot carry the line %q", line)
		}
	}
	reader, err := mail.CreateReader(bytes.NewReader(raw))
	if err != nil {
		t.Fatal(err)
	}
	part, err := reader.NextPart()
	if err != nil {
		t.Fatal(err)
	}
	text, _ := io.ReadAll(part.Body)
	return reader.Header, string(text)
}

func TestAPostHasNothingThatAListDrops(t *testing.T) {
	raw, err := post().Bytes()
	want := `Content-Transfer-Encoding: 7bit
From: "Croupier" <bot@example.test>
To: <business@lists.example.test>
Subject: [auto] A Duel
Date: Wed, 06 Jan 2027 14:02:00 +0000
Message-Id: <2@example.test>
References: <0@example.test> <1@example.test>
In-Reply-To: <1@example.test>
Reply-To: <business@lists.example.test>
X-Croupier: notice
Mime-Version: 1.0
Content-Type: text/plain; charset=utf-8

Alice rolls.
`
	if err != nil || string(raw) != strings.ReplaceAll(want, "\n", "\r\n") {
		t.Errorf("got %v:\n%s", err, raw)
	}
}

func TestPrivateMailIsAnsweredToTheBot(t *testing.T) {
	m := post()
	m.Private = true
	header, _ := read(t, m)
	if !strings.Contains(header.Get("Reply-To"), "<bot@example.test>") || !header.Has("Auto-Submitted") || !header.Has(Header) {
		t.Errorf("got %v", header.Map())
	}
}

func TestALongThreadKeepsItsRootAndItsEnd(t *testing.T) {
	m := post()
	for i := range 500 {
		m.References = append(m.References, fmt.Sprintf("r%d@example.test", i))
	}
	header, _ := read(t, m)
	ids, _ := header.MsgIDList("References")
	if len(ids) != maxReferences || ids[0] != "0@example.test" || ids[len(ids)-1] != "1@example.test" {
		t.Errorf("got %v", ids)
	}
}

func TestABadAddressIsAnError(t *testing.T) {
	for _, to := range [][]string{nil, {"alice"}, {"alice@example.test\r\nBcc: eve@example.test"}} {
		m := post()
		m.To = to
		if _, err := m.Bytes(); err == nil {
			t.Errorf("%q was accepted", to)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	pieces := []string{"\r\n", "\n", "\r", "Bcc: eve@example.test", "天火狐", " ", "\x00", ">", "=?utf-8?q?=0A?=", "\n.\n", strings.Repeat("x", 1200)}
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8), func(s []string) string { return strings.Join(s, "") })
	known := []string{
		"From", "To", "Subject", "Date", "Message-Id", "References", "In-Reply-To", "Reply-To", Header,
		"Mime-Version", "Content-Type", "Content-Transfer-Encoding",
	}
	rapid.Check(t, func(t *rapid.T) {
		m := post()
		m.Subject, m.Body, m.InReplyTo = text.Draw(t, "subject"), text.Draw(t, "body"), text.Draw(t, "parent")
		header, body := read(t, m)
		for name := range header.Map() {
			if !slices.Contains(known, name) {
				t.Fatalf("gained the header %s", name)
			}
		}
		if subject, _ := header.Subject(); subject == "" || strings.ContainsAny(subject, "\r\n") {
			t.Fatalf("the subject reads %q", subject)
		}
		if body != withCRLF(m.Body) {
			t.Fatalf("the body reads %q", body)
		}
	})
}
