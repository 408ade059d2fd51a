package judge

import (
	"errors"
	"fmt"

	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// What one mail can draw from the bot. The action that passes a cap stands whole, and
// those after it are not done. To undo an action for the length of its result would
// let a player throw away a roll that e did not like.
const (
	mostPosted   = 30_000  // bytes to the list
	mostAnswered = 100_000 // bytes to its author
	mostLetters  = 20      // other private mails, such as hands
)

// Repeating an action repeats its words, in the journal and in a request to confirm.
const (
	mostWritten = 2 * sentence.MaxText // bytes of all the actions, with their repeats
	reasonWidth = 2000                 // columns of a reason that are kept
)

// withinBulk shortens a reading's long reasons, and refuses it if its actions are too long in all.
func withinBulk(reading sentence.Reading) sentence.Reading {
	written := 0
	for i, action := range reading.Actions {
		if written += max(len(action.Source), len(action.Reason)); written > mostWritten {
			return sentence.Reading{Excess: fmt.Sprintf("With their repeats, its actions come to more than %d MiB. Send shorter ones.", mostWritten>>20)}
		}
		if len(action.Reason) > reasonWidth {
			reading.Actions[i].Reason = notice.Excerpt(action.Reason, reasonWidth)
		}
	}
	return reading
}

var errNoRoom = errors.New("the mail has drawn all that one may")

// capReached says which cap the actions so far have reached, or returns "".
func (j *judging) capReached() string {
	switch posted, answered, letters := j.Volume(); {
	case j.Admin:
	case posted >= mostPosted:
		return fmt.Sprintf("post %d KB", mostPosted/1000)
	case answered >= mostAnswered:
		return fmt.Sprintf("answer with %d KB", mostAnswered/1000)
	case letters >= mostLetters:
		return fmt.Sprintf("send %d private mails", mostLetters)
	}
	return ""
}

// tellNoRoom refuses the first action past a cap, and with it all the rest.
func (j *judging) tellNoRoom(r result) {
	if j.full {
		return
	}
	j.full = true
	j.Refused++
	reached := j.capReached()
	b := j.Answer("Part of your mail was not done")
	Quote(b, r.Source)
	b.Line("Not done, nor was any action after it (M12). One mail may make the bot %s, and the actions before this one did. "+
		"They stand. Send the rest in another mail.", reached)
}
