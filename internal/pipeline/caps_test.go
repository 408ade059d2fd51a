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

func TestOneMailCannotFloodTheList(t *testing.T) {
	rolls := strings.Repeat("I roll 100d1000000 100 times.\n", 5)
	for text, note := range map[string]string{
		rolls: "One mail may make the bot post 50 KB",
		"I offer Bob 1 Duct Tape for 1 Genechip.\n" + rolls[:len(rolls)/5*4]: "Please confirm",
	} {
		g := withDecks(t)
		g.Must("", "I grant Alice 1 Duct Tape.")
		sent := g.Post("Alice", text)
		if n := len(posts(sent)); n != 2 || len(sent) != 3 || !says(sent, note) {
			t.Errorf("%.30q drew %d posts and %d mails in all", text, n, len(sent))
		}
		g.CheckAudit()
	}
}

func TestOneMailCannotFloodItsAuthor(t *testing.T) {
	sent := withDecks(t).Post("Alice", strings.Repeat("I request the set Core.\n", 500))
	if len(sent) != 1 || len(sent[0].Body) > 110_000 || !says(sent, "Send the rest in another mail") {
		t.Errorf("it drew %d mails, the first of %d bytes", len(sent), len(sent[0].Body))
	}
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
