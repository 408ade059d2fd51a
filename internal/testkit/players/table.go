package players

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// answerTimeout is how long a player waits for the bot to answer.
const answerTimeout = time.Minute

// Table is Alice and Bob at play, and Carol, who only reads the list.
type Table struct {
	Alice, Bob, Carol *Person
	// Bot is the bot's address.
	Bot string
	// Show is given each post in the order that Carol gets it, and each private mail that a player reads or writes.
	Show func(Mail)
}

// Opening reads the list until the bot has announced the game and its Roster.
func (t *Table) Opening(ctx context.Context) error {
	_, err := t.readList(ctx, func(m Mail) bool { return strings.Contains(m.Subject, "imports") })
	return err
}

// Duel has Alice challenge Bob, and both roll until one has won. It returns the result's post.
func (t *Table) Duel(ctx context.Context) (Mail, error) {
	challenge, err := t.say(ctx, t.Alice, "A matter of honour",
		"I vote FOR p69, with misgivings. Since Bob called my last proposal\nverbose, I challenge Bob to a Duel, wagering 3 Amplitude.")
	if err != nil {
		return Mail{}, err
	}
	id, err := t.Bob.Reply(ctx, t.Bob.list, challenge, "Gladly. I accept Alice's challenge and roll.")
	if err != nil {
		return Mail{}, err
	}
	notice, err := t.answerTo(ctx, id)
	// After a tie both roll again, and Alice is still next.
	for roller, other := t.Alice, t.Bob; err == nil && !strings.Contains(notice.Text, "is the Viktor"); roller, other = other, roller {
		notice, err = t.say(ctx, roller, "Re: A matter of honour", "I roll.")
	}
	return notice, err
}

// Boosters has each player buy a booster and make a deck of it. It returns the posts that open them.
func (t *Table) Boosters(ctx context.Context) (opened []Mail, err error) {
	for _, player := range []*Person{t.Alice, t.Bob} {
		notice, err := t.say(ctx, player, "Cards",
			"I become a Card Player. I buy a booster pack of Core, and\nI build a deck named Main from my library.")
		if err != nil {
			return nil, err
		}
		opened = append(opened, notice)
	}
	return opened, nil
}

// say posts to the list, and returns the bot's answer there.
func (t *Table) say(ctx context.Context, player *Person, subject, text string) (Mail, error) {
	id, err := player.Post(ctx, subject, text)
	if err != nil {
		return Mail{}, err
	}
	return t.answerTo(ctx, id)
}

// answerTo reads the list as far as the bot's answer to a post, which must not be a refusal.
func (t *Table) answerTo(ctx context.Context, id string) (Mail, error) {
	answer, err := t.readList(ctx, func(m Mail) bool { return m.InReplyTo == id })
	if err == nil && strings.Contains(answer.Text, "Refused (") {
		err = fmt.Errorf("the bot refused an action:\n%s", answer.Text)
	}
	return answer, err
}

// readList shows each post, up to one of the bot's that passes the test.
func (t *Table) readList(ctx context.Context, wanted func(Mail) bool) (Mail, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	for {
		post, err := t.Carol.Await(ctx, func(m Mail) bool { return m.OnList })
		if err != nil {
			return Mail{}, err
		}
		t.Show(post)
		if post.FromBot && wanted(post) {
			return post, nil
		}
	}
}
