package english

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

// A describer puts the parts of one program into words.
type describer struct {
	playerNames, cardNames, numberNames refNames
	subject                             *fx.Players
	groups                              nameSet // the names that stand for several players
	named                               string  // what kind of word the text has a player name
}

// refNames words the names of one kind. A lone name is "that player"; where there
// are several, they are "player A", "player B" and so on.
type refNames struct {
	noun  string
	names []string
	// rivalled is set when the text has more that a lone name could be taken for. It then
	// has a letter too, or an author could not see that the wrong one is meant.
	rivalled bool
}

func (n refNames) lettered() bool {
	return len(n.names) > 1 || n.rivalled && !slices.Contains(n.names, fx.EventSubject)
}

func (n *refNames) add(ref string) {
	if ref != "" && ref != fx.Cause && !engineNames()[ref] && !slices.Contains(n.names, ref) {
		n.names = append(n.names, ref)
	}
}

func (n refNames) call(ref string) string {
	switch {
	case !n.lettered():
		return "that " + n.noun
	case ref == fx.EventSubject:
		return "the " + n.noun + " that set this off"
	}
	return n.noun + " " + string(rune('A'+slices.Index(n.names, ref)%26))
}

// label introduces a nickname where its name is bound.
func (n refNames) label(as string) string {
	if !n.lettered() || !slices.Contains(n.names, as) {
		return ""
	}
	return " (" + n.call(as) + ")"
}

func newDescriber(p fx.Program) describer {
	d := describer{playerNames: refNames{noun: "player"}, cardNames: refNames{noun: "selection"}, numberNames: refNames{noun: "result"}}
	for _, players := range gather(p, func(p *fx.Players) bool { return p.Group == fx.Bound }) {
		d.playerNames.add(players.Ref)
	}
	for _, e := range gather(p, func(e *fx.Effect) bool { return e.Verb == fx.NameCard }) {
		d.named = aspectWord(e.Aspect)
	}
	d.groups = nameSet{}
	for _, e := range gather(p, func(e *fx.Effect) bool { return e.Verb != fx.ForEach && e.Who != nil }) {
		d.groups[e.Who.As] = several(e.Who) || e.Who.Count > 1
	}
	selected := gather(p, func(c *fx.Cards) bool { return !isBare(c) })
	drawn := gather(p, func(e *fx.Effect) bool { return e.Verb == fx.Draw || e.Verb == fx.Create })
	d.cardNames.rivalled = len(selected)+len(drawn) > 1
	d.playerNames.rivalled = len(gather(p, func(p *fx.Players) bool { return p.Pick != fx.All || several(p) })) > 1
	for _, c := range gather(p, every[fx.Cards]) {
		d.cardNames.add(c.Ref)
		for _, other := range append([]string{c.Without}, c.Taken...) {
			d.cardNames.add(other)
		}
	}
	for _, a := range gather(p, every[fx.Amount]) {
		d.numberNames.add(a.Ref)
	}
	for _, n := range []refNames{d.playerNames, d.cardNames, d.numberNames} {
		slices.SortFunc(n.names, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a[1:], b[1:])) }) // in the order of the text
	}
	if slices.Equal(d.cardNames.names, []string{fx.EventSubject}) {
		d.cardNames.noun = "card"
	}
	return d
}

func (d describer) players(p *fx.Players) string {
	if p == nil {
		return "you"
	}
	if e := p.Except; e != nil && e.Except != nil && e.Group == fx.Opponents && !restricted(p) {
		return "each of you and " + d.players(e.Except)
	}
	if reflect.DeepEqual(p.Where, neighbours().Where) && p.Except == nil {
		return d.group(p) + " next to you" + d.playerNames.label(p.As)
	}
	if leaders := soleLeader(p); leaders != nil {
		return d.players(leaders) + " (but nobody, in a tie)" + d.playerNames.label(p.As)
	}
	words := d.group(p)
	if e := p.Except; e != nil && e.Except != nil && e.Group == fx.Everyone {
		words += " (if among: " + d.players(e.Except) + ")"
	} else if e != nil {
		words += " except " + d.players(e)
	}
	if p.Where != nil {
		words += " for whom " + d.condition(p.Where) + ","
	}
	if p.Most != nil {
		words += " for whom " + d.amount(p.Most) + " is highest,"
	}
	if p.Fewest != nil {
		words += " for whom " + d.amount(p.Fewest) + " is lowest,"
	}
	return strings.TrimSuffix(words, ",") + d.playerNames.label(p.As)
}

