package roster

import (
	"fmt"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// This file holds an address that an officer has added until its player has had eir say (M11).

// leastWait keeps an officer from cutting the wait short by shortening the nweek.
const leastWait = 7 * 24 * game.Hour

// anyAddress is the term under which byProposal finds every player who has a proposal.
const anyAddress = ""

var byProposal = &game.Index[game.Player]{Table: game.Players, Terms: func(p game.Player) []string {
	if p.Proposed.Address == "" {
		return nil
	}
	return []string{anyAddress, p.Proposed.Address}
}}

func propose(a *game.Act, player game.Player, address string) error {
	if player.Proposed.Address != "" {
		return game.Refuse("M11", "%s has yet to confirm %s, and one address waits at a time. Wait for that, or remove it.", player.Name, player.Proposed.Address)
	}
	due := a.Queued.Add(max(a.NWeek(), leastWait))
	a.Record(AddressProposed{player.ID, game.ProposedAddress{Address: address, Due: due}})
	a.Announce("%s {adds|has added} an address for %s to confirm", a.Name(a.Sender), player.Name)
	a.Post().Say("%s has been told in private. The address counts for nothing until e confirms it, or lets %s pass without objecting (M11).",
		player.Name, a.When(due))
	for _, older := range player.Addresses {
		mail := a.Write(player.ID, "Is this new address yours?")
		mail.Address, mail.Cue = older, proposalCue(a.Player(player.ID))
		mail.Lead.Line("%s has added the address %s to your registration.", a.Name(a.Sender), address)
		mail.Content.Say("Whoever reads that address could see your hands and act as you, so it counts for nothing yet (M11). "+
			`Reply "Yes" if it is yours, or "No" if it is not. If you do neither by %s, it becomes yours. In full, the replies are`, a.When(due))
		mail.Content.Send(answers(address)...)
	}
	return nil
}

// proposalCue tells the mail about a player's present proposal from mail about earlier ones.
func proposalCue(player game.Player) game.Cue {
	return game.Cue{Matter: player.ID.Matter(), Choice: player.Proposed.Entry}
}

func answers(address string) []string {
	return []string{AnswerAddress{Address: address, Mine: true}.Sentence(), AnswerAddress{Address: address}.Sentence()}
}

// yesOrNo gives a plain yes or no its meaning, in a reply to the mail about a proposal.
func yesOrNo(a *game.Act) (yes, no game.Command) {
	if me := a.Player(a.Sender); me.Proposed.Address != "" && a.Cue == proposalCue(me) {
		return AnswerAddress{Address: me.Proposed.Address, Mine: true}, AnswerAddress{Address: me.Proposed.Address}
	}
	return nil, nil
}

// AnswerAddress confirms an address that an officer has added, or objects to it.
type AnswerAddress struct {
	Address string
	Mine    bool

	player game.PlayerID // once it is resolved
}

func (c AnswerAddress) Resolve(a *game.Act) (game.Command, error) {
	c.player = a.Actor
	return c, nil
}

// Matter keeps the token of a turn mail from confirming an address.
func (c AnswerAddress) Matter() game.Matter { return c.player.Matter() }
func (AnswerAddress) Check(*game.Act) error { return nil }

func (c AnswerAddress) Sentence() string {
	if c.Mine {
		return fmt.Sprintf("I confirm the address %s.", c.Address)
	}
	return fmt.Sprintf("I object to the address %s.", c.Address)
}

// Terms lets the answer be private, so that the list need not see the address.
func (c AnswerAddress) Terms() game.Terms {
	return game.Terms{Forum: game.Order, Noun: "answer about an address", Rule: "M11", Proof: c.Mine, Discreet: true}
}

func (c AnswerAddress) Perform(a *game.Act) error {
	me := a.Me()
	switch {
	case c.Mine && isForAnother(a, me):
		return game.Refuse("M11", "Only %s can confirm an address of eirs.", me.Name)
	case me.Proposed.Address != c.Address:
		return game.Refuse("M11", "The address %s awaits no answer from %s.", c.Address, me.Name)
	case c.Mine:
		a.Announce("%s {confirms|has confirmed} eir new address", me.Name)
	default:
		a.Announce("%s {objects|has objected} to the address that was added for em", me.Name)
	}
	settle(a, me, c.Mine)
	return nil
}

// isForAnother reports whether an officer, and not the player or the admin, sent the act.
func isForAnother(a *game.Act, player game.Player) bool {
	return a.Sender != 0 && a.Sender != player.ID
}

func settle(a *game.Act, player game.Player, kept bool) {
	a.Record(AddressSettled{player.ID, kept})
	if kept {
		postAddresses(a, a.Player(player.ID))
	} else {
		a.Post().Say("The address never counted, and is gone. %s's other addresses are unchanged (M11).", player.Name)
	}
}

func deadlines(s *game.State) (all []game.Deadline) {
	for _, player := range byProposal.Find(s, anyAddress) {
		all = append(all, game.Deadline{Matter: player.ID.Matter(), Due: player.Proposed.Due, Fire: func(a *game.Act) error {
			a.Announce("%s's new address {counts|now counts}, as e did not object", player.Name)
			settle(a, player, true)
			return nil
		}})
	}
	return all
}

func postpone(a *game.Act, matter game.Matter, by game.Span) bool {
	player := a.Player(game.PlayerID(matter.Number))
	if matter != player.ID.Matter() || player.Proposed.Address == "" {
		return false
	}
	player.Proposed.Due = player.Proposed.Due.Add(by)
	a.Record(AddressProposed{player.ID, player.Proposed})
	return true
}

func status(s *game.State, id game.PlayerID, b *notice.Body) {
	if proposed := s.Player(id).Proposed; proposed.Address != "" {
		b.Say("An officer has added the address %s, which becomes yours unless you object by %s. You may send", proposed.Address, s.When(proposed.Due))
		b.Send(answers(proposed.Address)...)
	}
}

// AddressProposed sets the address that awaits a player's word, and how long it waits.
type AddressProposed struct {
	Player   game.PlayerID        `json:"player"`
	Proposed game.ProposedAddress `json:"proposed"`
}

func (AddressProposed) Kind() string { return "player.address_proposed" }

func (e AddressProposed) Apply(s *game.State) {
	if e.Proposed.Entry == 0 {
		e.Proposed.Entry = s.Entry().Number
	}
	game.Players.Change(s, int(e.Player), func(p *game.Player) { p.Proposed = e.Proposed })
}

func (e AddressProposed) Tell(s *game.State) game.Story {
	return story(e.Player, "M11", "A new address was put to %s, who may object until %s", s.Name(e.Player), s.When(e.Proposed.Due))
}

// AddressSettled makes a proposed address the player's, or drops it.
type AddressSettled struct {
	Player game.PlayerID `json:"player"`
	Kept   bool          `json:"kept"`
}

func (AddressSettled) Kind() string { return "player.address_settled" }

func (e AddressSettled) Apply(s *game.State) {
	game.Players.Change(s, int(e.Player), func(p *game.Player) {
		if e.Kept {
			p.Addresses = append(p.Addresses, p.Proposed.Address)
		}
		p.Proposed = game.ProposedAddress{}
	})
}

func (e AddressSettled) Tell(s *game.State) game.Story {
	if e.Kept {
		return story(e.Player, "M11", "%s's new address began to count", s.Name(e.Player))
	}
	return story(e.Player, "M11", "The address that was put to %s was dropped", s.Name(e.Player))
}
