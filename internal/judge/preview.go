package judge

import (
	"errors"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// preview tells the Sender what a mail would do, and does none of it (O2). It
// works anywhere and needs no proof, as the answer goes to eir own address.
func (j *judging) preview(reading sentence.Reading) {
	mode := j.Mode
	j.Mode, j.OnList, j.rehearsing = game.Preview, true, true
	account := j.Answer("Preview")
	account.Say("This is a preview. Nothing has changed, and nothing was posted.")
	notes := j.tellMisses(reading)
	mark := j.Mark()
	for _, action := range reading.Actions {
		r := j.try(action)
		if errors.Is(r.err, game.ErrNotMeant) {
			continue
		}
		j.list(r)
		account.Gap()
		opening, _, hasProgram := strings.Cut(canonical(r.Action), "{{\n")
		account.Send(opening + lo.Ternary(hasProgram, "{{ ... }}", ""))
		if r.Doubt != "" {
			j.Notes++
			account.Line("would be put to you as a question (M8). %s", notice.Stop(r.Doubt))
			account.Line("After a yes, the action")
		}
		if !j.previewAction(r, account) {
			break
		}
	}
	j.Undo(mark)
	j.Mode = mode
	j.suggest(notes)
}

// previewAction adds what one action would do, and reports whether the preview goes on.
func (j *judging) previewAction(r result, account *notice.Body) bool {
	var refusal *game.Refusal
	switch {
	case r.err == nil:
		account.Line("would succeed.")
		for _, story := range r.stories {
			if story.Line != "" {
				account.Item("%s", story.Line)
			}
		}
	case errors.As(r.err, &refusal):
		j.Refused++
		account.Line("would be refused (%s). %s", refusal.Rule, refusal.Reason)
	case errors.Is(r.err, game.ErrPreviewEnds):
		account.Line("is where the preview stops, as it would draw, roll or reveal (O2).")
		return false
	default:
		account.Line("would not be done, as %s.", r.err)
	}
	return true
}
