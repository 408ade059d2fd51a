package spreadsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/words"
)

func cardColumns() []column {
	var columns []column
	for _, field := range card.Fields {
		c := column{string(field), card.Labels[field], optional}
		if slices.Contains(card.Required, field) {
			c.need = required
		}
		columns = append(columns, c)
	}
	return columns
}

// Cards reads cards that could be enacted, from blocks of fields or from a table
// of the same fields. It also returns the headings of columns that it passed over.
func Cards(raw []byte) (cards []card.Card, unread []string, err error) {
	text, err := Text(raw)
	if err != nil {
		return nil, nil, err
	}
	t, err := findTable(text, cardColumns())
	if err == nil {
		drafts, faults := t.drafts()
		cards, more := enactable(drafts)
		if err = errors.Join(inRows(append(faults, more...)), t.broken); err == nil && len(cards) == 0 {
			err = errors.New("there is no card under the row of headings")
		}
		return cards, t.unread(), err
	}
	drafts, faults := card.Drafts(text)
	if len(drafts) == 0 {
		if errors.Is(err, errNoHeadings) {
			err = fmt.Errorf("%w\nIf it is a table, %w", card.ErrNoCards, err)
		}
		return nil, nil, err
	}
	cards, more := enactable(drafts)
	if faults = append(faults, more...); len(faults) > 0 {
		return nil, nil, faults
	}
	return cards, nil, nil
}

func (t table) drafts() ([]card.Draft, card.Faults) {
	rows, faults := t.rows()
	drafts := make([]card.Draft, len(rows))
	for i, r := range rows {
		for _, field := range card.Fields {
			drafts[i] = append(drafts[i], card.Entry{Field: field, Value: t.cell(r, string(field)), Line: r.row})
		}
	}
	return drafts, faults
}

// enactable makes the checks of an enactment here, where each card's place is known.
func enactable(drafts []card.Draft) (cards []card.Card, faults card.Faults) {
	named, sets := map[string]bool{}, map[string]string{}
	for _, draft := range drafts {
		c, more := draft.Card()
		// A set's name in another letter case is the same set, as first spelled.
		c.Set = cmp.Or(sets[words.Fold(c.Set)], c.Set)
		sets[words.Fold(c.Set)] = c.Set
		cards, faults = append(cards, c), append(faults, more...)
		fault := card.Fault{Line: draft[0].Line, Card: c.Name}
		var refusal *game.Refusal
		switch {
		case c.Name == "":
			continue
		case errors.As(catalogue.CheckNames(c), &refusal):
			fault.Problem = refusal.Reason
		case named[words.Fold(c.Name)]:
			fault.Problem = "An earlier card has this name. Rename or delete one."
		}
		if named[words.Fold(c.Name)] = true; fault.Problem != "" {
			faults = append(faults, fault)
		}
	}
	return cards, faults
}
