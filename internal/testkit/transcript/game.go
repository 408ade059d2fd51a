package transcript

import (
	"fmt"
	"mime"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/config"
	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/mail/compose"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/roster"
)

// The addresses of a test game.
const (
	List = "business@lists.example.test"
	Bot  = "bot@example.test"
)

// Start is when every test game is created: the start of nweek 1, nday 1.
var Start = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

// Roster is who plays in every test game. Nobody holds an office.
var Roster = roster.Import{
	{Name: "Alice", Address: "alice@example.test", Amplitude: 30, Genechips: 50},
	{Name: "Bob", Address: "bob@example.test", Amplitude: 30, Genechips: 50},
	{Name: "Carol", Address: "carol@example.test", Amplitude: 9, Genechips: 20},
	{Name: "Dana", Address: "dana@example.test"},
}

// A Game is a real game directory with a clock and dice of its own. Its methods
// fail the test on an error, and return the mail that the bot queued.
type Game struct {
	*pipeline.Pipeline
	Dir  string
	Now  time.Time
	Sent []compose.Mail // all the bot's mail so far
	// Reports has methods return the nweekly reports too, which most tests do not want.
	Reports bool

	t     testing.TB
	mails int
}

// New creates a game for the Roster, whose dice follow from seed. Its Core is release
// 1's, so that tuning the set changes no test of something else.
func New(t testing.TB, seed int) *Game {
	t.Helper()
	return NewWith(t, seed, FirstCore())
}

// NewWith is New with another starter set.
func NewWith(t testing.TB, seed int, starter []card.Card) *Game {
	t.Helper()
	g := &Game{t: t, Dir: t.TempDir(), Now: Start}
	var settings config.Config
	settings.List.Address, settings.Bot.Address = List, Bot
	var key dice.Key
	copy(key[:], fmt.Sprint(seed))
	rules, err := rulesStartingWith(starter)
	g.must(err)
	g.Pipeline, err = pipeline.CreateUnder(rules, g.Dir, settings, Start, key)
	g.must(err)
	t.Cleanup(func() { g.must(g.Close()) })
	_, err = g.Perform(Roster, Start)
	g.must(err)
	g.Collect()
	return g
}

// Resume opens a copy of a test game's directory, at the time that it had reached.
func Resume(t testing.TB, dir string) *Game {
	t.Helper()
	g := &Game{t: t, Dir: t.TempDir()}
	g.must(os.CopyFS(g.Dir, os.DirFS(dir)))
	var err error
	g.Pipeline, err = pipeline.Open(g.Dir)
	g.must(err)
	t.Cleanup(func() { g.must(g.Close()) })
	g.must(g.Store.View(func(tx *store.Tx) error {
		g.Now, g.mails = tx.Progress.Reached, tx.NextMail()
		return nil
	}))
	g.Collect()
	return g
}

