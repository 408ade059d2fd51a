package effect

// An Effect is one instruction. Its Verb says which other fields it uses.
//
// Who is worked out first. Then Other, Cards and Amount are worked out for each of
// those players, in turn order from the active player, with Subject bound to em. Only
// then is the Verb done, to all together (B19), and elimination checked (B7). A verb
// that runs other effects takes one player at a time. As much is done as can be (B11).
type Effect struct {
	Verb Verb `json:"verb"`
	// Who is nil for you.
	Who    *Players `json:"who,omitempty"`
	Other  *Players `json:"other,omitempty"`
	Cards  *Cards   `json:"cards,omitempty"`
	Amount *Amount  `json:"amount,omitempty"` // nil is 1; below 0 is 0

	To       Place      `json:"to,omitempty"`
	Counter  string     `json:"counter,omitempty"` // lower case and singular: "tick"; plain ones are "counter"
	Aspect   Aspect     `json:"aspect,omitempty"`
	Token    *Token     `json:"token,omitempty"`
	Sides    int        `json:"sides,omitempty"`
	Paid     bool       `json:"paid,omitempty"`
	If       *Condition `json:"if,omitempty"`
	Do       []Effect   `json:"do,omitempty"`
	Else     []Effect   `json:"else,omitempty"`
	Options  []Option   `json:"options,omitempty"`
	Standing *Standing  `json:"standing,omitempty"`
	Until    *Duration  `json:"until,omitempty"`

	// As names the outcome. It binds a number: the total rolled, or how many Gems,
	// cards or counters were affected, over all of Who. For Draw, Create, Discard,
	// Destroy and Move it also binds those cards. For Control it binds
	// the players who lost control. For ForEach, see there.
	As string `json:"as,omitempty"`
}

// An Option is one branch of a OneOf.
type Option struct {
	Label string   `json:"label"` // the card's own words for it, to show to the chooser
	Do    []Effect `json:"do,omitempty"`
}

// A Verb is a kind of Effect. Below, "e" is the Subject.
type Verb string

// Verbs about Power Gems and winning.
const (
	GainGems  Verb = "gain_gems"  // e gains Amount Gems; any over eir GemLimit are destroyed, which is no GemLost
	LoseGems  Verb = "lose_gems"  // Amount of eir Gems are destroyed
	StealGems Verb = "steal_gems" // each of Other loses Amount Gems, and e gains as many as were lost
	SwapGems  Verb = "swap_gems"  // e and Other each gain or lose Gems to reach the other's number
	Win       Verb = "win"        // everyone who is not in Who is eliminated
	Eliminate Verb = "eliminate"  // e is eliminated
)

// Verbs about cards. A card that goes to a hand, deck or discard pile goes to its
// owner's, unless To says otherwise. A card that leaves play loses its counters.
const (
	Draw    Verb = "draw"    // e draws Amount cards (B6)
	Discard Verb = "discard" // e discards Cards, which are in a hand
	Destroy Verb = "destroy" // Cards, which are in play, go to the discard pile
	// Move puts Cards in To: it mills, returns, searches and takes. It is neither
	// drawing, discarding nor destroying, shows nothing hidden, and shuffles nothing.
	Move    Verb = "move"
	Look    Verb = "look"    // e is privately shown Cards
	Reveal  Verb = "reveal"  // everyone is shown Cards; one that is face down in play turns face up
	Shuffle Verb = "shuffle" // eir deck is shuffled
	// Control gives em control of Cards, which are in play. With Until it is a loan.
	// The newest Control of a Thing that still lasts says who has it (B19).
	Control Verb = "control"
	// PassHands gives eir hand to Other, one player, worked out with Subject bound.
	// All of Who pass at once.
	PassHands Verb = "pass_hands"
	SwapHands Verb = "swap_hands" // e and Other, one player, exchange hands
	Create    Verb = "create"     // e gets Amount of Token in play
	// CreateCopy gives em Amount tokens that are copies of each face-up Thing in Cards.
	CreateCopy Verb = "create_copy"
	// BecomeCopy gives This, a Thing in play, what is printed on the first face-up Thing in Cards,
	// in place of its own. The Do of a Thing that is copied never runs.
	BecomeCopy Verb = "become_copy"
	// Deal shuffles Cards and deals them round to every player, starting with em: Things in
	// play to eir control, and other cards to eir hand. Redeal gives each as many as e had of them.
	Deal   Verb = "deal"
	Redeal Verb = "redeal"
	// AddCounters puts Amount of Counter on each of Cards, or on em if Cards is nil.
	AddCounters Verb = "add_counters"
	// RemoveCounters is its opposite.
	RemoveCounters Verb = "remove_counters"
	// Copy runs the Do of each Action in Cards, in a new scope, with em as "you"
	// and with This unchanged. It is not a play, and pays no Cost.
	Copy Verb = "copy"
	// Play has em play Cards, from wherever they are, for no AP. If it is Paid, they
	// cost what they would from the hand, and can be played only in eir Main Phase.
	Play Verb = "play"
	// Attach ties This, a Thing in play, to one of Cards, or else to Other: its Host.
	// It is put in the discard pile when that leaves play, or is eliminated.
	Attach Verb = "attach"
	// SwapDecks has em and Other exchange decks. For the rest of the Battle each
	// is the owner of the cards that e gets.
	SwapDecks Verb = "swap_decks"
	// Cancel is used only in a Trigger on CardPlayed. That card's text does
	// nothing, its costs stay paid, and it goes to its owner's discard pile.
	// In a Trigger on Aimed, the text that chose does nothing more.
	Cancel Verb = "cancel"
	// Redirect is used only in a Trigger on Aimed. Other becomes the target.
	Redirect Verb = "redirect"
)

