package house

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/house/script"
	"croupier/internal/subgames/house/stock"
	"croupier/internal/subgames/house/wording"
	"croupier/internal/words"
)

// A View is what anyone may know of a rule. Its records are seen only through its tables.
type View struct {
	ID        int            `json:"id"`
	Name      string         `json:"name"`
	About     string         `json:"about"`
	Status    Status         `json:"status"`
	Version   int            `json:"version"`
	Notes     []string       `json:"notes,omitempty"` // its suspension, a dated change, a table that failed
	Sentences []string       `json:"sentences,omitempty"`
	Settings  []SettingView  `json:"settings,omitempty"`
	Tables    []script.Table `json:"tables,omitempty"`
	Text      string         `json:"text"`
}

// A SettingView is a setting with today's value.
type SettingView struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	About string `json:"about"`
}

// Views returns the rules that have not been repealed, oldest first.
func Views(s *game.State) []View {
	return lo.Map(Rules.Live(s), func(r Rule, _ int) View { return ViewOf(s, r) })
}

// ViewOf runs the code of a rule's tables, if it is in force.
func ViewOf(s *game.State, r Rule) View {
	v := View{ID: r.ID, Name: r.Name, About: r.About, Status: r.Status, Version: r.Version, Notes: r.notes(s), Settings: settingViews(s, r.Rule), Text: r.Text}
	for _, action := range r.Actions {
		v.Sentences = append(v.Sentences, wording.Outlines(wordingsOf(action))...)
	}
	if r.Status == InForce {
		var err error
		if v.Tables, err = r.DrawTables(s); err != nil {
			v.Notes = append(v.Notes, "Its tables cannot be made: "+err.Error())
		}
	}
	return v
}

func (r Rule) notes(s *game.State) (notes []string) {
	if r.Status == Suspended {
		notes = append(notes, "It is suspended. "+r.Trouble)
	}
	switch {
	case r.Status == Dated:
		notes = append(notes, "It takes effect on "+s.When(r.Next.Due)+".")
	case r.Next.Program != nil:
		notes = append(notes, "An amendment takes effect on "+s.When(r.Next.Due)+".")
	case r.hasNext():
		notes = append(notes, "It is repealed as of "+s.When(r.Next.Due)+".")
	}
	return notes
}

func settingViews(s *game.State, r script.Rule) []SettingView {
	return lo.Map(r.Settings, func(setting script.Setting, _ int) SettingView {
		if setting.Currency != "" {
			return SettingView{setting.Name, r.CurrencyOf(s, setting), setting.About}
		}
		return SettingView{setting.Name, lo.Ternary(r.ID == 0, setting.Default, s.Value(setting.Plain())).String(), setting.About}
	})
}

func (v View) printTables(b *notice.Body) {
	for _, table := range v.Tables {
		if b.Say("== %s ==", table.Title); len(table.Rows) == 0 {
			b.Line("None.")
		} else {
			b.Table(table.Headings, table.Rows)
		}
	}
}

// describe says what a rule declares.
func describe(s *game.State, r script.Rule, b *notice.Body) {
	b.Say("The house rule %s. %s", r.Name, r.About)
	for _, action := range r.Actions {
		offer(s, r, action, b)
	}
	if len(r.Settings) > 0 {
		b.Say(`Its settings, which an officer changes with "I set the SETTING to VALUE.":`)
	}
	for _, setting := range settingViews(s, r) {
		b.Item("%s: %s. %s", setting.Name, setting.Value, setting.About)
	}
	b.Gap()
	line := func(opening string, items []string) {
		if len(items) > 0 {
			b.Line("%s %s", opening, notice.Stop(strings.Join(items, "; ")))
		}
	}
	line("It reacts to:", lo.Map(r.Occasions, func(o script.Occasion, _ int) string { return string(o) }))
	line("It uses the currencies:", lo.Map(r.Currencies, func(c script.Currency, _ int) string { return c.Name }))
	line("It keeps the records:", r.Shared)
	line("It keeps for each player:", r.PerPlayer)
	line("It adds to the report:", r.Tables)
}

