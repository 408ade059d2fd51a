package web

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestTheScaleHasRoundSteps(t *testing.T) {
	for want, span := range map[string][2]int{
		"-1 0 1": {0, 0}, "0 5 10 15 20 25 30": {0, 30}, "-10 0 10 20 30 40": {-4, 37}, "0 0.5k 1k 1.5k 2k": {0, 1600}, "0 2M 4M 6M 8M 10M": {0, 9_000_000},
	} {
		levels := newScale(time.Time{}, time.Time{}, span[0], span[1]).levels()
		if got := strings.Join(each(levels, func(m label) string { return m.Text }), " "); got != want {
			t.Errorf("%v: got %s, want %s", span, got, want)
		}
	}
}

func TestAChangeIsAStepAndAReportASlope(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, 1, n, 0, 0, 0, 0, time.UTC) }
	got := newScale(day(1), day(11), 0, 50).path([]sample{{day(1), 10, false}, {day(6), 20, false}, {day(11), 50, true}})
	if want := "M0 800L485 600H970V0H1000"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLabelsKeepApartAndOnTheChart(t *testing.T) {
	lines := each([]float64{100, 0, 99, 0, 100}, func(end float64) line { return line{End: end, Label: label{At: end}} })
	spreadLabels(lines)
	if got := each(lines, func(l line) float64 { return l.Label.At }); !slices.Equal(got, []float64{0, 7, 86, 93, 100}) {
		t.Errorf("got %v", got)
	}
}

func TestThePagerStaysShort(t *testing.T) {
	links := series{kind: "duels", length: 25_000, size: 10}.pager(50).Links
	got := strings.Join(each(links, func(l link) string { return l.Text }), " ")
	if want := "1–10 … 391–400 … 471–480 481–490 491–500 501–510 511–520 … 591–600 … 1491–1500 … 24991–25000"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