// Verbs about turns. AP for a later turn is a Lasting modifier of TurnAP.
const (
	GainAP    Verb = "gain_ap"    // e has Amount more AP this turn, or on eir next if this turn is not eirs
	LoseAP    Verb = "lose_ap"    // likewise fewer, stopping at 0
	SaveAP    Verb = "save_ap"    // e has Amount more AP on eir next turn
	SkipTurn  Verb = "skip_turn"  // e skips eir next Amount turns
	ExtraTurn Verb = "extra_turn" // e takes Amount turns after this one; play then resumes where it was
	EndTurn   Verb = "end_turn"   // the active player may play and use nothing more this turn
	Reverse   Verb = "reverse"    // the order of play is reversed
	SwapSeats Verb = "swap_seats" // e and Other change places in the order of play
)

// Verbs that only ask. When several players answer, none learns of another's answer until all have.
const (
	// NameCard has em name a card of any deck's list, or an Aspect of one, for which NamedCard then stands.
	NameCard Verb = "name_card"
	// ChooseNumber has em choose a number from 0 to Amount, which is the outcome: an X, or a bid.
	ChooseNumber Verb = "choose_number"
	// Vote has em vote for one of Other, of Cards or of Options, or abstain. See Votes.
	Vote Verb = "vote"
)

// Verbs that steer other effects.
const (
	// Choose only works out Who and Cards, for the names that they bind.
	Choose Verb = "choose"
	// Roll has em roll Amount dice of Sides sides in public. Two sides are a coin:
	// 1 is heads, 2 is tails, and DieRoll modifiers do not apply.
	Roll Verb = "roll"
	// If runs Do when If holds, and otherwise Else.
	If Verb = "if"
	// May asks em whether to run Do. If e declines, Else runs. E is not asked, and
	// declines, when the first effect of Do could serve as a Program.Cost for em, or is
	// LoseAP, but cannot be done in full.
	// The default answer is no. "You" does not change.
	May Verb = "may"
	// OneOf has em choose one of Options, which runs. Any may be chosen, even one
	// that would do nothing. The default is the first. "You" does not change.
	OneOf Verb = "one_of"
	// ForEach runs Do with the player name As bound to em. If Cards is set, it instead
	// runs Do for each of Cards, with the card name As bound to it. Elimination waits for
	// the end, and so do cards that players pass to or take from their neighbours.
	ForEach Verb = "for_each"
	// Repeat runs Do Amount times.
	Repeat Verb = "repeat"
	// Loop runs Do, and runs it once more whenever it has come to an Again. Its outcome is the number of those.
	Loop  Verb = "loop"
	Again Verb = "again"
	// Lasting makes Standing work for the Duration Until, whatever becomes of This or of you.
	// It keeps a copy of the scope, and "you" does not change. Its Who is only the
	// player whose turns Until counts.
	Lasting Verb = "lasting"
)

// A Place is where Move puts cards.
type Place string

// The places. Several cards keep their order. A deck or discard pile is that of Other,
// if that is set, who is then the owner for the rest of the Battle.
const (
	ToHand        Place = "hand"         // its owner's hand
	ToSubjectHand Place = "subject_hand" // the hand of Other if that is set, else the Subject's; the owner is unchanged
	ToDeckTop     Place = "deck_top"
	ToDeckBottom  Place = "deck_bottom"
	ToDiscard     Place = "discard"
	ToPlay        Place = "play"    // under the Subject's control; only Things move, and their Do does not run
	ToRemoved     Place = "removed" // out of this Battle (B8)
	ToAside       Place = "aside"   // likewise, but This can find it again in the Zone Aside
)
