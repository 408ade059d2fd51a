package duel

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

var cast = []string{"Alice", "G.", "天火狐", "m1 rolls 1d6: 6"}

// A season plays random commands, legal or not, straight against the rules.
type season struct {
	*testing.T
	*game.State
	random *rand.Rand
	mail   int
	drawn  map[string]bool // the label of each Duel roll
}

func newSeason(t *testing.T, seed uint64, amplitude int) *season {
	s := &season{T: t, State: game.Blank(), random: rand.New(rand.NewPCG(seed, 29)), drawn: map[string]bool{}}
	start := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	s.SetTime(start)
	a := s.act(0)
	a.Record(game.Founded{Clock: game.Clock{On: true, Since: start, Date: game.Date{NWeek: 1, NDay: 1}}}, game.Keyed{Key: []byte{byte(seed)}})
	for i, name := range cast {
		id := game.PlayerID(i + 1)
		a.Record(game.Registered{Player: game.Player{ID: id, Name: name}}, game.BalanceMoved{Player: id, Currency: game.Amplitude, By: amplitude})
	}
	return s
}

func (s *season) act(actor game.PlayerID) *game.Act {
	s.mail++
	return &game.Act{State: s.State, Actor: actor, Sender: actor, Mail: s.mail, Queued: s.Now(), Digest: dice.JournalDigest(s.mail)}
}

func (s *season) anyCommand() game.Command {
	r := s.random
	name, which := cast[r.IntN(len(cast))], Which{}
	switch r.IntN(3) {
	case 0:
		which.Number = max(1, duels.NextID(s.State)-r.IntN(4))
	case 1:
		which.Players = []string{cast[r.IntN(len(cast))]}
	}
	handful := dice.Handful{Count: r.IntN(4), Sides: 6}
	commands := []game.Command{
		Challenge{name, r.IntN(5), WagerForm(r.IntN(4)), "1.5"}, Challenge{Opponent: name, Wager: 1}, Answer{which, true}, Answer{Which{}, true},
		Answer{which, false}, Roll{which, handful}, Roll{Which: which}, RollAwaited{}, RollAll{}, RollDice{Dice: handful},
	}
	if r.IntN(6) == 0 {
		commands = []game.Command{Annul{which}, Reverse{which}, Award{which, name}, AdoptRoll{which, name, []int{r.IntN(8)}}, LiftLimit{name}}
	}
	return commands[r.IntN(len(commands))]
}

// perform runs a command with nobody to undo it, and returns its post.
func (s *season) perform(actor game.PlayerID, c game.Command) string {
	a, head := s.act(actor), s.Head()
	err := c.Perform(a)
	var refusal *game.Refusal
	if errors.As(err, &refusal) || errors.Is(err, game.ErrNotMeant) {
		if s.Head() != head || a.Draft() != nil {
			s.Fatalf("%q was refused (%v), yet it changed something", c.Sentence(), err)
		}
		return ""
	}
	return s.posted(a, err)
}

var duelRoll = regexp.MustCompile(`# \[(duel-\S+)\] .* roll(s|ed) \d+d\d+( to subtract| elsewhere)?: [\d +=-]+\n`)

func (s *season) posted(a *game.Act, err error) string {
	outcome, closing := a.Close()
	if err := errors.Join(err, closing); err != nil {
		s.Fatal(err)
	}
	text := outcome.Post.Text("bot@example.test")
	for line := range strings.Lines(text) {
		if notice.Width(strings.TrimSpace(line)) > notice.Columns {
			s.Fatalf("too wide: %s", line)
		}
	}
	for _, found := range duelRoll.FindAllStringSubmatch(text, -1) {
		if s.drawn[found[1]] {
			s.Fatalf("%s was rolled twice", found[1])
		}
		s.drawn[found[1]] = true
	}
	return text
}

func (s *season) wait(hours int) {
	s.SetTime(s.Wall().Add(time.Duration(hours) * time.Hour))
	for _, deadline := range deadlines(s.State) {
		if deadline.Due <= s.Now() {
			a := s.act(0)
			s.posted(a, deadline.Fire(a))
		}
	}
}

