package office

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"

	"croupier/docs"
	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// A rule is a clause or a ruling, as docs/rules.md gives it.
type rule struct{ id, section, text string }

var (
	ruleID   = regexp.MustCompile(`(?i)^(p\d+(\.\d+)?|[a-z]\d{1,3})$`)
	ruleRow  = regexp.MustCompile(`^\| (\S+) \| (.*) \|$`)
	linkText = regexp.MustCompile(`\[([^\[\]]*)\]\([^)]*\)`)
	emphasis = strings.NewReplacer("**", "", "`", "", `\|`, "|")
)

// rules reads the page when a rule is first asked for, so that mail and manual cannot differ.
var rules = sync.OnceValue(func() (all []rule) {
	page, _ := docs.Pages.ReadFile("rules.md") // it is embedded
	section := ""
	for line := range strings.SplitSeq(string(page), "\n") {
		if heading, found := strings.CutPrefix(line, "## "); found {
			section = heading
		} else if row := ruleRow.FindStringSubmatch(line); row != nil && ruleID.MatchString(row[1]) {
			all = append(all, rule{row[1], section, emphasis.Replace(linkText.ReplaceAllString(row[2], "$1"))})
		}
	}
	return all
})

// ShowRules asks for the text of rules, by the ids that refusals cite. A proposal's
// id, such as p29, stands for all its clauses.
type ShowRules struct{ IDs []string }

func askForRules(m sentence.Match) (game.Command, error) {
	var ids []string
	for _, id := range m.Texts("rule") {
		if !ruleID.MatchString(id) {
			return nil, game.ErrNotMeant // the nomic has rules of its own
		}
		if id = strings.ToUpper(id); id[0] == 'P' {
			id = strings.ToLower(id)
		}
		ids = append(ids, id)
	}
	return ShowRules{lo.Uniq(ids)}, nil
}

func rulesCalled(id string) []rule {
	return lo.Filter(rules(), func(r rule, _ int) bool { return r.id == id || strings.HasPrefix(r.id, id+".") })
}

func (c ShowRules) name() string {
	return lo.Ternary(len(c.IDs) == 1, "rule ", "rules ") + notice.And(c.IDs)
}

func (c ShowRules) Sentence() string { return "I request " + c.name() + "." }
func (ShowRules) Terms() game.Terms  { return game.Terms{Forum: game.Question, Impersonal: true} }

func (c ShowRules) Perform(a *game.Act) error {
	var found []rule
	for _, id := range c.IDs {
		if len(rulesCalled(id)) == 0 {
			return game.Refuse("M2", "The bot has no rule %s. Give an id as a refusal cites it, such as B5, D7 or p29.1.", id)
		}
		found = append(found, rulesCalled(id)...)
	}
	b := a.Answer("The text of " + c.name())
	for _, r := range found {
		b.Say("%s (%s)", r.id, r.section)
		b.Hang("  ", "  ", r.text)
	}
	if slices.ContainsFunc(found, func(r rule) bool { return strings.Contains(r.text, "★") }) {
		b.Say("★ marks a ruling that adds to the law.")
	}
	b.Say("Any numbers are the defaults. For today's, send")
	b.Send("I request the settings.")
	return nil
}
