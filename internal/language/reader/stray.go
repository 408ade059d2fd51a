package reader

import (
	"fmt"
	"slices"
	"strings"

	"croupier/internal/game"
	"croupier/internal/language/cue"
	"croupier/internal/language/sentence"
)

// This file finds the words near a command that may change what it means.

// strayDetail returns a doubt if a challenge or an answer lacks the wager, the deck or the trade's number
// that stands just before it or in the rest of its sentence, as in "Three Amplitude says I win. I challenge Bob to a Duel."
func (r *reader) strayDetail(c *clause) string {
	const nearby = 24
	lacks := func(word string) bool {
		return strings.Contains(c.Form.Example, word) && !strings.Contains(c.command.Sentence(), word)
	}
	wager, deck, matter := lacks("wagering"), lacks("using"), r.vague(c)
	isDeck := func(s sentence.NameMatch) bool { return s.Kind == game.DeckName }
	if !wager && !deck && !matter {
		return ""
	}
	for _, span := range [][2]int{{max(c.Start-nearby, r.answeredTo, 0), c.Start}, {c.End, c.trailersEnd}} {
		for pos := span[0]; pos < span[1]; pos++ {
			if wager && r.HasPhrase("stake", pos) || deck && slices.ContainsFunc(r.NamesAt(pos), isDeck) || matter && r.HasPhrase("numbered trade", pos) {
				return fmt.Sprintf("The bot cannot tell whether %s belongs to it.", r.quoted(pos, min(r.SentenceEnd(pos), span[1])))
			}
		}
	}
	return ""
}

// strayPlay returns a doubt if the words before a Battle order, from start on, may play a card: "Having played Rock, I end my turn."
func (r *reader) strayPlay(start int, ch chain) string {
	first := ch.clauses[0].Start
	plays := func(i int) bool { return i >= first || r.HasPhrase("playing", i) }
	if at := r.Until(start, plays); at < first && ch.orders() {
		return fmt.Sprintf("The bot cannot tell whether %s is an order too.", r.quoted(at, first))
	}
	return ""
}

// commonNoun returns a doubt if a writer who uses capitals gives a card's name without one, and
// no verb of the game shows that it is the card: "I hand the gavel to Dana."
func (r *reader) commonNoun(c *clause) string {
	if !r.Capitalised(c.Start) || cue.CardVerbs[c.Verb] {
		return ""
	}
	for pos := c.Start + 1; pos < c.End; pos++ {
		if r.Key(pos-1) == "the" && r.LowerCase(pos) && r.namesCard(pos) {
			return fmt.Sprintf("The bot cannot tell whether %s is the card.", r.quoted(pos-1, r.NamesAt(pos)[0].After))
		}
	}
	return ""
}
