package battle

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/engine"
)

//go:embed sentences.txt
var wordings string

// Sentences are the ways to say this package's commands.
var Sentences = sentence.Book{Wordings: wordings, Facts: facts, Build: map[string]builder{
	"battle.invite":   withWhich(invite),
	"battle.accept":   withWhich(func(m sentence.Match, w Which) game.Command { return Accept{w, m.Text("deck")} }),
	"battle.decline":  withWhich(func(_ sentence.Match, w Which) game.Command { return Decline{w} }),
	"battle.withdraw": withWhich(func(m sentence.Match, w Which) game.Command { return Withdraw{w, m.Has("loose")} }),
	"battle.play":     plays,
	"battle.use":      orderOf(engine.Use),
	"battle.discard":  orderOf(engine.Discard),
	"battle.end":      orderOf(engine.EndTurn),
	"battle.answer":   orderOf(engine.Answer),
	"battle.default":  orderOf(engine.Default),
	"battle.concede":  orderOf(engine.Concede),
	"battle.hand":     withWhich(func(_ sentence.Match, w Which) game.Command { return ShowHand{w} }),
	"battle.peek":     askHand,
	"battle.board":    withWhich(func(_ sentence.Match, w Which) game.Command { return ShowBoard{w} }),
	"battle.log":      withWhich(func(_ sentence.Match, w Which) game.Command { return ShowLog{w} }),
	"battle.discards": withWhich(func(m sentence.Match, w Which) game.Command { return ShowDiscards{w, m.Text("owner")} }),
	"battle.rule":     withWhich(func(m sentence.Match, w Which) game.Command { return Rule{w, m.Text("card"), m.Text("ruling")} }),
	"battle.void":     withWhich(func(_ sentence.Match, w Which) game.Command { return Void{w} }),
}}

type builder = func(sentence.Match) (game.Command, error)

// mostNamed is how many cards one sentence may name, counting copies.
const mostNamed = 100

func which(m sentence.Match) (Which, error) {
	if m.IntOr("battle", 1) < 1 || m.IntOr("turn", 1) < 1 {
		return Which{}, errors.New("Battles and turns are numbered from 1.")
	}
	return Which{m.Int("battle"), m.Texts("battler")}, nil
}

// withWhich builds a command that points at a Battle, or one for each of several.
func withWhich(build func(sentence.Match, Which) game.Command) builder {
	return func(m sentence.Match) (game.Command, error) {
		battles := m.Each("each")
		if battles == nil {
			battles = []sentence.Match{m}
		}
		var failed error
		command := sentence.ForEach(battles, func(each sentence.Match) game.Command {
			w, err := which(each)
			failed = cmp.Or(failed, err)
			return build(m, w)
		})
		return command, failed
	}
}

func invite(m sentence.Match, _ Which) game.Command {
	c := Invite{Opponents: m.Texts("opponent"), Deck: m.Text("deck"), Order: m.Texts("order")}
	if m.Has("limit") {
		c.Limit = new(m.Span("limit"))
	}
	if m.Has("mefirst") && m.Me != "" {
		c.Order = []string{m.Me}
	}
	// The rest of the order is spelt out, so that all its wordings give one canonical sentence.
	for _, name := range append([]string{m.Me}, c.Opponents...) {
		if len(c.Order) > 0 && m.Me != "" && !slices.Contains(c.Order, name) {
			c.Order = append(c.Order, name)
		}
	}
	return c
}

// askHand refuses to show another player's hand.
func askHand(m sentence.Match) (game.Command, error) {
	w, err := which(m)
	if err == nil && m.Text("owner") != m.Me {
		err = errors.New("Hands are secret (C7), so a player may ask only for eir own.")
	}
	return ShowHand{w}, err
}

func orderOf(kind engine.OrderKind) builder {
	return func(m sentence.Match) (game.Command, error) { return order(m, kind) }
}

