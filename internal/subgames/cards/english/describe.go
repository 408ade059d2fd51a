package english

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

const doesNothing = "Does nothing."

// Describe says in plain words what a program does, one instruction a line, with
// two spaces of indent for each level.
func Describe(p fx.Program) []string {
	d := newDescriber(p)
	var lines []string
	if p.Requires != nil {
		lines = append(lines, "Can be played only if "+d.condition(p.Requires)+".")
	}
	lines = append(lines, under("To play it, also pay:", d.effects(p.Cost))...)
	for _, m := range p.Price {
		lines = append(lines, asSentence(d.change("its own AP cost", m)))
	}
	if p.FaceDown {
		lines = append(lines, "Lies face down until it is set off or used.")
	}
	lines = append(lines, under("When played:", d.effects(p.Do))...)
	for _, a := range p.Abilities {
		lines = append(lines, d.ability(a)...)
	}
	lines = append(lines, under("While in play:", d.standing(p.Standing))...)
	lines = append(lines, under("Even when not in play, though not for the opening hand:", d.standing(fx.Standing{Triggers: p.InHand}))...)
	for _, m := range p.Deck {
		lines = append(lines, asSentence("in a deck that holds it, "+d.change(ruleWords[m.Rule], m)))
	}
	return either(len(lines) > 0, lines, []string{doesNothing})
}

// under puts a heading over lines, if there are any.
func under(heading string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	out := []string{words.Capital(heading)}
	for _, line := range lines {
		out = append(out, "  "+line)
	}
	return out
}

func orNothing(lines []string) []string {
	return either(len(lines) > 0, lines, []string{"Nothing happens."})
}

func asSentence(s string) string { return words.Capital(s) + "." }

func (d describer) ability(a fx.Ability) []string {
	heading := fmt.Sprintf("Ability, for %d AP", a.AP)
	if a.Anyone {
		heading = fmt.Sprintf("Ability for any player in eir own turn, who is then “you”, for %d AP", a.AP)
	}
	if a.PerTurn > 0 {
		heading += ", " + howOften(a.PerTurn) + " a turn"
	}
	if a.PerBattle > 0 {
		heading += ", " + howOften(a.PerBattle) + " a Battle"
	}
	if a.Requires != nil {
		heading += ", only if " + d.condition(a.Requires)
	}
	return under(heading+":", append(under("First pay:", d.effects(a.Cost)), orNothing(d.effects(a.Do))...))
}

func howOften(n int) string { return either(n == 1, "once", fmt.Sprintf("%d times", n)) }

func (d describer) effects(list effects) (lines []string) {
	for _, e := range list {
		lines = append(lines, d.effect(e)...)
	}
	return lines
}

func (d describer) effect(e fx.Effect) []string {
	who := d.players(e.Who)
	d.subject = e.Who
	then := orNothing(d.effects(e.Do))
	if e.Verb == fx.Lasting {
		d.subject = nil
	}
	switch e.Verb {
	case fx.If:
		return append(under("if "+d.condition(e.If)+":", then), under("otherwise:", d.effects(e.Else))...)
	case fx.May:
		return append(under(who+" may have this happen:", then), under("if not:", d.effects(e.Else))...)
	case fx.OneOf:
		var lines []string
		for i, o := range e.Options {
			lines = append(lines, under(either(i == 0, "either:", "or:"), orNothing(d.effects(o.Do)))...)
		}
		return under(who+" "+conjugate("choose", e.Who)+":", lines)
	case fx.ForEach:
		if e.Cards != nil {
			return under("for each of "+d.cards(e.Cards)+d.cardNames.label(e.As)+":", then)
		}
		return under("for "+who+d.playerNames.label(e.As)+", in turn:", then)
	case fx.Repeat:
		return under("repeat (times: "+d.amount(e.Amount)+"):", then)
	case fx.Loop:
		return under("do this"+either(e.As != "", ", and count the repeats as "+d.numberNames.call(e.As), "")+":", then)
	case fx.Again:
		return []string{"Then repeat from “Do this”."}
	case fx.BecomeCopy:
		return []string{"This becomes a copy of " + d.cards(e.Cards) + ", without what that does when played."}
	case fx.Lasting:
		return under(d.duration(e)+":", d.standing(*e.Standing))
	case fx.Choose:
		if e.Cards == nil {
			return []string{asSentence("single out " + who)}
		}
	case fx.Cancel:
		return []string{"That card is cancelled: it does nothing and is discarded."}
	case fx.Redirect:
		return []string{"Its target is " + d.players(e.Other) + " instead."}
	case fx.Reverse:
		return []string{"The order of play is reversed."}
	case fx.EndTurn:
		return []string{"Nothing more can be played this turn."}
	}
	verb, rest, _ := strings.Cut(d.predicate(e), " ")
	lines := []string{asSentence(strings.TrimSpace(who + " " + conjugate(verb, e.Who) + " " + rest + d.numberNames.label(e.As) + d.affected(e)))}
	if e.Token != nil && e.Token.Text != "" {
		lines = append(lines, under("each such token:", Describe(e.Token.Program))...)
	}
	return lines
}

