package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/house/sandbox"
	"croupier/internal/subgames/house/wording"
	"croupier/internal/words"
)

// This file has the functions that a rule calls at its top level.

// An Occasion is something to which a rule can react.
type Occasion string

// The occasions of a rule's own life, and of the Clock.
const (
	RuleBegins  Occasion = "rule begins"
	RuleAmended Occasion = "rule amended"
	RuleEnds    Occasion = "rule ends"
	NDayBegins  Occasion = "nday begins"
	NDayEnds    Occasion = "nday ends"
	NWeekBegins Occasion = "nweek begins"
	NWeekEnds   Occasion = "nweek ends"
)

var plainOccasions = []Occasion{RuleBegins, RuleAmended, RuleEnds, NDayBegins, NDayEnds, NWeekBegins, NWeekEnds}

type reaction struct {
	occasion Occasion
	function *starlark.Function
}

type table struct {
	title    string
	headings []string
	rows     *starlark.Function
}

func declareRule(r *run, c call) (starlark.Value, error) {
	if r.declared.Name != "" {
		return nil, errors.New("a text holds one rule, and this is a second rule(); send each by itself")
	}
	if err := c.unpack("name", &r.declared.Name, "about?", &r.declared.About); err != nil {
		return nil, err
	}
	return nil, errors.Join(checkName("rule", r.declared.Name), tidyAbout(&r.declared.About))
}

func checkName(what, name string) error {
	if refusal, refused := errors.AsType[*game.Refusal](game.CheckName(what, name)); refused {
		return errors.New(refusal.Reason)
	}
	return nil
}

func tidyAbout(about *string) error {
	if *about = words.Plain(*about); len(*about) > mostAbout {
		return fmt.Errorf("about= may hold at most %d characters", mostAbout)
	}
	return nil
}

func tooMany(have, most int, what string) error {
	if have >= most {
		return fmt.Errorf("a rule may have at most %d %s", most, what)
	}
	return nil
}

func declareAction(r *run, c call) (starlark.Value, error) {
	action := Action{Line: sandbox.Line(c.thread), Question: c.name == "question"}
	var function *starlark.Function
	var period, sealed starlark.Value
	given := c.args[min(len(c.args), 1):]
	c.args = c.args[:len(c.args)-len(given)]
	options := []any{"function", &function, "about?", &action.About, "officers?", &action.Officers}
	if !action.Question {
		options = append(options, "sealed??", &sealed, "proof?", &action.Proof, "once_per??", &period)
	}
	if err := c.unpack(options...); err != nil {
		return nil, err
	}
	action.Function = function.Name()
	if len(given) == 0 || len(given) > MostWordings {
		return nil, fmt.Errorf(`%s() takes a function and then 1 to %d wordings, as in %[1]s(dance, "I dance a jig")`, c.name, MostWordings)
	}
	if action.Function == "lambda" || r.actions[action.Function] != nil {
		return nil, fmt.Errorf("each %s needs a def of its own; give all its wordings in one call", c.name)
	}
	for _, value := range given {
		text, isString := starlark.AsString(value)
		if !isString {
			return nil, fmt.Errorf("a wording is a string, not a %s", value.Type())
		}
		w, err := wording.Parse(text)
		if err == nil {
			err = checkParameters(function, w)
		}
		if err != nil {
			return nil, fmt.Errorf("in the wording %q, %w", text, err)
		}
		action.Wordings = append(action.Wordings, w.Text)
	}
	var err error
	action.OncePer, err = r.periodOf(period)
	err = errors.Join(err, r.setSealed(&action, sealed), tidyAbout(&action.About), tooMany(len(r.actions), MostActions, "actions and questions"))
	r.actions[action.Function], r.declared.Actions = function, append(r.declared.Actions, action)
	return nil, err
}

func parameters(function *starlark.Function) []string {
	return lo.Times(function.NumParams(), func(i int) string {
		name, _ := function.Param(i)
		return name
	})
}

func checkParameters(function *starlark.Function, w wording.Wording) error {
	names := parameters(function)
	if len(names) == 0 {
		return fmt.Errorf("%s() needs a first parameter, for the player who acts", function.Name())
	}
	for _, slot := range w.Slots() {
		if slot == names[0] {
			return fmt.Errorf("the slot %q has the name of the player who acts; write {other:player}, with a parameter of that name", slot)
		} else if !slices.Contains(names, slot) {
			return fmt.Errorf("the slot %q needs a parameter of that name in %s()", slot, function.Name())
		}
	}
	return nil
}

