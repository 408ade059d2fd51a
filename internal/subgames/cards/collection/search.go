package collection

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
)

// WhoHas asks who owns copies of a card.
type WhoHas struct{ Card string }

func (q WhoHas) Sentence() string { return "Who has " + q.Card + "?" }
func (WhoHas) Terms() game.Terms  { return game.Terms{Forum: game.Question, Impersonal: true} }

func (q WhoHas) Perform(a *game.Act) error {
	wanted, err := catalogue.RequireCard(a.State, q.Card)
	if err != nil {
		return err
	}
	owners := lo.Filter(Collections.Live(a.State), func(c Collection, _ int) bool { return c.Owned()[wanted.ID] > 0 })
	slices.SortStableFunc(owners, func(x, y Collection) int { return cmp.Compare(y.Library[wanted.ID], x.Library[wanted.ID]) })
	b := a.Answer("Who has " + wanted.Name)
	if len(owners) == 0 {
		b.Say("Nobody owns a copy of %s", notice.Stop(wanted.Name))
		return nil
	}
	b.Say("These Card Players own %s. Only a copy in a Library can be traded (C8).", wanted.Name)
	b.Gap()
	b.Table([]string{"Player", "In Library", "In decks"}, lo.Map(owners, func(c Collection, _ int) []string {
		spare := c.Library[wanted.ID]
		return []string{a.Name(c.Player), strconv.Itoa(spare), strconv.Itoa(c.Owned()[wanted.ID] - spare)}
	}))
	seller, found := lo.Find(owners, func(c Collection) bool { return c.Player != a.Actor && c.Library[wanted.ID] > 0 })
	if found && Of(a.State, a.Actor).CardPlayer && a.IsOn(Trading) {
		b.Say("To bid for one, post a line like")
		b.Send(Offer{a.Name(seller.Player), Lot{Genechips: 1}, Lot{Cards: Named{wanted.Name: 1}}}.Sentence())
	}
	return nil
}

// Lacking asks which cards a collection has no copy of. Retired cards are left out.
type Lacking struct {
	Owner string // empty for the actor
	Set   string // empty for all cards
}

func (Lacking) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (q Lacking) Sentence() string {
	whose, from := "my", ""
	if q.Owner != "" {
		whose = q.Owner + "'s"
	}
	if q.Set != "" {
		from = " from " + q.Set
	}
	return "What does " + whose + " collection lack" + from + "?"
}

func (q Lacking) Perform(a *game.Act) error {
	owner, err := Ask{Owner: q.Owner}.owner(a)
	if err != nil {
		return err
	}
	cards, among := lo.Reject(catalogue.Cards.Live(a.State), func(e catalogue.Enacted, _ int) bool { return e.Retired }), "the game"
	if q.Set != "" {
		set, err := catalogue.RequireSet(a.State, q.Set)
		if err != nil {
			return err
		}
		cards, among = set.Cards(a.State), set.Name
	}
	owned, spare := Of(a.State, owner.ID).Owned(), Pile{}
	for _, c := range Collections.Live(a.State) {
		for id, copies := range c.Library {
			spare[id] += copies
		}
	}
	var rows [][]string
	for _, c := range cards {
		if owned[c.ID] == 0 {
			rows = append(rows, []string{c.Name, c.Set, card.RarityName(c.Rarity), strconv.Itoa(spare[c.ID])})
		}
	}
	b := a.Answer("What " + owner.Name + "'s collection lacks")
	if len(rows) == 0 {
		b.Say("%s lacks nothing: e has a copy of every card in %s", owner.Name, notice.Stop(among))
		return nil
	}
	b.Say("%s lacks %d of the %s in %s", owner.Name, len(rows), notice.Count(len(cards), "card"), notice.Stop(among))
	b.Gap()
	b.Table([]string{"Card", "Set", "Rarity", "In others' Libraries"}, rows)
	b.Say("To find an owner, send a line like")
	b.Send(WhoHas{rows[0][0]}.Sentence())
	return nil
}
