package office

import (
	"croupier/internal/game"
	"croupier/internal/game/dice"
)

// TurnBeacon has draws use a drand beacon, or stop using it.
type TurnBeacon struct{ On bool }

func (c TurnBeacon) Sentence() string      { return "I turn the beacon " + position(c.On) + "." }
func (TurnBeacon) Terms() game.Terms       { return officers }
func (c TurnBeacon) Done(a *game.Act) bool { return a.Beacon().On == c.On }

func (c TurnBeacon) Perform(a *game.Act) error {
	if c.Done(a) {
		return game.Refuse("O2", "The beacon is %s already.", position(c.On))
	}
	a.Announce("%s {turns|has turned} the beacon %s", a.Name(a.Sender), position(c.On))
	if c.On {
		return turnBeaconOn(a)
	}
	off := game.Beacon{OffAt: a.Wall()}
	if a.Mode == game.Real {
		off.OffAt = a.Rounds.Given()
	}
	a.Record(game.BeaconSet{Beacon: off})
	b := a.Post()
	b.Say("Draws use the bot's committed secret alone again, so the admin could foresee them. " +
		"Any that were waiting for the beacon are made now, and say so.")
	b.Verbatim(dice.BeaconOff.Lines()...)
	b.Say("An officer can undo this with")
	b.Send(TurnBeacon{On: true}.Sentence())
	return nil
}

func turnBeaconOn(a *game.Act) error {
	if a.Mode != game.Real { // only a real act may ask a relay which chain it serves
		a.Record(game.BeaconSet{Beacon: game.Beacon{On: true}})
		return nil
	}
	chain, err := a.Rounds.Chain()
	if err != nil {
		return game.Refuse("O2", `No relay told the bot the key of the beacon's chain. The admin can see why with "croupier doctor".`)
	}
	a.TurnBeaconOn(chain)
	return nil
}