func (r *run) setSealed(action *Action, sealed starlark.Value) error {
	switch s := sealed.(type) {
	case nil, starlark.Bool:
		action.Sealed = s == starlark.True
		return nil
	case *starlark.Builtin:
		if setting, found := r.declared.Setting(s.Name()); found && setting.Default.Unit == game.Switch {
			action.SealedBy = setting.Name
			return nil
		}
	}
	return errors.New("sealed= takes True, False, or a setting that is on or off")
}

// Today returns an action with Sealed as the settings have it.
func (p Program) Today(s *game.State, action Action) Action {
	if setting, found := p.Setting(action.SealedBy); found {
		action.Sealed = s.IsOn(setting.Plain())
	}
	return action
}

func (r *run) periodOf(period starlark.Value) (string, error) {
	switch p := period.(type) {
	case nil:
		return "", nil
	case starlark.String:
		if _, isSpan := parseSpan(string(p)); isSpan || p == "nday" || p == "nweek" || p == "game" {
			return string(p), nil
		}
	case *starlark.Builtin:
		if setting, found := r.declared.Setting(p.Name()); found && isSpan(setting.Default) {
			return setting.Name, nil
		}
	}
	return "", errors.New(`once_per= takes "nday", "nweek", "game", a length of time such as "3 ndays", or a setting that holds one`)
}

var spanShape = regexp.MustCompile(`^(\d{1,3}) (hour|nday|nweek)s?$`)

func parseSpan(text string) (game.Value, bool) {
	parts := spanShape.FindStringSubmatch(text)
	if parts == nil {
		return game.Value{}, false
	}
	n, _ := strconv.Atoi(parts[1])
	return game.Value{N: n, Unit: game.Unit(parts[2])}, n > 0
}

func isSpan(v game.Value) bool { return v.Unit != game.Plain && v.Unit != game.Switch }

// Setting finds a setting by its proper name.
func (p Program) Setting(name string) (Setting, bool) {
	return lo.Find(p.Settings, func(s Setting) bool { return s.Name == name })
}

func declareSetting(r *run, c call) (starlark.Value, error) {
	s := Setting{Max: 1_000_000, Line: sandbox.Line(c.thread)}
	var value starlark.Value
	also := new(starlark.List)
	err := c.unpack("name", &s.Name, "default", &value, "min?", &s.Min, "max?", &s.Max, "about?", &s.About, "also?", &also)
	if err != nil {
		return nil, err
	}
	s.Also = texts(also)
	for _, name := range append([]string{s.Name}, s.Also[:min(len(s.Also), MostWordings)]...) {
		err = errors.Join(err, checkName("setting", name))
	}
	err = errors.Join(err, s.setDefault(value, c.name == "currency_setting"), tidyAbout(&s.About),
		tooMany(len(s.Also), MostWordings, "other names for a setting"), tooMany(len(r.declared.Settings), MostSettings, "settings"))
	r.declared.Settings = append(r.declared.Settings, s)
	return inPlay(s.Name, func(r *run, c call) (starlark.Value, error) { return r.settingValue(s), c.unpack() }), err
}

func (s *Setting) setDefault(value starlark.Value, ofCurrency bool) error {
	text, _ := starlark.AsString(value)
	span, isSpan := parseSpan(text)
	on, isSwitch := value.(starlark.Bool)
	n, notNumber := starlark.AsInt32(value)
	switch {
	case ofCurrency:
		s.Currency = text
		return checkName("currency", text)
	case isSpan:
		s.Default, s.Min = span, 1
	case isSwitch:
		s.Default = lo.Ternary(bool(on), game.On, game.Off)
	case notNumber != nil:
		return errors.New(`a setting's default is a number, True, False or a length of time such as "3 ndays"; for a currency, use currency_setting()`)
	case n < s.Min || n > s.Max:
		return fmt.Errorf("the default must be from min=%d to max=%d", s.Min, s.Max)
	default:
		s.Default = game.Value{N: n}
	}
	return nil
}

