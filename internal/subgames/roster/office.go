package roster

import (
	"fmt"
	"slices"

	"croupier/internal/game"
)

// A Post is an office, or a deputyship for it. An office has one holder and any
// number of deputies, who have its powers.
type Post struct {
	Office game.Office `json:"office"`
	Deputy bool        `json:"deputy,omitempty"`
}

func (p Post) String() string {
	if p.Deputy {
		return "deputy " + string(p.Office)
	}
	return string(p.Office)
}

func (p Post) list(player *game.Player) *[]game.Office {
	if p.Deputy {
		return &player.DeputyFor
	}
	return &player.Offices
}

func (p Post) heldBy(player game.Player) bool { return slices.Contains(*p.list(&player), p.Office) }

var duties = map[game.Office]string{
	game.Dealer:       "cards, collections and Battles",
	game.Recordkeeper: "Duels and balances",
}

// Appoint gives a player a post, in place of any holder.
type Appoint struct {
	Player string
	Post   Post
}

func (c Appoint) Sentence() string { return fmt.Sprintf("I appoint %s as %s.", c.Player, c.Post) }
func (Appoint) Terms() game.Terms  { return game.Terms{Office: game.AnyOfficer} }

func (c Appoint) Done(a *game.Act) bool {
	player, _ := a.PlayerNamed(c.Player)
	return c.Post.heldBy(player)
}

func (c Appoint) Perform(a *game.Act) error {
	player, err := a.MustName(c.Player)
	if err != nil {
		return err
	}
	if c.Post.heldBy(player) {
		return game.Refuse("O2", "%s is %s already.", player.Name, c.Post)
	}
	for _, subgame := range a.Subgames {
		if subgame.MayHold != nil && !c.Post.Deputy {
			if err := subgame.MayHold(a.State, player.ID, c.Post.Office); err != nil {
				return err
			}
		}
	}
	a.Announce("%s {appoints|has appointed} %s as %s", a.Name(a.Sender), player.Name, c.Post)
	b := a.Post()
	if holder, filled := a.Holder(c.Post.Office); filled && !c.Post.Deputy {
		a.Record(OfficeChanged{holder.ID, c.Post, false})
		b.Say("%s is no longer %s.", holder.Name, c.Post)
	}
	a.Record(OfficeChanged{player.ID, c.Post, true})
	b.Say("%s may now correct %s, and keep the roster, the Clock and the settings. For the sentences, e may send", player.Name, duties[c.Post.Office])
	b.Send("I request help.")
	return nil
}

// Dismiss takes a post from a player, or lets its holder resign.
type Dismiss struct {
	Player Whom
	Post   Post
}

func (c Dismiss) Sentence() string {
	if c.Player == "" {
		return fmt.Sprintf("I resign as %s.", c.Post)
	}
	return fmt.Sprintf("I dismiss %s as %s.", c.Player, c.Post)
}

func (c Dismiss) Terms() game.Terms { return c.Player.terms() }

func (c Dismiss) Perform(a *game.Act) error {
	player, err := c.Player.find(a)
	if err != nil {
		return err
	}
	if !c.Post.heldBy(player) {
		return game.Refuse("O2", "%s is not %s.", player.Name, c.Post)
	}
	if c.Player == "" {
		a.Announce("%s {resigns|has resigned} as %s", player.Name, c.Post)
	} else {
		a.Announce("%s {dismisses|has dismissed} %s as %s", a.Name(a.Sender), player.Name, c.Post)
	}
	a.Record(OfficeChanged{player.ID, c.Post, false})
	b := a.Post()
	b.Say("Play goes on. Any officer, or the admin, may fill the post with")
	b.Send(Appoint{"NAME", c.Post}.Sentence())
	return nil
}

// OfficeChanged gives a player a post, or takes it away.
type OfficeChanged struct {
	Player game.PlayerID `json:"player"`
	Post   Post          `json:"post"`
	Holds  bool          `json:"holds"`
}

func (OfficeChanged) Kind() string { return "player.office" }

func (e OfficeChanged) Apply(s *game.State) {
	game.Players.Change(s, int(e.Player), func(p *game.Player) {
		offices := e.Post.list(p)
		*offices = slices.DeleteFunc(*offices, func(office game.Office) bool { return office == e.Post.Office })
		if e.Holds {
			*offices = append(*offices, e.Post.Office)
		}
	})
}

func (e OfficeChanged) Tell(s *game.State) game.Story {
	if e.Holds {
		return story(e.Player, "O2", "%s became %s", s.Name(e.Player), e.Post)
	}
	return story(e.Player, "O2", "%s ceased to be %s", s.Name(e.Player), e.Post)
}
