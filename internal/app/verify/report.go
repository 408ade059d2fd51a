package verify

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/moves"
	"croupier/internal/words"
)

// A Report says what was checked, what could not be, and what is wrong.
type Report struct {
	Bot        string    `json:"bot"` // whose mail was taken for the bot's; empty if no mail had headers
	First      int       `json:"first_post"`
	Last       int       `json:"last_post"`
	Checked    Tally     `json:"checked"`
	Wrong      []Finding `json:"wrong,omitempty"`
	Unchecked  []Finding `json:"unchecked,omitempty"`
	ByOfficers []Finding `json:"by_officers,omitempty"` // results that no dice decided
	Claimants  []string  `json:"claimants,omitempty"`   // who could each be the bot, if that is in doubt
	SetAside   []Finding `json:"set_aside,omitempty"`   // copies that were not taken for the bot's

	// Records spells out the moves of each Battle that was replayed.
	Records []string `json:"-"`
}

// A Tally counts what came out as posted.
type Tally struct {
	Posts        int           `json:"posts"`
	Secrets      int           `json:"secrets"`             // each the one that an earlier post committed to
	Rounds       int           `json:"rounds,omitempty"`    // of the beacon, each signed by its chain
	Witnessed    int           `json:"witnessed,omitempty"` // those of them that the reader's own mail calls for
	Rolls        int           `json:"rolls"`
	Dice         int           `json:"dice"`
	Boosters     int           `json:"boosters"`
	Battles      int           `json:"battles"`
	InBattles    moves.Checked `json:"in_battles"`
	PlaysShown   int           `json:"plays_shown"`   // cards that posts showed being played, found in the record
	ResultsShown int           `json:"results_shown"` // sentences that told of coins, dice and random picks, likewise
	MovesShown   int           `json:"moves_shown"`   // cards shown being discarded, drawn, moved or revealed, likewise
	Orders       int           `json:"orders"`        // of play, against their d20s
	Duels        int           `json:"duels"`         // won by the dice, with the right Viktor and payment
	Forfeits     int           `json:"forfeits"`      // Duels won by forfeit, likewise
	Repeated     int           `json:"repeated"`      // lines of the officers' reports that repeat a roll, a result or a Battle's turn
	RulePicks    int           `json:"rule_picks"`    // by house rules
}

func (t *Tally) addBattle(checked moves.Checked) {
	t.Battles++
	t.InBattles.Shuffles += checked.Shuffles
	t.InBattles.Draws += checked.Draws
	t.InBattles.Picks += checked.Picks
	t.InBattles.Dice += checked.Dice
	t.InBattles.Plays += checked.Plays
	t.InBattles.Others += checked.Others
}

// A Finding is something to say of a post.
type Finding struct {
	Post    int    `json:"post,omitempty"`  // the number in its footer
	Where   string `json:"where,omitempty"` // its file, and its place in that
	Subject string `json:"subject,omitempty"`
	Text    string `json:"text"`
}

// Passed reports whether something was checked and nothing was wrong.
func (r Report) Passed() bool {
	return len(r.Wrong) == 0 && r.Checked.Rolls+r.Checked.Boosters+r.Checked.Battles > 0
}

// maxSetAside keeps a list that quotes a lot from burying the result.
const maxSetAside = 5

// String returns the report for a reader, with the verdict last.
func (r Report) String() string {
	var b notice.Body
	r.showChecked(&b)
	showFindings(&b, "Set aside:", r.SetAside[:min(len(r.SetAside), maxSetAside)])
	if more := len(r.SetAside) - maxSetAside; more > 0 {
		b.Item("There are %d more, which --json lists.", more)
	}
	showFindings(&b, "Decided by an officer, not by the dice:", r.ByOfficers)
	showFindings(&b, "Could not check:", r.Unchecked)
	showFindings(&b, "Wrong:", r.Wrong)
	b.Say("%s", r.verdict())
	return b.String()
}