// offer gives an action's sentences, and who may send them where.
func offer(s *game.State, r script.Rule, action script.Action, b *notice.Body) {
	action = r.Today(s, action)
	verb := "post"
	if action.Question {
		verb = "ask"
	} else if action.Sealed {
		verb = "send the bot, privately,"
	}
	b.Say("%s %s may%s %s", lo.Ternary(action.About == "", "", notice.Stop(action.About)), lo.Ternary(action.Officers, "An officer", "A player"),
		lo.Ternary(action.OncePer == "", "", ", "+r.Limit(s, action)+","), verb)
	b.Send(wording.Outlines(wordingsOf(action))...)
}

// list gives a rule's whole text. Its lines are numbered, so that none can pass for a line of dice.
func list(p script.Program, b *notice.Body) {
	const margin = len("123 | ")
	b.Say("Its text:")
	for i, line := range strings.Split(p.Text, "\n") {
		number, width, start := fmt.Sprint(i+1), 0, 0
		for at, r := range line {
			if width += max(notice.Width(string(r)), 1); width > notice.Columns-margin-max(len(number)-3, 0) {
				b.Verbatim(fmt.Sprintf("%3s | %s", number, line[start:at]))
				number, width, start = "...", max(notice.Width(string(r)), 1), at
			}
		}
		b.Verbatim(strings.TrimRight(fmt.Sprintf("%3s | %s", number, line[start:]), " "))
	}
}

func help(s *game.State, player game.PlayerID, b *notice.Body) {
	officer := s.Player(player).MayActAs(game.AnyOfficer)
	for _, r := range Rules.Live(s) {
		if r.Status != InForce {
			continue
		}
		b.Say("Under %s: %s", r, lo.CoalesceOrEmpty(r.About, "see its text."))
		for _, action := range r.Actions {
			if officer || !action.Officers {
				offer(s, r.Rule, action, b)
			}
		}
	}
	if officer {
		b.Say("As an officer, to see the house rules and those that come ready made, send")
		b.Send(Ask{}.Sentence())
	}
}

// Ask asks for one rule with its text, or for the list of all.
type Ask struct{ Name string }

func (Ask) Terms() game.Terms { return game.Terms{Forum: game.Question, Impersonal: true} }

func (c Ask) Sentence() string {
	if c.Name == "" {
		return "I request the house rules."
	}
	return notice.Sentence("I request the house rule %s", c.Name)
}

func (c Ask) Perform(a *game.Act) error {
	if c.Name == "" {
		listAll(a.State, a.Answer("The house rules"))
		return nil
	}
	r, err := require(a.State, c.Name)
	if p, inStock := stock.Named(c.Name); err != nil && inStock {
		r = Rule{Rule: script.Rule{Program: p}}
	} else if err != nil {
		return err
	}
	b, v := a.Answer(words.Capital(r.String())), ViewOf(a.State, r)
	if r.ID == 0 {
		b.Say("This is a stock rule, and has not been enacted.")
	}
	for _, note := range v.Notes {
		b.Say("%s", note)
	}
	describe(a.State, r.Rule, b)
	v.printTables(b)
	list(r.Program, b)
	return nil
}

func listAll(s *game.State, b *notice.Body) {
	rules := Rules.Live(s)
	b.Say("%s", lo.Ternary(len(rules) == 0, "No house rule has been enacted.", "These house rules have been enacted:"))
	for _, r := range rules {
		b.Item("%s (%s). %s %s", r.Name, r.Matter(), r.About, strings.Join(r.notes(s), " "))
	}
	unused := lo.Reject(stock.Names, func(name string, _ int) bool { return lo.T2(named(s, name)).B })
	if len(unused) > 0 {
		b.Say("These stock rules need only settings:")
		for _, name := range unused {
			b.Item("%s. %s", name, lo.T2(stock.Named(name)).A.About)
		}
		b.Say("An officer enacts one with a line like")
		b.Send(Enact{Stock: unused[0], Intent: EnactNew}.Sentence())
	}
	b.Say("For a rule's sentences, settings, tables and text, send")
	b.Send("I request the house rule NAME.")
}
