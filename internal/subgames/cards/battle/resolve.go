package battle

import (
	"cmp"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/engine"
)

// playedBy returns the running Battles that a player is still in.
func playedBy(s *game.State, player game.PlayerID) []Battle {
	return battles.Open(s, func(b Battle) bool { return b.isPlaying(player) })
}

// repliedAbout returns the number of the Battle whose mail the Actor is answering, or 0.
func repliedAbout(a *game.Act) int {
	if a.Cue.Matter.Kind != battles.Kind || a.Actor != a.Sender {
		return 0
	}
	return a.Cue.Matter.Number
}

// battle finds the running Battle that an order is for: the one that it names, the
// one that an earlier order of the mail was for, the one whose mail it answers, or
// the only one that it can be.
func (o Order) battle(a *game.Act) (Battle, error) {
	which, earlier := o.Which, cmp.Or(lastLeft(a), lastOrdered(a))
	if which.unsaid() {
		which.Number = cmp.Or(earlier, repliedAbout(a))
	}
	b, err := which.find(a.State, o.search(a))
	expected := err == nil && (o.answersCue(a, b) || o.closesOrders(a, b, earlier))
	switch {
	case o.Meant >= AfterOrders && !expected:
		return b, game.ErrNotMeant
	case err != nil:
		return b, err
	case b.ID == earlier && !b.isPlaying(a.Actor):
		return b, game.ErrNotMeant // such as the "I end my turn." after a winning play
	}
	if err := cmp.Or(b.mustInvolve(a.State, a.Actor), b.mustBe(a.State, Playing)); err != nil {
		return b, err
	}
	if o.isSmallTalk(a, b) {
		return b, game.ErrNotMeant
	}
	return b, o.inTime(a, b, b.ID == earlier)
}

func (o Order) search(a *game.Act) search {
	awaiting := func(b Battle) bool { return b.awaits(a.Actor) }
	asking := func(b Battle) bool { return b.asks(a.Actor) }
	running := func(b Battle) bool { return b.isPlaying(a.Actor) }
	invited := func(b Battle) bool { return o.Meant == Always && b.Status == Invited && b.Involves(a.Actor) }
	by := search{
		tests: []func(Battle) bool{awaiting, running, invited},
		none:  game.Refuse("p69.8", "%s is not playing in any Battle%s.", a.Name(a.Actor), o.withPlayers()),
		sentence: func(w Which) string {
			o.Which = w
			return o.Sentence()
		},
	}
	switch o.Kind {
	case engine.Concede:
		by.tests = by.tests[1:] // a player may concede out of turn, so the turn is no clue
	case engine.Answer, engine.Default:
		by.tests = []func(Battle) bool{asking}
		if o.Meant == Always {
			by.tests = append(by.tests, running)
		}
	}
	if o.Meant != Always {
		by.none = game.ErrNotMeant
	}
	return by
}

// answersCue reports whether the mail being answered asks for just this kind of order.
func (o Order) answersCue(a *game.Act, b Battle) bool {
	if repliedAbout(a) != b.ID || !b.awaits(a.Actor) {
		return false
	}
	if o.Kind == engine.EndTurn {
		return b.Wait.Kind == engine.ForTurn && a.Cue.Turn == b.Turn && a.Private
	}
	return b.asks(a.Actor) && a.Cue.Choice == b.Wait.Serial
}

// closesOrders reports whether "I pass." follows other orders of the same turn.
func (o Order) closesOrders(a *game.Act, b Battle, earlier int) bool {
	turnIsOpen := b.isPlaying(a.Actor) && b.Active == b.seatOf(a.Actor)
	return o.Meant == AfterOrders && b.ID == earlier && (turnIsOpen || b.mayHaveMoved(a))
}

// mayHaveMoved reports whether an earlier order of this mail was only supposed, so
// that what the Battle waits for is not known.
func (b Battle) mayHaveMoved(a *game.Act) bool {
	return a.Mode == game.Rehearsal && lastOrdered(a) == b.ID
}

// isSmallTalk tells "I choose to abstain", on the list, from the answer to a choice.
func (o Order) isSmallTalk(a *game.Act, b Battle) bool {
	repliesToChoice := repliedAbout(a) == b.ID && a.Cue.Choice != 0
	if o.Meant != IfPlayable || o.Kind != engine.Answer || repliesToChoice {
		return false
	}
	mayBeAsked := b.asks(a.Actor) || b.mayHaveMoved(a) || lastLeft(a) == b.ID
	return !mayBeAsked || o.checkNames(a, b) != nil
}

// inTime refuses an order that was written for an earlier turn or choice.
func (o Order) inTime(a *game.Act, b Battle, followsOn bool) error {
	var cue game.Cue
	if repliedAbout(a) == b.ID {
		cue = a.Cue
	}
	answers := o.Kind == engine.Answer || o.Kind == engine.Default || o.Kind == engine.Discard
	choiceIsOver := cue.Choice != 0 && cue.Choice != b.Wait.Serial
	switch {
	case o.Kind == engine.Concede:
	case o.Turn != 0 && o.Turn != b.Turn:
		return game.Refuse("B12", "That order is for turn %d, but %s is in turn %d.", o.Turn, b, b.Turn)
	case cue.Turn != 0 && cue.Turn != b.Turn:
		return game.Refuse("B12", "You answered the mail for turn %d, but %s is now in turn %d. Give orders in answer to the mail for the present turn.", cue.Turn, b, b.Turn)
	case answers && !followsOn && choiceIsOver:
		return game.Refuse("B13", "You answered a mail about a choice that has since been settled.")
	}
	return nil
}
