// Package rulebook says which subgames Croupier runs. A new subgame is a folder
// of its own and one line here.
package rulebook

import (
	"sync"

	"croupier/internal/game"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/amend"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/desk"
	"croupier/internal/subgames/duel"
	"croupier/internal/subgames/ledger"
	"croupier/internal/subgames/offer"
	"croupier/internal/subgames/report"
	"croupier/internal/subgames/roster"
	"croupier/internal/subgames/stay"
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
