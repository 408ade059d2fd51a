package pipeline_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/mail/compose"
	"croupier/internal/testkit/transcript"
)

func posts(sent []compose.Mail) []compose.Mail {
	return lo.Reject(sent, func(m compose.Mail, _ int) bool { return m.Private })
}

// withDecks returns a game in which Alice and Bob can battle.
func withDecks(t *testing.T) *transcript.Game {
	g := transcript.New(t, 0)
	for _, name := range []string{"Alice", "Bob"} {
		g.Must(name, "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library.")
	}
	return g
}

func TestOneMailCannotFloodTheListLater(t *testing.T) {
	g := withDecks(t)
	if sent := g.Post("Alice", "I challenge Bob to a Battle 100 times."); !says(sent, "at most 10 invitations open") {
		t.Errorf("the bot sent %v", sent)
	}
	if lapsed := g.Wait(13 * nday); len(lapsed) != 10 {
		t.Errorf("an nweek later the bot sent %d mails", len(lapsed))
	}
}

func TestAListShapedSentenceIsReadInBoundedMemory(t *testing.T) {
	g := withDecks(t)
	for _, items := range []int{220, 70_000} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		sent := g.Post("Alice", "I play "+strings.Repeat("Duct Tape and ", items)+"zzz ?x.")
		runtime.ReadMemStats(&after)
		if grown := (after.Sys - before.Sys) >> 20; grown > 150 || !says(sent, "too long and tangled") {
			t.Errorf("%d items took %d MiB, and got %.300v", items, grown, sent)
		}
	}
}
