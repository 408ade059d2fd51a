package catalogue

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// ensureSet returns the set with that name, which it enacts if there is none.
func ensureSet(a *game.Act, name string) Set {
	set, found := SetNamed(a.State, name)
	if !found {
		set = Set{ID: Sets.NextID(a.State), Name: name}
		a.Record(SetEnacted{Set: set})
	}
	return set
}

// checkSetName refuses a name that is unusable, or that any set but this one has.
func checkSetName(s *game.State, name string, of Set) error {
	if other, taken := SetNamed(s, name); taken && other.ID != of.ID {
		return game.Refuse("C4", "There is a set named %s already. Choose another name.", other.Name)
	}
	return setNames.Check(s, "set", name, of.ID)
}

// EnactSet adds an empty set.
type EnactSet struct{ Name string }

func (EnactSet) Terms() game.Terms       { return dealerOnly }
func (e EnactSet) Sentence() string      { return `I enact a set named "` + e.Name + `".` }
func (e EnactSet) NewNames() []game.Name { return []game.Name{{Kind: game.SetName, Text: e.Name}} }

func (e EnactSet) Perform(a *game.Act) error {
	if err := checkSetName(a.State, e.Name, Set{}); err != nil {
		return err
	}
	a.Announce("%s {enacts|has enacted} the set %s", a.Name(a.Actor), e.Name)
	return postingLists(a, func() error {
		ensureSet(a, e.Name)
		return nil
	})
}

// RenameSet gives a set a new name.
type RenameSet struct{ Set, To string }

func (RenameSet) Terms() game.Terms       { return dealerOnly }
func (r RenameSet) Sentence() string      { return "I rename the set " + r.Set + ` to "` + r.To + `".` }
func (r RenameSet) NewNames() []game.Name { return EnactSet{r.To}.NewNames() }

func (r RenameSet) Perform(a *game.Act) error {
	set, err := RequireSet(a.State, r.Set)
	if err != nil {
		return err
	}
	if r.To == set.Name {
		return game.Refuse("C4", "The set is named %s already.", set.Name)
	}
	if err := checkSetName(a.State, r.To, set); err != nil {
		return err
	}
	a.Announce("%s {renames|has renamed} the set %s to %s", a.Name(a.Actor), set.Name, r.To)
	return postingLists(a, func() error {
		a.Record(SetEnacted{Set{set.ID, r.To, set.Retired}, set})
		return nil
	})
}

// RetireSet stops the sale of a set's boosters or, with Undo, starts it again.
type RetireSet struct {
	Set  string
	Undo bool
}

func (RetireSet) Terms() game.Terms { return dealerOnly }
func (r RetireSet) Sentence() string {
	return notice.Stop(retireWords[r.Undo].verb + " the set " + r.Set)
}

func (r RetireSet) Perform(a *game.Act) error {
	was, err := RequireSet(a.State, r.Set)
	if err != nil {
		return err
	}
	if was.Retired != r.Undo {
		return game.Refuse("C4", retireWords[r.Undo].needless, was.Name)
	}
	set := Set{was.ID, was.Name, !r.Undo}
	a.Record(SetEnacted{set, was})
	a.Announce(retireWords[r.Undo].headline, a.Name(a.Actor), "the set "+set.Name)
	b := a.Panel(set.Matter())
	set.showSale(a.State, b)
	if set.Retired {
		b.Line("Copies of its cards stay with their owners, and can be played.")
	}
	return nil
}
