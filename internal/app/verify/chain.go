package verify

import (
	"slices"
	"strings"

	"croupier/internal/game/dice"
)

// priorCommitment returns the commitment that must have stood before a post: that of the
// secret which it reveals, or else the one that it repeats.
func (c *postCopy) priorCommitment() dice.Commitment {
	if c.Used != nil {
		return c.Used.Commitment()
	}
	return c.Next
}

// leadsTo reports whether a post's commitment is taken up by the next post found.
func leadsTo(from *postCopy, following []*postCopy) bool {
	return slices.ContainsFunc(following, func(next *postCopy) bool { return next.priorCommitment() == from.Next })
}

// isStray reports whether a post of unknown origin stands apart from the rest, by
// its number and by its commitments. Anyone could have written such a post.
func (c *checker) isStray(p post, following []*postCopy) bool {
	head := p.head()
	before := head.Post == c.Last+1 || slices.Contains(c.promised, head.priorCommitment())
	after := len(following) > 0 && following[0].Post == head.Post+1 || leadsTo(head, following)
	return !head.fromBot && !before && !after && c.Checked.Posts > 1
}

// link checks a post's secret against the commitment before it. If they differ but
// its draws came out as posted, the secret is real and the earlier post is at fault.
// If the draws failed too, one finding on the secret replaces c.Wrong[faults:].
func (c *checker) link(head *postCopy, following []*postCopy, drawsSound bool, faults int) {
	fits := slices.Contains(c.promised, head.priorCommitment())
	adjacent := len(c.promised) > 0 && head.Post == c.Last+1
	promised := []dice.Commitment{head.Next}
	switch {
	case head.Used == nil && (fits || !adjacent):
	case fits:
		c.Checked.Secrets++
	case !adjacent:
		c.unchecked(head, "The post that committed to its secret is missing, so its draws were checked only against that secret.")
	case head.Used != nil && drawsSound:
		c.wrong(c.previous, "Its commitment is not the hash of the secret that post %d reveals. Either it was changed, or the bot changed its secret.", head.Post)
	case head.Used != nil:
		c.Wrong = c.Wrong[:faults]
		c.wrong(head, "Its secret is not the one that post %d committed to.", c.Last)
		clear(c.scores)
	case leadsTo(head, following):
		c.wrong(c.previous, "Its commitment is not the one that post %d carries on. Either it was changed, or the bot changed its secret.", head.Post)
	default:
		c.wrong(head, "It reveals no secret, yet its commitment differs from that of post %d.", c.Last)
		promised = append(promised, c.promised[0])
	}
	c.promised = promised
	if head.Used == nil {
		return
	}
	if first, again := c.revealed[*head.Used]; again {
		c.wrong(head, "Its secret had been public since post %d.", first)
	}
	c.revealed[*head.Used] = head.Post
}

// newKey starts the chain afresh. A restored game may also reuse the numbers of
// Duels that it lost, and a Battle that goes on lacks the plays since its backup.
func (c *checker) newKey(s statement) {
	var first dice.Commitment
	if err := first.UnmarshalText([]byte(strings.TrimPrefix(s.Text, "commitment "))); err != nil {
		c.wrong(s.in, "Its new key's commitment cannot be read: %v.", err)
		return
	}
	c.unchecked(s.in, "It announces a new key, as after a restore. The secret promised before it was never revealed.")
	c.promised = []dice.Commitment{first}
	clear(c.rolled)
	clear(c.duels)
	c.loseTrack()
	for number, b := range c.battles {
		b.oldKey, b.lastPlay, b.chapters = true, nil, nil
		c.battles[number] = b
	}
}
