package engine_test

// A transcript in testdata/battles is some cards, and short Battles played with
// them. We write the steps; the lines that start with "|" are the engine's. Run
// the tests with -update to rewrite those, and read the diff.
//
//	Action Zap, 2 AP: Its text.          also Thing; ", rarity 3"; ", tagged Stone";
//	    Indented lines continue a step.  and ", unread" for a card of the Dealer's
//	Settings: gems 2, ap 30              for the file's later Battles
//	Battle: Alice with Zap, 2 Tape over Rock; Bob
//	                                     hands, over decks (ten Blanks if not given)
//	Shuffled: Alice with 8 Zap; Bob      decklists, dealt as in a real Battle
//	Alice: I play Zap targeting Bob.     orders, which stop at the first refusal
//	Dealer: Bob loses a Gem.             a ruling
//	Preview: Alice: I end my turn.       whether the order would reveal anything
//	Balances: Alice 12                    her Amplitude
//	Board:   Hand: Alice   Legal: Alice   Record:

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/internal/game/dice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/english"
	"croupier/internal/subgames/cards/moves"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

func scripts(t testing.TB, pattern string) map[string]string {
	paths, err := filepath.Glob("../../../../testdata/battles/" + pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	scripts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		scripts[path] = string(text)
	}
	return scripts
}

func TestTranscripts(t *testing.T) {
	for path, want := range scripts(t, "*.txt") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			s := newStage(t)
			for _, step := range steps(want) {
				s.out.WriteString(step)
				s.perform(split(step))
			}
			if *update {
				if err := os.WriteFile(path, []byte(s.out.String()), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got := s.out.String(); got != want {
				t.Errorf("the transcript differs; run with -update to see how. It now reads:\n%s", got)
			}
		})
	}
}

func steps(script string) []string {
	var steps []string
	for line := range strings.Lines(script) {
		switch {
		case strings.HasPrefix(line, "|"):
		case strings.HasPrefix(line, "    "):
			steps[len(steps)-1] += line
		default:
			steps = append(steps, line)
		}
	}
	return steps
}

func split(step string) (head, text string) {
	head, text, _ = strings.Cut(step, ":")
	return strings.TrimSpace(head), strings.Join(strings.Fields(text), " ")
}

var cardHead = regexp.MustCompile(`^(Action|Thing) (.+?), (\d+) AP(?:, rarity (\d))?(?:, tagged (\w+))?(, unread)?$`)

func readCard(t testing.TB, head, text string) engine.Design {
	parts := cardHead.FindStringSubmatch(head)
	c := card.Card{Type: card.Type(parts[1]), Name: parts[2], Rarity: 1, Tags: strings.Fields(parts[5]), Text: text}
	c.AP, _ = strconv.Atoi(parts[3])
	if parts[4] != "" {
		c.Rarity, _ = strconv.Atoi(parts[4])
	}
	if parts[6] != "" {
		return engine.Design{Card: c}
	}
	program, err := english.Read(c)
	if err != nil {
		t.Errorf("%s: %v", c.Name, err)
	}
	return engine.Design{Card: c, Program: &program}
}

// A stage plays one transcript.
type stage struct {
	t        *testing.T
	out      strings.Builder
	settings engine.Settings
	cards    []engine.Design
	battle   engine.Battle
	record   []moves.Move
	refused  bool // the last order was
}

func newStage(t *testing.T) *stage {
	return &stage{t: t, settings: engine.Standard(), cards: []engine.Design{readCard(t, "Action Blank, 1 AP", "")}}
}

func (s *stage) print(format string, values ...any) { fmt.Fprintf(&s.out, "| "+format+"\n", values...) }

func (s *stage) perform(head, text string) {
	switch {
	case head == "" || head[0] == '#':
	case cardHead.MatchString(head):
		s.cards = append(s.cards, readCard(s.t, head, text))
	case head == "Settings":
		s.set(text)
	case head == "Battle" || head == "Shuffled":
		s.begin(text, head == "Shuffled")
	case head == "Dealer":
		s.rule(text)
	case head == "Preview":
		s.print("Reveals: %t", s.battle.Reveals(s.orders(split(text))[0]))
	case head == "Balances":
		name, number, _ := strings.Cut(text, " ")
		amplitude, _ := strconv.Atoi(number)
		s.battle = s.battle.WithBalances(s.seat(name), engine.Balances{Amplitude: amplitude, Genechips: 2 * amplitude, Vines: 1})
	case head == "Expect":
		s.expect(text)
	case head == "Board":
		s.showBoard()
	case head == "Hand":
		s.showHand(s.battle.Private(s.seat(text)))
	case head == "Legal":
		for _, order := range s.battle.Legal(s.seat(text)) {
			s.print("%s", order)
		}
	case head == "Record":
		s.showRecord()
	default:
		s.give(s.orders(head, text))
	}
}

func (s *stage) set(text string) {
	s.settings = engine.Standard()
	fields := map[string]*int{
		"gems": &s.settings.Gems, "gem-limit": &s.settings.GemLimit, "ap": &s.settings.AP,
		"opening-hand": &s.settings.OpeningHand, "hand-limit": &s.settings.HandLimit, "draw": &s.settings.Draw,
	}
	for _, setting := range listed(text) {
		name, value, _ := strings.Cut(setting, " ")
		*fields[name], _ = strconv.Atoi(value)
	}
}

