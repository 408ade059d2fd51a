package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// A Currency is the key under which balances and the Ledger know something that is
// counted. It outlasts a renaming, so show State.NameOf and never the key.
type Currency string

// The currencies of the law, which cannot be renamed or retired.
const (
	Amplitude Currency = "Amplitude"
	Genechips Currency = "Genechips"
	Vines     Currency = "Viktor Vines"
)

// OfTheLaw reports whether it is one of those three.
func (c Currency) OfTheLaw() bool { return c == Amplitude || c == Genechips || c == Vines }

// An Asset is the record of a currency, or of any other counted thing (O4).
type Asset struct {
	ID           int      `json:"id"`
	Currency     Currency `json:"currency"`
	Name         string   `json:"name"`
	Formerly     []string `json:"formerly,omitempty"` // names that still mean it, until another takes them
	Transferable bool     `json:"transferable,omitempty"`
	Retired      bool     `json:"retired,omitempty"` // its balances are kept, but neither shown nor moved
}

func (c Asset) Key() int { return c.ID }
func (Asset) Live() bool { return true } // a retired one's name is still known

// OfTheLaw reports whether it is Amplitude, Genechips or Vines.
func (c Asset) OfTheLaw() bool { return c.ID <= len(lawAssets) }

// Count returns an amount with a currency's name: "1 Genechip", "3 Mackerel".
func Count(amount int, name string) string {
	if amount == 1 {
		name = words.Singular(name)
	}
	return fmt.Sprintf("%d %s", amount, name)
}

// Count returns an amount of this currency.
func (c Asset) Count(amount int) string { return Count(amount, c.Name) }

// AssetNames returns the names of some currencies.
func AssetNames(all []Asset) []string {
	return lo.Map(all, func(c Asset, _ int) string { return c.Name })
}

// Matter returns the matter under which the currency's own history is kept.
func (c Asset) Matter() Matter { return Matter{"Currency", c.ID} }

const assets Table[Asset] = "currencies"

// lawAssets stand in for rows that no officer has changed, so older games need no event.
var lawAssets = []Asset{
	{ID: 1, Currency: Amplitude, Name: string(Amplitude)},
	{ID: 2, Currency: Genechips, Name: string(Genechips)},
	{ID: 3, Currency: Vines, Name: string(Vines)},
}

// lawAliases are the short names of lawAssets, in the singular.
var lawAliases = [][]string{{"amp", "ampl", "a"}, {"gene chip", "gc", "chip"}, {"vine", "victor vine"}}

// AllAssets returns the law's three currencies and then the rest, oldest first, retired or not.
func (s *State) AllAssets() []Asset {
	all := slices.Clone(lawAssets)
	for _, asset := range assets.Live(s) {
		if asset.OfTheLaw() {
			all[asset.ID-1] = asset
		} else {
			all = append(all, asset)
		}
	}
	return all
}

// Assets returns the currencies in use.
func (s *State) Assets() []Asset {
	return slices.DeleteFunc(s.AllAssets(), func(c Asset) bool { return c.Retired })
}

// CreatedAssets returns the currencies in use other than the law's.
func (s *State) CreatedAssets() []Asset { return s.Assets()[len(lawAssets):] }

// RetiredAssets returns the currencies that are out of use.
func (s *State) RetiredAssets() []Asset {
	return slices.DeleteFunc(s.AllAssets(), func(c Asset) bool { return !c.Retired })
}

// Asset returns the record of a currency, retired or not.
func (s *State) Asset(currency Currency) (Asset, bool) {
	return lo.Find(s.AllAssets(), func(c Asset) bool { return c.Currency == currency })
}

// NameOf returns what a currency is called now.
func (s *State) NameOf(currency Currency) string {
	if currency.OfTheLaw() {
		return string(currency)
	}
	asset, _ := s.Asset(currency)
	return asset.Name
}

// SameNoun reports whether two names differ only in letter case or by a plural ending.
func SameNoun(a, b string) bool {
	a, b = words.Fold(a), words.Fold(b)
	return a == b || words.IsPlural(a, b) || words.IsPlural(b, a)
}

