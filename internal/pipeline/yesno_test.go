package pipeline

import (
	"testing"

	"croupier/internal/game"
)

func TestOnlyAPlainYesConfirms(t *testing.T) {
	for want, replies := range map[response][]string{
		saysYes: {
			"Yes", "YES!!", "y", "ok", "Yes, please.", "Yep, that was me. Thanks!", "Yes, no problem.", "Go ahead :)", "👍", "Да",
			"Please do.\n\nAl", "Yes. -- Alice", "Yes\n\n-A", "Yes\nalice", "Yes\n\nJane Q. Public", "Yes\n\nSent from my phone",
			"I withdraw Trade 3.", "Yes, I withdraw Trade 3.", "Confirmed.\n\nCheers,\nWonko",
			"Hello Croupier,\n\nI confirm the action below.\n\nAlice.",
			"Hi,\n\nyes.\n\nKind regards,\nAlice Liddell\nHead of Tea, Wonderland Ltd.\n+44 20 7946 0000 | alice@example.test",
		},
		saysNo: {"No", "No! That was forged.", "no\n\nAlice", "That wasn’t me.", "I did not send this.", "Please cancel that."},
		unclear: {
			"", "Alice", "Thanks!", "Nah.", "Denied.", "I object.", "I was hacked!", "Нет", "👎", "Yes 👎", "No problem.",
			"Yes, but wager 2.", "Yes? No.", "Yes?", "Yes. No.", "Yeah, right.", "Yes, if Bob agrees.", "Not ok.", "I do not confirm.",
			"Yes\n\nNOT", "Yes\n\nJust Kidding", "Yes\n\nNein", "Yes\n\nAlice\n\nP.S. On second thought, leave it.", "Yes, thanks\nActually No",
			"I never said I withdraw Trade 3.", "What is this?", "No idea what that is.", "Maybe later.",
			"Back on Monday.", "Message received.", "Ich bin bis Montag im Urlaub.", "ただいま不在にしております。",
			"We confirm receipt, and an agent will be in touch.", "Thank you for your email. It is okay to phone me instead.",
		},
	} {
		for _, reply := range replies {
			if got, _ := readYesOrNo(reply, game.Player{Name: "Alice"}, []string{"I withdraw Trade 3."}); got != want {
				t.Errorf("%q reads as response %d, want %d", reply, got, want)
			}
		}
	}
}
