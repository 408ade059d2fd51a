package reader

import (
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/cue"
)

// This file drops a command that only says its neighbour again. Run twice, it could end a second turn or answer a second offer.

// withoutEcho drops the first clause of "I give up and concede the Battle", which the second only puts more exactly.
func withoutEcho(clauses []clause) []clause {
	if len(clauses) != 2 {
		return clauses
	}
	first, second := clauses[0], clauses[1]
	plain := !first.Named && first.conditions == nil && first.doubt == ""
	if plain && first.Form == second.Form && first.Verb != second.Verb && cue.AnsweringVerbs[second.Verb] && second.Verb != "accept" {
		return clauses[1:]
	}
	return clauses
}

// echoesLast reports whether a clause puts the last action in fewer words: "Done. Turn over." or "No to Trade 3. Declined."
func (r *reader) echoesLast(c *clause) bool {
	if len(r.reading.Actions) == 0 || c.conditions != nil {
		return false
	}
	last, said := r.reading.Actions[len(r.reading.Actions)-1].Command.Sentence(), c.command.Sentence()
	switch said {
	case "I end my turn.":
		return c.phrasing == terse && last == said
	case "I accept.", "I decline.":
		return strings.HasPrefix(last, strings.TrimSuffix(said, ".")+" ")
	}
	return c.phrasing == terse && c.command.Terms().Forum == game.Question && last == said
}
