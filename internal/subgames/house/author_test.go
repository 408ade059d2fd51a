package house_test

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/testkit/transcript"
)

func TestPythonThatStarlarkLacksIsToldTheWayOut(t *testing.T) {
	for line, want := range map[string]string{
		`say(f"{p} wins")`:     "there are no f-strings",
		`say("a" "b")`:         `joined only by "+"`,
		`x = p is None`:        `write "x == None"`,
		`x = 2 ** 3`:           `there is no "**"`,
		`x = 1 <= 2 <= 3`:      "cannot be chained",
		`import random`:        "use roll() or pick()",
		`from random import x`: "use roll() or pick()",
		`try: pass`:            `there is no "try"`,
		`raise x`:              "use refuse()",
		`class A: pass`:        "use a dict",
		`del p.x`:              "use .pop()",
		`global x`:             "in the records",
		`nonlocal x`:           "in the records",
		`if p`:                 "want ':'",
	} {
		if _, err := check("rule(\"A\")\ndef f(p):\n    " + line + "\n    pass"); err == nil {
			t.Errorf("%s was accepted", line)
		} else {
			expect(t, err.Error(), "line 3 ("+line+")", want)
		}
	}
}

func TestValuesAreShownInWords(t *testing.T) {
	account, err := check(`
rule("Stall")
def count(player):
    say(3)
action(count, "I count the stall")
table("Stall", ["A", "B", "C", "D"], lambda: [[{"Figs": 2, "Nuts": 1}, players(), [], None]])
example("Alice: I count the stall.")`)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, account, "Stall: 3", "Figs: 2, Nuts: 1 Alice, Bob, Carol - -")
}

func TestASecretBallotShowsNobodysVote(t *testing.T) {
	seen := lo.Map([][2]string{{"Carol", "Dana"}, {"Dana", "Carol"}}, func(votes [2]string, _ int) string {
		g := transcript.New(t, 0)
		enact(g, `
rule("Election")
def vote(player, who):
    seal("ballots", player, who)
def count():
    say("In hand: %s" % reveal("ballots", anonymous=True))
action(vote, "I vote for {who:player} for Mayor", sealed=True)
on("nweek ends", count)`)
		g.Must("Alice", "I vote for "+votes[0]+" for Mayor.")
		g.Must("Bob", "I vote for "+votes[1]+" for Mayor.")
		return said(g.Wait(12 * nday))
	})
	if expect(t, seen[0], "without their senders, were: Carol Dana", "In hand: [Carol, Dana]"); seen[0] != seen[1] {
		t.Errorf("the counts differ:\n%s\n\n%s", seen[0], seen[1])
	}
}

func TestAnAmendmentMustConvertARecordWhoseTypeItChanges(t *testing.T) {
	const before = `rule("Cairn")
player_records(stones=0)
def add(player):
    player.stones += 1
action(add, "I add to the cairn")`
	const convert = `
def convert():
    for p in players():
        if type(p.stones) == "int":
            p.stones = ["old"] * p.stones
on("rule amended", convert)`
	after := strings.NewReplacer("stones=0", "stones=[]", "+= 1", `+= ["new"]; say(player.stones)`).Replace(before)
	g := transcript.New(t, 0)
	amend := func(when, text string) string {
		return said(lo.Must(g.Do("", "I amend the rule Cairn"+when+" to read: {{\n"+text+"\n}}", g.Now)).Mails)
	}
	enact(g, before)
	expect(t, amend(", as of nweek 2,", after), "This takes effect on") // no record holds anything yet
	g.Must("Alice", "I add to the cairn.")
	expect(t, said(g.Wait(12*nday)), "has failed", "the record stones holds a value of the type int")
	g.Must("Alice", "I add to the cairn.")
	expect(t, amend(", as of nweek 3,", after), "cannot be enacted", "give it a new name")
	expect(t, amend("", after+convert), "has amended")
	expect(t, said(g.Must("Alice", "I add to the cairn.")), `["old", "old", "new"]`)
	g.CheckAudit()
}

const market = `
rule("Market")
def bet(player, n, who, duel):
    say("Bet.")
def buy(player, n, firm):
    say("Bought.")
def mayor(player):
    say("Nobody is.")
action(bet, "I bet {n:count} [<genechips>] (on {who:player} & in Duel {duel:number})")
action(buy, "I buy {n:count} share(s) of {firm:word}")
question(mayor, "I request the Mayor")`

func TestASentenceThatIsNearlyARulesIsShownItsForm(t *testing.T) {
	g := transcript.New(t, 0)
	enact(g, market)
	g.Must("", "I enact the stock rule Auction. I auction the Golden Hat. I auction a mop.")
	for _, c := range [][2]string{
		{"I bet 4 on Alice.", "I bet NUMBER Genechips on PLAYER in Duel NUMBER."},
		{"In Duel 1, I bet 5 GC on Bob.", "Bet."},
		{"I buy 3 shares.", "I buy NUMBER shares of WORD."},
		{"I buy some shares of Spoons.", "I buy NUMBER shares of WORD."},
		{"I bid 7 Genechips on the Golden Hat.", "bids 7 Genechips on Lot 1"},
		{"I bid 8 on the Iron Hat.", "Name an open lot"},
		{"I bid 8 on my favourite.", "on Lot NUMBER."},
		{"I bid 900 on Lot 2.", "to bid"},
		{"Who is the Mayor?", "Nobody is."},
		{"Please show me the Mayor.", "Nobody is."},
	} {
		expect(t, said(g.Post("Alice", c[0])), c[1])
	}
	for _, talk := range []string{"I bet 5 bucks that it fails.", "I bet a lot of people hate it.", "I bid a fond farewell.", "Who is the Mayor to tell us that?"} {
		if answer := said(g.Post("Bob", talk)); answer != "" {
			t.Errorf("%q drew %s", talk, answer)
		}
	}
}

func TestANewSentenceInTheEnactingMailIsToldToComeAgain(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I appoint Dana as Dealer.")
	g.Post("Dana", "I enact this house rule: {{"+market+"\n}}\n\nI buy 2 shares of Spoons. I roll 1d6.")
	answer := said(g.Reply("Dana", "Yes."))
	if expect(t, answer, "> I buy 2 shares of Spoons. Not done."); strings.Count(answer, "Not done.") != 1 {
		t.Errorf("the answer is:\n%s", answer)
	}
}
