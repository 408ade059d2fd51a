package battle

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/engine"
)

// Subgame is Battles, as the judge sees them.
var Subgame = game.Subgame{
	Name:      "Battles",
	Tables:    []string{string(battles.Table), string(setups), string(positions), string(chapters)},
	Events:    events,
	Settings:  settings,
	Names:     cardNames,
	Deadlines: deadlines,
	Postpone:  postpone,
	Show:      show,
	Thread:    thread,
	Offers:    offers,
	Status:    status,
	Help:      help,
	Refused:   refused,
	Leave:     leave,
	Withdraw:  withdraw,
	Restored:  restored,
}

// cardNames lists the tokens and since-renamed cards that the catalogue lacks, in
// the Battles in which the reader may give orders.
func cardNames(s *game.State, reader game.PlayerID) (found []game.Name) {
	officer := reader == 0 || s.Player(reader).MayActAs(game.AnyOfficer)
	for _, b := range battles.Open(s, func(b Battle) bool { return b.Status == Playing && (officer || b.Involves(reader)) }) {
		for _, name := range b.knownTo(s, engine.Nobody).NamesInOrders() {
			found = append(found, game.Name{Kind: game.CardName, Text: name})
		}
	}
	return found
}

func offers(s *game.State, to game.PlayerID) (all []game.Offer) {
	for _, b := range battles.Open(s, func(b Battle) bool { return b.mayAccept(s, to) }) {
		all = append(all, game.Offer{
			Matter: b.Matter(), From: b.Host, Nouns: []string{"battle", "challenge", "invitation", "invite"},
			Accept: Accept{Which: numbered(b)}, Decline: lo.Ternary[game.Command](b.unmatched(), nil, Decline{numbered(b)}),
		})
	}
	return all
}

// leave cancels a player's invitations and concedes eir Battles, frozen or not (C2).
func leave(a *game.Act, player game.PlayerID) error {
	for _, b := range battles.Open(a.State, func(b Battle) bool { return b.Involves(player) }) {
		var err error
		if b.Status == Invited {
			err = b.cancel(a, Departed, player)
		} else if b.isPlaying(player) {
			err = b.carryOut(a, engine.Order{Kind: engine.Concede, Seat: b.seatOf(player)}, advanced{By: player})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func withdraw(a *game.Act, player game.PlayerID, from string) error {
	if from != collection.Name {
		return nil
	}
	return leave(a, player)
}

// restored voids the open Battles whose secrets were published after the backup.
func restored(a *game.Act, public []game.Matter) error {
	for _, b := range battles.Open(a.State, func(b Battle) bool { return slices.Contains(public, b.Matter()) }) {
		a.Announce("%s {becomes|has become} void", b)
		if err := b.cancel(a, Restored, 0); err != nil {
			return err
		}
	}
	return nil
}

// summary says in a sentence what a Battle waits for, or how it ended.
func (b Battle) summary(s *game.State) string {
	if !b.Live() {
		_, result := b.result(s)
		return result
	}
	what := b.waitsFor(s)
	if b.Status == Invited {
		what = b.awaited(s) + " to accept"
	}
	if s.IsFrozen(b.Matter()) {
		return notice.Stop("It is frozen, and will then wait for " + what)
	}
	if b.Wait.Due != 0 {
		return fmt.Sprintf("It waits for %s, until %s.", what, s.When(b.Wait.Due))
	}
	return notice.Stop("It waits for " + what)
}

func status(s *game.State, player game.PlayerID, body *notice.Body) {
	mine := battles.Open(s, func(b Battle) bool { return b.Involves(player) })
	if len(mine) > 0 {
		body.Say("Battles:")
	}
	for _, b := range mine {
		holding := ""
		if b.Status == Playing {
			holding = " You are out."
			if counts := b.Counts[b.seatOf(player)]; !counts.Out {
				holding = fmt.Sprintf(" You have %s, and %s in hand.", notice.Count(counts.Gems, "Gem"), notice.Count(counts.Hand, "card"))
			}
		}
		body.Item("%s (%s).%s %s", b, b.Parties(s), holding, b.summary(s))
	}
}

func help(s *game.State, player game.PlayerID, body *notice.Body) {
	dealing := s.Player(player).MayActAs(game.Dealer)
	for _, b := range battles.Open(s, func(b Battle) bool { return !s.IsFrozen(b.Matter()) }) {
		switch {
		case b.mayAccept(s, player):
			body.Say("To answer %s's invitation, post by %s", s.Name(b.Host), s.When(b.Wait.Due))
			body.Send(b.answers(s, player)...)
		case b.Status == Invited && b.Host == player:
			body.Say("To take back your invitation, post")
			body.Send(Withdraw{Which: numbered(b)}.Sentence())
		case b.isPlaying(player):
			body.Say("%s (%s). %s Your hand comes with the orders that you can give. You may send", b, b.Parties(s), b.summary(s))
			body.Send(ShowHand{numbered(b)}.Sentence(), ShowDiscards{Which: numbered(b)}.Sentence(),
				Order{Which: numbered(b), Order: engine.Order{Kind: engine.Concede}}.Sentence())
		case dealing && b.Wait.Kind == engine.ForRuling:
			body.Say("%s waits for %s. Post a line like", b, b.waitsFor(s))
			body.Send(append(b.sampleRulings(s), Void{numbered(b)}.Sentence())...)
		}
	}
	helpInvite(s, player, body)
}

func helpInvite(s *game.State, player game.PlayerID, body *notice.Body) {
	decks := collection.Of(s, player).DeckNames()
	if len(decks) == 0 || !s.IsOn(collection.Switch) {
		return
	}
	for _, other := range collection.Collections.Live(s) {
		if other.Player != player {
			body.Say("To start a Battle with one or more Card Players, post a line like")
			body.Send(Invite{Opponents: []string{s.Name(other.Player)}, Deck: decks[0]}.Sentence(), Invite{Deck: decks[0]}.Sentence())
			return
		}
	}
}
