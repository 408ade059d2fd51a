package web

import (
	"math"
	"slices"
	"time"

	"croupier/internal/game"
	"croupier/internal/subgames/report"
)

// The past is read from the newest rows of the Ledger, change by change, and
// before those from the balances in the last Duel reports.
const (
	ledgerRead = 1000
	issuesRead = 24 // about half are Duel reports
)

// A sample is a player's Amplitude at one moment.
type sample struct {
	at        time.Time
	amplitude int
	step      bool // it changed at this very moment, so the chart draws a step and not a slope
}

// readAmplitudes returns each present player's samples, oldest first, and a scale that spans them all.
func (snap *snapshot) readAmplitudes() (map[game.PlayerID][]sample, scale) {
	samples, opening := map[game.PlayerID][]sample{}, map[game.PlayerID]int{}
	since, least, most := snap.s.Wall(), math.MaxInt, math.MinInt
	oldest, read := game.Change{ID: 1, At: since}, 0
	for change := range game.Ledger.Newest(snap.s) {
		if oldest = change; change.Currency == game.Amplitude {
			samples[change.Player] = append(samples[change.Player], sample{change.At, change.Balance, true})
			opening[change.Player] = change.Balance - change.By
		}
		if read++; read == ledgerRead {
			break
		}
	}
	var issues []report.Issue
	olderChanges := oldest.ID > 1
	if olderChanges {
		issues = snap.duelReportsBefore(oldest.At)
	}
	for _, p := range snap.roster {
		own := samples[p.ID]
		playedEarlier := olderChanges && p.registered <= oldest.Time
		if len(own) == 0 {
			own = []sample{{at: oldest.At, amplitude: p.Amplitude}}
		} else if playedEarlier {
			own = append(own, sample{at: oldest.At, amplitude: opening[p.ID]})
		}
		for _, issue := range issues {
			if balances, listed := issue.Balances[p.ID]; listed {
				own = append(own, sample{at: issue.At, amplitude: balances[game.Amplitude]})
			}
		}
		slices.Reverse(own)
		if samples[p.ID] = own; own[0].at.Before(since) {
			since = own[0].at
		}
		for _, r := range own {
			least, most = min(least, r.amplitude), max(most, r.amplitude)
		}
	}
	return samples, newScale(since, snap.s.Wall(), least, most)
}

// duelReportsBefore returns those of the latest reports that are older than a moment, newest first.
func (snap *snapshot) duelReportsBefore(moment time.Time) (issues []report.Issue) {
	last := report.Issues.NextID(snap.s) - 1
	for id := last; id > max(0, last-issuesRead); id-- {
		if issue, _ := report.Issues.Get(snap.s, id); issue.Report == report.Duels && issue.At.Before(moment) {
			issues = append(issues, issue)
		}
	}
	return issues
}