// affected introduces the name of the cards that an effect drew, made or moved.
func (d describer) affected(e fx.Effect) string {
	if e.Verb == fx.Control && e.As != "" {
		return ", and whoever loses control is " + d.playerNames.call(e.As)
	}
	if e.Cards != nil && slices.Contains(d.cardNames.names, e.As) {
		return ", and those to which that is done are " + d.cardNames.call(e.As)
	}
	return d.cardNames.label(e.As)
}

func conjugate(verb string, who *fx.Players) string {
	switch {
	case isYou(who):
		return verb
	case verb == "are":
		return "is"
	case verb == "copy":
		return "copies"
	}
	return verb + either(strings.HasSuffix(verb, "ss"), "es", "s")
}

// verbWords says each verb. A word in braces stands for a part of the effect.
var verbWords = map[fx.Verb]string{
	fx.GainGems: "gain {Gem}", fx.LoseGems: "lose {Gem}", fx.StealGems: "steal {Gem} from {other}",
	fx.SwapGems: "swap Gem totals with {other}", fx.Win: "win the Battle", fx.Eliminate: "are eliminated",
	fx.Draw: "draw {card}", fx.Discard: "discard {cards}", fx.Destroy: "destroy {cards}", fx.Move: "put {cards} {place}",
	fx.Look: "look at {cards}", fx.Reveal: "reveal {cards}", fx.Shuffle: "shuffle {eir} deck", fx.Choose: "select {cards}",
	fx.Control: "take control of {cards}", fx.PassHands: "pass {eir} hand to {other}", fx.SwapHands: "swap hands with {other}",
	fx.Create: "get {token}", fx.AddCounters: "put {counter} on {cards}", fx.RemoveCounters: "remove {counter} from {cards}",
	fx.Copy: "copy {cards}", fx.Play: "play {cards} {paid}", fx.GainAP: "gain {AP}", fx.LoseAP: "lose {AP}",
	fx.SaveAP: "keep {AP} for {eir} next turn", fx.SkipTurn: "skip {turn}", fx.ExtraTurn: "take {extra turn}", fx.Roll: "roll {dice}",
	fx.CreateCopy: "get {token copy} of {cards}", fx.Deal: "shuffle {cards} and deal them round to all players, starting with {dealer}",
	fx.Redeal: "shuffle {cards} and deal each player as many as e had",
	fx.Attach: "attach this to {either}", fx.SwapDecks: "swap decks with {other}", fx.SwapSeats: "swap seats with {other}",
	fx.NameCard: "name a {aspect}", fx.ChooseNumber: "choose a number from 0 to {most}", fx.Vote: "vote in secret for one of: {either}",
}

var placeWords = map[fx.Place]string{
	fx.ToHand: "into its owner's hand", fx.ToDeckTop: "on top of its owner's deck", fx.ToDeckBottom: "under its owner's deck",
	fx.ToDiscard: "into its owner's discard pile", fx.ToPlay: "into play", fx.ToRemoved: "out of the Battle",
	fx.ToAside: "aside, unseen",
}

