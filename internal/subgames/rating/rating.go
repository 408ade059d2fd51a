// Package rating is Mark Glickman's Glicko-2 system. The steps are numbered as in
// his "Example of the Glicko-2 system".
package rating

import "math"

// A Rating estimates a player's strength.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`  // how unsure the Value is
	Volatility float64 `json:"volatility"` // how erratic the player's results are
}

// Unrated is the Rating of a player who has no results.
var Unrated = Rating{Value: 1500, Deviation: 350, Volatility: 0.06}

// A Result is one game, against an opponent as e was rated before it.
type Result struct {
	Opponent Rating
	Score    float64
}

// The scores.
const (
	Loss = 0.0
	Draw = 0.5
	Win  = 1.0
)

const (
	scale     = 173.7178 // rating points in one unit of Glicko-2's own scale
	tau       = 0.5      // restrains changes of volatility
	tolerance = 0.000001
)

// Idle returns the Rating after some periods with no result, which make it less sure.
func (r Rating) Idle(periods int) Rating {
	drift := scale * r.Volatility * math.Sqrt(float64(max(periods, 0)))
	r.Deviation = min(math.Hypot(r.Deviation, drift), Unrated.Deviation)
	return r
}

// After returns the Rating at the end of a period that had these results.
func (r Rating) After(results []Result) Rating {
	if len(results) == 0 {
		return r.Idle(1)
	}
	var information, surprise float64 // steps 3 and 4
	for _, result := range results {
		doubt := result.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	prior := math.Hypot(r.Deviation/scale, volatility)      // step 6
	deviation := 1 / math.Sqrt(1/(prior*prior)+information) // step 7
	return Rating{r.Value + scale*deviation*deviation*surprise, scale * deviation, volatility}
}

// nextVolatility is step 5, which finds a root by the Illinois algorithm.
func (r Rating) nextVolatility(variance, improvement float64) float64 {
	spread := r.Deviation*r.Deviation/(scale*scale) + variance
	excess, start := improvement*improvement-spread, 2*math.Log(r.Volatility)
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(excess-ex)/(2*(spread+ex)*(spread+ex)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	}
	for excess <= 0 && f(b) < 0 {
		b -= tau
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
