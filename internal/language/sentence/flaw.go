package sentence

import (
	"errors"
	"fmt"

	"croupier/internal/game"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
)

// A flaw is something written in a slot that no command can take, such as the "%" of
// "wagering 10%". The slot reads it all the same, so that it can neither be dropped
// nor pass for a remark, and the sentence becomes a near miss that names it.

// Flaw returns what is wrong with the first flawed slot, or nil.
func (m Match) Flaw() error {
	for _, s := range m.slots {
		if s.flaw != "" {
			return errors.New(s.flaw)
		}
		if err := (Match{slots: s.inner}).Flaw(); err != nil {
			return err
		}
	}
	return nil
}

// checkingFlaws returns a builder that fails on a flawed match.
func checkingFlaws(build func(Match) (game.Command, error)) func(Match) (game.Command, error) {
	return func(m Match) (game.Command, error) {
		command, err := build(m)
		if flaw := m.Flaw(); flaw != nil && !errors.Is(err, game.ErrNotMeant) {
			return nil, flaw
		}
		return command, err
	}
}

// arithmetic reads a number again with the arithmetic that follows it, if any does.
func (m *Matcher) arithmetic(v value, start, after int, then found) {
	if end := m.pastArithmetic(after); end > after && m.form != nil && m.Literals > 0 {
		v.flaw = fmt.Sprintf("The bot does not work out %q. Give one whole number.", layout.Shorten(m.Written(start, end)))
		then(v, end)
	}
}

// pastArithmetic passes the operators and operands after a number: "%", "*2", " - 5".
func (m *Matcher) pastArithmetic(pos int) int {
	for range maxItems {
		t := m.At(pos)
		operator := lex.OneOf(t.Key, "+-*/^") || t.Key == "÷" || t.Key == "±" || t.Key == "plus" || t.Key == "minus"
		_, end := m.whole(pos + 1)
		digits := m.At(pos+1).Kind == lex.Digits
		if digits && end == nowhere { // the first part of a fraction
			end = pos + 2
		}
		nextItem := m.sign(pos) != 0 && end != nowhere && len(m.NamesAt(end)) > 0 // "3 + 2 Rocks"
		switch {
		case t.Key == "." && t.Gap == layout.Glued && digits && m.At(pos+1).Gap == layout.Glued:
			pos += 2
		case t.Key == "%", t.Key == "percent":
			pos++
		case !operator || m.OpensLine(pos):
			return pos
		case end != nowhere && (digits || t.Key != "-") && !nextItem:
			pos = end
		case lex.OneOf(t.Key, "+/") && (m.At(pos+1).Stop || pos+1 >= m.Last()):
			pos++
		default:
			return pos
		}
	}
	return pos
}
