package battle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/effect"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/english"
	"croupier/internal/words"
)

// Rule resolves a card that the bot cannot read, or a runaway chain (B10, B15).
type Rule struct {
	Which
	Card string // if not empty, the card that must await the ruling
	Text string // in the card language
}

const noEffect = "Nothing happens."

func (c Rule) Sentence() string {
	about := ""
	if c.Card != "" {
		about = " on " + c.Card
	}
	if c.unsaid() && about == "" {
		about = " in the Battle"
	}
	return fmt.Sprintf("I rule%s%s: %s", about, c.after("in"), words.Plain(c.Text))
}

func (Rule) Terms() game.Terms { return game.Terms{Office: game.Dealer} }

func (c Rule) Resolve(a *game.Act) (game.Command, error) {
	b, err := c.battle(a.State)
	return Rule{numbered(b), c.Card, c.Text}, err
}

func (c Rule) battle(s *game.State) (Battle, error) {
	referred := func(b Battle) bool { return b.Wait.Kind == engine.ForRuling && (c.Card == "" || c.Card == b.Wait.Card) }
	b, err := c.find(s, search{
		tests:    []func(Battle) bool{referred},
		none:     game.Refuse("B15", "No Battle awaits such a ruling."),
		sentence: func(w Which) string { return Rule{w, c.Card, c.Text}.Sentence() },
	})
	if err == nil {
		err = b.mustBe(s, Playing)
	}
	if err == nil && !referred(b) {
		err = game.Refuse("B15", "%s awaits no such ruling. It waits for %s", b, notice.Stop(b.waitsFor(s)))
	}
	return b, err
}

func (c Rule) Perform(a *game.Act) error {
	b, err := c.battle(a.State)
	if err := cmp.Or(err, a.CheckNotFrozen(b.Matter())); err != nil {
		return err
	}
	ruling, unread := b.readRuling(a.State, c.Text)
	if text, reason, given := cutReason(c.Text); unread != nil && given {
		c.Text, a.Reason = text, reason
		ruling, unread = b.readRuling(a.State, text)
	}
	if unread != nil {
		return game.Refuse("B15", "A ruling is written in the card language. %s", notice.Stop(unread.Error())).
			Instead(b.sampleRulings(a.State)...)
	}
	a.Announce("%s {rules|has ruled} in %s", a.Name(a.Sender), b)
	note := fmt.Sprintf("%s's ruling: %s", a.Name(a.Sender), notice.Stop(words.Plain(c.Text)))
	return b.carryOut(a, engine.Order{Kind: engine.Rule, Ruling: &ruling}, advanced{Note: note})
}

var (
	// "Since" and "per" are left out, as cards use them too.
	reasonShape = regexp.MustCompile(`(?i)^(.*?)[,;]? \(?(?:(?:this is )?because(?: of)?|due to|owing to|on account of|on the grounds that|pursuant to|as per|reason:) (.*?)\)?\.?$`)
	moreRuling  = regexp.MustCompile(`(?i)[.!;] |, (and|but) |\bthen\b`)
)

// cutReason parts a ruling from the reason that ends it. What follows "because" is no
// reason if more of the ruling may stand in it.
func cutReason(text string) (ruling, reason string, found bool) {
	parts := reasonShape.FindStringSubmatch(words.Plain(text))
	if parts == nil || moreRuling.MatchString(parts[2]) {
		return text, "", false
	}
	return notice.Stop(parts[1]), parts[2], true
}

// readRuling reads what happens now or else, for a Thing, the text that it is to keep.
func (b Battle) readRuling(s *game.State, text string) (effect.Program, error) {
	if b.saysNoEffect(text) {
		text = noEffect
	}
	players := s.Names(b.Players())
	ruling, unread := english.ReadRuling(text, players...)
	if unread != nil && b.Wait.Thing {
		if kept, err := english.ReadKeptRuling(b.Wait.Card, text, players...); err == nil {
			return kept, nil
		}
	}
	return ruling, unread
}