// soleLeader returns the leaders, if p is those only when there is just one of them.
func soleLeader(p *fx.Players) *fx.Players {
	leaders, alone := *p, p.Where
	if leaders.Where, leaders.As = nil, ""; alone != nil && alone.Test == fx.And && len(alone.Terms) == 2 {
		leaders.Where, alone = &alone.Terms[0], &alone.Terms[1]
	}
	if (p.Most != nil || p.Fewest != nil) && reflect.DeepEqual(alone, compare(playerCount(&leaders), fx.Equal, fx.N(1))) {
		return &leaders
	}
	return nil
}

func (d describer) group(p *fx.Players) string {
	noun := either(p.Group == fx.Opponents, "opponent", "player")
	if p.Count > 1 {
		return fmt.Sprintf("%d %ss of your choice", p.Count, noun)
	}
	switch p.Pick {
	case fx.Chosen:
		return words.Indefinite(noun) + " of your choice"
	case fx.Random:
		return "a random " + noun
	}
	switch p.Group {
	case fx.You:
		return "you"
	case fx.Active:
		return "the active player"
	case fx.Next, fx.Previous:
		return "the player " + either(p.Group == fx.Next, "after ", "before ") + d.players(p.Of)
	case fx.Owner, fx.Controller:
		return "the " + string(p.Group) + " of " + d.cards(p.Cards)
	case fx.LastCause:
		return "the last other player to cause this (" + d.lookBack(p.Past) + ")"
	case fx.Named:
		return p.Ref
	case fx.Bound:
		return d.boundPlayer(p)
	}
	return "each " + noun
}

func (d describer) boundPlayer(p *fx.Players) string {
	switch {
	case p.Ref == fx.Subject && isYou(d.subject):
		return "you"
	case p.Ref == fx.Subject, p.Ref == fx.Candidate:
		return "em"
	case p.Ref == fx.Host:
		return "the attached player"
	case p.Ref == fx.Cause:
		return "the player who caused it"
	case restricted(p), d.groups[p.Ref] && !d.playerNames.lettered():
		return "each of those players"
	case d.groups[p.Ref]:
		return "each " + d.playerNames.call(p.Ref)
	}
	return d.playerNames.call(p.Ref)
}

func (d describer) possessive(p *fx.Players) string {
	switch words := d.players(p); words {
	case "you":
		return "your"
	case "em":
		return "eir"
	default:
		if d.subject != nil && p.Group == fx.Bound && *p == *d.subject {
			return "eir"
		}
		return words + "'s"
	}
}

// pattern describes the cards of an Event or Modifier.
func (d describer) pattern(c *fx.Cards) string {
	switch {
	case c == nil:
		return "a card"
	case c.Ref != "":
		return d.cards(c)
	}
	return words.Indefinite(d.filtered(c, false))
}

func (d describer) cards(c *fx.Cards) string {
	if isBare(c) {
		return d.boundCards(c.Ref)
	}
	if c.Ref == fx.EventSubject && c.Zone == fx.DiscardPile && c.Pick == fx.All {
		return d.boundCards(c.Ref) + ", if it is still in a discard pile," + d.cardNames.label(c.As)
	}
	if c.Pick == fx.Through && c.Budget != nil {
		return "cards from the top" + strings.Replace(d.location(c), " in ", " of ", 1) + ", until their printed AP adds up to " + d.amount(c.Budget) + d.cardNames.label(c.As)
	}
	if c.Pick == fx.Through {
		return "cards from the top" + strings.Replace(d.location(c), " in ", " of ", 1) + ", up to and including the first " + either(isOne(c.Count), "", d.amount(c.Count)+" ") + d.filtered(c, !isOne(c.Count)) + d.cardNames.label(c.As)
	}
	plural := c.Pick == fx.All || !isOne(c.Count)
	n := either(c.UpTo, "up to ", "") + d.amount(c.Count)
	if c.Count != nil && c.Count.Measure != fx.Number {
		n = "(" + n + ")"
	} else if c.Count != nil && c.Count.N == fx.Unlimited {
		n = "any number of"
	}
	words := d.filtered(c, plural) + d.location(c)
	if c.Budget != nil {
		words += ", whose printed AP adds up to at most " + d.amount(c.Budget)
	}
	switch c.Pick {
	case fx.All:
		words = "all " + words
	case fx.Random:
		words = n + " random " + words
	case fx.Chosen:
		words = n + " " + words + " (" + d.possessive(either(c.By != nil, c.By, subject())) + " choice)"
	default:
		words = "the " + either(c.Past != nil, "latest", string(c.Pick)) + " " + either(plural, n+" ", "") + words
	}
	return words + d.cardNames.label(c.As)
}

