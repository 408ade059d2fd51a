package report

import (
	"maps"
	"time"

	"github.com/samber/lo"

	"croupier/internal/game"
)

// An Issue is one posting of a report. The next report shows what has changed since.
type Issue struct {
	ID     int       `json:"id"`
	Report Kind      `json:"report"`
	At     time.Time `json:"at"`
	Date   game.Date `json:"date"`
	// Posted is later than At if the bot was catching up. The next report is due
	// in the nweek after it, so that a long outage ends in one report, not many.
	Posted     game.Time                               `json:"posted"`
	Entry      int                                     `json:"entry"` // the last of the journal that it covers
	Balances   map[game.PlayerID]map[game.Currency]int `json:"balances,omitempty"`
	Superseded bool                                    `json:"superseded,omitempty"`
}

func (i Issue) Key() int   { return i.ID }
func (i Issue) Live() bool { return !i.Superseded }

// Issues lists the reports that have been posted.
const Issues game.Table[Issue] = "reports"

// last returns the latest Issue of a report, or a zero one.
func (k Kind) last(s *game.State) Issue {
	return lo.FindOrElse(Issues.Live(s), Issue{}, func(issue Issue) bool { return issue.Report == k })
}

// Issued records that a report was posted.
type Issued struct {
	Issue Issue `json:"issue"`
}

func (Issued) Kind() string                { return "report.issued" }
func (Issued) Tell(*game.State) game.Story { return game.Story{} }

func (e Issued) Apply(s *game.State) {
	if last := e.Issue.Report.last(s); last.ID != 0 {
		Issues.Change(s, last.ID, func(i *Issue) { i.Superseded = true })
	}
	Issues.Put(s, e.Issue)
}

// post puts a report on the list.
func (k Kind) post(a *game.Act) error {
	a.Announce("The %s for %s{| follows}", k, a.Date(a.Now()))
	b := a.Post()
	k.Write(a.State).Print(b)
	b.Say("Anyone who doubts a figure can trace it, with a line such as")
	b.Send("I request the history of NAME's balances.")

	issue := Issue{ID: Issues.NextID(a.State), Report: k, At: a.Wall(), Date: a.Date(a.Now()), Posted: a.Queued, Entry: a.Head()}
	if k == Duels {
		issue.Balances = map[game.PlayerID]map[game.Currency]int{}
		for _, p := range game.Players.Live(a.State) {
			issue.Balances[p.ID] = map[game.Currency]int{game.Amplitude: p.Amplitude, game.Genechips: p.Genechips, game.Vines: p.Vines}
			maps.Copy(issue.Balances[p.ID], p.Balances)
		}
	}
	a.Record(Issued{issue})
	return nil
}

// deadlines has each report posted as an nweek begins.
func deadlines(s *game.State) (due []game.Deadline) {
	if !s.IsOn(Nweekly) {
		return nil
	}
	for i, k := range Kinds {
		posted := k.last(s).Posted
		nweekStart := s.StartOfDay(posted).Add(-game.Span(s.Date(posted).NDay-1) * s.NDay())
		due = append(due, game.Deadline{Matter: game.Matter{Kind: "Report", Number: i + 1}, Due: nweekStart.Add(s.NWeek()), Fire: k.post})
	}
	return due
}
