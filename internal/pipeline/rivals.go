package pipeline

import (
	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/store"
)

// This file deals with a post whose header does not agree on who wrote it.

// rivals returns the players, other than its author, at whom a post's header points.
func (s *Step) rivals() (players []game.PlayerID) {
	state, rivals := s.Tx.State, s.in.Rivals
	if rivals.Name != "" {
		named, _ := state.PlayerNamed(rivals.Name)
		players = append(players, named.ID)
	}
	for _, address := range rivals.Addresses {
		player, _ := state.PlayerAt(address)
		players = append(players, player.ID)
	}
	if len(players) == 0 {
		return nil
	}
	author, _ := state.PlayerAt(s.in.Author)
	return lo.Without(lo.Uniq(players), 0, author.ID)
}

func (s *Step) isDisputed() bool {
	in := s.in
	return in.OnList && !in.Unsigned && (in.Unattributed || in.Ignored == "" && len(s.rivals()) > 0)
}

// disputed acts for nobody. If the post held actions, it tells those who may have written it.
func (s *Step) disputed() (_ store.Disposition, reason string, _ error) {
	const why, mostTold = "the bot cannot tell who wrote it", 3
	if s.in.Unreadable == "" && !s.mightAct() {
		return store.Ignored, why, nil
	}
	author, _ := s.PlayerAt(s.in.Author)
	for _, player := range lo.Subset(lo.Compact(append(s.rivals(), author.ID)), 0, mostTold) {
		spent := s.Tx.Spend(s.Name(player), "disputed post", s.queued)
		if spent > notesADay {
			continue
		}
		b := &s.Write(player, "A post was not acted on").Content
		b.Say(`Nothing in the post "%s" was done, as %s (M6). Its header points at you, and at someone else too.`,
			notice.Excerpt(s.in.Subject, 100), why)
		b.Say("If it was yours, post it again with your name in From, and nobody in Cc or Reply-To. If not, you need do nothing.")
		if spent == notesADay {
			b.Say(lastAnswer)
		}
	}
	return store.Aside, why, s.endAct()
}