// IsCalled reports whether a name is the currency's present one, or a usual short form of it.
func (c Asset) IsCalled(name string) bool {
	return SameNoun(c.Name, name) || c.OfTheLaw() && hasNoun(lawAliases[c.ID-1], name)
}

func hasNoun(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return SameNoun(other, name) })
}

// AssetNamed finds a currency in use by its name or a former one, in any letter case and either number.
func (s *State) AssetNamed(name string) (Asset, bool) {
	all := s.Assets()
	if asset, found := lo.Find(all, func(c Asset) bool { return c.IsCalled(name) }); found {
		return asset, true
	}
	return lo.Find(all, func(c Asset) bool { return hasNoun(c.Formerly, name) })
}

// RequireAsset is AssetNamed for a command. Its refusal says what may have been meant.
func (s *State) RequireAsset(name string) (Asset, error) {
	if asset, found := s.AssetNamed(name); found {
		return asset, nil
	}
	if asset, found := lo.Find(s.RetiredAssets(), func(c Asset) bool { return c.IsCalled(name) }); found {
		return Asset{}, asset.refuseRetired()
	}
	names := AssetNames(s.Assets())
	hint := "The currencies are " + notice.And(names) + "."
	for _, near := range names {
		if words.DidYouMean(name, []string{strings.ToLower(near)}) != "" {
			hint = "Did you mean " + near + "?"
			break
		}
	}
	return Asset{}, Refuse("O4", "No currency is named %s. %s", notice.Excerpt(name, MaxName), hint)
}

func (c Asset) refuseRetired() error {
	return Refuse("O4", "The currency %s is retired. An officer can reinstate it.", c.Name)
}

// NewAsset returns the record that a currency of that name would have, for an AssetDefined.
func (s *State) NewAsset(name string) Asset {
	asset := Asset{ID: max(assets.NextID(s), len(lawAssets)+1), Currency: Currency(name), Name: name}
	if _, taken := s.Asset(asset.Currency); taken {
		asset.Currency = Currency(fmt.Sprintf("%s [%d]", name, asset.ID)) // no name has brackets
	}
	return asset
}

// NamesOfCurrency returns the ways in which a sentence may write a name that means a currency.
func NamesOfCurrency(name, means string) []Name {
	return lo.Map(lo.Uniq([]string{name, words.Singular(name)}), func(text string, _ int) Name {
		return Name{Kind: CurrencyName, Text: text, Means: means}
	})
}

// CheckNotCurrency refuses a new name for something else, if a sentence could take it for a created currency.
func (s *State) CheckNotCurrency(name string) error {
	for _, asset := range assets.Live(s) {
		if asset.OfTheLaw() {
			continue
		}
		if asset.IsCalled(name) {
			return Refuse("O4", "A currency is named %s, and a sentence could not tell the two apart. Choose another name.", asset.Name)
		}
		if err := CheckUnlike("currency", name, asset.Name); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) currencyNames() (names []Name) {
	for _, asset := range assets.Live(s) {
		if asset.OfTheLaw() && !asset.Transferable {
			continue
		}
		names = append(names, NamesOfCurrency(asset.Name, asset.Name)...)
		if asset.OfTheLaw() {
			for _, alias := range lo.Without(lawAliases[asset.ID-1], "a") {
				names = append(names, Name{Kind: CurrencyName, Text: alias, Means: asset.Name})
			}
		}
		for _, former := range asset.Formerly {
			if now, _ := s.AssetNamed(former); now.ID == asset.ID {
				names = append(names, NamesOfCurrency(former, asset.Name)...)
			}
		}
	}
	return names
}

// AssetDefined creates a currency, or replaces its record.
type AssetDefined struct {
	Asset Asset  `json:"asset"`
	How   string `json:"how"` // "created", "made transferable"
}

func (AssetDefined) Kind() string     { return "currency.defined" }
func (e AssetDefined) Apply(s *State) { assets.Put(s, e.Asset) }

func (e AssetDefined) Tell(*State) Story {
	return Story{fmt.Sprintf("The currency %s was %s.", e.Asset.Name, e.How), "O4", []Matter{e.Asset.Matter()}}
}
