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

// amplitudes are each present player's samples, oldest first, and the bounds of them all.
type amplitudes struct {
	of          map[game.PlayerID][]sample
	since       time.Time
	least, most int
}

func (snap *snapshot) readAmplitudes() amplitudes {
	changes := make([]game.Change, 0, ledgerRead)
	for change := range game.Ledger.Newest(snap.s) {
		if changes = append(changes, change); len(changes) == ledgerRead {
			break
		}
	}
	past := amplitudes{map[game.PlayerID][]sample{}, snap.s.Wall(), math.MaxInt, math.MinInt}
	oldest := game.Change{ID: 1, At: past.since}
	opening := map[game.PlayerID]int{}
	for _, p := range snap.roster {
		opening[p.ID] = p.Amplitude
	}
	for _, change := range changes {
		if oldest = change; change.Currency == game.Amplitude {
			past.of[change.Player] = append(past.of[change.Player], sample{change.At, change.Balance, true})
			opening[change.Player] = change.Balance - change.By
		}
	}
	var issues []report.Issue
	olderChanges := oldest.ID > 1
	if olderChanges {
		issues = snap.duelReportsBefore(oldest.At)
	}
	for _, p := range snap.roster {
		own := past.of[p.ID]
		playedEarlier := olderChanges && p.registered <= oldest.Time
		if len(own) == 0 || playedEarlier {
			own = append(own, sample{at: oldest.At, amplitude: opening[p.ID]})
		}
		for _, issue := range issues {
			if balances, listed := issue.Balances[p.ID]; listed {
				own = append(own, sample{at: issue.At, amplitude: balances[game.Amplitude]})
			}
		}
		slices.Reverse(own)
		if past.of[p.ID] = own; own[0].at.Before(past.since) {
			past.since = own[0].at
		}
		for _, r := range own {
			past.least, past.most = min(past.least, r.amplitude), max(past.most, r.amplitude)
		}
	}
	return past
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
