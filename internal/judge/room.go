package judge

import (
	"errors"
	"fmt"
)

// What one mail can draw from the bot. The action that passes a cap stands whole, and
// those after it are not done. To undo an action for the length of its result would
// let a player throw away a roll that e did not like.
const (
	mostPosted   = 50_000  // bytes to the list
	mostAnswered = 100_000 // bytes to its author
	mostLetters  = 20      // other private mails, such as hands
)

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
