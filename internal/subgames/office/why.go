package office

import (
	"cmp"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// Why asks for the events behind a player's or pot's balances, a currency or a matter, with the mails
// and rules behind those. With none, it asks about the mail that it answers.
type Why struct {
	Holder   Holder
	Currency string // whose definition, not whose balances
	Matter   game.Matter
}

// traceLength is the most events that one answer lists.
const traceLength = 200

func (c Why) Sentence() string {
	switch {
	case c.Holder != Holder{}:
		return fmt.Sprintf("I request the history of %s's balances.", c.Holder)
	case c.Currency != "":
		return notice.Sentence("I request the history of the currency %s", c.Currency)
	case c.Matter != game.Matter{}:
		return fmt.Sprintf("I request the history of %s.", c.Matter)
	}
	return "Why?"
}

func (Why) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (c Why) Resolve(a *game.Act) (game.Command, error) {
	switch {
	case c != Why{}:
		return c, nil
	case a.Parent != 0:
		return Why{Matter: game.MailMatter(a.Parent)}, nil
	case a.Private:
		return Why{Holder: Holder{Player: a.Me().Name}}, nil
	}
	return nil, game.ErrNotMeant
}

func (c Why) Perform(a *game.Act) error {
	subject, about, owner, err := c.subject(a.State)
	if err != nil {
		return err
	}
	entries := a.History(about, traceLength)
	if len(entries) == 0 && about != game.MailMatter(about.Number) {
		return game.Refuse("M5", "There is no %s.", subject)
	}
	b := a.Answer("Why: " + subject)
	switch {
	case len(entries) == 0:
		b.Say("%s changed nothing in the game.", subject)
	case owner != game.Owner{}:
		b.Say("%s has %s This is how, oldest first.", subject, notice.Stop(holdings(a.State, owner)))
	default:
		b.Say("This is the history of %s, oldest first.", subject)
	}
	if len(entries) == traceLength {
		b.Line("Only the last %d events are shown.", traceLength)
	}
	slices.Reverse(entries)
	trace(a.State, entries, b)
	return nil
}

// subject returns what the question is about, and whose balances those are, if anyone's.
func (c Why) subject(s *game.State) (name string, about game.Matter, owner game.Owner, err error) {
	switch {
	case c.Currency != "":
		asset, err := s.RequireAsset(c.Currency)
		return "the currency " + asset.Name, asset.Matter(), owner, err
	case c.Holder == Holder{}:
		return c.Matter.String(), c.Matter, owner, nil
	}
	owner, err = c.Holder.owner(s)
	about = owner.Player.Matter()
	if pot, found := s.PotNamed(owner.Pot); found {
		about = pot.Matter()
	}
	return s.OwnerSubject(owner), about, owner, err
}

// trace lists events under the mails or deadlines that caused them.
func trace(s *game.State, entries []game.Entry, b *notice.Body) {
	for i, entry := range entries {
		if i == 0 || entry.Mail != entries[i-1].Mail || !entry.At.Equal(entries[i-1].At) {
			b.Say("%s: %s", game.UTC(entry.At), cause(s, entry))
		}
		line := entry.Line
		if entry.Reason != "" {
			line += " Reason: " + notice.Stop(entry.Reason)
		}
		if entry.Rule != "" {
			line += " [" + entry.Rule + "]"
		}
		b.Item("%s", line)
	}
}

func cause(s *game.State, entry game.Entry) string {
	switch {
	case entry.Mail == 0:
		return "by the bot itself"
	case entry.Actor == 0:
		return fmt.Sprintf("Mail %d, from the admin", entry.Mail)
	}
	return fmt.Sprintf("Mail %d, from %s, %s", entry.Mail, s.Name(entry.Actor), cmp.Or(entry.Origin, "which asked this"))
}
