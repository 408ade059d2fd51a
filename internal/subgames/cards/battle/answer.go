package battle

import (
	"cmp"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/collection"
)

// invitation finds the Battle whose invitation the Actor answers or takes back.
func (w Which) invitation(a *game.Act, sentence func(Which) string, tests ...func(Battle) bool) (Battle, error) {
	none := game.Refuse("B1", "%s has no such invitation to a Battle open.", a.Name(a.Actor))
	b, err := w.find(a.State, search{tests, none, sentence})
	if err != nil {
		return b, err
	}
	return b, cmp.Or(b.mustAdmit(a.State, a.Actor), b.mustBe(a.State, Invited), a.CheckNotFrozen(b.Matter()))
}

// Accept takes up an invitation, naming a deck (B1).
type Accept struct {
	Which
	Deck string // may be empty, for a player who has only one
}

func (c Accept) Sentence() string { return notice.Stop("I accept " + c.String() + using(c.Deck)) }
func (Accept) Terms() game.Terms  { return game.Terms{Needs: collection.Switch} }

func (c Accept) Done(a *game.Act) bool {
	return len(battles.Open(a.State, func(b Battle) bool { return c.fits(a.State, b) && b.mayAccept(a.State, a.Actor) })) == 0
}

func (c Accept) Resolve(a *game.Act) (game.Command, error) {
	b, err := c.battle(a)
	return Accept{numbered(b), c.Deck}, err
}

func (c Accept) battle(a *game.Act) (Battle, error) {
	return c.invitation(a, func(w Which) string { return Accept{w, c.Deck}.Sentence() },
		func(b Battle) bool { return b.mayAccept(a.State, a.Actor) })
}

func (c Accept) Perform(a *game.Act) error {
	b, err := c.battle(a)
	if err != nil {
		return err
	}
	if !b.mayAccept(a.State, a.Actor) {
		return game.Refuse("B1", "%s has already agreed to %s, which waits for %s", a.Name(a.Actor), b, notice.Stop(b.awaited(a.State)))
	}
	seat, err := seatWithDeck(a, c.Deck, func(deck string) string { return Accept{numbered(b), deck}.Sentence() })
	if err != nil {
		return err
	}
	a.Record(accepted{b.ID, seat})
	if b = battles.Current(a.State, b.ID); len(b.yetToAccept()) > 0 {
		a.Announce("%s {accepts|has accepted} %s", a.Name(a.Actor), b)
		b.showInvitation(a)
		return nil
	}
	a.Announce("%s {accepts|has accepted} %s, which {begins|has begun}", a.Name(a.Actor), b)
	return b.begin(a)
}

// Decline turns an invitation down, which cancels the Battle (B1). Until it
// begins, a player who has accepted may still decline.
type Decline struct{ Which }

func (c Decline) Sentence() string { return notice.Stop("I decline " + c.String()) }
func (Decline) Terms() game.Terms  { return game.Terms{} }

func (c Decline) Resolve(a *game.Act) (game.Command, error) {
	b, err := c.battle(a)
	return Decline{numbered(b)}, err
}

func (c Decline) battle(a *game.Act) (Battle, error) {
	return c.invitation(a, func(w Which) string { return Decline{w}.Sentence() },
		func(b Battle) bool { return b.invites(a.Actor) },
		func(b Battle) bool { return b.Status == Invited && b.Involves(a.Actor) && b.Host != a.Actor })
}

func (c Decline) Perform(a *game.Act) error { return backOut(a, c.battle) }

// Withdraw takes back an invitation, or its acceptance, before the Battle begins.
type Withdraw struct {
	Which
	// Loose marks a wording without the word Battle, which may be about something else.
	Loose bool
}

func (c Withdraw) Sentence() string { return notice.Stop("I withdraw my invitation to " + c.String()) }
func (Withdraw) Terms() game.Terms  { return game.Terms{} }

func (c Withdraw) Resolve(a *game.Act) (game.Command, error) {
	b, err := c.battle(a)
	return Withdraw{Which: numbered(b)}, err
}

func (c Withdraw) battle(a *game.Act) (Battle, error) {
	hosted := func(b Battle) bool { return b.Status == Invited && b.Host == a.Actor && c.fits(a.State, b) }
	if c.Loose && len(battles.Open(a.State, hosted)) == 0 {
		return Battle{}, game.ErrNotMeant
	}
	return c.invitation(a, func(w Which) string { return Withdraw{Which: w}.Sentence() },
		hosted, func(b Battle) bool { return b.Status == Invited && b.Involves(a.Actor) })
}

func (c Withdraw) Perform(a *game.Act) error { return backOut(a, c.battle) }

// backOut cancels the invitation that find returns, as its host or as a guest.
func backOut(a *game.Act, find func(*game.Act) (Battle, error)) error {
	b, err := find(a)
	if err != nil {
		return err
	}
	if b.Host == a.Actor {
		a.Announce("%s {withdraws|has withdrawn} the invitation to %s", a.Name(a.Actor), b)
		return b.cancel(a, Withdrawn, a.Actor)
	}
	if b.unmatched() {
		return game.Refuse("B17", "%s is open to anyone, so nobody need decline it. Only %s may withdraw it.", b, a.Name(b.Host))
	}
	a.Announce("%s {declines|has declined} %s", a.Name(a.Actor), b)
	return b.cancel(a, Declined, a.Actor)
}
