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

// Read finds the commands in a text. If they bring wordings, it is read again with those.
func (l Language) Read(text string) sentence.Reading {
	reading, known := l.readOnce(text), len(l.supplements)
	for _, action := range reading.Actions {
		if command, ok := action.Command.(sentence.Supplementer); ok {
			more, brings := command.Supplement()
			if brings && !slices.ContainsFunc(l.supplements, func(s sentence.Supplement) bool { return s.Key == more.Key }) {
				l.supplements = append(slices.Clip(l.supplements), more)
			}
		}
	}
	if len(l.supplements) > known {
		reading = l.readOnce(text)
	}
	for i, action := range reading.Actions {
		if command, ok := action.Command.(game.Tentative); ok && command.IsTentative() && len(l.supplements) > 0 {
			alone := l.judge.alone.Of(l.judge.Grammar.Blank(), l.supplements)
			if read := reader.Read(alone, action.Source, l.names, l.writer).Actions; len(read) == 1 {
				reading.Actions[i].Otherwise = read[0].Command
			}
		}
	}
	return previewed(reading)
}

func (l Language) readOnce(text string) sentence.Reading {
	return reader.Read(l.judge.grammars.Of(l.judge.Grammar, l.supplements), text, l.names, l.writer)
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
