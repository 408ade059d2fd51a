package english

import (
	"reflect"
	"slices"

	"croupier/internal/subgames/cards/card"
	fx "croupier/internal/subgames/cards/effect"
)

// simple resolves an effect with no effects inside it. Its subject is who, which
// is already resolved; failing that its own Who; failing that the doer.
func (r *resolver) simple(draft fx.Effect, who *fx.Players) effects {
	defer func(v roles) { r.roles = v }(r.roles)
	e := draft
	if e.Counter == asBonus || e.Counter == asPayment {
		e.Counter = ""
	}
	if who == nil {
		r.chooseX(draft)
		draft = r.fromEarlierPlayer(draft)
	}
	switch {
	case who != nil:
		r.doer, r.own = subject(), subject()
	case draft.Who == nil:
		who = r.doer
	case !isYou(draft.Who):
		if who = r.selection(draft.Who); !isYou(who) {
			r.name(who)
			if draft.Verb == fx.LoseGems {
				r.own = subject()
			}
		}
	}
	e.Who = either(isYou(who), nil, who)
	e.Other = r.players(draft.Other)
	var about *mention
	if draft.Cards != nil {
		e.Cards, about = r.object(draft)
		fitControl(&e, about)
		if draft.Verb == fx.Move && e.Verb == fx.Control && draft.Other != nil && !isBare(e.Cards) && r.doer != nil {
			r.fail("Say whose Thing is given, as in “one of their Things”.", "them", "1") // the giver is no longer the subject
		}
		r.fitVerb(&e, about)
	}
	if e.Verb == fx.Move && e.Other != nil && isYou(e.Other) && e.Who == nil {
		alreadyYours := about.holder != nil && (isYou(about.holder) || *about.holder == *subject())
		e.Other = either(e.To == fx.ToSubjectHand || alreadyYours, nil, e.Other)
	}
	e.Amount = r.amount(draft.Amount)
	if draft.Token != nil {
		e.Token = r.token(draft.Token)
	}
	if e.Verb == fx.AddCounters || e.Verb == fx.RemoveCounters {
		if r.counter = either(e.Counter == sameCounter, r.counter, e.Counter); r.counter == "" {
			r.fail("Say what kind of counter, as in “a Tick”.", "remove", "add", "put")
		}
		e.Counter = r.counter
	}
	if r.record(&e, about); e.As != "" && len(r.outcomes) > 0 {
		result := &r.outcomes[len(r.outcomes)-1]
		result.written, result.echoes = draft.Verb, e.Verb != fx.Roll && draft.Amount != nil && draft.Amount.Measure == thatMany
	}
	if draft.Counter == asBonus && e.Verb == fx.Draw {
		r.it.faint = true
	}
	r.noteWhereabouts(e)
	r.noteHost(e)
	r.noteDispossessed(&e)
	if e.Counter == inAnyOrder {
		e.Counter = ""
		return append(do(e), arrange(e, about.ref))
	}
	return do(e)
}

// fromEarlierPlayer settles "give a Thing that e controls to another player". The
// receiver is resolved first, and would otherwise be taken for "e".
func (r *resolver) fromEarlierPlayer(e fx.Effect) fx.Effect {
	receiver := either(e.Verb == fx.Control, e.Who, e.Other)
	if e.Cards != nil && isPronoun(e.Cards.Of) && receiver != nil && !isPronoun(receiver) && r.player != nil && r.doer == nil {
		e.Cards = new(*e.Cards)
		e.Cards.Of = r.player
	}
	return e
}

// arrange lets the mover reach any order, by moving all but one of the cards again.
func arrange(moved fx.Effect, ref string) fx.Effect {
	one := fx.Effect{Verb: fx.Move, Who: moved.Who, To: moved.To, Cards: &fx.Cards{Ref: ref, Pick: fx.Chosen}}
	return fx.Effect{Verb: fx.Repeat, Amount: arithmetic(fx.Difference, cardCount(&fx.Cards{Ref: ref}), fx.N(1)), Do: do(one)}
}

