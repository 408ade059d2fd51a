package players

import (
	"context"
	"strings"
)

const wishingWell = `rule("Wishing Well", "Toss in a Genechip, and make a wish.")

def wish(player, what):
    pay(player, pot(), 1)
    say("%s wishes for %s." % (player, what))
    if roll("1d6", by=player) >= 5:
        say("The well gives up all that it holds.")
        pay(pot(), player, balance(pot()))

action(wish, "I wish upon the well for {what:text}",
    once_per="nday")`

// HouseRule has Carol, who must be an officer, enact a rule and confirm it. Then Alice and Bob play it.
func (t *Table) HouseRule(ctx context.Context) error {
	id, err := t.Carol.Post(ctx, "A new subgame", "Proposal 82 has passed, so I enact this house rule: {{\n"+wishingWell+"\n}}")
	if err != nil {
		return err
	}
	return t.confirmAndWish(ctx, id)
}

// AttachedHouseRule is HouseRule with the rule in a file.
func (t *Table) AttachedHouseRule(ctx context.Context) error {
	id, err := t.Carol.PostFile(ctx, "A new subgame", "I enact the attached house rule.", "well.star", wishingWell)
	if err != nil {
		return err
	}
	return t.confirmAndWish(ctx, id)
}

func (t *Table) confirmAndWish(ctx context.Context, id string) error {
	waiting, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	request, err := t.Carol.Await(waiting, func(m Mail) bool { return !m.OnList && strings.Contains(m.Subject, "Please confirm") })
	if err != nil {
		return err
	}
	if _, err := t.Carol.Reply(ctx, t.Bot, request, "Yes."); err != nil {
		return err
	}
	if _, err := t.answerTo(ctx, id); err != nil {
		return err
	}
	if _, err := t.say(ctx, t.Alice, "Re: A new subgame", "I wish upon the well for a quorum."); err != nil {
		return err
	}
	_, err = t.say(ctx, t.Bob, "Re: A new subgame", "I hereby wish upon the well for shorter proposals.")
	return err
}
