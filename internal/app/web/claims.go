package web

import (
	"croupier/internal/subgames/claim"
)

// closedClaimsShown keeps the page from growing with history.
const closedClaimsShown = 50

// A claimPanel is a claim, with the way to what it disputes.
type claimPanel struct {
	claim.View
	Who, What link
}

func (snap *snapshot) claimPanel(c claim.Claim) claimPanel {
	what := link{Text: c.Against.String()}
	switch c.Against.Kind {
	case "Duel":
		what.Href = duelHref(c.Against.Number)
	case "Battle":
		what.Href = fileName("battle", c.Against.Number)
	}
	return claimPanel{c.View(snap.s), snap.playerLink(c.Claimant), what}
}

func (snap *snapshot) claimsPage() page {
	body := struct {
		Open, Closed []claimPanel
		More         bool
	}{Open: each(claim.Claims.Live(snap.s), snap.claimPanel)}
	for c := range claim.Claims.Newest(snap.s) {
		if c.Live() {
			continue
		}
		if body.More = len(body.Closed) == closedClaimsShown; body.More {
			break
		}
		body.Closed = append(body.Closed, snap.claimPanel(c))
	}
	return page{"Claims", "claims", "claims", body}
}
