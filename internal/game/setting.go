package game

import (
	"fmt"
	"slices"
	"strconv"

	"croupier/internal/game/notice"
)

// A Setting is a number of the law that an officer may change. Its Name and
// Default are part of the stored game: never change them.
type Setting struct {
	Name     string   // as it follows "I set the": "booster price"
	Also     []string // other names for it
	Default  Value    // its Unit also says what kind of value the setting takes
	Counts   string   // what a plain number counts, if a sentence can name that: "Genechips", "cards"
	Min, Max int      // the bounds of N
	Rule     string   // the clause or ruling that it comes from
	About    string
}

// A Unit is what a Value counts.
type Unit string

// A setting holds a plain number, a switch, or a span in any of the last three units.
const (
	Plain  Unit = ""
	Switch Unit = "switch" // N is 1 for on and 0 for off
	Hours  Unit = "hour"
	NDays  Unit = "nday"
	NWeeks Unit = "nweek"
)

// A Value is what a Setting is set to.
type Value struct {
	N    int  `json:"n"`
	Unit Unit `json:"unit,omitempty"`
}

// Common defaults.
var (
	On       = Value{1, Switch}
	Off      = Value{0, Switch}
	OneNWeek = Value{1, NWeeks}
)

func (v Value) String() string {
	switch {
	case v == On:
		return "on"
	case v == Off:
		return "off"
	case v.Unit == Plain:
		return strconv.Itoa(v.N)
	}
	return notice.Count(v.N, string(v.Unit))
}

// An amendment is a setting that an officer has changed.
type amendment struct {
	ID    int    `json:"id"`
	Name  string `json:"name"`
	Value Value  `json:"value"`
}

func (a amendment) Key() int { return a.ID }
func (amendment) Live() bool { return true }

const amendments Table[amendment] = "settings"

// Value returns today's value of a setting.
func (s *State) Value(setting *Setting) Value {
	for _, amended := range amendments.Live(s) {
		if amended.Name == setting.Name {
			return amended.Value
		}
	}
	return setting.Default
}

// Number returns today's value of a setting that is a plain number.
func (s *State) Number(setting *Setting) int { return s.Value(setting).N }

// IsOn returns today's value of a switch.
func (s *State) IsOn(setting *Setting) bool { return s.Value(setting).N != 0 }

// Span returns today's value of a setting that is a length of time.
func (s *State) Span(setting *Setting) Span { return s.Length(s.Value(setting)) }

// Length returns a number of hours, ndays or nweeks as game time.
func (s *State) Length(v Value) Span {
	switch v.Unit {
	case NWeeks:
		return Span(v.N) * s.NWeek()
	case NDays:
		return Span(v.N) * s.NDay()
	}
	return Span(v.N) * Hour
}

// SettingChanged gives a setting a new value.
type SettingChanged struct {
	Name string `json:"name"`
	From Value  `json:"from"`
	To   Value  `json:"to"`
}

func (SettingChanged) Kind() string { return "setting.changed" }

func (e SettingChanged) Apply(s *State) {
	id, amended := amendments.NextID(s), amendments.Live(s)
	if i := slices.IndexFunc(amended, func(a amendment) bool { return a.Name == e.Name }); i >= 0 {
		id = amended[i].ID
	}
	amendments.Put(s, amendment{id, e.Name, e.To})
}

func (e SettingChanged) Tell(*State) Story {
	return Story{fmt.Sprintf("The setting %q went from %s to %s.", e.Name, e.From, e.To), "O2", []Matter{{"Settings", 1}}}
}
