package script

import (
	"encoding/json"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/house/sandbox"
)

// A run is one use of a rule: its top level, and then an action, a reaction or a deadline.
type run struct {
	// What the top level has declared.
	declared                       Program
	actions                        map[string]*starlark.Function
	reactions                      []reaction
	tables                         []table
	sharedDefaults, playerDefaults map[string]json.RawMessage

	*game.Act // nil at the top level
	code      *sandbox.Run
	rule      Rule
	readOnly  bool
	asOf      game.Time // the moment whose date the rule is told
	start     game.Time // from which its new deadlines run
	memory    memory
	output    output

	changes, rolls int
	drew, revealed bool
	// halt is why a function stopped the run, if the rule was not at fault: a refusal, or an error of the Act.
	halt error
}

// start compiles a text and runs its top level.
func start(text string) (*run, error) {
	r := &run{
		declared: Program{Text: text, Functions: map[string]int{}}, actions: map[string]*starlark.Function{},
		sharedDefaults: map[string]json.RawMessage{}, playerDefaults: map[string]json.RawMessage{},
	}
	compiled, err := r.declared.compile()
	if err != nil {
		return nil, err
	}
	if r.code, err = sandbox.Start(compiled, host, r); err != nil {
		return nil, r.declared.failure(err)
	}
	if r.declared.Name == "" {
		return nil, r.declared.FailAt(0, `it has no name; begin it with a line such as rule("Payday")`)
	}
	for name, value := range r.code.Globals {
		if function, ok := value.(*starlark.Function); ok && function.Name() == name {
			r.declared.Functions[name] = function.NumParams()
		}
	}
	return r, nil
}

// begin readies a rule to be called in an act.
func (rule Rule) begin(a *game.Act) (*run, error) {
	r, err := start(rule.Text)
	if err == nil {
		r.Act, r.rule, r.asOf, r.start, r.memory = a, rule, a.Now(), a.Now(), openMemory(a.State, rule.ID)
		r.output.mark = a.Mark()
	}
	return r, err
}

// stop ends the run for a reason that is no fault of the rule's.
func (r *run) stop(err error) error {
	r.halt = err
	return err
}

// call calls one of the rule's functions. Its error is a *game.Refusal if the run may be
// refused, or a *Failure, or an error of the Act.
func (r *run) call(function *starlark.Function, mayRefuse bool, args starlark.Tuple, named ...starlark.Tuple) (starlark.Value, error) {
	result, err := r.code.Call(function, args, named)
	if err == nil {
		return result, nil
	}
	refusal, refused := errors.AsType[*game.Refusal](r.halt)
	if r.halt != nil && (!refused || mayRefuse && !r.drew) {
		return nil, r.halt
	}
	failure := r.declared.failure(err)
	switch {
	case refused && mayRefuse:
		// Otherwise a player could try again until e liked the dice, or look at what is sealed.
		failure.Problem = "an action cannot be refused after it has rolled, picked or revealed, so check first: " + refusal.Reason
	case refused:
		failure.Problem = "only an action can be refused, so check first: " + refusal.Reason
	}
	failure.Secret = r.revealed
	return nil, failure
}

// finish keeps the records and sends what was said. The story is the run's line in the
// journal, and the lead is the first line of its post. Both are the bot's own words.
func (r *run) finish(function *starlark.Function, story, lead string) error {
	event, err := r.memory.changes(r)
	if err != nil {
		failure := r.declared.FailAt(int(function.Position().Line), "%v", err)
		failure.Secret = r.revealed
		return failure
	}
	acted := story != "" || len(r.Since(r.output.mark)) > 0 || !r.output.post.Empty()
	if acted || event.changesAnything() {
		if event.Line = story; story == "" && r.output.first != "" {
			event.Line = fmt.Sprintf("Under the house rule %s: %s", r.rule.Name, notice.Stop(notice.Excerpt(r.output.first, 300)))
		}
		r.Record(event)
	}
	r.send(lead)
	// A table that this run has broken would otherwise fail where nobody can suspend the rule.
	_, err = r.drawTables()
	return err
}

// React runs a rule's reactions to an occasion. After an error, the caller must undo the act.
func (rule Rule) React(a *game.Act, happening Happening) error {
	r, err := rule.begin(a)
	if err != nil {
		return err
	}
	if happening.Occasion == NDayEnds || happening.Occasion == NWeekEnds {
		r.asOf--
	}
	var last *starlark.Function
	for _, reaction := range r.reactions {
		if reaction.occasion != happening.Occasion {
			continue
		}
		var args starlark.Tuple
		if last = reaction.function; happening.subject != nil {
			args = starlark.Tuple{happening.subject(r)}
		}
		if _, err := r.call(last, false, args); err != nil {
			return err
		}
	}
	if last == nil {
		_, err = r.drawTables()
		return err
	}
	return r.finish(last, "", "")
}