func (d describer) predicate(e fx.Effect) string {
	if e.Cards == nil && e.Counter != "" {
		return either(e.Verb == fx.AddCounters, "get ", "lose ") + d.slot("counter", e)
	}
	if e.Sides == 2 && isOne(e.Amount) {
		return "flip a coin (1 is heads, 2 is tails)"
	} else if e.Sides == 2 {
		return "flip " + d.quantity(e.Amount, "coin") + " (heads count 1, tails 2)"
	}
	var out strings.Builder
	for piece := range strings.SplitSeq(verbWords[e.Verb], "}") {
		words, slot, _ := strings.Cut(piece, "{")
		out.WriteString(words + d.slot(slot, e))
	}
	if e.Until != nil {
		out.WriteString(", " + d.duration(e))
	}
	return out.String()
}

func (d describer) slot(slot string, e fx.Effect) string {
	switch slot {
	case "":
		return ""
	case "other":
		return d.players(e.Other)
	case "either":
		if e.Cards != nil {
			return d.cards(e.Cards)
		} else if e.Other != nil {
			return d.players(e.Other)
		}
		return notice.Or(lo.Map(e.Options, func(o fx.Option, _ int) string { return "“" + o.Label + "”" }))
	case "paid":
		return either(e.Paid, "for its AP, if that can be paid", "for no AP")
	case "aspect":
		return cmp.Or(string(e.Aspect), "card")
	case "dealer":
		return d.players(subject())
	case "token copy":
		return either(isOne(e.Amount), "a token copy", d.amount(e.Amount)+" token copies")
	case "most":
		return d.amount(e.Amount) + either(several(e.Who), ", in secret", "")
	case "eir":
		return d.possessive(subject())
	case "cards":
		return d.cards(e.Cards)
	case "place":
		if e.To == fx.ToSubjectHand {
			if e.Other != nil && !isYou(e.Other) {
				return "into the hand of " + d.players(e.Other)
			}
			return "into " + d.possessive(either(e.Other != nil, e.Other, subject())) + " hand"
		}
		if e.Other != nil {
			return strings.Replace(placeWords[e.To], "its owner's", d.possessive(e.Other), 1)
		}
		if own := e.Cards.Of; own != nil && !several(own) && e.Cards.Zone != fx.InPlay {
			return strings.Replace(placeWords[e.To], "its owner's", d.possessive(own), 1)
		}
		return placeWords[e.To]
	case "token":
		return d.quantity(e.Amount, e.Token.Name+" token") + either(e.Token.Tags != nil, " tagged "+notice.And(e.Token.Tags), "")
	case "counter":
		return d.quantity(e.Amount, counterWords(e.Counter))
	case "dice":
		return fmt.Sprintf("%sd%d", d.amount(e.Amount), e.Sides)
	}
	return d.quantity(e.Amount, slot)
}

func counterWords(counter string) string {
	return either(counter == "counter", counter, counter+" counter")
}

func (d describer) duration(e fx.Effect) string {
	turns := either(e.Until.Turns > 1, fmt.Sprintf("%d turns", e.Until.Turns), "turn")
	next := d.possessive(e.Who) + " next " + turns
	return map[fx.Span]string{
		fx.ThisTurn: "for the rest of this turn", fx.UntilNextTurn: "until the start of " + either(e.Until.Turns > 1, "the last of ", "") + next,
		fx.ThroughNextTurn: "until the end of " + next, fx.DuringNextTurn: "during " + next,
		fx.OnLaterTurn: "during the last of " + next, fx.WhileInPlay: "while this is in play", fx.WholeBattle: "for the rest of the Battle",
	}[e.Until.Span]
}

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
		heading := either(t.Once, "the next time that ", "whenever ") + d.event(t.On) + d.proviso(t.If)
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
		text = strings.TrimSpace(anyOf(who) + " " + conjugate(verb, who) + " " + strings.Replace(rest, "{}", d.pattern(e.Cards), 1))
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
