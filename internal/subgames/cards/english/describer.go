package english

import (
	"cmp"
	"slices"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
)

// A describer puts the parts of one program into words.
type describer struct {
	playerNames, cardNames, numberNames refNames
	subject                             *fx.Players
	groups                              nameSet // the names that stand for several players or cards
	yourEvent                           bool    // the present trigger or ban is on something that only you do
	named                               string  // what kind of word the text has a player name
}

// refNames words the names of one kind. A lone name is "that player"; where there
// are several, they are "player A", "player B" and so on.
type refNames struct {
	noun  string
	names []string
	// rivalled is set when the text has more that a lone name could be taken for. It then
	// has a letter too, or an author could not see that the wrong one is meant.
	rivalled bool
}

func (n refNames) lettered() bool {
	return len(n.names) > 1 || n.rivalled && !slices.Contains(n.names, fx.EventSubject)
}

func (n *refNames) add(ref string) {
	if ref != "" && ref != fx.Cause && !engineNames()[ref] && !slices.Contains(n.names, ref) {
		n.names = append(n.names, ref)
	}
}

func (n refNames) call(ref string) string {
	switch {
	case !n.lettered():
		return "that " + n.noun
	case ref == fx.EventSubject:
		return "the " + n.noun + " that set this off"
	}
	return n.noun + " " + string(rune('A'+slices.Index(n.names, ref)%26))
}

// label introduces a nickname where its name is bound.
func (n refNames) label(as string) string {
	if !n.lettered() || !slices.Contains(n.names, as) {
		return ""
	}
	return " (" + n.call(as) + ")"
}

func newDescriber(p fx.Program) describer {
	d := describer{playerNames: refNames{noun: "player"}, cardNames: refNames{noun: "selection"}, numberNames: refNames{noun: "result"}}
	for _, players := range gather(p, func(p *fx.Players) bool { return p.Group == fx.Bound }) {
		d.playerNames.add(players.Ref)
	}
	for _, e := range gather(p, func(e *fx.Effect) bool { return e.Verb == fx.NameCard }) {
		d.named = aspectWord(e.Aspect)
	}
	d.groups = nameSet{}
	for _, e := range gather(p, func(e *fx.Effect) bool { return e.Verb != fx.ForEach && e.Who != nil }) {
		d.groups[e.Who.As] = e.Who.As != "" && (several(e.Who) || e.Who.Count > 1)
	}
	for _, c := range gather(p, func(c *fx.Cards) bool { return c.As != "" }) {
		d.groups[c.As] = d.several(c)
	}
	d.numberNames.rivalled = rivalsResult(p)
	selected := gather(p, func(c *fx.Cards) bool { return !isBare(c) })
	drawn := gather(p, func(e *fx.Effect) bool { return e.Verb == fx.Draw || e.Verb == fx.Create })
	d.cardNames.rivalled = len(selected)+len(drawn) > 1
	d.playerNames.rivalled = len(gather(p, func(p *fx.Players) bool { return p.Pick != fx.All || several(p) })) > 1
	for _, c := range gather(p, every[fx.Cards]) {
		d.cardNames.add(c.Ref)
		for _, other := range append([]string{c.Without}, c.Taken...) {
			d.cardNames.add(other)
		}
	}
	for _, a := range gather(p, every[fx.Amount]) {
		d.numberNames.add(a.Ref)
	}
	for _, n := range []refNames{d.playerNames, d.cardNames, d.numberNames} {
		slices.SortFunc(n.names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a[1:], b[1:])) }) // in the order of the text
	}
	if slices.Equal(d.cardNames.names, []string{fx.EventSubject}) {
		d.cardNames.noun = "card"
	}
	return d
}

// rivalsResult reports whether a text speaks of a number when two effects have come to one.
func rivalsResult(p fx.Program) bool {
	counted := 0
	for _, e := range gather(p, every[fx.Effect]) {
		if counted > 1 && len(gather(fx.Effect{Amount: e.Amount, Cards: e.Cards, If: e.If}, func(a *fx.Amount) bool { return a.Measure == fx.Outcome })) > 0 {
			return e.Verb != fx.If || !slices.ContainsFunc(gather(p, every[fx.Effect]), func(e *fx.Effect) bool { return e.Verb == fx.Roll })
		}
		counted += either(slices.Contains(countedVerbs, e.Verb), 1, 0)
	}
	return false
}
