package battle

import (
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/engine"
	"croupier/internal/subgames/cards/moves"
)

// reportAtClose gives all that the act does in this Battle, from now on, one
// account on the list and one mail to each player who needs it.
func (b Battle) reportAtClose(a *game.Act) {
	log := a.Post() // begun now, so that it stands above any later refusal
	a.AtClose(b.Matter(), func() error {
		now := battles.Current(a.State, b.ID)
		fresh := now.after(a.State, b.Chapter)
		now.writeToEliminated(a, b)
		if now.mayGather(a, b) {
			now.gather(a, b, fresh)
			now.writeToAll(a, b, fresh)
			return nil
		}
		now.postChapters(a, log, b.Chapter)
		if !now.Live() {
			now.showEnd(a)
			return nil
		}
		if b.begun() {
			now.announce(a, b)
		}
		now.showBoard(a)
		now.writeToAll(a, b, fresh)
		return nil
	})
}

// postChapter adds a chapter's public lines, with plays in the form that a verifier reads.
func (b Battle) postChapter(a *game.Act, log *notice.Body, c chapter) {
	log.Hang("", "  ", c.Note)
	for i, line := range c.Report.Public {
		at := slices.IndexFunc(c.Report.Played, func(p engine.Played) bool { return p.Line == i })
		if at < 0 {
			log.Hang("", "  ", line)
			continue
		}
		p := c.Report.Played[at]
		log.Verbatim(moves.PlayEntry(b.ID, p.Seat, a.Name(b.Seats[p.Seat].Player), p.Card, fmt.Sprintf("for %d AP.", p.AP)).Lines()...)
	}
}

// announce sums up what changed in a Battle that is still running.
func (b Battle) announce(a *game.Act, before Battle) {
	active, nobodyOut := a.Name(b.Seats[b.Active].Player), true
	for i, counts := range b.Counts {
		if counts.Out && !before.Counts[i].Out {
			nobodyOut = false
			a.Announce("%s {is|is now} out of %s", a.Name(b.Seats[i].Player), b)
		}
	}
	switch {
	case b.Active != before.Active:
		a.Announce("%s {passes|has passed} from %s to %s", b, a.Name(b.Seats[before.Active].Player), active)
	case b.Turn != before.Turn:
		a.Announce("%s {takes|is taking} another turn in %s", active, b)
	case b.Wait.Kind == engine.ForRuling:
		a.Announce("%s {waits|is waiting} for the Dealer's ruling", b)
	case b.Wait.Kind == engine.ForChoice:
		a.Announce("%s {waits|is waiting} for %s's choice", b, a.Name(b.Seats[b.Wait.Seat].Player))
	case before.Wait.Kind != engine.ForTurn:
		a.Announce("%s's turn in %s {resumes|has resumed}", active, b)
	case nobodyOut:
		a.Announce("%s {plays|has played} in %s, and eir turn goes on", active, b)
	}
}

// showBoard posts how a running Battle stands, and who may do what next.
func (b Battle) showBoard(a *game.Act) {
	panel, view := a.Panel(b.Matter()), b.board(a.State)
	b.printBoard(panel, view)
	switch b.Wait.Kind {
	case engine.ForRuling:
		b.printReferral(a.State, panel)
	case engine.ForChoice:
		panel.Say("The Battle waits for %s. E has been asked in private.%s", view.Awaited.What, b.limit(a.State, "E has"))
	default:
		panel.Say("%s%s E may answer eir turn mail, or post orders here and close with", activeLine(view), b.limit(a.State, "E has"))
		panel.Send(Order{Which: numbered(b), Order: engine.Order{Kind: engine.EndTurn}}.Sentence())
	}
}

func activeLine(view engine.View) string {
	active := view.Players[view.Active]
	line := fmt.Sprintf("It is %s's turn, with %d AP left", active.Name, view.AP)
	if slices.ContainsFunc(active.Things, func(t engine.ThingView) bool { return t.Face == nil }) {
		line += ", less the cost of any card played face down in it"
	}
	return line + "."
}

// limit returns a sentence, after a space, on the deadline of a turn or choice. It
// is empty if there is none. Who opens it: "E has" or "You have".
func (b Battle) limit(s *game.State, who string) string {
	if b.Wait.Due == 0 {
		return ""
	}
	return fmt.Sprintf(" %s until %s, and then the default is %s", who, s.When(b.Wait.Due), notice.Stop(b.Wait.Default))
}

// showEnd posts the result, and then the secret and the record that prove it.
func (b Battle) showEnd(a *game.Act) {
	panel, full := a.Panel(b.Matter()), b.position(a)
	_, result := b.result(a.State)
	panel.Line("%s", result)
	b.printBoard(panel, full.View())
	panel.Say("Everyone keeps eir collection as it was (B8). Nothing more is needed from anyone.")

	var record []moves.Move
	for _, c := range b.after(a.State, 0) {
		record = append(record, c.Report.Moves...)
	}
	proof := a.Post()
	proof.Line(`The rest is for "croupier verify": the secret, and every move in short.`)
	proof.Verbatim(moves.SecretEntry(b.ID, full.Setup.Secret, full.Setup.Digest).Lines()...)
	proof.Verbatim(moves.Print(record)...)
}

func show(a *game.Act, matter game.Matter) bool {
	b, found := battles.OpenMatter(a.State, matter)
	switch {
	case found && b.begun():
		if b.Unposted != (Unposted{}) {
			b.postChapters(a, a.Post(), b.Chapter)
		}
		b.showBoard(a)
	case found:
		b.showInvitation(a)
	}
	return found
}
