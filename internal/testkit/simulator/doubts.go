package simulator

// Wordings of a purchase that the bot must ask about (M8), and replies that confirm nothing (M9).
var (
	doubtfulPurchases = []string{
		"If the weather holds, I buy a booster pack of Core.",
		"I buy a booster pack of Core, unless Dana minds.",
	}
	noYes = []string{"No.", "Nah.", "Yes, but not today.", "Yes? No.", "I was hacked!", ""}
)

// doubtfulPurchase must count if its author says yes in time, and otherwise never.
func (s *season) doubtfulPurchase() *deed {
	s.tally["doubtful sentences"]++
	buyer, _ := s.twoPlayers()
	d := s.write(buyer, "%s", doubtfulPurchases[s.chance.IntN(len(doubtfulPurchases))])
	d.needsYes, d.genechips = true, map[string]int{buyer: -boosterPrice}
	d.chatter = s.oneIn(2)
	return d
}

// replyTo words the answer to a request to confirm a deed.
func (s *season) replyTo(d *deed) string {
	if d.chatter {
		return noYes[s.chance.IntN(len(noYes))]
	}
	return []string{"Yes.", "Yes, please.\n\nThanks,\n" + d.author}[s.chance.IntN(2)]
}
