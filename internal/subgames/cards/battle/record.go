package battle

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/rating"
)

// A record is what one player's finished Battles add up to (B17).
type record struct {
	Player game.PlayerID `json:"player"`
	Won    int           `json:"won"`
	Lost   int           `json:"lost"`
	Drawn  int           `json:"drawn"`
	Rating rating.Rating `json:"rating"`
	Last   game.Time     `json:"last"` // when eir latest Battle ended
}

func (r record) Key() int    { return int(r.Player) }
func (record) Live() bool    { return true }
func (r record) played() int { return r.Won + r.Lost + r.Drawn }
func (r record) points() int { return int(math.Round(r.Rating.Value)) }

// ratingAt returns the rating, made less sure by each whole nweek without a result.
func (r record) ratingAt(s *game.State, t game.Time) rating.Rating {
	return r.Rating.Idle(int(game.Span(t-r.Last) / s.NWeek()))
}

// records saves reading every Battle for each report.
const records game.Table[record] = "battle_records"

// rated stores records. It holds them whole, so that an audit does no floating-point sums.
type rated struct {
	Records []record `json:"records"`
}

func (rated) Kind() string                { return "battle.rated" }
func (rated) Tell(*game.State) game.Story { return game.Story{} }

func (e rated) Apply(s *game.State) {
	for _, r := range e.Records {
		records.Put(s, r)
	}
}

// A tally is the records of all who have a result.
type tally map[game.PlayerID]record

func (t tally) of(player game.PlayerID) record {
	return lo.ValueOr(t, player, record{Player: player, Rating: rating.Unrated})
}

// currentTally returns the stored records. A game from release 1 has none until its
// next result, and so its Battles are counted afresh.
func currentTally(s *game.State) tally {
	if stored := records.Live(s); len(stored) > 0 {
		return lo.KeyBy(stored, func(r record) game.PlayerID { return r.Player })
	}
	return recount(s)
}

// recount rates every finished Battle, in the order in which they ended.
func recount(s *game.State) tally {
	all, t := battles.All(s), tally{}
	slices.SortFunc(all, func(a, b Battle) int { return cmp.Compare(a.Chapter, b.Chapter) })
	for _, b := range all {
		t.add(s, b)
	}
	return t
}

// add counts a Battle as one rating period. Its winner beats each of the others, who
// are not rated against one another.
func (t tally) add(s *game.State, b Battle) {
	if b.Status != Won && b.Status != Drawn {
		return
	}
	before := lo.SliceToMap(b.Players(), func(p game.PlayerID) (game.PlayerID, rating.Rating) { return p, t.of(p).ratingAt(s, b.Ended) })
	for _, player := range b.Players() {
		r, score, against := t.of(player), rating.Draw, b.opponents(player)
		switch {
		case b.Status == Drawn:
			r.Drawn++
		case player == b.Winner:
			r.Won, score = r.Won+1, rating.Win
		default:
			r.Lost, score, against = r.Lost+1, rating.Loss, []game.PlayerID{b.Winner}
		}
		results := lo.Map(against, func(p game.PlayerID, _ int) rating.Result { return rating.Result{Opponent: before[p], Score: score} })
		r.Rating, r.Last = before[player].After(results), b.Ended
		t[player] = r
	}
}

// conclude records the end of a Battle, and rates it if it has a result.
func (b Battle) conclude(a *game.Act, end ended) {
	if end.Status == Cancelled {
		a.Record(end)
		return
	}
	before := currentTally(a.State)
	a.Record(end)
	after := maps.Clone(before)
	after.add(a.State, battles.Current(a.State, b.ID))
	after.store(a, before)
}

// store records a new tally, and posts the ratings that it moves.
func (t tally) store(a *game.Act, before tally) {
	var changed []record
	var moves []string
	for _, player := range slices.Sorted(slices.Values(lo.UniqKeys(before, t))) {
		now := t.of(player)
		if stored, _ := records.Get(a.State, now.Key()); stored != now {
			changed = append(changed, now)
		}
		if by := now.points() - before.of(player).points(); by != 0 {
			moves = append(moves, fmt.Sprintf("%s %d (%+d)", a.Name(player), now.points(), by))
		}
	}
	if len(changed) > 0 {
		a.Record(rated{changed})
	}
	if len(moves) > 0 {
		a.Post().Line("New ratings (B17): %s.", notice.And(moves))
	}
}
