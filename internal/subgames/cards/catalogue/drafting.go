package catalogue

import (
	"cmp"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/words"
)

// The most drafts that may be open. One player can submit a whole set, and the
// Dealer's report stays readable.
const (
	MostDraftsEach = 30
	MostDrafts     = 200
)

// Submit puts cards before the Dealer, each as a numbered draft.
type Submit struct {
	Cards []card.Card
	To    string // the Dealer, if e was called by name
}

func (Submit) Terms() game.Terms { return game.Terms{} }

func (c Submit) Sentence() string {
	return withBlock("I submit "+these(len(c.Cards))+" to "+cmp.Or(c.To, "the Dealer"), card.Format(c.Cards...))
}

func (c Submit) Perform(a *game.Act) error {
	if err := c.check(a); err != nil {
		return err
	}
	var drafts []Draft
	b := a.Post()
	for _, submitted := range c.Cards {
		if err := checkDraftName(a, submitted); err != nil {
			return err
		}
		if set, exists := SetNamed(a.State, submitted.Set); exists {
			submitted.Set = set.Name
		}
		d := Draft{ID: Drafts.NextID(a.State), Card: submitted, Author: a.Actor, Status: DraftOpen}
		a.Record(DraftSubmitted{d})
		d.show(a.State, b)
		drafts = append(drafts, d)
	}
	a.Announce("%s {submits|has submitted} %s to the Dealer", a.Name(a.Actor), draftWords(drafts))
	first := []int{drafts[0].ID}
	b.Say("The Dealer may post")
	b.Send(EnactDrafts{Numbers: numbersOf(drafts)}.Sentence(), RejectDrafts{first}.Sentence())
	b.Line("Until then, %s may post", a.Name(a.Actor))
	b.Send(WithdrawDrafts{first}.Sentence())
	return nil
}

func (c Submit) check(a *game.Act) error {
	if to, _ := a.PlayerNamed(c.To); c.To != "" && !to.MayActAs(game.Dealer) {
		return game.Refuse("C4", `%s is not the Dealer. Write "to the Dealer" in place of the name.`, c.To)
	}
	if twice := lo.FindDuplicatesBy(c.Cards, func(c card.Card) string { return words.Fold(c.Name) }); len(twice) > 0 {
		return game.Refuse("C4", "Two of these cards are named %s, and a card's name is unique. Nothing was submitted.", twice[0].Name)
	}
	if mine := len(openDraftsOf(a.State, a.Actor)); mine+len(c.Cards) > MostDraftsEach {
		return game.Refuse("C4", "A player may have %d open drafts, and this would give you %d, so nothing was submitted. "+
			"Submit fewer, withdraw some, or wait for the Dealer.", MostDraftsEach, mine+len(c.Cards))
	}
	if all := len(Drafts.Live(a.State)); all+len(c.Cards) > MostDrafts {
		return game.Refuse("C4", "The game may have %d open drafts, and this would make %d, so nothing was submitted. "+
			"Wait for the Dealer to enact or reject some.", MostDrafts, all+len(c.Cards))
	}
	return nil
}

// checkDraftName refuses a name that could not be enacted, or that an open draft has.
func checkDraftName(a *game.Act, c card.Card) error {
	if err := CheckNames(c); err != nil {
		return err
	}
	if other, taken := CardNamed(a.State, c.Name); taken {
		return game.Refuse("C4", "There is a card named %s already, so nothing was submitted. Choose another name.", other.Name)
	}
	other, taken := DraftNamed(a.State, c.Name)
	switch {
	case taken && other.Author == a.Actor:
		return game.Refuse("C4", `Your %s is named %s already, so nothing was submitted. To replace it, write "%s" above the new card.`,
			other.Matter(), other.Name, WithdrawDrafts{[]int{other.ID}}.Sentence())
	case taken:
		return game.Refuse("C4", "%s's %s is named %s already, so nothing was submitted. Choose another name.",
			a.Name(other.Author), other.Matter(), other.Name)
	}
	return cmp.Or(cardNames.Check(a.State, "card", c.Name, 0), draftNames.Check(a.State, "card", c.Name, 0))
}

