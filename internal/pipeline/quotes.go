package pipeline

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/mail/parse"
	"croupier/internal/store"
	"croupier/internal/words"
)

// ownQuotes returns the quoted texts that the Sender wrote and that have not
// counted yet, or else why there are none.
func (s *Step) ownQuotes() (texts []string, problem string) {
	const resend = " Please write the actions out again."
	const counted = "The mail that you quote has counted already. To do the same again, write the actions out."
	if s.Tx.Revived(s.Sender, s.quotedMail()) {
		return nil, counted
	}
	credited := func(quote parse.Quote) bool { return s.creditedTo(s.Me(), quote.Attribution) }
	repliesToSelf := false
	for _, id := range s.in.InReplyTo {
		for _, parent := range s.Tx.Copies(id) {
			author, _ := s.PlayerAt(parent.Author)
			if author.ID == s.Sender && parent.Disposition == store.Acted {
				return nil, counted
			}
			repliesToSelf = repliesToSelf || author.ID == s.Sender
			if author.ID != s.Sender && !slices.ContainsFunc(s.in.Quotes, credited) {
				return nil, "The mail that you quote is not your own." + resend
			}
		}
	}
	for _, quote := range s.in.Quotes {
		if credited(quote) || quote.Attribution == "" || repliesToSelf {
			texts = append(texts, quote.Text)
		}
	}
	if len(s.in.Quotes) > 0 && len(texts) == 0 {
		return nil, "The bot cannot tell that the quoted words are your own." + resend
	}
	return texts, ""
}

// quotedMail names the mail that this one quotes, which the bot may never have seen.
func (s *Step) quotedMail() string {
	if len(s.in.InReplyTo) > 0 {
		return s.in.InReplyTo[0]
	}
	quotes := lo.Map(s.in.Quotes, func(quote parse.Quote, _ int) string { return quote.Attribution + " " + quote.Text })
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(bareWords(strings.Join(quotes, " ")))))
}

var (
	anyAddress = regexp.MustCompile(`[^\s<>()\[\]:;,"']+@[\w.-]*\w`)
	iWrote     = regexp.MustCompile(`(?i)\bI (wrote|said)\b`)
)

// creditedTo reports whether an attribution names a player as the writer. Its
// first address decides, unless that is the list's own, put there by rewriting.
func (s *Step) creditedTo(player game.Player, attribution string) bool {
	address := strings.ToLower(anyAddress.FindString(attribution))
	if address != "" && address != strings.ToLower(s.p.Config.List.Address) {
		return slices.Contains(player.Addresses, address)
	}
	return iWrote.MatchString(attribution) || strings.Contains(bareWords(attribution), bareWords(player.Name))
}

// bareWords returns text without case or punctuation, each word between spaces.
func bareWords(text string) string {
	return " " + strings.Join(strings.FieldsFunc(words.Fold(text), isWordBreak), " ") + " "
}

func isWordBreak(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }
