package house_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/subgames/house"
	"croupier/internal/testkit/transcript"
)

// Each action pays, writes a record and sets a deadline before it fails at line 7.
func TestARuleThatPassesABoundChangesNothing(t *testing.T) {
	g := transcript.New(t, 0)
	for _, c := range [][2]string{
		{`[0 for i in range(1000) for j in range(1000) if False]`, "more than 250000 steps"},
		{`"x" * 1000000000`, "longer than 64 KiB"},
		{`[0] * 1000000000`, "larger than 1 MiB"},
		{`list(range(100000000000))`, "larger than 1 MiB"},
		{`["x" * 60000 for i in range(1000)]`, "more than 32 MiB"},
		{`("x" * 60000).replace("x", "y" * 60000)`, "longer than 64 KiB"},
		{`("x" * 60000).join(["a"] * 9000)`, "longer than 64 KiB"},
		{`("{0}" * 9000).format("x" * 60000)`, "longer than 64 KiB"},
		{`[kept.log.extend(kept.log) for i in range(99)]`, "larger than 1 MiB"},
		{`1 << 500`, "beyond 10 to the power 15"},
		{`str(kept.log.append(kept.log) or kept.log)`, "holds itself"},
		{`go(player)`, "called recursively"},
		{`[say("x" * 1000) for i in range(99)]`, "more than 20 KiB"},
		{`[give(player, 1) for i in range(2001)]`, "more than 2000 payments"},
		{`[roll("1d6") for i in range(101)]`, "more than 100 times"},
		{`[after(hours(1), later, i) for i in range(101)]`, "more than 100 deadlines"},
		{`after(0, later, 1)`, "from hours(1)"},
		{`roll("1000000d6")`, "1 to 100 dice"},
		{`[roll("1d6"), refuse("Bad luck")]`, "cannot be refused after it has rolled"},
		{`balance(player, "Herring")`, "No currency is named Herring"},
		{`player.hand`, "no record .hand"},
		{`getattr(player, "name")`, "cannot use getattr()"},
		{`setting("late", 1)`, "belongs at the top level"},
	} {
		text := "rule(\"Trouble\")\nkept = records(log=[])\ndef go(player):\n    kept.log.append(1)\n    take(player, 1)\n    after(ndays(1), later, -1)\n" +
			"    x = " + c[0] + "\ndef later(n):\n    say(\"Too late\")\naction(go, \"I make trouble\")\ntable(\"Log\", [\"N\"], lambda: [[n] for n in kept.log])"
		enact(g, text)
		before := lo.Must(json.Marshal(gamestate(g)))
		post := said(g.Post("Alice", "I make trouble."))
		if expect(t, post, "is suspended", c[1]); !strings.Contains(post, "line 7") && !strings.Contains(c[0], "go(") {
			t.Errorf("%s: the post gives another line:\n%s", c[0], post)
		}
		g.Must("", "I resume the rule Trouble.")
		if after := lo.Must(json.Marshal(gamestate(g))); string(after) != string(before) || strings.Contains(post, "# used") {
			t.Errorf("%s changed the game:\n%s", c[0], post)
		}
		g.Must("", "I repeal the rule Trouble.")
	}
	g.CheckAudit()
}

func TestWhatGrowsIsBounded(t *testing.T) {
	g := transcript.New(t, 0)
	enact(g, `
rule("Hoard")
kept = records(all=[])
def hoard(player):
    kept.all.append("x" * 50000)
action(hoard, "I hoard string")`)
	g.Must("Alice", "I hoard string twice.")
	expect(t, said(g.Post("Alice", "I hoard string.")), "records would take more than 128 KiB", "suspended")
	enact(g, `
rule("Alarms")
def ring(n):
    after(hours(1), ring, n)
on("rule begins", lambda: [after(hours(1), ring, n) for n in range(50)])`)
	expect(t, said(g.Wait(400*nday)), "more than 200 of its deadlines fall in one nday")
	for n := 2; n < house.MostRules; n++ {
		enact(g, fmt.Sprintf(`rule("Filler %d")`, n))
	}
	expect(t, said(lo.Must(g.Do("", "I enact the stock rule Payday.", g.Now)).Mails), "at most 30 house rules")
}

