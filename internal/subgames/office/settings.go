package office

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
)

// Amend changes a setting, to a number or a switch's position, or else to a Span.
type Amend struct {
	Setting string
	To      game.Value
	Span    sentence.Span
	// Counts is the unit written after the number, if any. It only guards against a
	// mistake, and so is no part of the sentence.
	Counts string
}

func (c Amend) Sentence() string {
	to := c.To.String()
	if c.Span != (sentence.Span{}) {
		to = c.Span.String()
	}
	return fmt.Sprintf("I set the %s to %s.", c.Setting, to)
}

func (Amend) Terms() game.Terms { return officers }

func (c Amend) Perform(a *game.Act) error {
	all := lo.FlatMap(a.Subgames, func(g game.Subgame, _ int) []*game.Setting { return g.SettingsIn(a.State) })
	setting, found := lo.Find(all, func(s *game.Setting) bool { return s.Name == c.Setting })
	if !found {
		return game.Refuse("O2", "No setting is named %s.", c.Setting).Instead(ListSettings{}.Sentence())
	}
	to, err := c.value(a, setting)
	if err != nil {
		return err
	}
	from, today, start := a.Value(setting), a.Date(a.Now()), a.StartOfDay(a.Now())
	a.Record(game.SettingChanged{Name: setting.Name, From: from, To: to})
	if setting == game.NDayLength || setting == game.NWeekLength {
		setCalendar(a, today, start) // today's date stays as it is
	}
	if to.Unit == game.Switch {
		a.Announce("%s {turns|has turned} %s %s", a.Name(a.Sender), withArticle(setting), to)
	} else {
		a.Announce("%s {sets|has set} %s to %s", a.Name(a.Sender), withArticle(setting), to)
	}
	b := a.Post()
	b.Say("The setting %q is now %s, and was %s (%s).", setting.Name, to, from, setting.Rule)
	b.Line("%s", setting.About)
	if houseRule := setting.Rule == "O5"; to.Unit != game.Switch && !houseRule {
		b.Line("A Duel or Battle that has begun keeps the settings it began with.")
	}
	return nil
}

// withArticle names a setting in a sentence: "the booster price", but "Duelling".
func withArticle(setting *game.Setting) string {
	if setting.Default.Unit == game.Switch && !strings.Contains(setting.Name, " ") {
		return setting.Name
	}
	return "the " + setting.Name
}

// value fits what was written to the kind of value that the setting takes.
func (c Amend) value(a *game.Act, setting *game.Setting) (game.Value, error) {
	to, fits := c.To, false
	if c.Counts != "" && c.Counts != setting.Counts {
		right := Range(setting)
		if setting.Counts != "" {
			right = "in " + setting.Counts
		}
		return to, game.Refuse(setting.Rule, "The %s is not counted in %s. It must be %s.", setting.Name, c.Counts, right)
	}
	if values := c.Span.Parts(); len(values) > 0 {
		// A mixed span is kept in its smallest unit.
		unit := game.Value{N: 1, Unit: values[len(values)-1].Unit}
		to = game.Value{N: int(c.Span.In(a.State) / a.Length(unit)), Unit: unit.Unit}
	}
	isSpan := to.Unit != game.Plain && to.Unit != game.Switch
	switch setting.Default.Unit {
	case game.Switch:
		fits = to.Unit == game.Switch
	case game.Plain:
		inOwnUnit := setting == game.NDayLength && to.Unit == game.Hours || setting == game.NWeekLength && to.Unit == game.NDays
		if inOwnUnit || to == game.Off {
			to.Unit = game.Plain
		}
		fits = to.Unit == game.Plain && setting.Min <= to.N && to.N <= setting.Max
	default:
		if !isSpan && to.N == 0 {
			to, isSpan = game.Value{Unit: setting.Default.Unit}, true
		}
		fits = isSpan && to.N >= min(setting.Min, 1) && to.N <= longestSpan
	}
	if !fits {
		return to, game.Refuse(setting.Rule, "The %s must be %s.", setting.Name, Range(setting))
	}
	return to, nil
}

// longestSpan is the most of any unit that a length of time may have.
const longestSpan = 1000

// Range says which values a setting takes.
func Range(setting *game.Setting) string {
	switch setting.Default.Unit {
	case game.Switch:
		return "on or off"
	case game.Plain:
		return fmt.Sprintf("a number from %d to %d", setting.Min, setting.Max)
	}
	return fmt.Sprintf("from %d to %d hours, ndays or nweeks", min(setting.Min, 1), longestSpan)
}

// ListSettings asks for every setting.
type ListSettings struct{}

func (ListSettings) Sentence() string  { return "I request the settings." }
func (ListSettings) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (ListSettings) Perform(a *game.Act) error {
	b := a.Answer("The settings")
	for _, subgame := range a.Subgames {
		settings := subgame.SettingsIn(a.State)
		if len(settings) > 0 {
			b.Say("%s", subgame.Name)
		}
		for _, setting := range settings {
			b.Item("%s: %s. %s (%s)", setting.Name, a.Value(setting), setting.About, setting.Rule)
		}
	}
	b.Say("An officer changes one by posting")
	b.Send("I set the SETTING to VALUE.")
	return nil
}
