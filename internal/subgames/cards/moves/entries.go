package moves

import (
	"fmt"

	"croupier/internal/game/dice"
)

func battleLabel(number int) string { return fmt.Sprintf("battle-%d", number) }

// CommitmentEntry binds the bot to a Battle's secret. It belongs in the invitation.
func CommitmentEntry(number int, commitment dice.Commitment) dice.Entry {
	return dice.Entry{Label: battleLabel(number), Text: "commitment " + commitment.String()}
}

// DigestEntry fixes the digest that a Battle's secret is mixed with. It belongs
// in the post of the last acceptance.
func DigestEntry(number int, digest dice.Digest) dice.Entry {
	return dice.Entry{Label: battleLabel(number), Text: "digest " + string(digest)}
}

// PlayEntry shows a card played face up from a hand. Seats count from 0, as in
// the record of moves. The rest, such as "targeting Bob (4 AP)", may be empty.
func PlayEntry(number, seat int, player, card, rest string) dice.Entry {
	return dice.Entry{Label: fmt.Sprintf("%s-p%d", battleLabel(number), seat+1), Text: fmt.Sprintf(`%s plays "%s" %s`, player, card, rest)}
}

// SecretEntry opens a finished Battle's secret. The record of its moves must
// follow at once, in the same post.
func SecretEntry(number int, secret dice.Secret, digest dice.Digest) dice.Entry {
	return dice.Entry{Label: battleLabel(number), Text: fmt.Sprintf("digest %s and secret %s", digest, secret)}
}