// locate fills in where the cards of an effect are, if the text left that out.
func (r *resolver) locate(e fx.Effect) fx.Cards {
	draft := *e.Cards
	// After "if it has any Things", "one of them" is one of those Things.
	if (draft.Ref == someOfThem || draft.Ref == ofThem) && r.found != nil && reflect.ValueOf(draft.Filter).IsZero() {
		draft.Filter = r.found.filter
	}
	// "The player with the most Things destroys one" means one of those Things.
	ofRanked := r.batch == nil && r.ranked != nil && r.doer != nil
	if (draft.Ref == someOfThem || draft.Ref == ofThem) && ofRanked && e.Verb != fx.Discard {
		draft.Ref, draft.Zone, draft.Filter, draft.Of = "", r.ranked.Zone, r.ranked.Filter, group(theDoer)
	}
	// "Draw two cards and discard one" means any card in the hand.
	noOtherCards := r.batch == nil && (r.ranked == nil || r.ranked.Zone == fx.Hand)
	unnamed := draft.Ref == someOfThem || draft.Ref == ofThem && noOtherCards
	fromHand := (r.batch == nil || r.batch.zone == fx.DiscardPile) && e.Verb == fx.Discard || r.batch != nil && r.batch.drawn
	if unnamed && fromHand && e.Verb == fx.Destroy {
		r.fail("Say what is destroyed, as in “a Thing”.", "destroy")
	}
	if unnamed && fromHand {
		draft.Ref, draft.Zone, draft.Of = "", fx.Hand, group(theDoer)
	}
	if draft.Ref == someOfThem && r.givesAfterLooking(e) {
		draft.Ref, draft.Zone, draft.Of = "", fx.Hand, you()
	}
	discardsOwn := e.Verb == fx.Discard && r.doer == nil && draft.Pick == some && isDoer(draft.Of)
	sawOtherHand := r.batch != nil && r.batch == r.it && r.batch.zone == fx.Hand && !isYou(r.batch.holder)
	if discardsOwn && sawOtherHand {
		r.fail("Say from whose hand: “a card from it”, or “a card from your hand”.", "discard")
	}
	if draft.Ref == "" && draft.Zone == "" { // "choose a card"
		switch {
		case r.batch != nil && r.batch.zone != fx.InPlay && draft.Of == nil:
			draft.Ref = ofThem
		case draft.Filter.Type == "Thing":
			draft.Zone = fx.InPlay
		default:
			r.fail("Say where the card is, as in “a card in your hand”.", "card", "action")
		}
	}
	return draft
}

// givesAfterLooking reports whether e is the gift of "look at eir hand and give em one", which is of your own cards.
func (r *resolver) givesAfterLooking(e fx.Effect) bool {
	sawHand := r.batch != nil && r.batch.wholePile && r.batch.zone == fx.Hand
	return sawHand && e.Verb == fx.Move && r.doer == nil && !isYou(e.Other)
}

