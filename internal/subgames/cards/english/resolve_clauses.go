package english

import (
	"cmp"
	"slices"

	fx "croupier/internal/subgames/cards/effect"
)

// block resolves drafts and adds them to a list of finished effects.
func (r *resolver) block(list, drafts effects) effects {
	for i, draft := range drafts {
		it, that := r.it, r.that
		if deniesTest(list, draft) {
			draft.Verb = otherwise
		}
		switch draft.Verb {
		case otherwise:
			list = r.otherwise(list, draft)
		case instead:
			list = r.instead(list, draft)
		case onTie:
			list = r.tie(list, draft)
		default:
			inTrigger := r.trigger != nil && r.nested
			list = r.attach(list, r.withChoices(func() effects { return r.effect(draft) }), inTrigger)
		}
		// In "discard a card to copy it", "it" is still the card that set the trigger off.
		pays := payable(do(draft)) && i+1 < len(drafts) && testsDone(drafts[i+1].If)
		if pays && that != nil && that.ref == fx.EventSubject {
			r.it, r.that = it, that
		}
	}
	return list
}

// withChoices returns what resolve does, after the choices that it turned out to need.
func (r *resolver) withChoices(resolve func() effects) effects {
	outer := r.choices
	r.choices = nil
	resolved := resolve()
	resolved, r.choices = slices.Concat(r.choices, resolved), outer
	return resolved
}

func (r *resolver) effect(e fx.Effect) effects {
	switch e.Verb {
	case clause:
		return r.clause(e.Who, e.Do)
	case likewise:
		if r.phrase == nil {
			r.fail("Spell out what is done: there is no verb before this for “do” to repeat.", "do")
		}
		return r.block(nil, r.phraseFor(r.doer))
	case unless:
		return r.unless(e)
	case forEvery:
		return r.forEvery(e)
	case swapEnds:
		return r.swapEnds(e)
	case swapAllThings:
		return r.swapAllThings(e)
	case swapCards:
		return r.swapCards(e)
	case swapTwoThings:
		return r.swapTwoThings()
	case fx.Redirect:
		return r.redirect(e)
	case swapPiles:
		return r.swapPiles()
	case swapControl:
		return r.swapControl(e)
	case prevent:
		if r.trigger == nil || !r.trigger.Instead {
			r.fail("Say what is prevented: “If you would lose a Gem, prevent it.”", "prevent", "not")
		}
		return do(e) // settleReplacements takes it out again
	case fx.Lasting:
		return r.lasting(e)
	case fx.If:
		return r.conditional(e)
	case fx.May, fx.OneOf, fx.Repeat:
		return do(r.compound(e))
	case fx.Cancel:
		if r.trigger == nil || r.trigger.On.Kind != fx.CardPlayed && r.trigger.On.Kind != fx.Aimed {
			r.fail("Nobody waits on a reaction (B13), so say beforehand what is cancelled: “Cancel the next Action that an opponent plays.”")
		}
		return do(e)
	case fx.Loop:
		return r.loop(e)
	case fx.Reverse, fx.EndTurn, fx.Again:
		return do(e)
	}
	if picksFromEach(e) {
		c := *e.Cards
		loop := fx.Effect{Verb: fx.ForEach, Who: r.selection(c.Of), As: r.newName("p")}
		c.Of, e.Cards = boundTo(loop.As), &c
		loop.Do = r.block(nil, do(e))
		return do(loop)
	}
	return r.simple(e, nil)
}

// picksFromEach reports whether an effect takes "a card from each opponent's hand",
// which is not one card from all their hands together.
func picksFromEach(e fx.Effect) bool {
	c := e.Cards
	if c == nil || c.Pick == fx.All || c.Of == nil {
		return false
	}
	tiedHands := c.Zone == fx.Hand && c.Pick == fx.Random && restricted(c.Of) && e.Verb == fx.Move
	return c.Of.As == oneByOne || several(c.Of) && (c.Pick == fx.Top || c.Pick == fx.Bottom || tiedHands)
}

