package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/store"
)

// bystander is a rule with settings, records, a deadline and wordings that share verbs with the mail, though none of it touches the rule.
const bystander = `I enact this house rule: {{
rule("NAME")
price = setting("NAME price", 2)
wait = setting("NAME wait", "900 nweeks")
shared = records(sold=0)
def buy(player, n=1):
    take(player, n * price())
    shared.sold += n
def challenge(player, other):
    say("%s challenges %s." % (player, other))
def close():
    say("It is over.")
def begin():
    after(wait(), close)
action(buy, "I (buy | purchase) {n:count} NAME token(s)", "I buy the NAME")
action(challenge, "I challenge {other:player} to [a game of] NAME", once_per="nweek")
on("rule begins", begin)
on("nweek ends", lambda: None)
on("battle ends", lambda battle: None)
}}`

// BenchmarkTenHouseRules gives the same mail, in turn, to a game without house rules and to one with ten.
// It reports the median ratio of their times, for mail in batches and one at a time.
func BenchmarkTenHouseRules(b *testing.B) {
	for _, turn := range []int{200, 1} {
		b.Run(fmt.Sprint("batches-of-", turn), func(b *testing.B) {
			games := []*pipeline.Pipeline{open(b, gameAfter(b, 0)), open(b, gameAfter(b, 0))}
			for name := range strings.FieldsSeq("Skittles Quoits Bowls Darts Conkers Marbles") {
				must(b, do(games[1], "", strings.ReplaceAll(bystander, "NAME", name), opening))
			}
			for _, name := range []string{"Raffle", "Auction", "Decline Penalty", "Starter Deck"} {
				must(b, do(games[1], "", "I enact the stock rule "+name+".", opening))
			}
			var ratios []float64
			for mails := 0; b.Loop(); mails += turn {
				var took [2]time.Duration
				for i := range games {
					which := (i + len(ratios)) % 2 // neither always goes first
					took[which] = timed(b, func() error { return ingestBatch(b, games[which], mails, turn) })
				}
				ratios = append(ratios, took[1].Seconds()/took[0].Seconds())
			}
			slices.Sort(ratios)
			b.ReportMetric(ratios[len(ratios)/2], "times")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func ingestBatch(b *testing.B, p *pipeline.Pipeline, first, mails int) error {
	batch := p.Batch(func(_ pipeline.Input, result pipeline.Result) {
		if result.Disposition != store.Acted {
			b.Fatalf("a mail did not act: %+v", result)
		}
	})
	for n := first; n < first+mails; n++ {
		must(b, batch.Add(p.MailFromFile("", mail(n), time.Time{}, arrival(n))))
	}
	return batch.Flush()
}
