package mailserver

import (
	"errors"
	"slices"
	"strings"

	"github.com/emersion/go-sasl"
)

var errLogin = errors.New("wrong user, password or token")

// authenticate finds the mailbox of a user who gives the password, or a token that passes.
func (s *Server) authenticate(user, secret string, isToken bool) (*mailbox, error) {
	valid := secret == Password
	if isToken {
		valid = s.options.ValidToken != nil && s.options.ValidToken(secret)
	}
	if box := s.boxes[strings.ToLower(user)]; box != nil && valid {
		return box, nil
	}
	return nil, errLogin
}

// exchange is the server's side of a SASL mechanism.
type exchange func(response []byte) (challenge []byte, done bool, err error)

func (e exchange) Next(response []byte) ([]byte, bool, error) { return e(response) }

type loginFunc func(user, secret string, isToken bool) error

func (s *Server) mechanism(name string, login loginFunc) (sasl.Server, error) {
	if !slices.Contains(s.options.Mechanisms, name) {
		return nil, errors.New("that mechanism is not on offer")
	}
	switch name {
	case sasl.Plain:
		return sasl.NewPlainServer(func(_, user, password string) error { return login(user, password, false) }), nil
	case sasl.Login:
		return loginMechanism(login), nil
	}
	return bearerMechanism(login), nil
}

// loginMechanism is LOGIN.
func loginMechanism(login loginFunc) exchange {
	var user string
	return func(response []byte) ([]byte, bool, error) {
		switch {
		case response == nil:
			return []byte("Username:"), false, nil
		case user == "":
			user = string(response)
			return []byte("Password:"), false, nil
		}
		return nil, true, login(user, string(response), false)
	}
}

// bearerMechanism is OAUTHBEARER and XOAUTH2, which differ only in how they name the user.
// Both refuse with a challenge first, and fail once it is answered.
func bearerMechanism(login loginFunc) exchange {
	var refusal error
	return func(response []byte) ([]byte, bool, error) {
		if refusal != nil || response == nil {
			return nil, refusal != nil, refusal
		}
		identity, rest, _ := strings.Cut(string(response), "\x01")
		_, user, _ := strings.Cut(strings.TrimSuffix(identity, ","), "=")
		_, token, _ := strings.Cut(strings.TrimRight(rest, "\x01"), "auth=Bearer ")
		if refusal = login(user, token, true); refusal == nil {
			return nil, true, nil
		}
		return []byte(`{"status":"invalid_token"}`), false, nil
	}
}
