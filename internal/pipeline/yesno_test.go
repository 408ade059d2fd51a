package pipeline

import (
	"testing"

	"croupier/internal/judge"
)

func TestOnlyAPersonsYesConfirms(t *testing.T) {
	const yes, no, neither = saysYes, saysNo, unclear
	waiting := []judge.Waiting{{Source: "I withdraw my offer.", Sentence: "I withdraw Trade 3."}}
	for reply, want := range map[string]response{
		"":                                    yes,
		"Yes":                                 yes,
		"Please do.\n\nAl":                    yes,
		"I withdraw Trade 3.":                 yes,
		"Yes, I received it and it is right.": yes,
		"No problem.":                         yes,
		"Sure, that was the idea all along, thank you.":            yes,
		"Hello Croupier,\n\nI confirm the action below.\n\nAlice.": yes,

		"No":                    no,
		"No! That was forged.":  no,
		"That wasn’t me.":       no,
		"I did not send this.":  no,
		"Please cancel that.":   no,
		"What is this?":         neither,
		"No idea what that is.": neither,
		"Maybe later.":          neither,

		"Back on Monday.":                                              neither,
		"Message received.":                                            neither,
		"Ich bin bis Montag im Urlaub.":                                neither,
		"ただいま不在にしております。":                                               neither,
		"We confirm receipt, and an agent will be in touch.":           neither,
		"Thanks for writing. I will be sure to reply within the week.": neither,
		"Thank you for your email. It is okay to phone me instead.":    neither,
	} {
		if got := readYesOrNo(reply, waiting); got != want {
			t.Errorf("%q reads as response %d, want %d", reply, got, want)
		}
	}
}
