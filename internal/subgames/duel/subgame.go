package duel

import (
	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// Subgame is Duelling, as the judge sees it.
var Subgame = game.Subgame{
	Name:      "Duelling",
	Tables:    []string{string(duels.Table), string(duellists)},
	Events:    events,
	Settings:  settings,
	Deadlines: deadlines,
	Postpone:  postpone,
	Show:      show,
	Thread:    thread,
	Offers:    offers,
	Status:    status,
	Help:      help,
	Leave:     leave,
}

func deadlines(s *game.State) []game.Deadline {
	live := duels.Live(s)
	all := make([]game.Deadline, len(live))
	for i := range live {
		id := live[i].ID
		all[i] = game.Deadline{Matter: live[i].Matter(), Due: live[i].Due, Fire: func(a *game.Act) error {
			expire(a, duels.Current(a.State, id))
			return nil
		}}
	}
	return all
}

func postpone(a *game.Act, matter game.Matter, by game.Span) bool {
	d, found := duels.OpenMatter(a.State, matter)
	if found {
		a.Record(postponed{d.ID, d.Due.Add(by)})
	}
	return found
}

func show(a *game.Act, matter game.Matter) bool {
	d, found := duels.OpenMatter(a.State, matter)
	if found {
		showOpen(a, d.ID)
	}
	return found
}

func offers(s *game.State, to game.PlayerID) []game.Offer {
	var all []game.Offer
	for _, d := range duels.Open(s, func(d Duel) bool { return d.awaitsAnswer(to) }) {
		all = append(all, game.Offer{
			Matter: d.Matter(), From: d.Challenger, Nouns: []string{"duel", "challenge", "wager"},
			Accept: Answer{numbered(d), true}, Decline: Answer{numbered(d), false},
		})
	}
	return all
}

// leave declines the challenges to and from a player who leaves. Accepted Duels
// run out as usual (D10).
func leave(a *game.Act, player game.PlayerID) error {
	for _, d := range duels.Open(a.State, func(d Duel) bool { return d.Status == Challenged && d.Involves(player) }) {
		finish(a, ended{Duel: d.ID, Status: Declined, Cause: ByDeparture})
		if d.Challenger != player {
			a.Post().Line("%s", mayChallenge(a.State, d.Challenger))
		}
	}
	return nil
}

func status(s *game.State, player game.PlayerID, b *notice.Body) {
	p := duellistOf(s, player)
	b.Say("Duels: %d won and %d lost. %s", p.Won, p.Lost, mayChallenge(s, player))
	for _, d := range duels.Open(s, func(d Duel) bool { return d.Involves(player) }) {
		b.Item("%s (%s). %s", d, d.Parties(s), d.summary(s))
	}
	for _, brag := range unexpired(p.Brags, s.Now()) {
		b.Item("You may brag of Duel %d until %s.", brag.Duel, s.When(brag.Until))
	}
}

func help(s *game.State, player game.PlayerID, b *notice.Body) {
	for _, d := range duels.Open(s, func(d Duel) bool { return !s.IsFrozen(d.Matter()) }) {
		switch {
		case d.awaitsAnswer(player):
			b.Say("To answer %s's challenge, for %d Amplitude, post by %s", s.Name(d.Challenger), d.Wager, s.When(d.Due))
			b.Send(acceptAndRoll(d), Answer{Which: numbered(d)}.Sentence())
		case d.awaitsRoll(player):
			b.Say("To roll %s against %s, post by %s", d.dice(), s.Name(d.opponent(player)), s.When(d.Due))
			b.Send(rollSentence(numbered(d)))
		}
	}
	me := s.Player(player)
	helpChallenge(s, me, b)
	b.Say("To roll up to %d dice for any other purpose, post", mostFreeDice)
	b.Send("I roll 2d6+1.")
	if me.MayActAs(game.Recordkeeper) {
		latest := Which{Number: max(1, duels.NextID(s)-1)}
		b.Say("To put a Duel right, as Recordkeeper, post a line like")
		b.Send(Annul{latest}.Sentence(), Reverse{latest}.Sentence(), Award{latest, me.Name}.Sentence(),
			AdoptRoll{latest, me.Name, []int{4, 2, 6}}.Sentence(), LiftLimit{me.Name}.Sentence())
	}
}

func helpChallenge(s *game.State, me game.Player, b *notice.Body) {
	if _, limited := limit(s, me.ID); limited || !s.IsOn(Duelling) {
		b.Say("%s", mayChallenge(s, me.ID))
		return
	}
	for _, opponent := range game.Players.Live(s) {
		if most, _ := largestWager(s, me, opponent); most > 0 && opponent.ID != me.ID {
			b.Say("To start a Duel, wagering up to 1/%d of the lower Amplitude (rounded up), post a line like", s.Number(WagerDivisor))
			b.Send(Challenge{Opponent: opponent.Name, Wager: 1}.Sentence())
			return
		}
	}
	b.Say("To start a Duel, you and another player each need at least 1 Amplitude.")
}