func (r Report) showChecked(b *notice.Body) {
	t := r.Checked
	if t.Posts == 0 {
		return
	}
	span, from := fmt.Sprintf("from post %d to post %d", r.First, r.Last), "No header shows who sent them."
	if r.First == r.Last {
		span = fmt.Sprintf("post %d", r.First)
	}
	if r.Bot != "" {
		from = notice.Stop("The bot is taken to be " + r.Bot)
	}
	b.Say("Read %s (%s). %s", notice.Count(t.Posts, "post"), span, from)
	if t.Secrets+t.Rolls+t.Boosters+t.Battles == 0 {
		return
	}
	b.Say("Checked, and as posted:")
	item := func(n int, noun, rest string) {
		if n > 0 {
			b.Item("%s%s", notice.Count(n, noun), rest)
		}
	}
	item(t.Secrets, "secret", ", against the commitments posted earlier")
	item(t.Rounds, "signed round", fmt.Sprintf(" of the beacon, %d of them fixed by your own copies of the mail", t.Witnessed))
	item(t.Rolls, "roll", " of "+notice.Count(t.Dice, "die")+" in all")
	item(t.Duels, "Duel", " won by the dice: the Viktor, and the wager paid")
	item(t.Forfeits, "Duel", " won by forfeit: the Viktor, and the wager paid")
	item(t.RulePicks, "pick", " by house rules")
	item(t.Boosters, "booster", "")
	item(t.Orders, "Battle", " whose order of play went by d20s")
	in := t.InBattles
	item(t.Battles, "Battle", fmt.Sprintf(": %s, %s drawn, %s, %s, and %s played from the right hand", notice.Count(in.Shuffles, "shuffle"),
		notice.Count(in.Draws, "card"), notice.Count(in.Picks, "random pick"), notice.Count(in.Dice, "die"), notice.Count(in.Plays, "card")))
	item(t.PlaysShown, "play", " shown during those Battles, against their records")
	item(t.ResultsShown, "random result", " told in them, likewise")
	item(t.MovesShown, "card", " shown being discarded, moved or revealed, likewise")
	item(t.Repeated, "event", " that the officers' reports repeat, against the posts")
}

func showFindings(b *notice.Body, heading string, findings []Finding) {
	if len(findings) > 0 {
		b.Say("%s", heading)
	}
	for _, f := range findings {
		var title []string
		if f.Post > 0 {
			title = append(title, fmt.Sprintf("Post %d", f.Post))
		}
		if f.Subject != "" {
			title = append(title, `"`+f.Subject+`"`)
		}
		if f.Where != "" {
			title = append(title, "in "+words.Plain(f.Where))
		}
		if len(title) == 0 {
			b.Item("%s", f.Text)
			continue
		}
		b.Verbatim("  " + strings.Join(title, ", ") + ":") // a path must stay on one line
		b.Hang("    ", "    ", f.Text)
	}
}

func (r Report) verdict() string {
	posts := lo.Uniq(lo.Map(r.Wrong, func(f Finding, _ int) string { return fmt.Sprintf("post %d", f.Post) }))
	switch {
	case len(r.Claimants) > 0:
		return fmt.Sprintf("Nothing was checked, as it is unclear who the bot is: posts here claim to be from %s. "+
			"Run this again with --from and the bot's address.", notice.FirstFew(r.Claimants))
	case len(posts) > 0:
		return "MISMATCH in " + notice.And(posts) + "."
	case r.Passed() && r.Checked.Witnessed < r.Checked.Rounds:
		return fmt.Sprintf("All that could be checked is as posted. Your mail does not rule out that the admin chose %s of the beacon.",
			notice.Count(r.Checked.Rounds-r.Checked.Witnessed, "round"))
	case r.Passed() && len(r.Unchecked) > 0:
		return "All that could be checked is as posted."
	case r.Passed():
		return "Everything is as posted."
	case r.Checked.Posts > 0:
		return "There was nothing to check: these posts hold no roll, booster or finished Battle that could be drawn again."
	case len(r.SetAside) > 0:
		return "There was nothing to check: every post found was set aside. If one of those authors is the bot, name it with --from."
	}
	return `There was nothing to check: no post was found. Give the bot's list posts whole, down to their lines that open with "#", and not quoted with ">".`
}
