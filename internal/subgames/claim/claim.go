// Package claim is disputes (O3). Any player may dispute a result, and the claim
// stays on record until an officer who is no party to it decides. Deciding changes
// nothing else: each subgame has its own remedies.
package claim

import (
	"fmt"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A Status says how a claim stands.
type Status string

// A claim is Open until it takes any other status.
const (
	Open      Status = "open"
	Upheld    Status = "upheld"
	Denied    Status = "denied"
	Withdrawn Status = "withdrawn"
)

// A Claim is one player's dispute of one matter.
type Claim struct {
	ID       int           `json:"id"`
	Claimant game.PlayerID `json:"claimant"`
	Against  game.Matter   `json:"against"`
	Grounds  string        `json:"grounds,omitempty"`
	Raised   game.Time     `json:"raised"`

	Status   Status        `json:"status"`
	ClosedBy game.PlayerID `json:"closed_by,omitempty"`
	Reason   string        `json:"reason,omitempty"` // for closing it
}

func (c Claim) Key() int   { return c.ID }
func (c Claim) Live() bool { return c.Status == Open }

// Matter returns the name under which players refer to the claim.
func (c Claim) Matter() game.Matter { return game.Matter{Kind: "Claim", Number: c.ID} }

// Claims lists every claim. The live ones await an officer.
const Claims game.Table[Claim] = "claims"

func (c Claim) story(format string, args ...any) game.Story {
	return game.Story{Line: notice.Sentence(format, args...), Rule: "O3", About: []game.Matter{c.Matter(), c.Against, c.Claimant.Matter()}}
}

type raised struct {
	Claim Claim `json:"claim"`
}

func (raised) Kind() string          { return "claim.raised" }
func (e raised) Apply(s *game.State) { Claims.Put(s, e.Claim) }

func (e raised) Tell(s *game.State) game.Story {
	return e.Claim.story("%s disputed %s, in %s", s.Name(e.Claim.Claimant), e.Claim.Against, e.Claim.Matter())
}

type closed struct {
	Claim  int           `json:"claim"`
	Status Status        `json:"status"`
	By     game.PlayerID `json:"by,omitempty"`
	Reason string        `json:"reason,omitempty"`
}

func (closed) Kind() string { return "claim.closed" }

func (e closed) Apply(s *game.State) {
	Claims.Change(s, e.Claim, func(c *Claim) { c.Status, c.ClosedBy, c.Reason = e.Status, e.By, e.Reason })
}

func (e closed) Tell(s *game.State) game.Story {
	c, _ := Claims.Get(s, e.Claim)
	return c.story("%s, on %s, was %s", c.Matter(), c.Against, c.Status)
}

// A View is a claim as reports and pages show it.
type View struct {
	ID       int       `json:"id"`
	Status   Status    `json:"status"`
	Claimant string    `json:"claimant"`
	Against  string    `json:"against"` // "Duel 1"
	Grounds  string    `json:"grounds"`
	Raised   game.Date `json:"raised"`
	ClosedBy string    `json:"closed_by,omitempty"`
	Reason   string    `json:"reason,omitempty"`
}

// View returns what anyone may know of the claim.
func (c Claim) View(s *game.State) View {
	v := View{ID: c.ID, Status: c.Status, Claimant: s.Name(c.Claimant), Against: c.Against.String(), Grounds: c.Grounds, Raised: s.Date(c.Raised), Reason: c.Reason}
	if !c.Live() {
		v.ClosedBy = s.Name(c.ClosedBy)
	}
	return v
}

// Views returns every claim, oldest first, in a list that is never nil.
func Views(s *game.State) []View {
	return lo.Map(Claims.All(s), func(c Claim, _ int) View { return c.View(s) })
}

// String tells the whole of a claim in a few sentences.
func (v View) String() string {
	text := fmt.Sprintf("Claim %d: %s disputed %s on %s.", v.ID, v.Claimant, v.Against, v.Raised)
	if v.Grounds != "" {
		text += " Grounds: " + notice.Stop(v.Grounds)
	}
	if v.Status != Open {
		text += fmt.Sprintf(" %s %s it.", v.ClosedBy, verbs[v.Status].past)
	}
	return text
}
