package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/words"
)

// A PlayerID stays with a player through changes of name and address.
type PlayerID int

// Matter returns the matter under which the player's history is kept.
func (id PlayerID) Matter() Matter { return Matter{"Player", int(id)} }

// An Office is a set of powers over the gamestate.
type Office string

// The offices. The admin has the powers of all.
const (
	Dealer       Office = "Dealer"       // corrects the card game
	Recordkeeper Office = "Recordkeeper" // corrects balances, and the results that move them
	AnyOfficer   Office = "officer"      // in Terms only: the roster, the Clock, settings
)

// A Player is someone on the nomic's roster.
type Player struct {
	ID         PlayerID `json:"id"`
	Name       string   `json:"name"`
	Addresses  []string `json:"addresses"` // in lower case; private mail goes to the first
	Registered Time     `json:"registered"`
	Imported   bool     `json:"imported,omitempty"` // from an existing roster (C1)
	Left       bool     `json:"left,omitempty"`
	Amplitude  int      `json:"amplitude"`
	Genechips  int      `json:"genechips"`
	Vines      int      `json:"vines"`
	Offices    []Office `json:"offices,omitempty"`
	DeputyFor  []Office `json:"deputy_for,omitempty"`
	ProveAll   bool     `json:"prove_all,omitempty"` // wants proof asked for every action (M7)

	Balances map[Currency]int `json:"balances,omitempty"` // of the currencies that officers have created
	Proposed ProposedAddress  `json:"proposed,omitzero"`
}

// A ProposedAddress is one that an officer has added to a player. It is kept out of
// eir Addresses, and so gets no mail and proves nothing, until it counts (M11).
type ProposedAddress struct {
	Address string `json:"address"`
	Due     Time   `json:"due"`             // when it counts, unless e objects
	Entry   int    `json:"entry,omitempty"` // the journal entry that proposed it
}

func (p Player) Key() int   { return int(p.ID) }
func (p Player) Live() bool { return !p.Left }

// Holds reports whether the player holds an office in eir own right.
func (p Player) Holds(office Office) bool { return slices.Contains(p.Offices, office) }

// MayActAs reports whether the player has an office's powers, as holder or deputy.
func (p Player) MayActAs(office Office) bool {
	if office == AnyOfficer {
		return len(p.Offices)+len(p.DeputyFor) > 0
	}
	return p.Holds(office) || slices.Contains(p.DeputyFor, office)
}

// Players is the roster. Those who have left stay in it, but are not live.
const Players Table[Player] = "players"

// Player returns a player, present or past.
func (s *State) Player(id PlayerID) Player {
	player, _ := Players.Get(s, int(id))
	return player
}

// Name returns a player's name. Player 0 is the admin. One who has left is marked
// so if a present player has the name now.
func (s *State) Name(id PlayerID) string {
	if id == 0 {
		return "The admin"
	}
	player := s.Player(id)
	if player.Left {
		if _, taken := s.PlayerNamed(player.Name); taken {
			return player.formerName()
		}
	}
	return player.Name
}

// formerName has brackets, which no player's own name can.
func (p Player) formerName() string { return fmt.Sprintf("%s [former player %d]", p.Name, p.ID) }

var (
	playersByName    = &Index[Player]{Players, func(p Player) []string { return []string{words.Fold(p.Name)} }}
	playersByAddress = &Index[Player]{Players, func(p Player) []string { return p.Addresses }}
)

// Names returns the players' names, no two alike, in a list that is never nil.
func (s *State) Names(players []PlayerID) []string {
	names := lo.Map(players, func(player PlayerID, _ int) string { return s.Name(player) })
	return lo.Map(names, func(name string, i int) string {
		if player := s.Player(players[i]); player.Left && lo.Count(names, name) > 1 {
			return player.formerName()
		}
		return name
	})
}

// PlayerNamed finds a present player by name, in any letter case.
func (s *State) PlayerNamed(name string) (Player, bool) {
	return playersByName.First(s, words.Fold(name))
}

// PlayerAt finds a present player by any of eir addresses (M6).
func (s *State) PlayerAt(address string) (Player, bool) {
	return playersByAddress.First(s, strings.ToLower(address))
}

// IsProposed reports whether an address awaits some player's word (M11).
func (s *State) IsProposed(address string) bool {
	return slices.ContainsFunc(Players.Live(s), func(p Player) bool { return p.Proposed.Address == strings.ToLower(address) })
}

// Holder finds who holds an office.
func (s *State) Holder(office Office) (Player, bool) {
	return lo.Find(Players.Live(s), func(p Player) bool { return p.Holds(office) })
}

// RequirePlayer is PlayerNamed for a command, which is refused if there is no such player.
func (s *State) RequirePlayer(name string) (Player, error) {
	player, found := s.PlayerNamed(name)
	if !found {
		return player, Refuse("M5", "No player is named %s.", name)
	}
	return player, nil
}

// Registered puts a player on the roster, with no balances yet.
type Registered struct {
	Player Player `json:"player"`
}

func (Registered) Kind() string     { return "player.registered" }
func (e Registered) Apply(s *State) { Players.Put(s, e.Player) }

func (e Registered) Tell(*State) Story {
	return Story{e.Player.Name + " was registered.", "M6", []Matter{e.Player.ID.Matter()}}
}
