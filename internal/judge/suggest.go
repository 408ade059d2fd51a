package judge

import (
	"errors"
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/reader"
	"croupier/internal/language/sentence"
)

// This file answers near misses. A line that it offers is one that would work now (M10).

// A note is the answer to a near miss, which still lacks its suggestions.
type note struct {
	sentence.Miss
	body *notice.Body
}

// tellMisses begins a note on each near miss, and stops the mail's orders: the player
// meant them together, and the unread sentence may be one of them.
func (j *judging) tellMisses(reading sentence.Reading) (notes []note) {
	for _, miss := range reading.Misses {
		notes = append(notes, note{miss, j.tellMiss(miss)})
		j.unread, j.Ordered = true, j.Ordered || miss.Order || j.Cued
	}
	j.Notes += len(notes)
	j.stopped = j.unread
	return notes
}

// tellNewlyRead notes the sentences of a mail that only its own enactment has made readable (M10).
func (j *judging) tellNewlyRead(earlier Language, text string) {
	if now := j.judge.Language(j.State, j.Sender); !now.Equal(earlier) {
		for _, source := range now.newlyRead(earlier, text) {
			b := j.Answer("A sentence must be sent again")
			Quote(b, source)
			b.Line("Not done. A house rule's new sentences are read only from the next mail on. Send this one again.")
			j.Notes++
		}
	}
}

// suggest finishes the notes, once the mail's actions have had their effect.
func (j *judging) suggest(notes []note) {
	for _, n := range notes {
		if n.Resend = j.legal(sentence.Action{}, n.Resend); len(n.Resend) > 0 {
			n.body.Line("If you meant it as an action, you could send")
			n.body.Send(n.Resend...)
		}
		if outlines := j.nearOutlines(n.Miss); len(outlines) > 0 {
			n.body.Line("The nearest that the house rules have is")
			n.body.Send(outlines...)
		}
		j.Misses = append(j.Misses, n.Miss)
	}
	unaided := func(miss sentence.Miss) bool { return len(miss.Resend) == 0 && !miss.Order }
	if slices.ContainsFunc(j.Misses, unaided) {
		j.Answer("").Line(`To see the sentences that you can send now, mail the bot "I request help."`)
	}
}

// nearOutlines returns the forms of the house rule that has most in common with a sentence in unknown words.
func (j *judging) nearOutlines(miss sentence.Miss) (nearest []string) {
	if j.judge.Supplements == nil || !reader.IsUnknownWording(miss) {
		return nil
	}
	most := 0
	for _, supplement := range j.judge.Supplements(j.State) {
		if outlines, shared := supplement.Near(miss.Source); shared > most {
			nearest, most = outlines, shared
		}
	}
	return nearest
}

// legal returns those lines that the Sender could send now in place of an action.
func (j *judging) legal(action sentence.Action, lines []string) []string {
	return lo.FilterMap(lines, func(line string, _ int) (string, bool) {
		line = onBehalf(action.For, line)
		return line, j.wouldWork(line)
	})
}

// wouldWork previews a line as a list post. A preview stops short of anything hidden,
// so the answer rests on public facts and the Sender's own hand.
func (j *judging) wouldWork(line string) bool {
	reading := j.judge.Read(j.State, line, j.Sender)
	if len(reading.Actions) == 0 || len(reading.Misses) > 0 {
		return false
	}
	mark, mode, failed := j.Mark(), j.Mode, j.Failed
	defer func() {
		j.Undo(mark)
		j.Mode, j.Failed = mode, failed
	}()
	j.Mode, j.Failed = game.Preview, nil
	trial := &judging{judge: j.judge, Act: j.Act, Provenance: Trusted, rehearsing: true}
	trial.Admin = j.Admin
	for _, action := range reading.Actions {
		if err := trial.try(action).err; err != nil {
			return errors.Is(err, game.ErrPreviewEnds)
		}
	}
	return true
}
