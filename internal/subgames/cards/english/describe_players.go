package english

import (
	"fmt"
	"reflect"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
	"croupier/internal/words"
)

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
		words += d.restriction(p.Where) + ","
	}
	if p.Most != nil {
		words += d.rank(p.Most, "most", "highest") + ","
	}
	if p.Fewest != nil {
		words += d.rank(p.Fewest, "fewest", "lowest") + ","
	}
	return strings.TrimSuffix(words, ",") + d.playerNames.label(p.As)
}

func (d describer) restriction(test *fx.Condition) string {
	if who, what := d.possession(test); who != nil && who.Ref == fx.Candidate {
		return " with " + what
	}
	return " for whom " + d.condition(test)
}

func (d describer) rank(a *fx.Amount, ofStock, ofNumber string) string {
	if who, what := d.stock(a, true); who != nil && who.Ref == fx.Candidate {
		return " with the " + ofStock + " " + what
	}
	return " for whom " + d.amount(a) + " is " + ofNumber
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
	case p.Ref == fx.Subject && isYou(d.subject), p.Ref == fx.EventSubject && d.yourEvent:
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
