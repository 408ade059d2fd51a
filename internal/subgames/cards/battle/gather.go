package battle

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

// DailyPost spares the list a post for each turn. Unlike a Battle's other settings, it
// applies at once to those that are running.
var DailyPost = &game.Setting{Name: "daily Battle post", Also: []string{"daily Battle posts", "daily post", "daily posts", "Battle digest", "Battle digests", "daily digest", "digest"},
	Default: game.Off, Max: 1, Rule: "M2", About: "Whether a Battle's turns are gathered into one list post at the end of each nday. Turn mail is never delayed."}

// Gathering is the daily post of each Battle, as the judge sees it.
var Gathering = game.Subgame{
	Name:      "Daily Battle posts",
	Events:    []game.Event{gathered{}},
	Settings:  []*game.Setting{DailyPost},
	Deadlines: dailyPosts,
}

// Unposted says which of a Battle's chapters the list has yet to see.
type Unposted struct {
	After int       `json:"after"` // the last chapter that it has seen
	Due   game.Time `json:"due"`
}

// gathered begins to hold back a Battle's chapters or, if Unposted is zero, notes that they were posted.
type gathered struct {
	Battle   int      `json:"battle"`
	Unposted Unposted `json:"unposted,omitzero"`
}

func (gathered) Kind() string { return "battle.gathered" }
func (e gathered) Apply(s *game.State) {
	battles.Change(s, e.Battle, func(b *Battle) { b.Unposted = e.Unposted })
}
func (e gathered) Tell(*game.State) game.Story {
	return game.Story{About: []game.Matter{Battle{ID: e.Battle}.Matter()}}
}

// mayGather reports whether what an act did can wait for the daily post. A Battle's
// beginning, its end and a call for the Dealer cannot, and no nday ends while the Clock is Off.
func (b Battle) mayGather(a *game.Act, before Battle) bool {
	routine := before.begun() && b.Live() && b.Wait.Kind != engine.ForRuling
	return routine && a.IsOn(DailyPost) && a.Clock().On && a.Mode == game.Real && !a.HasPost()
}

// gather leaves fresh chapters for the daily post. Whoever ordered them is answered in private instead.
func (b Battle) gather(a *game.Act, before Battle, fresh []chapter) {
	if b.Unposted == (Unposted{}) {
		a.Record(gathered{b.ID, Unposted{After: before.Chapter, Due: a.StartOfDay(a.Now()).Add(a.NDay())}})
	}
	for _, c := range fresh {
		if c.orderedNow(a, c.By) && c.By != 0 {
			b.writeAtClose(a, c.By)
		}
	}
}

// postChapters posts those that follow a chapter, after any that were being gathered.
func (b Battle) postChapters(a *game.Act, log *notice.Body, after int) {
	if b.Unposted != (Unposted{}) {
		after = b.Unposted.After
		a.Record(gathered{Battle: b.ID})
	}
	for _, c := range b.after(a.State, after) {
		b.postChapter(a, log, c)
	}
}

func dailyPosts(s *game.State) (all []game.Deadline) {
	for _, b := range battles.Open(s, func(b Battle) bool { return b.Unposted != Unposted{} }) {
		all = append(all, game.Deadline{Matter: b.Matter(), Due: b.Unposted.Due, Fire: func(a *game.Act) error {
			a.Announce("The day's play in %s{| follows}", b)
			show(a, b.Matter())
			return nil
		}})
	}
	return all
}