func TestARuleThatCannotWorkIsRefused(t *testing.T) {
	const head = "rule(\"R\")\ndef f(player, x=None):\n    pass\n"
	for text, want := range map[string]string{
		`action(f, "I roll 2d6")`:                                    `would capture "I roll 2d6"`,
		`action(f, "I (dance | concede)")`:                           `would capture "I concede", which already has a meaning`,
		`action(f, "I accept the Duel and dance", "I accept [it]")`:  "would capture",
		`action(f, "I play Lurk")`:                                   "would capture",
		`action(f, "I transfer {x:count} Genechips to Bob")`:         "would capture",
		`action(f, "I challenge {x:text}")`:                          `takes any words after "I challenge"`,
		`action(f, "I end my {x:word}")`:                             `takes any words after "I end my"`,
		`action(f, "I {x:text}")`:                                    `a verb must follow "I"`,
		`action(f, "{x:text}")`:                                      `must begin with "I"`,
		`action(f, "I dance {x:text} twice")`:                        "must come last",
		`action(f, "I dance {y:number}")`:                            `the slot "y" needs a parameter`,
		`action(f, "I dance with {player}")`:                         "the player who acts",
		`action(f, "I dance {x:float}")`:                             "needs one of the types",
		`action(f, "I dance (a jig")`:                                `a ")" is missing`,
		`action(f, "I dance" + " [a | b | c]" * 9)`:                  "more than 200 ways",
		`action(f, "I dance\n<a> = b")`:                              "not a plain word",
		`action(f, "I dance", once_per="fortnight")`:                 "once_per= takes",
		`on("duel lost", f)`:                                         `no occasion "duel lost"`,
		`on("nweek ends", f)`:                                        "must have no parameters",
		`s = setting("booster price", 1)`:                            "there is a setting named",
		`s = setting("odds", 1)()`:                                   "belongs within a def",
		`give(None, 1)`:                                              "belongs within a def",
		`load("os", "system")`:                                       "cannot load",
		`x = 1 / 2`:                                                  "only whole numbers",
		`x = undefined`:                                              "undefined: undefined",
		`example("Alice: I dance.")`:                                 "no wording reads the sentence",
		`example("Erin: I roll 2d6.")`:                               "a step must begin",
		`example("Admin: I check this house rule: {{ rule('Q') }}")`: "cannot hold the text of another rule",
		`table("T", ["A"], lambda: [[1, 2]])`:                        "each a list of 1 cell",
		`table("T", ["A"], lambda: [["x" * 150]] * 999)`:             "more than 64 KiB",
		`on("rule begins", lambda: 1 // 0)`:                          "division by zero",
		`c = currency("Alice")`:                                      "Alice",
		"# " + strings.Repeat("x", 17000):                            "longer than 16 KiB",
	} {
		if _, err := check(head + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestOneRuleCannotTakeAnothersPlace(t *testing.T) {
	g := transcript.New(t, 0)
	g.Must("", "I enact the stock rule Raffle. I enact the stock rule Auction. I auction a hat.")
	for _, c := range [][3]string{
		{"Copy", `action(f, "I enter the raffle")`, "would capture"},
		{"Copy", `action(f, "I enter {x:text}")`, "takes any words"},
		{"Copy", `action(f, "I bid {x:count}")`, "in the rule Auction"},
		{"Copy", `s = setting("Ticket Price", 1)`, "there is a setting named"},
		{"Auction", ``, "must keep that def"},
	} {
		text := fmt.Sprintf("I enact or amend this house rule: {{\nrule(%q)\ndef f(player, x=None):\n    pass\n%s\n}}", c[0], c[1])
		expect(t, said(lo.Must(g.Do("", text, g.Now)).Mails), c[2])
	}
}
