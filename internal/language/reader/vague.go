package reader

import (
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/sentence"
	"croupier/internal/language/surroundings"
)

// This file finds the answers, such as "I accept.", that do not say what they answer.

// markVague marks each answer, such as "I accept.", whose mail does not say what it answers.
func (r *reader) markVague() {
	if !slices.ContainsFunc(r.reading.Actions, func(a sentence.Action) bool { return a.Vague != sentence.Definite }) {
		return
	}
	challenged := func(i int) bool {
		whose := r.Key(i-1) == "'s" || r.Key(i-1) == "your" && r.You != ""
		return r.Key(i) == "challenged" || r.Key(i) == "challenge" && whose || r.Key(i) == "turn" && r.Key(i-2) == "pass"
	}
	vagueness := sentence.Unstated
	switch {
	case r.Contains(0, r.Last(), cue.Subgames) || r.Until(0, challenged) < r.Last():
		vagueness = sentence.Definite
	case len(r.remarks) > 0 || r.leadsWithProse:
		vagueness = sentence.AmidTalk
	}
	for i, action := range r.reading.Actions {
		if action.Vague != sentence.Definite {
			r.reading.Actions[i].Vague = vagueness
		}
	}
}

// vague reports whether a clause answers something without saying what.
func (r *reader) vague(c *clause) bool {
	answers := cue.AnsweringVerbs[c.Verb] || r.Key(c.Start) == "challenge"
	return answers && !c.Named && !c.Committed && !c.Match.Has("number") && c.command != nil && c.command.Terms().Forum != game.Question
}

// answersOtherMatter reports whether a vague answer's paragraph plainly speaks of other business.
func (r *reader) answersOtherMatter(l *surroundings.LeadIn, ch chain) bool {
	const nearby = 30
	if len(ch.clauses) > 1 || !r.vague(&ch.clauses[0]) {
		return false
	}
	from, to := max(l.Start-nearby, 0), min(r.NextParagraph(ch.end-1), ch.end+nearby)
	return r.Contains(from, to, cue.OtherMatters) && !r.Contains(from, to, cue.Subgames)
}
