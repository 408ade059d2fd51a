package reader_test

import (
	"testing"

	"croupier/internal/language/reader"
)

func TestVagueAnswersGoByTheirThread(t *testing.T) {
	grammar, names := world(t)
	for _, c := range []struct {
		subject, quoted, text string
		acts                  bool
	}{
		{"", "", "I accept.", true},
		{"", "", "Challenge accepted!", true},
		{"", "", "Accepted. Prepare to lose.", true},
		{"", "", "Bob invited me to a duel. I accept.", true},
		{"", "Well, Alice?", "I accept.", false},
		{"Re: Weekly report", "", "I accept.", false},
		{"Re: Nominations", "I challenge Alice to a Duel for 3A.", "I accept.", true},
		{"Re: Bob challenges Alice to a Duel", "Let a judge decide.", "I decline.", true},
		{"", "I nominate Alice for Speaker.", "I accept the Duel.", true},
		{"", "I nominate Alice for Speaker.", "I accept Bob's challenge.", true},
		{"", "I nominate Alice for Speaker.", "I accept the trade.", true},
		{"", "I nominate Alice for Speaker.", "I accept. I roll.", true},
		{"", "", "I accept the challenge. The report is late, sorry.", false},
		{"", "I nominate Alice for Speaker.", "I accept.", false},
		{"", "I nominate Alice for Speaker.", "I accept the challenge.", false},
		{"", "Alice, I assign CFJ 12 to you.", "I decline.", false},
		{"", "Your report has an error.", "Accepted.", false},
		{"", "So my judgement stands.", "I concede.", false},
		{"", "I bet nobody can do it by Friday.", "Challenge accepted!", false},
		{"", "Would you take over the wiki?", "I accept.", false},
		{"", "What did you send that upset the bot?", "I buy 2 Core boosters.", false},
		{"", "Care to proofread my draft tonight?", "Sorry, but I decline.", false},
		{"", "Shall we split the bounty evenly?", "Gladly. I accept.", false},
		{"", "I appoint Alice to the wiki committee.", "I accept.", false},
		{"", "Are you scared?", "I accept the Duel.", true},
		{"Re: Nominations", "", "I accept.", false},
		{"", "", "Carol invited me to join her party. I decline.", false},
		{"", "", "Carol offered me 3 Genechips for my vote. I decline.", false},
		{"", "", "Accepted. I'll fix the report tonight.", false},
	} {
		reading := reader.Read(grammar, c.text, names, "Alice")
		reading.DoubtReplies(c.subject, c.quoted)
		if acts := len(reading.Actions) > 0 && firstDoubt(reading) == ""; acts != c.acts {
			t.Errorf("%+v: read %s", c, summary(reading))
		}
	}
}
