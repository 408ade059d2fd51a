package house

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/judge"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/house/script"
	"croupier/internal/subgames/house/stock"
	"croupier/internal/subgames/office"
	"croupier/internal/words"
)

var officers = game.Terms{Office: game.AnyOfficer}

// An Intent says whether a rule of the same name is expected.
type Intent string

// The intents, as their verbs.
const (
	EnactNew     Intent = "enact"
	Amend        Intent = "amend"
	EnactOrAmend Intent = "enact or amend"
)

// Enact enacts or amends a rule: a Text, one that is Attached, or a Stock one by its name.
type Enact struct {
	Judge    *judge.Judge
	Text     string
	Attached bool
	Stock    string
	Intent   Intent
	Name     string // of the rule to amend, if the sentence gives it
	From     When
}

func (Enact) Terms() game.Terms { return officers }

func (c Enact) Sentence() string {
	if c.Stock == "" && c.Name != "" {
		return c.withText(fmt.Sprintf("I amend the rule %s%s to read", c.Name, c.From.clause(",")), " as attached.")
	}
	return c.sentence(string(c.Intent), c.From.clause(""))
}

func (c Enact) sentence(verb, from string) string {
	switch {
	case c.Stock != "":
		return fmt.Sprintf("I %s the stock rule %s%s.", verb, c.Stock, from)
	case c.Attached:
		return fmt.Sprintf("I %s the attached house rule%s.", verb, from)
	}
	return c.withText(fmt.Sprintf("I %s this house rule%s", verb, from), "")
}

func (c Enact) withText(opening, ifAttached string) string {
	if c.Attached {
		return opening + ifAttached
	}
	return opening + ": {{\n" + c.Text + "\n}}"
}

// Resolve takes the text from the mail's attachment.
func (c Enact) Resolve(a *game.Act) (game.Command, error) {
	if !c.Attached {
		return c, nil
	}
	files := lo.Filter(a.Files, func(text string, _ int) bool { return len(a.Files) == 1 || looksLikeRule(text) })
	if len(files) == 0 {
		return nil, game.Refuse(ruling, "No rule came attached to the mail. The file's name must end in .star, .py or .txt. "+
			"If the list strips attachments, put the text between {{ and }} instead.")
	} else if len(files) > 1 {
		return nil, game.Refuse(ruling, "The mail has several rules attached. Send each in a mail of its own.")
	}
	c.Text, c.Attached = Tidy(files[0]), false
	return c, nil
}

var settingCall = regexp.MustCompile(`\b(currency_)?setting\(\s*"([^"\n]{1,40})"`)

// Supplement lets the mail that enacts a stock rule also use it. Reading a mail must run no
// new code, so of any other rule it knows only the settings that the text plainly names.
func (c Enact) Supplement() (sentence.Supplement, []game.Name) {
	p, found := stock.Named(c.Stock)
	if found {
		return supplement(&p), appendNames(nil, &p)
	}
	return sentence.Supplement{}, lo.Map(settingCall.FindAllStringSubmatch(c.Text, script.MostSettings), func(call []string, _ int) game.Name {
		return game.Name{Kind: lo.Ternary(call[1] == "", game.SettingName, currencySetting), Text: call[2]}
	})
}

func (c Enact) Done(a *game.Act) bool {
	_, found := named(a.State, c.Stock)
	return found
}

func (c Enact) Preview() game.Command { return Check{c} }

func (c Enact) text() (string, error) {
	if c.Stock == "" {
		return c.Text, nil
	}
	p, found := stock.Named(c.Stock)
	if !found {
		return "", game.Refuse(ruling, "No stock rule is named %s. They are %s.", notice.Excerpt(c.Stock, game.MaxName), notice.And(stock.Names))
	}
	return p.Text, nil
}