// object resolves the cards that an effect acts on, and says what is known of them.
func (r *resolver) object(e fx.Effect) (*fx.Cards, *mention) {
	draft := r.locate(e)
	if draft.Ref == pronounIt && e.Verb == fx.Move && r.it != nil && r.it.faint {
		r.fail("“It” could be either card. Write “this” or “that card”.", "it")
	}
	// One of "an opponent's" Things is a single choice, among all of theirs.
	public := draft.Zone == fx.InPlay || draft.Zone == fx.DiscardPile
	picksOne := isOne(draft.Count) && (draft.Pick == some || draft.Pick == fx.Chosen)
	pooled := public && picksOne && draft.Of != nil && draft.Of.Pick == some
	if pooled {
		draft.Of = withPick(draft.Of, fx.All)
	}
	c, about := r.cardSelection(&draft)
	if isBare(c) {
		r.findStillThere(e.Verb, c, about)
		r.mention(about, false)
		return c, about
	}
	c.As = r.newName("c")
	if r.batch != nil && c.Ref == r.batch.ref {
		r.taken = append(slices.Clip(r.taken), c.As)
	}
	about = &mention{ref: c.As, zone: about.zone, holder: about.holder}
	about.several = c.Pick == fx.All && !ranked(c) || !isOne(c.Count) || c.Pick == fx.Through
	about.wholePile = c.Pick == fx.All && c.Ref == "" && c.Zone != fx.InPlay
	r.mention(about, c.Ref == "" && (c.Pick == fx.All || c.Pick == fx.Through || !isOne(c.Count)))
	if pooled { // once the Thing has changed hands, it no longer tells whose it was
		r.player = either(e.Verb == fx.Control, nil, &fx.Players{Group: fx.Controller, Cards: &fx.Cards{Ref: c.As}})
	}
	return c, about
}

func isOne(a *fx.Amount) bool { return a == nil || a.Measure == fx.Number && a.N == 1 }

// isBare reports whether c is just a name.
func isBare(c *fx.Cards) bool {
	narrowed := c.Without != "" || c.Past != nil || len(c.Taken) > 0 || c.Zone != "" || c.Of != nil || ranked(c) || !reflect.ValueOf(c.Filter).IsZero()
	return c.Ref != "" && c.Pick == fx.All && !narrowed
}

// mention makes cards the ones last spoken of.
func (r *resolver) mention(about *mention, batch bool) {
	r.it = about
	if about.ref != fx.This {
		r.that = about
	}
	if batch {
		r.batch, r.taken = about, nil
	}
}

// fitVerb allows for loose verbs: people "discard" a Thing in play or the top of a
// deck, "destroy" a card in a hand, and discard from hands that are not their own.
func (r *resolver) fitVerb(e *fx.Effect, about *mention) {
	if about.zone == justPlayed && (e.Verb == fx.Control || e.Verb == fx.Play || e.To == fx.ToSubjectHand) {
		r.fail("That card is still being played. Write “cancel it” or “copy it”, or begin “When a Thing enters play”.", "it", "that")
	}
	if e.Verb == fx.Copy && about.zone == fx.InPlay {
		r.fail("Only an Action's effect can be copied in these words.", "copy")
	}
	if e.Verb == fx.Move && e.To == fx.ToDiscard && about.zone == fx.Hand && e.Cards.Ref == "" {
		e.Verb, e.To, e.Other = fx.Discard, "", nil
	}
	if e.Verb != fx.Discard && e.Verb != fx.Destroy {
		return
	}
	if e.Verb == fx.Destroy && about.drawn && r.thing {
		r.fail("“It” could be either card. Write “destroy this”, or “discard that card”.", "it")
	}
	switch about.zone {
	case fx.InPlay:
		e.Verb = fx.Destroy
	case fx.Deck, fx.Aside:
		e.Verb, e.To = fx.Move, fx.ToDiscard
	case fx.Hand:
		e.Verb = fx.Discard
		own := about.holder == nil || *about.holder == *r.doerOrYou() || r.holder != nil && *about.holder == *r.holder
		if own {
			return
		}
		if e.Cards.Pick == fx.Chosen && e.Cards.By == nil {
			e.Cards.By = either(r.holder != nil, r.holder, you())
		}
		if e.Who != nil && e.Who.As != "" {
			r.choices = append(r.choices, fx.Effect{Verb: fx.Choose, Who: e.Who})
		}
		e.Who = either(isYou(about.holder), nil, about.holder)
		if e.Cards.Of != nil {
			e.Cards.Of = subject()
		}
	case justPlayed:
		e.Verb, e.Cards = fx.Cancel, nil
		if r.trigger == nil || r.trigger.On.Cards == nil || r.trigger.On.Cards.Filter.Type != "Thing" {
			r.fail("To stop a card that is being played, write “cancel it”.", "destroy", "discard")
		}
	default:
		r.fail("That card is not in play or in a hand by then.", "destroy", "discard")
	}
}

