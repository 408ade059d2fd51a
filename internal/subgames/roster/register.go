package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// Register puts a new player on the roster.
type Register struct{ Name, Address string }

func (c Register) Sentence() string {
	return fmt.Sprintf(`I register "%s" with address %s.`, c.Name, c.Address)
}

func (Register) Terms() game.Terms       { return game.Terms{Office: game.AnyOfficer, Discreet: true} }
func (c Register) NewNames() []game.Name { return []game.Name{{Kind: game.PlayerName, Text: c.Name}} }

func (c Register) Done(a *game.Act) bool {
	_, registered := a.PlayerNamed(c.Name)
	return registered
}

func (c Register) Perform(a *game.Act) error {
	if _, err := enrol(a, game.Player{Name: c.Name, Addresses: []string{c.Address}}); err != nil {
		return err
	}
	a.Announce("%s {registers|has registered} %s", a.Name(a.Sender), c.Name)
	b := a.Post()
	b.Say("%s is a player, with no Amplitude or Genechips until an officer sets them. To see what e can do, e may send", c.Name)
	b.Send("I request help.")
	return nil
}

func enrol(a *game.Act, player game.Player) (game.PlayerID, error) {
	if err := checkName(a, 0, player.Name); err != nil {
		return 0, err
	}
	for _, address := range player.Addresses {
		if err := checkAddress(a, address); err != nil {
			return 0, err
		}
	}
	player.ID, player.Registered = game.PlayerID(game.Players.NextID(a.State)), a.Now()
	a.Record(game.Registered{Player: player})
	return player.ID, nil
}

// pronouns would make a sentence about one player read as about another.
var pronouns = []string{"i", "me", "my", "myself", "you", "em", "them", "him", "her", "it", "admin", "the admin"}

var playerNames = game.IndexNames(game.Players, func(p game.Player) string { return p.Name })

func checkName(a *game.Act, bearer game.PlayerID, name string) error {
	if err := playerNames.Check(a.State, "player", name, int(bearer)); err != nil {
		return err
	}
	if slices.Contains(pronouns, words.Fold(name)) {
		return game.Refuse("M6", "%q means something else in a sentence. Choose another name.", name)
	}
	if other, taken := a.PlayerNamed(name); taken && other.ID != bearer {
		return game.Refuse("M6", "A player is named %s already. Choose another name.", other.Name)
	}
	if pot, taken := a.PotNamed(name); taken {
		return game.Refuse("O4", "A pot is named %s, and a sentence could not tell the two apart. Choose another name.", pot.Name)
	}
	return a.CheckNotCurrency(name)
}

var addressShape = regexp.MustCompile(`^[\w!#$%&'*+/=?^{|}~-]+(\.[\w!#$%&'*+/=?^{|}~-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)*$`)

func checkAddress(a *game.Act, address string) error {
	const longest = 254
	if !addressShape.MatchString(address) || len(address) > longest {
		return game.Refuse("M6", "%q is not an address. Write it in ASCII, like erin@example.test.", notice.Excerpt(address, 80))
	}
	if address == a.List || address == a.Bot {
		return game.Refuse("M6", "%s is the list's or the bot's own address. Give one that only the player reads.", address)
	}
	if owner, taken := a.PlayerAt(address); taken {
		return game.Refuse("M6", "%s is %s's address already. An address belongs to one player.", address, owner.Name)
	}
	if owner, taken := byProposal.First(a.State, address); taken {
		return game.Refuse("M11", "%s is waiting for %s to confirm it already.", address, owner.Name)
	}
	return nil
}

// Rename changes a player's name.
type Rename struct {
	Player Whom
	To     string
}

func (c Rename) Sentence() string {
	if c.Player == "" {
		return fmt.Sprintf(`I rename myself to "%s".`, c.To)
	}
	return fmt.Sprintf(`I rename %s to "%s".`, c.Player, c.To)
}

func (Rename) Terms() game.Terms       { return game.Terms{Office: game.AnyOfficer} }
func (c Rename) NewNames() []game.Name { return []game.Name{{Kind: game.PlayerName, Text: c.To}} }

func (c Rename) Perform(a *game.Act) error {
	player, err := c.Player.find(a)
	if err != nil {
		return err
	}
	if err := checkName(a, player.ID, c.To); err != nil {
		return err
	}
	a.Announce("%s {renames|has renamed} %s to %s", a.Name(a.Sender), player.Name, c.To)
	a.Record(Renamed{player.ID, player.Name, c.To})
	a.Post().Say("From now on, sentences must say %s. Eir balances, cards and games are unchanged.", c.To)
	return nil
}

// Renamed gives a player a new name.
type Renamed struct {
	Player game.PlayerID `json:"player"`
	From   string        `json:"from"`
	To     string        `json:"to"`
}

func (Renamed) Kind() string { return "player.renamed" }

func (e Renamed) Apply(s *game.State) {
	game.Players.Change(s, int(e.Player), func(p *game.Player) { p.Name = e.To })
}

func (e Renamed) Tell(*game.State) game.Story {
	return story(e.Player, "M6", "%s was renamed to %s", e.From, e.To)
}

func story(about game.PlayerID, rule, format string, args ...any) game.Story {
	return game.Story{Line: notice.Sentence(format, args...), Rule: rule, About: []game.Matter{about.Matter()}}
}

// Deregister takes a player off the roster.
type Deregister struct{ Player Whom }

func (c Deregister) Sentence() string {
	return notice.Stop(strings.TrimSpace("I deregister " + string(c.Player)))
}

func (c Deregister) Terms() game.Terms { return c.Player.terms() }

func (c Deregister) Perform(a *game.Act) error {
	player, err := c.Player.find(a)
	if err != nil {
		return err
	}
	if c.Player == "" {
		a.Announce("%s {deregisters|has deregistered}", player.Name)
	} else {
		a.Announce("%s {deregisters|has deregistered} %s", a.Name(a.Sender), player.Name)
	}
	for _, subgame := range slices.Backward(a.Subgames) { // Battles end before collections go
		if subgame.Leave != nil {
			if err := subgame.Leave(a, player.ID); err != nil {
				return err
			}
		}
	}
	a.Record(Deregistered{player.ID})
	a.Post().Say("%s is no longer a player, and holds no office. An officer can register em anew.", player.Name)
	return nil
}

// Deregistered takes a player off the roster, and out of office.
type Deregistered struct {
	Player game.PlayerID `json:"player"`
}

func (Deregistered) Kind() string { return "player.deregistered" }

func (e Deregistered) Apply(s *game.State) {
	game.Players.Change(s, int(e.Player), func(p *game.Player) { p.Left, p.Offices, p.DeputyFor = true, nil, nil })
}

func (e Deregistered) Tell(s *game.State) game.Story {
	return story(e.Player, "D10", "%s was deregistered", s.Name(e.Player))
}
