package engine

import (
	"regexp"
	"slices"
	"strings"

	"croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

var (
	hyphenate = strings.NewReplacer("face down", "face-down", "facedown", "face-down")
	numbered  = regexp.MustCompile(`\s*#\d+$`)
)

// fold drops what players vary in a name: letter case, spacing, quotes and final punctuation.
func fold(name string) string {
	name = words.Fold(name)
	if trimmed := strings.Trim(name, `"'.,;:!? `); trimmed != "" {
		return trimmed
	}
	return name
}

// calls reports whether what a player wrote names a card. "Rock token" names a Rock.
func calls(written, name string) bool {
	if written == name || written == "" {
		return written != ""
	}
	written, name = bare(written), bare(name)
	before, after, saysToken := strings.Cut(written, " token")
	return effect.Calls(written, name) || saysToken && effect.Calls(before+after, name)
}

func bare(name string) string {
	name = hyphenate.Replace(fold(name))
	for _, article := range []string{"a ", "an ", "the "} {
		name = strings.TrimPrefix(name, article)
	}
	return name
}

// called returns the card that a name means, or 0. An exact spelling is preferred.
func (r *run) called(name string, cards []cardID) cardID {
	for _, same := range []func(a, b string) bool{strings.EqualFold, calls} {
		if id := first(cards, func(id cardID) bool { return same(name, r.trueName(id)) }); id != nil {
			return *id
		}
		// The exact name of one card never means another.
		if slices.ContainsFunc(r.setup.Cards, func(d Design) bool { return strings.EqualFold(name, d.Name) }) {
			break
		}
	}
	return 0
}

func (r *run) seatCalled(name string) int {
	if seat := slices.IndexFunc(r.setup.Seats, func(s Seat) bool { return strings.EqualFold(s.Name, name) }); seat >= 0 {
		return seat
	}
	return slices.IndexFunc(r.setup.Seats, func(s Seat) bool { return fold(s.Name) == fold(name) })
}

// A vocabulary is the names that mean something in a Battle. Decklists are public, so it is too.
type vocabulary struct {
	cards   []string // with tokens
	options []string
	named   []string // the types and tags that a card asks for, and the words of an awaited vote
	numbers bool     // some card asks for one
}

func (r *run) vocabulary() vocabulary {
	var v vocabulary
	programs := each(r.Board, func(t thing) *effect.Program { return t.Ruled })
	for _, d := range slices.Concat(r.setup.Cards, r.TokenDesigns) {
		v.cards, programs = append(v.cards, d.Name), append(programs, d.Program)
	}
	for _, program := range keep(programs, func(p *effect.Program) bool { return p != nil }) {
		for e := range effectsOf(program) {
			v.numbers = v.numbers || e.Verb == effect.ChooseNumber
			if e.Verb == effect.NameCard && e.Aspect != effect.ByName {
				v.named = append(v.named, r.nameable(e.Aspect)...)
			}
			if e.Token != nil {
				v.cards = append(v.cards, e.Token.Name)
			}
			v.options = append(v.options, each(e.Options, func(o effect.Option) string { return o.Label })...)
		}
	}
	v.numbers = v.numbers || r.Pending.Question != nil && r.Pending.Question.Kind == aboutNumbers
	if q := r.Pending.Question; q != nil && q.Kind == aboutOptions {
		labels := each(q.Options, func(o option) string { return o.Names[0] })
		v.options = append(v.options, labels...)
		v.named = append(v.named, keep(labels, func(word string) bool { return q.Secret && !isYesOrNo(word) })...)
	}
	v.options = append(v.options, v.named...)
	return v
}

// Names returns the names of the cards and tokens that can appear in the Battle, sorted.
func (b Battle) Names() []string {
	return slices.Compact(slices.Sorted(slices.Values(b.read().vocabulary().cards)))
}

// NamesInOrders returns the Names, and the types, tags and ballots that an order may give in a card's place.
func (b Battle) NamesInOrders() []string {
	v := b.read().vocabulary()
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.cards, v.named))))
}

func isYesOrNo(text string) bool {
	return slices.Contains(slices.Concat(yesWords, noWords), fold(text))
}

func (v vocabulary) hasCard(h hint) bool {
	return slices.ContainsFunc(append(v.cards, faceDownCard), func(name string) bool {
		return calls(h.Text, name) || calls(numbered.ReplaceAllString(h.Text, ""), name) || calls(numbered.ReplaceAllString(h.Rest, ""), name)
	})
}

// isName reports whether a hint names a player or a card.
func (r *run) isName(h hint) bool { return h.namesPlayer() || r.vocabulary().hasCard(h) }

func (v vocabulary) knows(h hint) bool {
	if isYesOrNo(h.Text) || h.namesPlayer() || v.hasCard(h) || v.numbers && numberCalled(h.Text) >= 0 {
		return true
	}
	belonging := slices.Contains(belongings, strings.TrimPrefix(fold(h.Text), "a "))
	isNamed := func(label string) bool { return optionCalled(h.Text, []string{label}) >= 0 }
	return !h.Discard && (belonging || slices.ContainsFunc(v.options, isNamed))
}

// CheckNames checks that every name in a turn's orders means something in this
// Battle, so that a typo in the last line is caught before the first runs (B12).
// It returns the index of the first bad order and a *Refusal, or -1 and nil.
func (b Battle) CheckNames(orders []Order) (int, error) {
	r := b.read()
	v := r.vocabulary()
	for i, o := range orders {
		hints := r.hints(o)
		if o.hasText() {
			if !v.hasCard(r.hint(o.Seat, o.Card)) {
				return i, unknownName(o.Card, "card", v.cards)
			}
			if slices.ContainsFunc(b.Setup.Cards, func(d Design) bool { return d.Program == nil && calls(o.Card, d.Name) }) {
				continue // the Dealer will judge what its choices mean
			}
		}
		if h := first(hints, func(h hint) bool { return !v.knows(h) }); h != nil {
			players := each(b.Setup.Seats, func(s Seat) string { return s.Name })
			return i, unknownName(h.Text, "player, card or option", slices.Concat(players, v.cards))
		}
	}
	return -1, nil
}

func unknownName(name, what string, known []string) *Refusal {
	advice := "Check its spelling."
	const longestName = 200
	if folded := fold(name); len(folded) < longestName {
		distance := func(other string) int { return words.Distance(folded, fold(other)) }
		near := highest(known, func(other string) int { return -distance(other) })
		if len(near) > 0 && distance(near[0]) <= max(2, len(folded)/3) {
			advice = "Did you mean " + near[0] + "?"
		}
	}
	return refuse("B12", `No %s in this Battle is called "%s", so none of your orders ran. %s`, what, name, advice)
}