func (c Enact) Perform(a *game.Act) error {
	due, err := c.From.time(a)
	if err != nil {
		return err
	}
	// Neither a preview nor a rehearsal has proof of its author, and so neither may run new code.
	if c.Stock == "" && a.Mode == game.Preview {
		return game.Refuse(ruling, "A rule's text is previewed only in a mail that has no other action.")
	} else if c.Stock == "" && a.Mode == game.Rehearsal {
		return refusalOf(script.Parse(c.Text))
	}
	p, err := c.admit(a)
	if err == nil && a.Mode == game.Real && p.Example != "" {
		err = refusalOf(playExample(c.Judge, p, a.Assets(), new(notice.Body)))
	}
	if err != nil {
		return err
	}
	r, amends := named(a.State, p.Name)
	if amends = amends && r.Status != Dated; !amends {
		r = Rule{Rule: script.Rule{ID: lo.CoalesceOrEmpty(r.ID, Rules.NextID(a.State)), Program: p}, Status: Dated}
	}
	replaced := r.Next
	r.Next = Change{due, &p}
	a.Announce("%s "+lo.Ternary(amends, "{amends|has amended}", "{enacts|has enacted}")+" %s%s", a.Name(a.Sender), r, c.From.clause(""))
	b := a.Post()
	if due > a.Now() {
		a.Record(changed{r, fmt.Sprintf("%s, as of %s", lo.Ternary(amends, "amended", "enacted"), a.When(due))})
		b.Say("This takes effect on %s. Until then an officer can post", a.When(due))
		b.Send(Withdraw{r.Name}.Sentence())
	}
	if replaced != (Change{}) {
		b.Say("The change that was dated %s is withdrawn.", a.When(replaced.Due))
	}
	if err := createCurrencies(a, p); err != nil {
		return err
	}
	if due <= a.Now() {
		if err := r.install(a, a.Now()); err != nil {
			return refusalOf(err)
		}
	}
	describe(a.State, script.Rule{ID: r.ID, Program: p}, b)
	list(p, b)
	return nil
}

func createCurrencies(a *game.Act, p script.Program) error {
	for _, currency := range p.Currencies {
		if _, exists := a.AssetNamed(currency.Name); !exists {
			if err := (office.CreateCurrency{Name: currency.Name, Transferable: currency.Transferable}).Perform(a); err != nil {
				return err
			}
		}
	}
	return nil
}

// install puts a rule's next text in force. It is told of each nday that begins after a time.
func (r Rule) install(a *game.Act, after game.Time) error {
	old, first := r.Program, r.Status == Dated
	r.Program, r.Next, r.Status, r.Trouble, r.Fault = *r.Next.Program, Change{}, InForce, "", ""
	r.Version, r.Told = r.Version+1, [2]game.Time{ending: a.Now(), beginning: after}
	a.Record(changed{r, lo.Ternary(first, "enacted", "amended")})
	for _, setting := range r.Settings {
		// A value that an officer gave stays, unless the setting no longer takes it.
		now, was := a.Value(setting.Plain()), lo.T2(old.Setting(setting.Name)).A
		fits := (now.Unit == game.Plain) == (setting.Default.Unit == game.Plain) && (now.Unit == game.Switch) == (setting.Default.Unit == game.Switch) &&
			(now.Unit != game.Plain || setting.Min <= now.N && now.N <= setting.Max)
		if now != setting.Default && (!fits || was.Name == "") {
			a.Record(game.SettingChanged{Name: setting.Name, From: now, To: setting.Default})
		}
	}
	if err := cmp.Or(checkTimers(a.State, r.Rule), r.CheckRecords(a.State, old)); err != nil {
		return err
	}
	return r.React(a, script.Happening{Occasion: lo.Ternary(first, script.RuleBegins, script.RuleAmended)})
}

// takeEffect makes a change that was dated ahead.
func (r *Rule) takeEffect(a *game.Act) error {
	if r.Next.Program == nil {
		a.Announce("The repeal of %s {takes|has taken} effect", r)
		return r.repeal(a)
	}
	mark, first := a.Mark(), r.Status == Dated
	a.Announce("%s {takes|has taken} effect", words.Capital(lo.Ternary(first, "", "the amendment of ")+r.String()))
	b := a.Post()
	err := r.install(a, a.Now()-1)
	failure, failed := errors.AsType[*script.Failure](err)
	if !failed {
		describe(a.State, current(a.State, r.ID).Rule, b)
		return err
	}
	a.Undo(mark)
	a.Announce("The dated %s of %s {fails|has failed}", lo.Ternary(first, "enactment", "amendment"), r)
	a.Post().Say("%s Nothing has changed, and an officer must send it again (O5).", publicly(failure))
	r.withdraw(a)
	return nil
}

// refusalOf makes a failure the reason why a rule cannot be enacted.
func refusalOf(err error) error {
	failure, failed := errors.AsType[*script.Failure](err)
	if !failed {
		return err
	}
	reason := "The rule cannot be enacted" + lo.Ternary(failure.Line == 0, ": ", ". At ") + failure.Error()
	if failure.Secret {
		reason = "The rule cannot be enacted. " + publicly(failure)
	} else if failure.Syntax {
		reason += " If a mail program has wrapped its lines or lost their indents, attach it as a file."
	}
	return game.Refuse(ruling, "%s", reason)
}

func looksLikeRule(text string) bool {
	return strings.Contains(text, "rule(") || strings.Contains(text, "def ") && strings.Contains(text, "):")
}
