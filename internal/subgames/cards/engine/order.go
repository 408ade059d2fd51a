package engine

import (
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/effect"
)

// An OrderKind says what an Order asks for.
type OrderKind string

// The kinds of Order.
const (
	Play    OrderKind = "play"     // play Card from the hand
	Use     OrderKind = "use"      // use an ability of the Thing Card
	Discard OrderKind = "discard"  // discard Discards: in the Discard Phase, or as the answer to a choice
	EndTurn OrderKind = "end_turn" // end the turn, after discarding any Discards
	Answer  OrderKind = "answer"   // answer the awaited choice
	Concede OrderKind = "concede"

	Default OrderKind = "default" // the awaited choice is given its default (B13)
	Pass    OrderKind = "pass"    // the turn is ended for the player, taking every default (B14)
	Rule    OrderKind = "rule"    // the Dealer resolves what was referred to em (B10, B15)
)

// An Order is one thing that a player, the clock or the Dealer does.
//
// Names are as a player writes them, in any letter case: "Bob", "myself",
// "Shield", "Bob's Shield #2", "Bob's face-down card". An option is named by its
// number or some of its words. "Yes", "no" and "nothing" answer as they say.
type Order struct {
	Kind OrderKind `json:"kind"`
	Seat int       `json:"seat"` // whose order it is; not used by Rule
	// Turn, unless 0, is the number of the turn that the order was written for.
	Turn int    `json:"turn,omitempty"`
	Card string `json:"card,omitempty"`
	// FaceDown insists on a trap. A trap is played face down even without it.
	FaceDown bool `json:"face_down,omitempty"`
	// Ability counts from 1, and may be 0 for a Thing that has only one.
	Ability int `json:"ability,omitempty"`

	// These are used up, in order, as the player's choices arise.
	Targets  []string `json:"targets,omitempty"`
	Choices  []string `json:"choices,omitempty"`
	Discards []string `json:"discards,omitempty"`

	// Ruling is the Dealer's text as it was read, in which "you" is the player
	// whose card it is. Nil means that nothing happens.
	Ruling *effect.Program `json:"ruling,omitempty"`
}

// hasText reports whether the order runs a card's text.
func (o Order) hasText() bool { return o.Kind == Play || o.Kind == Use }

// String returns the order as a player would write it.
func (o Order) String() string { return o.Wording("") }

// Wording is String with a phrase such as " in Battle 3" after the verb. That comes
// before the choices, because a choice may be in free words.
func (o Order) Wording(where string) string {
	var clauses []string
	add := func(opening string, names []string) {
		if len(names) > 0 {
			clauses = append(clauses, opening+notice.And(names))
		}
	}
	switch o.Kind {
	case Answer:
		add(" ", slices.Concat(o.Targets, o.Choices))
	case Discard, Concede:
	default:
		add(" targeting ", o.Targets)
		add(" choosing ", o.Choices)
		add(" discarding ", o.Discards)
	}
	if len(clauses) > 0 && (where != "" || o.Kind == EndTurn) {
		where += ","
	}
	return notice.Stop(o.verb() + where + strings.Join(clauses, ","))
}

// verb returns the order's opening words, with their object.
func (o Order) verb() string {
	switch {
	case o.Kind == Play && o.FaceDown:
		return "I play " + o.Card + " face down"
	case o.Kind == Play:
		return "I play " + o.Card
	case o.Kind == Use && o.Ability != 0:
		return fmt.Sprintf("I use ability %d of %s", o.Ability, o.Card)
	case o.Kind == Use:
		return "I use " + o.Card
	case o.Kind == Discard:
		return "I discard " + notice.And(o.Discards)
	}
	return fixedVerbs[o.Kind]
}

var fixedVerbs = map[OrderKind]string{
	Answer: "I choose", EndTurn: "I end my turn", Concede: "I concede", Default: "I take the default", Pass: "I pass", Rule: "The Dealer rules",
}

// A Refusal is why an Order changed nothing. Its Reason may show the player's
// hand, so it is for em alone: the list learns only of the refusal (M2).
type Refusal struct {
	Rule   string // a clause or ruling, such as "p69.11" or "B5"
	Reason string // whole sentences, which say what would be legal

	unanswered *question // the choice that the order had to make, and did not
}

func (r *Refusal) Error() string { return fmt.Sprintf("%s (%s)", r.Reason, r.Rule) }

func refuse(rule, format string, values ...any) *Refusal {
	return &Refusal{Rule: rule, Reason: fmt.Sprintf(format, values...)}
}
