package battle

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
)

// longestRecap is the most chapters that one mail recounts.
const longestRecap = 60

// writeToAll sends a mail to whoever is newly awaited, has used eir token or
// has learnt something in private.
func (b Battle) writeToAll(a *game.Act, before Battle, fresh []chapter) {
	newWait := !before.begun() || b.Wait.Serial != before.Wait.Serial
	for seat, player := range b.Players() {
		learnt := slices.ContainsFunc(fresh, func(c chapter) bool { return len(c.private(seat)) > 0 })
		ordered := slices.ContainsFunc(fresh, func(c chapter) bool { return c.By == player })
		needsToken := b.awaits(player) && (newWait || ordered)
		if learnt || needsToken {
			b.writeAtClose(a, player)
		}
	}
	if newWait && b.Wait.Kind == engine.ForRuling {
		b.writeToDealer(a)
	}
}

// writeToEliminated tells whoever has just gone out of the Battle how that came about.
func (b Battle) writeToEliminated(a *game.Act, before Battle) {
	for seat, player := range b.Players() {
		wasOut := before.begun() && before.Counts[seat].Out
		if !b.Counts[seat].Out || wasOut || a.Player(player).Left {
			continue
		}
		mail := a.Write(player, fmt.Sprintf("You are out of %s", b))
		mail.Lead.Line("You are out of %s.", b)
		b.recap(a, &mail.Content, player)
		b.printBoard(&mail.Content, b.board(a.State))
		if b.Live() {
			mail.Content.Say("The Battle goes on without you, and the list will hear how it ends.")
		} else {
			mail.Content.Say("%s", b.summary(a.State))
		}
		mail.Content.Line("Your collection is as it was (B8).")
	}
}

// writeAtClose sends a player one mail on the Battle, however often it is asked for.
func (b Battle) writeAtClose(a *game.Act, player game.PlayerID) {
	b.followAtClose(a)
	a.AtClose(game.Matter{Kind: b.String() + " letter", Number: int(player)}, func() error {
		if now := battles.Current(a.State, b.ID); now.isPlaying(player) {
			now.write(a, player)
		}
		return nil
	})
}

// refused sends new turn mail, because a refused order may have used up its token.
func refused(a *game.Act) {
	awaiting := battles.Open(a.State, func(b Battle) bool { return b.awaits(a.Sender) })
	for _, b := range awaiting {
		if onlyOne := a.Cue.Matter.Kind == "" && len(awaiting) == 1; onlyOne || b.ID == repliedAbout(a) {
			b.writeAtClose(a, a.Sender)
		}
	}
}

// write sends a player all that e may know, and asks for what is awaited from em.
func (b Battle) write(a *game.Act, player game.PlayerID) *game.PrivateMail {
	seat := b.seatOf(player)
	view, known := b.board(a.State), b.knownTo(a.State, seat)
	own := known.Private(seat)
	mail := b.startMail(a, player, view)
	body := &mail.Content
	printHand(body, own)
	printCards(body, "You have face down:", own.FaceDown)
	b.recap(a, body, player)
	b.printStanding(a.State, body, player)
	b.printBoard(body, view)
	printTexts(body, view)
	switch {
	case own.Choice != nil:
		b.askChoice(a.State, body, known, *own.Choice)
	case b.awaits(player):
		b.askTurn(a.State, body, known, own)
	default:
		body.Say("Nothing is needed from you yet. You will get another mail when it is.")
	}
	return mail
}

// startMail starts a mail with the subject, lead and cue for what is awaited.
func (b Battle) startMail(a *game.Act, player game.PlayerID, view engine.View) *game.PrivateMail {
	mail := a.Write(player, fmt.Sprintf("Your hand in %s", b))
	against := list(a.State, slices.DeleteFunc(b.opponents(player), func(other game.PlayerID) bool { return !b.isPlaying(other) }))
	switch {
	case b.asks(player):
		mail.Subject = fmt.Sprintf("Your choice in %s (turn %d)", b, b.Turn)
		mail.Cue = game.Cue{Matter: b.Matter(), Turn: b.Turn, Choice: b.Wait.Serial}
		mail.Lead.Line("You have a choice to make in %s, against %s", b, notice.Stop(against))
	case b.awaits(player):
		mail.Subject = fmt.Sprintf("Your turn in %s (turn %d)", b, b.Turn)
		mail.Cue = game.Cue{Matter: b.Matter(), Turn: b.Turn}
		mail.Lead.Line("It is your turn in %s, against %s", b, notice.Stop(against))
	default:
		mail.Lead.Line("Here is your hand in %s, which waits for %s", b, notice.Stop(view.Awaited.What))
	}
	if a.IsFrozen(b.Matter()) {
		mail.Lead.Line("The Battle is frozen, and takes no orders until an officer resumes it.")
	}
	return mail
}

// recap tells a player what eir mail has just done, or else what has happened
// since e last gave an order in a turn of eir own.
func (b Battle) recap(a *game.Act, body *notice.Body, player game.PlayerID) {
	seat, heading := b.seatOf(player), "So far:"
	var told []chapter
	for c := range b.backwards(a.State) {
		if len(told) > 0 && told[len(told)-1].orderedNow(a, player) && c.Mail != a.Mail {
			heading = "What your mail did:"
			break
		}
		if len(told) == longestRecap {
			heading = "The latest that has happened:"
			break
		}
		told = append(told, c)
		if c.Active != seat || c.orderedNow(a, player) {
			continue
		}
		if c.Turn < b.Turn {
			heading = "Since your last turn:"
			break
		}
		if c.By == player {
			heading = "Your last order, and since:"
			break
		}
	}
	body.Say("%s", heading)
	for _, c := range slices.Backward(told) {
		for _, line := range slices.Concat(abridge(c.public()), c.private(seat)) {
			body.Item("%s", line)
		}
	}
}

// abridge shortens the account of a long chain of effects, which the log has whole.
func abridge(lines []string) []string {
	const kept = 15 // at each end
	if len(lines) <= 3*kept {
		return lines
	}
	gap := fmt.Sprintf("(%d more lines are in the Battle's log.)", len(lines)-2*kept)
	return slices.Concat(lines[:kept], []string{gap}, lines[len(lines)-kept:])
}

func printHand(body *notice.Body, own engine.PrivateView) {
	if len(own.Hand) == 0 {
		body.Say("Your hand is empty.")
		return
	}
	body.Say("Your hand, of %s:", notice.Count(len(own.Hand), "card"))
	for _, copies := range lo.PartitionBy(own.Hand, func(c engine.HandCard) string { return c.Name }) {
		held := copies[0]
		notes := []string{fmt.Sprintf("%d AP", held.Cost)}
		if held.Cost != held.AP {
			notes[0] += fmt.Sprintf(" now, not %d", held.AP)
		}
		if held.Dealer {
			notes = append(notes, "the Dealer resolves it")
		}
		printCard(body, held.Card, len(copies), notes...)
	}
}