func (g *Game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// Restart closes the game and opens it again.
func (g *Game) Restart() {
	g.must(g.Close())
	var err error
	g.Pipeline, err = pipeline.Open(g.Dir)
	g.must(err)
}

var periodic = regexp.MustCompile(`^\[auto\] The \S+ report for `)

// Collect returns the mail queued since it was last called.
func (g *Game) Collect() []compose.Mail {
	before := len(g.Sent)
	g.must(g.Store.View(func(tx *store.Tx) error {
		for _, outgoing := range tx.WrittenAfter(before) {
			g.Sent = append(g.Sent, outgoing.Mail)
		}
		return nil
	}))
	return slices.DeleteFunc(slices.Clone(g.Sent[before:]), func(mail compose.Mail) bool {
		return !g.Reports && mail.InReplyTo == "" && periodic.MatchString(mail.Subject)
	})
}

// Look shows the gamestate.
func (g *Game) Look(read func(*game.State)) {
	g.t.Helper()
	g.must(g.View(func(s *game.State) error { read(s); return nil }))
}

// Address returns a player's first address, or one made from a stranger's name.
func (g *Game) Address(name string) string {
	address := strings.ToLower(name) + "@example.test"
	g.Look(func(s *game.State) {
		if player, found := s.PlayerNamed(name); found {
			address = player.Addresses[0]
		}
	})
	return address
}

// A Mail is one that a player writes.
type Mail struct {
	From    string // a name
	Text    string
	Private bool
	Answers *compose.Mail // is quoted under the text
}

// Raw returns a mail as the bot would receive it, under a new Message-ID.
func (g *Game) Raw(m Mail) []byte {
	g.mails++
	header := fmt.Sprintf("From: %s\nMessage-ID: <mail-%d@example.test>\nContent-Type: text/plain; charset=utf-8\n", g.Address(m.From), g.mails)
	if m.Private {
		header += "To: " + Bot + "\n"
	} else {
		header += "To: " + List + "\nList-Id: <" + g.Config.List.ID + ">\n"
	}
	subject, body := "My move", m.Text+"\n"
	if m.Answers != nil {
		subject = "Re: " + m.Answers.Subject
		header += "In-Reply-To: <" + m.Answers.MessageID + ">\n"
		body += "\nCroupier wrote:\n> " + strings.ReplaceAll(m.Answers.Body, "\n", "\n> ") + "\n"
	}
	return []byte(header + "Subject: " + mime.QEncoding.Encode("utf-8", subject) + "\n\n" + body)
}

// Receive commits a mail.
func (g *Game) Receive(arrival pipeline.Arrival) (pipeline.Result, error) {
	return g.Commit(g.Mail(arrival))
}

// Do commits sentences from the shell.
func (g *Game) Do(as, text string, at time.Time) (pipeline.Result, error) {
	return g.Commit(pipeline.Shell(as, text, at))
}

// Perform commits a command as the admin, as an import does.
func (g *Game) Perform(command game.Command, at time.Time) (pipeline.Result, error) {
	return g.Commit(pipeline.Import("", nil, command, at))
}

// Deliver hands the bot a raw mail, which it must be able to judge.
func (g *Game) Deliver(raw []byte) []compose.Mail {
	g.t.Helper()
	receipt, err := g.Receive(pipeline.Arrival{Raw: raw, At: g.Now})
	g.must(err)
	if receipt.Disposition == store.Aside {
		g.t.Fatalf("the mail was set aside: %s", receipt.Reason)
	}
	return g.Collect()
}

// Post sends text to the list, with nothing but its From line to prove it.
func (g *Game) Post(from, text string) []compose.Mail {
	g.t.Helper()
	return g.Deliver(g.Raw(Mail{From: from, Text: text}))
}

// Reply answers, in private, the last private mail that a player was sent.
func (g *Game) Reply(from, text string) []compose.Mail {
	g.t.Helper()
	return g.Deliver(g.Raw(Mail{From: from, Text: text, Private: true, Answers: g.Letter(from, 0)}))
}

// Letter returns a player's last private mail, or one so many before it.
func (g *Game) Letter(name string, back int) *compose.Mail {
	g.t.Helper()
	address := g.Address(name)
	for i := len(g.Sent) - 1; i >= 0; i-- {
		if g.Sent[i].To[0] == address {
			if back--; back < 0 {
				return &g.Sent[i]
			}
		}
	}
	g.t.Fatalf("%s has no such private mail", name)
	return nil
}

// Must runs sentences with proof, as a player or the admin (""). All must succeed.
func (g *Game) Must(as, text string) []compose.Mail {
	g.t.Helper()
	reply, err := g.Do(as, text, g.Now)
	g.must(err)
	if reply.Refused+reply.Notes > 0 || len(reply.Sentences) == 0 {
		g.t.Fatalf("%q did not succeed:\n%s", text, g.show(reply.Mails))
	}
	return g.Collect()
}

// Wait lets time pass, with an empty mailbox.
func (g *Game) Wait(d time.Duration) []compose.Mail {
	g.t.Helper()
	g.Now = g.Now.Add(d)
	_, err := g.Commit(pipeline.Tick(g.Now))
	g.must(err)
	return g.Collect()
}
