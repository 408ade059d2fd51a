// Package roster keeps who plays, at which addresses, and who holds office.
package roster

import (
	_ "embed"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// Subgame is the roster's part of the rulebook.
var Subgame = game.Subgame{
	Name:      "The roster",
	Events:    []game.Event{Renamed{}, AddressesSet{}, Deregistered{}, OfficeChanged{}, ProofChosen{}, AddressProposed{}, AddressSettled{}},
	Deadlines: deadlines,
	Postpone:  postpone,
	YesOrNo:   yesOrNo,
	Status:    status,
	Help:      help,
}

//go:embed sentences.txt
var wordings string

// Sentences are the ways of saying the roster's commands.
var Sentences = sentence.Book{Wordings: wordings, Build: map[string]func(sentence.Match) (game.Command, error){
	"roster.register": func(m sentence.Match) (game.Command, error) {
		return Register{Name: m.Text("name"), Address: strings.ToLower(m.Text("address"))}, nil
	},
	"roster.rename": func(m sentence.Match) (game.Command, error) {
		return Rename{Player: whom(m), To: m.Text("name")}, nil
	},
	"roster.address": func(m sentence.Match) (game.Command, error) {
		return ChangeAddress{Player: whom(m), Address: strings.ToLower(m.Text("address")), Remove: m.Has("remove")}, nil
	},
	"roster.answer": func(m sentence.Match) (game.Command, error) {
		return AnswerAddress{Address: strings.ToLower(m.Text("address")), Mine: !m.Has("object")}, nil
	},
	"roster.deregister": func(m sentence.Match) (game.Command, error) {
		return Deregister{Player: whom(m)}, nil
	},
	"roster.appoint": func(m sentence.Match) (game.Command, error) {
		return Appoint{Player: m.Text("player"), Role: roleIn(m)}, nil
	},
	"roster.dismiss": func(m sentence.Match) (game.Command, error) {
		return Dismiss{Player: whom(m), Role: roleIn(m)}, nil
	},
	"roster.proof": func(m sentence.Match) (game.Command, error) {
		return ChooseProof{Always: !m.Has("off")}, nil
	},
}}

// A Whom is the player that a command is about: by name, or empty for the actor.
type Whom string

func whom(m sentence.Match) Whom {
	if m.Text("player") == m.Me {
		return ""
	}
	return Whom(m.Text("player"))
}

func (w Whom) find(a *game.Act) (game.Player, error) {
	if w == "" {
		return a.Me(), nil
	}
	return a.RequirePlayer(string(w))
}

// terms lets a player do to emself, with proof, what only an officer may do to another.
func (w Whom) terms() game.Terms {
	if w == "" {
		return game.Terms{Proof: true}
	}
	return game.Terms{Office: game.AnyOfficer}
}

func roleIn(m sentence.Match) Role { return Role{game.Office(m.Text("office")), m.Has("deputy")} }

func help(s *game.State, id game.PlayerID, b *notice.Body) {
	b.Say("Your registration:")
	b.Send("I add the address me@example.org.")
	b.Send(ChooseProof{Always: !s.Player(id).ProveAll}.Sentence())
	if s.Player(id).MayActAs(game.AnyOfficer) {
		b.Say("As an officer, the roster:")
		b.Send("I register NAME with address ADDRESS.")
		b.Send("I rename NAME to NEW NAME.")
		b.Send("I deregister NAME.")
		b.Send("I appoint NAME as deputy Dealer.")
		b.Send("On behalf of NAME, I roll.")
	}
}
