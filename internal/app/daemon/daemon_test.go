package daemon

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/mail"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"croupier/internal/app/admin/service"
	"croupier/internal/config"
	"croupier/internal/mail/compose"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/mailserver"
)

// rig is a daemon, its servers, and a clock that they share.
type rig struct {
	*Daemon
	t       testing.TB
	ctx     context.Context
	server  *mailserver.Server
	dir     string
	config  config.Config
	elapsed atomic.Int64
	posts   int
}

func (r *rig) clock() time.Time {
	return time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(r.elapsed.Load()))
}

func (r *rig) pass(d time.Duration) { r.elapsed.Add(int64(d)) }

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// newRig makes a game of Alice and Bob, and sends its opening mail.
func newRig(t testing.TB) *rig {
	t.Helper()
	return newRigWith(t, mailserver.Quirks{})
}

func newRigWith(t testing.TB, quirks mailserver.Quirks) *rig {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r := &rig{t: t, ctx: ctx}
	r.server, r.dir, r.config = mailserver.ForTest(t, mailserver.Options{Now: r.clock, Quirks: quirks})
	r.post(mailserver.Alice, "I roll 1d20.") // from before the game
	r.pass(time.Minute)
	game, err := pipeline.Create(r.dir, r.config, r.clock())
	r.must(err)
	r.must(game.Close())
	r.open()
	t.Cleanup(func() { r.Close() })
	r.do("I register Alice with address alice@example.test. I register Bob with address bob@example.test. " +
		"I set Alice's Amplitude to 30. I set Bob's Amplitude to 30.")
	r.settle()
	return r
}

func (r *rig) open() {
	r.t.Helper()
	d, err := Open(r.dir, Options{Now: r.clock, Log: slog.New(slog.DiscardHandler)})
	r.must(err)
	r.Daemon = d
}

// do is a shell command, with a database connection of its own.
func (r *rig) do(text string) {
	r.t.Helper()
	shell, err := pipeline.Open(r.dir)
	r.must(err)
	defer shell.Close()
	_, err = shell.Commit(pipeline.Shell("", text, r.clock()))
	r.must(err)
}

func (r *rig) settle() {
	r.t.Helper()
	r.must(r.Drain(r.ctx))
	r.must(r.Flush(r.ctx))
}

// post returns the mail's Message-ID.
func (r *rig) post(from, text string) string {
	r.posts++
	id := fmt.Sprintf("<post%d@example.test>", r.posts)
	raw := fmt.Sprintf("From: %s\r\nTo: %s\r\nSubject: Business\r\nMessage-Id: %s\r\n\r\n%s\r\n", from, mailserver.List, id, text)
	r.must(r.server.Deliver(from, mailserver.List, []byte(raw)))
	return id
}

// headers gives one header of each mail that the bot has sent to a user.
func (r *rig) headers(address, name string) (values []string) {
	for _, raw := range r.server.Mail(address) {
		if m, err := mail.ReadMessage(bytes.NewReader(raw)); err == nil && m.Header.Get(compose.Header) != "" {
			values = append(values, m.Header.Get(name))
		}
	}
	return values
}

func (r *rig) answers(id string) int {
	return len(slices.DeleteFunc(r.headers(mailserver.Bob, "In-Reply-To"), func(parent string) bool { return parent != id }))
}

// queue puts mail in the outbox, each with its name for a subject.
func (r *rig) queue(to string, names ...string) {
	r.must(r.Game.Store.Update(func(tx *store.Tx) error {
		for _, name := range names {
			tx.Queue(compose.Mail{
				From: mailserver.Bot, To: []string{to}, Subject: "#" + name, MessageID: name + "@example.test",
				Date: r.clock(), Private: to != mailserver.List,
			}, 0)
		}
		return nil
	}))
}

func (r *rig) mustHaveDelivered(want string) {
	r.t.Helper()
	var got []string
	for _, subject := range r.headers(mailserver.Bob, "Subject") {
		if _, name, queued := strings.Cut(subject, "#"); queued {
			got = append(got, name)
		}
	}
	if strings.Join(got, " ") != want {
		r.t.Errorf("Bob has %q, want %q", got, want)
	}
}

func TestAMailActsOnceThroughRestartsAndRenumbering(t *testing.T) {
	r := newRig(t)
	first := r.post(mailserver.Alice, "I roll 2d6.")
	r.settle()
	r.must(r.Close())
	second := r.post(mailserver.Alice, "I roll 3d6.")
	r.open()
	r.must(r.Drain(r.ctx))
	r.must(r.Close())
	r.server.Renumber(mailserver.Bot, 2)
	third := r.post(mailserver.Alice, "I roll 4d6.")
	r.open()
	r.settle()
	got := []int{r.answers("<post1@example.test>"), r.answers(first), r.answers(second), r.answers(third)}
	if !slices.Equal(got, []int{0, 1, 1, 1}) {
		t.Errorf("the four posts were answered %v times", got)
	}
}

