package engine

// WithGems returns the Battle with an officer's correction of a player's Gems (O3).
// It is no gain or loss, so no card answers it. The error is a *Refusal.
func (b Battle) WithGems(seat, gems int) (Battle, error) {
	r := b.start(Nobody)
	if limit := r.gemLimit(seat); gems > limit {
		return b, refuse("p69.14", "%s may own only %s.", r.name(seat), some(limit, "Gem"))
	}
	r.Players[seat].Gems = gems
	return r.battle(), nil
}
