package catalogue

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/english"
	"croupier/internal/words"
)

// A Draft is a card that a player has submitted to the Dealer (C4).
type Draft struct {
	ID int `json:"id"`
	card.Card
	Author game.PlayerID `json:"author"`
	Status DraftStatus   `json:"status"`
	Reason string        `json:"reason,omitempty"` // why it was closed, if that was said
}

// A DraftStatus says what has become of a draft.
type DraftStatus string

// A draft is open until one of the other three befalls it.
const (
	DraftOpen      DraftStatus = "open"
	DraftEnacted   DraftStatus = "enacted"
	DraftRejected  DraftStatus = "rejected"
	DraftWithdrawn DraftStatus = "withdrawn"
)

func (d Draft) Key() int   { return d.ID }
func (d Draft) Live() bool { return d.Status == DraftOpen }

// Matter returns the matter under which the draft's history is kept.
func (d Draft) Matter() game.Matter { return game.Matter{Kind: "Draft", Number: d.ID} }

// Title returns the draft's number and name, as in "Draft 3 (Heckler)".
func (d Draft) Title() string { return fmt.Sprintf("%s (%s)", d.Matter(), d.Name) }

// Automated reports whether the bot could run the draft's text. Unlike Read, it
// remembers nothing, since any player can submit and withdraw without end.
func (d Draft) Automated() bool {
	_, err := english.Read(d.Card)
	return err == nil
}

// Drafts lists every draft that was ever submitted. The live ones are open.
const Drafts game.Table[Draft] = "drafts"

var (
	draftsByName = &game.Index[Draft]{Table: Drafts, Terms: func(d Draft) []string { return []string{words.Fold(d.Name)} }}
	draftNames   = game.IndexNames(Drafts, func(d Draft) string { return d.Name })
)

// DraftNamed finds an open draft by its card's name, in any letter case.
func DraftNamed(s *game.State, name string) (Draft, bool) {
	return draftsByName.First(s, words.Fold(name))
}

// RequireOpenDraft finds a draft by number for a command, which is refused unless it is open.
func RequireOpenDraft(s *game.State, number int) (Draft, error) {
	d, err := requireDraft(s, number)
	if err == nil && !d.Live() {
		return d, game.Refuse("C4", "%s is no longer open: it was %s.", d.Title(), d.Status)
	}
	return d, err
}

func requireDraft(s *game.State, number int) (Draft, error) {
	d, found := Drafts.Get(s, number)
	if !found {
		return d, game.Refuse("C4", "There is no Draft %d.", number).Instead(AskDrafts{}.Sentence())
	}
	return d, nil
}

func openDraftsOf(s *game.State, author game.PlayerID) []Draft {
	return lo.Filter(Drafts.Live(s), func(d Draft, _ int) bool { return d.Author == author })
}

// draftNumbers writes "Draft 1" or "Drafts 1, 2 and 5".
func draftNumbers(numbers []int) string {
	noun := lo.Ternary(len(numbers) == 1, "Draft ", "Drafts ")
	return noun + notice.And(lo.Map(numbers, func(n, _ int) string { return strconv.Itoa(n) }))
}

// draftWords names one draft, or numbers several.
func draftWords(drafts []Draft) string {
	if len(drafts) == 1 {
		return drafts[0].Title()
	}
	return draftNumbers(numbersOf(drafts))
}

func numbersOf(drafts []Draft) []int { return lo.Map(drafts, func(d Draft, _ int) int { return d.ID }) }

// DraftSubmitted opens a draft.
type DraftSubmitted struct {
	Draft Draft `json:"draft"`
}

func (DraftSubmitted) Kind() string          { return "draft.submitted" }
func (e DraftSubmitted) Apply(s *game.State) { Drafts.Put(s, e.Draft) }

func (e DraftSubmitted) Tell(s *game.State) game.Story {
	return story(e.Draft.Matter(), s.Name(e.Draft.Author), "submitted", e.Draft.Title())
}

// DraftClosed ends a draft. If it was enacted, a CardEnacted comes with it.
type DraftClosed struct {
	ID     int         `json:"id"`
	Status DraftStatus `json:"status"`
	Reason string      `json:"reason,omitempty"`
}

func (DraftClosed) Kind() string { return "draft.closed" }

func (e DraftClosed) Apply(s *game.State) {
	Drafts.Change(s, e.ID, func(d *Draft) { d.Status, d.Reason = e.Status, e.Reason })
}

func (e DraftClosed) Tell(s *game.State) game.Story {
	d, _ := Drafts.Get(s, e.ID)
	return story(d.Matter(), d.Title(), "was", string(e.Status))
}
