package script

import (
	"errors"
	"fmt"

	"github.com/samber/lo"
	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
)

func cardsOfSet(r *run, c call) (starlark.Value, error) {
	var name string
	if err := c.unpack("set?", &name); err != nil {
		return nil, err
	}
	set, found := catalogue.SetNamed(r.State, name)
	if name == "" {
		set, found = catalogue.Sets.Get(r.State, 1)
	}
	if !found {
		return nil, fmt.Errorf("no set is named %s", name)
	}
	return starlark.NewList(lo.Map(set.Cards(r.State), func(e catalogue.Enacted, _ int) starlark.Value {
		return facts("card", starlark.StringDict{
			"name": starlark.String(e.Name), "set": starlark.String(e.Set), "type": starlark.String(e.Type),
			"rarity": starlark.MakeInt(e.Rarity), "ap": starlark.MakeInt(e.AP),
		})
	})), nil
}

func cardsOwned(r *run, c call) (starlark.Value, error) {
	var who player
	if err := c.unpack("player", &who); err != nil {
		return nil, err
	}
	return r.pile(collection.Of(r.State, who.id).Owned()), nil
}

func (r *run) pile(cards collection.Pile) *starlark.Dict {
	dict := new(starlark.Dict)
	for _, copies := range cards.List(r.State) {
		_ = dict.SetKey(starlark.String(copies.Name), starlark.MakeInt(copies.Count)) // a string is a key
	}
	return dict
}

func giveCards(r *run, c call) (starlark.Value, error) {
	var who player
	var cards *starlark.Dict
	var deck string
	if err := c.unpack("player", &who, "cards", &cards, "deck?", &deck); err != nil {
		return nil, err
	}
	pile, named := collection.Pile{}, collection.Named{}
	for name, copies := range cards.Entries() {
		card, found := catalogue.CardNamed(r.State, text(name))
		n, _ := starlark.AsInt32(copies)
		if !found || n < 1 || n > collection.MostCopies {
			return nil, fmt.Errorf(`give_cards() takes cards that exist, with 1 to %d copies each, and not %s: %s`, collection.MostCopies, name, copies)
		}
		pile[card.ID], named[card.Name] = n, n
	}
	if err := collection.MayPlay(r.State, who.id); err != nil {
		return nil, r.stop(err)
	}
	if len(pile) == 0 {
		return nil, nil
	}
	gain := fmt.Sprintf("%s gains %s.", who, pile.Words(r.State))
	if err := errors.Join(r.countChange(), r.output.spend(gain)); err != nil {
		return nil, err
	}
	r.Record(collection.Granted{Player: who.id, Cards: pile})
	if r.output.post.Say("%s", gain); deck != "" {
		r.output.decks = append(r.output.decks, newDeck{who.id, collection.Create{Name: deck, Cards: named}})
	}
	return nil, nil
}

type newDeck struct {
	owner game.PlayerID
	collection.Create
}

// build makes the deck as its owner would. If the limits forbid it, the cards stay in eir Library.
func (d newDeck) build(a *game.Act) {
	mark, actor := a.Mark(), a.Actor
	a.Actor = d.owner
	if refusal, refused := errors.AsType[*game.Refusal](d.Perform(a)); refused {
		a.Undo(mark)
		a.Post().Say("The cards stay in %s's Library. %s", a.Name(d.owner), refusal.Reason)
	}
	a.Actor = actor
}
