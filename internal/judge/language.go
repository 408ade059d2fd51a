package judge

import (
	"slices"

	"croupier/internal/game"
	"croupier/internal/language/reader"
	"croupier/internal/language/sentence"
)

// A Language is the wordings and names in which one player can write at one moment.
// It needs no state, so it can read on another processor.
type Language struct {
	judge       *Judge
	supplements []sentence.Supplement
	names       []game.Name
	writer      string
}

// Language returns a player's language as the game stands.
func (j *Judge) Language(s *game.State, writer game.PlayerID) Language {
	l := Language{judge: j, names: j.Names(s, writer), writer: s.Player(writer).Name}
	if j.Supplements != nil {
		l.supplements = j.Supplements(s)
	}
	return l
}

// Equal reports whether two languages read every text alike.
func (l Language) Equal(other Language) bool {
	sameKey := func(a, b sentence.Supplement) bool { return a.Key == b.Key }
	return l.writer == other.writer && slices.Equal(l.names, other.names) && slices.EqualFunc(l.supplements, other.supplements, sameKey)
}

// Read finds the commands in a text. If they bring wordings or names, it is read again with those.
func (l Language) Read(text string) sentence.Reading {
	reading, known, kept := l.readOnce(text), len(l.names), ""
	for _, action := range reading.Actions {
		if command, ok := action.Command.(sentence.Supplementer); ok {
			more, names := command.Supplement()
			kept = text
			if slices.ContainsFunc(l.supplements, func(s sentence.Supplement) bool { return s.Key == more.Key }) {
				continue
			}
			if l.names = append(slices.Clip(l.names), names...); more.Key != "" {
				l.supplements = append(slices.Clip(l.supplements), more)
			}
		}
	}
	if len(l.names) > known {
		reading = l.readOnce(text)
	}
	if len(l.supplements) > 0 && slices.ContainsFunc(reading.Actions, IsTentative) {
		l.readOtherwise(text, reading.Actions)
	}
	reading.Text = kept
	return previewed(reading)
}

// newlyRead returns the sentences of a text that an earlier language took for talk, and that this one reads as actions.
func (l Language) newlyRead(earlier Language, text string) (sources []string) {
	const most = 20
	before, answered := earlier.Read(text), map[string]bool{}
	for _, action := range before.Actions {
		answered[action.Source] = true
	}
	for _, miss := range before.Misses {
		answered[miss.Source] = true
	}
	for _, action := range l.Read(text).Actions {
		if !answered[action.Source] && len(sources) < most {
			answered[action.Source] = true
			sources = append(sources, action.Source)
		}
	}
	return sources
}

// IsTentative reports whether an action counts only as the answer to a question.
func IsTentative(action sentence.Action) bool {
	command, ok := action.Command.(game.Tentative)
	return ok && command.IsTentative()
}

// readOtherwise notes what the supplements make of each tentative action.
func (l Language) readOtherwise(text string, actions []sentence.Action) {
	grammar := l.judge.grammars.Of(l.judge.Grammar, l.supplements, true)
	others := reader.Read(grammar, text, l.names, l.writer).Actions
	for i, action := range actions {
		if at := slices.IndexFunc(others, func(other sentence.Action) bool { return other.Source == action.Source }); at >= 0 {
			if IsTentative(action) && !IsTentative(others[at]) {
				actions[i].Otherwise = &others[at]
			}
			others = others[at+1:]
		}
	}
}

func (l Language) readOnce(text string) sentence.Reading {
	return reader.Read(l.judge.grammars.Of(l.judge.Grammar, l.supplements, false), text, l.names, l.writer)
}

// previewed replaces the preview of commands that have one of their own.
func previewed(reading sentence.Reading) sentence.Reading {
	ordinary := func(action sentence.Action) bool {
		_, own := action.Command.(game.Previewer)
		return !own
	}
	if reading.Preview && len(reading.Actions) > 0 && !slices.ContainsFunc(reading.Actions, ordinary) {
		reading.Preview = false
		for i, action := range reading.Actions {
			reading.Actions[i].Command = action.Command.(game.Previewer).Preview()
		}
	}
	return reading
}