// closeDrafts ends some open drafts, and returns them.
func closeDrafts(a *game.Act, numbers []int, status DraftStatus) (closed []Draft, err error) {
	for _, number := range numbers {
		d, err := RequireOpenDraft(a.State, number)
		if err != nil {
			return nil, err
		}
		a.Record(DraftClosed{d.ID, status, a.Reason})
		closed = append(closed, d)
	}
	return closed, nil
}

// EnactDrafts makes cards of drafts, all or none.
type EnactDrafts struct {
	Numbers []int
	Into    string // a set, in place of those that the drafts name
	NewSet  bool   // the Dealer means to make that set
}

func (EnactDrafts) Terms() game.Terms { return dealerOnly }

func (e EnactDrafts) Sentence() string {
	enact := "I enact " + draftNumbers(e.Numbers)
	switch {
	case e.NewSet:
		return enact + ` into a new set named "` + e.Into + `".`
	case e.Into != "":
		return notice.Stop(enact + " into the set " + e.Into)
	}
	return enact + "."
}

func (e EnactDrafts) NewNames() []game.Name {
	if !e.NewSet {
		return nil
	}
	return EnactSet{e.Into}.NewNames()
}

func (e EnactDrafts) Perform(a *game.Act) error {
	drafts, err := closeDrafts(a, e.Numbers, DraftEnacted)
	if err != nil {
		return err
	}
	return edit(a, func(ed *cardEdit) error {
		for _, d := range drafts {
			d.Set = cmp.Or(e.Into, d.Set)
			if err := e.check(a.State, d); err != nil {
				return err
			}
			if err := ed.put(Enacted{Author: d.Author}, d.Card); err != nil {
				return err
			}
			ed.post.Item("This was %s. It is in %s.", d.Matter(), cmp.Or(d.Set, "no set, so no booster holds it"))
		}
		return nil
	})
}

func (e EnactDrafts) check(s *game.State, d Draft) error {
	if other, taken := CardNamed(s, d.Name); taken {
		return game.Refuse("C4", "A card has taken the name %s since %s was submitted, so nothing was enacted. "+
			"Rename that card first, or reject the draft.", other.Name, d.Matter())
	}
	// A set is made only at the Dealer's own word, never from a player's slip.
	if _, exists := SetNamed(s, d.Set); exists || d.Set == "" || e.NewSet {
		return nil
	}
	refusal := game.Refuse("C4", "%s would go into %s, but no set has that name, so nothing was enacted.", d.Title(), d.Set)
	if set, found := lo.Find(Sets.Live(s), func(set Set) bool { return !set.Retired }); found {
		refusal = refusal.Instead(EnactDrafts{Numbers: e.Numbers, Into: set.Name}.Sentence())
	}
	return refusal.Instead(EnactDrafts{e.Numbers, d.Set, true}.Sentence())
}

// RejectDrafts is the Dealer's no. The judge posts any reason given.
type RejectDrafts struct{ Numbers []int }

func (RejectDrafts) Terms() game.Terms  { return dealerOnly }
func (r RejectDrafts) Sentence() string { return "I reject " + draftNumbers(r.Numbers) + "." }

func (r RejectDrafts) Perform(a *game.Act) error {
	drafts, err := closeDrafts(a, r.Numbers, DraftRejected)
	if err != nil {
		return err
	}
	a.Announce("%s {rejects|has rejected} %s", a.Name(a.Actor), draftWords(drafts))
	b := a.Post()
	for _, d := range drafts {
		b.Line("%s may revise %s and submit it again.", a.Name(d.Author), d.Name)
	}
	return nil
}

// WithdrawDrafts takes back a player's own drafts.
type WithdrawDrafts struct{ Numbers []int }

func (WithdrawDrafts) Terms() game.Terms  { return game.Terms{} }
func (w WithdrawDrafts) Sentence() string { return "I withdraw " + draftNumbers(w.Numbers) + "." }

func (w WithdrawDrafts) Perform(a *game.Act) error {
	drafts, err := closeDrafts(a, w.Numbers, DraftWithdrawn)
	if err != nil {
		return err
	}
	for _, d := range drafts {
		if d.Author != a.Actor {
			return game.Refuse("C4", "%s is %s's, and only its author may withdraw it. The Dealer may reject it.", d.Title(), a.Name(d.Author))
		}
	}
	a.Announce("%s {withdraws|has withdrawn} %s", a.Name(a.Actor), draftWords(drafts))
	return nil
}
