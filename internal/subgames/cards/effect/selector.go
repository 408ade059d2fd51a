package effect

// Players selects players who are still in the Battle. It starts from Group,
// drops Except, keeps those that pass Where, keeps those tied for Most or
// Fewest, and then applies Pick.
type Players struct {
	Group Group     `json:"group"`
	Ref   string    `json:"ref,omitempty"`
	Of    *Players  `json:"of,omitempty"`
	Cards *Cards    `json:"cards,omitempty"`
	Past  *LookBack `json:"past,omitempty"`

	Except *Players   `json:"except,omitempty"`
	Where  *Condition `json:"where,omitempty"`  // tested with Candidate bound
	Most   *Amount    `json:"most,omitempty"`   // likewise
	Fewest *Amount    `json:"fewest,omitempty"` // likewise

	// Pick is All, Chosen (by you) or Random, and takes Count players, where 0 is 1.
	// With no more to choose from, nobody is asked.
	Pick  Pick   `json:"pick,omitempty"`
	Count int    `json:"count,omitempty"`
	As    string `json:"as,omitempty"`
}

// A Group is the set of players from which a selection starts.
type Group string

// The groups.
const (
	You        Group = "you"
	Everyone   Group = "everyone"
	Opponents  Group = "opponents"  // everyone but you
	Active     Group = "active"     // whose turn it is
	Next       Group = "next"       // after Of (nil is you) in the order of play
	Previous   Group = "previous"   // before Of (nil is you)
	Owner      Group = "owner"      // of Cards
	Controller Group = "controller" // of Cards: who holds them, or last controlled or played them
	LastCause  Group = "last_cause" // the latest player but you to cause an Event of Past
	Bound      Group = "bound"      // the players bound to the name Ref
	Named      Group = "named"      // the player whose name is Ref, in any letter case; only in rulings
)

// A Pick says how a selection is narrowed.
//
// A Chosen player, or Chosen cards in play or in a discard pile, are targets when
// you choose them. If a play or Ability is certain to need a target (outside any If,
// May, OneOf or UpTo) and there is none, it is refused (B11).
type Pick string

// The picks.
const (
	All    Pick = ""
	Chosen Pick = "chosen"
	Random Pick = "random"
	Top    Pick = "top" // of a deck, or the latest in a discard pile
	Bottom Pick = "bottom"
	// Through takes cards from the top, whatever they are, until Count of them have passed the Filter.
	Through Pick = "through"
)

// A Zone is where cards are.
type Zone string

// The zones.
const (
	Hand        Zone = "hand"
	Deck        Zone = "deck"
	DiscardPile Zone = "discard"
	InPlay      Zone = "play"
	Aside       Zone = "aside" // with no Ref, only what This has set aside since it came into play
)

// Cards selects cards. It starts from the cards bound to Ref, or else from Zone;
// with both, from the bound cards that are now in that Zone. It keeps those that
// pass Filter, keeps those tied for Most or Fewest, and then applies Pick.
type Cards struct {
	Ref  string `json:"ref,omitempty"`
	Zone Zone   `json:"zone,omitempty"`
	// Of is whose Zone it is (in play, who controls the cards); nil is everyone's.
	// Several players' cards are pooled before Pick.
	Of *Players `json:"of,omitempty"`
	// Past goes with the Ref Remembered. It has the cards of its Events that are still in the open, the latest on top.
	Past *LookBack `json:"past,omitempty"`
	// Without drops the cards bound to this name, such as This for "another".
	Without string `json:"without,omitempty"`
	// Taken drops those of earlier picks from the same cards, which leaves "the rest".
	Taken  []string `json:"taken,omitempty"`
	Filter Filter   `json:"filter,omitzero"`
	Most   Trait    `json:"most,omitempty"`
	Fewest Trait    `json:"fewest,omitempty"`

	Pick  Pick    `json:"pick,omitempty"`
	Count *Amount `json:"count,omitempty"` // how many Pick takes; nil is 1
	UpTo  bool    `json:"up_to,omitempty"` // the chooser may take fewer, or none
	// Budget is the most that the printed AP of a Chosen pick may add up to. A pick Through ends once it is reached.
	Budget *Amount `json:"budget,omitempty"`
	// By makes a Chosen pick; nil is the Subject. E is shown the candidates, so
	// choosing from a deck is a search: they are shown sorted by name.
	By *Players `json:"by,omitempty"`
	As string   `json:"as,omitempty"`
}

// A Filter tests a card; the zero Filter passes all. A card that is face down in
// play counts as a Thing with no name or tags, of AP 0 and rarity 0.
type Filter struct {
	Type      string  `json:"type,omitempty"`       // "Action" or "Thing"
	Called    string  `json:"called,omitempty"`     // its name or one of its tags: see Calls
	NotCalled string  `json:"not_called,omitempty"` // neither its name nor a tag
	Token     *bool   `json:"token,omitempty"`
	FaceDown  *bool   `json:"face_down,omitempty"`
	Counter   string  `json:"counter,omitempty"` // it bears at least one of these
	Limits    []Limit `json:"limits,omitempty"`
	// OrCalled holds further words, any of which will do in place of Called.
	OrCalled []string  `json:"or_called,omitempty"`
	Like     *Likeness `json:"like,omitempty"`
	Spelt    *Spelling `json:"spelt,omitempty"`
}

// A Spelling holds of a card whose name has one of Letters, which are capitals.
type Spelling struct {
	Letters string `json:"letters"`
	First   bool   `json:"first,omitempty"` // the name begins with it
}

// A Likeness holds of a card that has the same Aspect as one of Cards. Unless those
// are named by a Ref, it must be another card.
type Likeness struct {
	Cards  *Cards `json:"cards"`
	Aspect Aspect `json:"aspect,omitempty"`
}

// An Aspect is a way in which cards can be alike.
type Aspect string

// The aspects.
const (
	ByName Aspect = ""
	ByType Aspect = "type"
	ByTag  Aspect = "tag"
	ByCost Aspect = "cost"
)

// NamedCard is a Filter's word for the name, type or tag that NameCard was last given. A
// text cannot spell it, as it would be a comment.
const NamedCard = "[[named]]"

// A Limit compares a card's Trait with an Amount: "costing 4 or more".
type Limit struct {
	Trait  Trait    `json:"trait"`
	Is     Relation `json:"is"`
	Amount Amount   `json:"amount"`
}

// A Trait is a number that a card has.
type Trait string

// The traits.
const (
	PrintedAP Trait = "ap"
	APParity  Trait = "ap_parity" // 1 if its PrintedAP is odd, and otherwise 0
	Rarity    Trait = "rarity"
	VotesFor  Trait = "votes"   // in the latest Vote
	Arrival   Trait = "arrival" // of a Thing in play: the higher, the later it came
)
