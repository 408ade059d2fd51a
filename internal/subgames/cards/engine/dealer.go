package engine

import (
	"fmt"
	"regexp"
	"slices"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/effect"
)

// A referral is something that the Battle waits for the Dealer to resolve.
type referral struct {
	Scope int    `json:"scope"`
	About string `json:"about"`
}

func (r *run) refer(scope int, about, why string) {
	r.Pending.Referral = &referral{Scope: scope, About: about}
	r.Waits++
	r.say("%s, so the Battle waits for the Dealer's ruling.", why)
}

// stopChain drops what is left of a runaway chain, and refers it to the Dealer (B10).
func (r *run) stopChain() {
	p := &r.Pending
	p.Agenda = keep(p.Agenda, func(t task) bool { return t.Kind.isOfRules() })
	p.Triggered, p.Chain = nil, 0
	at := r.open(scope{You: append(r.living(), r.Turn.Seat)[0], Title: "the Dealer's ruling"})
	r.refer(at, "a runaway chain of effects", fmt.Sprintf("The chain of effects has passed %d steps and is stopped", ChainLimit))
}

// rule runs the Dealer's ruling as though it were the card's text. A Thing keeps
// the ruling's abilities and standing text while it stays in play.
func (r *run) rule(ruling *effect.Program) *Refusal {
	referred := r.Pending.Referral
	if referred == nil {
		return refuse("B15", "Nothing awaits a ruling. %s", r.waitingFor())
	}
	if ruling == nil {
		ruling = &effect.Program{}
	}
	s := &r.Pending.Scopes[referred.Scope]
	t, lasts := r.thing(s.This), len(ruling.Abilities) > 0 || !isBlank(&ruling.Standing)
	if lasts && t == nil {
		return refuse("B15", "Only a Thing in play can have abilities or standing text. Say what happens now, or for how long it lasts.")
	}
	if name := r.unknownPlayerIn(ruling); name != "" {
		return refuse("B15", "%s is not in this Battle. Its players are %s.", name, notice.And(each(r.living(), r.name)))
	}
	if lasts {
		t.Ruled = ruling
	}
	s.Ordered, r.Pending.Referral = false, nil
	r.Waits++
	r.say("The Dealer rules on %s.", referred.About)
	do := slices.Concat(ruling.Cost, ruling.Do)
	if ruling.Requires != nil {
		do = []effect.Effect{{Verb: effect.If, If: ruling.Requires, Do: do}}
	}
	r.push(task{Kind: runEffects, Scope: referred.Scope, Seat: s.You, Effects: do}, task{Kind: checkpoint})
	return nil
}

// unknownPlayerIn returns a name in a ruling that is no player's here, if it has one.
func (r *run) unknownPlayerIn(ruling *effect.Program) string {
	for e := range effectsOf(ruling) {
		named := []*effect.Players{e.Who, e.Other}
		if e.Cards != nil {
			named = append(named, e.Cards.Of)
		}
		for _, p := range named {
			if p != nil && p.Group == effect.Named && r.seatCalled(p.Ref) == Nobody {
				return p.Ref
			}
		}
	}
	return ""
}

var speaksOfOtherTurns = regexp.MustCompile(`(?i)\bplay(ed)?\b[^.]*\b(any ?time|out of turn|in response|` +
	`(any|anyone['’]s|anybody['’]s|player['’]s|opponent['’]s|else['’]s|not your) turn)\b`)

// interrupt plays a card in another's turn, if the order is for one whose text
// seems to allow that. Card text prevails (p69.13), and the bot has no wording for
// this, so the Dealer rules on whether it was in time and on what it does.
func (r *run) interrupt(o Order) bool {
	outOfTurn := o.Kind == Play && !o.FaceDown && o.Seat != r.Turn.Seat
	if !outOfTurn || r.mayAct(r.Turn.Seat) != nil {
		return false
	}
	id := r.called(o.Card, r.Players[o.Seat].Hand)
	unread := id != 0 && r.design(id).Program == nil
	if !unread || !speaksOfOtherTurns.MatchString(r.design(id).Wording()) {
		return false
	}
	banned := r.mayPlay(o.Seat, id) != nil
	if banned && !r.unforeseen {
		return false
	}
	r.playCard(o.Seat, id, r.cardCost(o.Seat, id), true)
	r.say("It is played out of turn, on the strength of its text.")
	if banned {
		r.miscarry()
	}
	return true
}
