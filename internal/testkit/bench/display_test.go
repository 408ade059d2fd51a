package bench

import (
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"croupier/internal/app/web"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/report"
)

// onFreshGame times work on a game that has just been opened, with no record in memory.
func onFreshGame(b *testing.B, dir, name string, work func(*pipeline.Pipeline) error) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			p, err := pipeline.Open(dir)
			must(b, err)
			b.StartTimer()
			must(b, work(p))
			b.StopTimer()
			must(b, p.Close())
			b.StartTimer()
		}
		b.ReportMetric(milliseconds(b.Elapsed())/float64(b.N), "ms")
		b.ReportMetric(0, "ns/op")
	})
}

// BenchmarkReport writes each report after the long history. JSON and some of the
// CSV tables list all of that history, so they alone grow with it.
func BenchmarkReport(b *testing.B) {
	dir := gameAfter(b, long)
	run := func(name string, write func(*game.State) error) {
		onFreshGame(b, dir, name, func(p *pipeline.Pipeline) error { return p.View(write) })
	}
	for _, kind := range report.Kinds {
		run(string(kind)+"/text", func(s *game.State) error {
			var body notice.Body
			kind.Write(s).Print(&body)
			_, err := io.WriteString(io.Discard, body.String())
			return err
		})
		run(string(kind)+"/wiki", func(s *game.State) error {
			_, err := io.WriteString(io.Discard, kind.Write(s).Wiki())
			return err
		})
	}
	for _, table := range report.Tables() {
		run("csv/"+table, func(s *game.State) error { return report.WriteCSV(io.Discard, s, table) })
	}
	run("json", func(s *game.State) error { return json.NewEncoder(io.Discard).Encode(report.Gather(s)) })
}

// BenchmarkReportCommand is the whole process of "croupier report", which writes both reports.
func BenchmarkReportCommand(b *testing.B) {
	dir := gameAfter(b, long)
	croupier(b, "--version")
	for b.Loop() {
		croupier(b, "report", "--dir", dir)
	}
	b.ReportMetric(milliseconds(b.Elapsed())/float64(b.N), "ms")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkPage renders the first and the last page of each kind after the long
// history. The display keeps no page, so this is the cost of every request.
func BenchmarkPage(b *testing.B) {
	dir := gameAfter(b, long)
	names, err := web.New(open(b, dir)).Pages()
	must(b, err)
	kinds := map[string][]string{}
	for _, name := range names {
		if kind, isPage := strings.CutSuffix(name, ".html"); isPage {
			kind = strings.TrimRight(kind, "0123456789")
			kinds[kind] = append(kinds[kind], name)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		pages := kinds[kind]
		for _, name := range slices.Compact([]string{pages[0], pages[len(pages)-1]}) {
			onFreshGame(b, dir, name, func(p *pipeline.Pipeline) error { _, err := web.New(p).Render(name); return err })
		}
	}
}
