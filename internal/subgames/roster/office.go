package roster

import (
	"fmt"
	"slices"

	"croupier/internal/game"
)

// A Role is an office, or a deputyship for it. An office has one holder and any
// number of deputies, who have its powers.
type Role struct {
	Office game.Office `json:"office"`
	Deputy bool        `json:"deputy,omitempty"`
}

func (r Role) String() string {
	if r.Deputy {
		return "deputy " + string(r.Office)
	}
	return string(r.Office)
}

func (r Role) offices(player *game.Player) *[]game.Office {
	if r.Deputy {
		return &player.DeputyFor
	}
	return &player.Offices
}

func (r Role) heldBy(player game.Player) bool { return slices.Contains(*r.offices(&player), r.Office) }

var duties = map[game.Office]string{
	game.Dealer:       "cards, collections and Battles",
	game.Recordkeeper: "Duels and balances",
}

// Appoint gives a player a role, in place of any holder.
type Appoint struct {
	Player string
	Role   Role
}

func (c Appoint) Sentence() string { return fmt.Sprintf("I appoint %s as %s.", c.Player, c.Role) }
func (Appoint) Terms() game.Terms  { return game.Terms{Office: game.AnyOfficer} }

func (c Appoint) Done(a *game.Act) bool {
	player, _ := a.PlayerNamed(c.Player)
	return c.Role.heldBy(player)
}

func (c Appoint) Perform(a *game.Act) error {
	player, err := a.RequirePlayer(c.Player)
	if err != nil {
		return err
	}
	if c.Role.heldBy(player) {
		return game.Refuse("O2", "%s is %s already.", player.Name, c.Role)
	}
	for _, subgame := range a.Subgames {
		if subgame.MayHold != nil && !c.Role.Deputy {
			if err := subgame.MayHold(a.State, player.ID, c.Role.Office); err != nil {
				return err
			}
		}
	}
	a.Announce("%s {appoints|has appointed} %s as %s", a.Name(a.Sender), player.Name, c.Role)
	b := a.Post()
	if holder, filled := a.Holder(c.Role.Office); filled && !c.Role.Deputy {
		a.Record(OfficeChanged{holder.ID, c.Role, false})
		b.Say("%s is no longer %s.", holder.Name, c.Role)
	}
	a.Record(OfficeChanged{player.ID, c.Role, true})
	b.Say("%s may now correct %s, and keep the roster, the Clock and the settings. For the sentences, e may send", player.Name, duties[c.Role.Office])
	b.Send("I request help.")
	return nil
}

// Dismiss takes a role from a player, or lets its holder resign.
type Dismiss struct {
	Player Whom
	Role   Role
}

func (c Dismiss) Sentence() string {
	if c.Player == "" {
		return fmt.Sprintf("I resign as %s.", c.Role)
	}
	return fmt.Sprintf("I dismiss %s as %s.", c.Player, c.Role)
}

func (c Dismiss) Terms() game.Terms { return c.Player.terms() }

func (c Dismiss) Perform(a *game.Act) error {
	player, err := c.Player.find(a)
	if err != nil {
		return err
	}
	if !c.Role.heldBy(player) {
		return game.Refuse("O2", "%s is not %s.", player.Name, c.Role)
	}
	if c.Player == "" {
		a.Announce("%s {resigns|has resigned} as %s", player.Name, c.Role)
	} else {
		a.Announce("%s {dismisses|has dismissed} %s as %s", a.Name(a.Sender), player.Name, c.Role)
	}
	a.Record(OfficeChanged{player.ID, c.Role, false})
	b := a.Post()
	b.Say("Play goes on. Any officer, or the admin, may fill the post with")
	b.Send(Appoint{"NAME", c.Role}.Sentence())
	return nil
}

// OfficeChanged gives a player a role, or takes it away.
type OfficeChanged struct {
	Player game.PlayerID `json:"player"`
	Role   Role          `json:"post"`
	Holds  bool          `json:"holds"`
}

func (OfficeChanged) Kind() string { return "player.office" }

func (e OfficeChanged) Apply(s *game.State) {
	game.Players.Change(s, int(e.Player), func(p *game.Player) {
		offices := e.Role.offices(p)
		*offices = slices.DeleteFunc(*offices, func(office game.Office) bool { return office == e.Role.Office })
		if e.Holds {
			*offices = append(*offices, e.Role.Office)
		}
	})
}

func (e OfficeChanged) Tell(s *game.State) game.Story {
	if e.Holds {
		return story(e.Player, "O2", "%s became %s", s.Name(e.Player), e.Role)
	}
	return story(e.Player, "O2", "%s ceased to be %s", s.Name(e.Player), e.Role)
}
