package bench

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/store"
)

// Each benchmark here compares two things. It takes them by turns, so that both
// meet the same disk and the same load.

func timed(b *testing.B, work func() error) time.Duration {
	began := time.Now()
	must(b, work())
	return time.Since(began)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkIngest sets the rate of commands beside that of bare commits of the same bytes.
func BenchmarkIngest(b *testing.B) {
	const turn = 200
	dir := gameAfter(b, 0)
	p := open(b, dir)
	db, err := sql.Open("sqlite", filepath.Join(dir, "bare.sqlite")+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	must(b, err)
	defer db.Close()
	_, err = db.Exec(`CREATE TABLE mails (raw BLOB)`)
	must(b, err)
	insert, err := db.Prepare(`INSERT INTO mails VALUES (?)`)
	must(b, err)
	defer insert.Close()

	batch := p.Batch(func(_ pipeline.Input, result pipeline.Result) {
		if result.Disposition != store.Acted {
			b.Fatalf("a mail did not act: %+v", result)
		}
	})
	var judging, committing time.Duration
	mails := 0
	for b.Loop() {
		judging += timed(b, func() error {
			for n := mails; n < mails+turn; n++ {
				must(b, batch.Add(p.MailFromFile("", mail(n), time.Time{}, arrival(n))))
			}
			return batch.Flush()
		})
		for n := mails; n < mails+turn; n++ {
			committing += timed(b, func() error { _, err := insert.Exec(mail(n)); return err })
		}
		mails += turn
	}
	b.ReportMetric(float64(mails)/judging.Seconds(), "mails/s")
	b.ReportMetric(float64(mails)/committing.Seconds(), "commits/s")
	b.ReportMetric(committing.Seconds()/judging.Seconds(), "of-bare")
	b.ReportMetric(0, "ns/op")
}

func reportGrowth(b *testing.B, before, after time.Duration) {
	b.ReportMetric(milliseconds(before), "ms-at-10k")
	b.ReportMetric(milliseconds(after), "ms-at-100k")
	b.ReportMetric(after.Seconds()/before.Seconds(), "times")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkMailAsHistoryGrows reports the mean time of a command after each history.
func BenchmarkMailAsHistoryGrows(b *testing.B) {
	young, old := open(b, gameAfter(b, short)), open(b, gameAfter(b, long))
	var before, after time.Duration
	mails := 0
	for b.Loop() {
		before += timed(b, func() error { return ingest(young, short+mails) })
		after += timed(b, func() error { return ingest(old, long+mails) })
		mails++
	}
	reportGrowth(b, before/time.Duration(mails), after/time.Duration(mails))
}

// BenchmarkStartAsHistoryGrows reports the median life of a process that opens the
// game, judges one command and exits.
func BenchmarkStartAsHistoryGrows(b *testing.B) {
	young, old, file := gameAfter(b, short), gameAfter(b, long), filepath.Join(b.TempDir(), "mail.eml")
	croupier(b, "--version")
	start := func(dir string, n int) time.Duration {
		must(b, os.WriteFile(file, mail(n), 0o600))
		return croupier(b, "ingest", "--dir", dir, file)
	}
	var before, after []time.Duration
	for b.Loop() {
		before, after = append(before, start(young, short+len(before))), append(after, start(old, long+len(after)))
	}
	slices.Sort(before)
	slices.Sort(after)
	reportGrowth(b, before[len(before)/2], after[len(after)/2])
}