func (r *run) settingValue(s Setting) starlark.Value {
	switch value := r.Value(s.Plain()); {
	case s.Currency != "":
		return starlark.String(r.rule.CurrencyOf(r.State, s))
	case value.Unit == game.Switch:
		return starlark.Bool(value.N != 0)
	case isSpan(value):
		return starlark.MakeInt64(int64(r.Length(value)))
	default:
		return starlark.MakeInt(value.N)
	}
}

func declareCurrency(r *run, c call) (starlark.Value, error) {
	var currency Currency
	if err := c.unpack("name", &currency.Name, "transferable?", &currency.Transferable); err != nil {
		return nil, err
	}
	err := errors.Join(checkName("currency", currency.Name), tooMany(len(r.declared.Currencies), MostSettings, "currencies"))
	r.declared.Currencies = append(r.declared.Currencies, currency)
	return starlark.String(currency.Name), err
}

func declareRecords(r *run, c call) (starlark.Value, error) {
	if len(c.args) > 0 {
		return nil, fmt.Errorf("give each record a name and its first value, as in %s(score=0)", c.name)
	}
	names, defaults, result := &r.declared.Shared, r.sharedDefaults, starlark.Value(shared{r})
	if c.name == "player_records" {
		names, defaults, result = &r.declared.PerPlayer, r.playerDefaults, starlark.None
	}
	for _, pair := range c.named {
		name := string(pair[0].(starlark.String))
		first, err := encode(pair[1])
		switch {
		case err != nil:
			return nil, err
		case len(first) > mostDefault:
			return nil, fmt.Errorf("a record's first value may take at most %d bytes", mostDefault)
		case defaults[name] != nil, c.name == "player_records" && slices.Contains(playerFields, name):
			return nil, fmt.Errorf("the name %q is taken; choose another", name)
		}
		if err := tooMany(len(*names), mostDeclared, "records of one kind"); err != nil {
			return nil, err
		}
		*names, defaults[name] = append(*names, name), first
	}
	return result, nil
}

func declareReaction(r *run, c call) (starlark.Value, error) {
	var name string
	var function *starlark.Function
	if err := c.unpack("occasion", &name, "function", &function); err != nil {
		return nil, err
	}
	occasion := Occasion(strings.ToLower(name))
	switch plain := slices.Contains(plainOccasions, occasion); {
	case !plain && !slices.Contains(playOccasions, occasion):
		all := lo.Map(slices.Concat(plainOccasions, playOccasions), func(o Occasion, _ int) string { return strconv.Quote(string(o)) })
		return nil, fmt.Errorf("there is no occasion %q; choose %s", name, notice.Or(all))
	case plain && function.NumParams() != 0:
		return nil, fmt.Errorf("on %q, %s() is given nothing, so it must have no parameters", name, function.Name())
	case !plain && function.NumParams() != 1:
		return nil, fmt.Errorf("on %q, %s() must have one parameter, for what it is about", name, function.Name())
	}
	err := tooMany(len(r.reactions), mostDeclared, "reactions")
	r.reactions, r.declared.Occasions = append(r.reactions, reaction{occasion, function}), lo.Uniq(append(r.declared.Occasions, occasion))
	return nil, err
}

func declareTable(r *run, c call) (starlark.Value, error) {
	var t table
	var headings *starlark.List
	if err := c.unpack("title", &t.title, "headings", &headings, "rows", &t.rows); err != nil {
		return nil, err
	}
	if t.title, t.headings = cell(t.title), lo.Map(texts(headings), func(text string, _ int) string { return cell(text) }); len(t.headings) == 0 || len(t.headings) > mostColumns {
		return nil, fmt.Errorf("a table has 1 to %d headings", mostColumns)
	}
	if t.rows.NumParams() != 0 {
		return nil, fmt.Errorf("%s() must have no parameters, and return a list of rows", t.rows.Name())
	}
	err := tooMany(len(r.tables), MostTables, "tables")
	r.tables, r.declared.Tables = append(r.tables, t), append(r.declared.Tables, t.title)
	return nil, err
}

func declareExample(r *run, c call) (starlark.Value, error) {
	if r.declared.Example != "" {
		return nil, errors.New("a rule has one example; join them")
	}
	return nil, c.unpack("text", &r.declared.Example)
}
