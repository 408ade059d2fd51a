package pipeline

import (
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/store"
)

// findDraw reads the outbox for the post that showed a draw of a matter, and for the
// commitment that stood before it.
func (s *Step) findDraw(matter game.Matter, label string) (draw game.PostedDraw, found bool) {
	root, _ := s.Tx.Written(s.rootOf(matter)) // without one, the search starts at the game's first post
	post, found := s.Tx.PostWithLine("# ["+label+"] ", root.ID)
	if draw.Footer = footerOf(post); !found || draw.Used == nil {
		return draw, false
	}
	for earlier, more := s.Tx.PostBefore(post.ID); more; earlier, more = s.Tx.PostBefore(earlier.ID) {
		if footer := footerOf(earlier); footer.Post != draw.Post { // or it is another part of the same post
			draw.Promised = footer.Next
			break
		}
	}
	return draw, true
}

// footerOf returns the footer of a post of ours, or a zero one if it has none.
func footerOf(post store.Outgoing) dice.Footer {
	start := strings.LastIndex(post.Body, "\n"+dice.FooterMark) + 1
	footer, _ := dice.ReadFooter(strings.Split(post.Body[start:], "\n"))
	return footer
}