func TestDeadlinesWaitForTheMailbox(t *testing.T) {
	const day = 24 * time.Hour
	r := newRig(t)
	r.post(mailserver.Alice, "I challenge Bob to a Duel, wagering 3 Amplitude.")
	r.settle()
	r.pass(11 * day)
	timely := r.post(mailserver.Bob, "I accept the Duel.")
	r.pass(2 * day)

	before := len(r.server.Mail(mailserver.Bob))
	r.server.Inject(mailserver.Once(mailserver.IMAPFetch, mailserver.ErrHangUp))
	if err := r.Drain(r.ctx); err == nil {
		t.Fatal("the drain did not fail")
	}
	r.settle()
	news := string(bytes.Join(r.server.Mail(mailserver.Bob)[before:], nil))
	if r.answers(timely) != 1 || !strings.Contains(news, "accept") || strings.Contains(news, "expire") {
		t.Errorf("the timely acceptance did not count:\n%s", news)
	}
}

func TestPostsKeepTheirOrderAndPrivateMailPassesThem(t *testing.T) {
	r := newRig(t)
	r.queue(mailserver.List, "one", "two")
	r.queue(mailserver.Bob, "private")
	r.server.Inject(mailserver.Once(mailserver.SMTPData, &smtp.SMTPError{Code: 451, Message: "later"}))
	r.must(r.Flush(r.ctx))
	r.mustHaveDelivered("private")
	r.pass(firstRetry)
	r.must(r.Flush(r.ctx))
	r.mustHaveDelivered("private one two")
}

func TestOnlyAMailsOwnFaultSetsItAside(t *testing.T) {
	r := newRig(t)
	r.queue("nobody@example.test", "lost")
	r.queue(mailserver.Bob, "next")
	r.server.HangUp()
	r.server.Inject(mailserver.Once(mailserver.SMTPLogin, smtp.ErrAuthFailed))
	if err := r.Flush(r.ctx); err == nil {
		t.Fatal("the login did not fail")
	}
	r.must(r.Flush(r.ctx))
	r.mustHaveDelivered("next")
	r.must(r.Game.Store.View(func(tx *store.Tx) error {
		if left := tx.Unsent(); len(left) != 1 || left[0].Stage != store.Rejected || !strings.Contains(left[0].Reason, "No such user") {
			t.Errorf("the outbox holds %+v", left)
		}
		return nil
	}))
}

func TestADatabaseThatFailsLosesAndRepeatsNothing(t *testing.T) {
	r := newRig(t)
	db, err := sql.Open("sqlite", filepath.Join(r.dir, store.FileName))
	r.must(err)
	defer db.Close()
	r.queue(mailserver.List, "one", "two")
	roll := r.post(mailserver.Alice, "I roll 2d6.")
	_, err = db.Exec(`CREATE TRIGGER no_marks BEFORE UPDATE ON outbox BEGIN SELECT raise(ABORT, 'disk full'); END;
		CREATE TRIGGER no_mail BEFORE INSERT ON outbox BEGIN SELECT raise(ABORT, 'disk full'); END`)
	r.must(err)
	for range 3 {
		if r.Drain(r.ctx) == nil || r.Flush(r.ctx) == nil {
			t.Fatal("the failure went unnoticed")
		}
	}
	_, err = db.Exec(`DROP TRIGGER no_marks; DROP TRIGGER no_mail`)
	r.must(err)
	r.must(r.Flush(r.ctx))
	r.settle()
	r.mustHaveDelivered("one two")
	if r.answers(roll) != 1 {
		t.Errorf("the roll was answered %d times", r.answers(roll))
	}
}

func TestAStopFinishesTheMailInFlight(t *testing.T) {
	r := newRig(t)
	r.queue(mailserver.List, "one", "two")
	ctx, stop := context.WithCancel(r.ctx)
	defer stop()
	r.server.Inject(func(step mailserver.Step, _ string) error {
		if step == mailserver.SMTPFiled {
			stop()
			time.Sleep(20 * time.Millisecond)
		}
		return nil
	})
	if err := r.Flush(ctx); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	r.mustHaveDelivered("one")
	r.must(r.Flush(r.ctx))
	r.mustHaveDelivered("one two")
}

func TestShadowModeSendsNothingAndNeverFloodsTheList(t *testing.T) {
	r := newRig(t)
	reopen := func(shadow bool) {
		r.must(r.Close())
		r.config.Shadow = shadow
		r.must(config.Write(r.dir, r.config))
	}
	reopen(true)
	r.open()
	roll := r.post(mailserver.Alice, "I roll 2d6.")
	r.settle()
	reopen(false)
	_, err := Open(r.dir, Options{})
	if _, incurable := errors.AsType[*config.Error](err); !incurable || r.answers(roll) != 0 {
		t.Fatalf("got %v, and %d answers", err, r.answers(roll))
	}
	r.must(os.Remove(filepath.Join(r.dir, shadowMark)))
	r.open()
	r.settle()
	if r.answers(roll) != 1 {
		t.Errorf("got %d answers", r.answers(roll))
	}
}

func TestASecondDaemonIsRefused(t *testing.T) {
	if _, err := Open(newRig(t).dir, Options{}); !errors.Is(err, service.ErrRunning) {
		t.Errorf("got %v", err)
	}
}
