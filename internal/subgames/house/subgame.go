package house

import (
	"slices"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/subgames/house/script"
)

// Subgame is house rules, as the judge sees them.
var Subgame = game.Subgame{
	Name:         "House rules",
	Tables:       []string{string(Rules), string(script.Memories)},
	Events:       []game.Event{changed{}, told{}, script.Kept{}},
	MoreSettings: settings,
	Names:        names,
	Deadlines:    deadlines,
	Postpone:     postpone,
	React:        react,
	Help:         help,
	Restored:     restored,
}

// currencySetting is the kind of name that a setting has if its value is a currency.
const currencySetting game.NameKind = "currency setting"

func settings(s *game.State) (all []*game.Setting) {
	for _, r := range Rules.Live(s) {
		currencies, plain := lo.FilterReject(r.Settings, func(setting script.Setting, _ int) bool { return setting.Currency != "" })
		for _, setting := range plain {
			setting.About = lo.CoalesceOrEmpty(setting.About, "A setting of "+r.String()+".")
			if all = append(all, setting.Plain()); len(currencies) == 1 { // so "25 Genechips" can be checked
				all[len(all)-1].Counts = r.CurrencyOf(s, currencies[0])
			}
		}
	}
	return all
}

func names(s *game.State, _ game.PlayerID) (all []game.Name) {
	rules := Rules.Live(s)
	for i := range rules {
		all = appendNames(all, &rules[i].Program)
	}
	return all
}

func appendNames(all []game.Name, p *script.Program) []game.Name {
	all = append(all, game.Name{Kind: game.RuleName, Text: p.Name})
	for i := range p.Settings {
		setting, kind := &p.Settings[i], game.SettingName
		if setting.Currency != "" {
			kind = currencySetting
		}
		all = append(all, game.Name{Kind: kind, Text: setting.Name})
		for _, alias := range setting.Also {
			all = append(all, game.Name{Kind: kind, Text: alias, Means: setting.Name})
		}
	}
	return all
}

func (r *Rule) awaits(occasion script.Occasion) bool {
	return r.Status == InForce && slices.Contains(r.Occasions, occasion)
}

func (r Rule) react(a *game.Act, happening script.Happening) error {
	return r.guarded(a, func() error { return r.React(a, happening) })
}

func react(a *game.Act, event game.Recorded) error {
	rules := Rules.Live(a.State)
	if len(rules) == 0 {
		return nil
	}
	happening, is := script.HappeningOf(a.State, event)
	for i := 0; is && i < len(rules); i++ {
		if rules[i].awaits(happening.Occasion) {
			if err := rules[i].react(a, happening); err != nil {
				return err
			}
		}
	}
	return nil
}

// restored keeps a rule from drawing again what the lost game has drawn, or revealed.
func restored(a *game.Act, _ []game.Matter) error {
	for _, r := range Rules.Live(a.State) {
		if r.Status == InForce && r.Draws {
			r.suspend(a, "The game was restored from a backup, and the lost posts may hold its dice or its secrets.")
		}
	}
	return nil
}
