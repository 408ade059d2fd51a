package engine

import (
	"slices"
	"strconv"
	"strings"

	"croupier/internal/words"
)

// A hint is a name that a player gave with an order, for a choice yet to come.
type hint struct {
	By   int    `json:"by"`
	Text string `json:"text"`
	// Seat is the player whom the Text names, alone or as "Bob's"; Rest is what follows that.
	Seat    int    `json:"seat"`
	Rest    string `json:"rest,omitempty"`
	Discard bool   `json:"discard,omitempty"`
	// Scope is the text that asked, if the hint came with an answer.
	Scope int `json:"scope,omitempty"`
	// Used marks a player's name that told whose card was meant. It may still name a target.
	Used bool `json:"used,omitempty"`
}

func (h hint) namesPlayer() bool { return h.Seat != Nobody && h.Rest == "" }

func (h hint) declines() bool { return slices.Contains(noWords, fold(h.Text)) }

// Words that stand for no card or player.
var (
	selfWords   = []string{"me", "myself", "self"}
	yesWords    = []string{"yes", "accept", "to", "to do so", "to do it"}
	noWords     = []string{"no", "decline", "not to", "nothing", "none", "no card", "no cards", "neither"}
	belongings  = []string{"gem", "gems", "power gem", "power gems", "hand", "deck", "discard pile"}
	fillerWords = strings.Fields("a an the to i e you he she they my eir your his her their option mode number choice power")
)

func (o Order) names() []string { return slices.Concat(o.Targets, o.Choices, o.Discards) }

func (r *run) hints(o Order) []hint {
	hints := each(o.names(), func(text string) hint { return r.hint(o.Seat, text) })
	for i := len(hints) - len(o.Discards); i < len(hints); i++ {
		hints[i].Discard = true
	}
	return hints
}

func (r *run) hint(by int, text string) hint {
	h, folded := hint{By: by, Text: text, Seat: r.seatCalled(text)}, strings.TrimPrefix(fold(text), "one of ")
	if h.Seat != Nobody {
		return h
	}
	if slices.Contains(selfWords, folded) {
		h.Seat = by
	}
	for seat := range r.Players {
		name := words.Fold(r.name(seat))
		owners := []string{name + "'s ", name + "' "}
		if seat == by {
			owners = append(owners, "my own ", "my ")
		}
		for _, owner := range owners {
			if rest, found := strings.CutPrefix(folded, owner); found && h.Seat == Nobody {
				h.Seat, h.Rest = seat, rest
			}
		}
	}
	if slices.Contains(belongings, h.Rest) {
		h.Rest = ""
	}
	return h
}

func (o option) calledBy(h hint) bool {
	return slices.ContainsFunc(o.Names, func(name string) bool {
		return calls(h.Text, name) || h.Seat == o.Holder && calls(h.Rest, name)
	})
}

// match answers a question from hints as far as it can. It returns the hints that
// are left over, and whether the answer is complete.
func (q question) match(hints []hint) (values []int, rest []hint, complete bool) {
	if q.Kind == aboutCards {
		return q.matchCards(slices.Clone(hints))
	}
	for _, reuse := range []bool{false, true} {
		for i, h := range hints {
			value, found, spent := q.matchOne(h)
			if !found || h.Used != reuse {
				continue
			}
			if rest = slices.Clone(hints); spent {
				rest = slices.Delete(rest, i, i+1)
			}
			return []int{value}, rest, true
		}
	}
	if at := slices.IndexFunc(hints, hint.declines); at >= 0 && q.Least == 0 {
		return nil, slices.Delete(slices.Clone(hints), at, at+1), true
	}
	return nil, hints, false
}

// matchOne reports which option a hint names, and whether that uses the hint up.
func (q question) matchOne(h hint) (value int, found, spent bool) {
	switch folded := fold(h.Text); {
	case q.Kind == aboutPlayers:
		value, spent = h.Seat, h.Rest == ""
	case q.Kind == aboutOptions:
		value, spent = optionCalled(h.Text, each(q.Options, func(o option) string { return o.Names[0] })), true
	case q.Kind == aboutNumbers:
		value, spent = numberCalled(h.Text), true
	case slices.Contains(yesWords, folded):
		value, spent = yes, true
	case slices.Contains(noWords, folded):
		value, spent = no, true
	case h.Discard:
		value = yes // naming a card to discard accepts the offer to discard one
	default:
		return 0, false, false
	}
	suits := !h.Discard || q.Discard
	return value, suits && slices.ContainsFunc(q.Options, func(o option) bool { return o.Value == value }), spent
}

