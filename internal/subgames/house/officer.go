package house

import (
	"errors"
	"fmt"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/house/script"
	"croupier/internal/words"
)

// When is the date or the moment at which a change takes effect. Its zero value is at once.
type When struct {
	Date   game.Date
	Moment time.Time
	// NextNWeek is the beginning of the next nweek.
	NextNWeek bool
}

// clause returns ", as of nweek 5" and then a mark, or "".
func (w When) clause(then string) string {
	var when string
	switch {
	case w == When{}:
		return ""
	case w.NextNWeek:
		when = "the next nweek"
	case !w.Moment.IsZero():
		when = game.UTC(w.Moment)
	case w.Date.NDay == 0:
		when = fmt.Sprint("nweek ", w.Date.NWeek)
	case w.Date.NWeek == 0:
		when = fmt.Sprint("nday ", w.Date.NDay)
	default:
		when = w.Date.String()
	}
	return ", as of " + when + then
}

// time refuses what lies before today. Earlier today is now.
func (w When) time(a *game.Act) (game.Time, error) {
	const furthest = 1000 // nweeks
	due := a.StartOfDate(w.Date)
	switch {
	case w == When{}:
		return a.Now(), nil
	case w.NextNWeek:
		return script.NextDawn(a.State, a.Now(), true), nil
	case w.Date.NDay > a.Number(game.NWeekLength):
		return 0, game.Refuse("T1", "The nday runs from 1 to %d.", a.Number(game.NWeekLength))
	case !w.Moment.IsZero() && !a.Clock().On:
		return 0, game.Refuse("T1", "The Clock is Off, so a time in UTC falls on no nday. Give an nweek and an nday.")
	case !w.Moment.IsZero():
		due = a.Now() + game.Time(w.Moment.Unix()-a.Wall().Unix())
	}
	if due < a.StartOfDay(a.Now()) || due > a.Now().Add(furthest*a.NWeek()) {
		return 0, game.Refuse(ruling, "It is %s. A change can be dated up to %d nweeks ahead, but not back. Leave out the date to make it now.", a.When(a.Now()), furthest)
	}
	return max(due, a.Now()), nil
}

// Repeal ends a rule.
type Repeal struct {
	Name string
	From When
}

func (Repeal) Terms() game.Terms { return officers }

func (c Repeal) Sentence() string {
	return notice.Sentence("I repeal the rule %s%s", c.Name, c.From.clause(""))
}

func (c Repeal) Perform(a *game.Act) error {
	r, err := require(a.State, c.Name)
	if err != nil {
		return err
	}
	due, err := c.From.time(a)
	if err != nil {
		return err
	}
	a.Announce("%s {repeals|has repealed} %s%s", a.Name(a.Sender), r, c.From.clause(""))
	if due <= a.Now() {
		return r.repeal(a)
	}
	if r.hasNext() {
		return game.Refuse(ruling, "%s has a change dated %s, and can have only one.", words.Capital(r.String()), a.When(r.Next.Due)).Instead(Withdraw{r.Name}.Sentence())
	}
	r.Next = Change{Due: due}
	a.Record(changed{r, "repealed, as of " + a.When(due)})
	b := a.Post()
	b.Say("This takes effect on %s. Until then an officer can post", a.When(due))
	b.Send(Withdraw{r.Name}.Sentence())
	return nil
}

// repeal lets a rule wind up its affairs. A failure in that cannot keep it in force.
func (r Rule) repeal(a *game.Act) error {
	if mark := a.Mark(); r.Status != Dated {
		err := r.React(a, script.Happening{Occasion: script.RuleEnds})
		if failure, failed := errors.AsType[*script.Failure](err); failed {
			a.Undo(mark)
			a.Post().Say("The rule could not wind up its affairs. %s", publicly(failure))
		} else if err != nil && (a.Mode != game.Rehearsal || !errors.Is(err, game.ErrPreviewEnds)) {
			return err
		}
	}
	r.Status, r.Next = Repealed, Change{}
	a.Record(changed{r, "repealed"})
	a.Post().Say("The sentences, settings, records and deadlines of %s are gone. Balances and pots stay as they are (O5).", r)
	return nil
}

// Withdraw takes back a change that is dated ahead.
type Withdraw struct{ Name string }

func (Withdraw) Terms() game.Terms { return officers }

