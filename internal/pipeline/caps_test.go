package pipeline_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/language/sentence"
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
		rolls: "One mail may make the bot post 30 KB",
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

func TestOneMailCannotFloodOtherPlayers(t *testing.T) {
	const changes = 30
	text := strings.Repeat("I add the address bob@other.example.test to Bob. I remove the address bob@other.example.test from Bob.\n", changes)
	g := transcript.New(t, 0)
	g.Must("", "I appoint Alice as Recordkeeper.")
	g.Post("Alice", text)
	sent := g.Reply("Alice", "Yes.")
	toBob := lo.CountBy(sent, func(m compose.Mail) bool { return m.Private && slices.Contains(m.To, "bob@example.test") })
	if toBob != 20 || !says(sent, "send 20 private mails") {
		t.Errorf("Bob got %d of %d mails: %.600v", toBob, len(sent), sent)
	}
	g.CheckAudit()
}

func TestAListPastItsLimitIsNotDroppedInSilence(t *testing.T) {
	if sent := withDecks(t).Post("Alice", "I challenge "+strings.Repeat("Bob, ", 300)+"zzz to a Battle."); !says(sent, "too long and tangled") {
		t.Errorf("the bot sent %.300v", sent)
	}
}

func TestProseIsReadUpToTheLimit(t *testing.T) {
	const talk = "I think that the proposal goes too far, but I can see why Bob wants it. When I joined, we had no such rule.\n" +
		"I have read the rest, and I find it wanting in most respects. Quorum is a matter for another day.\n\n"
	for _, size := range []int{40_000, sentence.MaxText - 100} {
		sent := transcript.New(t, 0).Post("Alice", "I roll 2d6.\n\n"+strings.Repeat(talk, size/len(talk)))
		if len(sent) != 1 || !says(sent, "2d6") {
			t.Errorf("%d bytes of talk drew %.300v", size, sent)
		}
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
