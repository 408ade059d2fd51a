package game

import "github.com/samber/lo"

// A Freeze stops a matter and its deadlines while a judge decides.
type Freeze struct {
	ID     int    `json:"id"`
	Matter Matter `json:"matter"`
	Since  Time   `json:"since"`
	Lifted bool   `json:"lifted,omitempty"`
}

func (f Freeze) Key() int   { return f.ID }
func (f Freeze) Live() bool { return !f.Lifted }

// Freezes lists what is or was frozen.
const Freezes Table[Freeze] = "freezes"

// Freeze finds the freeze on a matter.
func (s *State) Freeze(matter Matter) (Freeze, bool) {
	return lo.Find(Freezes.Live(s), func(f Freeze) bool { return f.Matter == matter })
}

// IsFrozen reports whether a matter is frozen.
func (s *State) IsFrozen(matter Matter) bool {
	_, frozen := s.Freeze(matter)
	return frozen
}

// LiftFreeze lifts any freeze on a matter that is ending.
func (a *Act) LiftFreeze(matter Matter) {
	if a.IsFrozen(matter) {
		a.Record(Resumed{matter})
	}
}

// CheckNotFrozen refuses play in a frozen matter.
func (s *State) CheckNotFrozen(matter Matter) error {
	if s.IsFrozen(matter) {
		return Refuse("O2", "%s is frozen, and so are its deadlines. Send this again once an officer resumes it.", matter)
	}
	return nil
}

// Frozen freezes a matter.
type Frozen struct {
	Matter Matter `json:"matter"`
}

func (Frozen) Kind() string { return "matter.frozen" }

func (e Frozen) Apply(s *State) {
	Freezes.Put(s, Freeze{ID: Freezes.NextID(s), Matter: e.Matter, Since: s.Now()})
}

func (e Frozen) Tell(*State) Story {
	return Story{e.Matter.String() + " was frozen.", "O2", []Matter{e.Matter}}
}

// Resumed lifts the freeze on a matter.
type Resumed struct {
	Matter Matter `json:"matter"`
}

func (Resumed) Kind() string { return "matter.resumed" }

func (e Resumed) Apply(s *State) {
	freeze, _ := s.Freeze(e.Matter)
	Freezes.Change(s, freeze.ID, func(f *Freeze) { f.Lifted = true })
}

func (e Resumed) Tell(*State) Story {
	return Story{e.Matter.String() + " was resumed.", "O2", []Matter{e.Matter}}
}

// A Hold makes one deadline wait for a timely action that still lacks proof (M7).
type Hold struct {
	ID     int    `json:"id"`
	Matter Matter `json:"matter"`
	Due    Time   `json:"due"` // tells the held deadline from the matter's later ones
	Until  Time   `json:"until"`
	// Awaited counts the requests for confirmation that have had no yes.
	Awaited int  `json:"awaited,omitempty"`
	Ended   bool `json:"ended,omitempty"`
}

func (h Hold) Key() int   { return h.ID }
func (h Hold) Live() bool { return !h.Ended }

// Holds lists the deadlines that wait or waited for proof.
const Holds Table[Hold] = "holds"

// Hold finds the hold on a deadline.
func (s *State) Hold(d Deadline) (Hold, bool) {
	return lo.Find(Holds.Live(s), func(h Hold) bool { return h.Matter == d.Matter && h.Due == d.Due })
}

// Held puts a hold on a deadline.
type Held struct {
	Hold Hold `json:"hold"`
}

func (Held) Kind() string     { return "deadline.held" }
func (e Held) Apply(s *State) { Holds.Put(s, e.Hold) }

func (e Held) Tell(s *State) Story {
	line := "A deadline of " + e.Hold.Matter.String() + " was held for a confirmation, until " + s.When(e.Hold.Until) + "."
	return Story{line, "M7", []Matter{e.Hold.Matter}}
}

// HoldEnded retires a hold that has run out, or ends its wait for one action that has been confirmed.
type HoldEnded struct {
	ID        int  `json:"id"`
	Confirmed bool `json:"confirmed,omitempty"`
}

func (HoldEnded) Kind() string      { return "deadline.released" }
func (HoldEnded) Tell(*State) Story { return Story{} }

func (e HoldEnded) Apply(s *State) {
	Holds.Change(s, e.ID, func(h *Hold) {
		if e.Confirmed {
			h.Awaited--
		}
		h.Ended = !e.Confirmed || h.Awaited == 0
	})
}
