package dice

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"
)

// realRound is one that quicknet has published.
func realRound(t *testing.T) Round {
	round := Round{Chain: Quicknet.Tag(), Number: 657413, Stamp: Stamp{time.Date(2023, 9, 15, 10, 59, 46, 0, time.UTC), FromList}}
	const signature = "b713718a38ae728dfd477991af2822e08d2f305e47718cef9f7848ce4050e7be41076862b98fad56e91a6b85b89cd97b"
	if err := round.Signature.UnmarshalText([]byte(signature)); err != nil {
		t.Fatal(err)
	}
	return round
}

func TestQuicknetSignedTheRealRoundAndNoOther(t *testing.T) {
	round := realRound(t)
	if !Quicknet.Signed(round.Number, round.Signature) || Quicknet.Signed(round.Number+1, round.Signature) {
		t.Error("the signature must fit its own round alone")
	}
	// Flipping this bit gives the point's negation, which is as well formed.
	negated, infinity := round.Signature, Signature{0xc0}
	negated[0] ^= 0x20
	for _, forged := range []Signature{negated, infinity, {}} {
		if Quicknet.Signed(round.Number, forged) {
			t.Errorf("%s passed", forged)
		}
	}
}

// These vectors are in docs/dice.md, and were worked out from that page in Python.
func TestFrozenBeaconVectors(t *testing.T) {
	round := realRound(t)
	got := fmt.Sprint(Quicknet.TimeOf(round.Number).Format(time.RFC3339), " ", Quicknet.RoundFor(round.Stamp), " ", round.Digest(), " ",
		round.Stream(Key{}.Open(1), "10d6 roll").Roll(10, 6))
	if want := "2023-09-15T11:00:03Z 657413 f15920b0e422b077 [6 2 2 1 2 2 2 5 1 4]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAStampCallsForTheFirstRoundAfterItsDelay(t *testing.T) {
	for source, delay := range delays {
		for second := range int64(7) {
			stamp := Stamp{time.Unix(1_800_000_000+second, 0), source}
			round, from := Quicknet.RoundFor(stamp), stamp.At.Add(delay)
			if !Quicknet.TimeOf(round).After(from) || Quicknet.TimeOf(round-1).After(from) {
				t.Errorf("%v calls for the round at %v", stamp, Quicknet.TimeOf(round))
			}
		}
	}
}

func TestBeaconLinesReadBack(t *testing.T) {
	for _, used := range []*Secret{nil, new(Key{}.Open(1))} {
		footer := Footer{Post: 7, Part: 1, Parts: 1, Digest: "a9c8ebee1ef09026", Used: used, Round: new(realRound(t))}
		lines := footer.Lines()
		if got, err := ReadFooter(lines); err != nil || !reflect.DeepEqual(got, footer) {
			t.Errorf("%q reads as %+v, %v", lines, got, err)
		}
		for cut := 1; cut < len(lines); cut++ {
			if _, err := ReadFooter(lines[:cut]); err == nil {
				t.Errorf("%q passed", lines[:cut])
			}
		}
	}
	entry, _ := ReadEntry(BeaconOn(Quicknet).Lines())
	if chain, err := ReadBeaconOn(entry.Text); err != nil || chain != Quicknet {
		t.Errorf("%q reads as %+v, %v", entry.Text, chain, err)
	}
	for old, bad := range map[string]string{"period 3": "period 0", "chain 52db": "chain ", "key 83cf": "key 0000"} {
		if _, err := ReadBeaconOn(strings.Replace(entry.Text, old, bad, 1)); err == nil {
			t.Errorf("%q passed", bad)
		}
	}
}
