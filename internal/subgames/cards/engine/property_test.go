package engine_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/core"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/engine/autoplay"
	"croupier/internal/subgames/cards/english"
	"croupier/internal/subgames/cards/moves"
	"croupier/internal/testkit/randomplay"
)

var (
	battles   = flag.Int("battles", 20, "how many random Battles to play")
	firstSeed = flag.Int("seed", 1, "the seed of the first")
)

// mostOrders is where a random Battle is conceded: some sets of cards never end one.
const mostOrders = 200

func transcriptCards(t testing.TB) []engine.Design {
	var cards []engine.Design
	all := scripts(t, "*.txt")
	maps.Copy(all, scripts(t, "positions/*.txt"))
	for _, path := range slices.Sorted(maps.Keys(all)) {
		for _, step := range steps(all[path]) {
			if head, text := split(step); cardHead.MatchString(head) {
				cards = append(cards, readCard(t, head, text))
			}
		}
	}
	return cards
}

// cardPool returns Core, and the transcripts' cards, which use every feature.
func cardPool(t testing.TB) []engine.Design {
	byName := map[string]engine.Design{}
	for _, d := range transcriptCards(t) {
		byName[d.Name] = d
	}
	for _, c := range core.Cards() {
		program, err := english.Read(c)
		if err != nil {
			t.Fatal(err)
		}
		byName[c.Name] = engine.Design{Card: c, Program: &program}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b engine.Design) int { return strings.Compare(a.Name, b.Name) })
}

func randomSetup(pool []engine.Design, seed int, chance *dice.Stream) engine.Setup {
	setup := engine.Setup{Settings: engine.Standard(), Secret: dice.Key{}.Sealed(seed), Digest: dice.JournalDigest(seed)}
	pool = slices.Clone(pool)
	dice.Shuffle(chance, pool)
	setup.Cards = pool[:4+chance.Below(25)]
	for seat := range 2 + chance.Below(4) {
		deck := map[string]int{}
		for range 1 + chance.Below(30) {
			deck[setup.Cards[chance.Below(len(setup.Cards))].Name]++
		}
		setup.Seats = append(setup.Seats, engine.Seat{Name: []string{"Alice", "R. Lee", "天火狐", "G.", "Bob"}[seat], Deck: deck})
	}
	return setup
}

func stored(t testing.TB, value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func loaded[T any](t testing.TB, text []byte) T {
	var value T
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// restarted returns a Battle as it would be read back after a restart.
func restarted(t testing.TB, b engine.Battle) engine.Battle {
	return loaded[engine.Battle](t, stored(t, b))
}

// A trial is one random Battle, checked at every step.
type trial struct {
	t       *testing.T
	chance  *dice.Stream
	battle  engine.Battle
	state   []byte       // the battle's State, as stored
	setup   engine.Setup // as read back from storage
	prying  []string     // the cards whose text may ask what a hidden card is
	playing []string     // those that play another card, which may stay hidden if it is not legal
	record  []moves.Move
	log     []string
	counts  map[string]int
}

func TestRandomBattles(t *testing.T) {
	pool, counts := cardPool(t), map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*battles; seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			tr := trial{t: t, chance: dice.Secret{}.Stream("", strconv.Itoa(seed)), counts: counts}
			tr.play(pool, seed)
		})
	}
	t.Logf("%d Battles with %d cards: %v", *battles, len(pool), counts)
	if *battles >= 20 && (counts["choice"] == 0 || counts["refused"] == 0 || counts["disguised"] == 0 || counts["foreseen"] == 0) {
		t.Errorf("the Battles left a property untried: %v", counts)
	}
}

// The practice bot must give only legal orders, whatever the cards do.
func TestTheBotPlaysAnyCard(t *testing.T) {
	pool := cardPool(t)
	for seed := *firstSeed; seed < *firstSeed+*battles; seed++ {
		b, _, err := engine.Begin(randomSetup(pool, seed, dice.Secret{}.Stream("", strconv.Itoa(seed))))
		if err == nil {
			_, err = autoplay.Greedy(seed).Finish(b, mostOrders/4, nil)
		}
		if err != nil && !errors.Is(err, autoplay.ErrUnfinished) {
			t.Errorf("with -seed=%d: %v", seed, err)
		}
	}
}

