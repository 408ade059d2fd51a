package english

import (
	"maps"
	"reflect"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// gather returns every node of type T in a tree that passes a test. A token's
// text is a tree of its own, and is left out.
func gather[T, Tree any](tree Tree, wanted func(*T) bool) []*T {
	var found []*T
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			if !v.IsNil() && v.Type() != reflect.TypeFor[*fx.Token]() {
				visit(v.Elem())
			}
		case reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i))
			}
		case reflect.Struct:
			if node, ok := reflect.TypeAssert[*T](v.Addr()); ok && wanted(node) {
				found = append(found, node)
			}
			for i := range v.NumField() {
				visit(v.Field(i))
			}
		}
	}
	visit(reflect.ValueOf(&tree))
	return found
}

func every[T any](*T) bool { return true }

// A nameSet holds names of players, cards and numbers.
type nameSet map[string]bool

func (s nameSet) meets(other nameSet) bool {
	for name := range s {
		if other[name] {
			return true
		}
	}
	return false
}

// reads returns the names that a tree refers to.
func reads[Tree any](tree Tree) nameSet {
	names := nameSet{}
	for _, p := range gather(tree, func(p *fx.Players) bool { return p.Group == fx.Bound }) {
		names[p.Ref] = true
	}
	for _, c := range gather(tree, every[fx.Cards]) {
		names[c.Ref], names[c.Without] = true, true
		if c.Filter.Called == fx.NamedCard {
			names[fx.NamedCard] = true
		}
	}
	for _, a := range gather(tree, every[fx.Amount]) {
		names[a.Ref] = true
	}
	if len(gather(tree, func(e *fx.Effect) bool { return e.Verb == fx.Cancel })) > 0 {
		names[fx.EventSubject] = true
	}
	delete(names, "")
	return names
}

// bindings returns the As fields of a tree.
func bindings[Tree any](tree Tree) (fields []*string) {
	for _, p := range gather(tree, every[fx.Players]) {
		fields = append(fields, &p.As)
	}
	for _, c := range gather(tree, every[fx.Cards]) {
		fields = append(fields, &c.As)
	}
	for _, e := range gather(tree, every[fx.Effect]) {
		fields = append(fields, &e.As)
	}
	return slices.DeleteFunc(fields, func(as *string) bool { return *as == "" })
}

// binds returns the names that a tree gives.
func binds[Tree any](tree Tree) nameSet {
	names := nameSet{}
	for _, as := range bindings(tree) {
		names[*as] = true
	}
	return names
}

// dropUnusedNames unbinds what nothing refers to.
func dropUnusedNames(p *fx.Program) {
	used := reads(p)
	for _, c := range gather(p, every[fx.Cards]) {
		for _, name := range c.Taken { // reads leaves these out, as they need not have been picked
			used[name] = true
		}
	}
	for _, as := range bindings(p) {
		if !used[*as] {
			*as = ""
		}
	}
}

func engineNames() nameSet {
	return nameSet{fx.This: true, fx.Subject: true, fx.Candidate: true, fx.LastAction: true, fx.Host: true, fx.Remembered: true}
}

// inScope reports whether effects refer only to names that are bound by then. It
// adds to known the names that they leave bound.
func inScope(list effects, known nameSet) bool {
	for _, e := range list {
		head := e
		head.Do, head.Else, head.Options, head.Standing = nil, nil, nil, nil
		inner := known
		if e.Verb == fx.ForEach {
			inner = maps.Clone(known)
		}
		maps.Copy(inner, binds(head))
		other := maps.Clone(inner) // Else never runs after Do
		ok := within(reads(head), inner) && inScope(e.Do, inner) && inScope(e.Else, other)
		maps.Copy(inner, other)
		for _, o := range e.Options {
			ok = ok && inScope(o.Do, inner)
		}
		if !ok || e.Standing != nil && !standingInScope(*e.Standing, inner) {
			return false
		}
	}
	return true
}

func standingInScope(s fx.Standing, known nameSet) bool {
	for _, t := range s.Triggers {
		inner := maps.Clone(known)
		inner[fx.EventSubject], inner[fx.Cause] = true, true
		if !within(reads(t.On), known) || !within(reads(t.If), inner) || !inScope(t.Do, inner) {
			return false
		}
	}
	ofBans := reads(s.Bans)
	delete(ofBans, fx.EventSubject) // a ban's test may ask about the player whom it would stop
	return within(reads(s.Modifiers), known) && within(ofBans, known)
}

func within(names, known nameSet) bool {
	for name := range names {
		if !known[name] {
			return false
		}
	}
	return true
}
