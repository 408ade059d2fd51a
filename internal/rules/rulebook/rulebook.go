// Package rulebook says which subgames Croupier runs. A new subgame is a folder
// of its own and one line here.
package rulebook

import (
	"sync"

	"croupier/internal/report"
	"croupier/internal/rules/amend"
	"croupier/internal/rules/cards/battle"
	"croupier/internal/rules/cards/catalogue"
	"croupier/internal/rules/cards/collection"
	"croupier/internal/rules/desk"
	"croupier/internal/rules/duel"
	"croupier/internal/rules/game"
	"croupier/internal/rules/judge"
	"croupier/internal/rules/ledger"
	"croupier/internal/rules/offer"
	"croupier/internal/rules/roster"
	"croupier/internal/rules/stay"
	"croupier/internal/sentence"
)

// The order is that of help and status mail, and of deadlines that fall together.
var chapters = []struct {
	subgame   game.Subgame
	sentences sentence.Book
}{
	{game.Core, sentence.Book{}},
	{desk.Subgame, desk.Sentences},
	{ledger.Subgame, ledger.Sentences},
	{duel.Subgame, duel.Sentences},
	{catalogue.Subgame, catalogue.Sentences},
	{collection.Subgame, collection.Sentences},
	{battle.Subgame, battle.Sentences},

	{roster.Subgame, roster.Sentences},
	{amend.Subgame, amend.Sentences},
	{stay.Subgame, stay.Sentences},
	{report.Subgame, report.Sentences},
	{game.Subgame{Name: "Offers"}, offer.Sentences},
}

// Judge returns the judge of the whole rulebook.
var Judge = sync.OnceValues(func() (*judge.Judge, error) {
	var subgames []game.Subgame
	var books []sentence.Book
	for _, chapter := range chapters {
		subgames, books = append(subgames, chapter.subgame), append(books, chapter.sentences)
	}
	grammar, err := sentence.Compile(books...)
	return &judge.Judge{Subgames: subgames, Grammar: grammar}, err
})
