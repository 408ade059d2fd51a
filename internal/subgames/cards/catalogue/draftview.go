package catalogue

import (
	"cmp"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
)

// A DraftView is a draft as reports give it.
type DraftView struct {
	ID int `json:"id"`
	CardView
	Status DraftStatus `json:"status"`
}

// DraftViews returns every draft, oldest first, closed ones included.
func DraftViews(s *game.State) []DraftView {
	return lo.Map(Drafts.All(s), func(d Draft, _ int) DraftView { return DraftView{d.ID, viewOf(s, d.Card, d.Author), d.Status} })
}

// DraftTable returns the open drafts, one to a row.
func DraftTable(s *game.State) (headings []string, rows [][]string) {
	for _, d := range Drafts.Live(s) {
		rows = append(rows, []string{strconv.Itoa(d.ID), d.Name, s.Name(d.Author), cmp.Or(d.Set, "none"),
			lo.Ternary(d.Automated(), "the bot", "the Dealer")})
	}
	return []string{"Draft", "Name", "Author", "Set", "Resolved by"}, rows
}

// show adds a draft in full, and how the bot reads it.
func (d Draft) show(s *game.State, b *notice.Body) {
	b.Say("%s, by %s:", d.Matter(), s.Name(d.Author))
	d.Print(b)
	showReading(d.Card, b)
	_, setExists := SetNamed(s, d.Set)
	switch {
	case !d.Live():
		b.Say("%s was %s.", d.Matter(), d.Status)
	case d.Set != "" && !setExists:
		b.Say("No set is named %s. The Dealer can make one, or choose another.", d.Set)
	}
	if d.Reason != "" {
		b.Line("Reason: %s", notice.Stop(d.Reason))
	}
}

// AskDrafts asks for some drafts in full or, without Numbers, which are open.
type AskDrafts struct{ Numbers []int }

func (AskDrafts) Terms() game.Terms { return question }

func (q AskDrafts) Sentence() string {
	if len(q.Numbers) == 0 {
		return "I request the drafts."
	}
	return "I request " + draftNumbers(q.Numbers) + "."
}

func (q AskDrafts) Perform(a *game.Act) error {
	if len(q.Numbers) == 0 {
		listDrafts(a.State, a.Answer("The open drafts"))
		return nil
	}
	b := a.Answer(draftNumbers(q.Numbers))
	for _, number := range q.Numbers {
		d, err := requireDraft(a.State, number)
		if err != nil {
			return err
		}
		d.show(a.State, b)
	}
	return nil
}

func listDrafts(s *game.State, b *notice.Body) {
	headings, rows := DraftTable(s)
	if len(rows) == 0 {
		b.Say("No draft awaits the Dealer.")
		b.Line(howToSubmit)
		return
	}
	b.Table(headings, rows)
	b.Say("For a draft's text, and how the bot reads it, write")
	b.Send(AskDrafts{[]int{Drafts.Live(s)[0].ID}}.Sentence())
}

const howToSubmit = `To offer a card for the game, post "I submit this card to the Dealer:" on the list, and then its fields.`

func draftStatus(s *game.State, player game.PlayerID, b *notice.Body) {
	if mine := openDraftsOf(s, player); len(mine) > 0 {
		b.Say("The Dealer has yet to decide on your %s.", draftWords(mine))
	}
	if open := Drafts.Live(s); len(open) > 0 && s.Player(player).MayActAs(game.Dealer) {
		b.Say("You may enact or reject %s.", draftWords(open))
	}
}

func draftHelp(s *game.State, player game.PlayerID, b *notice.Body) {
	b.Line(howToSubmit)
	open := Drafts.Live(s)
	if len(open) == 0 {
		return
	}
	oldest := []int{open[0].ID}
	sentences := []string{AskDrafts{}.Sentence()}
	if mine := openDraftsOf(s, player); len(mine) > 0 {
		sentences = append(sentences, WithdrawDrafts{[]int{mine[0].ID}}.Sentence())
	}
	if player == 0 || s.Player(player).MayActAs(game.Dealer) {
		sentences = append(sentences, EnactDrafts{Numbers: oldest}.Sentence(), RejectDrafts{oldest}.Sentence())
	}
	b.Say("For the cards that players have submitted:")
	b.Send(sentences...)
}

// A CardView is a card as reports give it, with its author's present name if it began as a draft.
type CardView struct {
	card.Card
	Author   string        `json:"author,omitempty"`
	AuthorID game.PlayerID `json:"author_id,omitempty"`
}

func viewOf(s *game.State, c card.Card, author game.PlayerID) CardView {
	if author == 0 {
		return CardView{Card: c}
	}
	return CardView{c, s.Name(author), author}
}

// View returns the card with its author's name.
func (e Enacted) View(s *game.State) CardView { return viewOf(s, e.Card, e.Author) }