// saysNoEffect reports whether a ruling only says that the card does nothing. It is
// checked here because on a card the same words would cancel another card.
func (b Battle) saysNoEffect(text string) bool {
	said := words.Fold(strings.TrimRight(words.Plain(text), "."))
	for _, verb := range []string{" does nothing", " has no effect", " fizzles"} {
		if subject, found := strings.CutSuffix(said, verb); found {
			return slices.Contains([]string{"it", "this", "that", "the card", "this card", "that card", words.Fold(b.Wait.Card)}, subject)
		}
	}
	return false
}

func (b Battle) sampleRulings(s *game.State) []string {
	other := b.Active
	for seat, counts := range b.Counts {
		if seat != b.Active && !counts.Out {
			other = seat
		}
	}
	return []string{
		Rule{Which: numbered(b), Text: s.Name(b.Seats[other].Player) + " loses a Gem. You draw a card."}.Sentence(),
		Rule{Which: numbered(b), Text: noEffect}.Sentence(),
	}
}

// printReferral says what the Dealer must rule on, and how. It shows no hand (B15).
func (b Battle) printReferral(s *game.State, body *notice.Body) {
	known := b.knownTo(s, engine.Nobody)
	body.Say("The Battle waits for %s", notice.Stop(known.Awaited().What))
	if design, found := designOf(known, b.Wait.Card); found {
		printCard(body, design.Card, 1)
	}
	who := "The office is vacant, so a deputy or the admin"
	if dealer, filled := s.Holder(game.Dealer); filled {
		who = dealer.Name + ", or a deputy,"
	}
	body.Say(`%s says what happens, in words that a card could bear. A ruling may name players, and "you" is the player whose card or turn it is. `+
		"It goes to the list, as in", who)
	body.Send(b.sampleRulings(s)...)
	if b.Wait.Thing {
		body.Line("A ruling may instead give the Thing abilities or standing text, which it keeps while it is in play.")
	}
}

// writeToDealer tells the Dealer that a ruling is awaited. It returns nil in a vacancy.
func (b Battle) writeToDealer(a *game.Act) *game.PrivateMail {
	dealer, filled := a.Holder(game.Dealer)
	if !filled {
		return nil
	}
	view := b.board(a.State)
	mail := a.Write(dealer.ID, fmt.Sprintf("%s awaits your ruling", b))
	mail.Lead.Line("%s, between %s, is paused until you rule.", b, list(a.State, b.Players()))
	b.printBoard(&mail.Content, view)
	printTexts(&mail.Content, view)
	b.printReferral(a.State, &mail.Content)
	return mail
}

// Void ends a Battle with no winner (O2), or takes back the result of one that has ended (O3).
type Void struct{ Which }

func (c Void) Sentence() string { return notice.Stop("I void " + c.String()) }
func (Void) Terms() game.Terms  { return game.Terms{Office: game.Dealer} }

func (c Void) Resolve(a *game.Act) (game.Command, error) {
	b, err := c.battle(a.State)
	if !b.Live() {
		return annul{Void{numbered(b)}}, err
	}
	return Void{numbered(b)}, err
}

func (c Void) battle(s *game.State) (Battle, error) {
	b, err := c.find(s, search{
		tests:    []func(Battle) bool{Battle.Live},
		none:     game.Refuse("O2", "No such Battle is open. To void a finished one, give its number."),
		sentence: func(w Which) string { return Void{w}.Sentence() },
	})
	if err == nil && b.Status == Cancelled {
		_, result := b.result(s)
		err = game.Refuse("O2", "%s There is nothing left to void.", result)
	}
	return b, err
}

func (c Void) Perform(a *game.Act) error {
	b, err := c.battle(a.State)
	if err != nil {
		return err
	}
	a.Announce("%s {voids|has voided} %s", a.Name(a.Sender), b)
	if !b.Live() {
		return b.overturn(a, 0)
	}
	return b.cancel(a, Voided, 0)
}
