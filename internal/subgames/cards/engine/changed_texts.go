package engine

import (
	"slices"

	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/effect"
)

// A Thing can lose its text, or take on another's.

// blankedThings returns the face-up Things that have lost their text. A Thing that takes
// text away stops doing so if another would take its own, whichever is the older.
func (r *run) blankedThings() (blanked []cardID) {
	if r.blanking {
		return nil
	}
	blankers := r.writtenSources(func(s *effect.Standing) bool {
		return slices.ContainsFunc(s.Bans, func(b effect.Ban) bool { return b.On.Kind == effect.TextWorks })
	})
	if len(blankers) == 0 {
		return nil
	}
	r.blanking = true
	defer func() { r.blanking = false }()
	isBlankedBy := func(id cardID, sources []source) bool {
		ev := event{Kind: effect.TextWorks, Seat: r.holder(id), Card: id, Cause: Nobody}
		return slices.ContainsFunc(sources, func(s source) bool {
			return (!s.ofThing || s.scope.This != id) && slices.ContainsFunc(s.bans(), func(b effect.Ban) bool { return r.matches(s, b.On, b.If, ev) })
		})
	}
	working := keep(blankers, func(s source) bool { return !s.ofThing || !isBlankedBy(s.scope.This, blankers) })
	for _, t := range r.Board {
		if !t.FaceDown && isBlankedBy(t.Card, working) {
			blanked = append(blanked, t.Card)
		}
	}
	return blanked
}

// markBlanked has each Thing remember whether it has its text, for the moment when it leaves play.
func (r *run) markBlanked() {
	blanked := r.blankedThings()
	for i, t := range r.Board {
		r.Board[i].Blanked = slices.Contains(blanked, t.Card)
	}
}

// originals returns the faces of those of an effect's cards that can be copied.
func (r *run) originals(eff appliedEffect) (faces []Design) {
	for _, id := range eff.cards {
		if face := *r.face(id); face.Type == card.Thing && face.Name != "" {
			if t := r.thing(id); t != nil && t.Ruled != nil {
				face.Program = t.Ruled
			}
			faces = append(faces, face)
		}
	}
	if len(faces) == 0 {
		r.markShort(eff.task)
	}
	return faces
}

func (r *run) createCopies(eff appliedEffect) {
	for _, face := range r.originals(eff) {
		r.createFrom(eff, face)
	}
}

func (r *run) becomeCopy(eff appliedEffect) {
	faces, t := r.originals(eff), r.thing(eff.This)
	if t == nil || len(faces) == 0 {
		r.markShort(eff.task)
		return
	}
	t.CopyOf, t.Ruled = &faces[0], nil
	r.Uses = keep(r.Uses, func(u use) bool { return u.Slot.Since != t.Since })
	r.say("%s becomes a copy of %s.", r.shownNames([]cardID{t.Card})[0], t.CopyOf.Name)
}

func (r *run) describeChangedTexts() (lines []string) {
	for _, t := range r.Board {
		if t.CopyOf != nil {
			lines = append(lines, withStop(r.shownNames([]cardID{t.Card})[0]+" is a copy of "+t.CopyOf.Name))
		}
		if t.Blanked {
			lines = append(lines, r.shownNames([]cardID{t.Card})[0]+" has lost its text.")
		}
	}
	return lines
}
