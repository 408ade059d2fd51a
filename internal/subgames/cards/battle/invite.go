package battle

import (
	"errors"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/subgames/cards/moves"
)

// mostInvitations is the most that one host may have open. Each that lapses is a post.
const mostInvitations = 10

// longestTurnLimit is in nweeks.
const longestTurnLimit = 100

// Invite asks other Card Players to a Battle (p69.8), or anyone if it names none (B17).
type Invite struct {
	Opponents []string
	Deck      string // may be empty, for a player who has only one
	// Order names who plays first, second and so on. Those whom it leaves out
	// follow: the host, then the opponents as written. If it is empty, d20s decide.
	Order []string
	Limit *sentence.Span // for each turn (B14); nil leaves it to the setting
}

func (c Invite) Sentence() string {
	text := "I challenge " + orAnyone(c.Opponents) + " to a Battle" + using(c.Deck)
	if len(c.Order) > 0 {
		text += ", in the order " + notice.And(c.Order)
	}
	if c.Limit != nil {
		text += ", with a turn limit of " + c.Limit.String()
	}
	return notice.Stop(text)
}

func using(deck string) string {
	if deck == "" {
		return ""
	}
	return ", using " + deck
}

func (Invite) Terms() game.Terms { return game.Terms{Needs: collection.Switch} }

func (c Invite) Done(a *game.Act) bool {
	between := Which{Players: c.Opponents}
	return len(battles.Open(a.State, func(b Battle) bool {
		return b.Host == a.Actor && between.fits(a.State, b) && b.unmatched() == between.unsaid()
	})) > 0
}

func (c Invite) Perform(a *game.Act) error {
	players, err := c.players(a)
	if err != nil {
		return err
	}
	own, err := seatWithDeck(a, c.Deck, func(deck string) string { return Invite{c.Opponents, deck, c.Order, c.Limit}.Sentence() })
	if err != nil {
		return err
	}
	if players, err = c.inOrder(a.State, players); err != nil {
		return err
	}
	open := battles.Open(a.State, func(b Battle) bool { return b.Host == a.Actor && b.Status == Invited })
	if len(open) >= mostInvitations {
		return game.Refuse("M12", "A player may have at most %d invitations open. Withdraw one first.", mostInvitations).
			Instead(Withdraw{Which: numbered(open[0])}.Sentence())
	}
	b := Battle{ID: battles.NextID(a.State), Status: Invited, Host: a.Actor, Agreed: len(c.Order) > 0, Issued: a.Now()}
	if c.Limit != nil {
		b.TimeLimits.Turn = c.Limit.In(a.State)
		if b.TimeLimits.Turn < game.Hour || b.TimeLimits.Turn > longestTurnLimit*a.NWeek() {
			return game.Refuse("B14", "A turn limit runs from 1 hour to %d nweeks.", longestTurnLimit)
		}
	}
	b.Wait.Due = a.Now().Add(a.Span(InvitationWindow))
	for _, player := range players {
		b.Seats = append(b.Seats, Seat{Player: player})
	}
	b.Seats[b.seatOf(a.Actor)], b.ToAnyone = own, len(c.Opponents) == 0
	secret := a.SealedSecret(b.ID)
	a.Record(invited{b, secret})
	a.Announce("%s {challenges|has challenged} %s to a Battle", a.Name(a.Actor), orAnyone(a.Names(b.opponents(a.Actor))))
	b.showInvitation(a)
	a.Post().Verbatim(moves.CommitmentEntry(b.ID, secret.Commitment()).Lines()...)
	return nil
}

// players returns the host and eir opponents, who must all be Card Players.
func (c Invite) players(a *game.Act) ([]game.PlayerID, error) {
	players := []game.PlayerID{a.Actor}
	for _, name := range c.Opponents {
		opponent, err := a.RequirePlayer(name)
		switch {
		case err != nil:
			return nil, err
		case opponent.ID == a.Actor:
			return nil, game.Refuse("p69.8", "%s cannot battle emself. Name one or more other Card Players.", opponent.Name)
		case slices.Contains(players, opponent.ID):
			return nil, game.Refuse("p69.8", "%s is named twice. Name each opponent once.", opponent.Name)
		}
		players = append(players, opponent.ID)
	}
	for _, player := range players {
		if err := collection.MayPlay(a.State, player); err != nil {
			return nil, err
		}
	}
	return players, nil
}

func (c Invite) inOrder(s *game.State, players []game.PlayerID) ([]game.PlayerID, error) {
	var first []game.PlayerID
	rest := slices.Clone(players)
	for _, name := range c.Order {
		player, _ := s.PlayerNamed(name)
		i := slices.Index(rest, player.ID)
		if i < 0 {
			return nil, game.Refuse("B2", "The order of play may name only %s, each once.", list(s, players)).
				Instead(Invite{c.Opponents, c.Deck, s.Names(players), c.Limit}.Sentence())
		}
		first, rest = append(first, player.ID), slices.Delete(rest, i, i+1)
	}
	return append(first, rest...), nil
}

// seatWithDeck copies the Actor's deck into a seat (B1). If e must name another deck, the
// refusal offers the sentence with each of eirs.
func seatWithDeck(a *game.Act, name string, sentence func(deck string) string) (Seat, error) {
	mine := collection.Of(a.State, a.Actor)
	deck, err := mine.Deck(a.State, name)
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		for _, other := range mine.DeckNames() {
			refusal.Try = append(refusal.Try, sentence(other))
		}
	}
	if err != nil {
		return Seat{}, err
	}
	return Seat{a.Actor, deck.Name, deck.Cards}, deck.Check(a.State)
}

// showInvitation posts who has accepted, and what the others may do.
func (b Battle) showInvitation(a *game.Act) {
	panel := a.Panel(b.Matter())
	panel.Line("%s: %s", b, b.Parties(a.State))
	panel.Line("Issued on %s", a.Date(b.Issued))
	for _, seat := range b.Seats {
		if seat.Deck != "" {
			panel.Line("%s brings the deck %s, of %s.", a.Name(seat.Player), seat.Deck, notice.Count(seat.Cards.Size(), "card"))
		}
	}
	switch {
	case b.Agreed && b.unmatched():
		panel.Line("To accept is to agree that %s plays first.", a.Name(b.Host))
	case b.Agreed:
		panel.Line("To accept is to agree on the order of play: %s", notice.Stop(list(a.State, b.Players())))
	default:
		panel.Line("The order of play will be settled by d20s.")
	}
	if b.TimeLimits.Turn != 0 {
		panel.Line("To accept is to agree to a turn limit of %s. A turn that outlasts it ends with the default choices, and three in a row concede (B14).", spanOf(a.State, b.TimeLimits.Turn))
	}
	for _, player := range b.yetToAccept() {
		panel.Say("%s has until %s to post", a.Name(player), a.When(b.Wait.Due))
		panel.Send(b.answers(a.State, player)...)
	}
	if b.unmatched() {
		b.showOpenSeat(a.State, panel)
	}
}

// answers returns the sentences by which a player could answer the invitation.
func (b Battle) answers(s *game.State, player game.PlayerID) []string {
	accept := collection.Build{Name: "Main"}.Sentence() + " " + Accept{numbered(b), "Main"}.Sentence()
	if decks := collection.Of(s, player).DeckNames(); len(decks) > 0 {
		accept = Accept{numbered(b), decks[len(decks)-1]}.Sentence()
	}
	if b.unmatched() {
		return []string{accept}
	}
	return []string{accept, Decline{numbered(b)}.Sentence()}
}
