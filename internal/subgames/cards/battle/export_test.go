package battle

import (
	"croupier/internal/game"
	"croupier/internal/subgames/cards/engine"
)

// Tamper is a command that changes the secrets of Battle 1, and tells nobody.
type Tamper func(engine.Battle) engine.Battle

func (Tamper) Sentence() string  { return "I tamper." }
func (Tamper) Terms() game.Terms { return game.Terms{Impersonal: true} }

func (change Tamper) Perform(a *game.Act) error {
	a.Record(tampered{change(battles.Current(a.State, 1).position(a))})
	return nil
}

type tampered struct{ to engine.Battle }

func (tampered) Kind() string                { return "battle.tampered" }
func (tampered) Tell(*game.State) game.Story { return game.Story{} }

func (e tampered) Apply(s *game.State) {
	setups.Put(s, setup{ID: 1, Setup: e.to.Setup})
	positions.Put(s, position{ID: 1, State: e.to.State})
}
