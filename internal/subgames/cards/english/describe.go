package english

import (
	"cmp"
	"fmt"
	"reflect"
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
	for _, tag := range p.Tags {
		lines = append(lines, "Has the tag “"+tag+"”.")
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
		return under(d.agrees(e.Who, "choose")+":", lines)
	case fx.ForEach:
		if e.Cards != nil {
			return under("for each of "+strings.Replace(d.cards(e.Cards), "all ", "the ", 1)+d.cardNames.label(e.As)+":", then)
		}
		return under("for "+who+d.playerNames.label(e.As)+", in turn:", then)
	case fx.Repeat:
		if one := unwrap(e.Do); one.Cards != nil && reflect.DeepEqual(e, arrange(one, one.Cards.Ref)) {
			return []string{asSentence(d.agrees(one.Who, "arrange") + " " + d.boundCards(one.Cards.Ref) + " in any order")}
		}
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
	lines := []string{asSentence(strings.TrimSpace(d.agrees(e.Who, verb) + " " + rest + d.numberNames.label(e.As) + d.affected(e)))}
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

// agrees is a player with a verb that agrees.
func (d describer) agrees(who *fx.Players, verb string) string {
	name := d.players(who)
	switch name {
	case "you":
		return "you " + verb
	case "em":
		name = "e"
	}
	return name + " " + conjugate(verb, who)
}

// does is agrees for an event or a test, which any one of several players will meet.
func (d describer) does(who *fx.Players, verb string) string {
	return strings.Replace(d.agrees(who, verb), "each ", "any ", 1)
}

func conjugate(verb string, who *fx.Players) string {
	switch {
	case isYou(who):
		return verb
	case verb == "are":
		return "is"
	case verb == "have":
		return "has"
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
	fx.CreateCopy: "get {token copy} of {cards}", fx.Deal: "shuffle {cards} and {deal} them round to all players, starting with {dealer}",
	fx.Redeal: "shuffle {cards} and {deal} each player as many as e had",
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
	case "deal":
		return conjugate("deal", e.Who)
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
		if d.several(e.Cards) && strings.Contains(placeWords[e.To], "owner") {
			return strings.Replace(placeWords[e.To], "its owner's", "their owners'", 1) + "s"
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
