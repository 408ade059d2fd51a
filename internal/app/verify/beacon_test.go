package verify_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/app/verify"
	"croupier/internal/game/dice"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/mbox"
	"croupier/internal/pipeline"
	"croupier/internal/testkit/beacon"
	"croupier/internal/testkit/transcript"
)

// A beaconGame is a game with the beacon on, and a subscriber who keeps the players' posts.
type beaconGame struct {
	*transcript.Game
	t     *testing.T
	relay *beacon.Relay
	kept  []string
}

func newBeaconGame(t *testing.T) *beaconGame {
	g := &beaconGame{Game: transcript.New(t, 1), t: t}
	g.Pipeline.Now, g.Sleep = func() time.Time { return g.Now }, func(d time.Duration) { g.Now = g.Now.Add(d) }
	g.relay = beacon.Start(g.Pipeline.Now)
	t.Cleanup(g.relay.Close)
	g.Config.Beacon.Relays = []string{g.relay.URL}
	g.Must("", "I turn the beacon on.")
	return g
}

func hop(recipient string, at time.Time) string {
	return fmt.Sprintf("Received: by mx.example.test for <%s>; %s\n", recipient, at.Format(time.RFC1123Z))
}

// send posts a mail a minute on, and gives the bot a copy whose list stamp is moved by shift.
func (g *beaconGame) send(from, text string, shift time.Duration) error {
	g.Now = g.Now.Add(time.Minute)
	raw := string(g.Raw(transcript.Mail{From: from, Text: text}))
	g.kept = append(g.kept, hop("dana@example.test", g.Now)+hop(transcript.List, g.Now)+raw)
	_, err := g.Receive(pipeline.Arrival{Raw: []byte(hop(transcript.Bot, g.Now) + hop(transcript.List, g.Now.Add(shift)) + raw), At: g.Now})
	g.Collect()
	return err
}

func (g *beaconGame) play(from, text string) {
	g.t.Helper()
	if err := g.send(from, text, 0); err != nil {
		g.t.Fatal(err)
	}
}

// mailbox returns all that the subscriber has, the players' posts first.
func (g *beaconGame) mailbox() []string {
	mails := slices.Clone(g.kept)
	for _, post := range g.Sent {
		if !post.Private {
			mails = append(mails, hop("dana@example.test", post.Date)+fmt.Sprintf("From: %s\nTo: %s\nSubject: %s\nMessage-ID: <%s>\nIn-Reply-To: <%s>\nX-Croupier: post\n\n%s",
				post.From, post.To[0], post.Subject, post.MessageID, post.InReplyTo, post.Body))
		}
	}
	return mails
}

func verifyMails(mails []string) verify.Report {
	var v verify.Verifier
	for i, raw := range mails {
		v.Add(mbox.Message{Name: fmt.Sprint("mail ", i+1), Raw: []byte(raw)})
	}
	return v.Report()
}

// wantFindings requires each finding to hold the words at its place, and no more findings.
func wantFindings(t *testing.T, findings []verify.Finding, words ...string) {
	t.Helper()
	if !slices.EqualFunc(findings, words, func(f verify.Finding, w string) bool { return strings.Contains(f.Text, w) }) {
		t.Errorf("got %+v, want %q", findings, words)
	}
}

const testChain = "which is not quicknet. You must trust that chain"

