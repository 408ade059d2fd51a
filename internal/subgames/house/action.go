package house

import (
	"errors"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game"
	"croupier/internal/language/sentence"
	"croupier/internal/subgames/house/script"
	"croupier/internal/subgames/house/wording"
	"croupier/internal/words"
)

// Supplements lists the wordings of a game's rules. Those of a rule that is not in force
// are read too, so that whoever sends one is told why it does nothing.
func Supplements(s *game.State) []sentence.Supplement {
	rules := Rules.Live(s)
	all := make([]sentence.Supplement, 0, len(rules))
	for i := range rules {
		if len(rules[i].Actions) > 0 {
			all = append(all, supplement(&rules[i].Program))
		}
	}
	return all
}

func supplement(p *script.Program) sentence.Supplement {
	return sentence.Supplement{
		Key: p.Digest, Book: func() sentence.Book { return book(*p) },
		Near: func(written string) ([]string, int) { return nearest(p, written) },
	}
}

// nearest returns the outlines of the actions that share most words with a sentence, and how many they share.
func nearest(p *script.Program, written string) (outlines []string, most int) {
	for _, action := range p.Actions {
		wordings := wordingsOf(action)
		switch shared := wording.Shared(wordings, written); {
		case shared > most:
			outlines, most = wording.Outlines(wordings), shared
		case shared == most && most > 0:
			outlines = append(outlines, wording.Outlines(wordings)...)
		}
	}
	return outlines[:min(len(outlines), wording.MostOutlines)], most
}

func wordingsOf(action script.Action) []wording.Wording {
	return lo.Map(action.Wordings, func(text string, _ int) wording.Wording {
		return lo.Must(wording.Parse(text)) // it parsed when it was declared
	})
}

func book(p script.Program) sentence.Book {
	var text strings.Builder
	build := map[string]func(sentence.Match) (game.Command, error){}
	for _, action := range p.Actions {
		wordings := wordingsOf(action)
		for _, term := range wording.Terms(wordings) {
			fmt.Fprintf(&text, "<term> = %s\n", term)
		}
		// Each wording is a form, so that a near miss is shown the one that it came near.
		for i, w := range wordings {
			form := fmt.Sprintf("house.%s.%s.%d", p.Digest, action.Function, i)
			fmt.Fprintf(&text, "form %s: %s\n", form, w.Outline())
			for _, line := range w.Lines(action.Question) {
				fmt.Fprintf(&text, "    %s\n", line)
			}
			build[form] = func(m sentence.Match) (game.Command, error) {
				values := wording.Values(wordings, m)
				return Action{p.Name, p.Digest, action, values, wording.Sentence(wordings, values)}, nil
			}
		}
	}
	return sentence.Book{Wordings: text.String(), Build: build}
}

// An Action is a sentence in one of a rule's wordings.
type Action struct {
	rule, digest string
	declared     script.Action
	values       []wording.Value
	sentence     string
}

func (c Action) Sentence() string { return c.sentence }

func (c Action) Terms() game.Terms {
	terms := game.Terms{Proof: c.declared.Proof}
	if c.declared.Officers {
		terms.Office = game.AnyOfficer
	}
	if c.declared.Question {
		terms.Forum = game.Question
	} else if c.declared.Sealed {
		terms.Forum, terms.Discreet = game.Anywhere, true
	}
	return terms
}

// Resolve settles whether the action is sealed, which a setting may decide.
func (c Action) Resolve(a *game.Act) (game.Command, error) {
	r, _ := named(a.State, c.rule)
	c.declared = r.Today(a.State, c.declared)
	return c, nil
}

// Done answers "If I haven't already", for an action that has a limit.
func (c Action) Done(a *game.Act) bool {
	r, found := named(a.State, c.rule)
	return found && r.CheckLimit(a.State, c.declared, a.Actor) != nil
}

func (c Action) Perform(a *game.Act) error {
	r, err := require(a.State, c.rule)
	switch title := words.Capital(r.String()); {
	case err != nil:
		return err
	case r.Digest != c.digest:
		return game.Refuse(ruling, "%s has been amended since this was read. Send it again.", title)
	case r.Status == Dated:
		return game.Refuse(ruling, "%s takes effect only on %s.", title, a.When(r.Next.Due))
	case r.Status == Suspended:
		return game.Refuse(ruling, "%s is suspended. Send this again once an officer has amended or resumed it.", title)
	case c.declared.Sealed && !a.Private:
		return game.Refuse(ruling, "A sealed submission counts only if it is sent privately, to %s. The list has seen this one, so you may want to change it.", a.Bot)
	}
	mark := a.Mark()
	err = r.Perform(a, c.declared, c.values, c.sentence)
	failure, failed := errors.AsType[*script.Failure](err)
	switch {
	case a.Mode == game.Rehearsal && (failed || errors.Is(err, game.ErrPreviewEnds)):
		// Only the real run will tell. Meanwhile the rule's deadlines wait for it.
		a.Undo(mark)
		a.Record(script.Kept{Rule: r.ID})
		return nil
	case !failed:
		return err
	}
	refusal := game.Refuse(ruling, "%s failed, so nothing was done. %s", words.Capital(r.String()), publicly(failure))
	if a.Mode == game.Real && !c.declared.Question { // anyone can forge a question
		refusal.Reason = words.Capital(r.String()) + " failed, so nothing was done, and it is suspended."
		refusal.Then = func(a *game.Act) { r.suspendFor(a, failure) }
	}
	return refusal
}
