package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"croupier/internal/app/web"
	"croupier/internal/config"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/pipeline"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/report"
	"croupier/internal/subgames/roster"
)

// BenchmarkGrowth gives a game many of one thing, and ten times as many, and then
// exports its site and writes its reports. Each step's processor time should grow
// at most tenfold.
func BenchmarkGrowth(b *testing.B) {
	for _, kind := range []struct {
		name string
		size int
		add  func(p *pipeline.Pipeline, n int) error
	}{
		{"cards", 500, func(p *pipeline.Pipeline, n int) error { return importCards(p, n, n) }},
		{"cards-in-sets", 500, func(p *pipeline.Pipeline, n int) error { return importCards(p, n, 25) }},
		{"players", 500, importPlayers},
		{"duels", 300, playDuels},
		{"battles", 50, playBattles},
	} {
		for _, n := range []int{kind.size, 10 * kind.size} {
			b.Run(fmt.Sprint(kind.name, "/", n), func(b *testing.B) {
				spent := map[string]time.Duration{}
				for b.Loop() {
					dir, err := os.MkdirTemp(scratch, "growth-")
					must(b, err)
					settings := config.Config{List: config.List{Address: list}, Bot: config.Bot{Address: bot}}
					p, err := pipeline.Create(filepath.Join(dir, "game"), settings, opening)
					must(b, err)
					spent["add-ms"] += processorTime(b, func() error { return kind.add(p, n) })
					spent["export-ms"] += processorTime(b, func() error {
						_, err := web.New(p).Export(filepath.Join(dir, "site"), func(int, int) {})
						return err
					})
					spent["reports-ms"] += processorTime(b, func() error { return p.View(writeEveryReport) })
					must(b, errors.Join(p.Close(), os.RemoveAll(dir)))
				}
				for step, total := range spent {
					b.ReportMetric(milliseconds(total)/float64(b.N), step)
				}
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// processorTime is user and system time, which other programs disturb less than they do the clock.
func processorTime(b *testing.B, work func() error) time.Duration {
	var before, after syscall.Rusage
	runtime.GC()
	must(b, errors.Join(syscall.Getrusage(syscall.RUSAGE_SELF, &before), work(), syscall.Getrusage(syscall.RUSAGE_SELF, &after)))
	return time.Duration(after.Utime.Nano() + after.Stime.Nano() - before.Utime.Nano() - before.Stime.Nano())
}

func writeEveryReport(s *game.State) (err error) {
	for _, kind := range report.Kinds {
		written := kind.Write(s)
		written.Print(new(notice.Body))
		written.Wiki()
	}
	for _, table := range report.Tables() {
		err = errors.Join(err, report.WriteCSV(io.Discard, s, table))
	}
	return errors.Join(err, json.NewEncoder(io.Discard).Encode(report.Gather(s)))
}

func perform(p *pipeline.Pipeline, command game.Command) error {
	reply, err := p.Commit(pipeline.Import("", nil, command, opening))
	if err == nil && reply.Refused > 0 {
		err = fmt.Errorf("the import was refused: %v", reply.Mails)
	}
	return err
}

func importCards(p *pipeline.Pipeline, n, perSet int) error {
	cards := make([]card.Card, n)
	for i := range cards {
		// No name is used twice, as the program remembers how it read each card.
		cards[i] = card.Card{
			Name: fmt.Sprintf("Memo %d of %d", i, time.Now().Nanosecond()), Set: fmt.Sprint("Volume ", i/perSet),
			Rarity: 1 + i%card.Rarities, Type: card.Action, AP: 1, Text: "Target opponent loses a Gem. Draw a card.",
		}
	}
	return perform(p, catalogue.Enact{Cards: cards, Amending: true})
}

func importPlayers(p *pipeline.Pipeline, n int) error {
	everyone := make(roster.Import, n)
	for i := range everyone {
		everyone[i] = roster.Entrant{Name: fmt.Sprint("Player ", i), Address: fmt.Sprintf("player%d@example.test", i), Amplitude: 20 + i%40, Genechips: 50}
	}
	return perform(p, everyone)
}

// playDuels plays the history's mails as far as the nth Duel.
func playDuels(p *pipeline.Pipeline, n int) error {
	err := seat(p)
	for i := 0; i < 5*n && err == nil; i++ {
		if partOfDuel := i%5 < 3; partOfDuel {
			err = ingest(p, i)
		}
	}
	return err
}

func playBattles(p *pipeline.Pipeline, n int) error {
	err := seat(p)
	for i := 0; i < n && err == nil; i++ {
		err = battle(p, i, arrival(i))
	}
	return err
}
