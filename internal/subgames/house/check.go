package house

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/judge"
	"croupier/internal/language/reader"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/house/script"
	"croupier/internal/subgames/house/wording"
	"croupier/internal/words"
)

// Check tells an officer what an enactment would declare, and plays its example.
type Check struct{ Enact Enact }

func (c Check) Sentence() string { return c.Enact.sentence("check", "") }

// Terms asks for proof before new code is run.
func (c Check) Terms() game.Terms {
	if c.Enact.Stock != "" {
		return game.Terms{Forum: game.Question, Impersonal: true}
	}
	return game.Terms{Forum: game.Anywhere, Office: game.AnyOfficer, Discreet: true}
}

func (c Check) Resolve(a *game.Act) (game.Command, error) {
	full, err := c.Enact.Resolve(a)
	if err != nil {
		return nil, err
	}
	return Check{full.(Enact)}, nil
}

func (c Check) Preview() game.Command { return c }

func (c Check) Perform(a *game.Act) error {
	if c.Enact.Stock == "" && a.Mode != game.Real {
		return c.Enact.Perform(a) // which runs no code
	}
	if _, err := c.Enact.From.time(a); err != nil {
		return err
	}
	b := a.Answer("Preview of a house rule")
	b.Say("This is a preview. Nothing has changed, and nothing was posted.")
	return c.Enact.account(a, b)
}

// CheckAlone is Check without a game. If the rule cannot be enacted, its error is a *game.Refusal.
func CheckAlone(j *judge.Judge, text string, b *notice.Body) error {
	g, err := newTrial(j)
	if err != nil {
		return err
	}
	return Enact{Judge: j, Text: text, Intent: EnactOrAmend}.account(g.act(), b)
}

func (c Enact) account(a *game.Act, b *notice.Body) error {
	p, err := c.admit(a)
	if p.Name != "" {
		r, _ := named(a.State, p.Name)
		describe(a.State, script.Rule{ID: r.ID, Program: p}, b)
	}
	if err == nil {
		err = refusalOf(playExample(c.Judge, p, a.Assets(), b))
	}
	if err == nil {
		b.Say("The rule can be enacted.")
	}
	return err
}

// admit loads the rule, and checks it against the game.
func (c Enact) admit(a *game.Act) (p script.Program, err error) {
	text, err := c.text()
	if err != nil {
		return p, err
	}
	if p, err = script.Load(text); err != nil {
		return p, refusalOf(err)
	}
	r, exists := named(a.State, p.Name)
	switch {
	case c.Name != "" && words.Fold(c.Name) != words.Fold(p.Name):
		return p, game.Refuse(ruling, "The text names its rule %s, and not %s. To rename a rule, repeal it and enact the new one.", p.Name, c.Name)
	case exists && c.Intent == EnactNew:
		return p, game.Refuse(ruling, `There is a house rule named %s already. To replace its text and keep its records, write "amend" for "enact".`, r.Name)
	case !exists && c.Intent == Amend:
		return p, game.Refuse(ruling, `No house rule is named %s. To make one, write "enact" for "amend".`, p.Name)
	case !exists && len(Rules.Live(a.State)) >= MostRules:
		return p, game.Refuse(ruling, "A game may have at most %d house rules. Repeal one first.", MostRules)
	}
	var others []script.Program
	for _, other := range Rules.Live(a.State) {
		if other.ID != r.ID {
			if others = append(others, other.Program); other.Next.Program != nil && other.Status != Dated {
				others = append(others, *other.Next.Program)
			}
		}
	}
	next := script.Rule{ID: r.ID, Program: p}
	err = cmp.Or(
		game.CheckUnlike("house rule", p.Name, lo.Map(others, func(p script.Program, _ int) string { return p.Name })...),
		checkSettings(a, p, others), checkTimers(a.State, next), next.CheckRecords(a.State, r.Program),
		checkWordings(c.Judge, a.State, p, others),
	)
	return p, refusalOf(err)
}

