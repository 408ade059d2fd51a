package reader

import (
	"fmt"
	"strings"

	"croupier/internal/language/cue"
	"croupier/internal/language/sentence"
)

// This file reads the subject of a clause.

// A phrasing says how firmly a clause's subject and verb commit the writer.
type phrasing int

const (
	performing phrasing = iota // "I roll", "I hereby roll"
	terse                      // "Roll", "Rolling"
	ongoing                    // "I am rolling"
	promising                  // "I'll roll"
	wishing                    // "I would like to roll"
)

// phrasings holds the values of the slot by which frame/subject.txt marks a subject.
var phrasings = map[string]phrasing{"ongoing": ongoing, "promising": promising, "wishing": wishing}

// An opening is a way to read a clause's subject.
type opening struct {
	sentence.Subject
	phrasing phrasing
	behalf   string
	doubt    string
	third    bool // the writer calls emself "the undersigned" or the like
}

const maxAdverbs = 6

// opening reads the subject at pos. It may be left out if dropped is true.
func (r *reader) opening(pos int, dropped bool) opening {
	o := opening{Subject: sentence.Subject{Start: pos, Verb: nowhere}, phrasing: terse}
	if after, m, ok := r.Phrase("subject", pos); ok && (!m.Has("self") || m.Text("self") == r.Me) {
		o.Verb, o.behalf = after, m.Text("behalf")
		o.phrasing, o.third = phrasings[m.Text("phrasing")], m.Has("third")
	} else if dropped {
		o.Verb = pos
	} else {
		return o
	}
	for range maxAdverbs {
		after := max(r.PastPhrase("adverb", o.Verb), r.PastParenthesis(o.Verb))
		if key := r.Key(o.Verb); after == o.Verb && o.phrasing != terse && strings.HasSuffix(key, "ly") && !cue.Time[key] && !r.IsVerb(key) && r.NearVerb(key) == "" {
			o.doubt = fmt.Sprintf("The bot cannot tell what %q does to it.", key)
			after++
		}
		if after == o.Verb {
			break
		}
		if usedAsVerb := r.IsVerb(r.Key(o.Verb)) && !r.IsVerb(r.Key(after)); usedAsVerb && !r.HasPhrase("adverb", after) {
			break
		}
		o.Verb = after
	}
	r.PassageAt = pos
	key, rest := r.Word(o.Verb)
	if verb := r.PlainVerb(key); verb != "" && (o.phrasing == ongoing || o.phrasing == terse) {
		o.Implied, o.Rest = verb, rest
	} else if o.phrasing == ongoing {
		o.Verb = nowhere
	} else if o.third {
		r.readThirdPerson(&o)
	}
	return o
}

// readThirdPerson reads the "rolls" of "The undersigned rolls." as "roll".
func (r *reader) readThirdPerson(o *opening) {
	key, rest := r.Word(o.Verb)
	if verb, found := strings.CutSuffix(key, "s"); found && r.IsVerb(verb) {
		o.Implied, o.Rest = verb, rest
	}
}
