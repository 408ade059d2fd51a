package main

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// display is a screen that a test can read while the demo writes.
type display struct {
	mu   sync.Mutex
	text strings.Builder
}

func (d *display) Write(p []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.text.Write(p)
}

func (d *display) String() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.text.String()
}

func TestTheDemoPlaysToTheEndAndThenTakesOrders(t *testing.T) {
	keyboard, keys := io.Pipe()
	defer keys.Close()
	out, done := new(display), make(chan error, 1)
	go func() { done <- run(t.Context(), keyboard, out) }()

	read := 0
	expect := func(pattern string) {
		t.Helper()
		wanted := regexp.MustCompile(pattern)
		for giveUp := time.After(2 * time.Minute); ; {
			if at := wanted.FindStringIndex(out.String()[read:]); at != nil {
				read += at[1]
				return
			}
			select {
			case err := <-done:
				t.Fatalf("the demo ended with %v before %q:\n%s", err, pattern, out.String()[read:])
			case <-giveUp:
				t.Fatalf("no %q in:\n%s", pattern, out.String()[read:])
			case <-time.After(20 * time.Millisecond):
			}
		}
	}
	for _, scene := range []string{"display is at http://127.0.0.1:", "is the Viktor", "booster", "Your turn in Battle 1", "Alice plays", "has won Battle 1|Battle 1 has ended in a draw",
		"Carol has enacted the house rule Wishing Well", "Alice wishes for a quorum", "Bob rolls 1d6", "IMAP +127.0.0.1:"} {
		expect(scene)
	}
	for _, typed := range [][2]string{
		{"nonsense", "Begin with who speaks"},
		{"Carol: I roll 2d6.", "Carol rolls 2d6"},
		{"carol to bot: I request help.", "in private, to <carol@example.test>"},
		{"alice: I set Bob's Amplitude to 9.", "Refused"},
		{"admin: I appoint Carol as Dealer.", "Dealer"},
	} {
		if _, err := io.WriteString(keys, typed[0]+"\n"); err != nil {
			t.Fatal(err)
		}
		expect(typed[1])
	}
	keys.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}
