package battle

import (
	"fmt"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

var events = []game.Event{invited{}, accepted{}, begun{}, advanced{}, rescheduled{}, ended{}}

// story tells of the Battle in its own history and in each of its players'.
func (b Battle) story(rule, line string) game.Story {
	about := []game.Matter{b.Matter()}
	for _, seat := range b.Seats {
		about = append(about, seat.Player.Matter())
	}
	return game.Story{Line: notice.Stop(line), Rule: rule, About: about}
}

type invited struct {
	Battle Battle      `json:"battle"`
	Secret dice.Secret `json:"secret"`
}

func (invited) Kind() string { return "battle.invited" }

func (e invited) Apply(s *game.State) {
	battles.Put(s, e.Battle)
	setups.Put(s, setup{ID: e.Battle.ID, Setup: engine.Setup{Secret: e.Secret}})
}

func (e invited) Tell(s *game.State) game.Story {
	b := e.Battle
	return b.story("p69.8", fmt.Sprintf("%s invited %s to %s, using %s",
		s.Name(b.Host), orAnyone(s.Names(b.opponents(b.Host))), b, b.Seats[b.seatOf(b.Host)].Deck))
}

type accepted struct {
	Battle int  `json:"battle"`
	Seat   Seat `json:"seat"`
}

func (accepted) Kind() string { return "battle.accepted" }

func (e accepted) Apply(s *game.State) {
	battles.Change(s, e.Battle, func(b *Battle) {
		if b.unmatched() {
			b.Seats = append(b.Seats, e.Seat)
		}
		b.Seats[b.seatOf(e.Seat.Player)] = e.Seat
	})
}

func (e accepted) Tell(s *game.State) game.Story {
	b := battles.Current(s, e.Battle)
	return b.story("B1", fmt.Sprintf("%s accepted %s, using %s", s.Name(e.Seat.Player), b, e.Seat.Deck))
}

// begun fixes the order of play, the settings and the card texts.
type begun struct {
	Battle     int             `json:"battle"`
	Order      []game.PlayerID `json:"order"`
	TimeLimits TimeLimits      `json:"pace"`
	Setup      engine.Setup    `json:"setup"`
}

func (begun) Kind() string { return "battle.begun" }

func (e begun) Apply(s *game.State) {
	battles.Change(s, e.Battle, func(b *Battle) {
		seats := make([]Seat, len(e.Order))
		for i, player := range e.Order {
			seats[i] = Seat{Player: player, Deck: b.Seats[b.seatOf(player)].Deck}
		}
		b.Status, b.Seats, b.TimeLimits = Playing, seats, e.TimeLimits
		b.Progress = Progress{Active: engine.Nobody, Counts: make([]Counts, len(seats))}
	})
	setups.Put(s, setup{ID: e.Battle, Setup: e.Setup})
}

func (e begun) Tell(s *game.State) game.Story {
	b := battles.Current(s, e.Battle)
	return b.story("B2", fmt.Sprintf("%s began, in the order %s", b, list(s, e.Order)))
}

// advanced is what followed from one order, or from the deal.
type advanced struct {
	Battle   int           `json:"battle"`
	By       game.PlayerID `json:"by,omitempty"`
	Rule     string        `json:"rule"`
	Note     string        `json:"note,omitempty"` // what the Clock or the Dealer said; public
	State    engine.State  `json:"state"`
	Report   engine.Report `json:"report"`
	Progress Progress      `json:"standing"`
	Names    []string      `json:"names,omitempty"` // see newNames
}

func (advanced) Kind() string { return "battle.advanced" }

func (e advanced) Apply(s *game.State) {
	id := chapters.NextID(s)
	battles.Change(s, e.Battle, func(b *Battle) {
		chapters.Put(s, chapter{
			ID: id, Battle: b.ID, Before: b.Chapter, At: s.Wall(), Mail: s.Entry().Mail, By: e.By,
			Turn: b.Turn, Active: b.Active, Note: e.Note, Report: e.Report, Names: e.Names,
		})
		b.Progress, b.Chapter = e.Progress, id
	})
	positions.Put(s, position{ID: e.Battle, State: e.State, Names: e.Names})
}

func (e advanced) Tell(*game.State) game.Story {
	b := Battle{ID: e.Battle}
	story := game.Story{Rule: e.Rule, About: []game.Matter{b.Matter()}}
	if lines := (chapter{Note: e.Note, Report: e.Report}).public(); len(lines) > 0 {
		story.Line = b.String() + ": " + strings.Join(abridge(lines), " ")
	}
	return story
}

// rescheduled moves a Battle's deadlines, or crosses off the reminder that was sent.
type rescheduled struct {
	Battle int       `json:"battle"`
	Remind game.Time `json:"remind,omitempty"`
	Due    game.Time `json:"due,omitempty"`
	Idle   game.Time `json:"idle,omitempty"`
}

func (rescheduled) Kind() string { return "battle.rescheduled" }

func (e rescheduled) Apply(s *game.State) {
	battles.Change(s, e.Battle, func(b *Battle) { b.Wait.Remind, b.Wait.Due, b.Wait.Idle = e.Remind, e.Due, e.Idle })
}

func (rescheduled) Tell(*game.State) game.Story { return game.Story{} }

type ended struct {
	Battle  int           `json:"battle"`
	Status  Status        `json:"status"`
	Winner  game.PlayerID `json:"winner,omitempty"`
	Cause   Cause         `json:"cause,omitempty"`
	EndedBy game.PlayerID `json:"ender,omitempty"`
}

func (ended) Kind() string { return "battle.ended" }

func (e ended) Apply(s *game.State) {
	battles.Change(s, e.Battle, func(b *Battle) {
		b.Status, b.Winner, b.Cause, b.EndedBy = e.Status, e.Winner, e.Cause, e.EndedBy
		b.Ended, b.Wait = s.Now(), Wait{}
	})
	setups.Change(s, e.Battle, func(fixed *setup) { fixed.Over = true })
	if battles.Current(s, e.Battle).begun() {
		positions.Change(s, e.Battle, func(p *position) { p.Over = true })
	}
}

func (e ended) Tell(s *game.State) game.Story {
	b := battles.Current(s, e.Battle)
	return b.story(b.result(s))
}

// result says under which rule a Battle ended, and how.
func (b Battle) result(s *game.State) (rule, sentence string) {
	switch {
	case b.Awarded:
		return "O3", notice.Sentence("An officer awarded %s to %s", b, s.Name(b.Winner))
	case b.Status == Won:
		return "p69.15", fmt.Sprintf("%s won %s, in turn %d.", s.Name(b.Winner), b, b.Turn)
	case b.Status == Drawn:
		return "B7", fmt.Sprintf("%s was drawn in turn %d, as nobody was left.", b, b.Turn)
	case b.Cause == Declined:
		return "B1", fmt.Sprintf("%s declined %s, which cancelled it.", s.Name(b.EndedBy), b)
	case b.Cause == Withdrawn:
		return "B1", fmt.Sprintf("%s withdrew the invitation to %s.", s.Name(b.EndedBy), b)
	case b.Cause == Lapsed && b.unmatched():
		return "B1", fmt.Sprintf("The invitation to %s lapsed, as nobody accepted in time.", b)
	case b.Cause == Lapsed:
		return "B1", fmt.Sprintf("The invitation to %s lapsed, as %s did not accept in time.", b, list(s, b.yetToAccept()))
	case b.Cause == Departed:
		return "C2", fmt.Sprintf("%s was cancelled, as %s ceased to be a Card Player.", b, s.Name(b.EndedBy))
	case b.Cause == Restored:
		return "O2", fmt.Sprintf("%s became void, as the game was restored from a backup after its secret had been published.", b)
	}
	return "O2", fmt.Sprintf("An officer made %s void.", b)
}
