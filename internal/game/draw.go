package game

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"croupier/internal/game/dice"
)

// A diceKey holds the master key, and counts the open secrets that have been used.
type diceKey struct {
	Master []byte `json:"key"`
	Used   int    `json:"used"`
}

func (diceKey) Key() int   { return 1 }
func (diceKey) Live() bool { return true }

const diceKeys Table[diceKey] = "dice"

func (s *State) key() (key dice.Key, used int) {
	c, _ := diceKeys.Get(s, 1)
	copy(key[:], c.Master)
	return key, c.Used
}

func (s *State) openSecret() dice.Secret {
	key, used := s.key()
	return key.Open(used + 1)
}

// Commitment returns the hash of the secret that the next open draws will use.
func (s *State) Commitment() dice.Commitment { return s.openSecret().Commitment() }

// ErrPreviewEnds stops a preview before a draw, roll or reveal (O2).
var ErrPreviewEnds = errors.New("a preview stops before any draw, roll or reveal")

// Reveal must be asked before anything hidden is shown. In a preview it returns ErrPreviewEnds.
func (a *Act) Reveal() error {
	if a.Mode == Preview {
		return ErrPreviewEnds
	}
	return nil
}

// Draw starts an open draw, whose secret this act's post will reveal. The caller
// must post the result with the label that Draw returns, which differs from the
// one given if that has been used in this post already.
func (a *Act) Draw(label string) (*dice.Stream, string, error) {
	if err := a.Reveal(); err != nil {
		return nil, "", err
	}
	unique := label
	for n := 2; slices.Contains(a.labels, unique); n++ {
		unique = label + "/" + strconv.Itoa(n)
	}
	a.labels = append(a.labels, unique)
	if a.Mode == Rehearsal {
		return dice.Secret{}.Stream(a.Digest, unique), unique, nil
	}
	return dice.Footer{Digest: a.Digest, Used: new(a.openSecret()), Round: a.round()}.Stream(unique), unique, nil
}

// Throw rolls dice in the open. The caller must post the roll's dice.Entry, under
// the label that Throw returns.
func (a *Act) Throw(label string, handful dice.Handful) (dice.Roll, string, error) {
	stream, unique, err := a.Draw(handful.StreamLabel(label))
	if err != nil {
		return dice.Roll{}, "", err
	}
	return stream.Throw(handful), strings.TrimPrefix(unique, handful.StreamLabel("")), nil
}

// Roll rolls up to dice.MostShown dice in the open, and posts the line by which
// they are read and verified. The label is a few ASCII words without spaces, such
// as "order-3".
func (a *Act) Roll(who PlayerID, label string, count, sides int) ([]int, error) {
	roll, label, err := a.Throw(label, dice.Handful{Count: count, Sides: sides})
	if err != nil {
		return nil, err
	}
	a.Post().Verbatim(dice.Rolled(label, a.Name(who), roll).Lines()...)
	return roll.Faces, nil
}

// A PostedDraw is what the list was told of the secret behind an open draw.
type PostedDraw struct {
	dice.Footer                 // of the post that showed it
	Promised    dice.Commitment // by the post before that
}

// SealedSecret returns a secret that stays hidden until the matter with that number
// ends. The subgame must store it, because a restore changes the master key.
func (a *Act) SealedSecret(number int) dice.Secret {
	if a.Mode != Real {
		return dice.Secret{}
	}
	key, _ := a.key()
	return key.Sealed(number)
}

// TokenSecret returns the secret behind a token, which is never revealed.
func (s *State) TokenSecret(occasion string) dice.Secret {
	key, _ := s.key()
	return key.Token(occasion)
}

// Founded begins the journal.
type Founded struct {
	Clock Clock `json:"clock"`
}

func (Founded) Kind() string      { return "game.founded" }
func (e Founded) Apply(s *State)  { clocks.Put(s, e.Clock) }
func (Founded) Tell(*State) Story { return Story{Line: "The game was created.", Rule: "T1"} }

// Keyed gives the game a fresh master key.
type Keyed struct {
	Key []byte `json:"key"`
}

func (Keyed) Kind() string     { return "dice.keyed" }
func (e Keyed) Apply(s *State) { diceKeys.Put(s, diceKey{Master: e.Key}) }

func (Keyed) Tell(*State) Story {
	return Story{Line: "The dice were given a new key."}
}

// SecretUsed retires an open secret, in the transaction that publishes it.
type SecretUsed struct{}

func (SecretUsed) Kind() string      { return "dice.used" }
func (SecretUsed) Apply(s *State)    { diceKeys.Change(s, 1, func(c *diceKey) { c.Used++ }) }
func (SecretUsed) Tell(*State) Story { return Story{} }
