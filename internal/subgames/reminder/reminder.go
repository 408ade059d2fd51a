// Package reminder writes to whoever owes an answer or a move, when a quarter of
// eir time is left (D12, B14). A reminder's time follows from its deadline, so no
// Duel, trade or Battle stores one, and an extended deadline gets another.
package reminder

import (
	"croupier/internal/game"
)

// A Debt is an answer or a move that is owed by a time.
type Debt struct {
	Matter game.Matter
	Due    game.Time
	Window game.Span // how long was given for it
	// Outlasts says that nothing happens by itself when it is due, so a late reminder still helps.
	Outlasts bool
}

func (d Debt) remindAt() game.Time { return d.Due.Add(-d.Window / 4) }

// A Source is a subgame's part in reminding.
type Source struct {
	// Debts runs before every command, so it must be cheap.
	Debts func(s *game.State, each func(Debt))
	// Write reminds those who owe something in one of its matters.
	Write func(a *game.Act, matter game.Matter)
}

// Subgame returns the reminders of some sources, as the judge sees them.
func Subgame(all ...Source) game.Subgame {
	return game.Subgame{Name: "Reminders", Tables: []string{string(table)}, Events: []game.Event{sent{}}, Deadlines: sources(all).deadlines}
}

type sources []Source

// deadlines lists the next reminder alone. It has a matter of its own, so that
// nothing holds or postpones it.
func (all sources) deadlines(s *game.State) []game.Deadline {
	var next game.Time
	done := sentUpTo(s)
	consider := func(d Debt) {
		at := d.remindAt()
		if sooner := next == 0 || at < next; sooner && at > done && !s.IsFrozen(d.Matter) {
			next = at
		}
	}
	for _, source := range all {
		source.Debts(s, consider)
	}
	if next == 0 {
		return nil
	}
	// After an upgrade a reminder may be overdue, and time must not run backwards for it.
	return []game.Deadline{{Matter: game.Matter{Kind: "Reminder", Number: 1}, Due: max(next, s.Now()), Fire: all.send}}
}

func (all sources) send(a *game.Act) error {
	done := sentUpTo(a.State)
	for _, source := range all {
		source.Debts(a.State, func(d Debt) {
			isDue := done < d.remindAt() && d.remindAt() <= a.Now()
			ofUse := a.Queued < d.Due || d.Outlasts // a bot that is catching up may be too late
			if isDue && ofUse && !a.IsFrozen(d.Matter) {
				source.Write(a, d.Matter)
			}
		})
	}
	a.Record(sent{a.Now()})
	return nil
}

// sent says that every reminder up to a time has gone. It is both the event and the one record.
type sent struct {
	UpTo game.Time `json:"up_to"`
}

const table game.Table[sent] = "reminders"

func (sent) Key() int                    { return 1 }
func (sent) Live() bool                  { return true }
func (sent) Kind() string                { return "reminders.sent" }
func (e sent) Apply(s *game.State)       { table.Put(s, e) }
func (sent) Tell(*game.State) game.Story { return game.Story{} }

func sentUpTo(s *game.State) game.Time {
	latest, _ := table.Get(s, 1)
	return latest.UpTo
}
