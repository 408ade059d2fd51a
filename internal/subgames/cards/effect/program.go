// Package effect is the typed tree that a card's text becomes. Package english
// builds it and package engine runs it; these comments are their contract.
//
// The tree is plain data, because a Battle stores the trees that it began with
// and the effects that are still pending. No node can change anything outside
// its Battle (B9).
//
// # Names
//
// Text runs in a scope that maps names to players, cards and numbers (three
// separate spaces). A node with an As field binds a name, and a node with a Ref
// field reads one. A scope lasts for one whole resolution: a name bound inside
// an If or a May is still bound after it. An unbound name means no player, no
// card or zero. The names below are bound by the engine.
package effect

// Names that the engine binds.
const (
	// This is the card whose text is running, wherever it now is.
	This = "this"
	// Subject is the player for whom an Effect is being done (see Effect.Who).
	// In a Modifier, it is the player whose number is being worked out.
	Subject = "subject"
	// Candidate is the player being tested by Players.Where, Most or Fewest.
	Candidate = "candidate"
	// EventSubject is the player, card and number of the Event that set off a Trigger.
	EventSubject = "event"
	// Cause is the player who was "you" to the text that caused that Event. It is
	// nobody when the rules caused it, as with the empty deck.
	Cause = "cause"
	// LastAction is the latest Action that anyone played in this Battle, other
	// than This and other than Actions whose own text holds a Copy.
	LastAction = "last_action"
	// Host is the Thing or the player that This is attached to, or was as either left play.
	Host = "host"
	// Remembered is the cards of a selector's Past.
	Remembered = "remembered"
)

// A Program is everything that one card's text says.
//
// "You" is the player who plays the card, and afterwards whoever controls it.
type Program struct {
	// Requires must hold, or the play is refused.
	Requires *Condition `json:"requires,omitempty"`
	// Cost is paid with the AP. Unless all of it can be done in full, the play is
	// refused (B11). It holds only Discard, Destroy, Move, Reveal, LoseGems and
	// RemoveCounters, done by you.
	Cost []Effect `json:"cost,omitempty"`
	// Price holds CardCost modifiers that apply to this card alone, in your hand.
	Price []Modifier `json:"price,omitempty"`
	// FaceDown marks a Thing as a trap. It turns face up for good just before one of
	// its Triggers runs or one of its Abilities is used. Its Modifiers and Bans work
	// only from then on, as they would give it away.
	FaceDown bool `json:"face_down,omitempty"`
	// Do runs when the card is played. A Thing is in play by then. An Action is
	// in no zone, and is discarded afterwards unless Do moved it.
	Do []Effect `json:"do,omitempty"`
	// Abilities are what a Thing's controller may use in eir Main Phase.
	Abilities []Ability `json:"abilities,omitempty"`
	// Standing works for as long as a Thing is in play.
	Standing Standing `json:"standing,omitzero"`
	// InHand holds the triggers on This being drawn, discarded or removed, which need not find it in play.
	// "You" draws or discards it, or else owns it, and it is shown as one runs. The opening hand sets off none.
	InHand []Trigger `json:"in_hand,omitempty"`
	// Tags count as the card's own: those that its text gives it, as "New Rule:" does.
	Tags []string `json:"tags,omitempty"`
	// LooksBack says that the text has a LookBack. A Battle with no such card keeps no past.
	LooksBack bool `json:"looks_back,omitempty"`
	// Deck holds the modifiers that work merely because the card is in a deck, once
	// however many copies there are: Copies, DeckMaximum, DeckMinimum, OpeningHand
	// and StartingGems. Their amounts are plain numbers, and they have no Who or If.
	Deck []Modifier `json:"deck,omitempty"`
}

// An Ability is something that a Thing's controller may pay to do.
type Ability struct {
	AP        int        `json:"ap,omitempty"`         // may be 0
	Cost      []Effect   `json:"cost,omitempty"`       // as Program.Cost
	Requires  *Condition `json:"requires,omitempty"`   // as Program.Requires
	PerTurn   int        `json:"per_turn,omitempty"`   // uses a turn of each copy; 0 is no limit
	PerBattle int        `json:"per_battle,omitempty"` // likewise, while it stays in play
	Anyone    bool       `json:"anyone,omitempty"`     // any player may use it in eir own turn, and is then "you"
	Do        []Effect   `json:"do,omitempty"`
}

// A Token describes a Thing that an effect creates. It costs 0 AP, has rarity 0,
// is owned by the player who gets it, and ceases to exist when it leaves play.
type Token struct {
	Name    string   `json:"name"`
	Text    string   `json:"text,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	Program Program  `json:"program,omitzero"` // only Abilities and Standing
}
