package main

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"croupier/internal/testkit/players"
)

const width = 72

// screen prints mail as it arrives. Goroutines may share it.
type screen struct {
	mu  sync.Mutex
	out io.Writer
}

func (s *screen) printf(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fmt.Fprintf(s.out, format, args...)
}

func (s *screen) heading(format string, args ...any) {
	rule := strings.Repeat("*", width)
	s.printf("\n%s\n%s\n%s\n", rule, fmt.Sprintf(format, args...), rule)
}

var (
	listFooter = regexp.MustCompile(`(?s)\n_{40,}\n.*`)
	longQuote  = regexp.MustCompile(`(?m)((?:^>.*\n){2})(?:^>.*\n){3,}`)
)

// mail leaves out the list's footer, and most of what a player quotes.
func (s *screen) mail(m players.Mail) {
	place := "on the list"
	if !m.OnList {
		place = "in private, to " + m.To
	}
	text := m.Text
	if !m.FromBot {
		text = longQuote.ReplaceAllString(text, "$1> [...]\n")
	}
	text = strings.TrimSpace(listFooter.ReplaceAllString(text, ""))
	banner := "=== " + place + " "
	s.printf("\n%s%s\nFrom: %s\nSubject: %s\n\n%s\n", banner, strings.Repeat("=", max(width-len(banner), 0)), m.From, m.Subject, text)
}

// firstTurnMailOnly shows all mail but the bot's later turn mails, which are long and much alike.
func (s *screen) firstTurnMailOnly() func(players.Mail) {
	shown := false
	return func(m players.Mail) {
		turnMail := m.FromBot && !m.OnList
		if !turnMail || !shown {
			s.mail(m)
		}
		shown = shown || turnMail
	}
}
