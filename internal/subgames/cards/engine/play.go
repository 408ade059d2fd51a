package engine

import (
	"fmt"
	"slices"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/moves"
)

func (r *run) inMainPhase() *Refusal {
	if r.Turn.Closed {
		return refuse("p69.11", "Your Main Phase is over. You may only discard to the hand limit and end your turn.")
	}
	return nil
}

func (r *run) orderPlay(o Order) *Refusal {
	if refusal := r.inMainPhase(); refusal != nil {
		return refusal
	}
	id := r.called(o.Card, r.Players[o.Seat].Hand)
	if id == 0 {
		return refuse("p69.11", "You have no %s in your hand. %s", o.Card, r.yourHand(o.Seat))
	}
	if o.FaceDown && !r.isTrap(id) {
		return refuse("p69.11", "%s does not say that it is played face down. You may play it face up.", r.trueName(id))
	}
	cost := r.cardCost(o.Seat, id)
	refusal := r.mayAfford(o.Seat, id, cost)
	if refusal != nil && !r.unforeseen {
		return refusal
	}
	cost = min(cost, r.apLeft())
	r.payFor(id, cost)
	r.playCard(o.Seat, id, cost, true)
	if refusal != nil {
		r.miscarry()
	} else if r.design(id).Program == nil && len(o.Targets)+len(o.Choices) > 0 {
		r.say("%s names %s.", r.name(o.Seat), notice.And(slices.Concat(o.Targets, o.Choices)))
	}
	return nil
}

// payFor spends the active player's AP on a card, and uses up what was only for eir next.
func (r *run) payFor(id cardID, cost int) {
	for _, c := range r.changes(effect.CardCost, r.Turn.Seat, id) {
		if c.once {
			r.countUse(c.slot)
		}
	}
	r.Turn.Spent += cost
	if r.isTrap(id) {
		r.Turn.PaidUnseen += cost
		return
	}
	r.Turn.Seen += cost
	r.Turn.Paid += cost
}

// mayAfford checks all that can forbid a play in one's own turn, apart from its targets.
func (r *run) mayAfford(seat int, id cardID, cost int) *Refusal {
	if most := r.number(effect.PlaysPerTurn, seat, effect.Unlimited, 0); r.Players[seat].Played >= most {
		return refuse("p69.13", "A card's text limits your plays in this turn to %d. You may still use abilities, and end your turn.", most)
	}
	if cost > r.apLeft() {
		return r.refuseCost(r.trueName(id), cost)
	}
	return r.mayPlay(seat, id)
}

// miscarry makes a play or a use do nothing, when it took a look at hidden cards to
// find it illegal. To refuse it would give that look for free (B12).
func (r *run) miscarry() {
	r.say("Hidden cards turn out not to allow that, so it does nothing (B12).")
	r.Pending.Agenda = keep(r.Pending.Agenda, func(t task) bool { return t.Kind.isOfRules() })
}

func (r *run) refuseCost(what string, cost int) *Refusal {
	return refuse("p69.11", "%s costs %d AP, and you have %d left in this turn.", what, cost, r.apLeft())
}

// mayPlay checks all that can forbid a play, apart from its AP and its targets.
func (r *run) mayPlay(seat int, id cardID) *Refusal {
	name, program := r.trueName(id), r.program(id)
	if by := r.bannedBy(event{Kind: effect.CardPlayed, Seat: seat, Card: id, Cause: seat}); by != "" {
		return refuse("B10", "%s says that you can't play %s.", by, name)
	}
	return r.mayPay(seat, id, program.Requires, program.Cost)
}

func (r *run) mayPay(seat int, id cardID, requires *effect.Condition, costs []effect.Effect) *Refusal {
	f := frame{scope: &scope{You: seat, This: id}, subject: seat, peeking: true}
	if requires != nil && !r.holds(f, *requires) {
		return refuse("B11", "The condition of %s is not met. %s", r.trueName(id), r.itSays(id))
	}
	for _, cost := range costs {
		if !r.payable(f, &cost) {
			return r.cannotPay(id)
		}
	}
	return nil
}

func (r *run) cannotPay(id cardID) *Refusal {
	return refuse("B11", "You cannot pay the cost of %s. %s", r.trueName(id), r.itSays(id))
}

func (r *run) itSays(id cardID) string { return `It says: "` + r.design(id).Wording() + `"` }

