package collection

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/catalogue"
)

// MostBoosters is the most boosters in one purchase.
const MostBoosters = 100

// A Purchase is the boosters that one sentence bought.
type Purchase struct {
	ID       int           `json:"id"`
	Player   game.PlayerID `json:"player"`
	Set      string        `json:"set"` // as it was then named
	Boosters int           `json:"boosters"`
	Paid     int           `json:"paid"`
	Cards    Pile          `json:"cards"`
	Reversed bool          `json:"reversed,omitempty"`
}

func (p Purchase) Key() int { return p.ID }
func (Purchase) Live() bool { return false }

// Matter returns the name under which officers refer to the purchase.
func (p Purchase) Matter() game.Matter { return game.Matter{Kind: "Purchase", Number: p.ID} }

// Purchases lists every purchase.
const Purchases game.Table[Purchase] = "purchases"

// waysToBuy returns a sentence for each of the first few sets on sale.
func waysToBuy(s *game.State, count int) []string {
	var sentences []string
	for _, set := range catalogue.Sets.Live(s) {
		if len(sentences) < 3 && set.Unsold(s) == "" {
			sentences = append(sentences, Buy{Set: set.Name, Count: count}.Sentence())
		}
	}
	return sentences
}

// Buy buys boosters and opens them.
type Buy struct {
	Set   string
	Count int
	// Paying, if not zero, is what the buyer said that they would cost. It only
	// guards against a mistake, and so is no part of the sentence.
	Paying int
}

func (Buy) Terms() game.Terms { return game.Terms{Needs: Switch} }

func (b Buy) Sentence() string {
	if b.Set == "" {
		return notice.Sentence("I buy %s", boosters(b.Count))
	}
	return notice.Sentence("I buy %s of %s", boosters(b.Count), b.Set)
}

// Resolve names the set, if the sentence does not and the game has only one.
func (b Buy) Resolve(a *game.Act) (game.Command, error) {
	if b.Set == "" {
		if sets := catalogue.Sets.Live(a.State); len(sets) == 1 {
			b.Set = sets[0].Name
		}
	}
	return b, nil
}

func boosters(n int) string {
	if n == 1 {
		return "a booster"
	}
	return notice.Count(n, "booster")
}

func (b Buy) check(a *game.Act) (catalogue.Set, error) {
	if err := MayPlay(a.State, a.Actor); err != nil {
		return catalogue.Set{}, err
	}
	if b.Count < 1 || b.Count > MostBoosters {
		return catalogue.Set{}, game.Refuse("C5", "One purchase is of 1 to %d boosters.", MostBoosters)
	}
	if b.Set == "" {
		return catalogue.Set{}, game.Refuse("p69.7", "The buyer of a booster must name its set.").Instead(waysToBuy(a.State, b.Count)...)
	}
	set, err := catalogue.RequireSet(a.State, b.Set)
	if err != nil {
		return set, err
	}
	if why := set.Unsold(a.State); why != "" {
		return set, game.Refuse("C5", "Boosters of %s are not for sale: %s. Nothing was charged.", set.Name, why).
			Instead(waysToBuy(a.State, b.Count)...)
	}
	price, me := a.Number(catalogue.BoosterPrice), a.Me()
	cost := price * b.Count
	if b.Paying != 0 && b.Paying != cost {
		return set, game.Refuse("p69.7", "Today %s would cost %s, not %d. Nothing was bought.", boosters(b.Count), genechips(cost), b.Paying).
			Instead(b.Sentence())
	}
	if cost > 0 && cost > me.Genechips {
		refusal := game.Refuse("p69.7", "%s has %s, and %s would cost %d. Nothing was bought.",
			me.Name, genechips(me.Genechips), boosters(b.Count), cost)
		if affordable := me.Genechips / price; affordable > 0 {
			refusal = refusal.Instead(Buy{Set: set.Name, Count: affordable}.Sentence())
		}
		return set, refusal
	}
	return set, nil
}

func genechips(n int) string { return notice.Count(n, "Genechip") }

func (b Buy) Perform(a *game.Act) error {
	set, err := b.check(a)
	if err != nil {
		return err
	}
	me, list, mix := a.Me(), set.List(a.State), catalogue.Mix(a.State)
	p := Purchase{ID: Purchases.NextID(a.State), Player: me.ID, Set: set.Name, Boosters: b.Count,
		Paid: b.Count * a.Number(catalogue.BoosterPrice), Cards: Pile{}}
	a.Announce("%s {buys|has bought} %s of %s", me.Name, boosters(b.Count), set.Name)
	post := a.Post()
	post.Say("%s: %s pays %s, and has %d left.", p.Matter(), me.Name, genechips(p.Paid), me.Genechips-p.Paid)
	for n := range b.Count {
		stream, label, err := a.Draw(mix.Label(p.ID, n+1))
		if err != nil {
			return err
		}
		pack := list.Open(mix, stream)
		post.Gap()
		post.Verbatim(list.PackLines(label, me.Name, pack)...)
		cards, err := Named(list.Copies(pack)).pile(a.State)
		if err != nil {
			return err
		}
		p.Cards = p.Cards.plus(cards)
	}
	a.Record(Bought{p})
	showTextsAtClose(a, p)
	pay(a, me.ID, -p.Paid, "p69.7", p.Matter(), "bought "+boosters(b.Count)+" of "+set.Name)
	showNextStep(a)
	return nil
}

// pay changes a player's Genechips, if there is any change.
func pay(a *game.Act, player game.PlayerID, by int, rule string, cause game.Matter, why string) {
	if by != 0 {
		a.Record(game.BalanceMoved{Player: player, Currency: game.Genechips, By: by, Why: why, Rule: rule, Cause: cause})
	}
}

// Bought puts the cards of some boosters in their buyer's Library.
type Bought struct {
	Purchase Purchase `json:"purchase"`
}

func (Bought) Kind() string { return "boosters.bought" }

func (e Bought) Apply(s *game.State) {
	Purchases.Put(s, e.Purchase)
	exchange(s, e.Purchase.Player, nil, e.Purchase.Cards)
}

func (e Bought) Tell(s *game.State) game.Story {
	p := e.Purchase
	return story("p69.7", p.Player.Matter(), p.Matter())("%s bought %s of %s (%s)", s.Name(p.Player), boosters(p.Boosters), p.Set, p.Matter())
}
