// Package report writes the officers' reports: posted each nweek, mailed on
// request, and printed as text, wiki markup, CSV or JSON. It reads only the
// subgames' public views, which hold no address and no secret.
package report

import (
	"fmt"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A Kind is one of the two reports, by its name.
type Kind string

// The reports.
const (
	Duels   Kind = "Duel report"
	Dealers Kind = "Dealer's report"
)

// Kinds lists the reports.
var Kinds = []Kind{Duels, Dealers}

// A Report is a document, before it is given a format.
type Report struct {
	Title    string
	Preamble []string
	Sections []Section
}

// A Section holds a table or a list, or says that it has nothing to show.
type Section struct {
	Heading  string
	Note     string
	Headings []string
	Rows     [][]string
	Items    []string
}

func (s *Section) row(cells ...string) { s.Rows = append(s.Rows, cells) }

func (s *Section) item(format string, args ...any) {
	s.Items = append(s.Items, fmt.Sprintf(format, args...))
}

// Write returns a report on the game as it stands.
func (k Kind) Write(s *game.State) Report {
	last := k.last(s)
	r := Report{Title: fmt.Sprintf("%s for %s", k, s.Date(s.Now())), Preamble: []string{"As of " + game.UTC(s.Wall()) + "."}}
	if !s.Clock().On {
		r.Preamble[0] += " The Clock is Off."
	}
	if last.ID == 0 {
		r.Preamble = append(r.Preamble, "Last report: none.")
	} else {
		r.Preamble = append(r.Preamble, fmt.Sprintf("Last report: %s (%s).", last.Date, game.UTC(last.At)))
	}
	r.Preamble = append(r.Preamble, officers(s, k.office()))
	if k == Duels {
		r.Sections = append(duelSections(s, last), houseSections(s)...)
	} else {
		r.Sections = dealerSections(s)
	}
	r.Sections = append(r.Sections, claims(s), k.history(s, last))
	return r
}

func (k Kind) office() game.Office {
	if k == Duels {
		return game.Recordkeeper
	}
	return game.Dealer
}

func officers(s *game.State, office game.Office) string {
	holder, deputies := "vacant", []string{}
	for _, player := range game.Players.Live(s) {
		if player.Holds(office) {
			holder = player.Name
		} else if player.MayActAs(office) {
			deputies = append(deputies, player.Name)
		}
	}
	if len(deputies) > 0 {
		holder += "; deputies: " + notice.And(deputies)
	}
	return notice.Stop(string(office) + ": " + holder)
}

// historyLength is the most journal entries that a report looks back over.
const historyLength = 2000

// covers says whether a kind of event belongs in this report's history. What
// concerns the whole game goes in both.
func (k Kind) covers(event string) bool {
	subject, _, _ := strings.Cut(event, ".")
	switch subject {
	case "game", "clock", "setting", "player", "matter", "dice", "claim":
		return true
	case "duel", "house", "balance", "currency", "pot":
		return k == Duels
	}
	return k == Dealers
}

func (k Kind) history(s *game.State, last Issue) Section {
	section := Section{Heading: "History since the last report, newest first (UTC)"}
	entries := s.History(game.Matter{}, min(s.Head()-last.Entry, historyLength))
	for _, entry := range entries {
		if entry.Number <= last.Entry || !k.covers(entry.Kind) {
			continue
		}
		line := entry.At.Format("2006-01-02 15:04") + " " + entry.Line
		if entry.Mail != 0 && strings.HasPrefix(entry.Rule, "O") {
			line += " By: " + notice.Stop(s.Name(entry.Actor))
		}
		if entry.Reason != "" {
			line += " Reason: " + notice.Stop(entry.Reason)
		}
		section.item("%s", line)
	}
	if len(entries) == historyLength && entries[historyLength-1].Number > last.Entry {
		section.Note = "The oldest events are left out. Ask for the statement, or for the history of a player, Duel or Battle."
	}
	return section
}
