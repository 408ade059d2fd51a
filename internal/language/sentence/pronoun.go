package sentence

import (
	"croupier/internal/game"
	"croupier/internal/language/layout"
	"croupier/internal/language/lex"
	"croupier/internal/words"
)

// pronoun returns the player for whom the word at pos stands, if nobody could doubt it.
func (m *Matcher) pronoun(pos int) string {
	switch m.Key(pos) {
	case "me", "myself", "my":
		return m.Me
	case "you", "your", "thee", "thy", "ye":
		if m.You == "" {
			return m.onlyPlayerAddressed(pos)
		}
		return m.You
	case "em", "him", "her", "them", "eir", "his", "their":
		return m.onlyPlayerBefore(pos)
	}
	return ""
}

// onlyPlayerBefore returns the one other player whom the paragraph has lately named.
func (m *Matcher) onlyPlayerBefore(pos int) (who string) {
	const memory = 40
	for at := pos - 1; at >= max(pos-memory, 0) && m.At(at+1).Gap != layout.NewParagraph; at-- {
		name, after := m.PlayerAt(at)
		switch {
		case after == nowhere:
			proper := m.Capitalised(at) && m.Key(at) != "i" && m.At(at).Gap != layout.Glued && !m.Vocabulary[m.Key(at)]
			midSentence := !m.At(at-1).Stop && !m.OpensLine(at) && !m.At(at-1).Quoted
			if proper && midSentence && !m.withinName(at) {
				return "" // perhaps someone who is no player
			}
		case name == m.Me && m.Key(after) != "'s":
		case who != "" && who != name:
			return ""
		default:
			who = name
		}
	}
	return who
}

// withinName reports whether the word at pos is a part of some known name.
func (m *Matcher) withinName(pos int) bool {
	for at := pos; at >= max(pos-maxNameWords, 0); at-- {
		if names := m.NamesAt(at); len(names) > 0 && names[0].After > pos {
			return true
		}
	}
	return false
}

// onlyDeckBefore returns the one deck that the sentence has named so far.
func (m *Matcher) onlyDeckBefore(pos int) (deck string) {
	const memory = 40
	for at := pos - 1; at >= max(pos-memory, 0) && !m.At(at).Stop && !m.OpensPassage(at+1); at-- {
		for _, s := range m.NamesAt(at) {
			switch {
			case s.Kind != game.DeckName:
			case deck != "" && deck != ProperName(s.Name):
				return ""
			default:
				deck = ProperName(s.Name)
			}
		}
	}
	return deck
}

// The words that may stand before and after the name of someone who is spoken to.
var (
	beforeAddress = words.SetOf("dear dearest hi hello hey yo oi ok okay sorry thanks noble welcome congratulations")
	afterAddress  = words.SetOf("you i mate dear love thats")
)

// onlyPlayerAddressed returns the player whom the mail has spoken to before pos, as in
// "Welcome, Dana!", provided that it has named no other.
func (m *Matcher) onlyPlayerAddressed(pos int) (who string) {
	const memory = 120
	if pos > memory {
		return ""
	}
	addressed := false
	for at := range pos {
		name, after := m.PlayerAt(at)
		if after == nowhere || name == m.Me {
			continue
		}
		if who != "" && who != name {
			return ""
		}
		opens := at == 0 || m.At(at-1).Stop || m.HardBreak(at) || m.Key(at-1) == "," || beforeAddress[m.Key(at-1)]
		closes := lex.OneOf(m.Key(after), ",!") || afterAddress[m.Key(after)] || m.Key(after) == "." && m.Key(at-1) == ","
		who, addressed = name, addressed || opens && closes && !m.At(at).Quoted
	}
	if !addressed {
		return ""
	}
	return who
}

// guessThing reads the "it" of "Gavel has to go: I discard it." as the one card or deck
// that the paragraph has lately named. That is a guess, so it counts as a mistake.
func (m *Matcher) guessThing(kind game.NameKind, pos int, then found) bool {
	const memory = 25
	if kind != game.CardName && kind != game.DeckName || m.Key(pos) != "it" || m.Mistake != nil || m.Literals != 1 {
		return false
	}
	var thing game.Name
	for at := pos - 1; at >= max(pos-memory, 0) && m.At(at+1).Gap != layout.NewParagraph; at-- {
		for _, s := range m.NamesAt(at) {
			if s.Kind != game.CardName && s.Kind != game.DeckName {
				continue
			}
			actedOn := m.IsVerb(m.Key(at-1)) || m.IsVerb(m.Key(at-2)) // "I play Jab and wave it" is one play
			if actedOn || thing.Text != "" && thing != s.Name {
				return false
			}
			thing = s.Name
		}
	}
	if thing.Kind != kind {
		return false
	}
	t := m.Progress
	t.Mistake, t.Named = &Mistake{From: pos, To: pos + 1, Kind: kind, Near: []string{ProperName(thing)}, literals: t.Literals}, true
	m.advance(t, pos+1, func(after int) { then(value{text: ProperName(thing)}, after) })
	return true
}
