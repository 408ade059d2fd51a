package script

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A Memory is all that one rule keeps. It may hold sealed submissions, so nothing shows it.
type Memory struct {
	Rule int `json:"rule"`
	// Values has keys such as "shared/pot", "player/3/wins", "sealed/bids" and "last/enter/3".
	Values map[string]json.RawMessage `json:"values,omitempty"`
	Timers []Timer                    `json:"timers,omitempty"` // by rising Due
	Closed bool                       `json:"closed,omitempty"`
}

func (m Memory) Key() int   { return m.Rule }
func (m Memory) Live() bool { return !m.Closed }

// Memories lists what the rules keep.
const Memories game.Table[Memory] = "house_records"

func memoryOf(s *game.State, rule int) Memory {
	m, _ := Memories.Get(s, rule)
	return m
}

// Kept is what one run changed in a rule's Memory.
type Kept struct {
	Rule    int                        `json:"rule"`
	Set     map[string]json.RawMessage `json:"set,omitempty"`
	Dropped []string                   `json:"dropped,omitempty"`
	Timers  *[]Timer                   `json:"timers,omitempty"` // all of them, if any changed
	Line    string                     `json:"line,omitempty"`   // for the journal; public
	Player  game.PlayerID              `json:"player,omitempty"` // whose action it was
}

func (Kept) Kind() string { return "house.ran" }

func (e Kept) changesAnything() bool { return len(e.Set)+len(e.Dropped) > 0 || e.Timers != nil }

func (e Kept) Apply(s *game.State) {
	if e.changesAnything() {
		Memories.Change(s, e.Rule, e.applyTo)
	}
}

func (e Kept) applyTo(m *Memory) {
	values := map[string]json.RawMessage{}
	maps.Copy(values, m.Values)
	maps.Copy(values, e.Set)
	for _, key := range e.Dropped {
		delete(values, key)
	}
	if m.Values = values; e.Timers != nil {
		m.Timers = *e.Timers
	}
}

func (e Kept) Tell(*game.State) game.Story {
	story := game.Story{Line: notice.WithoutAddresses(e.Line), Rule: Ruling, About: []game.Matter{Rule{ID: e.Rule}.Matter()}}
	if e.Player != 0 {
		story.About = append(story.About, e.Player.Matter())
	}
	return story
}

// A memory is a Memory as a run uses it.
type memory struct {
	stored Memory
	open   map[string]record // what the run has read or written, and so may have changed
	plain  map[string]json.RawMessage
	timers []Timer
	actor  game.PlayerID
}

type record struct {
	value starlark.Value
	first json.RawMessage // the value that need not be stored
}

func openMemory(s *game.State, rule int) memory {
	stored := memoryOf(s, rule)
	return memory{stored: stored, open: map[string]record{}, plain: map[string]json.RawMessage{}, timers: slices.Clone(stored.Timers)}
}

// set stores something that is the bot's to keep, and not the rule's.
func (m *memory) set(key string, value json.RawMessage) { m.plain[key] = value }

// read returns a record, which the rule may change in place.
func (r *run) read(key string, first json.RawMessage) (starlark.Value, error) {
	if r.Act == nil {
		return nil, errors.New("records belong to the game, so use them within a def, and not at the top level")
	}
	if open, found := r.memory.open[key]; found {
		return open.value, nil
	}
	stored := r.memory.stored.Values[key]
	if stored == nil {
		stored = first
	}
	value, err := r.decode(stored)
	if err == nil {
		if r.memory.open[key] = (record{value, first}); r.readOnly {
			value.Freeze()
		}
	}
	return value, err
}

func (r *run) write(key string, first json.RawMessage, value starlark.Value) error {
	if r.Act == nil || r.readOnly {
		return errors.New("only an action, a reaction or a deadline can change a record")
	}
	r.memory.open[key] = record{value, first}
	return nil
}

// changes returns the event that stores what the run has changed.
func (m *memory) changes(r *run) (Kept, error) {
	event := Kept{Rule: r.rule.ID, Set: m.plain, Player: m.actor}
	tooLarge, written := fmt.Errorf("its records would take more than %d KiB", MostRecords>>10), 0
	for _, key := range slices.Sorted(maps.Keys(m.open)) {
		now, err := encode(m.open[key].value)
		switch was := m.stored.Values[key]; {
		case err != nil:
			return event, err
		case bytes.Equal(now, m.open[key].first):
			if was != nil {
				event.Dropped = append(event.Dropped, key)
			}
		case !bytes.Equal(now, was):
			if event.Set[key], written = now, written+len(now); written > MostRecords {
				return event, tooLarge
			}
		}
	}
	if !slices.EqualFunc(m.timers, m.stored.Timers, func(a, b Timer) bool { return a.Due == b.Due && a.sameCall(b) }) {
		event.Timers = new(append([]Timer{}, m.timers...))
	}
	after, size := m.stored, 0
	event.applyTo(&after)
	for key, value := range after.Values {
		size += len(key) + len(value)
	}
	for _, timer := range after.Timers {
		size += len(timer.Args)
	}
	if size > MostRecords {
		return event, tooLarge
	}
	return event, nil
}

// shared is what records() returns.
type shared struct{ r *run }

func (shared) String() string        { return "records" }
func (shared) Type() string          { return "records" }
func (shared) Freeze()               {} // they are what may change
func (shared) Truth() starlark.Bool  { return true }
func (shared) Hash() (uint32, error) { return 0, errors.New("unhashable: records") }
func (s shared) AttrNames() []string { return s.r.declared.Shared }

func (s shared) Attr(name string) (starlark.Value, error) {
	if s.r.sharedDefaults[name] == nil {
		return nil, undeclared(name, "records")
	}
	return s.r.read("shared/"+name, s.r.sharedDefaults[name])
}

func (s shared) SetField(name string, value starlark.Value) error {
	if s.r.sharedDefaults[name] == nil {
		return undeclared(name, "records")
	}
	return s.r.write("shared/"+name, s.r.sharedDefaults[name], value)
}

func undeclared(name, function string) error {
	return fmt.Errorf("there is no record .%s; declare it, as in %s(%[1]s=0)", name, function)
}

func currencyKey(setting Setting) string { return "setting/" + setting.Name }

// CurrencyOf returns the name of the currency that a setting holds.
func (rule Rule) CurrencyOf(s *game.State, setting Setting) string {
	var chosen game.Currency
	if json.Unmarshal(memoryOf(s, rule.ID).Values[currencyKey(setting)], &chosen) != nil {
		return setting.Currency
	}
	return s.NameOf(chosen)
}

// SetCurrency gives a setting a currency.
func (rule Rule) SetCurrency(a *game.Act, setting Setting, to game.Asset) error {
	chosen, err := json.Marshal(to.Currency)
	a.Record(Kept{
		Rule: rule.ID, Set: map[string]json.RawMessage{currencyKey(setting): chosen},
		Line: fmt.Sprintf("The setting %q went from %s to %s.", setting.Name, rule.CurrencyOf(a.State, setting), to.Name),
	})
	return err
}
