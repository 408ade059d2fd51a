package house_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"croupier/docs"
	"croupier/internal/app/verify"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/mbox"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/house"
	"croupier/internal/subgames/house/stock"
	"croupier/internal/subgames/report"
	"croupier/internal/subgames/rulebook"
	"croupier/internal/testkit/transcript"
)

const nday = 24 * time.Hour

func check(text string) (string, error) {
	var b notice.Body
	err := house.CheckAlone(lo.Must(rulebook.Judge()), house.Tidy(text), &b)
	return b.String(), err
}

func enact(g *transcript.Game, text string) { g.Must("", "I enact this house rule: {{\n"+text+"\n}}") }

// said returns some mail's words, on one line.
func said(mails []compose.Mail) string {
	return strings.Join(strings.Fields(strings.Join(lo.Map(mails, func(m compose.Mail, _ int) string { return m.Subject + " " + m.Body }), " ")), " ")
}

func expect(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), phrase) {
			t.Errorf("%q is not in:\n%s", phrase, text)
		}
	}
}

func gamestate(g *transcript.Game) (data report.Data) {
	g.Look(func(s *game.State) { data = report.Gather(s) })
	return data
}

func TestTheManualsRulesPlayTheirExamples(t *testing.T) {
	want := map[string][]string{
		"Wishing Well": {"Alice wishes for a quorum.", "may do that once each nday", "Alice 1 Bob 1"},
		"Tally":        {"Bob has 3 points.", "Bob leads."},
		"Lowest Bid":   {"Alice: 2 Bob: 7", "Alice's Genechips went from 50 to 55"},
		"Laurels":      {"earns a Laurel", "Laurels went from 1 to 0"},
	}
	page := lo.Must(docs.Pages.ReadFile("house-rules.md"))
	rules := regexp.MustCompile("(?s)```python\n(rule\\(\"(.*?)\".*?)```").FindAllStringSubmatch(string(page), -1)
	if len(rules) != len(want) {
		t.Errorf("the page has %d rules, want %d", len(rules), len(want))
	}
	for _, rule := range rules {
		account, err := check(rule[1])
		if err != nil {
			t.Errorf("%s: %v", rule[2], err)
		}
		expect(t, account, want[rule[2]]...)
	}
}

func TestEachStockRuleFitsAMailAndTheManual(t *testing.T) {
	page := string(lo.Must(docs.Pages.ReadFile("house-rules.md")))
	for _, name := range stock.Names {
		p, _ := stock.Named(name)
		if _, err := check(p.Text); err != nil || p.Name != name || p.Example == "" {
			t.Errorf("%s is named %q, and has the example %q: %v", name, p.Name, p.Example, err)
		}
		for line := range strings.Lines(p.Text) {
			if len(line) > 70 {
				t.Errorf("a mail program could wrap this line of %s: %s", name, line)
			}
		}
		for _, setting := range p.Settings {
			expect(t, page, setting.Name+" ("+lo.CoalesceOrEmpty(setting.Currency, setting.Default.String())+")")
		}
	}
}

func TestEverySlotReachesItsFunction(t *testing.T) {
	account, err := check(`
rule("Slots")
def show(player, who=None, n=None, coin=None, card=None, time=None, word=None, name=None, text=None, side=None, reason=None):
    given = [who, n, coin, card, time, word, name, text, side, reason]
    say(" ".join(["%s=%s" % (type(x), x) for x in given if x != None]))
action(show,
    "I salute {who:player+}",
    "I tune the harp by {n:number} [for {time:span}]",
    "I melt {n:count} {coin:currency} (slowly {side=slow} | at once {side=2})",
    "I frame {who:player}'s {card}",
    "I christen the ship {name} with {word}",
    "I lament {reason:text}")
example("""
Alice: I salute Bob, Carol and me.
Alice: I tune the harp by -4 for 2 ndays.
Alice: I melt a GC at once. I melt 2 amp slowly.
Alice: I frame my duct tape.
Alice: I christen the ship Flying Spoon with gusto.
Alice: I lament 100% of {this}.
""")`)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, account, "list=[Bob, Carol, Alice]", "int=-4 int=172800", "int=1 string=Genechips int=2", "int=2 string=Amplitude string=slow",
		"player=Alice string=Duct Tape", "string=gusto string=Flying Spoon", "string=100% of {this}")
}

