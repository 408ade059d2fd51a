package daemon

import (
	"slices"
	"testing"
	"time"

	"croupier/internal/testkit/mailserver"
)

// BenchmarkReply times a running daemon from the moment that it asks for a mail's
// body to the moment that the SMTP server has the whole answer. That is the bot's
// own share of a reply, plus one fetch and both embedded servers' work.
func BenchmarkReply(b *testing.B) {
	r := newRig(b)
	fetched, handed := make(chan time.Time, 16), make(chan time.Time, 1)
	r.settle()
	r.server.Inject(func(step mailserver.Step, _ string) error {
		switch step {
		case mailserver.IMAPFetch:
			fetched <- time.Now()
		case mailserver.SMTPData:
			handed <- time.Now()
		}
		return nil
	})
	r.run()
	var took []time.Duration
	for b.Loop() {
		r.pass(time.Minute)
		r.post(mailserver.Alice, "I roll 2d6.")
		began := <-fetched
		took = append(took, (<-handed).Sub(began))
		<-fetched // the answer, coming back from the list
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}
