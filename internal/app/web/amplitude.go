package web

import (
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

// A reading is a player's Amplitude at one moment.
type reading struct {
	at        time.Time
	amplitude int
	sudden    bool // it was as in the reading before until this moment
}

// amplitudes returns each present player's readings, oldest first, and when the
// first of all was taken.
func (v *visit) amplitudes() (readings map[game.PlayerID][]reading, since time.Time) {
	changes := make([]game.Change, 0, ledgerRead)
	for change := range game.Ledger.Newest(v.s) {
		if changes = append(changes, change); len(changes) == ledgerRead {
			break
		}
	}
	readings, since = map[game.PlayerID][]reading{}, v.s.Wall()
	oldest := game.Change{ID: 1, At: since}
	opening := map[game.PlayerID]int{}
	for _, p := range v.roster {
		opening[p.ID] = p.Amplitude
	}
	for _, change := range changes {
		if oldest = change; change.Currency == game.Amplitude {
			readings[change.Player] = append(readings[change.Player], reading{change.At, change.Balance, true})
			opening[change.Player] = change.Balance - change.By
		}
	}
	var issues []report.Issue
	if oldest.ID > 1 {
		issues = v.duelReportsBefore(oldest.At)
	}
	for _, p := range v.roster {
		own := readings[p.ID]
		if len(own) == 0 || oldest.ID > 1 && p.registered <= oldest.Time {
			own = append(own, reading{at: oldest.At, amplitude: opening[p.ID]})
		}
		for _, issue := range issues {
			if balances, listed := issue.Balances[p.ID]; listed {
				own = append(own, reading{at: issue.At, amplitude: balances[game.Amplitude]})
			}
		}
		slices.Reverse(own)
		if readings[p.ID] = own; own[0].at.Before(since) {
			since = own[0].at
		}
	}
	return readings, since
}

// duelReportsBefore returns those of the latest reports that are older than a moment, newest first.
func (v *visit) duelReportsBefore(moment time.Time) (issues []report.Issue) {
	last := report.Issues.NextID(v.s) - 1
	for id := last; id > max(0, last-issuesRead); id-- {
		if issue, _ := report.Issues.Get(v.s, id); issue.Report == report.Duels && issue.At.Before(moment) {
			issues = append(issues, issue)
		}
	}
	return issues
}