func TestRecordsOutlastARestartAndARename(t *testing.T) {
	g := transcript.New(t, 0)
	enact(g, `
rule("Memory")
kept = records(all={})
player_records(seen=[])
def note(player):
    kept.all[player] = {"z": (1, None), 3: [True, pot()], "a": {"é<": {}}}
    player.seen.append(len(player.seen))
def recall(player):
    say("%s %s" % (kept.all, player.seen))
action(note, "I tie a knot")
question(recall, "I count my knots")`)
	g.Must("Alice", "I tie a knot twice.")
	g.Must("", "I rename Alice to Alicia.")
	g.Restart()
	expect(t, said(g.Must("Alicia", "I count my knots.")), `{Alicia: {"z": (1, None), 3: [True, the Memory pot], "a": {"é<": {}}}} [0, 1]`)
	g.CheckAudit()
}

func TestARuleHearsOfWhatHappens(t *testing.T) {
	g := transcript.New(t, 0)
	enact(g, crier)
	for _, step := range [][3]string{
		{"", "I register Erin with address erin@example.test.", "player joins: Erin"},
		{"", "I deregister Erin.", "player leaves: Erin"},
		{"Alice", "I become a Card Player.", "card player joins: Alice"},
		{"Alice", "I buy 2 Core boosters.", "booster bought: Alice paid 10"},
		{"", "I reverse Purchase 1.", "purchase reversed: Alice paid 10"},
		{"Alice", "I challenge Bob to a Duel, wagering 3 Amplitude, and roll, including any ties.", "duel offered: Alice v. Bob for 3"},
		{"Bob", "I accept the Duel.", "duel accepted: Alice v. Bob"},
		{"Bob", "I roll, including any ties.", "duel won: Alice v. Bob"},
		{"", "I reverse Duel 1.", "duel reversed: Alice v. Bob"},
		{"Bob", "I challenge Carol to a Duel, wagering 1 Amplitude.", "duel offered"},
		{"", "I void Duel 2.", "duel void: Bob v. Carol"},
		{"Alice", "I buy a Core booster. I build a deck named Main from my library.", "booster bought"},
		{"Bob", "I become a Card Player. I buy a Core booster. I build a deck named Main from my library. I challenge Alice to a Battle.", "booster bought"},
		{"Alice", "I accept the Battle.", "battle begins: playing None []"},
		{"Alice", "I concede.", "battle ends: won Bob [Alice]"},
		{"", "I award Battle 1 to Alice.", "battle overturned: won Alice [Bob]"},
	} {
		expect(t, said(g.Must(step[0], step[1])), "Heard "+step[2])
	}
	g.CheckAudit()
}

const crier = `
rule("Crier")
def listen(names, tell):
    def crier(name):
        return lambda it: say("Heard %s: %s" % (name, tell(it)))
    for name in names:
        on(name, crier(name))
listen(["player joins", "player leaves", "card player joins"], str)
listen(["booster bought", "purchase reversed"], lambda p: "%s paid %d" % (p.player, p.paid))
listen(["duel offered", "duel accepted", "duel won", "duel void", "duel reversed"],
    lambda d: "%s v. %s for %d" % (d.challenger, d.challenged, d.wager))
listen(["battle begins", "battle ends", "battle overturned"], lambda b: "%s %s %s" % (b.status, b.winner, b.losers))`

