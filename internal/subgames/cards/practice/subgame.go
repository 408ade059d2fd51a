package practice

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/engine"
)

// Subgame is practice, as the judge sees it.
var Subgame = game.Subgame{
	Name:    "Practice",
	Tables:  []string{string(practices), string(positions)},
	Events:  []game.Event{begun{}, advanced{}},
	Names:   names,
	Divert:  divert,
	Help:    help,
	Refused: refused,
}

// draftName is the kind of name that an open draft has. Only a practice can use one as a card.
const draftName game.NameKind = "draft"

func names(s *game.State, reader game.PlayerID) (found []game.Name) {
	for _, draft := range catalogue.Drafts.Live(s) {
		found = append(found, game.Name{Kind: draftName, Text: draft.Name})
	}
	p, practising := running(s, reader)
	if !practising {
		return found
	}
	for _, name := range p.Names {
		found = append(found, game.Name{Kind: game.CardName, Text: name})
	}
	bot := opponentOf(s.Player(reader))
	for _, name := range []game.Name{{Text: bot}, {Text: "the bot", Means: bot}} {
		if _, taken := s.PlayerNamed(name.Text); !taken {
			name.Kind = game.PlayerName
			found = append(found, name)
		}
	}
	return found
}

// refused sends the turn mail again, so that the player has a mail to answer.
func refused(a *game.Act) {
	if _, practising := running(a.State, a.Sender); practising && isAboutPractice(a, nil) {
		writeAtClose(a, "")
	}
}

func help(s *game.State, player game.PlayerID, body *notice.Body) {
	if p, practising := running(s, player); practising {
		body.Say("You are playing %s against the bot. You may send", p.matter())
		body.Send(Show{}.Sentence(), Order{Order: engine.Order{Kind: engine.Concede}, Meant: battle.Always}.Sentence())
	} else if player != 0 && s.IsOn(collection.Switch) {
		body.Say("To battle the bot in private, with a deck or any cards and drafts, mail it a line like")
		body.Send(examples(s, player)[0])
	}
}
