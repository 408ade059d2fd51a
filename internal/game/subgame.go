package game

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
)

// A Subgame is a body of rules, as the judge and the other subgames see it. Any
// of its functions may be nil. Those that take a Matter return false if it is
// not theirs.
type Subgame struct {
	Name     string
	Tables   []string // the name of each Table that it keeps
	Events   []Event  // a zero value of each kind that it records
	Settings []*Setting

	// MoreSettings lists the settings that come and go in play, as house rules' do.
	MoreSettings func(s *State) []*Setting
	// React is shown each event once the command or deadline that recorded it is done.
	React func(a *Act, event Recorded) error
	// Open sets up a new game, and adds to its opening notice.
	Open func(a *Act) error
	// Names lists what this reader's sentences can name.
	Names func(s *State, reader PlayerID) []Name
	// Deadlines lists what falls due, and Postpone moves those of one matter.
	// Commands never compare the time with a deadline: a command is in time as long
	// as the deadline has not fired.
	Deadlines func(s *State) []Deadline
	Postpone  func(a *Act, matter Matter, by Span) bool
	// Show adds a matter's panel to the post, if the matter is still open.
	Show func(a *Act, matter Matter) bool
	// Thread returns the subject that all of a matter's posts share, or "" if it has
	// none, and whether an event about the matter is its first.
	Thread func(s *State, matter Matter, event Event) (subject string, opens bool)
	// Offers lists what awaits a player's yes or no.
	Offers func(s *State, to PlayerID) []Offer
	// YesOrNo returns what a plain yes and a plain no mean in a reply to the mail
	// with the act's Cue, or nils.
	YesOrNo func(a *Act) (yes, no Command)
	// Divert is shown a mail's actions before any runs. It replaces those that are
	// in another subgame's words, but are meant for this one.
	Divert func(a *Act, commands []Command)
	// Status and Help add to a player's private answer: where e stands, and the
	// sentences that e could send now.
	Status func(s *State, player PlayerID, b *notice.Body)
	Help   func(s *State, player PlayerID, b *notice.Body)
	// MayHold refuses an appointment that the subgame forbids.
	MayHold func(s *State, player PlayerID, office Office) error
	// Leave winds up the affairs of a player who is about to be deregistered.
	Leave func(a *Act, player PlayerID) error
	// Withdraw winds up a player's part here when e quits the named other subgame.
	Withdraw func(a *Act, player PlayerID, from string) error
	// Refused is called after an Order was refused or not understood, because its
	// turn is still open and its token may be spent.
	Refused func(a *Act)
	// Restored settles what a restore from backup has made unsafe.
	Restored func(a *Act, public []Matter) error
}

// SettingsIn returns all the settings that the subgame has today.
func (g Subgame) SettingsIn(s *State) []*Setting {
	if g.MoreSettings == nil {
		return g.Settings
	}
	return slices.Concat(g.Settings, g.MoreSettings(s))
}

// Deadlines lists all that falls due in some subgames, frozen or not.
func Deadlines(s *State, subgames []Subgame) (all []Deadline) {
	for _, subgame := range subgames {
		if subgame.Deadlines != nil {
			all = append(all, subgame.Deadlines(s)...)
		}
	}
	return all
}

// Pending returns the matters that have a deadline.
func (a *Act) Pending() []Matter {
	return lo.Uniq(lo.Map(Deadlines(a.State, a.Subgames), func(d Deadline, _ int) Matter { return d.Matter }))
}

// Postpone moves a matter's deadlines, and reports whether it has any that move.
func (a *Act) Postpone(matter Matter, by Span) bool {
	return slices.ContainsFunc(a.Subgames, func(g Subgame) bool { return g.Postpone != nil && g.Postpone(a, matter, by) })
}

// Show posts how a matter stands, and reports whether it is open.
func (a *Act) Show(matter Matter) bool {
	return slices.ContainsFunc(a.Subgames, func(g Subgame) bool { return g.Show != nil && g.Show(a, matter) })
}

// IsOpen reports whether a matter is in play.
func (a *Act) IsOpen(matter Matter) bool {
	defer a.Undo(a.Mark())
	return a.Show(matter)
}

// ShowAll posts how each of some matters stands.
func (a *Act) ShowAll(matters []Matter) {
	for _, matter := range matters {
		a.Show(matter)
	}
}

// A Deadline is something that happens unless a player acts first.
type Deadline struct {
	Matter Matter
	Due    Time
	// Fire records events after which this deadline is no longer listed.
	Fire func(a *Act) error
}

// An Offer is a challenge, invitation or trade that awaits an answer.
type Offer struct {
	Matter          Matter
	From            PlayerID
	Nouns           []string // what players call it, in lower case: "trade", "offer"
	Accept, Decline Command
}

// A Cue ties a private mail to the turn or choice that it asks about, so that
// its answer counts for that turn and no other.
type Cue struct {
	Matter Matter `json:"matter"`
	Turn   int    `json:"turn"`
	Choice int    `json:"choice,omitempty"` // which of the turn's choices, if any
}

// Core is this package's own part of the rulebook.
var Core = Subgame{
	Name: "The game",
	Tables: []string{
		string(diceKeys), string(clocks), string(amendments), string(Players), string(Ledger), string(Freezes), string(Holds), string(skips),
		string(assets), string(Pots), string(beacons),
	},
	Events: []Event{
		Founded{}, Keyed{}, SecretUsed{}, ClockSet{}, SettingChanged{}, Registered{}, BalanceMoved{},
		Frozen{}, Resumed{}, Held{}, HoldEnded{}, Skipped{}, AssetDefined{}, PotOpened{}, PotClosed{}, BeaconSet{},
	},
	Settings: []*Setting{NDayLength, NWeekLength},
	Names: func(s *State, _ PlayerID) []Name {
		names := lo.Map(Players.Live(s), func(p Player, _ int) Name { return Name{Kind: PlayerName, Text: p.Name} })
		return append(append(names, s.potNames()...), s.currencyNames()...)
	},
}
