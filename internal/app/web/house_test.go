package web_test

import (
	"strings"
	"testing"

	"croupier/internal/app/web"
	"croupier/internal/testkit/transcript"
)

func gameWithHouseRules(t testing.TB) *transcript.Game {
	g := transcript.New(t, 0)
	g.Must("", "I enact the stock rules Raffle, Auction and Payday. I suspend the rule Payday. I turn sealed bids on. I auction the Golden Hat.")
	g.Must("", `I enact this house rule: {{
rule("Graffiti", "Write on the wall: 落書き.")
player_records(wrote=None)
def write(player, what):
    player.wrote = what
action(write, "I scrawl {what:text}")
table("The wall", ["Player", "Wrote"], lambda: [[p, p.wrote] for p in players()])
}}`)
	g.Must("Alice", "I buy 3 raffle tickets. I bid 43 on Lot 1.")
	g.Must("Bob", `I scrawl "<script>x</script> write to bob@example.test".`)
	return g
}

func TestHouseRulesShowTheirTablesAndNothingPrivate(t *testing.T) {
	site := web.New(gameWithHouseRules(t).Pipeline)
	for name, wanted := range map[string][]string{
		"house.html":    {"Raffle tickets", "the Golden Hat", "It is suspended", "I scrawl TEXT.", "落書き", "&lt;script&gt;x&lt;/script&gt; write to (an address)"},
		"player-1.html": {"made a sealed submission"},
		"player-2.html": {"I scrawl"},
	} {
		page, err := site.Render(name)
		must(t, err)
		wantIn(t, string(page), wanted...)
		for _, private := range []string{"bob@", "<script>", "bid 43", ">43<"} {
			if strings.Contains(string(page), private) {
				t.Errorf("%s shows %q", name, private)
			}
		}
	}
}
