package game

import "slices"

// Volume returns about how many bytes the post and the answer hold so far, and how
// many other private mails there are.
func (s *output) Volume() (posted, answered, letters int) {
	for _, n := range s.headlines {
		posted += len(n.lead)
	}
	shown := map[Matter]bool{}
	for _, p := range slices.Backward(s.post) {
		if !shown[p.panel] {
			posted += p.body.Size()
		}
		shown[p.panel] = p.panel != Matter{}
	}
	for _, p := range s.answer {
		answered += p.body.Size()
	}
	return posted, answered, len(s.private)
}
