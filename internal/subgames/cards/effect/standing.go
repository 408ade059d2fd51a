package effect

// Standing is text that works over time: while a Thing is in play, or for a
// Duration. Its selectors are worked out afresh each time, and never Pick.
type Standing struct {
	Triggers  []Trigger  `json:"triggers,omitempty"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Bans      []Ban      `json:"bans,omitempty"`
}

// A Trigger runs Do when an Event happens, with EventSubject and Cause bound.
//
// It runs once the effect that caused the Event is complete, and before
// elimination is checked only if it is Instead. Triggers on CardPlayed run after the
// costs are paid and before that card's text; a card does not see its own play.
// A Thing does see its own CardDestroyed.
type Trigger struct {
	On Event `json:"on"`
	// If is tested, with EventSubject bound, when the Event happens. If it fails, the
	// Trigger is not used up, replaces nothing and reveals no trap.
	If *Condition `json:"if,omitempty"`
	// Instead makes this a replacement: Do runs at once, and the Event does not
	// happen. An empty Do prevents it. Only the newest replacement applies (B10),
	// and none applies to what its own Do causes. It is used with GemLost, GemGained,
	// CardDrawn, CardDiscarded, CardDestroyed, DeckEmpty and Eliminated. A player
	// who still has no Gems after a replaced elimination is eliminated after all.
	Instead bool `json:"instead,omitempty"`
	Once    bool `json:"once,omitempty"`     // "the next time": it runs once only
	PerTurn int  `json:"per_turn,omitempty"` // runs at most this often a turn; 0 is no limit
	// PerRound has it run only once between the starts of two of your turns.
	PerRound bool     `json:"per_round,omitempty"`
	Do       []Effect `json:"do,omitempty"`
}

// An Event is a pattern for something that happens. Gems and cards
// make one Event each. A nil field matches anything.
type Event struct {
	Kind EventKind `json:"kind"`
	Who  *Players  `json:"who,omitempty"` // the Event's player is among these
	By   *Players  `json:"by,omitempty"`  // its Cause is among these
	// Cards is matched by Ref, Without and Filter only.
	Cards *Cards `json:"cards,omitempty"`
	// Source, matched likewise, is the card whose text causes it.
	Source  *Cards `json:"source,omitempty"`
	Counter string `json:"counter,omitempty"`
	// ByAnother asks for a Cause who is a player, and not the Event's own.
	ByAnother bool `json:"by_another,omitempty"`
}

// An EventKind is something that can happen. Each comment names its player, and
// then its card or number.
type EventKind string

// The kinds of Event.
const (
	TurnStart     EventKind = "turn_start"     // the active player, before the Draw Phase
	TurnEnd       EventKind = "turn_end"       // the active player, after the Discard Phase
	CardPlayed    EventKind = "card_played"    // who plays it; the card
	AbilityUsed   EventKind = "ability_used"   // who uses it; the Thing
	CardDrawn     EventKind = "card_drawn"     // who draws; the card
	CardDiscarded EventKind = "card_discarded" // who discards, in any phase; the card
	CardDestroyed EventKind = "card_destroyed" // its controller; the Thing
	GemLost       EventKind = "gem_lost"       // who loses it, by any means but the GemLimit
	GemGained     EventKind = "gem_gained"     // who gains it
	CounterAdded  EventKind = "counter_added"  // the bearer or its controller; the card. One Event however many are added.
	DieRolled     EventKind = "die_rolled"     // who rolls; the total. One Event a Roll, and none for coins.
	DeckEmpty     EventKind = "deck_empty"     // who must draw from it. Instead replaces only the loss of the Gem.
	Eliminated    EventKind = "eliminated"     // who is eliminated, other than by conceding
	CardReturned  EventKind = "card_returned"  // its controller; a Thing that goes from play to a hand
	ControlTaken  EventKind = "control_taken"  // who loses control, other than as a loan ends; the Thing
	CardLeft      EventKind = "card_left"      // its controller; a Thing that leaves play by any way. It sees itself go.
	CardEntered   EventKind = "card_entered"   // its controller; a Thing that comes into play by any way. It does not see itself come.
	CardRemoved   EventKind = "card_removed"   // who moves it ToRemoved; the card
	DeckShuffled  EventKind = "deck_shuffled"  // whose deck
	// Affected is used only in a Ban: another player's text does nothing to Who, or to the cards that e has.
	Affected  EventKind = "affected"
	GemStolen EventKind = "gem_stolen" // who loses it to a StealGems
	// TextWorks is used only in a Ban: these Cards in play of Who's have no abilities or standing text.
	TextWorks EventKind = "text_works"
	// TestMet is a standing test, used only in a Trigger: a player has come to be among
	// Who while If holds. It is tried after every effect, and must fail before e can meet it again.
	TestMet EventKind = "test_met"
	// Targeted is the player Who being chosen as a target, or if Cards is set, those cards of eirs
	// instead. Its triggers run once the effect that chose is complete.
	Targeted EventKind = "targeted"
	// Aimed is another player's text choosing Who as a target, with its card. Its triggers run at
	// once, before anything is done to em, and only once for one resolution of that text.
	Aimed EventKind = "aimed"
	// Won is used only in a Ban: a Win does nothing for Who. E may still be the last player left.
	Won        EventKind = "won"
	CardBinned EventKind = "card_binned" // whose discard pile; a card that has gone there by any way
	// These are used only in a Ban, and stop only another player's text.
	HandSeen    EventKind = "hand_seen"    // Who's hand is shown, or another chooses from it
	HandRobbed  EventKind = "hand_robbed"  // another takes or plays cards from it
	TurnSkipped EventKind = "turn_skipped" // Who is made to skip turns
)

// A Ban says that an Event can't happen, and beats everything else (B10). A banned
// play or Ability is refused; any other banned Event is left out. It is used with
// CardPlayed, AbilityUsed, CardDrawn, CardDiscarded (outside the Discard Phase),
// CardDestroyed, CardReturned, ControlTaken, GemLost, GemGained, GemStolen, Targeted, and the kinds that are only for a Ban.
type Ban struct {
	On Event      `json:"on"`
	If *Condition `json:"if,omitempty"`
}

// A Modifier changes one of the game's numbers. All Set apply, oldest first, then
// all Add, then Multiply, then Floor and Ceiling (B10). No result is below 0.
type Modifier struct {
	Rule   Rule       `json:"rule"`
	Who    *Players   `json:"who,omitempty"`   // whose number; nil is yours
	Cards  *Cards     `json:"cards,omitempty"` // for CardCost and AbilityCost: which, matched as in an Event
	Op     Op         `json:"op"`
	Amount Amount     `json:"amount"`
	If     *Condition `json:"if,omitempty"`
	Tag    string     `json:"tag,omitempty"` // for Tagged
	// Once is "the next card you play": a CardCost modifier is used up by the first play that it fits.
	Once bool `json:"once,omitempty"`
}

// An Op is how a Modifier changes a number.
type Op string

// The operations.
const (
	Set      Op = "set"
	Add      Op = "add" // Amount may be negative
	Multiply Op = "multiply"
	Floor    Op = "floor"
	Ceiling  Op = "ceiling"
)

// Unlimited is the number to which a limit is Set to lift it.
const Unlimited = 1_000_000

// A Rule is a number of the game that a card can override (B9).
type Rule string

// Rules of a Battle in progress.
const (
	TurnAP    Rule = "turn_ap"    // AP a turn; a change in mid-turn applies at once
	HandLimit Rule = "hand_limit" // cards kept in the Discard Phase
	TurnDraw  Rule = "turn_draw"  // cards drawn in the Draw Phase
	GemLimit  Rule = "gem_limit"  // most Gems that a player may own
	// CardCost is the AP to play a card. Add stops at 1 (B5), unless a Set or a
	// Floor gives 0.
	CardCost      Rule = "card_cost"
	AbilityCost   Rule = "ability_cost"    // likewise; an Ability of 0 AP is not raised to 1
	PlaysPerTurn  Rule = "plays_per_turn"  // cards that may be played in a turn; normally Unlimited
	EmptyDeckLoss Rule = "empty_deck_loss" // Gems lost for drawing from an empty deck
	DieRoll       Rule = "die_roll"        // the total of a Roll
	HandShown     Rule = "hand_shown"      // the hand lies face up while this is above 0
	Tagged        Rule = "tagged"          // Who's face-up Cards in play have Tag, whatever the Amount
	TopShown      Rule = "top_shown"       // the top card of the deck is turned up after each effect while this is above 0
	BottomDraw    Rule = "bottom_draw"     // cards are drawn from the bottom while this is above 0
	LateDraw      Rule = "late_draw"       // a turn that begins while this is above 0 has its Draw Phase after its Discard Phase
	Weight        Rule = "weight"          // how many Things each of Cards counts as, where Things in play are counted
	// These take from Who the choice of which cards e must discard, unless as a cost: chance has it, or you do.
	BlindDiscard    Rule = "blind_discard"
	DictatedDiscard Rule = "dictated_discard"
	// These change how many cards a Draw gives, and how many Gems are lost or gained at one time,
	// unless that is 0, a cost or a swap.
	DrawSize Rule = "draw_size"
	LossSize Rule = "loss_size"
	GainSize Rule = "gain_size"
)

// Rules that apply before the first turn, in Program.Deck.
const (
	Copies       Rule = "copies" // of this card in one deck
	DeckMaximum  Rule = "deck_maximum"
	DeckMinimum  Rule = "deck_minimum"
	OpeningHand  Rule = "opening_hand"
	StartingGems Rule = "starting_gems" // the GemLimit is at least this for that player
)

// A Duration says when Lasting text works. "E" is the Subject of the effect that
// carries it. A skipped turn is not counted.
type Duration struct {
	Span  Span `json:"span"`
	Turns int  `json:"turns,omitempty"` // 0 is 1
}

// A Span is a kind of Duration.
type Span string

// The spans. Those that end with a turn end after its TurnEnd triggers.
const (
	ThisTurn        Span = "this_turn"         // from now until this turn ends
	UntilNextTurn   Span = "until_next_turn"   // from now until e begins eir Turns-th turn after now, before its triggers
	ThroughNextTurn Span = "through_next_turn" // from now until that turn ends
	DuringNextTurn  Span = "during_next_turn"  // only during each of the next Turns turns that e begins
	OnLaterTurn     Span = "on_later_turn"     // only during the last of those turns
	WhileInPlay     Span = "while_in_play"     // until This leaves play
	WholeBattle     Span = "whole_battle"
)