// playCard takes a card from wherever it is, and puts its resolution on the agenda.
func (r *run) playCard(seat int, id cardID, cost int, ordered bool) {
	name, faceDown := r.trueName(id), r.isTrap(id)
	if from := r.takeOut(id); from == (moves.Place{Zone: moves.Hand, Seat: seat}) {
		r.record(moves.Move{Kind: moves.Play, Seat: seat, Cards: []string{name}})
		if !faceDown {
			r.report.Played = append(r.report.Played, Played{Line: len(r.report.Public), Seat: seat, Card: name, AP: cost})
		}
	} else {
		r.recordShift(id, from, moves.Place{Zone: moves.InPlay, Seat: seat})
	}
	r.Pending.Plays = append(r.Pending.Plays, play{Card: id, Seat: seat, FaceDown: faceDown})
	if faceDown {
		r.say("%s plays a card face down.", r.name(seat))
		r.tell(seat, "You play %s face down, for %d AP.", name, cost)
	} else {
		r.say("%s plays %s, for %d AP.", r.name(seat), name, cost)
	}
	at := r.open(scope{You: seat, This: id, Title: r.shownName(id), Ordered: ordered})
	r.push(
		task{Kind: runEffects, Scope: at, Seat: seat, Effects: r.program(id).Cost, Paying: true, Certain: true},
		task{Kind: announcePlay, Scope: at}, task{Kind: checkpoint},
		task{Kind: resolvePlay, Scope: at},
		task{Kind: finishPlay, Scope: at}, task{Kind: checkpoint},
	)
}

func (r *run) announcePlay(s *scope) {
	d := r.design(s.This)
	if d.Type == card.Action && !copies(r.program(s.This)) {
		r.Actions = append(keep(r.Actions, func(p play) bool { return p.Card != s.This }), play{Card: s.This, Seat: s.You})
		r.Actions = r.Actions[max(0, len(r.Actions)-2):]
	}
	r.queueTriggers(r.listeners(), event{Kind: effect.CardPlayed, Seat: s.You, Card: s.This, Cause: s.You})
}

func (r *run) resolvePlay(t task) {
	s := r.scope(t)
	p := r.playOf(s.This)
	if p == nil || p.Cancelled {
		return
	}
	if r.design(s.This).Type == card.Thing {
		r.enter(s.This, s.You)
	}
	r.runText(s.This, t.Scope)
}

// runText runs what a card does when it is played, or refers it to the Dealer (B15).
func (r *run) runText(id cardID, at int) {
	d := r.design(id)
	if d.Program == nil {
		r.refer(at, fmt.Sprintf("%s's %s", r.name(r.Pending.Scopes[at].You), d.Name), "The bot cannot read "+d.Name)
		return
	}
	r.push(task{Kind: runEffects, Scope: at, Seat: r.Pending.Scopes[at].You, Effects: d.Program.Do, Certain: true})
}

// finishPlay discards a card that is still resolving: an Action, or a cancelled Thing (B4).
func (r *run) finishPlay(s *scope) {
	r.Players[s.You].Played++
	r.notePlay(s)
	if r.playOf(s.This) != nil {
		lastSaid := func(p Played) bool { return p.Line == len(r.report.Public)-1 && p.Card == r.trueName(s.This) }
		if slices.ContainsFunc(r.report.Played, lastSaid) && len(r.program(s.This).Do) > 0 {
			r.say("Nothing comes of it.")
		}
		r.put(s.This, moves.Discard, r.owner(s.This))
	}
}

// orderUse uses the first of the Things of that name that can be used.
func (r *run) orderUse(o Order) *Refusal {
	refusal := r.inMainPhase()
	if refusal != nil {
		return refusal
	}
	mine, name := r.controlled(o.Seat), r.hint(o.Seat, o.Card)
	for _, id := range mine {
		if (option{Holder: o.Seat, Names: r.thingNames(*r.thing(id), o.Seat)}).calledBy(name) {
			if refusal = r.useAbility(o, *r.thing(id)); refusal == nil {
				return nil
			}
		}
	}
	for _, id := range r.sharedWith(o.Seat) {
		if t := *r.thing(id); (option{Holder: t.Controller, Names: r.thingNames(t, o.Seat)}).calledBy(name) {
			if refusal = r.useAbility(o, t); refusal == nil {
				return nil
			}
		}
	}
	if refusal != nil {
		return refusal
	}
	if len(mine) == 0 {
		return refuse("p69.11", "You control no Things. Play a Thing before you use it.")
	}
	return refuse("p69.11", "You control no %s. You control %s.", o.Card, counted(r.trueNames(mine)))
}

// sharedWith returns the other players' Things that have an ability for anyone.
func (r *run) sharedWith(seat int) []cardID {
	shared := keep(r.Board, func(t thing) bool {
		return t.Controller != seat && !t.FaceDown && slices.ContainsFunc(r.programOf(t).Abilities, func(a effect.Ability) bool { return a.Anyone })
	})
	return each(shared, func(t thing) cardID { return t.Card })
}

