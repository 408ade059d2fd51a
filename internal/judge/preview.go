package judge

import (
	"errors"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// preview tells the Sender what a mail would do, and does none of it (O2). It
// works anywhere and needs no proof, as the answer goes to eir own address.
func (h *hearing) preview(reading sentence.Reading) {
	mark, mode := h.Mark(), h.Mode
	h.Mode, h.OnList = game.Preview, true
	var account notice.Body
	account.Say("This is a preview. Nothing has changed, and nothing was posted.")
	for _, action := range reading.Actions {
		r := h.try(action)
		if errors.Is(r.err, game.ErrNotMeant) {
			continue
		}
		h.Sentences = append(h.Sentences, canonical(r.Action))
		account.Gap()
		account.Send(canonical(r.Action))
		if !h.foretell(r, &account) {
			break
		}
	}
	h.Undo(mark)
	h.Mode = mode
	h.Answer("Preview").Append(&account)
	for _, miss := range reading.Misses {
		h.Notes++
		h.tellMiss(miss)
	}
}

// foretell adds what one action would do, and reports whether the preview goes on.
func (h *hearing) foretell(r result, account *notice.Body) bool {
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
		h.Refused++
		account.Line("would be refused (%s). %s", refusal.Rule, refusal.Reason)
	case errors.Is(r.err, game.ErrPreviewEnds):
		account.Line("is where the preview stops, as it would draw, roll or reveal (O2).")
		return false
	default:
		account.Line("would not be done, as %s.", r.err)
	}
	return true
}
