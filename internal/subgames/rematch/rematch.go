// Package rematch works out whether "I challenge Bob to a rematch." means a Duel
// or a Battle, and on what terms (B17).
package rematch

import (
	_ "embed"
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/duel"
)

//go:embed sentences.txt
var wordings string

// Sentences are the ways to ask for a rematch. One that states a wager is a plain challenge to a Duel.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"rematch": func(m sentence.Match) (game.Command, error) {
		return Rematch{m.Texts("opponent"), game.Matter{Kind: m.Text("kind"), Number: m.Int("number")}, m.Text("deck")}, nil
	},
}}

// Rematch repeats a finished Duel or Battle. Any of its parts may be left unsaid.
type Rematch struct {
	Opponents []string
	Of        game.Matter
	Deck      string
}

func (c Rematch) Sentence() string {
	text := "I demand a rematch"
	if len(c.Opponents) > 0 {
		text = "I challenge " + notice.And(c.Opponents) + " to a rematch"
	}
	if c.Of.Number != 0 {
		text += " of " + c.Of.String()
	} else if c.Of.Kind != "" {
		text += " of our last " + c.Of.Kind
	}
	if c.Deck != "" {
		text += ", using " + c.Deck
	}
	return notice.Stop(text)
}

func (Rematch) Terms() game.Terms           { return game.Terms{} }
func (c Rematch) Perform(a *game.Act) error { return game.PerformResolved(a, c) }

// Resolve repeats whichever ended last. If a Duel and a Battle ended within an nday of
// each other, either may be the one in the player's mind.
func (c Rematch) Resolve(a *game.Act) (game.Command, error) {
	invitation, lastBattle, battled := battle.Rematch(a.State, a.Actor, battle.Which{Number: c.Of.Number, Players: c.Opponents}, c.Deck)
	challenge, lastDuel, duelled := duel.Rematch(a.State, a.Actor, duel.Which{Number: c.Of.Number, Players: c.Opponents})
	battled = battled && c.Of.Kind != "Duel"
	duelled = duelled && c.Of.Kind != "Battle" && c.Deck == ""
	switch lead := game.Span(lastBattle.Ended - lastDuel.Ended); {
	case battled && (!duelled || lead >= a.NDay()):
		return invitation, nil
	case duelled && (!battled || -lead >= a.NDay()):
		return challenge, nil
	case battled:
		return nil, game.Refuse("B17", "That could be a rematch of Duel %d or of Battle %d. Say which.", lastDuel.ID, lastBattle.ID).
			Instead(challenge.Sentence(), invitation.Sentence())
	}
	return nil, c.nothingToRepeat(a)
}

func (c Rematch) nothingToRepeat(a *game.Act) error {
	reason := fmt.Sprintf("%s has finished no such Duel or Battle, so there is none to repeat.", a.Me().Name)
	if len(c.Opponents) == 0 {
		if c.Of.Kind == "" && c.Deck == "" {
			return game.ErrNotMeant
		}
		return game.Refuse("B17", "%s", reason)
	}
	return game.Refuse("B17", "%s Say what the challenge is to.", reason).Instead(
		duel.Challenge{Opponent: c.Opponents[0], Wager: 1}.Sentence(), battle.Invite{Opponents: c.Opponents, Deck: c.Deck}.Sentence())
}
