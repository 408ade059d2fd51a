package login

import (
	"context"
	"errors"
	"fmt"

	"github.com/emersion/go-sasl"
)

const xoauth2 = "XOAUTH2"

// bearer picks a token mechanism from those that the server offers.
func (a *Account) bearer(ctx context.Context, user string, offers func(mechanism string) bool) (sasl.Client, error) {
	if !offers(sasl.OAuthBearer) && !offers(xoauth2) {
		return nil, errors.New("the server offers neither OAUTHBEARER nor XOAUTH2; empty [oauth] and use a password")
	}
	token, err := a.tokens.access(ctx)
	if err != nil {
		return nil, err
	}
	if offers(sasl.OAuthBearer) {
		client := sasl.NewOAuthBearerClient(&sasl.OAuthBearerOptions{Username: user, Token: token})
		return bearerClient{client}, nil
	}
	// A refusal comes as a challenge, which wants an empty answer.
	return &fixedAnswers{xoauth2, []byte("user=" + user + "\x01auth=Bearer " + token + "\x01\x01"), []string{""}}, nil
}

// refused marks a failed login, and makes sure that the next one has a fresh token.
func (a *Account) refused(user string, err error) error {
	if a.tokens != nil {
		a.tokens.forget()
	}
	return fmt.Errorf("%w of %s (%w)", ErrLogin, user, err)
}

// bearerClient answers an OAUTHBEARER refusal as RFC 7628 section 3.2.3 asks, so
// that the server goes on to give its reason.
type bearerClient struct{ sasl.Client }

func (bearerClient) Next([]byte) ([]byte, error) { return []byte{1}, nil }

// fixedAnswers is a mechanism that gives fixed answers in turn. It serves for LOGIN
// too, whose prompts differ between servers, and which go-sasl opens with an
// initial response that not all of them accept.
type fixedAnswers struct {
	mechanism string
	initial   []byte
	answers   []string
}

func (s *fixedAnswers) Start() (string, []byte, error) { return s.mechanism, s.initial, nil }

func (s *fixedAnswers) Next([]byte) ([]byte, error) {
	if len(s.answers) == 0 {
		return nil, sasl.ErrUnexpectedServerChallenge
	}
	answer := append([]byte{}, s.answers[0]...)
	s.answers = s.answers[1:]
	return answer, nil
}
