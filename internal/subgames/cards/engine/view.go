package engine

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/subgames/cards/card"
)

// A View is what everyone may know of a Battle. It has no place for a hand, a
// face-down card or the order of a deck (C7).
type View struct {
	Turn   int `json:"turn"`
	Active int `json:"active"`
	// AP is what the active player has left, before paying for any face-down card.
	AP       int          `json:"ap"`
	Reversed bool         `json:"reversed,omitempty"` // play goes down the seats
	Players  []PlayerView `json:"players"`            // by seat
	// Resolving names the face-up cards whose play is paused.
	Resolving []string `json:"resolving,omitempty"`
	// Lasting says, a sentence each, what else is in force.
	Lasting []string `json:"lasting,omitempty"`
	// Sources are the cards that Resolving and Lasting name.
	Sources []card.Card `json:"sources,omitempty"`
	Awaited Awaited     `json:"awaited"`
	Over    bool        `json:"over,omitempty"`
	Winner  int         `json:"winner"` // Nobody until the end, and in a drawn Battle
}

// A PlayerView is what everyone may know of one player.
type PlayerView struct {
	Name      string      `json:"name"`
	Out       bool        `json:"out,omitempty"`
	Gems      int         `json:"gems"`
	GemLimit  int         `json:"gem_limit"`
	Hand      int         `json:"hand"`
	HandLimit int         `json:"hand_limit"`
	Shown     []string    `json:"shown,omitempty"` // eir hand, sorted, while it lies face up
	Deck      int         `json:"deck"`
	Removed   int         `json:"removed,omitempty"`
	Discard   []string    `json:"discard,omitempty"` // the latest is last
	Things    []ThingView `json:"things,omitempty"`  // oldest first
	Counters  []Counter   `json:"counters,omitempty"`
	Turns     int         `json:"turns"` // begun so far
	// Ahead is eir extra turns to come, less those that e will skip.
	Ahead int `json:"ahead,omitempty"`
}

// A ThingView is a Thing in play.
type ThingView struct {
	// Label is its name in orders: "Shield", "Rock #2" or "face-down card".
	Label string `json:"label"`
	// Face is nil while it is face down.
	Face     *card.Card `json:"face,omitempty"`
	Owner    int        `json:"owner"`
	Token    bool       `json:"token,omitempty"`
	Counters []Counter  `json:"counters,omitempty"`
}

// A Counter is how many counters of one kind something bears.
type Counter struct {
	Kind  string `json:"kind"`
	Count int    `json:"count"`
}

// String returns "a tick counter" or "2 tick counters".
func (c Counter) String() string { return some(c.Count, counterName(c.Kind)) }

// A Wait is a kind of thing that a Battle waits for.
type Wait string

// The kinds of Wait.
const (
	ForTurn    Wait = "turn"   // the active player's orders; the order Pass is its default
	ForChoice  Wait = "choice" // an Answer; the order Default is its default
	ForRuling  Wait = "ruling" // the Dealer's Rule; it has no default
	ForNothing Wait = "nothing"
)

// Awaited is what a Battle waits for. It is public.
type Awaited struct {
	Kind Wait `json:"kind"`
	Seat int  `json:"seat"` // Nobody for a ruling, and once the Battle is over
	// What follows "waiting for": "Bob to choose a card to discard, for Paperwork".
	What string `json:"what,omitempty"`
	// Default follows "the default is": "the newest in the hand".
	Default string `json:"default,omitempty"`
	// Card names the card that a ruling is about. It is empty for a runaway chain.
	Card string `json:"card,omitempty"`
	// Thing says that this card is in play, so a ruling may give it abilities and standing text.
	Thing bool `json:"thing,omitempty"`
	// Serial changes whenever a new wait begins, and so a new deadline.
	Serial int `json:"serial"`
}

// Awaited returns what the Battle waits for.
func (b Battle) Awaited() Awaited { return b.read().awaited() }

func (r *run) awaited() Awaited {
	a := Awaited{Kind: ForNothing, Seat: Nobody, Serial: r.Waits}
	switch q, referred := r.Pending.Question, r.Pending.Referral; {
	case r.Over:
	case referred != nil:
		a.Kind, a.What = ForRuling, "the Dealer to rule on "+referred.About
		if s := r.Pending.Scopes[referred.Scope]; s.This != 0 {
			a.Card, a.Thing = s.Title, r.thing(s.This) != nil
		}
	case q != nil:
		a.Kind, a.Seat, a.What, a.Default = ForChoice, q.Seat, r.name(q.Seat)+" to choose "+q.About, q.Fallback
	default:
		a.Kind, a.Seat = ForTurn, r.Turn.Seat
		a.What = fmt.Sprintf("%s to finish turn %d", r.name(a.Seat), r.Turn.Number)
		a.Default = "to discard the newest cards down to the hand limit, and end the turn"
	}
	return a
}

