package english

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

var ruleWords = map[fx.Rule]string{
	fx.TurnAP: "the AP a turn", fx.HandLimit: "the hand limit", fx.TurnDraw: "the Draw Phase draw", fx.GemLimit: "the Gem limit",
	fx.CardCost: "the AP to play", fx.AbilityCost: "the AP to use an ability of", fx.PlaysPerTurn: "the number of plays a turn",
	fx.EmptyDeckLoss: "the Gem loss for an empty deck", fx.DieRoll: "each roll", fx.Copies: "the limit on its copies",
	fx.DrawSize: "each draw that a card orders", fx.LossSize: "each loss of Gems", fx.GainSize: "each gain of Gems",
	fx.DeckMaximum: "the greatest size", fx.DeckMinimum: "the least size", fx.OpeningHand: "the opening hand", fx.StartingGems: "the number of Gems to start",
}

// switchWords says the rules that are either on or off for a player.
var switchWords = map[fx.Rule]string{
	fx.HandShown: "the hand of %s lies face up", fx.TopShown: "for %s, the top card of the deck lies face up",
	fx.BlindDiscard:    "for %s, cards that must be discarded, except as a cost, are picked by chance",
	fx.DictatedDiscard: "for %s, cards that must be discarded, except as a cost, are picked by you, who see the hand",
	fx.BottomDraw:      "for %s, cards are drawn from the bottom of the deck", fx.LateDraw: "for %s, the Draw Phase comes after the Discard Phase",
}

func (d describer) change(what string, m fx.Modifier) string {
	how := map[fx.Op]string{fx.Set: " is ", fx.Add: " goes up by ", fx.Multiply: " is multiplied by ", fx.Floor: " can go as low as ", fx.Ceiling: " is at most "}[m.Op]
	n := m.Amount
	if m.Op == fx.Add && n.Measure == fx.Number && n.N < 0 {
		how, n.N = " goes down by ", -n.N
	} else if m.Op == fx.Add && n.Measure == fx.Product && n.Terms[0].N < 0 {
		how, n = " goes down by ", *arithmetic(fx.Product, fx.N(-n.Terms[0].N), &n.Terms[1])
	}
	return what + how + d.amount(&n) + either(m.Once, ", for one play only", "") + d.proviso(m.If)
}

func (d describer) proviso(c *fx.Condition) string {
	if c == nil {
		return ""
	}
	return ", if " + d.condition(c)
}

func (d describer) standing(s fx.Standing) (lines []string) {
	for _, m := range s.Modifiers {
		d.subject = m.Who
		what := "for " + d.players(m.Who) + ", " + ruleWords[m.Rule]
		if m.Cards != nil {
			what += " " + d.pattern(m.Cards)
		}
		if m.Rule == fx.Tagged {
			lines = append(lines, asSentence(d.held(m.Cards, m.Who)+" also has the tag “"+m.Tag+"”"+d.proviso(m.If)))
			continue
		}
		if m.Rule == fx.Weight {
			lines = append(lines, asSentence("where Things in play are counted, "+d.held(m.Cards, m.Who)+" counts as "+d.amount(&m.Amount)+d.proviso(m.If)))
			continue
		}
		if words, isSwitch := switchWords[m.Rule]; isSwitch {
			lines = append(lines, asSentence(fmt.Sprintf(words, d.players(m.Who))+d.proviso(m.If)))
			continue
		}
		lines = append(lines, asSentence(d.change(what, m)))
	}
	for _, b := range s.Bans {
		d.yourEvent = b.On.Who != nil && isYou(b.On.Who)
		if b.On.Kind == fx.Affected {
			from := d.pattern(b.On.Source) + " of " + strings.Replace(d.players(cmp.Or(b.On.By, group(fx.Everyone))), "each ", "any ", 1)
			lines = append(lines, asSentence("the text of "+from+" does nothing to "+d.players(b.On.Who)+", or to that player's cards, unless it is eir own"+d.proviso(b.If)))
			continue
		}
		if b.On.Kind == fx.TextWorks {
			lines = append(lines, asSentence(d.held(b.On.Cards, b.On.Who)+" has no abilities, triggers or standing rules"+d.proviso(b.If)))
			continue
		}
		lines = append(lines, asSentence("this can't happen: "+d.event(b.On)+d.proviso(b.If)))
	}
	for _, t := range s.Triggers {
		d.yourEvent = t.On.Who != nil && isYou(t.On.Who)
		heading := either(t.Once, "the next time that ", "whenever ") + d.event(t.On) + d.proviso(t.If)
		if nth := nthPlay(t); nth != "" {
			heading = strings.TrimSuffix(heading, d.proviso(t.If)) + " as " + either(d.yourEvent, "your ", "eir ") + nth + " this turn"
		}
		if t.On.Kind == fx.TestMet {
			heading = either(t.Once, "the first time ", "each time ") + d.testMet(t)
		}
		heading += either(t.On.Kind == fx.Targeted, ", once that effect is done", "")
		heading += either(t.On.Kind == fx.Aimed, ", at the point where its text has got to that choice", "")
		heading += either(t.PerRound, ", at most once from the start of one of your turns to the next", "")
		if t.PerTurn > 0 {
			heading += ", at most " + howOften(t.PerTurn) + " a turn"
		}
		lines = append(lines, under(heading+either(t.Instead, ", this happens in its place:", ":"), orNothing(d.effects(t.Do)))...)
	}
	return lines
}

