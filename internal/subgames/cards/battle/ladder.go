package battle

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/collection"
)

// Results is the part of the rulebook that rates finished Battles and corrects wrong ones.
var Results = game.Subgame{
	Name:   "The ladder",
	Tables: []string{string(records)},
	Events: []game.Event{rated{}, overturned{}},
	Status: ladderStatus,
	Help: func(s *game.State, player game.PlayerID, body *notice.Body) {
		if collection.Of(s, player).CardPlayer {
			body.Say("To see everyone's record and rating in Battles:")
			body.Send(ShowLadder{}.Sentence())
		}
		helpRemedies(s, player, body)
	},
}

//go:embed results.txt
var resultWordings string

// ResultSentences are the ways to ask for the ladder, put a Battle right, and invite anyone.
var ResultSentences = sentence.Book{Wordings: resultWordings, Build: map[string]builder{
	"battle.ladder":        func(sentence.Match) (game.Command, error) { return ShowLadder{}, nil },
	"battle.invite-anyone": withWhich(invite),
	"battle.award":         withWhich(func(m sentence.Match, w Which) game.Command { return Award{w, m.Text("winner")} }),
	"battle.gems": withWhich(func(m sentence.Match, w Which) game.Command {
		return CorrectGems{w, m.Text("owner"), m.Int("to") + m.Int("by") - m.Int("less"), !m.Has("to")}
	}),
}}

// A Standing is a player's record in Battles, as reports and pages show it.
type Standing struct {
	Won       int `json:"battles_won"`
	Lost      int `json:"battles_lost"`
	Drawn     int `json:"battles_drawn"`
	Rating    int `json:"rating"`
	Deviation int `json:"rating_deviation"`
	Rank      int `json:"ladder_rank,omitempty"` // shared by those who are level; 0 until e has a result

	Player game.PlayerID `json:"-"`
}

// Standings returns each present player's Standing, by falling rating. Those who
// have no result come last.
func Standings(s *game.State) []Standing {
	t := currentTally(s)
	var ranked, unranked []Standing
	for _, player := range game.Players.Live(s) {
		r := t.of(player.ID)
		deviation := int(math.Round(r.ratingAt(s, s.Now()).Deviation))
		standing := Standing{Won: r.Won, Lost: r.Lost, Drawn: r.Drawn, Rating: r.points(), Deviation: deviation, Player: player.ID}
		if r.played() > 0 {
			ranked = append(ranked, standing)
		} else {
			unranked = append(unranked, standing)
		}
	}
	slices.SortStableFunc(ranked, func(a, b Standing) int { return cmp.Compare(b.Rating, a.Rating) })
	for i := range ranked {
		if ranked[i].Rank = i + 1; i > 0 && ranked[i].Rating == ranked[i-1].Rating {
			ranked[i].Rank = ranked[i-1].Rank
		}
	}
	return append(ranked, unranked...)
}

// Ladder returns the Standings of those who have finished a Battle.
func Ladder(s *game.State) []Standing {
	return slices.DeleteFunc(Standings(s), func(p Standing) bool { return p.Rank == 0 })
}

// LadderNote explains the columns of LadderTable.
const LadderNote = "Ratings are Glicko-2, and start at 1500. The deviation is how far out one may well be; it narrows with play (B17)."

// LadderTable returns the Ladder for a mail or a report.
func LadderTable(s *game.State) (headings []string, rows [][]string) {
	number := strconv.Itoa
	for _, p := range Ladder(s) {
		rows = append(rows, []string{number(p.Rank), s.Name(p.Player), number(p.Rating), number(p.Deviation), number(p.Won), number(p.Lost), number(p.Drawn)})
	}
	return []string{"Rank", "Player", "Rating", "Deviation", "Won", "Lost", "Drawn"}, rows
}

// ShowLadder asks for everyone's record and rating.
type ShowLadder struct{}

func (ShowLadder) Sentence() string  { return "I request the ladder." }
func (ShowLadder) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (ShowLadder) Perform(a *game.Act) error {
	body := a.Answer("The ladder")
	if headings, rows := LadderTable(a.State); len(rows) > 0 {
		body.Table(headings, rows)
		body.Say("%s A player joins the ladder by finishing a Battle.", LadderNote)
	} else {
		body.Say("Nobody has finished a Battle yet, so everyone's rating is 1500.")
	}
	return nil
}

func ladderStatus(s *game.State, player game.PlayerID, body *notice.Body) {
	if battles.NextID(s) == 1 {
		return
	}
	ladder := Ladder(s)
	mine, ranked := lo.Find(ladder, func(p Standing) bool { return p.Player == player })
	if !ranked {
		return
	}
	results := []string{fmt.Sprintf("%d won", mine.Won), fmt.Sprintf("%d lost", mine.Lost)}
	if mine.Drawn > 0 {
		results = append(results, fmt.Sprintf("%d drawn", mine.Drawn))
	}
	body.Say("Finished Battles: %s. Your rating is %d, give or take %d, which is number %d of %d on the ladder.",
		notice.And(results), mine.Rating, mine.Deviation, mine.Rank, len(ladder))
}
