package judge

import (
	"errors"
	"strings"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// quoteWidth is the most of a player's own words that an answer repeats.
const quoteWidth = 300

func quote(b *notice.Body, words string) {
	b.Hang("> ", "> ", notice.Excerpt(words, quoteWidth))
}

// tellRefusal posts a refusal, or sends it privately where the list must not
// learn it or has no need to (M2).
func (h *hearing) tellRefusal(r result, refusal *game.Refusal) {
	terms := r.Command.Terms()
	var b *notice.Body
	switch {
	case terms.Forum == game.Order && r.actor != h.Sender:
		b = &h.Write(r.actor, "An order given for you was refused").Content
		h.Answer("The order was refused").Say("An order for %s was refused. Only e is told why (M2).", h.Name(r.actor))
	case terms.Forum == game.Order:
		b = h.Answer("Your order was refused")
	case terms.Forum == game.Question || terms.Discreet || h.Sender == 0 || !h.OnList:
		b = h.Answer("Your request was refused")
	default:
		b = h.Post()
		h.posted++
	}
	if terms.Forum == game.Order && (h.OnList || r.resolved && !h.lacksProof(r.Action)) {
		h.Post().Say("A Battle order of %s was refused. The reason has gone to em privately (M2).", h.Name(r.actor))
		h.posted++
	}
	if errors.Is(r.err, errUnmet) {
		quote(b, r.Source)
	} else {
		quote(b, canonical(r.Action))
	}
	b.Line("Refused (%s): %s", refusal.Rule, refusal.Reason)
	if len(refusal.Try) > 0 {
		b.Line("Instead, %s could send", h.Name(r.actor))
		b.Send(refusal.Try...)
	}
}

func (h *hearing) tellSkipped(r result) {
	b := h.Answer("An action was not done")
	quote(b, r.Source)
	if errors.Is(r.err, errStopped) {
		b.Line("Not done, as another order of this mail failed or was not understood (B12).")
	} else {
		b.Line("Not done, as its condition does not hold (M4).")
	}
}

func (h *hearing) tellOffList(r result) {
	b := h.Answer("Game actions count only on the list")
	b.Line("This was not done, as game actions count only on the business list (M1). To do it, post there")
	b.Send(strings.Split(canonical(r.Action), "\n")[0])
}

func (h *hearing) tellMiss(miss sentence.Miss) {
	b := h.Answer("A sentence was not understood")
	quote(b, miss.Source)
	if miss.Stop != "" {
		b.Line(`Not done: reading stopped at "%s". %s`, notice.Excerpt(strings.Trim(miss.Stop, `"“”`), 60), miss.Problem)
	} else {
		b.Line("Not done. %s", miss.Problem)
	}
	if len(miss.Resend) > 0 {
		b.Line("If you meant it as an action, you could send")
		b.Send(miss.Resend...)
	}
}

// signCorrection makes an officer's act public with its author and reason (O2).
func (h *hearing) signCorrection(r result) {
	terms := r.Command.Terms()
	if terms.Forum == game.Question {
		return
	}
	if r.actor != h.Sender {
		h.Post().Say("%s did this on behalf of %s (O2).", h.Name(h.Sender), h.Name(r.actor))
	}
	if h.Reason != "" && (terms.Office != "" || r.actor != h.Sender) {
		h.Post().Say("Reason: %s", notice.Stop(h.Reason))
	}
}
