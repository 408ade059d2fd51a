package battle

import (
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/engine"
)

var question = game.Terms{Forum: game.Question}

// publicQuestion is one that the admin may ask too.
var publicQuestion = game.Terms{Forum: game.Question, Impersonal: true}

// ShowHand asks for one's hand, or for the turn mail again: they are one mail.
// Without a Battle named, there is a mail for each.
type ShowHand struct{ Which }

func (c ShowHand) Sentence() string { return notice.Stop("I request my hand" + c.after("in")) }
func (ShowHand) Terms() game.Terms  { return question }

func (c ShowHand) Perform(a *game.Act) error {
	mine := battles.Open(a.State, func(b Battle) bool { return b.isPlaying(a.Actor) && c.fits(a.State, b) })
	for _, b := range mine {
		b.writeAtClose(a, a.Actor)
	}
	if len(mine) > 0 {
		return nil
	}
	if c.Number == 0 {
		return game.Refuse("p69.8", "%s is not playing in any Battle%s, and so has no hand.", a.Name(a.Actor), c.withPlayers())
	}
	b, err := c.byNumber(a.State)
	if err == nil {
		err = b.mustBe(a.State, Playing)
	}
	if err != nil {
		return err
	}
	return game.Refuse("C7", "%s is not playing in %s, and so has no hand there.", a.Name(a.Actor), b)
}

// askedAbout returns the Battles that a public question is about: the one that it
// names or whose mail it answers, or else the asker's own, or else any that is running.
func (w Which) askedAbout(a *game.Act) ([]Battle, error) {
	if w.unsaid() {
		w.Number = repliedAbout(a)
	}
	if w.Number != 0 {
		b, err := w.byNumber(a.State)
		if err == nil && !b.begun() {
			err = b.mustBe(a.State, Playing)
		}
		return []Battle{b}, err
	}
	running := battles.Open(a.State, func(b Battle) bool { return b.Status == Playing && w.fits(a.State, b) })
	if len(running) == 0 {
		return nil, game.Refuse("p69.8", "No Battle%s is being played. For one that is over, give its number.", w.withPlayers())
	}
	if mine := slices.DeleteFunc(slices.Clone(running), func(b Battle) bool { return !b.Involves(a.Actor) }); len(mine) > 0 {
		return mine, nil
	}
	const newest = 10
	return running[max(0, len(running)-newest):], nil
}

// ShowBoard asks how a Battle stands.
type ShowBoard struct{ Which }

func (c ShowBoard) Sentence() string { return notice.Stop("I request the board" + c.after("of")) }
func (ShowBoard) Terms() game.Terms  { return publicQuestion }

func (c ShowBoard) Perform(a *game.Act) error {
	found, err := c.askedAbout(a)
	if err != nil {
		return err
	}
	for _, b := range found {
		body, view := a.Answer("The board of "+b.String()), b.board(a.State)
		b.printBoard(body, view)
		printTexts(body, view)
		body.Say("%s", b.summary(a.State))
	}
	return nil
}

// ShowLog asks for all that has happened in public in a Battle.
type ShowLog struct{ Which }

func (c ShowLog) Sentence() string { return notice.Stop("I request the log of " + c.String()) }
func (ShowLog) Terms() game.Terms  { return publicQuestion }

func (c ShowLog) Perform(a *game.Act) error {
	found, err := c.askedAbout(a)
	if err != nil {
		return err
	}
	for _, b := range found {
		body := a.Answer("The log of " + b.String())
		body.Line("%s: %s", b, b.Parties(a.State))
		for _, entry := range Log(a.State, b.ID) {
			for _, line := range entry.Lines {
				body.Item("%s", line)
			}
		}
		body.Say("%s", b.summary(a.State))
	}
	return nil
}

// ShowDiscards asks what is in a discard pile, which anyone may see (p69.9).
type ShowDiscards struct {
	Which
	Owner string // empty for every player's
}

func (c ShowDiscards) Sentence() string {
	pile := "the discard piles"
	if c.Owner != "" {
		pile = c.Owner + "'s discard pile"
	}
	return notice.Stop("I request " + pile + c.after("in"))
}

func (ShowDiscards) Terms() game.Terms { return publicQuestion }

func (c ShowDiscards) Perform(a *game.Act) error {
	which := c.Which
	if c.Owner != "" {
		which.Players = append(slices.Clip(which.Players), c.Owner)
	}
	found, err := which.askedAbout(a)
	if err != nil {
		return err
	}
	for _, b := range found {
		c.print(a.Answer("Discards in "+b.String()), a.State, b)
	}
	return nil
}

func (c ShowDiscards) print(body *notice.Body, s *game.State, b Battle) {
	known := b.knownTo(s, engine.Nobody)
	var cards []card.Card
	for _, p := range b.board(s).Players {
		if c.Owner != "" && c.Owner != p.Name {
			continue
		}
		pile := fmt.Sprintf("%s's discard pile in %s", p.Name, b)
		if len(p.Discard) == 0 {
			body.Say("%s is empty.", pile)
			continue
		}
		body.Say("%s holds %s, the latest last: %s", pile, notice.Count(len(p.Discard), "card"), notice.Stop(notice.And(p.Discard)))
		for _, name := range p.Discard {
			design, _ := designOf(known, name)
			cards = append(cards, design.Card)
		}
	}
	printCards(body, "Those cards say:", cards)
}
