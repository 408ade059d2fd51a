package engine

import (
	"iter"
	"slices"

	"croupier/internal/subgames/cards/effect"
)

// effectsOf yields every effect of a program, however deep it lies.
func effectsOf(p *effect.Program) iter.Seq[*effect.Effect] {
	return func(yield func(*effect.Effect) bool) {
		for lists := listsOf(p); len(lists) > 0; lists = lists[1:] {
			for i := range lists[0] {
				e := &lists[0][i]
				if !yield(e) {
					return
				}
				lists = append(lists, listsIn(e)...)
			}
		}
	}
}

func listsOf(p *effect.Program) [][]effect.Effect {
	lists := [][]effect.Effect{p.Cost, p.Do}
	for _, ability := range p.Abilities {
		lists = append(lists, ability.Cost, ability.Do)
	}
	for _, trigger := range slices.Concat(p.Standing.Triggers, p.InHand) {
		lists = append(lists, trigger.Do)
	}
	return lists
}

func listsIn(e *effect.Effect) [][]effect.Effect {
	lists := [][]effect.Effect{e.Do, e.Else}
	for _, option := range e.Options {
		lists = append(lists, option.Do)
	}
	if e.Standing != nil {
		lists = append(lists, listsOf(&effect.Program{Standing: *e.Standing})...)
	}
	if e.Token != nil {
		lists = append(lists, listsOf(&e.Token.Program)...)
	}
	return lists
}

// copies reports whether a program copies another card's text.
func copies(p *effect.Program) bool {
	for e := range effectsOf(p) {
		if e.Verb == effect.Copy {
			return true
		}
	}
	return false
}

func isBlank(s *effect.Standing) bool { return len(s.Triggers)+len(s.Modifiers)+len(s.Bans) == 0 }