func checkSettings(a *game.Act, p script.Program, others []script.Program) error {
	taken := map[string]bool{}
	for _, subgame := range a.Subgames {
		for _, setting := range subgame.Settings {
			for _, name := range append([]string{setting.Name}, setting.Also...) {
				taken[words.Fold(name)] = true
			}
		}
	}
	for i, program := range append(slices.Clip(others), p) {
		for _, setting := range program.Settings {
			for _, name := range append([]string{setting.Name}, setting.Also...) {
				if taken[words.Fold(name)] && i == len(others) {
					return p.FailAt(setting.Line, "there is a setting named %q already; choose a name that says whose it is", name)
				}
				taken[words.Fold(name)] = true
			}
		}
	}
	return nil
}

// checkTimers keeps an amendment from leaving a deadline with nothing to call.
func checkTimers(s *game.State, r script.Rule) error {
	for _, timer := range r.Timers(s) {
		if arity, exists := r.Functions[timer.Function]; !exists || arity != timer.Arity {
			return r.FailAt(0, "a deadline will call %s() with %s, so the new text must keep that def", timer.Function, notice.Count(timer.Arity, "argument"))
		}
	}
	return nil
}

// mostSamples bounds the work of checking one rule's wordings.
const mostSamples = 3000

// checkWordings refuses a wording that would capture another sentence, or that could not be read.
func checkWordings(j *judge.Judge, s *game.State, p script.Program, others []script.Program) error {
	if len(p.Actions) == 0 {
		return nil
	}
	before, err := j.Grammar.With(lo.Map(others, func(other script.Program, _ int) sentence.Book { return book(other) })...)
	if err != nil {
		return err
	}
	after, err := before.With(book(p))
	if err != nil {
		return p.FailAt(0, "%v", err)
	}
	preferring := after.Preferring(j.Grammar)
	known := append(appendNames(j.Names(s, 0), &p),
		game.Name{Kind: game.PlayerName, Text: "Alice"}, game.Name{Kind: game.PlayerName, Text: wording.SamplePlayer},
		game.Name{Kind: game.CardName, Text: wording.SampleCard}, game.Name{Kind: game.DeckName, Text: "Main"})
	for _, currency := range p.Currencies {
		known = append(known, game.NamesOfCurrency(currency.Name, currency.Name)...)
	}
	samples := 0
	for _, action := range p.Actions {
		for _, w := range wordingsOf(action) {
			for _, sample := range w.Samples() {
				if samples++; samples > mostSamples {
					return p.FailAt(action.Line, "its wordings can be said in more than %d ways in all", mostSamples)
				}
				if problem := misreading(before, after, preferring, known, sample, p, action); problem != "" {
					return p.FailAt(action.Line, "the wording %q %s", w.Text, problem)
				}
			}
		}
	}
	return nil
}

// misreading says what is wrong with one sentence of an action, under the grammars
// without its rule, with it, and with house rules preferred.
func misreading(before, after, preferring *sentence.Grammar, known []game.Name, sample wording.Sample, p script.Program, action script.Action) string {
	const wayOut = ". Use words that say which rule is meant"
	for _, other := range reader.Read(before, sample.Sentence, known, "Alice").Actions {
		if judge.IsTentative(other) {
			after = preferring
		} else if other.Doubt == "" {
			meaning := "has a meaning"
			if means := other.Command.Sentence(); means != sample.Sentence {
				meaning = "means " + cited(means)
			}
			return "would capture " + cited(sample.Sentence) + ", which already " + meaning + wayOut
		}
	}
	if sample.Opening != "" {
		if form := before.FormOpening(sample.Opening, known); form != nil {
			return `takes any words after "` + sample.Opening + `", and so would capture sentences like ` + cited(form.Example) + wayOut
		}
	}
	if read := reader.Read(after, sample.Sentence, known, "Alice").Actions; len(read) > 0 {
		own, isOwn := read[0].Command.(Action)
		if isOwn && (own.digest != p.Digest || own.declared.Function != action.Function) {
			return "reads " + cited(sample.Sentence) + `, and so does a wording of ` + own.declared.Function + `() in the rule ` + own.rule + `. Tell them apart`
		} else if isOwn && len(read) == 1 {
			return ""
		}
	}
	return `would not be read as an action in ` + cited(sample.Sentence) + `. Make it a plain statement in the present tense`
}

// cited puts a sentence in quotation marks, to stand within another.
func cited(text string) string {
	return `"` + strings.TrimSuffix(notice.Excerpt(text, 100), ".") + `"`
}