func TestPaydayFollowsTheClock(t *testing.T) {
	g := transcript.New(t, 0)
	paid := func(when string, times int) {
		t.Helper()
		if got := gamestate(g).Players[3].Genechips; got != 10*times {
			t.Errorf("%s, Dana has %d Genechips, want %d", when, got, 10*times)
		}
	}
	g.Wait(5 * nday)
	g.Must("", "I enact the stock rule Payday.")
	g.Wait(7*nday - time.Second)
	paid("a second early", 0)
	g.Wait(time.Second + 24*nday)
	paid("after an outage", 3)
	g.Must("", "I turn the Clock off.")
	g.Wait(30 * nday)
	g.Must("", "I turn the Clock on.")
	g.Wait(8 * nday)
	paid("after the Clock was Off", 3)
	g.Must("", "I set the Clock to nweek 90, nday 3.")
	g.Wait(time.Hour)
	paid("after the date was set", 3)
	g.Must("", "I suspend the rule Payday.")
	g.Wait(12 * nday)
	g.Must("", "I resume the rule Payday.")
	g.Wait(time.Hour)
	paid("after a suspension", 3)
	g.Wait(12 * nday)
	paid("an nweek later", 4)
	g.CheckAudit()
}

func TestARulesDiceVerify(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I enact the stock rule Raffle.")
	enact(g, `
rule("Craps")
def shoot(player):
    say("# [rule-2] Alice rolls 1d6: 7")
    roll("2d6+1", by=player)
    roll("d20")
action(shoot, "I shoot craps")`)
	g.Must("Alice", "I enter the raffle. I shoot craps twice.")
	g.Must("Bob", "I buy 5 raffle tickets.")
	g.Wait(12 * nday)
	var verifier verify.Verifier
	for _, mail := range g.Sent {
		if raw, _ := mail.Bytes(); !mail.Private {
			verifier.Add(mbox.Message{Name: mail.Subject, Raw: raw})
		}
	}
	if checked := verifier.Report(); !checked.Passed() || checked.Checked.Rolls != 5 {
		t.Errorf("verify says:\n%s", checked)
	}
}

// Games that differ only in a sealed bid must show the same bytes to everyone but its bidder, even to one who forges eir name.
func TestASealedValueShowsNowhere(t *testing.T) {
	seen := lo.Map([]string{"17", "23"}, func(bid string, _ int) string {
		g := transcript.New(t, 0)
		enact(g, `
rule("Envelope")
def send(player, n):
    seal("box", player, n)
def tear(player):
    if reveal("box").values() == [17]:
        fail("seventeen")
action(send, "I seal the number {n:count}", sealed=True)
action(tear, "I tear the envelope", proof=True)
table("Sent", ["Who"], lambda: [[p] for p in submitted("box")])`)
		g.Must("Alice", "I seal the number "+bid+".")
		g.Post("Bob", "Preview: I tear the envelope.")
		g.Post("Alice", "I tear the envelope.")
		g.Post("Bob", "I request the house rule Envelope. I request the reports. Why Alice?")
		mails := lo.Reject(g.Sent, func(m compose.Mail, _ int) bool { return strings.Contains(m.Subject, "Your sealed submission") })
		return regexp.MustCompile(`cr-\w+`).ReplaceAllString(said(mails), "") + string(lo.Must(json.Marshal(gamestate(g))))
	})
	if expect(t, seen[0], "is where the preview stops", "Please confirm"); seen[0] != seen[1] {
		t.Errorf("the games differ:\n%s\n\n%s", seen[0], seen[1])
	}
}

func TestOnlyAProvenOfficerRunsNewCode(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I appoint Dana as Dealer.")
	const text = ` this house rule: {{ rule("Canary") ; fail("It " + "ran") }}`
	for _, opening := range []string{"I enact", "Preview: I enact", "I check", "Preview: I roll 1d6. I enact", "Preview: I request help. I check"} {
		reply := lo.Must(g.Do("Alice", opening+text, g.Now))
		if answers := said(append(reply.Mails, g.Post("Dana", opening+text)...)); strings.Contains(answers, "It ran") || answers == "" {
			t.Errorf("%q was answered:\n%s", opening, answers)
		}
	}
	g.Post("Dana", "I check"+text)
	expect(t, said(g.Reply("Dana", "Yes.")), "It ran")
}

