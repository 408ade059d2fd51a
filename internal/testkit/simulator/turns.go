package simulator

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"croupier/internal/testkit/players"
)

// This file has the players save mail with orders in advance, go on holiday, and fall silent.

// The tallies from which the replies that a turn takes are worked out.
const (
	battleReplies = "Battle orders"
	turnsTaken    = "Battle turns taken"
)

func (s *season) pickOne(from ...string) string { return from[s.chance.IntN(len(from))] }

// answerTurnMail has a player give eir orders, or let the turn run out.
func (s *season) answerTurnMail(name string, letter players.Mail) {
	text := strings.Join(strings.Fields(letter.Text), " ")
	limited, isChoice := strings.Contains(text, "You have until"), strings.Contains(letter.Subject, "choice")
	switch {
	case limited && (s.noticed[name+" is silent"] || s.oneIn(12)):
		s.count("turn mails ignored")
		s.noticed[name+" is silent"] = s.noticed[name+" is silent"] || s.oneIn(3)
		return
	case !limited && s.oneIn(12) && s.isNews("a player idles"):
		s.count("turn mails ignored")
		return
	case s.oneIn(15) && s.isNews(name+" goes away"):
		s.count("holidays")
		s.send(s.write(name, "I am away for 3 ndays."))
	}
	s.tally[battleReplies]++
	lines := players.Decide(letter)
	if s.oneIn(4) {
		s.count("standing orders left or cancelled")
		// A probe repeats these lines with no token, so they name the Battle. If it were refused
		// as unclear, a second turn mail would come, and the player would answer both.
		in := " in " + battleNamed.FindString(letter.Subject)
		standing := s.pickOne("Whenever I must choose"+in+", I take the default.", "If I must choose"+in+", I take the default.", "I cancel my standing orders"+in+".")
		lines = append([]string{standing}, lines...)
	}
	orders := s.write(name, "%s", strings.Join(lines, "\n"))
	orders.answers, orders.mayFail = &letter, limited || isChoice
	s.within(6*time.Hour, func() error { s.send(orders); return s.probeBefore(orders) })
}

var battleNamed = regexp.MustCompile(`Battle \d+`)

var idleOffer = regexp.MustCompile(`I end \w+'s turn in Battle \d+\.`)

// endIdleTurn posts the line that the bot has offered, once the three ndays of its warning are over.
func (s *season) endIdleTurn(name string, letter players.Mail) {
	s.count("idle turns ended by an opponent")
	d := s.write(name, "%s", idleOffer.FindString(letter.Text))
	d.mayFail = true
	s.at(s.clock.now.Add(4*day), func() error { return s.deliver(d) })
}

var (
	orderedRoll = regexp.MustCompile(`ordered this roll in advance \(D11\)\.\s+# \[duel-(\d+)-`)
	turnBegun   = regexp.MustCompile(`(?m)^Turn \d+: `)
	turnMissed  = regexp.MustCompile(`has run out of time \(B14\)|has been idle for an nweek`)
)

// countTurns tallies what the list saw of turns, and returns the rolls made in advance, by Duel.
func (s *season) countTurns(received *Received) map[int]int {
	rolls := map[int]int{}
	for _, post := range received.posts {
		for _, found := range orderedRoll.FindAllStringSubmatch(post.Text, -1) {
			id, _ := strconv.Atoi(found[1]) // the pattern fits only digits
			rolls[id]++
			s.tally["rolls ordered in advance"]++
		}
		missed := len(turnMissed.FindAllString(post.Text, -1))
		s.tally["Battle turns run out"] += missed
		s.tally[turnsTaken] += len(turnBegun.FindAllString(post.Text, -1)) - missed
		s.tally["Battles lost by three timeouts"] += strings.Count(post.Text, "That is three turns")
	}
	return rolls
}
