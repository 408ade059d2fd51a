package script

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"croupier/internal/game"
)

// longestWait is in nweeks.
const longestWait = 1000

// NextDawn returns when the first nday after a moment begins, or the first nweek.
func NextDawn(s *game.State, after game.Time, ofNWeek bool) game.Time {
	if !ofNWeek {
		return s.StartOfDay(after).Add(s.NDay())
	}
	return s.StartOfDay(after).Add(s.NWeek() - game.Span(s.Date(after).NDay-1)*s.NDay())
}

func now(r *run, c call) (starlark.Value, error) {
	return starlark.MakeInt64(int64(r.Now())), c.unpack()
}

func today(r *run, c call) (starlark.Value, error) {
	if c.name == "nweek" {
		return starlark.MakeInt(r.Date(r.asOf).NWeek), c.unpack()
	}
	return starlark.MakeInt(r.Date(r.asOf).NDay), c.unpack()
}

func length(r *run, c call) (starlark.Value, error) {
	var n int32
	err := c.unpack("number", &n)
	return starlark.MakeInt64(int64(r.Length(game.Value{N: int(n), Unit: game.Unit(c.name[:len(c.name)-1])}))), err
}

func when(r *run, c call) (starlark.Value, error) {
	var t int64
	err := c.unpack("time", &t)
	return starlark.String(r.When(game.Time(t))), err
}

// A Timer is a deadline that a rule has set: a call of one of its functions.
type Timer struct {
	Due      game.Time       `json:"due"`
	Function string          `json:"function"`
	Args     json.RawMessage `json:"args"`
	Arity    int             `json:"arity"`
}

func (t Timer) sameCall(other Timer) bool {
	return t.Function == other.Function && bytes.Equal(t.Args, other.Args)
}

// Timers returns a rule's deadlines, the earliest first.
func (rule Rule) Timers(s *game.State) []Timer { return memoryOf(s, rule.ID).Timers }

// timerOf reads a function and its arguments.
func (r *run) timerOf(c call, given starlark.Tuple) (t Timer, err error) {
	if len(given) == 0 || len(c.named) > 0 {
		return t, fmt.Errorf("%s() takes a function, and then its arguments without their names", c.name)
	}
	function, _ := given[0].(*starlark.Function)
	if function == nil || r.code.Globals[function.Name()] != starlark.Value(function) {
		return t, fmt.Errorf("%s() takes the name of a top-level def, without brackets", c.name)
	}
	if t.Function, t.Arity = function.Name(), len(given)-1; t.Arity != function.NumParams() {
		return t, fmt.Errorf("%s() must be given all %d of the arguments of %s()", c.name, function.NumParams(), t.Function)
	}
	t.Args, err = encode(given[1:])
	return t, err
}

func after(r *run, c call) (starlark.Value, error) {
	var wait int64
	if len(c.args) == 0 || starlark.AsInt(c.args[0], &wait) != nil || game.Span(wait) < game.Hour || game.Span(wait) > longestWait*r.NWeek() {
		return nil, fmt.Errorf("after() first takes a length of time from hours(1) to nweeks(%d), as in after(ndays(3), close)", longestWait)
	}
	timer, err := r.timerOf(c, c.args[1:])
	if err != nil {
		return nil, err
	}
	timer.Due = r.start.Add(game.Span(wait))
	timers := append(slices.DeleteFunc(r.memory.timers, timer.sameCall), timer)
	slices.SortStableFunc(timers, func(a, b Timer) int { return int(a.Due - b.Due) })
	if r.memory.timers = timers; len(timers) > MostTimers {
		return nil, fmt.Errorf("it has more than %d deadlines at once", MostTimers)
	}
	return starlark.MakeInt64(int64(timer.Due)), nil
}

func cancel(r *run, c call) (starlark.Value, error) {
	timer, err := r.timerOf(c, c.args)
	if err == nil {
		r.memory.timers = slices.DeleteFunc(r.memory.timers, timer.sameCall)
	}
	return nil, err
}

// Postpone moves all of a rule's deadlines.
func (rule Rule) Postpone(a *game.Act, by game.Span) {
	timers := slices.Clone(rule.Timers(a.State))
	for i := range timers {
		timers[i].Due = timers[i].Due.Add(by)
	}
	a.Record(Kept{Rule: rule.ID, Timers: &timers, Line: fmt.Sprintf("The deadlines of the house rule %s were put off.", rule.Name)})
}

// firings counts the deadlines that have fallen in one nday, since each can set several more.
type firings struct {
	Day   game.Time `json:"day"`
	Count int       `json:"count"`
}

const firingsKey = "firings"

// Fire runs a rule's earliest deadline. After an error, the caller must undo the act.
func (rule Rule) Fire(a *game.Act) error {
	r, err := rule.begin(a)
	if err != nil {
		return err
	}
	timer := r.memory.timers[0]
	function := r.code.Globals[timer.Function].(*starlark.Function) // an amendment must keep it
	var fired firings
	if json.Unmarshal(r.memory.stored.Values[firingsKey], &fired) != nil || fired.Day != a.StartOfDay(a.Now()) {
		fired = firings{Day: a.StartOfDay(a.Now())}
	}
	if fired.Count++; fired.Count > MostFirings {
		return rule.FailAt(int(function.Position().Line), "more than %d of its deadlines fall in one nday", MostFirings)
	}
	count, encoding := json.Marshal(fired)
	args, decoding := r.decode(timer.Args)
	if err := errors.Join(encoding, decoding); err != nil {
		return err
	}
	r.memory.timers = r.memory.timers[1:]
	r.memory.set(firingsKey, count)
	if _, err := r.call(function, false, args.(starlark.Tuple)); err != nil {
		return err
	}
	return r.finish(function, "", "")
}
