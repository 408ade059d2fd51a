package web

import (
	"fmt"

	"github.com/samber/lo"
	"github.com/yuin/goldmark/ast"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/battle"
	"croupier/internal/subgames/cards/catalogue"
	"croupier/internal/subgames/duel"
)

// A setting is one of the game's, with its value today.
type setting struct {
	*game.Setting
	Today game.Value
}

// Cite leads to the rule that the setting comes from.
func (s setting) Cite() link { return ruleLink(s.Rule) }

func (snap *snapshot) settings() (all []setting) {
	for _, subgame := range snap.game.Judge.Subgames {
		all = append(all, each(subgame.SettingsIn(snap.s), func(s *game.Setting) setting { return setting{s, snap.s.Value(s)} })...)
	}
	return all
}

// addSettings shows each setting under the rule that it comes from.
func (snap *snapshot) addSettings(g guide) error {
	settings := lo.GroupBy(snap.settings(), func(s setting) string { return s.Rule })
	for id, row := range g.rules() {
		row.SetAttributeString("id", []byte(id))
		row.SetAttributeString("class", []byte("rule"))
		today, err := templateNode("settings", settings[id])
		if err != nil {
			return err
		}
		row.LastChild().AppendChild(row.LastChild(), today)
	}
	return nil
}

// stateSettings brings a guide's numbers up to date. A guide states a default as a
// link whose title names the setting: [an nweek](rules.md "trade window").
func (snap *snapshot) stateSettings(g guide) {
	named := lo.KeyBy(snap.settings(), func(s setting) string { return s.Name })
	for _, l := range nodes[*ast.Link](g.root) {
		if s, found := named[string(l.Title)]; found {
			l.RemoveChildren(l)
			l.AppendChild(l, ast.NewString([]byte(s.phrase(snap.s))))
			l.Destination = []byte(guides["rules"] + "#" + s.Rule)
		}
	}
}

// phrase returns a guide's words for a setting, which may take in those that go with it.
func (s setting) phrase(state *game.State) string {
	n := s.Today.N
	switch s.Setting {
	case duel.ChallengeInterval:
		allowed := state.Number(duel.ChallengesAllowed)
		return lo.Ternary(allowed == 1, "Once", notice.Count(allowed, "time")) + " in " + inWords(s.Today)
	case duel.WagerDivisor:
		return lo.ValueOr(map[int]string{1: "all", 2: "half", 3: "a third", 4: "a quarter"}, n, fmt.Sprintf("1/%d", n))
	case duel.FixedDice:
		sides := state.Number(duel.DieSides)
		if n > 0 {
			return fmt.Sprintf("%dd%d, whatever the wager", n, sides)
		}
		return fmt.Sprintf("%dd%d for each Amplitude wagered", state.Number(duel.DicePerAmplitude), sides)
	case duel.VinesPerWin:
		return notice.Count(n, "Viktor Vine")
	case catalogue.BoosterPrice:
		mix := catalogue.Mix(state)
		return notice.Count(lo.Sum(mix[:]), "card") + " for " + notice.Count(n, "Genechip")
	case battle.ReminderDelay:
		return lo.Ternary(n == 0, "not reminded", "reminded after "+inWords(s.Today))
	case battle.TurnLimit:
		return lo.Ternary(n == 0, "no limit", "a limit of "+inWords(s.Today))
	}
	return inWords(s.Today)
}

// inWords writes one hour, nday or nweek as a sentence would.
func inWords(v game.Value) string {
	if v.N == 1 && v.Unit != game.Plain && v.Unit != game.Switch {
		return "an " + string(v.Unit)
	}
	return v.String()
}

// A welcome opens How to play with what is particular to this game.
type welcome struct {
	List, Bot    string
	Officers     []link
	Off, Changed []setting
}

func (snap *snapshot) welcome() welcome {
	w := welcome{List: snap.game.Config.List.Address, Bot: snap.game.Config.Bot.Address}
	for _, p := range snap.roster {
		if len(p.Offices) > 0 {
			w.Officers = append(w.Officers, p.link)
		}
	}
	for _, s := range snap.settings() {
		switch s.Today {
		case s.Default:
		case game.Off:
			w.Off = append(w.Off, s)
		default:
			w.Changed = append(w.Changed, s)
		}
	}
	return w
}