// clause resolves a verb phrase with its subject.
func (r *resolver) clause(who *fx.Players, drafts effects) effects {
	defer func(v roles) { r.roles = v }(r.roles)
	if len(drafts) == 1 && drafts[0].Verb == likewise && r.phrase != nil {
		drafts = r.phraseFor(who)
	}
	if isPronoun(who) && r.player != nil && r.player == r.qualified {
		r.player = withPick(r.player, fx.All) // "if any player has no cards, e draws" is said of each who has none
	}
	if len(drafts) > 0 && len(gather(drafts, func(e *fx.Effect) bool { return e.Verb == likewise })) == 0 {
		defer func() { r.remember(drafts); r.ownPhrase = isYou(who) }()
	}
	if isYou(who) {
		r.roles = roles{}
		return r.block(nil, drafts)
	}
	if who.Pick == some && isStanding(drafts) {
		who = withPick(who, fx.All)
	}
	p := r.selection(who)
	if p.Pick == fx.All && appliesToAll(drafts, r.isPlural(p)) {
		r.roles = roles{doer: p, own: subject()}
		r.player = p
		return r.block(nil, drafts)
	}
	if p.Group == fx.Everyone && p.Except != nil && p.Except.Group == fx.Opponents && p.Except.Except != nil {
		defer func() { r.pair, r.partner = r.player, p.Except.Except }()
	}
	outer := either(r.isPlural(p) && !r.isPlural(r.player) && !isYou(r.player), r.player, nil)
	named := r.name(p)
	r.outer = outer
	if len(drafts) == 1 && isSimple(drafts[0]) {
		r.holder, r.oneOfMany = named, r.isPlural(p)
		return r.simple(drafts[0], p)
	}
	if r.isPlural(p) && gathersRound(drafts) {
		return r.allTogether(p, named, drafts)
	}
	if r.isPlural(p) && !slices.ContainsFunc(drafts, func(e fx.Effect) bool { return e.Verb == fx.PassHands }) {
		loop := fx.Effect{Verb: fx.ForEach, Who: p, As: r.newName("p")}
		p.As, r.player = "", boundTo(loop.As)
		r.roles = roles{doer: r.player, own: r.player, holder: r.player, outer: outer, oneOfMany: true}
		loop.Do = r.block(nil, drafts)
		return append(r.rankFirst(loop), loop)
	}
	r.roles = roles{doer: named, own: named, holder: named}
	if p.As == "" {
		return r.block(nil, drafts)
	}
	return append(do(fx.Effect{Verb: fx.Choose, Who: p}), r.block(nil, drafts)...)
}

// rankFirst takes "the player with the fewest Gems" out of a loop over players, since
// what the first of them does could change who that is for the rest (B19).
func (r *resolver) rankFirst(loop fx.Effect) (choices effects) {
	inner := binds(loop)
	inner[fx.Subject] = true
	for {
		found := gather(loop.Do, func(p *fx.Players) bool {
			return (p.Most != nil || p.Fewest != nil) && p.Pick == fx.All && !reads(p).meets(inner)
		})
		if len(found) == 0 {
			return choices
		}
		leaders := *found[0]
		leaders.As = cmp.Or(leaders.As, r.newName("p"))
		r.plural[leaders.As], *found[0] = true, *boundTo(leaders.As)
		choices = append(choices, fx.Effect{Verb: fx.Choose, Who: &leaders})
	}
}

// phraseFor returns the last verb phrase as another player would do it, with eir own hand and deck.
func (r *resolver) phraseFor(who *fx.Players) effects {
	if r.ownPhrase && !isYou(who) {
		return sharedByAll(r.phrase)
	}
	if r.ownPhrase || !isYou(who) {
		return r.phrase
	}
	if len(gather(r.phrase, isYou)) > 0 {
		r.fail("Spell out what you do, and to whom.", "do")
	}
	yours := deepCopy(r.phrase)
	for _, p := range gather(yours, func(p *fx.Players) bool { return p.Group == pronounOwn }) {
		*p = *you()
	}
	return yours
}

// remember keeps a verb phrase for "you do" to repeat.
func (r *resolver) remember(drafts effects) {
	last := drafts[len(drafts)-1]
	switch {
	case last.Verb == fx.Roll || last.Verb == fx.Choose:
	case len(drafts) == 1 && last.Verb == fx.LoseGems:
		last.Who = nil
		r.phrase = do(last)
	case last.Who == nil:
		r.phrase = drafts
	default:
		r.phrase = nil
	}
}

// name binds a name to p, unless it has one, and makes it the player last spoken of.
func (r *resolver) name(p *fx.Players) *fx.Players {
	if *p != *boundTo(p.Ref) {
		p.As = r.newName("p")
		r.plural[p.As] = r.isPlural(p)
		r.player = boundTo(p.As)
	} else {
		r.player = boundTo(p.Ref)
	}
	return r.player
}

// isSimple reports whether one finished effect can carry its subject as its Who.
func isSimple(e fx.Effect) bool {
	controlFlow := []fx.Verb{fx.If, fx.May, fx.OneOf, fx.Repeat, fx.Loop, fx.Again, fx.Lasting, fx.Cancel, fx.Reverse, fx.EndTurn}
	finished := e.Verb[0] != '?' && e.Counter != inAnyOrder && !picksFromEach(e)
	return finished && e.Who == nil && !slices.Contains(controlFlow, e.Verb) &&
		len(gather(e, func(a *fx.Amount) bool { return a.Measure == rolled })) == 0
}

