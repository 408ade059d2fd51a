package web

import (
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/cards/english"
)

// A draftPanel is an open draft, and how the bot reads it.
type draftPanel struct {
	ID      int
	Face    cardFace
	Reading []string
}

func (snap *snapshot) draftsPage() page {
	panels := each(catalogue.Drafts.Live(snap.s), func(d catalogue.Draft) draftPanel {
		report, face := english.Check(d.Card), newCardFace(d.Card)
		face.Author, face.Dealer = snap.s.Name(d.Author), !report.Automated
		return draftPanel{d.ID, face, report.Reading}
	})
	return page{"Drafts", "drafts", "drafts", panels}
}