// listed reads "Zap, 2 Tape and Rock" as four names.
func listed(text string) []string {
	var names []string
	for _, item := range regexp.MustCompile(`, | and `).Split(strings.Trim(text, " ,"), -1) {
		digits, name, _ := strings.Cut(item, " ")
		if count, err := strconv.Atoi(digits); err == nil && name != "" {
			names = append(names, slices.Repeat([]string{name}, count)...)
		} else if item != "" {
			names = append(names, item)
		}
	}
	return names
}

func (s *stage) begin(text string, shuffled bool) {
	setup := engine.Setup{Settings: s.settings, Cards: s.cards, Secret: dice.Key{}.Sealed(1), Digest: "0123456789abcdef"}
	var hands, decks [][]string
	for part := range strings.SplitSeq(text, "; ") {
		part, deck, given := strings.Cut(part, " over ")
		name, hand, _ := strings.Cut(part, " with ")
		if !given && (!shuffled || hand == "") {
			deck = "10 Blank"
		}
		seat := engine.Seat{Name: name, Deck: map[string]int{}}
		hands, decks = append(hands, listed(hand)), append(decks, listed(strings.TrimPrefix(deck, "nothing")))
		for _, name := range slices.Concat(hands[len(hands)-1], decks[len(decks)-1]) {
			seat.Deck[name]++
		}
		setup.Seats = append(setup.Seats, seat)
	}
	battle, report, err := engine.BeginStacked(setup, hands, decks)
	if shuffled {
		battle, report, err = engine.Begin(setup)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.battle, s.record = battle, nil
	s.show(report)
}

func (s *stage) seat(name string) int {
	return slices.IndexFunc(s.battle.Setup.Seats, func(seat engine.Seat) bool { return seat.Name == name })
}

var (
	orderVerbs = map[string]engine.OrderKind{
		"play": engine.Play, "use": engine.Use, "discard": engine.Discard, "choose": engine.Answer, "end my turn": engine.EndTurn,
		"concede": engine.Concede, "take the default": engine.Default, "pass": engine.Pass,
	}
	orderForm = regexp.MustCompile(`^(` + strings.Join(slices.Sorted(maps.Keys(orderVerbs)), "|") + `) ?(?:ability (\d) of )?(.*?)( face down)?` +
		`(?:,? ?targeting (.*?))?(?:,? ?choosing (.*?))?(?:,? ?discarding (.*?))?(?: ?in turn (\d+))?\.?$`)
)

// orders reads sentences in the form of Order.String.
func (s *stage) orders(name, text string) []engine.Order {
	var orders []engine.Order
	for withStop := range strings.SplitSeq(strings.TrimPrefix(text, "I "), ". I ") {
		parts := orderForm.FindStringSubmatch(withStop)
		if parts == nil {
			s.t.Fatalf("%s: %q is no order", name, withStop)
		}
		o := engine.Order{Kind: orderVerbs[parts[1]], Seat: s.seat(name), FaceDown: parts[4] != ""}
		o.Targets, o.Choices, o.Discards = listed(parts[5]), listed(parts[6]), listed(parts[7])
		o.Ability, _ = strconv.Atoi(parts[2])
		o.Turn, _ = strconv.Atoi(parts[8])
		switch o.Kind {
		case engine.Discard:
			o.Discards = listed(parts[3])
		case engine.Answer:
			o.Choices = listed(parts[3])
		default:
			o.Card = parts[3]
		}
		orders = append(orders, o)
	}
	return orders
}

func (s *stage) rule(text string) {
	order := engine.Order{Kind: engine.Rule}
	if text != "" {
		ruling, err := english.ReadRuling(text, "Alice", "Bob", "Carol")
		if err != nil && s.battle.Awaited().Thing {
			ruling, err = english.Read(card.Card{Type: card.Thing, Text: text})
		}
		if err != nil {
			s.t.Errorf("%s: %v", text, err)
		}
		order.Ruling = &ruling
	}
	s.give([]engine.Order{order})
}

// give carries out orders, on a Battle that is stored and read back before each.
func (s *stage) give(orders []engine.Order) {
	_, err := s.battle.CheckNames(orders)
	for i := 0; err == nil && i < len(orders); i++ {
		var report engine.Report
		s.battle, report, err = restarted(s.t, s.battle).Do(orders[i])
		s.show(report)
		if misplaced := s.battle.Misplaced(); misplaced != nil {
			s.t.Fatal(misplaced)
		}
	}
	s.refused = err != nil
	if refusal := (*engine.Refusal)(nil); errors.As(err, &refusal) {
		s.print("Refused (%s): %s", refusal.Rule, refusal.Reason)
	} else if err != nil {
		s.t.Fatal(err)
	} else if a := s.battle.Awaited(); a.Kind == engine.ForChoice {
		choice := s.battle.Private(a.Seat).Choice
		s.print("(to %s) %s By default, %s: %s", s.battle.Setup.Seats[a.Seat].Name, choice.Offer, a.Default, choice.Default)
	}
}
