package sandbox

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

var (
	errHandled     = fmt.Errorf("it handles more than %d MiB of values in one run", MostHandled>>20)
	errLargeValue  = fmt.Errorf("a value would be larger than %d MiB", MostValue>>20)
	errLongString  = fmt.Errorf("a string would be longer than %d KiB", MostString>>10)
	errDeep        = fmt.Errorf("a value is nested more than %d deep, or holds itself", MostDepth)
	errLargeNumber = errors.New("a number would be beyond 10 to the power 15")
)

// Weights, in bytes.
const (
	valueWeight = 16
	dictWeight  = 512 // even an empty one has a bucket
	entryWeight = 32
)

// A scale adds up the weight of values, and stops at the first bound that they pass.
type scale struct{ weight int }

func (s *scale) add(value starlark.Value, depth int) error {
	if s.weight += valueWeight; s.weight > MostValue {
		return errLargeValue
	}
	if depth > MostDepth {
		return errDeep
	}
	switch v := value.(type) {
	case starlark.Int:
		if n, small := v.Int64(); !small || n > MostNumber || n < -MostNumber {
			return errLargeNumber
		}
	case starlark.String:
		if s.weight += len(v); len(v) > MostString {
			return errLongString
		}
	case *starlark.Dict:
		s.weight += dictWeight + entryWeight*v.Len()
		for key, held := range v.Entries() {
			if err := s.add(key, depth+1); err != nil {
				return err
			}
			if err := s.add(held, depth+1); err != nil {
				return err
			}
		}
	case starlark.Indexable:
		for i := range v.Len() {
			if err := s.add(v.Index(i), depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// Weigh returns a value's weight, or the bound on one value that it passes.
func Weigh(value starlark.Value) (int, error) {
	var s scale
	err := s.add(value, 0)
	return s.weight, err
}

// spend counts some values towards what a run may handle.
func spend(thread *starlark.Thread, values ...starlark.Value) error {
	for _, value := range values {
		weight, err := Weigh(value)
		if err == nil {
			err = spendBytes(thread, weight)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func spendBytes(thread *starlark.Thread, bytes int) error {
	handled := thread.Local(handledKey).(*int)
	if *handled += bytes; *handled > MostHandled {
		return errHandled
	}
	return nil
}

// binary is "x operator y". What could be far larger than its operands is checked before it is made.
func binary(thread *starlark.Thread, x starlark.Value, operator syntax.Token, y starlark.Value) (starlark.Value, error) {
	operands := []starlark.Value{x, y}
	if _, isDict := y.(*starlark.Dict); isDict && (operator == syntax.IN || operator == syntax.NOT_IN) {
		operands = operands[:1]
	}
	if err := spend(thread, operands...); err != nil {
		return nil, err
	}
	var err error
	switch operator {
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		holds, err := starlark.CompareDepth(operator, x, y, MostDepth+1)
		return starlark.Bool(holds), err
	case syntax.STAR:
		err = errors.Join(checkRepeat(x, y), checkRepeat(y, x))
	case syntax.PERCENT:
		err = checkFormat(x, "%(", y)
	}
	if err != nil {
		return nil, err
	}
	result, err := starlark.Binary(operator, x, y)
	if err != nil {
		return nil, err
	}
	return result, spend(thread, result)
}

func checkRepeat(sequence, times starlark.Value) error {
	count, isNumber := times.(starlark.Int)
	length := int64(starlark.Len(sequence))
	if !isNumber || length <= 0 {
		return nil
	}
	n, _ := count.Int64()
	if _, isString := sequence.(starlark.String); isString && n > MostString/length {
		return errLongString
	} else if !isString && n > MostValue/valueWeight/length {
		return errLargeValue
	}
	return nil
}

// checkFormat bounds a format, each of whose marks could repeat the largest of the values.
func checkFormat(format starlark.Value, mark string, values starlark.Value) error {
	text, _ := format.(starlark.String)
	if marks := strings.Count(string(text), mark); marks > 1 {
		if weight, _ := Weigh(values); marks*weight > MostValue {
			return errLongString
		}
	}
	return nil
}

// An operand is the right side of "x += y". Starlark knows no operator for it,
// and so asks it for the result.
type operand struct {
	starlark.Value
	thread *starlark.Thread
}

func (y operand) Binary(operator syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	method := ""
	if _, isList := x.(*starlark.List); isList && operator == syntax.PLUS {
		method = "extend"
	} else if _, isDict := x.(*starlark.Dict); isDict && operator == syntax.PIPE {
		method = "update"
	} else {
		return binary(y.thread, x, operator, y.Value)
	}
	inPlace, err := field(x, method)
	if err == nil {
		_, err = starlark.Call(y.thread, inPlace, starlark.Tuple{y.Value}, nil)
	}
	return x, err
}
