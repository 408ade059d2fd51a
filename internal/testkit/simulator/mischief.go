package simulator

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"croupier/internal/store"
	"croupier/internal/testkit/mailserver"
)

// This file has a forger write in the players' names, and the players probe their Battles
// with orders that they never confirm. None of it may count, show anything hidden, or
// keep a real deed from counting, which the other checks see to.

const forger = "Mallory" // who subscribes to the list, and is no player

// The subjects of mischief, by which the checks know it.
const (
	forgery = "Forged"
	probe   = "Probing"
)

func (s *season) planMischief() {
	for _, mischief := range []func() error{s.forgeAct, s.forgeAct, s.forgeRewriting, s.takeMessageIDs, s.takeMessageIDs} {
		s.within(length-4*day, mischief)
	}
	if s.oneIn(10) {
		s.within(length-4*day, s.forgeFlood)
	}
}

// slip delivers a mail that is no deed. An empty id stands for a new one.
func (s *season) slip(subject, from, to, id, text string) error {
	s.count(map[string]string{forgery: "forged mails", probe: "probes"}[subject])
	if id == "" {
		id = fmt.Sprintf("%s-%d@example.test", subject, s.tally["forged mails"]+s.tally["probes"])
	}
	raw := fmt.Sprintf("From: %s\nTo: %s\nSubject: %s\nMessage-ID: <%s>\n\n%s\n", from, to, subject, id, text)
	return s.servers.Deliver(address(forger), to, []byte(strings.ReplaceAll(raw, "\n", "\r\n")))
}

// forgeAct posts something that needs proof. Its victim is asked, and does not answer.
func (s *season) forgeAct() error {
	victim, other := s.twoPlayers()
	acts := [][2]string{
		{officer, "I adjust " + other + "'s Genechips by 500."},
		{victim, "I give " + other + " 1 Duct Tape."},
		{victim, "I add the address mallory@example.test."},
		{victim, "I transfer 500 " + currency + " to " + other + "."},
		{victim, "I deregister."},
		{officer, "I repeal the rule Payday."},
	}
	act := acts[s.chance.IntN(len(acts))]
	return s.slip(forgery, address(act[0]), mailserver.List, "", act[1])
}

// forgeRewriting posts under a player's name, with the fields in which a list would name em.
func (s *season) forgeRewriting() error {
	victim, _ := s.twoPlayers()
	from := fmt.Sprintf("%s <%s>\nCc: %[1]s <%[3]s>\nX-Original-From: %[3]s", victim, address(forger), address(victim))
	return s.slip(forgery, from, mailserver.List, "", "I buy a booster pack of Core.")
}

// takeMessageIDs uses up those of the next deeds, in the forger's own name and in others'.
func (s *season) takeMessageIDs() error {
	for i, name := range append([]string{forger}, regulars...) {
		id := fmt.Sprintf("mail-%d@example.test", len(s.deeds)+1+i/2)
		if err := s.slip(forgery, address(name), mailserver.List, id, "First!"); err != nil {
			return err
		}
	}
	return nil
}

// forgeFlood uses up a day's answers to the officer, who then acts.
func (s *season) forgeFlood() error {
	for n := range 110 {
		if err := s.slip(forgery, address(officer), mailserver.Bot, "", fmt.Sprintf("Why Trade %d?", 100+n)); err != nil {
			return err
		}
	}
	s.send(s.officersAct())
	return nil
}

// probeBefore has a player try eir orders while they are in the post, without the token that would commit em.
func (s *season) probeBefore(orders *deed) error {
	if !s.oneIn(4) {
		return nil
	}
	return s.slip(probe, address(orders.author), mailserver.Bot, "", orders.text)
}

func isMischief(mail store.Mail) bool {
	return strings.HasSuffix(mail.Subject, forgery) || mail.Subject == probe
}

// outcome fits what only a real order may tell: a die, a draw or a result.
var outcome = regexp.MustCompile(`(?m)^# |\b(rolls|draws|loses|gains|wins)\b`)

// checkMischief wants no post to come of it, and no answer to say how an order would go.
func (s *season) checkMischief() error {
	var wrong findings
	err := s.bot.Game.Store.View(func(tx *store.Tx) error {
		for _, answer := range tx.WrittenAfter(0) {
			cause, _ := tx.Mail(answer.Answers)
			if isMischief(cause) && (!answer.Private || cause.Subject == probe && outcome.MatchString(answer.Body)) {
				wrong.add("<%s> is mischief, and drew this:\n%s", cause.MessageID, answer.Body)
			}
		}
		return nil
	})
	return errors.Join(append(wrong, err)...)
}
