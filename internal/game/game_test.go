package game

import (
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var founding = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)

func founded() *Act {
	a := &Act{State: Blank()}
	a.Record(Founded{Clock{On: true, Since: founding, Date: Date{86, 10}}}, Keyed{[]byte("key")})
	a.SetTime(founding)
	return a
}

func TestUndoLeavesNoTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := founded()
		act := func() {
			for range rapid.IntRange(0, 8).Draw(t, "events") {
				next := Players.NextID(a.State)
				if id := PlayerID(rapid.IntRange(1, next).Draw(t, "player")); int(id) == next {
					a.Record(Registered{Player{ID: id, Name: "P"}})
				} else {
					a.Record(BalanceMoved{Player: id, Currency: Amplitude, By: 3})
				}
				a.Announce("something {happens|has happened}")
			}
		}
		snapshot := func() []any {
			events, rows := a.Changes()
			return []any{Players.Live(a.State), Ledger.All(a.State), Ledger.NextID(a.State), a.Head(), len(events), rows, a.Draft()}
		}
		act()
		before, mark := snapshot(), a.Mark()
		act()
		a.Undo(mark)
		if after := snapshot(); !reflect.DeepEqual(before, after) {
			t.Fatalf("before: %v\nafter: %v", before, after)
		}
	})
}

func TestCalendar(t *testing.T) {
	a := founded()
	for span, want := range map[Span]Date{
		0: {86, 10}, 24*Hour - 1: {86, 10}, 24 * Hour: {86, 11}, 3 * 24 * Hour: {87, 1}, -1: {86, 9}, -10 * 24 * Hour: {85, 12},
	} {
		at := a.Now().Add(span)
		if got := a.Date(at); got != want {
			t.Errorf("%d seconds on it is %s, not %s", span, got, want)
		}
		if a.StartOfDate(want) != a.StartOfDay(at) {
			t.Errorf("%s dawns at %d and at %d", want, a.StartOfDate(want), a.StartOfDay(at))
		}
	}
}

func TestDrawsOfOnePostNeverShareALabel(t *testing.T) {
	a, seen := founded(), map[string]bool{}
	for _, asked := range []string{"roll", "roll/2", "roll", "roll", "roll/2"} {
		_, label, err := a.Draw(asked)
		if err != nil || seen[label] {
			t.Fatalf("asked for %q, got %q again, or %v", asked, label, err)
		}
		seen[label] = true
	}
}

func TestSecretIsRevealedOnceAndOnlyForADraw(t *testing.T) {
	a := founded()
	promised := a.Commitment()
	if quiet, _ := a.Close(); quiet.Footer.Used != nil || quiet.Footer.Next != promised {
		t.Fatalf("an act without draws has the footer %v", quiet.Footer.Lines())
	}
	if _, err := a.Roll(0, "roll", 1, 6); err != nil {
		t.Fatal(err)
	}
	drawn, _ := a.Close()
	if drawn.Footer.Used.Commitment() != promised || drawn.Footer.Next == promised {
		t.Fatalf("an act with a draw has the footer %v", drawn.Footer.Lines())
	}
}