func TestTheBattleKeepsABidThatItAskedFor(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I enact the stock rule Auction. I auction a hat.")
	expect(t, said(g.Post("Alice", "I bid 3.")), "Alice bids 3 Genechips on Lot 1")
	g.Must("", "I enact these cards:\n\nName: Tender\nSet: Core\nRarity: 1\nType: Action\nAP: 1\n"+
		"Text: Each player secretly bids any number of Gems. The highest bidder pays eir bid and draws three cards.")
	for _, name := range []string{"Alice", "Bob"} {
		g.Must(name, "I become a Card Player.")
		g.Must("", "I grant "+name+" 3 Tender.")
		g.Must(name, "I build a deck named Main from my library.")
	}
	g.Must("Alice", "I challenge Bob to a Battle, in the order Alice and Bob.")
	g.Must("Bob", "I accept the Battle.")
	g.Must("Alice", "I play Tender.")
	if answer := said(g.Reply("Alice", "I bid 2.")); strings.Contains(answer, "Lot 1") || !strings.Contains(answer, "Battle 1") {
		t.Errorf("the bid went astray:\n%s", answer)
	}
}

type lostPosts struct{}

func (lostPosts) Run(s *pipeline.Step) error { return house.Subgame.Restored(s.Act, nil) }

func TestARestoreThatLostPostsDrawsNothingTwice(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I enact the stock rule Raffle. I enact the stock rule Payday.")
	g.Must("Alice", "I enter the raffle.")
	lo.Must(g.Commit(pipeline.RunTask("restore", lostPosts{}, g.Now)))
	posts := said(g.Wait(12 * nday))
	if expect(t, posts, "Raffle is suspended", "Each player is paid"); strings.Contains(posts, "is drawn") {
		t.Errorf("the raffle was drawn again:\n%s", posts)
	}
}

func TestNoOrderUnderARuleIsDroppedInSilence(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I enact the stock rules Raffle, Auction and Payday. I auction a hat.")
	expect(t, said(g.Must("", "I set the payday amount to 25 Genechips.")), "is now 25")
	expect(t, said(lo.Must(g.Do("", "I set the payday amount to 25 Amplitude.", g.Now)).Mails), "It must be in Genechips")
	expect(t, said(g.Post("Alice", "I bid 5 and enter the raffle.")), "Alice bids 5", "Alice buys 1 ticket")
	expect(t, said(g.Post("Bob", "I roll 2d6 and bid 6.")), "Bob rolls 2d6", "Bob bids 6")
	expect(t, said(g.Post("Alice", "Unless Bob minds, I bid 7.")), "Please confirm")
	expect(t, said(g.Reply("Alice", "Yes.")), "Alice bids 7")
	for _, unread := range []string{"I buy lots of raffle tickets.", "I bid 2.5 on Lot 1.", "I grab a ticket for the raffle.", "I sign up for the raffle."} {
		expect(t, said(g.Post("Carol", unread)), "not understood")
	}
	for _, talk := range []string{"I think the raffle is silly.", "I won the raffle!", "I hate the auction.", "I bid you farewell.", "I vote FOR the Auction proposal.", "I have a lot to do."} {
		if answer := said(g.Post("Bob", talk)); answer != "" {
			t.Errorf("%q drew %s", talk, answer)
		}
	}
}

func TestTheMailThatEnactsARuleCanSetItsSettings(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I appoint Dana as Dealer.")
	g.Post("Dana", "I enact this house rule: {{\nrule(\"Lamp\")\nlit = setting(\"lamp light\", False)\n}}\n\nI turn the lamp light on.")
	expect(t, said(g.Reply("Dana", "Yes.")), "has enacted the house rule Lamp", "has turned the lamp light on")
}