func TestASeasonUnderTheBeacon(t *testing.T) {
	g := newBeaconGame(t)
	g.Must("", "I enact the stock rule Raffle.")
	g.play("Alice", "I challenge Bob to a Duel, wagering 3 Amplitude, and roll, including any ties. I enter the raffle.")
	g.play("Bob", "I accept the Duel and roll, including any ties. I enter the raffle.")
	for _, player := range []string{"Alice", "Bob"} {
		g.play(player, "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library.")
	}
	for _, order := range []string{"", ", in the order Alice and Bob"} {
		g.play("Alice", "I challenge Bob to a Battle, using Main"+order+".")
		g.play("Bob", "I accept the Battle, using Main.")
		g.Must("Bob", "I concede.")
	}
	if answer := g.Post("Carol", "I request a check of the dice in Duel 1.")[0].Body; !strings.Contains(answer, "of the beacon") || !strings.Contains(answer, "no fault") {
		t.Error(answer)
	}
	g.Wait(12 * 24 * time.Hour) // the raffle is drawn
	g.CheckAudit()

	mails := g.mailbox()
	report := verifyMails(mails)
	wantFindings(t, report.Wrong)
	wantFindings(t, report.Unchecked, testChain)
	if got := report.Checked; got.Rounds != 6 || got.Witnessed != 6 || got.Battles != 2 || got.Boosters != 2 {
		t.Errorf("got %+v", got)
	}
	wantFindings(t, verifyMails(mails[len(g.kept):]).Unchecked, testChain, "is missing, or has lost its Received lines")

	t.Run("in Python", func(t *testing.T) {
		posts := slices.DeleteFunc(slices.Clone(g.Sent), func(mail compose.Mail) bool { return mail.Private })
		if printed, err := python(t, posts); err != nil || printed != fmt.Sprintf("%d draws are as posted\n", report.Checked.Rolls+report.Checked.Boosters) {
			t.Errorf("it printed %q: %v", printed, err)
		}
	})

	late := slices.Clone(mails)
	raffle := slices.IndexFunc(late, func(raw string) bool { return strings.Contains(raw, "Z deadline") })
	late[raffle] = hop("dana@example.test", g.Now.Add(48*time.Hour)) + late[raffle]
	wantFindings(t, verifyMails(late).Unchecked, testChain, "follows from a deadline at 2027-01-13 00:00:00 UTC")

	begun := regexp.MustCompile(`(\[battle-2\] digest )\w+`)
	for i := range mails {
		mails[i] = begun.ReplaceAllString(mails[i], "${1}0123456789abcdef")
	}
	if wrong := verifyMails(mails).Wrong; len(wrong) == 0 || !strings.Contains(wrong[0].Text, "is not the one that round") {
		t.Errorf("a Battle's chosen digest gave %+v", wrong)
	}
}

func TestAHostThatChoosesTheRoundIsCaught(t *testing.T) {
	for shift, want := range map[time.Duration]string{-time.Hour: "too early", -3 * time.Second: "too early", 3 * time.Second: "too late"} {
		g := newBeaconGame(t)
		if err := g.send("Alice", "I roll 9d6.", shift); err != nil {
			t.Fatal(err)
		}
		wantFindings(t, verifyMails(g.mailbox()).Wrong, want+": the list's stamp in mail 1")
	}
}

func TestARoundTakenFromAnotherMailIsNoted(t *testing.T) {
	g := newBeaconGame(t)
	g.play("Alice", "I roll 9d6.")
	// The reader's mailbox shows small talk under that Message-ID, and the roll in a later mail.
	mails, later := g.mailbox(), g.Now.Add(-time.Second)
	post := mails[len(mails)-1]
	mails[0], mails[len(mails)-1] = strings.Replace(mails[0], "I roll 9d6.", "Nice weather.", 1), hop("dana@example.test", g.Now)+post
	mails = append(mails, hop("dana@example.test", later)+hop(transcript.List, later)+string(g.Raw(transcript.Mail{From: "Alice", Text: "I roll 9d6."})))
	wantFindings(t, verifyMails(mails).Unchecked, testChain, "which the bot did not answer")

	mails[len(mails)-2] = strings.Replace(post, "In-Reply-To: <mail-1@", "In-Reply-To: <mail-2@", 1)
	wantFindings(t, verifyMails(mails).Unchecked, testChain, "is not sent as a reply to that")
}

// restamp gives a round the number and signature that another source would call for.
func restamp(round *dice.Round, source dice.Source) {
	round.Stamp.Source = source
	round.Number = beacon.Chain.RoundFor(round.Stamp)
	round.Signature = beacon.Sign(round.Number)
}