func (c Withdraw) Sentence() string {
	return notice.Sentence("I withdraw the dated change to the rule %s", c.Name)
}

func (c Withdraw) Perform(a *game.Act) error {
	r, err := require(a.State, c.Name)
	if err != nil {
		return err
	} else if !r.hasNext() {
		return game.Refuse(ruling, "No change to %s is dated ahead.", r)
	}
	a.Announce("%s {withdraws|has withdrawn} the dated change to %s", a.Name(a.Sender), r)
	r.withdraw(a)
	return nil
}

func (r Rule) withdraw(a *game.Act) {
	how := "left without its dated change"
	if r.Next = (Change{}); r.Status == Dated {
		r.Status, how = Repealed, "withdrawn before it took effect"
	}
	a.Record(changed{r, how})
}

// Suspend stops a rule, and keeps its records.
type Suspend struct{ Name string }

func (Suspend) Terms() game.Terms  { return officers }
func (c Suspend) Sentence() string { return notice.Sentence("I suspend the rule %s", c.Name) }

func (c Suspend) Perform(a *game.Act) error {
	r, err := require(a.State, c.Name)
	if err != nil {
		return err
	} else if r.Status != InForce {
		return game.Refuse(ruling, "%s is not in force.", words.Capital(r.String()))
	}
	a.Announce("%s {suspends|has suspended} %s", a.Name(a.Sender), r)
	r.suspend(a, "An officer has stopped it.")
	return nil
}

// Resume puts a suspended rule back in force.
type Resume struct{ Name string }

func (Resume) Terms() game.Terms  { return officers }
func (c Resume) Sentence() string { return notice.Sentence("I resume the rule %s", c.Name) }

func (c Resume) Perform(a *game.Act) error {
	r, err := require(a.State, c.Name)
	if err != nil {
		return err
	} else if r.Status != Suspended {
		return game.Refuse(ruling, "%s is not suspended.", words.Capital(r.String()))
	}
	r.Status, r.Trouble, r.Fault, r.Told = InForce, "", "", [2]game.Time{a.Now(), a.Now()}
	a.Record(changed{r, "resumed"})
	a.Announce("%s {resumes|has resumed} %s", a.Name(a.Sender), r)
	a.Post().Say("Any of its deadlines that have passed fall now. It does not make up for what else it missed (O5).")
	return nil
}

// Extend puts off all of a rule's deadlines.
type Extend struct {
	Name string
	By   sentence.Span
}

func (Extend) Terms() game.Terms { return officers }

func (c Extend) Sentence() string {
	return fmt.Sprintf("I extend the deadlines of the rule %s by %s.", c.Name, c.By)
}

func (c Extend) Perform(a *game.Act) error {
	const most = 100
	r, err := require(a.State, c.Name)
	switch by := c.By.In(a.State); {
	case err != nil:
		return err
	case by <= 0 || by > most*a.NWeek():
		return game.Refuse("O2", "An extension runs from 1 hour to %d nweeks.", most)
	case !postpone(a, r.Matter(), by):
		return game.Refuse(ruling, "%s has no deadline of its own running.", words.Capital(r.String()))
	}
	a.Announce("%s {extends|has extended} the deadlines of %s by %s", a.Name(a.Sender), r, c.By)
	return nil
}

// SetCurrency changes a setting whose value is a currency.
type SetCurrency struct{ Setting, Currency string }

func (SetCurrency) Terms() game.Terms { return officers }

func (c SetCurrency) Sentence() string {
	return notice.Sentence("I set the %s to %s", c.Setting, c.Currency)
}

func (c SetCurrency) Perform(a *game.Act) error {
	asset, err := a.RequireAsset(c.Currency)
	if err != nil {
		return err
	}
	for _, r := range Rules.Live(a.State) {
		if setting, found := r.Setting(c.Setting); found && setting.Currency != "" {
			a.Announce("%s {sets|has set} the %s to %s", a.Name(a.Sender), c.Setting, asset.Name)
			a.Post().Say("The setting %q is now %s, and was %s (O5). %s", c.Setting, asset.Name, r.CurrencyOf(a.State, setting), setting.About)
			return r.SetCurrency(a, setting, asset)
		}
	}
	return game.Refuse(ruling, "No house rule has a setting named %s.", c.Setting)
}
