package game

import (
	"encoding/hex"
	"slices"
)

// A Thread is the run of list posts about one matter, such as a Duel.
type Thread struct {
	Matter  Matter
	Subject string
	Opens   bool // the post is its first
}

// ThreadKey returns a word that names a matter's thread, and that nobody can guess
// before its first post.
func (s *State) ThreadKey(matter Matter) string {
	secret := s.TokenSecret("thread " + matter.String())
	return hex.EncodeToString(secret[:10])
}

// thread finds the thread of the first matter in the act that has one. If the act
// began with other business, the post keeps the subject that names that.
func (a *Act) thread() Thread {
	opening := true
	for _, h := range a.uncommitted[len(a.uncommitted)-min(a.recorded, len(a.uncommitted)):] {
		for _, matter := range h.About {
			if thread, found := a.threadOf(matter, h.Event); found {
				if !opening {
					thread.Subject = ""
				}
				return thread
			}
		}
		opening = opening && h.Line == ""
	}
	return Thread{}
}

func (a *Act) threadOf(matter Matter, event Event) (thread Thread, found bool) {
	found = slices.ContainsFunc(a.Subgames, func(g Subgame) bool {
		if g.Thread != nil {
			thread.Subject, thread.Opens = g.Thread(a.State, matter, event)
		}
		return thread.Subject != ""
	})
	thread.Matter = matter
	return thread, found
}
