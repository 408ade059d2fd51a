package duel

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/language/sentence"
)

//go:embed enter.txt
var enterWordings string

// EnterSentences are the ways of entering a Duel that began without the bot.
var EnterSentences = sentence.Book{Wordings: enterWordings, Build: map[string]builder{"duel.enter": enter}}

func enter(m sentence.Match) (game.Command, error) {
	c := Enter{m.Text("challenger"), m.Text("challenged"), m.Int("wager"), momentIn(m, "issued"), momentIn(m, "accepted")}
	switch {
	case m.Has("unordered"):
		return nil, fmt.Errorf(`It is unclear who challenged whom. Write "%s's challenge to %s", or the other way round.`, c.Challenger, c.Challenged)
	case m.Has("accepter") && m.Text("accepter") != c.Challenged:
		return nil, errors.New("Only the challenged player can have accepted the Duel.")
	}
	return c, nil
}

// A Moment is a time in UTC, or the start of an nday.
type Moment struct {
	Wall time.Time
	Date game.Date
}

func momentIn(m sentence.Match, slot string) (moment Moment) {
	for _, when := range m.Each(slot) {
		moment = Moment{when.Time("time"), when.Date("date")}
	}
	return moment
}

func (t Moment) String() string {
	switch {
	case t.Wall.Second() != 0:
		return "at " + t.Wall.UTC().Format(time.RFC3339)
	case !t.Wall.IsZero():
		return "at " + game.UTC(t.Wall)
	case t.Date.NWeek == 0:
		return fmt.Sprintf("on nday %d", t.Date.NDay)
	}
	return "on " + game.Date{NWeek: t.Date.NWeek, NDay: max(1, t.Date.NDay)}.String()
}

// precedesClock reports whether the moment is a UTC time from before the Clock was last set.
func (t Moment) precedesClock(s *game.State) bool {
	return !t.Wall.IsZero() && t.Wall.Before(s.Clock().Since)
}

// gameTime refuses a moment that is yet to come.
func (t Moment) gameTime(s *game.State) (game.Time, error) {
	at := s.TimeAt(t.Wall)
	if clock := s.Clock(); t.precedesClock(s) {
		at -= game.Time(clock.Since.Unix() - t.Wall.Unix())
	} else if t.Wall.IsZero() {
		at = s.StartOfDate(t.Date)
	}
	if at > s.Now() || t.Wall.After(s.Wall()) {
		return 0, game.Refuse("O1", "A Duel's dates must have passed, and it is now %s.", s.When(s.Now()))
	}
	return at, nil
}

// Enter takes over an open Duel that began without the bot, with the deadline that its dates
// give it (O1). The wager's cap and the challenge limit were the nomic's to check at the time.
type Enter struct {
	Challenger, Challenged string
	Wager                  int
	Issued                 Moment
	Accepted               Moment // zero if it awaits an answer
}

func (c Enter) Sentence() string {
	accepted := ""
	if c.Accepted != (Moment{}) {
		accepted = " and accepted " + c.Accepted.String()
	}
	return fmt.Sprintf("I enter %s's challenge to %s, wagering %d Amplitude, issued %s%s.", c.Challenger, c.Challenged, c.Wager, c.Issued, accepted)
}

func (Enter) Terms() game.Terms { return recordkeepers }

func (c Enter) Perform(a *game.Act) error {
	d, err := c.challenge(a)
	if err != nil {
		return err
	}
	a.Record(issued{d, d.Issued.Add(a.Span(ChallengeInterval))})
	due := d.Due
	if c.Accepted != (Moment{}) {
		at, err := c.Accepted.gameTime(a.State)
		if err != nil {
			return err
		}
		if at < a.StartOfDay(d.Issued) || at < d.Issued && !c.Accepted.Wall.IsZero() {
			return game.Refuse("O1", "A Duel cannot have been accepted before it was issued.")
		}
		due = max(at, d.Issued).Add(d.Rules.RollWindow)
		a.Record(accepted{d.ID, due})
	}
	if due <= a.Now() {
		return game.Refuse("O1", "By those dates the Duel ended on %s, so it is not open. If the Clock was Off meanwhile, give its dates as ndays.", a.Date(due))
	}
	a.Announce("%s {enters|has entered} %s's challenge to %s as %s", a.Name(a.Actor), a.Name(d.Challenger), a.Name(d.Challenged), d)
	if c.Issued.precedesClock(a.State) {
		a.Post().Say("Its dates are counted back as though the Clock had been On. If it was not, an officer may extend the deadline.")
	}
	showOpen(a, d.ID)
	return nil
}

// challenge returns the Duel as it stood when it was issued.
func (c Enter) challenge(a *game.Act) (Duel, error) {
	challenger, err := a.RequirePlayer(c.Challenger)
	challenged, unknown := a.RequirePlayer(c.Challenged)
	at, future := c.Issued.gameTime(a.State)
	if err := cmp.Or(err, unknown, future); err != nil {
		return Duel{}, err
	}
	twins := duels.Open(a.State, func(d Duel) bool {
		return d.Challenger == challenger.ID && d.Challenged == challenged.ID && d.Wager == c.Wager && a.Date(d.Issued) == a.Date(at)
	})
	switch {
	case challenger.ID == challenged.ID:
		return Duel{}, game.Refuse("p29.1", "%s cannot challenge emself. A Duel takes another player.", challenger.Name)
	case c.Wager < 1 || c.Wager > game.LargestBalance:
		return Duel{}, game.Refuse("p29.2", "%d Amplitude is not a legal wager.", c.Wager)
	case rulesFor(a.State, c.Wager).Dice.Count > dice.MostDice:
		return Duel{}, game.Refuse("p29.2", "That wager calls for more dice than the %d that the bot rolls at once.", dice.MostDice)
	case len(twins) > 0:
		return Duel{}, game.Refuse("O1", "That Duel is open already, as %s.", twins[0])
	}
	return Duel{
		ID: duels.NextID(a.State), Challenger: challenger.ID, Challenged: challenged.ID, Wager: c.Wager, Rules: rulesFor(a.State, c.Wager),
		Issued: at, Mail: a.Mail, Status: Challenged, Due: at.Add(a.Span(AnswerWindow)),
	}, nil
}