func (d describer) boundCards(ref string) string {
	switch ref {
	case fx.This:
		return "this"
	case fx.Host:
		return "the attached Thing"
	case fx.LastAction:
		return "the last Action played"
	}
	return d.cardNames.call(ref)
}

func (d describer) location(c *fx.Cards) (words string) {
	if c.Past != nil {
		words = " of these events (" + d.lookBack(c.Past) + ")"
	} else if c.Ref != "" {
		words = " in " + d.boundCards(c.Ref)
	}
	pile := either(c.Zone == fx.DiscardPile, "discard pile", string(c.Zone))
	switch {
	case c.Zone == "" && c.Of != nil && c.Ref != "":
		return words + " belonging to " + d.players(c.Of)
	case c.Zone == "":
		return words
	case c.Zone == fx.Aside:
		return words + either(c.Ref == "", " set aside by this", " still set aside")
	case c.Zone == fx.InPlay && c.Of == nil:
		return words + " in play"
	case c.Zone == fx.InPlay:
		return words + " controlled by " + strings.Replace(d.players(c.Of), "each ", "any ", 1)
	case c.Of == nil:
		return words + " in any " + pile
	}
	return words + " in " + strings.Replace(d.possessive(c.Of), "each ", "any ", 1) + " " + pile
}

var traitWords = map[fx.Trait]string{fx.PrintedAP: "printed AP", fx.Rarity: "rarity", fx.APParity: "printed AP modulo 2", fx.VotesFor: "vote count"}

// filtered is the noun for c, with its tests.
func (d describer) filtered(c *fx.Cards, plural bool) string {
	f := c.Filter
	text := either(f.Type != "", f.Type, "card")
	if f.Token != nil {
		text = either(*f.Token, "token", "non-token "+text)
	}
	if f.FaceDown != nil {
		text = either(*f.FaceDown, "face-down ", "face-up ") + text
	}
	text += either(plural, "s", "")
	add := func(applies bool, more string) { text += either(applies, more, "") }
	add(f.Called != "", either(f.Called == fx.NamedCard, " with the "+d.named+" that was named", " named or tagged “"+strings.Join(append([]string{f.Called}, f.OrCalled...), "” or “")+"”"))
	if f.Like != nil {
		text += " with the same " + aspectWord(f.Like.Aspect) + " as " + strings.Replace(d.cards(f.Like.Cards), "all ", either(f.Like.Cards.Ref == "", "another of the ", "one of the "), 1)
	}
	if f.Spelt != nil {
		text += " whose name " + either(f.Spelt.First, "begins with ", "has ") + strings.Join(strings.Split(f.Spelt.Letters, ""), " or ")
	}
	add(f.NotCalled != "", " not named or tagged “"+f.NotCalled+"”")
	add(f.Counter != "", " with "+words.Indefinite(counterWords(f.Counter)))
	add(c.Without != "", " other than "+d.boundCards(c.Without))
	add(len(c.Taken) > 0, " other than "+strings.Join(lo.Map(c.Taken, func(ref string, _ int) string { return d.boundCards(ref) }), " and "))
	add(c.Most != "", either(c.Most == fx.Arrival, " that came last of those", " of the highest "+traitWords[c.Most]))
	add(c.Fewest != "", either(c.Fewest == fx.Arrival, " that came first of those", " of the lowest "+traitWords[c.Fewest]))
	for _, l := range f.Limits {
		text += " of " + traitWords[l.Trait] + " " + relationWords[l.Is] + d.amount(&l.Amount)
	}
	return text
}

