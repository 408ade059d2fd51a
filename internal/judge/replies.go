package judge

import (
	"errors"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
	"croupier/internal/words"
)

// quoteWidth is the most of a player's own words that an answer repeats.
const quoteWidth = 300

// Quote repeats what a player wrote.
func Quote(b *notice.Body, text string) {
	b.Hang("> ", "> ", notice.Excerpt(text, quoteWidth))
}

// tellRefusal posts a refusal, or sends it privately where the list must not
// learn it or has no need to (M2).
func (j *judging) tellRefusal(r result, refusal *game.Refusal) {
	terms := r.Command.Terms()
	private := terms.Forum == game.Question || terms.Discreet
	var b *notice.Body
	switch {
	case terms.Forum == game.Order && r.actor != j.Sender:
		b = &j.Write(r.actor, "An order given for you was refused").Content
		j.Answer("The order was refused").Say("An order for %s was refused. Only e is told why (M2).", j.Name(r.actor))
	case terms.Forum == game.Order:
		b = j.Answer("Your order was refused")
	case private || j.Sender == 0 || !j.OnList:
		b = j.Answer("Your request was refused")
	default:
		b = j.Post()
		j.posted++
	}
	// A forged private mail must not be able to cause a post.
	if isOrder(r.Action) && !terms.Informal && (j.OnList || r.resolved && !j.lacksProof(r.Action)) {
		j.Post().Say("%s of %s was refused. The reason has gone to em privately (M2).", words.Capital(words.Indefinite(terms.Noun)), j.Name(r.actor))
		j.posted++
	}
	if errors.Is(r.err, errUnmet) {
		Quote(b, r.Source)
	} else {
		Quote(b, canonical(r.Action))
	}
	b.Line("Refused (%s): %s", refusal.Rule, refusal.Reason)
	if len(refusal.Try) > 0 {
		b.Line("Instead, %s could send", lo.Ternary(r.actor == 0, "the admin", j.Name(r.actor)))
		b.Send(refusal.Try...)
	}
}

func (j *judging) tellSkipped(r result) {
	b := j.Answer("An action was not done")
	Quote(b, r.Source)
	if errors.Is(r.err, errStopped) {
		b.Line("Not done, as another order of this mail failed or was not understood (%s).", r.Command.Terms().Rule)
	} else {
		b.Line("Not done, as its condition does not hold (M4).")
	}
}

func (j *judging) tellLapsed(r result) {
	j.Notes++
	b := j.Answer("An action was not done")
	Quote(b, r.Source)
	b.Line("Not done, as the game has moved on and nothing awaits this now (M7).")
}

func (j *judging) tellOffList(r result) {
	b, line := j.Answer("Game actions count only on the list"), canonical(r.Action)
	// The canonical sentence would lose a condition or a reason, and a card's text is too long to repeat.
	whole := r.Guard == nil && r.Reason == "" && !strings.Contains(line, "\n")
	if whole && j.wouldWork(line) {
		b.Line("This was not done, as game actions count only on the business list (M1). To do it, post there")
		b.Send(line)
		return
	}
	Quote(b, r.Source)
	b.Line("This was not done, as game actions count only on the business list (M1).")
}

func (j *judging) tellMiss(miss sentence.Miss) *notice.Body {
	b := j.Answer("A sentence was not understood")
	Quote(b, miss.Source)
	if miss.Stop != "" {
		b.Line(`Not done: reading stopped at "%s". %s`, notice.Excerpt(strings.Trim(miss.Stop, `"“”`), 60), miss.Problem)
	} else {
		b.Line("Not done. %s", miss.Problem)
	}
	return b
}

// attribute makes an officer's act public with its author and reason (O2).
func (j *judging) attribute(r result) {
	terms := r.Command.Terms()
	if terms.Forum == game.Question {
		return
	}
	if r.actor != j.Sender {
		j.Post().Say("%s did this on behalf of %s (O2).", j.Name(j.Sender), j.Name(r.actor))
	}
	if j.Reason != "" && (terms.Office != "" || r.actor != j.Sender) {
		j.Post().Say("Reason: %s", notice.Stop(j.Reason))
	}
}