// optionCalled returns the one label that the text names, by number or by its words, or else -1.
func optionCalled(text string, labels []string) int {
	said := stems(text)
	if len(said) == 0 {
		return -1
	}
	if n, isNumber := optionNumber(said[0]); isNumber && len(said) == 1 {
		return n - 1
	}
	found, matches := -1, 0
	for i, label := range labels {
		has := stems(label)
		if slices.Equal(has, said) {
			return i
		}
		if !slices.ContainsFunc(said, func(word string) bool { return !slices.Contains(has, word) }) {
			found, matches = i, matches+1
		}
	}
	if matches != 1 {
		return -1
	}
	return found
}

// numberCalled returns the number that the text is, as in "3" or "number 3", or else -1.
func numberCalled(text string) int {
	if said := stems(text); len(said) == 1 {
		if n, err := strconv.Atoi(said[0]); err == nil {
			return n
		}
	}
	return -1
}

// optionNumber reads "2", "two", "second" or "latter". A word for a number above
// five is more likely to be part of an option's text.
func optionNumber(word string) (int, bool) {
	if n, err := strconv.Atoi(word); err == nil {
		return n, true
	}
	n, _ := words.Number(word)
	n = max(n, words.Ordinal(word), 1+slices.Index([]string{"former", "latter"}, word))
	return n, 1 <= n && n <= 5
}

// stems returns the words that matter, so that "to lose a Gem" is "e loses a Gem".
func stems(text string) []string {
	kept := keep(each(strings.Fields(text), fold), func(word string) bool { return word != "" && !slices.Contains(fillerWords, word) })
	return each(kept, func(word string) string { return strings.TrimSuffix(word, "s") })
}

func (q question) matchCards(hints []hint) (values []int, rest []hint, complete bool) {
	onlyDiscards := q.Discard && slices.ContainsFunc(hints, func(h hint) bool { return h.Discard })
	open := func() []option {
		return keep(q.Options, func(o option) bool { return !slices.Contains(values, o.Value) })
	}
	declined, taken := false, make([]bool, len(hints))
	for i, h := range hints {
		if h.Discard != onlyDiscards || declined {
			continue
		}
		if mayDecline := len(values) == 0 && q.Least == 0; mayDecline && h.declines() {
			declined, taken[i] = true, true
		} else if called := keep(open(), func(o option) bool { return o.calledBy(h) }); len(called) > 0 && len(values) < q.Most {
			if called = ofOneHolder(called, hints); len(called) > 0 {
				values, taken[i] = append(values, called[0].Value), true
			}
		}
	}
	// A player's name alone picks eir cards, if they are in the open and leave no doubt.
	if len(values) == 0 && !declined && q.Most > 0 && !q.Hidden {
		held := heldByNamed(q.Options, hints)
		alike := !slices.ContainsFunc(held, func(o option) bool { return o.Like != held[0].Like })
		misnamed := slices.ContainsFunc(hints, func(h hint) bool { return !h.namesPlayer() })
		noDoubt := len(held) >= max(q.Least, 1) && (alike || len(held) == q.Least)
		if noDoubt && !misnamed {
			values = each(held[:min(len(held), q.Most)], func(o option) int { return o.Value })
		}
	}
	for i, h := range hints {
		chosenFromEm := func(o option) bool { return o.Holder == h.Seat && slices.Contains(values, o.Value) }
		h.Used = h.Used || h.namesPlayer() && slices.ContainsFunc(q.Options, chosenFromEm)
		if !taken[i] {
			rest = append(rest, h)
		}
	}
	return values, rest, declined || len(values) >= max(q.Least, 1)
}

// ofOneHolder narrows cards of one name to one player's, or to none if that is in doubt.
func ofOneHolder(called []option, hints []hint) []option {
	if held := heldByNamed(called, hints); len(held) > 0 {
		called = held
	}
	if slices.ContainsFunc(called, func(o option) bool { return o.Holder != called[0].Holder }) {
		return nil
	}
	return called
}

func heldByNamed(options []option, hints []hint) []option {
	return keep(options, func(o option) bool {
		return slices.ContainsFunc(hints, func(h hint) bool { return h.namesPlayer() && h.Seat == o.Holder })
	})
}
