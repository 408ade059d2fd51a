// Package house is house rules (O5): short programs that officers enact, amend and repeal,
// and that add subgames to a running game. Package script runs them, package wording
// handles their sentences, and package stock has those that come ready made.
package house

import (
	"errors"
	"fmt"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/house/script"
	"croupier/internal/words"
)

// MostRules is how many rules a game may have at once.
const MostRules = 30

const ruling = script.Ruling

// A Status is where a rule stands.
type Status string

// The statuses.
const (
	Dated     Status = "dated" // enacted, to take effect later
	InForce   Status = "in force"
	Suspended Status = "suspended"
	Repealed  Status = "repealed"
)

// A Rule is a house rule as the game has it.
type Rule struct {
	script.Rule
	Status  Status `json:"status"`
	Version int    `json:"version"`           // 1 as first enacted
	Trouble string `json:"trouble,omitempty"` // why it is suspended; public
	Fault   string `json:"fault,omitempty"`   // the whole error, which may show something sealed
	Next    Change `json:"next,omitzero"`
	// Told is when it was last told that an nday or nweek had ended, and had begun.
	Told [2]game.Time `json:"told"`
}

// A Change is an enactment, an amendment or a repeal that is dated ahead.
type Change struct {
	Due     game.Time       `json:"due"`
	Program *script.Program `json:"program,omitempty"` // nil for a repeal
}

func (r Rule) Key() int       { return r.ID }
func (r Rule) Live() bool     { return r.Status != Repealed }
func (r Rule) String() string { return "the house rule " + r.Name }

func (r Rule) hasNext() bool { return r.Next != Change{} }

// Rules lists the house rules.
const Rules game.Table[Rule] = "house_rules"

func named(s *game.State, name string) (Rule, bool) {
	return lo.Find(Rules.Live(s), func(r Rule) bool { return words.Fold(r.Name) == words.Fold(name) })
}

func require(s *game.State, name string) (Rule, error) {
	r, found := named(s, name)
	if !found {
		return r, game.Refuse(ruling, "No house rule is named %s.", notice.Excerpt(name, game.MaxName)).Instead(Ask{}.Sentence())
	}
	return r, nil
}

func current(s *game.State, id int) Rule {
	r, _ := Rules.Get(s, id)
	return r
}

// changed replaces a rule's record.
type changed struct {
	Rule Rule   `json:"rule"`
	How  string `json:"how"` // "enacted", "suspended"
}

func (changed) Kind() string { return "house.changed" }

func (e changed) Apply(s *game.State) {
	Rules.Put(s, e.Rule)
	if _, exists := script.Memories.Get(s, e.Rule.ID); !exists || !e.Rule.Live() {
		script.Memories.Put(s, script.Memory{Rule: e.Rule.ID, Closed: !e.Rule.Live()})
	}
}

func (e changed) Tell(*game.State) game.Story {
	return game.Story{Line: fmt.Sprintf("The house rule %s was %s.", e.Rule.Name, e.How), Rule: ruling, About: []game.Matter{e.Rule.Matter()}}
}

// guarded runs some of a rule's code. If that fails, it is undone and the rule is suspended.
func (r Rule) guarded(a *game.Act, run func() error) error {
	mark := a.Mark()
	err := run()
	failure, failed := errors.AsType[*script.Failure](err)
	stoppedShort := a.Mode == game.Rehearsal && errors.Is(err, game.ErrPreviewEnds)
	if !failed && !stoppedShort {
		return err
	}
	if a.Undo(mark); failed {
		r.suspendFor(a, failure)
	}
	return nil
}

// publicly returns what the list may be told of a failure.
func publicly(failure *script.Failure) string {
	switch {
	case failure.Line == 0:
		return "It failed: " + failure.Error()
	case failure.Secret:
		return "It failed at " + failure.Where() + ". The error is not shown, as it might give away a sealed submission."
	}
	return "It failed at " + failure.Error()
}

func (r Rule) suspendFor(a *game.Act, failure *script.Failure) {
	a.Announce("The house rule %s {fails, and is|has failed, and is} suspended", r.Name)
	r = current(a.State, r.ID)
	r.Fault = failure.Error()
	r.suspend(a, publicly(failure)+" That run changed nothing.")
}

func (r Rule) suspend(a *game.Act, trouble string) {
	r.Status, r.Trouble = Suspended, trouble
	a.Record(changed{r, "suspended"})
	b := a.Post()
	b.Say("%s is suspended (O5). %s", words.Capital(r.String()), trouble)
	b.Say("Its records are kept, and its deadlines wait. The rest of the game goes on. An officer can amend it, or post")
	b.Send(Resume{r.Name}.Sentence(), Repeal{Name: r.Name}.Sentence())
}