// View returns what everyone may know.
func (b Battle) View() View {
	r := b.read()
	v := View{Turn: r.Turn.Number, Active: r.Turn.Seat, Reversed: r.Reversed, Awaited: r.awaited(), Over: r.Over, Winner: Nobody}
	if living := r.living(); r.Over && len(living) == 1 {
		v.Winner = living[0]
	}
	for seat := range r.Players {
		v.Players = append(v.Players, r.playerView(seat))
	}
	if !r.Over {
		v.AP = max(0, r.turnAP()-r.Turn.Seen)
		v.Lasting = r.inForce()
		v.Resolving = each(keep(r.Pending.Plays, func(p play) bool { return !p.FaceDown }), func(p play) string { return r.trueName(p.Card) })
		v.Sources = r.sourcesInForce(v.Resolving)
	}
	return v
}

func (r *run) playerView(seat int) PlayerView {
	p := r.Players[seat]
	v := PlayerView{
		Name: r.name(seat), Out: p.Out, Gems: p.Gems, GemLimit: r.gemLimit(seat), Turns: p.Turns,
		Hand: len(p.Hand), HandLimit: r.handLimit(seat), Deck: len(p.Deck), Removed: len(p.Removed),
		Discard: r.trueNames(p.Discard), Counters: countersView(p.Counters), Ahead: lo.Count(r.Extra, seat) - p.Skips,
	}
	if p.OpenHand {
		v.Shown = r.trueNames(r.sorted(p.Hand))
	}
	for _, t := range keep(r.Board, func(t thing) bool { return t.Controller == seat }) {
		shown := ThingView{Label: r.label(t, Nobody), Owner: r.owner(t.Card), Token: t.Card.isToken(), Counters: countersView(t.Counters)}
		if !t.FaceDown {
			face := r.design(t.Card).Card
			shown.Face = &face
		}
		v.Things = append(v.Things, shown)
	}
	return v
}

func countersView(counters map[string]int) []Counter {
	return each(slices.Sorted(maps.Keys(counters)), func(kind string) Counter { return Counter{kind, counters[kind]} })
}

func (r *run) inForce() []string {
	lines := each(r.Lastings, func(l lasting) string { return withStop(r.describeLasting(l)) })
	for _, t := range keep(r.Board, func(t thing) bool { return t.Host != nil }) {
		lines = append(lines, withStop(r.describeAttachment(t)))
	}
	lines = slices.Concat(lines, r.describeChangedTexts(), r.describeAside())
	if r.Seating != nil {
		lines = append(lines, withStop(r.describeSeating()))
	}
	for _, seat := range r.living() {
		p, name := r.Players[seat], r.name(seat)
		if p.OpenHand {
			lines = append(lines, withStop(r.describeOpenHand(seat)))
		}
		if top := r.topCard(seat); top != 0 && top == p.ShownTop {
			lines = append(lines, withStop(r.describeTop(seat)))
		}
		if p.Skips > 0 {
			lines = append(lines, fmt.Sprintf("%s will skip %s.", name, some(p.Skips, "turn")))
		}
		if extra := lo.Count(r.Extra, seat); extra > 0 {
			lines = append(lines, fmt.Sprintf("%s will take %s.", name, some(extra, "extra turn")))
		}
		if p.NextAP != 0 {
			lines = append(lines, fmt.Sprintf("%s has %+d AP on eir next turn.", name, p.NextAP))
		}
	}
	return lines
}

// A PrivateView is what one player knows beyond the View.
type PrivateView struct {
	Hand     []HandCard  // sorted by name
	FaceDown []card.Card // eir traps, in the order of eir Things in the View
	AP       int         // left to spend; 0 outside eir turn
	Excess   int         // cards to discard before eir turn can end
	Choice   *Choice     // what e is being asked, if anything
}

// A HandCard is a card in a hand, with what it would cost now.
type HandCard struct {
	card.Card
	Cost   int
	Trap   bool // it is played face down
	Dealer bool // the Dealer resolves it (B15)
}

// A Choice is a question, as its player sees it.
type Choice struct {
	About       string    // follows "choose"
	Card        card.Card // whose text asks; empty for a ruling on a chain
	Offer       string    // a sentence that lists the options
	Options     []string  // names for Order.Choices, one for each card even if they are alike
	Least, Most int
	Default     Order // the answer that stands if e gives none
}

// Private returns what only that seat may know.
func (b Battle) Private(seat int) PrivateView {
	r := b.read()
	var v PrivateView
	for _, id := range r.sorted(r.Players[seat].Hand) {
		v.Hand = append(v.Hand, HandCard{r.design(id).Card, r.cardCost(seat, id), r.isTrap(id), r.design(id).Program == nil})
	}
	v.FaceDown = each(keep(r.controlled(seat), r.isFaceDown), func(id cardID) card.Card { return r.design(id).Card })
	if seat == r.Turn.Seat && !r.Over {
		v.AP, v.Excess = r.apLeft(), r.excess()
	}
	if q := r.Pending.Question; q != nil && q.Seat == seat {
		v.Choice = &Choice{
			About: q.About, Card: r.design(q.Card).Card, Offer: q.offer(), Least: q.Least, Most: q.Most,
			Options: each(q.Options, func(o option) string { return o.Label }), Default: q.order(q.labels(q.Default)),
		}
	}
	return v
}
