package simulator

import (
	"errors"
	"strings"
	"time"

	"croupier/internal/testkit/players"
)

// startPractice has the officer, who plays no real Battle, write to the bot for one of practice (B18).
func (s *season) startPractice() *deed {
	s.tally["practices"]++
	d := s.write(officer, "I start a practice Battle, using the %s deck.", []string{"Starter", "Attack", "Things"}[s.chance.IntN(3)])
	d.answers = &players.Mail{ID: "greeting@example.test", Subject: "Practice", Text: "Hello."} // which makes it private
	return d
}

func isAboutPractice(letter players.Mail) bool { return strings.Contains(letter.Subject, " Practice ") }

// practise answers a practice's turn mail, or notes its end.
func (s *season) practise(name string, letter players.Mail) {
	if strings.Contains(letter.Text, "To practise again") {
		s.tally["practices finished"]++
		return
	}
	s.tally["practice orders"]++
	orders := s.write(name, "%s", strings.Join(players.Decide(letter), "\n"))
	orders.answers = &letter
	s.within(time.Hour, func() error { s.send(orders); return nil })
}

// checkPractice wants each practice played out. It has no deadline, so one lost mail would leave it running.
func (s *season) checkPractice() error {
	if s.tally["practices finished"] != s.tally["practices"] {
		return errors.New("a practice Battle was not played out")
	}
	return nil
}