// quantity is an amount of something: "2 Gems".
func (d describer) quantity(a *fx.Amount, noun string) string {
	plural := noun + either(noun == "AP", "", "s")
	switch {
	case isOne(a):
		return "1 " + noun
	case a.Measure == fx.Number && a.N == fx.Unlimited:
		return "all " + plural
	case a.Measure == fx.Number:
		return d.amount(a) + " " + plural
	}
	return plural + " equal to " + d.amount(a)
}

var measureWords = map[fx.Measure]string{
	fx.Gems: "Gem total", fx.APLeft: "unspent AP", fx.APSpent: "AP paid for cards and abilities this turn", fx.CardsPlayed: "number of plays this turn", fx.TurnsTaken: "number of turns begun",
	fx.Amplitude: "Amplitude", fx.Genechips: "Genechip total", fx.Vines: "Vine total",
	fx.Sum: "plus", fx.Product: "times", fx.Difference: "minus", fx.Quotient: "divided by", fx.Remainder: "modulo",
}

func (d describer) amount(a *fx.Amount) string {
	a = orOne(a)
	switch a.Measure {
	case fx.Number:
		return either(a.N == fx.Unlimited, "unlimited", strconv.Itoa(a.N))
	case fx.Outcome:
		return either(a.Who != nil, d.possessive(a.Who)+" part of ", "") + d.numberNames.call(a.Ref)
	case fx.CardCount:
		if isBare(a.Cards) {
			return "the number of cards in " + d.cards(a.Cards)
		}
		return "the number of " + strings.TrimPrefix(d.cards(a.Cards), "all ")
	case fx.Happened:
		return "the number of these events (" + d.lookBack(a.Past) + ")"
	case fx.Variety:
		return "the number of different " + aspectWord(a.Aspect) + "s among " + d.cards(a.Cards)
	case fx.Votes:
		return "the number of votes for " + either(a.Counter != "", "“"+a.Counter+"”", d.players(a.Who))
	case fx.PlayerCount:
		return "the number of players (counting " + d.players(a.Who) + ")"
	case fx.TraitTotal:
		return "the " + traitWords[a.Trait] + " of " + d.cards(a.Cards)
	case fx.Counters:
		if a.Cards == nil {
			return d.possessive(a.Who) + " number of " + counterWords(a.Counter) + "s"
		}
		return "the number of " + counterWords(a.Counter) + "s on " + d.cards(a.Cards)
	}
	if len(a.Terms) == 0 {
		return d.possessive(a.Who) + " " + measureWords[a.Measure]
	}
	var terms []string
	for _, t := range a.Terms {
		terms = append(terms, fmt.Sprintf(either(len(t.Terms) > 0, "(%s)", "%s"), d.amount(&t)))
	}
	return strings.Join(terms, " "+measureWords[a.Measure]+" ") + either(a.Measure == fx.Quotient, ", rounded down", "")
}

var relationWords = map[fx.Relation]string{
	fx.Equal: "exactly ", fx.Unequal: "not ", fx.Less: "less than ", fx.AtMost: "at most ", fx.Greater: "more than ", fx.AtLeast: "at least ",
}

func (d describer) condition(c *fx.Condition) string {
	switch c.Test {
	case fx.Done:
		return "that was done"
	case fx.Not:
		return either(c.Terms[0].Test == fx.Done, "that was not done", "it is false that ("+d.condition(&c.Terms[0])+")")
	case fx.Compare:
		who := c.Left.Who
		countsOne := c.Left.Measure == fx.PlayerCount && !several(who)
		if countsOne && who.Except != nil && who.Except.Except != nil && c.Is == fx.AtLeast {
			one := *who
			one.Except = nil
			return d.players(&one) + " " + conjugate("are", &one) + " " + strings.Replace(d.players(who.Except.Except), "each ", "a ", 1)
		}
		if c.Left.Measure == fx.PlayerCount && several(c.Left.Who) && c.Is == fx.AtLeast && isOne(c.Right) {
			return "there is " + strings.Replace(d.players(c.Left.Who), "each ", "some ", 1)
		}
		return d.amount(c.Left) + " is " + relationWords[c.Is] + d.amount(c.Right)
	}
	var terms []string
	for _, t := range c.Terms {
		terms = append(terms, fmt.Sprintf(either(len(t.Terms) > 1 && t.Test != c.Test, "(%s)", "%s"), d.condition(&t)))
	}
	return strings.Join(terms, " "+string(c.Test)+" ")
}
