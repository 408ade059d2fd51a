package duel

import (
	"fmt"

	"croupier/internal/game"
)

var events = []game.Event{issued{}, accepted{}, rolled{}, tied{}, ended{}, reversed{}, postponed{}, limitLifted{}, rolledFreely{}, ordered{}}

func (d Duel) story(rule, format string, args ...any) game.Story {
	about := []game.Matter{d.Matter(), d.Challenger.Matter(), d.Challenged.Matter()}
	return game.Story{Line: fmt.Sprintf(format, args...), Rule: rule, About: about}
}

// issued is a challenge, which starts its challenger's limit.
type issued struct {
	Duel      Duel      `json:"duel"`
	LimitEnds game.Time `json:"limit_ends"`
}

func (issued) Kind() string { return "duel.issued" }

func (e issued) Apply(s *game.State) {
	duels.Put(s, e.Duel)
	changeDuellist(s, e.Duel.Challenger, func(p *duellist) { p.Limits = append(p.Limits, period{e.Duel.ID, e.LimitEnds}) })
}

func (e issued) Tell(s *game.State) game.Story {
	d := e.Duel
	return d.story("p29.1", "%s challenged %s to %s, wagering %d Amplitude.", s.Name(d.Challenger), s.Name(d.Challenged), d, d.Wager)
}

type accepted struct {
	Duel int       `json:"duel"`
	Due  game.Time `json:"due"`
}

func (accepted) Kind() string          { return "duel.accepted" }
func (e accepted) Apply(s *game.State) { openRound(s, e.Duel, Rolling, e.Due) }

func (e accepted) Tell(s *game.State) game.Story {
	d := duels.Current(s, e.Duel)
	return d.story("p29.3", "%s accepted %s.", s.Name(d.Challenged), d)
}

type tied struct {
	Duel int       `json:"duel"`
	Due  game.Time `json:"due"`
}

func (tied) Kind() string          { return "duel.tied" }
func (e tied) Apply(s *game.State) { openRound(s, e.Duel, Tied, e.Due) }

func (e tied) Tell(s *game.State) game.Story {
	d := duels.Current(s, e.Duel)
	score, _ := d.score(d.Challenger)
	return d.story("p29.6", "%s was tied at %d.", d, score)
}

func openRound(s *game.State, id int, status Status, due game.Time) {
	duels.Change(s, id, func(d *Duel) {
		d.Status, d.Due, d.Rounds = status, due, append(d.Rounds, Round{Mail: s.Entry().Mail})
	})
}

type rolled struct {
	Duel  int   `json:"duel"`
	Throw Throw `json:"throw"`
}

func (rolled) Kind() string { return "duel.rolled" }

func (e rolled) Apply(s *game.State) {
	duels.Change(s, e.Duel, func(d *Duel) {
		round := &d.Rounds[len(d.Rounds)-1]
		round.Throws = append(round.Throws, e.Throw)
	})
}

func (e rolled) Tell(s *game.State) game.Story {
	d, t := duels.Current(s, e.Duel), e.Throw
	rule, how, working := "p29.5", "", t.Sum()
	if d.Status == Tied {
		score, _ := d.score(t.Player)
		rule, how, working = "p29.6", " to subtract", t.Difference(score+t.Total)
	}
	if t.Outside {
		rule, how = "O2", " elsewhere"+how
	}
	return d.story(rule, "%s rolled %s%s in %s: %s.", s.Name(t.Player), t.Handful, how, d, working)
}

// ended gives a Duel its result. Balances move by events of their own.
type ended struct {
	Duel   int           `json:"duel"`
	Status Status        `json:"status"`
	Cause  Cause         `json:"cause"`
	Viktor game.PlayerID `json:"viktor,omitempty"`
}

func (ended) Kind() string { return "duel.ended" }

func (e ended) Apply(s *game.State) {
	duels.Change(s, e.Duel, func(d *Duel) { d.Status, d.Cause, d.Viktor, d.Ended = e.Status, e.Cause, e.Viktor, s.Now() })
	d := duels.Current(s, e.Duel)
	for _, player := range d.Players() {
		changeDuellist(s, player, func(p *duellist) {
			p.Latest = d.ID
			switch {
			case d.Status == Declined:
				p.Limits = without(p.Limits, d.ID)
			case d.Viktor == player:
				p.Won, p.Brags = p.Won+1, append(p.Brags, period{d.ID, d.bragsUntil()})
			case d.Status == Won:
				p.Lost++
			}
		})
	}
}

func (e ended) Tell(s *game.State) game.Story {
	d := duels.Current(s, e.Duel)
	line, rule := d.result(s)
	return d.story(rule, "%s", line)
}

func (d Duel) bragsUntil() game.Time { return d.Ended.Add(d.Rules.Bragging) }

// reversed takes a victory back, and leaves the Duel void.
type reversed struct {
	Duel int `json:"duel"`
}

func (reversed) Kind() string { return "duel.reversed" }

func (e reversed) Apply(s *game.State) {
	d := duels.Current(s, e.Duel)
	changeDuellist(s, d.Viktor, func(p *duellist) { p.Won, p.Brags = p.Won-1, without(p.Brags, d.ID) })
	changeDuellist(s, d.opponent(d.Viktor), func(p *duellist) { p.Lost-- })
	duels.Change(s, d.ID, func(d *Duel) { d.Status, d.Cause, d.Viktor, d.Ended = Void, ByOfficer, 0, s.Now() })
}

func (e reversed) Tell(s *game.State) game.Story {
	d := duels.Current(s, e.Duel)
	return d.story("O2", "The result of %s was reversed.", d)
}

type postponed struct {
	Duel int       `json:"duel"`
	Due  game.Time `json:"due"`
}

func (postponed) Kind() string          { return "duel.postponed" }
func (e postponed) Apply(s *game.State) { duels.Change(s, e.Duel, func(d *Duel) { d.Due = e.Due }) }

func (e postponed) Tell(s *game.State) game.Story {
	d := duels.Current(s, e.Duel)
	return d.story("O2", "The deadline of %s was moved to %s.", d, s.When(e.Due))
}

type limitLifted struct {
	Player game.PlayerID `json:"player"`
}

func (limitLifted) Kind() string { return "duel.limit-lifted" }

func (e limitLifted) Apply(s *game.State) {
	changeDuellist(s, e.Player, func(p *duellist) { p.Limits = nil })
}

func (e limitLifted) Tell(s *game.State) game.Story {
	return game.Story{Line: s.Name(e.Player) + "'s challenge limit was lifted.", Rule: "O2", About: []game.Matter{e.Player.Matter()}}
}
