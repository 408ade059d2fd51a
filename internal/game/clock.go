package game

import (
	"cmp"
	"fmt"
	"time"
)

// Time is game time: the seconds for which the Clock has been On (T1).
type Time int64

// A Span is a length of game time, in seconds.
type Span int64

// Hour is an hour of game time.
const Hour Span = 60 * 60

// Add returns the time a span later.
func (t Time) Add(span Span) Time { return t + Time(span) }

// The lengths of the calendar's units (T1).
var (
	NDayLength = &Setting{Name: "nday length", Also: []string{"hours in an nday", "length of an nday"},
		Default: Value{N: 24}, Min: 1, Max: 24 * 30, Rule: "T1", About: "The length of an nday, in hours."}
	NWeekLength = &Setting{Name: "nweek length", Also: []string{"ndays in an nweek", "length of an nweek"},
		Default: Value{N: 12}, Min: 1, Max: 365, Rule: "T1", About: "The length of an nweek, in ndays."}
)

// NDay returns the length of an nday.
func (s *State) NDay() Span { return Span(s.Number(NDayLength)) * Hour }

// NWeek returns the length of an nweek.
func (s *State) NWeek() Span { return Span(s.Number(NWeekLength)) * s.NDay() }

// The Clock ties game time to UTC, and to the nomic's calendar.
type Clock struct {
	On bool `json:"on"`
	// Since is when it was last turned On or Off, and Reading is the game time then.
	Since   time.Time `json:"since"`
	Reading Time      `json:"reading"`
	// Date is one nday of the calendar, and Dawn is the game time at which it began.
	Date Date `json:"date"`
	Dawn Time `json:"dawn"`
}

func (Clock) Key() int   { return 1 }
func (Clock) Live() bool { return true }

const clocks Table[Clock] = "clock"

// Clock returns the game's Clock.
func (s *State) Clock() Clock {
	clock, _ := clocks.Get(s, 1)
	return clock
}

// A Date is an nday of the nomic's calendar.
type Date struct {
	NWeek int `json:"nweek"`
	NDay  int `json:"nday"`
}

func (d Date) String() string { return fmt.Sprintf("nweek %d, nday %d", d.NWeek, d.NDay) }

// TimeAt returns the game time at a moment since the Clock was last turned.
func (s *State) TimeAt(wall time.Time) Time {
	clock := s.Clock()
	if !clock.On || wall.Before(clock.Since) {
		return clock.Reading
	}
	return clock.Reading + Time(wall.Unix()-clock.Since.Unix())
}

// WallAt returns when the Clock will read t. That is not known while it is Off.
func (s *State) WallAt(t Time) (wall time.Time, known bool) {
	clock := s.Clock()
	return time.Unix(clock.Since.Unix()+int64(t-clock.Reading), 0).UTC(), clock.On
}

// Date returns the nday in which t falls.
func (s *State) Date(t Time) Date {
	clock, length := s.Clock(), int64(s.Number(NWeekLength))
	ndays := int64(clock.Date.NDay-1) + floor(int64(t-clock.Dawn), int64(s.NDay()))
	nweeks := floor(ndays, length)
	return Date{clock.Date.NWeek + int(nweeks), int(ndays-nweeks*length) + 1}
}

// StartOfDay returns when the nday that holds t began.
func (s *State) StartOfDay(t Time) Time {
	start, nday := s.Clock().Dawn, int64(s.NDay())
	return start + Time(floor(int64(t-start), nday)*nday)
}

// StartOfDate returns when an nday begins. Without an nweek it is in this one, and
// without an nday it is the nweek's first.
func (s *State) StartOfDate(date Date) Time {
	today := s.Date(s.Now())
	nweeks, ndays := cmp.Or(date.NWeek, today.NWeek)-today.NWeek, max(date.NDay, 1)-today.NDay
	return s.StartOfDay(s.Now()).Add(Span(nweeks)*s.NWeek() + Span(ndays)*s.NDay())
}

func floor(a, b int64) int64 {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// When shows a deadline in game time and in UTC (T2).
func (s *State) When(t Time) string {
	wall, known := s.WallAt(t)
	if !known {
		return s.Date(t).String() + " (the Clock is Off)"
	}
	return fmt.Sprintf("%s (%s)", s.Date(t), UTC(wall))
}

// UTC shows a moment as notices do.
func UTC(wall time.Time) string { return wall.UTC().Format("2006-01-02 15:04 UTC") }

// ClockSet turns the Clock On or Off, or sets its calendar.
type ClockSet struct {
	Clock Clock `json:"clock"`
}

func (ClockSet) Kind() string     { return "clock.set" }
func (e ClockSet) Apply(s *State) { clocks.Put(s, e.Clock) }

func (e ClockSet) Tell(s *State) Story {
	position := "Off"
	if e.Clock.On {
		position = "On"
	}
	return Story{fmt.Sprintf("The Clock was set: %s, at %s.", position, s.Date(s.Now())), "T1", []Matter{{"Clock", 1}}}
}
