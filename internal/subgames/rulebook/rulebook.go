// Package rulebook says which subgames Croupier runs. A new subgame is a folder
// of its own and one line here.
package rulebook

import (
	"sync"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/practice"
	"croupier/internal/subgames/claim"
	"croupier/internal/subgames/duel"
	"croupier/internal/subgames/house"
	"croupier/internal/subgames/office"
	"croupier/internal/subgames/rematch"
	"croupier/internal/subgames/reminder"
	"croupier/internal/subgames/report"
	"croupier/internal/subgames/roster"
)

// The order is that of help and status mail, and of deadlines that fall together.
var entries = []struct {
	subgame   game.Subgame
	sentences sentence.Book
}{
	{game.Core, sentence.Book{}},
	{office.Questions, office.QuestionSentences},
	{office.Balances, office.BalanceSentences},
	{office.Currencies, office.CurrencySentences},
	{game.Subgame{Name: "Rematches"}, rematch.Sentences}, // before Duels, which read a rematch too
	{duel.Subgame, duel.Sentences},
	{game.Subgame{Name: "Entered Duels"}, duel.EnterSentences},
	{catalogue.Subgame, catalogue.Sentences},
	{collection.Subgame, collection.Sentences},
	{battle.Subgame, battle.Sentences},
	{battle.Results, battle.ResultSentences},
	{claim.Subgame, claim.Sentences},
	{practice.Subgame, practice.Sentences},
	{battle.Turns, battle.TurnSentences},
	{reminder.Subgame(duel.Reminders, collection.Reminders, battle.Reminders), sentence.Book{}},
	{battle.Gathering, sentence.Book{}},
	{roster.Subgame, roster.Sentences},
	{office.Powers, office.PowerSentences},
	{house.Subgame, sentence.Book{}}, // its sentences need the judge, and come last
	{report.Subgame, report.Sentences},
	{game.Subgame{Name: "Offers"}, office.OfferSentences},
}

// Judge returns the judge of the whole rulebook.
var Judge = sync.OnceValues(func() (*judge.Judge, error) {
	var subgames []game.Subgame
	var books []sentence.Book
	for _, entry := range entries {
		subgames, books = append(subgames, entry.subgame), append(books, entry.sentences)
	}
	j := &judge.Judge{Subgames: subgames, Supplements: house.Supplements}
	var err error
	j.Grammar, err = sentence.Compile(append(books, house.Sentences(j))...)
	return j, err
})
