package catalogue

import (
	"fmt"
	"strconv"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
)

var question = game.Terms{Forum: game.Question, Impersonal: true}

// describe adds a card in a few lines, and says so if the bot cannot run it.
func describe(c CardView, b *notice.Body) {
	if c.Author == "" {
		b.Say("%s: %s", c.Name, c.Summary())
	} else {
		b.Say("%s: %s, by %s", c.Name, c.Summary(), c.Author)
	}
	b.Hang("  ", "  ", c.Text)
	if c.ReadsAs != "" {
		b.Hang("  ", "  ", "Reads as: "+c.ReadsAs)
	}
	if !Automated(c.Card) {
		b.Item("(The bot cannot read this, so the Dealer resolves it: B15.)")
	}
}

// AskCards asks what some cards say.
type AskCards struct{ Names []string }

func (AskCards) Terms() game.Terms { return question }
func (q AskCards) Sentence() string {
	return notice.Stop("I request the text of " + notice.And(q.Names))
}

func (q AskCards) Perform(a *game.Act) error {
	b := a.Answer("The text of " + cardWords(q.Names))
	for _, name := range q.Names {
		enacted, err := RequireCard(a.State, name)
		if err != nil {
			return err
		}
		enacted.Print(b)
		if enacted.Author != 0 {
			b.Line("Author: %s", a.Name(enacted.Author))
		}
		showReading(enacted.Card, b)
		if enacted.Retired {
			b.Say("%s is retired: no booster holds it, but its copies can be played.", enacted.Name)
		}
	}
	return nil
}

// AskSet asks for a set's odds and cards or, without a Set, which sets there are.
type AskSet struct{ Set string }

func (AskSet) Terms() game.Terms { return question }

func (q AskSet) Sentence() string {
	if q.Set == "" {
		return "I request the list of sets."
	}
	return notice.Stop("I request the set " + q.Set)
}

func (q AskSet) Perform(a *game.Act) error {
	if q.Set == "" {
		showSets(a.State, a.Answer("The sets of cards"))
		return nil
	}
	set, err := RequireSet(a.State, q.Set)
	if err != nil {
		return err
	}
	b := a.Answer("The set " + set.Name)
	set.showSale(a.State, b)
	var rows [][]string
	for _, odds := range set.Odds(a.State) {
		rows = append(rows, []string{card.RarityName(odds.Rarity), strconv.Itoa(len(odds.Cards)),
			strconv.Itoa(odds.PerBooster), fmt.Sprintf("%.1f%%", 100*odds.Chance)})
	}
	b.Gap()
	b.Table([]string{"Rarity", "In the set", "In a booster", "Chance of a given card"}, rows)
	for _, enacted := range set.Cards(a.State) {
		describe(enacted.View(a.State), b)
	}
	return nil
}

func showSets(s *game.State, b *notice.Body) {
	var rows [][]string
	for _, set := range Sets.Live(s) {
		sale := "for sale"
		if why := set.Unsold(s); why != "" {
			sale = "not for sale: " + why
		}
		rows = append(rows, []string{set.Name, strconv.Itoa(len(set.Cards(s))), sale})
	}
	if len(rows) == 0 {
		b.Say("The Dealer has enacted no set.")
		return
	}
	b.Table([]string{"Set", "Cards", "Boosters"}, rows)
	b.Say("For a set's cards and odds, write")
	b.Send(AskSet{rows[0][0]}.Sentence())
}

// CheckDrafts asks how the bot would read cards that are not enacted.
type CheckDrafts struct{ Cards []card.Card }

func (CheckDrafts) Terms() game.Terms { return question }

func (q CheckDrafts) Sentence() string {
	return withBlock("I request a check of "+these(len(q.Cards)), card.Format(q.Cards...))
}

func (q CheckDrafts) Perform(a *game.Act) error {
	b := a.Answer("How the bot reads your draft")
	for _, c := range q.Cards {
		showReading(c, b)
		if err := CheckNames(c); err != nil {
			b.Say("It could not be enacted as it is named. %s", err)
		} else if other, taken := CardNamed(a.State, c.Name); taken {
			b.Say("There is a card named %s already, which this one would amend.", other.Name)
		}
	}
	b.Say("Nothing was submitted or enacted: only the Dealer enacts cards (C4).")
	b.Line(howToSubmit)
	return nil
}
