package sentence

import (
	"fmt"
	"strconv"

	"croupier/internal/game/dice"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
)

// maxSumText keeps a sum of dice on one line of a post.
const maxSumText = 40

// dice reads a sum of dice and numbers. Whatever other notation follows is read
// with it, as a flaw, so that a part of a roll is never taken for the whole.
func (m *Matcher) dice(pos int) (value, int) {
	terms, after := m.terms(pos)
	if after == nowhere || m.negative(pos) {
		return value{}, nowhere
	}
	v := value{dice: dice.Add(terms...)}
	if len(terms) == 1 { // "2d0" is for the rules to refuse
		v.dice = dice.Handful{Count: terms[0].Count, Sides: terms[0].Sides}
	}
	if end := m.pastNotation(after); end > after {
		after = end
		v.flaw = fmt.Sprintf("The bot cannot roll %q. It adds and subtracts dice and whole numbers, as in 1d20+1d4-2, and knows no other notation.",
			layout.Shorten(m.Written(pos, after)))
	} else if len(terms) > 1 && len(v.dice.String()) > maxSumText {
		v.flaw = fmt.Sprintf("A sum of dice may be at most %d characters long. Split it into several rolls.", maxSumText)
	}
	v.text = m.Written(pos, after)
	v.exclaimed = m.Key(after) == "!" && m.At(after).Gap == layout.Glued && m.Key(after-2) == "d"
	return v, after
}

// terms reads the terms of a sum, of which at least one must be dice.
func (m *Matcher) terms(pos int) (terms []dice.Term, after int) {
	anyDice, sign := false, 1
	for at := pos; sign != 0 && len(terms) < maxItems; sign, at = m.joiner(after) {
		term, end := m.diceTerm(at)
		isDice := end != nowhere
		if !isDice {
			term.Count, end = m.whole(at)
		}
		if sideless := isDice && term.Sides == 0; end == nowhere || sideless && len(terms) > 0 {
			break
		} else if sideless {
			return []dice.Term{term}, end
		}
		term.Count *= sign
		terms, after, anyDice = append(terms, term), end, anyDice || isDice
	}
	if !anyDice {
		return nil, nowhere
	}
	if end, words, ok := m.Phrase("dice modifier", after); ok {
		return append(terms, dice.Term{Count: words.Int("number")}), end
	}
	return terms, after
}

// joiner reads what joins two terms: a sign, or "and add". Its sign is 0 if there is none.
func (m *Matcher) joiner(pos int) (sign, after int) {
	if after, words, ok := m.Phrase("dice joiner", pos); ok {
		return words.Int("sign"), after
	}
	return m.sign(pos), pos + 1
}

// sign returns 1 or -1 for a plus or a minus at pos, and otherwise 0.
func (m *Matcher) sign(pos int) int {
	switch m.Key(pos) {
	case "+", "plus":
		return 1
	case "-", "minus":
		return -1
	}
	return 0
}

// diceTerm reads "2d6", "d20" or "two six-sided dice".
func (m *Matcher) diceTerm(pos int) (term dice.Term, after int) {
	count, rest := m.whole(pos)
	if rest == nowhere {
		var article value
		article, rest = m.count(pos)
		count = article.number
	}
	if rest != nowhere {
		if sides, after := m.sides(m.PastAny(rest, "x")); after != nowhere {
			return dice.Term{Count: count, Sides: sides}, after
		}
	}
	sides, after := m.sides(pos)
	return dice.Term{Count: 1, Sides: sides}, after
}

// sides reads "d6", "six-sided dice" or "dice with six sides".
func (m *Matcher) sides(pos int) (sides, after int) {
	if m.Key(pos) == "percentile" && m.PastAny(pos+1, "die", "dice") > pos+1 {
		return 100, pos + 2
	}
	if m.Key(pos) == "d" && m.Key(pos+1) == "%" {
		return 100, pos + 2
	}
	if m.Key(pos) == "d" && m.At(pos+1).Kind == lex.Digits && m.pastArithmetic(pos+2) > pos+2 && len(m.Key(pos+1)) <= MaxDigits {
		sides, _ = strconv.Atoi(m.Key(pos + 1)) // whole would take the "6/2" of "d6/2" for a fraction
		return sides, pos + 2
	}
	if m.Key(pos) == "d" {
		if sides, after = m.whole(pos + 1); m.At(after).Gap == layout.Glued {
			after = m.PastAny(after, "s", "'s")
		}
		return sides, m.PastAny(after, "die", "dice")
	}
	sides, after = m.whole(pos)
	if with := m.PastAny(pos, "die", "dice"); with > pos && m.PastAny(with, "with", "of") > with {
		if sides, after = m.whole(with + 1); m.Key(after) == "sides" || m.Key(after) == "faces" {
			return sides, m.PastAny(after+1, "each")
		}
	}
	if after = m.PastAny(after, "-"); m.Key(after) != "sided" {
		return 0, nowhere
	}
	return sides, m.PastAny(after+1, "die", "dice")
}

// pastNotation passes what makes dice into more than a sum: "kh3", "*2", " drop lowest".
// A lone "!" is left, since "I roll 3d6!" is far likelier to exclaim than to explode.
func (m *Matcher) pastNotation(pos int) int {
	if m.HasPhrase("dice rule", pos) && !m.OpensPassage(pos) {
		return m.SentenceEnd(pos)
	}
	t, next := m.At(pos), m.At(pos+1)
	ends := next.Gap != layout.Glued || next.Kind == lex.End
	explodes := t.Key == "!" && !ends && !lex.OneOf(next.Key, `!?)"*_`)
	compares := lex.OneOf(t.Key, "<>=") && !ends
	if t.Gap == layout.Glued && (t.IsWord() || explodes || compares) {
		_, end := m.unspaced(pos)
		return max(end, pos+1)
	}
	return m.pastArithmetic(pos)
}
