package house

import (
	"croupier/internal/game"
	"croupier/internal/subgames/house/script"
)

// A side is one side of the moment between two ndays. It indexes Rule.Told.
type side int

const (
	ending side = iota
	beginning
)

var (
	ndayOccasions  = [...]script.Occasion{script.NDayEnds, script.NDayBegins}
	nweekOccasions = [...]script.Occasion{script.NWeekEnds, script.NWeekBegins}
)

// deadlines has those that fall together in this order: rules' own, the end of an nday,
// dated changes, and the beginning of the next.
func deadlines(s *game.State) (all []game.Deadline) {
	rules := Rules.Live(s)
	if len(rules) == 0 {
		return nil
	}
	var changes []game.Deadline
	memories := script.Memories.Live(s) // one for each rule, in the same order
	for i := range rules {
		r := &rules[i]
		if timers := memories[i].Timers; len(timers) > 0 && r.Status == InForce {
			all = append(all, game.Deadline{Matter: r.Matter(), Due: timers[0].Due, Fire: func(a *game.Act) error {
				return r.guarded(a, func() error { return r.Fire(a) })
			}})
		}
		if r.Next != (Change{}) {
			changes = append(changes, game.Deadline{Matter: game.Matter{Kind: "Dated change", Number: r.ID}, Due: r.Next.Due, Fire: r.takeEffect})
		}
	}
	return beginning.appendDeadline(append(ending.appendDeadline(all, s, rules), changes...), s, rules)
}

// next returns the first turn of the nday or nweek since a time. An officer who sets the date
// brings none that would lie before that day.
func next(s *game.State, since game.Time, ofNWeek bool) game.Time {
	return script.NextDawn(s, max(since, s.Clock().Dawn-1), ofNWeek)
}

func (at side) appendDeadline(all []game.Deadline, s *game.State, rules []Rule) []game.Deadline {
	const never = game.Time(1 << 62)
	nday, nweek, due := never, never, never
	for i := range rules {
		if r := &rules[i]; r.awaits(ndayOccasions[at]) {
			nday = min(nday, r.Told[at])
		} else if r.awaits(nweekOccasions[at]) {
			nweek = min(nweek, r.Told[at])
		}
	}
	if nday != never {
		due = next(s, nday, false)
	}
	if nweek != never {
		due = min(due, next(s, nweek, true))
	}
	if due == never {
		return all
	}
	return append(all, game.Deadline{Matter: game.Matter{Kind: "Turn of the nday", Number: int(at) + 1}, Due: due, Fire: at.fire})
}

// fire tells each rule that has not yet heard, oldest first.
func (at side) fire(a *game.Act) error {
	for _, r := range Rules.Live(a.State) {
		var due []script.Occasion
		if r.awaits(ndayOccasions[at]) && next(a.State, r.Told[at], false) <= a.Now() {
			due = append(due, ndayOccasions[at])
		}
		if r.awaits(nweekOccasions[at]) && next(a.State, r.Told[at], true) <= a.Now() {
			due = append(due, nweekOccasions[at])
		}
		if len(due) > 0 {
			a.Record(told{r.ID, at})
		}
		for _, occasion := range due {
			if r = current(a.State, r.ID); r.Status == InForce {
				if err := r.react(a, script.Happening{Occasion: occasion}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// told notes that a rule has heard of the turn of an nday.
type told struct {
	Rule int  `json:"rule"`
	Side side `json:"side"`
}

func (told) Kind() string                { return "house.told" }
func (told) Tell(*game.State) game.Story { return game.Story{} }

func (e told) Apply(s *game.State) {
	Rules.Change(s, e.Rule, func(r *Rule) { r.Told[e.Side] = s.Now() })
}

func postpone(a *game.Act, matter game.Matter, by game.Span) bool {
	r, found := Rules.Get(a.State, matter.Number)
	if !found || r.Matter() != matter || len(r.Timers(a.State)) == 0 {
		return false
	}
	r.Postpone(a, by)
	a.Post().Say("The next deadline of %s is now %s.", r, a.When(r.Timers(a.State)[0].Due))
	return true
}
