package battle

import (
	"fmt"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// awayPeriod is the number of nweeks in which a player may be away for one (B14).
const awayPeriod = 4

// An absentee is the absences of one player that still count against eir allowance.
type absentee struct {
	Player   game.PlayerID `json:"player"`
	Absences []absence     `json:"absences"` // oldest first
}

type absence struct {
	From  game.Time `json:"from"`
	Until game.Time `json:"until"`
}

func (p absentee) Key() int { return int(p.Player) }
func (absentee) Live() bool { return true }

const absentees game.Table[absentee] = "absences"

func absencesOf(s *game.State, player game.PlayerID) []absence {
	p, _ := lo.Find(absentees.Live(s), func(p absentee) bool { return p.Player == player })
	return p.Absences
}

// awayUntil returns the end of a player's latest absence, or 0.
func awayUntil(s *game.State, player game.PlayerID) game.Time {
	return lo.LastOrEmpty(absencesOf(s, player)).Until
}

// Away stops the Actor's clocks in every Battle, from now: for a span, or until an nday.
type Away struct {
	For   sentence.Span
	Until game.Date
}

func (c Away) Sentence() string {
	switch {
	case c.Until == game.Date{}:
		return fmt.Sprintf("I am away for %s.", c.For)
	case c.Until.NWeek == 0:
		return fmt.Sprintf("I am away until nday %d.", c.Until.NDay)
	}
	return fmt.Sprintf("I am away until %s.", game.Date{NWeek: c.Until.NWeek, NDay: max(c.Until.NDay, 1)})
}

func (Away) Terms() game.Terms { return game.Terms{} }

func (c Away) Perform(a *game.Act) error {
	until := a.Now().Add(c.For.In(a.State))
	if c.Until != (game.Date{}) {
		until = a.StartOfDate(c.Until)
	}
	if until <= a.Now() {
		return game.Refuse("B14", "An absence begins now, and must end later.")
	}
	var used game.Span
	for _, past := range absencesOf(a.State, a.Actor) {
		used += game.Span(max(0, min(past.Until, a.Now())-max(past.From, until.Add(-awayPeriod*a.NWeek()))))
	}
	if left := a.NWeek() - used; game.Span(until-a.Now()) > left {
		refusal := game.Refuse("B14", "A player may be away for an nweek in every four, and %s has %s of that left.", a.Me().Name, spanOf(a.State, left))
		if left >= game.Hour {
			refusal = refusal.Instead(Away{For: spanOf(a.State, left)}.Sentence())
		}
		return refusal
	}
	a.Announce("%s {is|is now} away", a.Me().Name)
	body := a.Post()
	body.Line("%s's clocks in Battles stand still until %s (B14). Duels, trades and invitations run on. To return sooner, e posts", a.Me().Name, a.When(until))
	body.Send(Back{}.Sentence())
	endAbsenceAt(a, until)
	return nil
}

// spanOf returns a length of game time in ndays and whole hours.
func spanOf(s *game.State, span game.Span) sentence.Span {
	span = max(span, 0)
	return sentence.Span{NDays: int(span / s.NDay()), Hours: int(span % s.NDay() / game.Hour)}
}

// Back ends the Actor's absence early, and saves the rest of eir allowance.
type Back struct{}

func (Back) Sentence() string  { return "I am back." }
func (Back) Terms() game.Terms { return game.Terms{} }

// Resolve takes the words for small talk unless the Actor is away.
func (c Back) Resolve(a *game.Act) (game.Command, error) {
	if awayUntil(a.State, a.Actor) <= a.Now() {
		return nil, game.ErrNotMeant
	}
	return c, nil
}

func (Back) Perform(a *game.Act) error {
	a.Announce("%s {returns|has returned}, and eir clocks in Battles run again", a.Me().Name)
	endAbsenceAt(a, a.Now())
	return nil
}

// endAbsenceAt has the Actor away from now until then, and moves the deadlines of the Battles that wait for em.
func endAbsenceAt(a *game.Act, until game.Time) {
	by := game.Span(until - max(a.Now(), awayUntil(a.State, a.Actor)))
	var kept []absence
	for _, past := range absencesOf(a.State, a.Actor) {
		if past.Until > a.Now().Add(-awayPeriod*a.NWeek()) {
			kept = append(kept, absence{past.From, min(past.Until, a.Now())})
		}
	}
	a.Record(wentAway{absentee{a.Actor, append(kept, absence{a.Now(), until})}})
	for _, b := range battles.Open(a.State, func(b Battle) bool { return b.awaits(a.Actor) }) {
		if postpone(a, b.Matter(), by) {
			a.Post().Line("%s: %s", b, battles.Current(a.State, b.ID).summary(a.State))
		}
	}
}

// wentAway begins an absence, or changes when it ends.
type wentAway struct {
	Absentee absentee `json:"absentee"`
}

func (wentAway) Kind() string          { return "battle.away" }
func (e wentAway) Apply(s *game.State) { absentees.Put(s, e.Absentee) }

func (e wentAway) Tell(s *game.State) game.Story {
	player := e.Absentee.Player
	line := s.Name(player) + " came back."
	if until := awayUntil(s, player); until > s.Now() {
		line = notice.Sentence("%s went away until %s", s.Name(player), s.When(until))
	}
	return game.Story{Line: line, Rule: "B14", About: []game.Matter{player.Matter()}}
}
