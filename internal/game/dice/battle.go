package dice

import "fmt"

func battleLabel(number int) string { return fmt.Sprintf("battle-%d", number) }

// BattleSealed binds the bot to a Battle's secret. It belongs in the invitation.
func BattleSealed(number int, commitment Commitment) Entry {
	return Entry{battleLabel(number), "commitment " + commitment.String()}
}

// BattleBegun fixes the digest that a Battle's secret is mixed with. It belongs
// in the post of the last acceptance.
func BattleBegun(number int, digest Digest) Entry {
	return Entry{battleLabel(number), "digest " + string(digest)}
}

// BattlePlay shows a card played face up from a hand. Seats count from 0, as in
// the record of moves. The rest, such as "targeting Bob (4 AP)", may be empty.
func BattlePlay(number, seat int, player, card, rest string) Entry {
	return Entry{fmt.Sprintf("%s-p%d", battleLabel(number), seat+1), fmt.Sprintf(`%s plays "%s" %s`, player, card, rest)}
}

// BattleRevealed opens a finished Battle's secret. The record of its moves must
// follow at once, in the same post.
func BattleRevealed(number int, secret Secret, digest Digest) Entry {
	return Entry{battleLabel(number), fmt.Sprintf("digest %s and secret %s", digest, secret)}
}
