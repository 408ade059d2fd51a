package english

import (
	"strconv"

	fx "croupier/internal/subgames/cards/effect"
)

// A resolver turns drafts into finished trees, in the order of the text. It gives
// names to what the text speaks of, and puts those names in place of pronouns.
// It builds new nodes throughout, and never changes a draft.
type resolver struct {
	referents
	roles
	thing      bool
	names      int
	counter    string  // the kind last spoken of
	plural     nameSet // names that may stand for several players
	choices    effects // what must be chosen or rolled before the present effect
	inStanding bool    // this sentence is a Thing's standing text
	nested     bool    // inside a trigger or an ability
	fault      *fault
}

// A referents holds what pronouns can refer to.
type referents struct {
	player          *fx.Players
	qualified       *fx.Players // the player of "if any player has …"
	pair, partner   *fx.Players // "you and an opponent", and that opponent
	it, that, batch *mention    // batch is the last mention of several cards
	ranked          *fx.Cards   // what "the player with the most …" has the most of
	found           *mention    // the card that the present "if" has found
	pooled          *mention    // the cards of several players, once one is picked from them all
	sought          *mention    // the one card that "until" has found
	repeats         *fx.Amount  // of the last Loop
	aside           *mention    // the cards last set aside
	beforeTrigger   []*mention  // what was spoken of before the present trigger was set
	taken           []string    // the names of what was picked out of batch
	x, bid          *fx.Amount
	bidders         *fx.Players
	dispossessed    *fx.Players // who last lost control of a Thing
	outcomes        []outcome
	roll            outcome
	rollers         *fx.Players // set when several players made the roll
	phrase          effects     // the last verb phrase
	ownPhrase       bool        // you were its subject
	trigger         *fx.Trigger // the one being read
	eventCard       bool        // it is set off by another card, which "it" may mean
}

// A roles says who is doing the present verb.
type roles struct {
	doer       *fx.Players // nil for you
	own        *fx.Players // whom "eir" means, if not the player last spoken of
	holder     *fx.Players // the doer, by a name that outlasts this effect
	candidate  *fx.Players // who is being tested, if anyone is
	counted    *fx.Players // whose turns the present Lasting counts
	outer      *fx.Players // the one player who was spoken of before several doers were
	oneOfMany  bool        // the doer is each of several players in turn
	matchesAny bool        // "an opponent" is any opponent, and no choice
}

// A mention is cards that the text has spoken of, and where they are known to be.
type mention struct {
	ref       string
	zone      fx.Zone
	holder    *fx.Players
	drawn     bool
	faint     bool      // only "+1 Card" has spoken of it
	discarded bool      // picked from a hand for that
	several   bool      // it may be more than one card
	filter    fx.Filter // of the card that an "if" has found
	wholePile bool      // it is a hand or a pile, which is one thing to an author
}

// An outcome is the number that an effect came to.
type outcome struct {
	verb        fx.Verb
	written     fx.Verb // the text's word for it, as when a Thing in play is "discarded"
	total       *fx.Amount
	cards       *mention // those that it affected
	dice, sides int
	echoes      bool // its number was "that many", so another "that many" is the same one
	fixed       bool // the text gives its number
	shared      bool // several players each have a part of it
}

// A fault is why a sentence has no meaning where it stands.
type fault struct {
	advice string
	words  []string // the Stop points at the first of these in the sentence
	doubt  bool     // it has a meaning, but may have another
}

func (r *resolver) fail(advice string, words ...string) {
	if r.fault == nil {
		r.fault = &fault{advice: advice, words: words}
	}
}

func (r *resolver) newName(prefix string) string {
	r.names++
	return prefix + strconv.Itoa(r.names)
}

func (r *resolver) isPlural(p *fx.Players) bool {
	return several(p) || p != nil && p.Count > 1 || p != nil && p.Pick == fx.All && p.Group == fx.Bound && r.plural[p.Ref]
}
