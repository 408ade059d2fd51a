package office

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/cue"
	"croupier/internal/words"
)

// mostCurrencies counts the law's and the retired, since every mail is read with all their names.
const mostCurrencies = 100

var number = strconv.Itoa

func transferability(transferable bool) string {
	return lo.Ternary(transferable, "transferable", "not transferable")
}

// CreateCurrency creates a currency or another counted thing, of which nobody has any.
type CreateCurrency struct {
	Name         string
	Transferable bool
}

func (c CreateCurrency) Sentence() string {
	return fmt.Sprintf(`I create a %scurrency named "%s".`, lo.Ternary(c.Transferable, "transferable ", ""), c.Name)
}

func (CreateCurrency) Terms() game.Terms       { return officers }
func (c CreateCurrency) NewNames() []game.Name { return game.NamesOfCurrency(c.Name, c.Name) }

func (c CreateCurrency) Done(a *game.Act) bool {
	return slices.ContainsFunc(a.Assets(), func(asset game.Asset) bool { return asset.IsCalled(c.Name) })
}

func (c CreateCurrency) Perform(a *game.Act) error {
	if len(a.AllAssets()) >= mostCurrencies {
		return game.Refuse("O4", "A game may have at most %d currencies, retired ones included. Rename one that is out of use.", mostCurrencies)
	}
	if err := checkCurrencyName(a, c.Name, 0); err != nil {
		return err
	}
	asset := a.NewAsset(c.Name)
	asset.Transferable = c.Transferable
	a.Record(game.AssetDefined{Asset: asset, How: "created"})
	a.Announce("%s {creates|has created} the currency %s", a.Name(a.Sender), c.Name)
	b := a.Panel(asset.Matter())
	b.Say("Everyone begins with no %s. It is %s. An officer may post", c.Name, transferability(c.Transferable))
	b.Send("I grant each player " + asset.Count(10) + ".")
	if !c.Transferable {
		b.Send(MarkCurrency{c.Name, true}.Sentence())
	}
	return nil
}

// countedAlready are the things that sentences or tables count or name, in the singular.
var countedAlready = words.SetOf(`ap gem card copy booster pack deck die dice roll duel battle trade turn change claim draft rule
	nday nweek day week hour time player name address email total balance currency pot croupier bot admin library`)

// checkCurrencyName refuses a name that a sentence could take for something else.
func checkCurrencyName(a *game.Act, name string, bearer int) error {
	if err := checkPlainName("currency", name); err != nil {
		return err
	}
	for _, other := range a.AllAssets() {
		if other.ID == bearer || !other.IsCalled(name) && !game.SameNoun(words.Letters(other.Name), words.Letters(name)) {
			continue
		}
		if other.Retired {
			return game.Refuse("O4", "The retired currency %s has that name. Reinstate it, rename it, or choose another name.", other.Name).
				Instead(RetireCurrency{other.Name, true}.Sentence())
		}
		return game.Refuse("O4", "There is a currency named %s already. Choose another name.", other.Name)
	}
	if err := game.CheckUnlike("currency", name, game.AssetNames(a.AllAssets())...); err != nil {
		return err
	}
	return checkUnused(a, name, game.PlayerName, game.CardName, game.SetName, game.PotName)
}

func checkPlainName(what, name string) error {
	if err := game.CheckName(what, name); err != nil {
		return err
	}
	folded := words.Fold(name)
	first, _, _ := strings.Cut(folded, " ")
	if _, counts := words.Number(first); counts || !unicode.IsLetter([]rune(name)[0]) {
		return game.Refuse("O4", "A %s's name must begin with a letter, and not with a number, lest it be read as part of an amount.", what)
	}
	if countedAlready[folded] || countedAlready[words.Singular(folded)] || cue.FunctionWords[folded] || cue.Pronouns[folded] {
		return game.Refuse("O4", "%q means something else in a sentence. Choose another name.", name)
	}
	return nil
}

// checkUnused refuses a name that is, or looks like, that of a thing of some kinds.
func checkUnused(a *game.Act, name string, kinds ...game.NameKind) error {
	for _, subgame := range a.Subgames {
		if subgame.Names == nil {
			continue
		}
		for _, other := range subgame.Names(a.State, 0) {
			if !slices.Contains(kinds, other.Kind) {
				continue
			}
			if game.SameNoun(other.Text, name) {
				return game.Refuse("O4", "A %s is named %s, and a sentence could not tell the two apart. Choose another name.", other.Kind, other.Text)
			}
			if err := game.CheckUnlike(string(other.Kind), name, other.Text); err != nil {
				return err
			}
		}
	}
	return nil
}

