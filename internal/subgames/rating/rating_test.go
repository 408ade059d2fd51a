package rating

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The paper rounds as it goes, so its last digits may be one out.
func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After([]Result{
		{Rating{Value: 1400, Deviation: 30}, Win},
		{Rating{Value: 1550, Deviation: 100}, Loss},
		{Rating{Value: 1700, Deviation: 300}, Loss},
	})
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestIdlenessOnlyWidensTheDeviation(t *testing.T) {
	r := Rating{1700, 200, 0.06}
	if got := r.After(nil); got.Value != 1700 || math.Abs(got.Deviation-200.27) > 0.01 {
		t.Errorf("one idle period gives %+v", got)
	}
	if got := r.Idle(100_000); got.Deviation != Unrated.Deviation {
		t.Errorf("a long absence gives %+v, which is not as unsure as a newcomer's", got)
	}
}

func TestWinnersGainAndLosersLose(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	strong, weak := Unrated, Unrated
	for game := range 5000 {
		winner, loser := &strong, &weak
		if chance.IntN(50) == 0 {
			winner, loser = loser, winner
		}
		up, down := winner.After([]Result{{*loser, Win}}), loser.After([]Result{{*winner, Loss}})
		if moved := up.Value > winner.Value && down.Value < loser.Value; !moved {
			t.Fatalf("game %d took %+v to %+v, and %+v to %+v", game, *winner, up, *loser, down)
		}
		*winner, *loser = up, down
	}
}