// appliesToAll reports whether drafts are standing text that can name its players
// itself, and so follow them as they change.
func appliesToAll(drafts effects, plural bool) bool {
	if isStanding(drafts) {
		return true
	}
	return plural && len(drafts) > 0 && !slices.ContainsFunc(drafts, func(e fx.Effect) bool {
		countsTheirTurns := countsTurns(e.Until) && (e.Who == nil || !isYou(e.Who))
		return e.Verb != fx.Lasting || e.Until == nil || len(e.Standing.Triggers) > 0 || countsTheirTurns
	})
}

func countsTurns(d *fx.Duration) bool {
	return d != nil && (d.Span == fx.UntilNextTurn || d.Span == fx.ThroughNextTurn || d.Span == fx.DuringNextTurn || d.Span == fx.OnLaterTurn)
}

func (r *resolver) conditional(e fx.Effect) effects {
	test := r.condition(e.If)
	before := r.referents
	then := r.thenOfFound(test, e.Do)
	drewAfterTest := before.that != nil && r.that != nil && r.that.drawn && reads(test)[before.that.ref]
	if drewAfterTest || before.that != nil && r.that != nil && before.that.ref == r.that.ref {
		r.it, r.that = before.it, before.that // another branch finds the card where it was
	}
	if !r.inStanding || r.nested || !isStanding(e.Do) {
		return when(test, then)
	}
	if len(gather(then, func(p *fx.Players) bool {
		return p.Pick == fx.Chosen && (restricted(p) || p.Except != nil && p.Except.Except != nil)
	})) > 0 {
		r.fail("Put the test with the players: “Players who have … can't …”.", "if", "while")
	}
	for _, s := range gather(then, every[fx.Standing]) {
		for i := range s.Modifiers {
			s.Modifiers[i].If = join(fx.And, test, s.Modifiers[i].If)
		}
		for i := range s.Bans {
			s.Bans[i].If = join(fx.And, test, s.Bans[i].If)
		}
		for i := range s.Triggers {
			s.Triggers[i].If = join(fx.And, test, s.Triggers[i].If)
		}
		if len(s.Modifiers) == 0 && reads(test)[fx.Subject] {
			r.fail("Put the test with the players: “Players who have … can't …”.", "if", "while")
		}
	}
	return then
}

// compound resolves May, OneOf and Repeat.
func (r *resolver) compound(e fx.Effect) fx.Effect {
	out := fx.Effect{Verb: e.Verb, Amount: r.amount(e.Amount)}
	if e.Verb != fx.Repeat && e.Who == nil {
		out.Who = r.doer
	}
	before := r.referents
	out.Do = r.block(nil, e.Do)
	out.Else = r.block(nil, e.Else)
	for _, o := range e.Options {
		r.referents = before
		out.Options = append(out.Options, fx.Option{Label: o.Label, Do: r.block(nil, o.Do)})
		r.referents = before
	}
	return out
}

// forEvery resolves "For each …, …", whose body may speak of each in turn.
func (r *resolver) forEvery(e fx.Effect) effects {
	n := r.amount(e.Amount)
	if loop, ofCards := r.eachAffected(e, n); ofCards {
		return loop
	}
	loop := fx.Effect{Verb: fx.ForEach, Who: n.Who, Cards: n.Cards}
	switch n.Measure {
	case fx.PlayerCount:
		loop.As = r.newName("p")
		r.player = boundTo(loop.As)
	case fx.CardCount:
		loop.As = r.newName("c")
		r.mention(&mention{ref: loop.As, zone: n.Cards.Zone, holder: n.Cards.Of}, false)
	default:
		loop = fx.Effect{Verb: fx.Repeat, Amount: n}
	}
	loop.Do = r.block(nil, e.Do)
	return do(loop)
}

func (r *resolver) swapControl(e fx.Effect) effects {
	list := r.block(nil, e.Do[:1])
	mine := r.it.ref
	list = r.block(list, e.Do[1:])
	if e.To == fx.ToSubjectHand {
		return append(list,
			fx.Effect{Verb: fx.Move, To: e.To, Cards: &fx.Cards{Ref: r.it.ref}},
			fx.Effect{Verb: fx.Move, To: e.To, Other: r.it.holder, Cards: &fx.Cards{Ref: mine}})
	}
	return append(list,
		fx.Effect{Verb: fx.Control, Who: &fx.Players{Group: fx.Controller, Cards: &fx.Cards{Ref: r.it.ref}}, Cards: &fx.Cards{Ref: mine}},
		fx.Effect{Verb: fx.Control, Cards: &fx.Cards{Ref: r.it.ref}})
}