func (r *run) useAbility(o Order, t thing) *Refusal {
	name, abilities := r.trueName(t.Card), r.program(t.Card).Abilities
	used := event{Kind: effect.AbilityUsed, Seat: o.Seat, Card: t.Card, Cause: o.Seat}
	text := scope{You: o.Seat, This: t.Card, Title: name, Ordered: true}
	switch by := r.bannedBy(used); {
	case by != "" && r.unforeseen:
		r.say("%s tries to use %s.", r.name(o.Seat), name)
		r.miscarry()
		return nil
	case by != "":
		return refuse("B10", "%s says that you can't use %s.", by, name)
	case slices.Contains(r.blankedThings(), t.Card):
		return refuse("B10", "%s has lost its text to another card, so you can't use it.", name)
	case len(abilities) == 0 && r.design(t.Card).Program == nil:
		r.say("%s uses %s.", r.name(o.Seat), name)
		r.runText(t.Card, r.open(text))
		return nil
	case len(abilities) == 0:
		return refuse("p69.11", "%s has no ability to use. %s", name, r.itSays(t.Card))
	case o.Ability < 0, o.Ability > len(abilities), o.Ability == 0 && len(abilities) > 1:
		return refuse("B11", `%s has %s. Say which, as in "I use ability 1 of %s". %s`,
			name, agree(len(abilities), "an ability", fmt.Sprintf("%d abilities", len(abilities))), name, r.itSays(t.Card))
	}
	which := slot{Since: t.Since, Kind: abilitySlot, Index: max(o.Ability-1, 0)}
	ability := abilities[which.Index]
	cost := r.abilityCost(o.Seat, t.Card, ability)
	switch used := r.usesOf(which); {
	case t.Controller != o.Seat && !ability.Anyone:
		return refuse("p69.11", "Only %s may use that ability of %s. %s", r.name(t.Controller), name, r.itSays(t.Card))
	case ability.PerBattle > 0 && used.Total >= ability.PerBattle:
		return refuse("p69.13", "You may use %s only %s in a Battle.", name, times(ability.PerBattle))
	case ability.PerTurn > 0 && used.InTurn >= ability.PerTurn:
		return refuse("p69.13", "You may use %s only %s in a turn.", name, times(ability.PerTurn))
	}
	refusal := r.refuseCost("Using "+name, cost)
	if cost <= r.apLeft() {
		refusal = r.mayPay(o.Seat, t.Card, ability.Requires, ability.Cost)
	}
	if refusal != nil && !r.unforeseen {
		return refusal
	}
	cost = min(cost, r.apLeft())
	r.countUse(which)
	r.Turn.Spent += cost
	r.Turn.Seen += cost
	r.Turn.Paid += cost
	r.turnFaceUp(t.Card)
	r.say("%s uses %s, for %d AP.", r.name(o.Seat), name, cost)
	at := r.open(text)
	r.push(
		task{Kind: runEffects, Scope: at, Seat: o.Seat, Effects: ability.Cost, Paying: true, Certain: true},
		task{Kind: happen, Event: used, Count: 1}, task{Kind: checkpoint},
		task{Kind: runEffects, Scope: at, Seat: o.Seat, Effects: ability.Do, Certain: true},
	)
	if refusal != nil {
		r.miscarry()
	}
	return nil
}

// payable reports whether an effect, taken as a cost, could be done in full (B11).
func (r *run) payable(f frame, e *effect.Effect) bool {
	f = f.peek()
	return !slices.ContainsFunc(r.players(f, e.Who), func(seat int) bool { return !r.canPay(f.about(seat), e) })
}

func (r *run) canPay(f frame, e *effect.Effect) bool {
	amount := r.quantity(f, e.Amount)
	switch e.Verb {
	case effect.LoseGems:
		return r.Players[f.subject].Gems >= amount && r.bannedBy(event{Kind: effect.GemLost, Seat: f.subject, Cause: f.You, Source: f.This}) == ""
	case effect.LoseAP:
		return f.subject != r.Turn.Seat || r.apLeft() >= amount
	case effect.RemoveCounters:
		if e.Cards == nil {
			return r.Players[f.subject].Counters[e.Counter] >= amount
		}
	case effect.Discard, effect.Destroy, effect.Move, effect.Reveal:
	default:
		return true
	}
	cards := keep(r.cards(f, e.Cards), func(id cardID) bool {
		switch e.Verb {
		case effect.RemoveCounters:
			return r.thing(id) != nil && r.countOf(f, id, e.Counter) >= amount
		case effect.Discard, effect.Destroy:
			ev, possible := r.cardEvent(f, e.Verb, id)
			return possible && r.bannedBy(ev) == ""
		}
		return true
	})
	// The card being played cannot also pay for itself from the hand.
	if e.Cards != nil && e.Cards.Zone == effect.Hand {
		cards = keep(cards, func(id cardID) bool { return id != f.This })
		if e.Cards.Pick == effect.All {
			return true // an empty hand can be discarded or shown
		}
	}
	return len(cards) >= r.wanted(f, e.Cards)
}
