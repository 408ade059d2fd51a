package web

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// A chart draws Amplitude over time. A few players have a coloured line with a
// name at its end, and the rest are grey behind them. Lines stretch to
// the screen; labels are placed in per cent, and keep their size.
type chart struct {
	Summary string // the text for screen readers
	Levels  []label
	Times   []label
	Others  []string
	Lines   []line
}

// A label is text at some per cent of the chart's width or height.
type label struct {
	Text string
	At   float64
}

type line struct {
	Path   string
	Colour int
	End    float64
	Label  label
}

// Width returns the pixels that a long label is fitted to, as wide letters would
// overflow the margin. It is 0 for a short label.
func (l line) Width() int {
	const pixels = 7
	if columns := notice.Width(l.Label.Text); columns > labelColumns/2 {
		return pixels * min(columns, labelColumns+1)
	}
	return 0
}

const (
	colours      = 6    // the colours that the stylesheet has for lines
	canvas       = 1000 // the side of the square in which paths are drawn
	lastX        = 970  // where the present lies, so that the latest change shows
	labelGap     = 7    // per cent of the height
	labelColumns = 10
)

// A scale places samples on the canvas.
type scale struct {
	since           time.Time
	span            time.Duration
	low, high, step float64
}

// chart draws some rows of the standings, of which the named have a colour.
func (snap *snapshot) chart(named, drawn []standingsRow) chart {
	if len(drawn) == 0 {
		return chart{}
	}
	samples, sc := snap.amplitudes()
	c := chart{Levels: sc.levels(), Times: sc.times(), Summary: "Amplitude since " + game.UTC(sc.since) + "."}
	others := slices.Sorted(slices.Values(each(drawn, func(p standingsRow) game.PlayerID { return p.ID })))
	for i, p := range named {
		others = slices.DeleteFunc(others, func(id game.PlayerID) bool { return id == p.ID })
		end := sc.percent(float64(p.Amplitude))
		c.Lines = append(c.Lines, line{sc.path(samples[p.ID]), i + 1, end, label{notice.Excerpt(p.Text, labelColumns), end}})
		c.Summary += fmt.Sprintf(" %s went from %d to %d.", p.Text, samples[p.ID][0].amplitude, p.Amplitude)
	}
	c.Others = each(others, func(id game.PlayerID) string { return sc.path(samples[id]) })
	spreadLabels(c.Lines)
	slices.Reverse(c.Lines) // the leader is drawn last, on top
	return c
}

// newScale spans the samples in at most eight round steps.
func newScale(since, now time.Time, least, most int) scale {
	spread, step := float64(most)-float64(least), 1.0
	for i := 0; spread > 7*step; i++ {
		step *= []float64{2, 2.5, 2}[i%3]
	}
	low, high := math.Floor(float64(least)/step)*step, math.Ceil(float64(most)/step)*step
	if low == high {
		low, high = low-step, high+step
	}
	return scale{since, now.Sub(since), low, high, step}
}

// percent returns how far down the chart an Amplitude lies.
func (sc scale) percent(amplitude float64) float64 {
	return math.Round(1000*(sc.high-amplitude)/(sc.high-sc.low)) / 10
}

func (sc scale) path(samples []sample) string {
	var path strings.Builder
	for i, r := range samples {
		x := int(lastX * r.at.Sub(sc.since).Seconds() / max(sc.span.Seconds(), 1))
		y := int(math.Round(sc.percent(float64(r.amplitude)) * canvas / 100))
		switch {
		case i == 0:
			fmt.Fprintf(&path, "M%d %d", x, y)
		case r.step:
			fmt.Fprintf(&path, "H%dV%d", x, y)
		default:
			fmt.Fprintf(&path, "L%d %d", x, y)
		}
	}
	return path.String() + "H" + strconv.Itoa(canvas)
}

func (sc scale) levels() (labels []label) {
	for i := range int(math.Round((sc.high-sc.low)/sc.step)) + 1 {
		level := sc.low + float64(i)*sc.step
		labels = append(labels, label{compact(level, sc.step), sc.percent(level)})
	}
	return labels
}

// compact shortens a multiple of step, to fit beside the chart.
func compact(level, step float64) string {
	suffix := ""
	for _, larger := range []string{"k", "M", "G", "T"} {
		if step >= 500 && level != 0 {
			level, step, suffix = level/1000, step/1000, larger
		}
	}
	return strconv.FormatFloat(level, 'f', -1, 64) + suffix
}

// times labels the start, the middle and the present, as finely as tells them apart.
func (sc scale) times() []label {
	const day = 24 * time.Hour
	layout := "Jan 2006"
	switch {
	case sc.span < 3*time.Minute:
		layout = "15:04:05"
	case sc.span < 2*day:
		layout = "15:04"
	case sc.span < 300*day:
		layout = "2 Jan"
	}
	labels := []label{{sc.since.Format(layout), 0}}
	for half := 1; half <= 2 && sc.span > time.Second; half++ {
		labels = append(labels, label{sc.since.Add(sc.span / 2 * time.Duration(half)).Format(layout), float64(half) * lastX * 50 / canvas})
	}
	return labels
}

// spreadLabels moves the names apart, keeping their order and keeping them on the chart.
func spreadLabels(lines []line) {
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.End, b.End) })
	for i := 1; i < len(lines); i++ {
		lines[i].Label.At = max(lines[i].Label.At, lines[i-1].Label.At+labelGap)
	}
	for i := range lines {
		lines[i].Label.At = math.Round(min(lines[i].Label.At, float64(100-labelGap*(len(lines)-1-i)))*10) / 10
	}
}
