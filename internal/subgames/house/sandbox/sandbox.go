// Package sandbox runs Starlark within bounds on steps and on memory. Starlark counts
// steps itself, but one step can allocate or walk any amount. So the syntax tree is
// rewritten to send every such step through a meter. The meter counts values and not
// the heap, so a program passes a bound at the same line on every machine.
package sandbox

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The bounds of one Run. A value weighs 16 bytes, and what it holds.
const (
	MostSteps   = 250_000
	MostHandled = 32 << 20 // bytes of all the values that are made, compared or passed to a built-in function
	MostValue   = 1 << 20  // bytes of one value
	MostString  = 64 << 10
	MostDepth   = 20 // lists within lists
	MostNumber  = 1_000_000_000_000_000
)

const filename = "rule"

// A Fault is an error in a program, or a bound that it passed.
type Fault struct {
	Line    int // 0 if it is of no one line
	Problem string
	Syntax  bool // the text could not be parsed, and a mail program may be the cause
	cause   error
}

func (f *Fault) Unwrap() error { return f.cause }

func (f *Fault) Error() string {
	if f.Line == 0 {
		return f.Problem
	}
	return fmt.Sprintf("line %d: %s", f.Line, f.Problem)
}

// A Program is a compiled text. It is safe for concurrent use.
type Program struct {
	compiled *starlark.Program
	// Globals has the line on which each top-level name is given.
	Globals map[string]int
}

// Compile reads a program that may use the host's names. Its error is a *Fault.
func Compile(text string, host func(name string) bool) (*Program, error) {
	file, err := new(syntax.FileOptions).Parse(filename, text, 0)
	if bad, ok := errors.AsType[syntax.Error](err); ok {
		return nil, syntaxFault(text, bad)
	} else if err != nil {
		return nil, &Fault{Problem: err.Error(), Syntax: true}
	}
	var w rewriter
	if w.statements(file.Stmts); w.fault != nil {
		return nil, w.fault
	}
	compiled, err := starlark.FileProgram(file, func(name string) bool { return metered.Has(name) || host(name) })
	if bad, ok := errors.AsType[resolve.ErrorList](err); ok {
		return nil, &Fault{Line: int(bad[0].Pos.Line), Problem: explain(bad[0].Msg)}
	} else if err != nil {
		return nil, &Fault{Problem: err.Error()}
	}
	program := &Program{compiled, map[string]int{}}
	for _, global := range file.Module.(*resolve.Module).Globals {
		program.Globals[global.First.Name] = int(global.First.NamePos.Line)
	}
	return program, nil
}

// A Host is the functions and constants that a program may use, besides Starlark's own.
type Host struct{ names starlark.StringDict }

// NewHost meters what each of the functions among some names is given, and what it returns.
func NewHost(names starlark.StringDict) Host {
	all := starlark.StringDict{}
	for name, value := range metered {
		all[name] = value
	}
	for name, value := range names {
		if function, ok := value.(*starlark.Builtin); ok {
			value = meter(function)
		}
		all[name] = value
	}
	return Host{all}
}

// Has reports whether a name is the host's or Starlark's.
func (h Host) Has(name string) bool { return h.names.Has(name) }

// A Run is one use of a program: its top level, and then calls of its functions.
// They share one set of bounds, and the errors of both are *Faults.
type Run struct {
	Globals starlark.StringDict
	thread  *starlark.Thread
}

const contextKey, handledKey = "context", "handled"

// Start runs a program's top level. The host's functions can get the context back from their thread.
func Start[C any](p *Program, host Host, context C) (*Run, error) {
	r := &Run{thread: &starlark.Thread{}}
	r.thread.SetMaxExecutionSteps(MostSteps)
	r.thread.SetLocal(contextKey, context)
	r.thread.SetLocal(handledKey, new(int))
	var err error
	if r.Globals, err = p.compiled.Init(r.thread, host.names); err != nil {
		return nil, faultOf(err)
	}
	r.Globals.Freeze()
	return r, nil
}

// Context returns what was given to Start.
func Context[C any](thread *starlark.Thread) C { return thread.Local(contextKey).(C) }

// Line returns the line from which one of the host's functions was called.
func Line(thread *starlark.Thread) int { return lineOf(thread.CallStack()) }

// Call calls one of the program's functions.
func (r *Run) Call(function *starlark.Function, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	result, err := starlark.Call(r.thread, function, args, named)
	if err == nil {
		err = spend(r.thread, result)
	}
	if err != nil {
		fault := faultOf(err)
		if fault.Line == 0 {
			fault.Line = int(function.Position().Line)
		}
		return nil, fault
	}
	return result, nil
}

func faultOf(err error) *Fault {
	fault := &Fault{Problem: explain(err.Error()), cause: err}
	if failed, ok := errors.AsType[*starlark.EvalError](err); ok {
		fault.Line = lineOf(failed.CallStack)
	}
	return fault
}

func lineOf(stack starlark.CallStack) int {
	for i := range stack {
		if at := stack.At(i).Pos; at.Filename() == filename && at.Line > 0 {
			return int(at.Line)
		}
	}
	return 0
}

// explain adds the way out to those of Starlark's messages that would puzzle someone who knows Python.
func explain(problem string) string {
	switch {
	case strings.Contains(problem, "too many steps"):
		return fmt.Sprintf("it takes more than %d steps", MostSteps)
	case strings.Contains(problem, "frozen"), strings.HasPrefix(problem, "cannot reassign global"):
		return problem + "; a top-level value never changes, so keep what changes in the records"
	case strings.Contains(problem, "while loops"):
		return `there is no "while"; write "for i in range(100):", and "break"`
	case strings.Contains(problem, "during iteration"):
		return problem + "; loop over a copy, as in list(x)"
	}
	return problem
}
