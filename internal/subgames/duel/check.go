package duel

import (
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/contest"
)

// CheckDice asks the bot to draw a Duel's dice again from what it posted.
type CheckDice struct{ Which Which }

func (c CheckDice) Sentence() string {
	return notice.Sentence("I request a check of the dice in %s", c.Which)
}
func (CheckDice) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (c CheckDice) find(a *game.Act) (Duel, error) {
	if c.Which.Number != 0 {
		return duels.ByNumber(a.State, contest.Which(c.Which), "D6")
	}
	if d, found := c.Which.likeliest(a.State, a.Actor, Duel.accepted); found {
		return d, nil
	}
	return Duel{}, game.Refuse("D4", "The bot cannot tell which Duel is meant. Give its number.").
		Instead(CheckDice{Which{Number: max(1, duels.NextID(a.State)-1)}}.Sentence())
}

func (c CheckDice) Perform(a *game.Act) error {
	d, err := c.find(a)
	if err != nil {
		return err
	}
	b := a.Answer("The dice of " + d.String())
	b.Line("%s: %s", d, d.Parties(a.State))
	sound, checked := true, 0
	for round, thrown := range d.Rounds {
		for _, throw := range thrown.Throws {
			label := d.labelIn(round, throw.Player)
			b.Say("%s's %s, labelled %s:", a.Name(throw.Player), throw.Handful, label)
			if throw.Outside {
				b.Item("It was rolled elsewhere and accepted by an officer, so it cannot be checked.")
			} else if draw, posted := a.FindDraw(d.Matter(), label); posted {
				sound, checked = checkThrow(b, throw, label, draw) && sound, checked+1
			} else {
				b.Item("It has not been posted yet. Ask again in another mail.")
			}
		}
	}
	switch {
	case checked == 0:
		b.Say("The bot has posted no dice for %s, so there is nothing to check.", d)
		return nil
	case sound:
		b.Say("The bot checked %s, and found no fault.", notice.Count(checked, "roll"))
	default:
		b.Say("THE CHECK HAS FAILED. Please show this mail to an officer.")
	}
	b.Line(`To check without taking the bot's word, run "croupier verify" on your own copies of the list's posts.`)
	return nil
}

// checkThrow shows the working for one roll, and reports whether all of it agrees.
func checkThrow(b *notice.Body, throw Throw, label string, draw game.PostedDraw) bool {
	again := draw.Stream(throw.Handful.StreamLabel(label)).Throw(throw.Handful)
	committed, same := draw.Used.Commitment() == draw.Promised, slices.Equal(again.Faces, throw.Faces)
	b.Item("Post %d revealed the secret %s", draw.Post, draw.Used)
	if committed {
		b.Item("Its hash is what post %d had committed to: %s", draw.Post-1, draw.Promised)
	} else {
		b.Item("Its hash is NOT what post %d had committed to: %s", draw.Post-1, draw.Promised)
	}
	mixed := "the digest " + string(draw.Digest)
	if draw.Round != nil {
		mixed = fmt.Sprintf("round %d of the beacon", draw.Round.Number)
	}
	if same {
		b.Item("With %s, it gives %s, which is what counted.", mixed, again.Sum())
	} else {
		b.Item("With %s, it gives %s, but what counted is %s.", mixed, again.Sum(), throw.Sum())
	}
	return committed && same
}