// createdAsset finds a currency that officers may rename or retire, even if it is retired.
func createdAsset(s *game.State, name string) (game.Asset, error) {
	if asset, found := lo.Find(s.RetiredAssets(), func(c game.Asset) bool { return c.IsCalled(name) }); found {
		return asset, nil
	}
	asset, err := s.RequireAsset(name)
	if err == nil && asset.OfTheLaw() {
		err = game.Refuse("O4", "The rules of Duels and cards name %s, so that currency cannot be renamed or retired.", asset.Name)
	}
	return asset, err
}

// RenameCurrency gives a currency a new name. The old one is still understood.
type RenameCurrency struct{ From, To string }

func (c RenameCurrency) Sentence() string {
	return fmt.Sprintf(`I rename the currency %s to "%s".`, c.From, c.To)
}

func (RenameCurrency) Terms() game.Terms       { return officers }
func (c RenameCurrency) NewNames() []game.Name { return game.NamesOfCurrency(c.To, c.To) }

func (c RenameCurrency) Perform(a *game.Act) error {
	const mostFormerNames = 10
	asset, err := createdAsset(a.State, c.From)
	if err != nil {
		return err
	}
	old := asset.Name
	if old == c.To {
		return game.Refuse("O4", "The currency is named %s already.", old)
	}
	if err := checkCurrencyName(a, c.To, asset.ID); err != nil {
		return err
	}
	asset.Name, asset.Formerly = c.To, lo.Slice(lo.Union([]string{old}, lo.Without(asset.Formerly, c.To)), 0, mostFormerNames)
	a.Record(game.AssetDefined{Asset: asset, How: "renamed from " + old})
	a.Announce("%s {renames|has renamed} the currency %s to %s", a.Name(a.Sender), old, c.To)
	a.Panel(asset.Matter()).Say("No balance changes. The bot will still take %s to mean %s.", old, c.To)
	return nil
}

// RetireCurrency takes a currency out of use or, with Undo, puts it back.
type RetireCurrency struct {
	Name string
	Undo bool
}

func (c RetireCurrency) Sentence() string {
	return notice.Sentence("I %s the currency %s", lo.Ternary(c.Undo, "reinstate", "retire"), c.Name)
}

func (RetireCurrency) Terms() game.Terms { return officers }

func (c RetireCurrency) Perform(a *game.Act) error {
	asset, err := createdAsset(a.State, c.Name)
	if err != nil {
		return err
	}
	if asset.Retired != c.Undo {
		return game.Refuse("O4", "The currency %s is %s already.", asset.Name, lo.Ternary(c.Undo, "in use", "retired"))
	}
	asset.Retired = !c.Undo
	a.Record(game.AssetDefined{Asset: asset, How: lo.Ternary(c.Undo, "reinstated", "retired")})
	b := a.Panel(asset.Matter())
	if c.Undo {
		a.Announce("%s {reinstates|has reinstated} the currency %s", a.Name(a.Sender), asset.Name)
		b.Say("Its balances are as they were when it was retired.")
		return nil
	}
	a.Announce("%s {retires|has retired} the currency %s", a.Name(a.Sender), asset.Name)
	b.Say("Its balances are no longer shown, and cannot change. An officer can bring them back with")
	b.Send(RetireCurrency{asset.Name, true}.Sentence())
	return nil
}

// MarkCurrency says whether players may transfer a currency.
type MarkCurrency struct {
	Name         string
	Transferable bool
}

func (c MarkCurrency) Sentence() string {
	return fmt.Sprintf("I make %s %s.", c.Name, lo.Ternary(c.Transferable, "transferable", "non-transferable"))
}

func (MarkCurrency) Terms() game.Terms { return officers }

func (c MarkCurrency) Done(a *game.Act) bool {
	asset, found := a.AssetNamed(c.Name)
	return found && asset.Transferable == c.Transferable
}

func (c MarkCurrency) Perform(a *game.Act) error {
	asset, err := a.RequireAsset(c.Name)
	switch {
	case err != nil:
		return err
	case asset.Currency == game.Vines && c.Transferable:
		return errVinesStay
	case asset.Transferable == c.Transferable:
		return game.Refuse("O4", "The currency %s is %s already.", asset.Name, transferability(c.Transferable))
	}
	asset.Transferable = c.Transferable
	state := lo.Ternary(c.Transferable, "transferable", "non-transferable")
	a.Record(game.AssetDefined{Asset: asset, How: "made " + state})
	a.Announce("%s {makes|has made} %s %s", a.Name(a.Sender), asset.Name, state)
	if b := a.Panel(asset.Matter()); c.Transferable {
		b.Say("A player may now give away what e has of it, with a line like")
		b.Send(Transfer{To: Holder{Player: "NAME"}, Currency: asset.Name, Amount: 3}.Sentence())
	}
	return nil
}
