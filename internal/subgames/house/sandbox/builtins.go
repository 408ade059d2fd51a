package sandbox

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"croupier/internal/words"
)

var (
	// Any other of Starlark's functions and methods fails when it is used.
	functions = words.SetOf(`abs all any bool dict enumerate fail int len list max min range repr reversed sorted str tuple type zip`)
	methods   = words.SetOf(`append clear extend get index insert items keys pop popitem remove setdefault update values
		capitalize count endswith find format isalnum isalpha isdigit islower isspace isupper join lower lstrip partition
		removeprefix removesuffix replace rfind rsplit rstrip split splitlines startswith strip title upper`)

	// These cost the same however large their argument is, or the list or dict that they belong to.
	quick = words.SetOf(`bool len type append extend get pop popitem setdefault update`)
)

// metered has every name of Starlark's own, and those that the rewriter uses.
var metered = starlark.StringDict{}

func init() {
	for name, value := range starlark.Universe {
		if function, ok := value.(*starlark.Builtin); ok && functions[name] {
			value = meter(function)
		} else if ok {
			value = starlark.NewBuiltin(name, unavailable)
		}
		metered[name] = value
	}
	for name, run := range map[string]func(*starlark.Thread, starlark.Tuple) (starlark.Value, error){
		weighName: func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return args[0], spend(thread, args[0])
		},
		binaryName: func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			operator, _ := starlark.AsInt32(args[1])
			return binary(thread, args[0], syntax.Token(operator), args[2])
		},
		operandName: func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return operand{args[0], thread}, nil
		},
		fieldName: func(_ *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
			return field(args[0], string(args[1].(starlark.String)))
		},
	} {
		metered[name] = starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return run(thread, args)
		})
	}
}

func unavailable(_ *starlark.Thread, b *starlark.Builtin, _ starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return nil, fmt.Errorf("a rule cannot use %s()", b.Name())
}

// field is "x.name".
func field(x starlark.Value, name string) (value starlark.Value, err error) {
	if holder, ok := x.(starlark.HasAttrs); ok {
		value, err = holder.Attr(name)
	}
	if list, isList := x.(*starlark.List); isList && name == "count" {
		value = starlark.NewBuiltin(name, count).BindReceiver(list)
	} else if isList && (name == "sort" || name == "reverse") {
		return nil, fmt.Errorf("a list has no .%s; use sorted() or reversed()", name)
	}
	method, isMethod := value.(*starlark.Builtin)
	switch {
	case err != nil:
		return nil, err
	case value == nil, isMethod && !methods[name]:
		return nil, fmt.Errorf("%s has no .%s", x.Type(), name)
	case isMethod:
		return meter(method), nil
	}
	return value, nil
}

// count is Python's list.count, which Starlark lacks.
func count(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var wanted starlark.Value
	if err := starlark.UnpackPositionalArgs(b.Name(), args, named, 1, &wanted); err != nil {
		return nil, err
	}
	n := 0
	for item := range b.Receiver().(*starlark.List).Elements() {
		if same, err := starlark.EqualDepth(item, wanted, MostDepth+1); err != nil {
			return nil, err
		} else if same {
			n++
		}
	}
	return starlark.MakeInt(n), nil
}

// meter makes a built-in function pay for its arguments and its result.
func meter(function *starlark.Builtin) *starlark.Builtin {
	return starlark.NewBuiltin(function.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		if err := admit(thread, function, args, named); err != nil {
			return nil, err
		}
		if name := function.Name(); name == "sorted" || name == "min" || name == "max" {
			args, named = meterKey(args, named)
		}
		result, err := function.CallInternal(thread, args, named)
		if err != nil || quick[function.Name()] {
			return result, err
		}
		return result, spend(thread, result)
	})
}

// admit pays for a call's arguments, and checks a result that could be far larger than they are.
func admit(thread *starlark.Thread, function *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) error {
	name, receiver, given := function.Name(), function.Receiver(), slices.Clone(args)
	if quick[name] && receiver == nil {
		return nil
	}
	for _, pair := range named {
		given = append(given, pair[1])
	}
	if err := spend(thread, given...); err != nil {
		return err
	}
	if receiver != nil && !quick[name] {
		if err := spend(thread, receiver); err != nil {
			return err
		}
	}
	text, _ := receiver.(starlark.String)
	argument := func(i int) (s string) {
		if i < len(given) {
			s, _ = starlark.AsString(given[i])
		}
		return s
	}
	switch {
	case name == "format":
		return checkFormat(text, "{", given)
	case name == "join" && len(given) > 0 && len(text)*(starlark.Len(given[0])-1) > MostString,
		name == "replace" && strings.Count(string(text), argument(0))*len(argument(1)) > MostValue:
		return errLongString
	case name == "int" && len(argument(0)) > 100:
		return errLargeNumber
	case strings.HasSuffix(name, "strip"):
		return spendBytes(thread, len(text)*len(argument(0)))
	}
	return nil
}

// meterKey makes a sort pay for the keys that it compares.
func meterKey(args starlark.Tuple, named []starlark.Tuple) (starlark.Tuple, []starlark.Tuple) {
	paying := func(value starlark.Value) starlark.Value {
		key, ok := value.(starlark.Callable)
		if !ok {
			return value
		}
		return meter(starlark.NewBuiltin("key", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return starlark.Call(thread, key, args, nil)
		}))
	}
	args, named = slices.Clone(args), slices.Clone(named)
	for i := range args {
		args[i] = paying(args[i])
	}
	for i, pair := range named {
		named[i] = starlark.Tuple{pair[0], paying(pair[1])}
	}
	return args, named
}
