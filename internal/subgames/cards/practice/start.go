package practice

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/words"
)

// Start begins a practice Battle, in place of any that the player has under way.
type Start struct {
	Own Deck
	// Bots is what the bot plays. If it is empty, the bot plays a copy of Own.
	Bots   Deck
	Second bool // the bot goes first
}

func (c Start) Sentence() string {
	text := "I start a practice Battle"
	if !c.Own.isEmpty() {
		text += ", using " + c.Own.String()
	}
	if !c.Bots.isEmpty() {
		text += ", against " + c.Bots.String()
	}
	if c.Second {
		text += ", going second"
	}
	return notice.Stop(text)
}

func (Start) Terms() game.Terms { return game.Terms{Forum: game.Question, Informal: true} }

func (c Start) Perform(a *game.Act) error {
	if err := mustBeOwn(a); err != nil {
		return err
	}
	old := latest(a.State, a.Actor)
	p := practice{Player: a.Actor, Number: old.Number + 1, Seat: lo.Ternary(c.Second, 1, 0), Today: old.usedToday(a.State)}
	if p.Today.Starts++; p.Today.Starts > StartsADay {
		return game.Refuse("B18", "A player may start %d practice Battles in a day. Start another after midnight, UTC.", StartsADay)
	}
	if old.Number != 0 && old.Mail == a.Mail && old.Running {
		return game.Refuse("B18", "This mail has already started or played a practice Battle, and a player has one at a time. Start the next in a mail of its own.")
	}
	setup, preface, err := c.setUp(a, p.Seat)
	if err != nil {
		return err
	}
	if a.Mode != game.Real {
		return a.Reveal()
	}
	// The secret is never published, so it is not one of those that Battles are sealed with.
	setup.Secret, setup.Digest = a.TokenSecret(fmt.Sprint("practice ", p.Player, " ", p.Number)), a.Digest
	begins, report, err := engine.Begin(setup)
	if err != nil {
		return fmt.Errorf("beginning a practice: %w", err)
	}
	if old.Running {
		preface += fmt.Sprintf(" It takes the place of %s.", old.matter())
	}
	writeAtClose(a, preface)
	a.Record(begun{p.Player, begins.Setup})
	r := round{Act: a, practice: p, battle: begins}
	r.tell(battle.Chapter{Active: engine.Nobody, Report: report})
	return r.finish()
}

// setUp seats the player and the bot, and says what each brings.
func (c Start) setUp(a *game.Act, seat int) (setup engine.Setup, preface string, err error) {
	me := a.Me()
	if c.Own.isEmpty() {
		if c.Own, err = c.usualDeck(a); err != nil {
			return setup, "", err
		}
	}
	designs := map[string]engine.Design{}
	own, err := c.Own.gather(a, designs)
	if err != nil {
		return setup, "", err
	}
	bots := gathered{own.copies, "the same cards"}
	if !c.Bots.isEmpty() {
		if bots, err = c.Bots.gather(a, designs); err != nil {
			return setup, "", err
		}
	}
	setup = engine.Setup{Settings: battle.Settings(a.State), Seats: make([]engine.Seat, 2)}
	setup.Seats[seat] = engine.Seat{Name: me.Name, Deck: own.copies, Balances: battle.BalancesOf(me)}
	setup.Seats[1-seat] = engine.Seat{Name: opponentOf(me), Deck: bots.copies, Balances: battle.BalancesOf(me)}
	for _, name := range slices.Sorted(maps.Keys(designs)) {
		setup.Cards = append(setup.Cards, designs[name])
	}
	return setup, fmt.Sprintf("You bring %s, and it brings %s. It cannot see your hand. A practice is private, "+
		"has no deadline, and changes nothing in the game (B18).", own.about, bots.about), nil
}

// opponentOf returns the bot's name, unless the player has it too.
func opponentOf(player game.Player) string {
	return lo.Ternary(words.Fold(player.Name) == words.Fold(botName), "Automaton", botName)
}

// usualDeck returns the player's only deck, or a ready-made one if e has none.
func (c Start) usualDeck(a *game.Act) (Deck, error) {
	names := collection.Of(a.State, a.Actor).DeckNames()
	switch len(names) {
	case 0:
		return Deck{Ready: starter}, nil
	case 1:
		return Deck{Name: names[0]}, nil
	}
	refusal := game.Refuse("B18", "You have several decks, so name one: %s", notice.Stop(notice.Or(names)))
	for _, c.Own.Name = range names {
		refusal.Try = append(refusal.Try, c.Sentence())
	}
	return Deck{}, refusal
}

// examples returns some ways for a player to start.
func examples(s *game.State, player game.PlayerID) []string {
	own := Deck{Ready: starter}
	if names := collection.Of(s, player).DeckNames(); len(names) > 0 {
		own = Deck{Name: names[0]}
	}
	return []string{Start{Own: own}.Sentence(), Start{Own: Deck{Ready: "Things"}, Bots: Deck{Ready: "Attack"}}.Sentence()}
}