// nthPlay says which play of a turn a trigger waits for, if that is its test. The test
// itself counts only the plays before it, and so would read as one too few.
func nthPlay(t fx.Trigger) string {
	c := t.If
	if t.On.Kind != fx.CardPlayed || c == nil || c.Is != fx.Equal || c.Right.Measure != fx.Number || c.Right.N < 0 || c.Right.N >= len(words.Ordinals) {
		return ""
	}
	same := fx.Event{Kind: fx.CardPlayed, Who: boundTo(fx.EventSubject), Cards: t.On.Cards}
	switch {
	case reflect.DeepEqual(c.Left, &fx.Amount{Measure: fx.CardsPlayed, Who: same.Who}):
		return words.Ordinals[c.Right.N] + " play"
	case reflect.DeepEqual(c.Left, &fx.Amount{Measure: fx.Happened, Past: &fx.LookBack{Event: same, Period: fx.InThisTurn}}):
		return words.Ordinals[c.Right.N] + " such play"
	}
	return ""
}

func (d describer) testMet(t fx.Trigger) string {
	if t.If == nil {
		return "someone becomes " + strings.Replace(d.players(t.On.Who), "each ", "the ", 1)
	}
	if !isYou(t.On.Who) {
		return "it becomes true, of " + strings.Replace(d.players(t.On.Who), "each ", "any ", 1) + ", that " + d.condition(t.If)
	}
	return "it becomes true that " + d.condition(t.If)
}

var eventPhrases = map[fx.EventKind]string{
	fx.TurnStart: "begin a turn", fx.TurnEnd: "end a turn", fx.CardPlayed: "play {}", fx.AbilityUsed: "use an ability",
	fx.CardDrawn: "draw {}", fx.CardDiscarded: "discard {}", fx.GemLost: "lose a Gem",
	fx.GemGained: "gain a Gem", fx.DieRolled: "roll", fx.DeckEmpty: "draw from an empty deck", fx.Eliminated: "are eliminated",
	fx.CardRemoved: "remove {} from the Battle", fx.DeckShuffled: "shuffle", fx.GemStolen: "lose a Gem by theft",
	fx.HandSeen: "show a card in hand, by another player's text", fx.HandRobbed: "lose a card in hand to another player",
	fx.Aimed: "are chosen as the target of {}", fx.Won: "win by a card's text", fx.CardBinned: "get {} in the discard pile",
	fx.TurnSkipped: "skip a turn, by another player's text",
}

// fateWords says the events that befall a Thing.
var fateWords = map[fx.EventKind]string{
	fx.Targeted: "is a target", fx.CardDestroyed: "is destroyed", fx.CardReturned: "goes from play to a hand", fx.ControlTaken: "changes controller",
	fx.CardLeft: "leaves play", fx.CardEntered: "comes into play",
}

func (d describer) event(e fx.Event) string {
	who := either(e.Who == nil, group(fx.Everyone), e.Who)
	anyOf := func(p *fx.Players) string { return strings.Replace(d.players(p), "each ", "any ", 1) }
	var text string
	switch {
	case e.Kind == fx.CounterAdded:
		text = d.pattern(e.Cards) + " gets " + words.Indefinite(counterWords(e.Counter))
	case e.Kind == fx.Targeted && e.Cards == nil:
		text = anyOf(who) + " " + conjugate("are", who) + " a target"
	case fateWords[e.Kind] != "":
		text = d.pattern(e.Cards) + either(*who == *group(fx.Everyone), "", " controlled by "+anyOf(who)) + " " + fateWords[e.Kind]
	default:
		verb, rest, _ := strings.Cut(eventPhrases[e.Kind], " ")
		text = strings.TrimSpace(d.does(who, verb) + " " + strings.Replace(rest, "{}", d.pattern(e.Cards), 1))
	}
	switch {
	case e.Source != nil && e.By != nil:
		text += " because of " + d.pattern(e.Source) + " of " + anyOf(e.By)
	case e.Source != nil:
		text += " because of " + d.pattern(e.Source)
	case e.By != nil:
		text += " because of " + anyOf(e.By)
	}
	if e.ByAnother {
		text += either(e.By == nil, " because of another player", ", but not because of emself")
	}
	return text
}