func TestAnAlteredRoundIsCaught(t *testing.T) {
	g := newBeaconGame(t)
	g.play("Alice", "I roll 9d6.")
	mails := g.mailbox()
	last := mails[len(mails)-1]
	start := strings.Index(last, dice.FooterMark)
	footer, err := dice.ReadFooter(strings.Split(last[start:], "\n"))
	if err != nil {
		t.Fatal(err)
	}
	// Each forgery shows the dice that follow from it, as a cheating bot's would.
	for want, forge := range map[string]func(*dice.Footer){
		"is forged or damaged":              func(f *dice.Footer) { f.Round.Signature = beacon.Sign(1) },
		"too early: its own stamp":          func(f *dice.Footer) { f.Round.Number--; f.Round.Signature = beacon.Sign(f.Round.Number) },
		"too late: its own stamp":           func(f *dice.Footer) { f.Round.Number++; f.Round.Signature = beacon.Sign(f.Round.Number) },
		"but the one announced is":          func(f *dice.Footer) { f.Round.Chain, f.Round.Signature = "deadbeef", beacon.Sign(1) },
		"is of the chain 52db9ba7":          func(f *dice.Footer) { f.Round.Chain = dice.Quicknet.Tag() },
		"takes its round from the shell":    func(f *dice.Footer) { restamp(f.Round, dice.FromShell) },
		"takes its round from the deadline": func(f *dice.Footer) { restamp(f.Round, dice.FromDeadline) },
		"which no post had turned off.":     func(f *dice.Footer) { f.Round = nil },
	} {
		forged, nine := footer, dice.Handful{Count: 9, Sides: 6}
		forged.Round = new(*footer.Round)
		forge(&forged)
		entry := dice.Rolled("roll", "Alice", forged.Stream(nine.StreamLabel("roll")).Throw(nine)).Lines()[0]
		mails[len(mails)-1] = regexp.MustCompile(`# \[roll\].*`).ReplaceAllString(last[:start], entry) + strings.Join(forged.Lines(), "\n")
		wantFindings(t, verifyMails(mails).Wrong, want)
	}
}

func TestADamagedAnnouncementFailsOnlyItsOwnPost(t *testing.T) {
	g := newBeaconGame(t)
	g.play("Alice", "I roll 9d6.")
	mails := g.mailbox()
	for i := range mails {
		mails[i] = strings.Replace(mails[i], ", genesis ", ", genesis x", 1)
	}
	report := verifyMails(mails)
	wantFindings(t, report.Wrong, "cannot be used")
	wantFindings(t, report.Unchecked, "taken on trust")
}

func TestTheVerdictNamesPostsInOrder(t *testing.T) {
	var report verify.Report
	for _, post := range []int{1, 2, 2, 3, 4, 5, 6} {
		report.Wrong = append(report.Wrong, verify.Finding{Post: post, Text: "It is wrong."})
	}
	for range 20 {
		if got := report.String(); !strings.Contains(got, "MISMATCH in post 1, post 2, post 3, post 4, post 5 and post 6.") {
			t.Fatal(got)
		}
	}
}

func TestWhatHasNoWitnessIsListed(t *testing.T) {
	g := newBeaconGame(t)
	g.Must("Alice", "I roll 2d6.")
	g.Must("Alice", "I require proof for all my actions.")
	g.play("Alice", "I roll 3d6.")
	g.Reply("Alice", "Yes")

	g.play("Bob", "I roll 4d6.")
	g.Now = g.Now.Add(-2 * time.Minute)
	g.play("Carol", "I roll 5d6.") // it was held back

	g.Now = g.Now.Add(time.Hour)
	g.relay.Down.Store(true)
	if err := g.send("Bob", "I roll 6d6.", 0); err == nil {
		t.Fatal("a die was rolled in the outage")
	}
	g.Must("", "I turn the beacon off.")
	if _, err := g.Receive(pipeline.Arrival{Raw: []byte(g.kept[len(g.kept)-1]), At: g.Now}); err != nil {
		t.Fatal(err)
	}
	g.play("Bob", "I roll 7d6.")

	report := verifyMails(g.mailbox())
	wantFindings(t, report.Wrong)
	wantFindings(t, report.Unchecked, testChain, "released when post 9 turned the beacon off: [roll]",
		"from the shell", "in private mail", "could have chosen which came first", "after post 9 turned the beacon off")
	if verdict := strings.Join(strings.Fields(report.String()), " "); !strings.HasSuffix(verdict, "the admin chose 2 rounds of the beacon.") {
		t.Error(verdict)
	}
}

// The files are a frozen vector, with a round that quicknet really published.
func TestAPostWithARealRound(t *testing.T) {
	var mails []string
	for _, name := range []string{"roll", "post"} {
		raw, err := os.ReadFile("testdata/quicknet-" + name + ".eml")
		if err != nil {
			t.Fatal(err)
		}
		mails = append(mails, string(raw))
	}
	report := verifyMails(mails)
	if got := report.Checked; !report.Passed() || got.Rounds != 1 || got.Witnessed != 1 || got.Dice != 10 {
		t.Error(report)
	}
}
