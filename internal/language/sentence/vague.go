package sentence

import "slices"

// A vagueness says how little an answer tells of what it answers.
type vagueness int

const (
	definite  vagueness = iota // "I accept the Duel.", and whatever is no answer
	unstated                   // "I accept."
	idiomatic                  // "Challenge accepted!", which people say of any task
	astray                     // "Accepted. I'll fix the report."
)

func (r *reader) vagueness(l *leadIn, ch chain) vagueness {
	c := &ch.clauses[0]
	idiom := r.key(c.start) == "challenge"
	if c.named || c.sure || !idiom && !answeringVerbs[c.verb] && !yieldingVerbs[c.verb] {
		return definite
	}
	from, to := r.surroundings(l, ch)
	hinted := false
	for pos := from; pos < to; pos++ {
		key := r.key(pos)
		if subgameWords[key] && (key != "challenge" || pos < c.start || pos >= c.end) {
			return definite
		}
		hinted = hinted || choreWords[key] || pos < c.start && r.sees("other request", pos)
	}
	switch {
	case hinted && !r.holds(c.start, c.end, subgameWords):
		return astray
	case idiom:
		return idiomatic
	}
	return unstated
}

// SetAsideVague takes out, and returns, each answer such as "I accept." that seems
// to be about other business, going by the mail's subject and the text that it quotes.
func (reading *Reading) SetAsideVague(subject, quoted string) (aside []Action) {
	if !slices.ContainsFunc(reading.Actions, func(a Action) bool { return a.vague != definite }) {
		return nil
	}
	heading, quote := wordsOf(subject), wordsOf(quoted)
	if heading.mentions(subgameWords) || quote.mentions(subgameWords) {
		return nil
	}
	elsewhere := heading.mentions(otherMatters) || quote.mentions(otherMatters) || quote.mentions(choreWords)
	reading.Actions = slices.DeleteFunc(reading.Actions, func(a Action) bool {
		doubted := a.vague == astray || a.vague != definite && elsewhere || a.vague == idiomatic && quoted != ""
		if doubted {
			aside = append(aside, a)
		}
		return doubted
	})
	return aside
}

func wordsOf(text string) *page { return &page{tokens: lex(text[:min(len(text), maxText)])} }

func (p *page) mentions(set wordSet) bool { return p.holds(0, p.last(), set) }
