package roster

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// ChangeAddress adds or removes one of a player's addresses (M6).
type ChangeAddress struct {
	Player  Whom
	Address string
	Remove  bool
}

func (c ChangeAddress) Sentence() string {
	verb, preposition := "add", "to"
	if c.Remove {
		verb, preposition = "remove", "from"
	}
	if c.Player == "" {
		return fmt.Sprintf("I %s the address %s.", verb, c.Address)
	}
	return notice.Sentence("I %s the address %s %s %s", verb, c.Address, preposition, c.Player)
}

func (c ChangeAddress) Terms() game.Terms {
	terms := c.Player.terms()
	terms.Discreet = true
	return terms
}

func (c ChangeAddress) Perform(a *game.Act) error {
	player, err := c.Player.find(a)
	if err != nil {
		return err
	}
	if c.Remove {
		return c.remove(a, player)
	}
	if c.Address == player.Proposed.Address && !isForAnother(a, player) {
		a.Announce("%s {confirms|has confirmed} %s's new address", a.Name(a.Sender), player.Name)
		settle(a, player, true)
		return nil
	}
	if err := checkAddress(a, c.Address); err != nil {
		return err
	}
	if isForAnother(a, player) {
		return propose(a, player, c.Address)
	}
	c.set(a, player, append(slices.Clone(player.Addresses), c.Address))
	return nil
}

func (c ChangeAddress) remove(a *game.Act, player game.Player) error {
	switch {
	case c.Address == player.Proposed.Address:
		a.Announce("%s {removes|has removed} the address that was added for %s", a.Name(a.Sender), player.Name)
		settle(a, player, false)
	case !slices.Contains(player.Addresses, c.Address):
		return game.Refuse("M6", "%s is not one of %s's addresses.", c.Address, player.Name)
	case player.Proposed.Address != "" && isForAnother(a, player):
		return game.Refuse("M11", "%s keeps eir addresses while e may object to a new one, which is until %s. Remove this one after that.",
			player.Name, a.When(player.Proposed.Due))
	case len(player.Addresses) == 1:
		return game.Refuse("M6", "That is %s's only address. Add another first.", player.Name)
	default:
		c.set(a, player, lo.Without(player.Addresses, c.Address))
	}
	return nil
}

// set makes the change. If it is not the player's own, e is told at every address that e had.
func (c ChangeAddress) set(a *game.Act, player game.Player, addresses []string) {
	a.Record(AddressesSet{player.ID, addresses})
	whose := player.Name + "'s"
	if player.ID == a.Sender {
		whose = "eir"
	}
	a.Announce("%s {changes|has changed} %s addresses", a.Name(a.Sender), whose)
	postAddresses(a, a.Player(player.ID))
	if player.ID == a.Sender {
		return
	}
	for _, older := range player.Addresses {
		mail := a.Write(player.ID, "Your addresses have changed")
		mail.Address = older
		mail.Lead.Line("%s has %s the address %s.", a.Name(a.Sender), lo.Ternary(c.Remove, "removed", "added"), c.Address)
		mail.Content.Say("You are now registered at %s. If that is wrong, tell the list, another officer or the admin at once (M11).", notice.And(addresses))
	}
}

func postAddresses(a *game.Act, player game.Player) {
	if len(player.Addresses) == 1 {
		a.Post().Say("%s now has one address, and private mail goes to it.", player.Name)
	} else {
		a.Post().Say("%s now has %d addresses, and may write from any. Private mail goes to the oldest.", player.Name, len(player.Addresses))
	}
}

// AddressesSet replaces a player's addresses.
type AddressesSet struct {
	Player    game.PlayerID `json:"player"`
	Addresses []string      `json:"addresses"`
}

func (AddressesSet) Kind() string { return "player.addresses" }

func (e AddressesSet) Apply(s *game.State) {
	game.Players.Change(s, int(e.Player), func(p *game.Player) { p.Addresses = e.Addresses })
}

func (e AddressesSet) Tell(s *game.State) game.Story {
	return story(e.Player, "M6", "%s's addresses were changed", s.Name(e.Player))
}

// ChooseProof asks for proof on all of a player's actions, or only where M7 needs it.
type ChooseProof struct{ Always bool }

func (c ChooseProof) Sentence() string {
	if c.Always {
		return "I require proof for all my actions."
	}
	return "I require proof only where the rules do."
}

// Terms asks no proof for turning it on, because the worst that a forger could do
// is make the player confirm eir actions.
func (ChooseProof) Terms() game.Terms       { return game.Terms{} }
func (c ChooseProof) Done(a *game.Act) bool { return a.Me().ProveAll == c.Always }

func (c ChooseProof) Perform(a *game.Act) error {
	a.Record(ProofChosen{a.Actor, c.Always})
	b := a.Post()
	if c.Always {
		a.Announce("%s {requires|now requires} proof for all eir actions", a.Me().Name)
		b.Say("Unless eir mail is signed by DKIM, each action waits for em to confirm it (M7). To end this, e may post")
	} else {
		a.Announce("%s {requires|now requires} proof only where the rules do", a.Me().Name)
		b.Say("Eir ordinary actions need only a registered address (M7). To change this, e may post")
	}
	b.Send(ChooseProof{!c.Always}.Sentence())
	return nil
}

// ProofChosen records whether a player wants proof for everything.
type ProofChosen struct {
	Player game.PlayerID `json:"player"`
	Always bool          `json:"always"`
}

func (ProofChosen) Kind() string { return "player.proof" }

func (e ProofChosen) Apply(s *game.State) {
	game.Players.Change(s, int(e.Player), func(p *game.Player) { p.ProveAll = e.Always })
}

func (e ProofChosen) Tell(s *game.State) game.Story {
	if e.Always {
		return story(e.Player, "M7", "%s asked for proof on all eir actions", s.Name(e.Player))
	}
	return story(e.Player, "M7", "%s stopped asking for proof on all eir actions", s.Name(e.Player))
}