// checkBooks derives every balance and tally from the Duels alone.
func (s *season) checkBooks(opening int) {
	gained, won := map[game.PlayerID]int{}, map[game.PlayerID]int{}
	for _, d := range duels.All(s.State) {
		if (d.Status == Won) != d.Involves(d.Viktor) {
			s.Fatalf("%s is %s, with Viktor %d", d, d.Status, d.Viktor)
		}
		if d.Status == Won {
			gained[d.Viktor] += d.Wager
			gained[d.opponent(d.Viktor)] -= d.Wager
			won[d.Viktor]++
		}
		high, _ := d.score(d.Viktor)
		if low, _ := d.score(d.opponent(d.Viktor)); d.Cause == ByDice && high <= low {
			s.Fatalf("%s was won by %d to %d", d, high, low)
		}
	}
	for _, p := range game.Players.Live(s.State) {
		if tally := duellistOf(s.State, p.ID); p.Amplitude != opening+gained[p.ID] || p.Vines != won[p.ID] || tally.Won != won[p.ID] {
			s.Fatalf("%s has %+v and %+v, after gaining %d in %d wins", p.Name, p, tally, gained[p.ID], won[p.ID])
		}
	}
}

func TestRandomSeasonsConserveAmplitude(t *testing.T) {
	const opening = 7
	seen := map[string]bool{}
	for seed := range uint64(40) {
		s := newSeason(t, seed, opening)
		for range 300 {
			s.perform(game.PlayerID(1+s.random.IntN(len(cast))), s.anyCommand())
			s.wait(s.random.IntN(30))
			s.checkBooks(opening)
		}
		s.wait(24 * 12)
		if left := Open(s.State); len(left) > 0 {
			t.Fatalf("seed %d: still open after an idle nweek: %+v", seed, left)
		}
		for _, d := range duels.All(s.State) {
			_, rule := d.result(s.State)
			seen[string(d.Status)+" "+rule] = true
		}
	}
	for _, end := range []string{"declined p29.3", "won p29.5", "won p29.6", "won p29.7", "void p29.7", "won O2", "void O2"} {
		if !seen[end] {
			t.Errorf("no Duel ended as %s", end)
		}
	}
}

func TestHugeWagerMakesSmallMail(t *testing.T) {
	s := newSeason(t, 1, 1<<40)
	s.perform(1, Challenge{Opponent: cast[1], WagerForm: Largest})
	s.perform(2, Answer{Accepts: true})
	s.perform(1, RollAwaited{})
	post := s.perform(2, RollAwaited{})
	if v, _ := Find(s.State, 1); v.Status != Won || v.Wager != dice.MostDice || len(post) > 1000 {
		t.Errorf("got %+v, and this post:\n%s", v, post)
	}
}

func TestReadersShowLimitsAndBraggingUntilTheyEnd(t *testing.T) {
	s := newSeason(t, 1, 9)
	s.perform(1, Challenge{Opponent: cast[1], Wager: 2})
	s.perform(2, Answer{Accepts: true})
	s.wait(24)
	s.perform(0, AdoptRoll{Player: cast[0], Numbers: []int{1, 2}})
	s.perform(0, AdoptRoll{Player: cast[1], Numbers: []int{6, 5}})
	if got := Views(s.State); len(got) != 1 || !got[0].Over || got[0].Winner != cast[1] || got[0].Scores[cast[0]] != 3 || len(got[0].Rolls) != 2 {
		t.Errorf("Views = %+v", got)
	}
	s.wait(24*11 - 1)
	if got, want := Standings(s.State)[0], (Standing{1, 0, 1, 1, game.Time(s.NWeek())}); got != want {
		t.Errorf("Standings = %+v, want %+v", got, want)
	}
	s.wait(1)
	want := Brag{2, 1, 1, game.Time(s.NWeek() + s.NDay())}
	if got := Brags(s.State); len(got) != 1 || got[0] != want || Standings(s.State)[0].LimitedBy != 0 {
		t.Errorf("after an nweek: %+v and %+v", got, Standings(s.State))
	}
	if s.wait(24); len(Brags(s.State)) != 0 {
		t.Errorf("bragging outlives its nweek: %+v", Brags(s.State))
	}
}

func TestTheMailThatTiesCannotRollTheTieDie(t *testing.T) {
	for seed := range uint64(100) {
		s := newSeason(t, seed, 3)
		s.perform(1, Challenge{Opponent: cast[1], Wager: 1})
		s.perform(2, Answer{Accepts: true})
		s.perform(1, RollAwaited{})
		a := s.act(2)
		if err := (RollAwaited{}).Perform(a); err != nil || duels.Current(s.State, 1).Status != Tied {
			continue
		}
		if err := (RollAwaited{}).Perform(a); !errors.Is(err, game.ErrNotMeant) {
			t.Errorf("a second roll in the same mail gave %v", err)
		}
		if post := s.perform(2, RollAwaited{}); !strings.Contains(post, "[duel-1-b-tie-1]") {
			t.Errorf("the next mail did not roll the tie die:\n%s", post)
		}
		return
	}
	t.Fatal("no seed gave a tie")
}
