package roster

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
)

// An Entrant is one row of an existing roster.
type Entrant struct {
	Row                  int
	Name, Address        string
	Also                 []string // further addresses
	Amplitude, Genechips int
	Others               map[game.Currency]int // Vines, and currencies that officers have created
	Blank                []game.Currency       // balances that the row does not give
}

// Import registers a whole roster, or nobody. It leaves alone those who are
// registered already, so an old file cannot undo the game's results.
type Import []Entrant

func (c Import) Sentence() string { return fmt.Sprintf("I import %s.", notice.Count(len(c), "player")) }
func (Import) Terms() game.Terms  { return game.Terms{Office: game.AnyOfficer, Discreet: true} }

func (c Import) Perform(a *game.Act) error { return (&importer{Act: a}).importAll(c) }

// Reimport is an Import that also sets the balances of registered players (O1).
type Reimport []Entrant

func (c Reimport) Sentence() string  { return Import(c).Sentence() }
func (c Reimport) Terms() game.Terms { return Import(c).Terms() }

func (c Reimport) Perform(a *game.Act) error { return (&importer{Act: a, updating: true}).importAll(c) }

// An importer is an import under way.
type importer struct {
	*game.Act
	updating  bool
	assets    []game.Asset // those that the file has a column for
	rows      map[game.PlayerID]int
	changed   [][]string
	agreeing  int      // registered players whom the file agrees with
	differing []string // registered players whose balances differ from the file's
	blank     []string // balances that the file does not give, with what they are
	// replaced holds the balances of registered players that the file has changed.
	replaced map[account]bool
}

func (in *importer) importAll(entrants []Entrant) error {
	const mostFaults = 20
	in.rows, in.replaced = map[game.PlayerID]int{}, map[account]bool{}
	in.assets = lo.Filter(in.Assets(), func(c game.Asset, _ int) bool {
		return slices.ContainsFunc(entrants, func(e Entrant) bool { _, given := e.balance(c.Currency); return given }) ||
			c.Currency == game.Amplitude || c.Currency == game.Genechips
	})
	before := game.Ledger.NextID(in.State)
	var faults []string
	for _, entrant := range entrants {
		var refusal *game.Refusal
		if err := in.importRow(entrant); errors.As(err, &refusal) {
			faults = append(faults, fmt.Sprintf("Row %d: %s", entrant.Row, notice.Stop(refusal.Reason)))
		} else if err != nil {
			return err
		}
		if len(faults) == mostFaults {
			break
		}
	}
	if len(faults) > 0 {
		return game.Refuse("O1", "Nobody was imported. %s", strings.Join(faults, " "))
	}
	in.report(before)
	return nil
}

func (in *importer) importRow(e Entrant) error {
	addresses := []string{strings.ToLower(e.Address)}
	for _, address := range e.Also {
		if !slices.Contains(addresses, strings.ToLower(address)) {
			addresses = append(addresses, strings.ToLower(address))
		}
	}
	player, known := in.PlayerNamed(e.Name)
	switch row, repeated := in.rows[player.ID]; {
	case repeated:
		return game.Refuse("M6", "%s is in row %d too. Delete one, or give the players different names.", e.Name, row)
	case known && !slices.Contains(player.Addresses, addresses[0]):
		return game.Refuse("M6", "%s is registered already, with another address than %s. Add that address to em first, or correct the row.",
			player.Name, addresses[0])
	case !known:
		id, err := enrol(in.Act, game.Player{Name: e.Name, Addresses: addresses, Imported: true})
		if err != nil {
			return err
		}
		player = in.Player(id)
	}
	in.rows[player.ID] = e.Row
	for _, currency := range e.Blank {
		in.blank = append(in.blank, fmt.Sprintf("%s's %s (%d)", player.Name, in.NameOf(currency), player.Balance(currency)))
	}
	changes := e.changesFor(player, in.assets)
	switch {
	case known && len(changes) == 0:
		in.agreeing++
	case known && !in.updating:
		in.differing = append(in.differing, player.Name)
	default:
		for _, change := range changes {
			if err := in.Move(change); err != nil {
				return err
			}
		}
		row := []string{player.Name}
		for _, asset := range in.assets {
			currency := asset.Currency
			was, is := player.Balance(currency), in.Player(player.ID).Balance(currency)
			cell := strconv.Itoa(is)
			if known && was != is {
				cell += fmt.Sprintf(" (was %d)", was)
				in.replaced[account{player.ID, currency}] = true
			}
			row = append(row, cell)
		}
		in.changed = append(in.changed, row)
	}
	return nil
}