func order(m sentence.Match, kind engine.OrderKind) (o Order, err error) {
	if o.Which, err = which(m); err != nil {
		return o, err
	}
	o.Kind, o.Turn, o.FaceDown, o.Ability = kind, m.Int("turn"), m.Has("down"), m.Int("ability")
	o.IfNeeded = m.Has("needed")
	switch {
	case m.Has("faint"):
		o.Meant = IfAsked
	case m.Has("brief"):
		o.Meant = AfterOrders
	case m.Has("loose") && o.Number == 0:
		o.Meant = IfPlayable
	}
	if kind == engine.Use {
		o.Card = target(m)
	}
	if o.Discards, err = copies(m.Items("discards")); err != nil {
		return o, err
	}
	o.Targets, o.Choices, err = named(m)
	return o, err
}

// plays builds an order for each card that a sentence plays.
func plays(m sentence.Match) (game.Command, error) {
	whole, err := order(m, engine.Play)
	if err != nil {
		return nil, err
	}
	var all Plays
	for _, part := range m.Each("play") {
		o, err := order(part, engine.Play)
		cards, tooMany := copies(part.Items("cards"))
		if err = errors.Join(err, tooMany); err != nil {
			return nil, err
		}
		if !o.unsaid() || o.Turn != 0 {
			whole.Which, whole.Turn = o.Which, o.Turn
		}
		for _, name := range cards {
			// What follows "Duct Tape and Pointed Remark" is said of the last alone.
			one := Order{Order: engine.Order{Kind: engine.Play}}
			if name == cards[len(cards)-1] || part.Has("alike") {
				one = o
			}
			one.Card = name
			all = append(all, one)
		}
	}
	if m.Has("use") || m.Has("unaimed") { // "I play Gavel and use it on Carol."
		use, err := order(lo.FirstOrEmpty(m.Each("use")), engine.Use)
		if err != nil {
			return nil, err
		}
		use.Card = all[len(all)-1].Card
		all = append(all, use)
	}
	for i := range all {
		if all[i].unsaid() {
			all[i].Which, all[i].Turn = whole.Which, whole.Turn
		}
	}
	if len(all) == 1 {
		return all[0], nil
	}
	return all, nil
}

// copies lists a name once for each copy.
func copies(items []sentence.Item) (names []string, err error) {
	for _, item := range items {
		if item.Count < 1 || item.Count > mostNamed-len(names) {
			return nil, fmt.Errorf("A sentence may name from 1 to %d cards. Say how many of each.", mostNamed)
		}
		names = append(names, slices.Repeat([]string{item.Name}, item.Count)...)
	}
	return names, nil
}

// named returns what an order names, as its targets and its other choices.
func named(m sentence.Match) (targets, choices []string, err error) {
	var items []sentence.Item
	var players []string
	counts := m.Items("names")
	for i, name := range append(m.Each("names"), m) {
		switch {
		case name.Has("option"):
			choices = append(choices, fmt.Sprintf("option %d", name.Int("option")))
		case name.Has("word"):
			choices = append(choices, name.Text("word"))
		case i < len(counts):
			items = append(items, sentence.Item{Count: counts[i].Count, Name: target(name)})
			players = append(players, name.Text("who")+name.Text("whose"))
		}
	}
	if m.Has("words") {
		choices = append(choices, "to "+m.Text("words"))
	}
	all, err := copies(items)
	targets, rest := splitTargets(all, players)
	return targets, append(rest, choices...), err
}

// splitTargets ends a list of targets where a plain card follows a player, as
// there it would read as a second play.
func splitTargets(names, players []string) (targets, rest []string) {
	isPlayers := func(name string) bool {
		return slices.ContainsFunc(players, func(player string) bool { return isOf(name, player) })
	}
	for i := 1; i < len(names); i++ {
		if isPlayers(names[i-1]) && !isPlayers(names[i]) {
			return names[:i:i], names[i:]
		}
	}
	return names, nil
}

// isOf reports whether a target is that player, or something of eirs.
func isOf(target, player string) bool {
	return target == player || strings.HasPrefix(target, player+"'s ")
}

// target spells a player or a card as the engine does: "Bob", "Bob's Rock #2".
func target(m sentence.Match) string {
	name := m.Text("who") + m.Text("what")
	if m.Has("hidden") {
		name = "face-down card"
	}
	if m.Has("whose") {
		name = m.Text("whose") + "'s " + name
	}
	if m.Has("nth") {
		name += fmt.Sprintf(" #%d", m.Int("nth"))
	}
	return name
}
