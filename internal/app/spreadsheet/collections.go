package spreadsheet

import (
	"errors"
	"strings"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/collection"
	"croupier/internal/words"
)

var collectionColumns = []column{
	{"player", []string{"player", "player name", "owner", "card player", "players", "holder", "name"}, required},
	{"deck", []string{"deck", "deck name", "decks", "location", "place", "where", "pile"}, usual},
	{"card", []string{"card", "card name", "cards", "title", "name"}, required},
	{"copies", []string{"copies", "count", "quantity", "qty", "number", "amount", "number of copies", "n"}, usual},
}

// Collections reads who owns which cards, and in which deck. It also returns the
// headings of columns that it passed over.
func Collections(raw []byte) (holdings []collection.Holding, unread []string, err error) {
	text, err := Text(raw)
	if err != nil {
		return nil, nil, err
	}
	t, err := findTable(text, collectionColumns)
	if err != nil {
		return nil, nil, err
	}
	rows, faults := t.rows()
	_, counted := t.places["copies"]
	for _, r := range rows {
		h := collection.Holding{Row: r.row, Player: t.cell(r, "player"), Deck: t.cell(r, "deck"), Card: t.cell(r, "card"), Copies: 1}
		cell := t.cell(r, "copies")
		switch {
		case h.Player == "":
			faults = append(faults, r.fault(h.Card, "The player is empty. Name one in every row."))
		case h.Card == "" && cell != "":
			faults = append(faults, r.fault(h.Player, "The card is empty. Fill it in, or delete the row."))
		case h.Card != "" && counted:
			if h.Copies, err = words.Figure(strings.Trim(cell, "xX× "), t.separator); err != nil {
				faults = append(faults, r.fault(h.Player, `Under copies, "%s" %v.`, notice.Excerpt(cell, 30), err))
			}
		}
		holdings = append(holdings, h)
	}
	if err = errors.Join(inRows(faults), t.broken); err == nil && len(holdings) == 0 {
		err = errors.New("there is no card under the row of headings")
	}
	return holdings, t.unread(), err
}