// balance returns the row's figure for a currency, if it has one.
func (e Entrant) balance(currency game.Currency) (amount int, given bool) {
	amount, given = e.Others[currency]
	switch currency {
	case game.Amplitude:
		amount, given = e.Amplitude, true
	case game.Genechips:
		amount, given = e.Genechips, true
	}
	return amount, given && !slices.Contains(e.Blank, currency)
}

// changesFor returns the changes that give a player the row's balances.
func (e Entrant) changesFor(player game.Player, assets []game.Asset) (changes []game.BalanceMoved) {
	for _, asset := range assets {
		amount, given := e.balance(asset.Currency)
		if by := amount - player.Balance(asset.Currency); given && by != 0 {
			changes = append(changes, game.BalanceMoved{Player: player.ID, Currency: asset.Currency, By: by, Why: "imported", Rule: "O1", Mirrored: true})
		}
	}
	return changes
}

// report takes the number of the import's first Change.
func (in *importer) report(first int) {
	if len(in.changed) > 0 {
		in.Announce("%s {imports|has imported} %s", in.Name(in.Sender), notice.Count(len(in.changed), "player"))
		b := in.Post()
		b.Table(append([]string{"Player"}, game.AssetNames(in.assets)...), in.changed)
		in.warnOfLostResults(b, first)
		b.Say("To see what e can do, each may send")
		b.Send("I request help.")
	}
	if len(in.blank) > 0 {
		in.Answer("Balances that the file does not give").Say("The file has no figure for %s, so the import did not set %s.",
			notice.FirstFew(in.blank), lo.Ternary(len(in.blank) == 1, "it", "them"))
	}
	if left := in.agreeing + len(in.differing); left > 0 {
		b := in.Answer("Players who were registered already")
		b.Say("The import left %s as they were, being registered already.", notice.Count(left, "player"))
		if len(in.differing) > 0 {
			b.Say("The file's balances differ from the game's for %s To use the file's, import it again with the flag --update-balances.",
				notice.Stop(notice.And(in.differing)))
		}
	}
}

type account struct {
	player   game.PlayerID
	currency game.Currency
}

// warnOfLostResults names the bot's own changes to the replaced balances since an officer
// last stated them. The file may be older than those, and nothing in it tells.
func (in *importer) warnOfLostResults(b *notice.Body, first int) {
	var results []string
	var undo []int // the import's changes to those balances
	imported := map[account]int{}
	for change := range game.Ledger.Newest(in.State) {
		if len(in.replaced) == 0 {
			break
		}
		switch of := (account{change.Player, change.Currency}); {
		case !in.replaced[of]:
		case change.ID >= first:
			imported[of] = change.ID
		case !change.Mirrored:
			results = append(results, fmt.Sprintf("%s's %+d %s (%s)", in.Name(change.Player), change.By, in.NameOf(change.Currency), change.Why))
			undo = append(undo, imported[of])
		case !change.Adjustment:
			delete(in.replaced, of)
		}
	}
	if len(results) > 0 {
		b.Say("Warning: since these balances were last set, the bot has made %s to them: %s. "+
			"If the file is older, the import has erased that. The Recordkeeper can put each balance back:",
			notice.Count(len(results), "change"), notice.FirstFew(results))
		for _, change := range slices.Sorted(slices.Values(lo.Uniq(undo))) {
			b.Send(fmt.Sprintf("I reverse Change %d.", change))
		}
	}
}
