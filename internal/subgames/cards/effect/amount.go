package effect

// An Amount is a whole number, worked out when it is needed.
type Amount struct {
	Measure Measure   `json:"measure,omitempty"`
	N       int       `json:"n,omitempty"`
	Ref     string    `json:"ref,omitempty"`
	Who     *Players  `json:"who,omitempty"` // nil is you; several players' numbers are added up
	Cards   *Cards    `json:"cards,omitempty"`
	Trait   Trait     `json:"trait,omitempty"`
	Counter string    `json:"counter,omitempty"`
	Terms   []Amount  `json:"terms,omitempty"`
	Past    *LookBack `json:"past,omitempty"`
	Aspect  Aspect    `json:"aspect,omitempty"`
}

// A Measure is a kind of Amount.
type Measure string

// The measures.
const (
	Number      Measure = ""             // N
	Outcome     Measure = "outcome"      // the number bound to Ref; if Who is set, only the part of it that was Who's
	Gems        Measure = "gems"         // Who's Power Gems
	APLeft      Measure = "ap_left"      // Who's unspent AP; 0 outside eir turn
	APSpent     Measure = "ap_spent"     // by Who this turn, on cards and abilities
	CardsPlayed Measure = "cards_played" // by Who this turn, not counting a play that is still resolving
	TurnsTaken  Measure = "turns_taken"  // turns that Who has begun
	CardCount   Measure = "card_count"   // how many Cards there are
	PlayerCount Measure = "player_count" // how many players Who is
	TraitTotal  Measure = "trait_total"  // Trait, added up over Cards
	// Counters counts Counter on Cards, or on Who if Cards is nil. On any card but This, a
	// plain "counter" is one of any kind, as it is in a Filter and for RemoveCounters.
	// For a This that has left play during this resolution, it counts those that it last bore.
	Counters Measure = "counters"
	Happened Measure = "happened" // how many Events are in Past
	Variety  Measure = "variety"  // how many different values of Aspect there are among Cards
	// Votes counts those of the latest Vote that were for the option Counter, or else for Who.
	Votes     Measure = "votes"
	Amplitude Measure = "amplitude" // Who's, in the wider game: read, never changed (B9)
	Genechips Measure = "genechips"
	Vines     Measure = "vines"

	Sum        Measure = "sum"        // of Terms
	Product    Measure = "product"    // of Terms
	Difference Measure = "difference" // Terms[0] less Terms[1]
	Quotient   Measure = "quotient"   // Terms[0] over Terms[1], rounded down; 0 if that is 0
	Remainder  Measure = "remainder"  // of that division
)

// A LookBack selects Events that have happened. A play has happened once it has resolved.
// Their Cards are matched by what is printed on them, and a drawn card has nothing printed.
type LookBack struct {
	Event  Event    `json:"event"`
	Period Period   `json:"period"`
	Whose  *Players `json:"whose,omitempty"` // the "e" of Period; nil is the player of each Event
}

// A Period is a stretch of the Battle so far.
type Period string

// The periods.
const (
	InThisTurn     Period = "this_turn"
	InPreviousTurn Period = "previous_turn"   // the one before this, whoever's it was
	InLastTurn     Period = "last_turn"       // the latest turn that e finished
	SinceLastTurn  Period = "since_last_turn" // from the end of that turn, or from the first turn if e has finished none
	InBattle       Period = "battle"          // from the first turn
)

// A Condition is true or false at the moment it is tested.
type Condition struct {
	Test  Test        `json:"test"`
	Left  *Amount     `json:"left,omitempty"`
	Is    Relation    `json:"is,omitempty"`
	Right *Amount     `json:"right,omitempty"`
	Terms []Condition `json:"terms,omitempty"`
}

// A Test is a kind of Condition.
type Test string

// The tests.
const (
	Compare Test = "compare" // Left Is Right
	And     Test = "and"     // all of Terms
	Or      Test = "or"      // any of Terms
	Not     Test = "not"     // Terms[0] is false
	// Done is "if you do". It holds when the latest effect in this scope, not counting
	// If, was done in full: all of its Amount or Count, and to at least one card if it
	// has Cards. After a May it holds when the player accepted. An If, with all that
	// runs inside it, leaves Done as it was, so "if you do" and "if you don't" can follow each other.
	Done Test = "done"
)

// A Relation compares two numbers.
type Relation string

// The relations.
const (
	Equal   Relation = "="
	Unequal Relation = "!="
	Less    Relation = "<"
	AtMost  Relation = "<="
	Greater Relation = ">"
	AtLeast Relation = ">="
)

// Holds reports whether a stands in relation r to b.
func (r Relation) Holds(a, b int) bool {
	switch r {
	case Equal:
		return a == b
	case Unequal:
		return a != b
	case Less:
		return a < b
	case AtMost:
		return a <= b
	case Greater:
		return a > b
	case AtLeast:
		return a >= b
	}
	return false
}

// N returns the plain number n.
func N(n int) *Amount { return &Amount{N: n} }