func (tr *trial) play(pool []engine.Design, seed int) {
	done := false
	defer func() {
		if !done {
			tr.t.Logf("with -seed=%d -battles=1, after:\n%s", seed, strings.Join(tr.log[max(0, len(tr.log)-25):], "\n"))
		}
	}()
	b, report, err := engine.Begin(randomSetup(pool, seed, tr.chance))
	if err != nil {
		tr.t.Fatal(err)
	}
	tr.battle, tr.record, tr.state, tr.setup = b, report.Moves, stored(tr.t, b.State), restarted(tr.t, b).Setup
	for _, d := range b.Setup.Cards {
		if bytes.Contains(stored(tr.t, d.Program), []byte(`"verb":"play"`)) {
			tr.playing = append(tr.playing, d.Name)
		}
		if d.Program == nil || asksOfFaces.Match(stored(tr.t, d.Program)) {
			tr.prying = append(tr.prying, d.Name)
		}
	}
	player := randomplay.Player(seed)
	for given := 0; tr.battle.Awaited().Kind != engine.ForNothing; given++ {
		switch seat := tr.chance.Below(len(b.Setup.Seats)); {
		case given >= mostOrders || tr.chance.Below(300) == 0:
			_ = tr.give(engine.Order{Kind: engine.Concede, Seat: seat}) // e may be out already
		case tr.chance.Below(6) == 0:
			_ = tr.give(tr.wildOrder(seat)) // most are refused
		default:
			order := player.Next(tr.battle)
			if _, err := tr.battle.CheckNames([]engine.Order{order}); err != nil {
				tr.t.Fatalf("%s is listed as legal, but: %v", order, err)
			}
			if err := tr.give(order); err != nil {
				tr.t.Fatalf("%s is listed as legal, but: %v", order, err)
			}
		}
	}
	if _, err := moves.Replay(b.Setup.Secret, b.Setup.Digest, moves.Print(tr.record)); err != nil {
		tr.t.Fatal(err)
	}
	done = true
}

// wildOrder returns an order that takes no heed of what is legal.
func (tr *trial) wildOrder(seat int) engine.Order {
	if awaited := tr.battle.Awaited().Seat; awaited != engine.Nobody && tr.chance.Below(5) > 0 {
		seat = awaited
	}
	names := append(tr.battle.Names(), "Alice", "R. Lee", "myself", "yes", "nothing", "2", "Alice's face-down card", "")
	for _, c := range tr.battle.Private(seat).Hand {
		names = append(names, c.Name, c.Name, c.Name)
	}
	some := func() []string {
		dice.Shuffle(tr.chance, names)
		return slices.Clone(names[:tr.chance.Below(5)/2])
	}
	kinds := []engine.OrderKind{
		engine.Play, engine.Play, engine.Play, engine.Use, engine.Discard, engine.EndTurn,
		engine.Answer, engine.Default, engine.Pass, engine.Rule, "dance",
	}
	return engine.Order{
		Kind: kinds[tr.chance.Below(len(kinds))], Seat: seat, Card: names[tr.chance.Below(len(names))],
		Ability: tr.chance.Below(3), Targets: some(), Choices: some(), Discards: some(),
		Ruling: tr.battle.Setup.Cards[tr.chance.Below(len(tr.battle.Setup.Cards))].Program,
	}
}

func (tr *trial) give(order engine.Order) error {
	t, before := tr.t, tr.battle
	tr.log = append(tr.log, fmt.Sprintf("> seat %d: %s", order.Seat, order))
	after, report, err := before.Do(order)
	tr.log = append(tr.log, report.Public...)
	state := stored(t, after.State)
	if !bytes.Equal(stored(t, before.State), tr.state) {
		t.Fatal("the order changed the Battle that it was given")
	}
	again, reportAgain, errAgain := engine.Battle{Setup: tr.setup, State: loaded[engine.State](t, tr.state)}.Do(order)
	if !bytes.Equal(stored(t, again.State), state) || !reflect.DeepEqual(report, reportAgain) || fmt.Sprint(err) != fmt.Sprint(errAgain) {
		t.Fatalf("after a restart the order goes otherwise: %q, %v", reportAgain.Public, errAgain)
	}
	tr.checkKnown(order, report, err)
	if err != nil {
		var refusal *engine.Refusal
		if !errors.As(err, &refusal) || refusal.Rule == "" || !bytes.Equal(state, tr.state) || len(report.Public)+len(report.Moves) > 0 {
			t.Fatalf("%v is no clean refusal", err)
		}
		tr.counts["refused"]++
		return err
	}
	if err := after.Misplaced(); err != nil {
		t.Fatal(err)
	}
	tr.checkSecrecy(before, after, order, report)
	tr.counts[string(after.Awaited().Kind)]++
	tr.battle, tr.state, tr.record = after, state, append(tr.record, report.Moves...)
	return nil
}

