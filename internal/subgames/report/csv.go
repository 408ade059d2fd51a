package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/claim"
	"croupier/internal/subgames/duel"
)

// A csvTable lists one table's rows, headings first.
type csvTable func(s *game.State, row func(...string))

var csvTables = map[string]csvTable{
	"players": func(s *game.State, row func(...string)) {
		created := s.CreatedAssets()
		row(append([]string{"name", "amplitude", "genechips", "vines", "card_player"}, assetHeadings(created)...)...)
		for _, p := range players(s) {
			row(append([]string{text(p.Name), number(p.Amplitude), number(p.Genechips), number(p.Vines), strconv.FormatBool(p.CardPlayer)},
				balanceCells(s, game.Owner{Player: p.ID}, created)...)...)
		}
	},
	"balances": func(s *game.State, row func(...string)) {
		row(append([]string{"holder"}, assetHeadings(s.Assets())...)...)
		for _, owner := range s.Owners() {
			row(append([]string{text(s.OwnerName(owner))}, balanceCells(s, owner, s.Assets())...)...)
		}
	},
	"collections": func(s *game.State, row func(...string)) {
		row("player", "deck", "card", "copies")
		for _, p := range players(s) {
			p.Decks[""] = p.Library
			for _, deck := range slices.Sorted(maps.Keys(p.Decks)) {
				for _, name := range slices.Sorted(maps.Keys(p.Decks[deck])) {
					row(text(p.Name), text(deck), text(name), number(p.Decks[deck][name]))
				}
			}
		}
	},
	"cards": func(s *game.State, row func(...string)) {
		row(cardHeadings...)
		for _, c := range catalogue.Shown(s) {
			row(cardCells(c)...)
		}
	},
	"drafts": func(s *game.State, row func(...string)) {
		row(append([]string{"id", "status"}, cardHeadings...)...)
		for _, d := range catalogue.DraftViews(s) {
			row(append([]string{number(d.ID), string(d.Status)}, cardCells(d.CardView)...)...)
		}
	},
	"duels": func(s *game.State, row func(...string)) {
		row("id", "challenger", "challenged", "wager", "status", "winner", "summary")
		for _, d := range duel.Views(s) {
			row(number(d.ID), text(d.Challenger), text(d.Challenged), number(d.Wager), string(d.Status), text(d.Winner), text(d.Summary))
		}
	},
	"battles": func(s *game.State, row func(...string)) {
		row("id", "status", "winner", "player", "deck", "gems", "cards_in_hand", "cards_in_deck")
		for _, b := range battle.Views(s) {
			for _, p := range b.Players {
				row(number(b.ID), string(b.Status), text(b.Winner), text(p.Name), text(p.DeckName), number(p.Gems), number(p.Hand), number(p.Deck))
			}
		}
	},
	"ladder": func(s *game.State, row func(...string)) {
		row("rank", "name", "rating", "rating_deviation", "battles_won", "battles_lost", "battles_drawn")
		for _, p := range battle.Ladder(s) {
			row(number(p.Rank), text(s.Name(p.Player)), number(p.Rating), number(p.Deviation), number(p.Won), number(p.Lost), number(p.Drawn))
		}
	},
	"claims": func(s *game.State, row func(...string)) {
		row("id", "status", "claimant", "against", "grounds", "closed_by", "reason")
		for _, c := range claim.Views(s) {
			row(number(c.ID), string(c.Status), text(c.Claimant), c.Against, text(c.Grounds), text(c.ClosedBy), text(c.Reason))
		}
	},
	"ledger": func(s *game.State, row func(...string)) {
		row("change", "at", "player", "currency", "by", "balance", "made_by_bot", "why", "reason")
		for _, c := range game.Ledger.All(s) {
			row(number(c.ID), c.At.Format(time.RFC3339), text(s.OwnerName(c.Owner())), text(s.NameOf(c.Currency)), number(c.By), number(c.Balance),
				strconv.FormatBool(!c.Mirrored), text(c.Why), text(c.Reason))
		}
	},
}

func assetHeadings(assets []game.Asset) []string {
	return lo.Map(assets, func(c game.Asset, _ int) string { return text(c.Name) })
}

func balanceCells(s *game.State, owner game.Owner, assets []game.Asset) []string {
	return lo.Map(assets, func(c game.Asset, _ int) string { return number(s.Balance(owner, c.Currency)) })
}

var cardHeadings = []string{"name", "set", "rarity", "type", "ap", "tags", "text", "reads as", "author"}

func cardCells(c catalogue.CardView) []string {
	return []string{text(c.Name), text(c.Set), number(c.Rarity), string(c.Type), number(c.AP),
		text(strings.Join(c.Tags, ", ")), text(c.Text), text(c.ReadsAs), text(c.Author)}
}

// Tables returns the names of the tables that WriteCSV knows.
func Tables() []string { return slices.Sorted(maps.Keys(csvTables)) }

// WriteCSV writes one table for a spreadsheet.
func WriteCSV(to io.Writer, s *game.State, table string) error {
	list, known := csvTables[table]
	if !known {
		return fmt.Errorf("there is no table %q; choose from %s", table, strings.Join(Tables(), ", "))
	}
	w := csv.NewWriter(to)
	list(s, func(cells ...string) { _ = w.Write(cells) }) // Error reports a failure
	w.Flush()
	return w.Error()
}

var number = strconv.Itoa

// text keeps a spreadsheet from running a cell as a formula.
func text(cell string) string {
	if trimmed := strings.TrimSpace(cell); trimmed != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(trimmed)[0]) {
		return "'" + cell
	}
	return cell
}