// justPlayed is the zone of a card whose play has set off a trigger.
const justPlayed fx.Zone = "?played"

func (r *resolver) doerOrYou() *fx.Players { return either(r.doer == nil, you(), r.doer) }

var zoneOfPlace = map[fx.Place]fx.Zone{
	fx.ToHand: fx.Hand, fx.ToSubjectHand: fx.Hand, fx.ToDeckTop: fx.Deck, fx.ToDeckBottom: fx.Deck,
	fx.ToDiscard: fx.DiscardPile, fx.ToPlay: fx.InPlay, fx.ToAside: fx.Aside,
}

// countedVerbs come to a number, which "that many" may mean.
var countedVerbs = []fx.Verb{fx.GainGems, fx.LoseGems, fx.StealGems, fx.Draw, fx.Discard, fx.Destroy, fx.Move, fx.Create, fx.CreateCopy, fx.RemoveCounters, fx.Roll, fx.ChooseNumber}

// record remembers what an effect came to, and where it left its cards.
func (r *resolver) record(e *fx.Effect, about *mention) {
	if !slices.Contains(countedVerbs, e.Verb) {
		return
	}
	e.As = r.newName("n")
	result := outcome{verb: e.Verb, total: &fx.Amount{Measure: fx.Outcome, Ref: e.As}, dice: orOne(e.Amount).N, sides: e.Sides, shared: r.isPlural(e.Who)}
	_, result.fixed = fixedAmount(*e)
	result.fixed = result.fixed && !result.shared || e.Cards != nil && e.Cards.Ref == fx.This
	actor := either(r.holder != nil, r.holder, you())
	switch e.Verb {
	case fx.Roll:
		r.roll, r.rollers = result, either(r.isPlural(e.Who), actor, nil)
	case fx.ChooseNumber:
		r.bid, r.bidders = result.total, actor
	case fx.Draw:
		result.cards = &mention{ref: e.As, zone: fx.Hand, holder: actor, drawn: true, several: !isOne(e.Amount)}
		r.mention(result.cards, !isOne(e.Amount))
	case fx.Create, fx.CreateCopy:
		r.mention(&mention{ref: e.As, zone: fx.InPlay}, !isOne(e.Amount))
	case fx.Discard, fx.Destroy, fx.Move:
		moved := &mention{ref: about.ref, zone: either(e.Verb == fx.Move, zoneOfPlace[e.To], fx.DiscardPile)}
		moved.holder = &fx.Players{Group: fx.Controller, Cards: &fx.Cards{Ref: about.ref}}
		moved.several, moved.wholePile = about.several, about.wholePile
		moved.discarded = e.Verb == fx.Discard && e.Cards.Pick != fx.All
		r.mention(moved, false)
		if about == r.batch && moved.zone == fx.DiscardPile {
			r.batch = moved
		}
		result.cards = &mention{ref: e.As, zone: moved.zone, several: about.several || result.shared}
	}
	r.outcomes = append(slices.Clip(r.outcomes), result)
}

// token reads the text that a token carries.
func (r *resolver) token(draft *fx.Token) *fx.Token {
	program, err := Read(card.Card{Name: draft.Name, Type: card.Thing, Text: draft.Text})
	switch {
	case err != nil:
		r.fail("The token's own text was not read. "+err.Error(), quotation)
	case len(program.Do)+len(program.Cost)+len(program.Price)+len(program.Deck)+len(program.InHand) > 0 || program.FaceDown || program.Requires != nil:
		r.fail("A token is never played, so its text can only be abilities, triggers and standing rules.", quotation)
	}
	return &fx.Token{Name: draft.Name, Text: draft.Text, Tags: draft.Tags, Program: program}
}