// checkKnown gives the order in a twin of the Battle, which differs in all that the
// player cannot see. E must know, and be refused, just the same. And an order whose
// outcome e can foresee must be refused alike with only what e knows, and show no blank.
func (tr *trial) checkKnown(order engine.Order, report engine.Report, refusal error) {
	b, seat := tr.battle, order.Seat
	known, twin := b.KnownTo(seat), randomplay.Disguise(b, seat, len(tr.log))
	other := twin.KnownTo(seat)
	if known.Setup.Secret != other.Setup.Secret || !bytes.Equal(stored(tr.t, known.State), stored(tr.t, other.State)) {
		tr.t.Fatalf("seat %d knows\n%s\nbut with other hidden cards\n%s", seat, stored(tr.t, known.State), stored(tr.t, other.State))
	}
	if order.Kind == engine.Play || order.Kind == engine.Use || refusal != nil {
		if _, _, err := twin.Do(order); fmt.Sprint(err) != fmt.Sprint(refusal) {
			tr.t.Fatalf("the order gets %v, but with other hidden cards %v", refusal, err)
		}
	}
	if !known.Reveals(order) {
		_, foreseen, err := known.Do(order)
		if fmt.Sprint(err) != fmt.Sprint(refusal) || strings.Contains(fmt.Sprint(foreseen.Public, foreseen.Private), "unknown card") {
			tr.t.Fatalf("a preview gives %q and %v, and not %q and %v", foreseen.Public, err, report.Public, refusal)
		}
		tr.counts["foreseen"]++
	}
}

var asksOfFaces = regexp.MustCompile(`"(type|called|not_called|trait|most|fewest)":"|"like":`)

// checkSecrecy gives the order again, with other cards in place of all that
// stay hidden, and wants the same public output.
func (tr *trial) checkSecrecy(before, after engine.Battle, order engine.Order, report engine.Report) {
	// Chance goes by the names of the cards, so with other names it falls otherwise.
	if slices.ContainsFunc(report.Moves, func(m moves.Move) bool { return m.Kind == moves.Shuffle || m.Kind == moves.Pick }) {
		return
	}
	view := after.View()
	public := strings.Join(slices.Concat(report.Public, view.Resolving, []string{before.Awaited().What}), "\n")
	named := strings.Join(slices.Concat(before.Pending(), []string{order.Card}, order.Targets, order.Choices, order.Discards), "\n")
	inPublic := func(name string) bool { return strings.Contains(public, name) }
	if slices.ContainsFunc(tr.playing, inPublic) || order.Kind == engine.Rule && order.Ruling != nil {
		return
	}
	pried := slices.ContainsFunc(tr.prying, inPublic)
	asked := slices.Concat(stored(tr.t, lo.Filter(before.Setup.Cards, func(d engine.Design, _ int) bool { return inPublic(d.Name) })), tr.state)
	disguised := before.Disguised(after, func(d engine.Design, faceDown bool) (engine.Design, bool) {
		decoy := engine.Design{Card: card.Card{Name: "Decoy", Type: card.Action, AP: d.AP + 1, Rarity: 5}, Program: &effect.Program{}}
		if faceDown || d.Type == card.Action {
			decoy.Type, decoy.Program.FaceDown = card.Thing, faceDown
		}
		if pried {
			decoy.Type, decoy.AP, decoy.Rarity, decoy.Tags = d.Type, d.AP, d.Rarity, d.Tags
		}
		shown := (inPublic("Revealed") || inPublic("face up")) && inPublic(d.Name) ||
			slices.ContainsFunc(report.Moves, func(m moves.Move) bool { return m.To.Zone == moves.Discard && slices.Contains(m.Cards, d.Name) })
		// A text that asks for a card by name pries into that, as others do into its type.
		sought := pried && bytes.Contains(asked, fmt.Appendf(nil, `"called":%q`, d.Name)) || bytes.Contains(asked, fmt.Appendf(nil, `"named":%q`, d.Name))
		return decoy, !shown && !sought && !strings.Contains(named, d.Name)
	})
	otherwise, otherReport, err := disguised.Do(order)
	if err != nil || !slices.Equal(otherReport.Public, report.Public) || !reflect.DeepEqual(otherwise.View(), view) {
		tr.t.Fatalf("with other hidden cards the public sees (%v):\n%s\n%+v\nand not\n%+v",
			err, strings.Join(otherReport.Public, "\n"), otherwise.View(), view)
	}
	tr.counts["disguised"]++
}
