package english

import (
	"slices"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
)

// mostVersions bounds how many versions of one text are read.
const mostVersions = 150

// A reading is how far one version of a text was read.
type reading struct {
	version
	program  fx.Program
	stop     *Stop
	parser   *parser
	sentence int  // the token that begins the sentence where it stopped
	unread   int  // how many tokens it did not get to
	doubted  bool // that sentence was read, but could mean two things
}

// read reads the text as it stands or, failing that, with paraphrases. It goes on from
// whichever version got furthest. If none is read to its end, the Stop is the first
// that was met in the last sentence reached, so that it speaks of the author's own words.
func (s cardText) read() reading {
	built.Do(buildGrammar)
	steps, tokens := 0, tokenize(s.text)
	if s.thing {
		s.kind, tokens = cutKind(tokens)
	}
	first := s.readVersion(version{tokens: tokens}, &steps)
	if first.stop == nil || first.parser == nil {
		return first
	}
	explained, open, seen := first, []reading{first}, map[string]bool{first.spelling(): true}
	for len(open) > 0 {
		from := open[0]
		open, from.parser.steps = open[1:], steps
		versions := from.parser.reworded(from.version, from.sentence)
		steps = from.parser.steps
		for _, v := range versions {
			if len(seen) > mostVersions || steps > maxSteps {
				return explained
			}
			if seen[v.spelling()] {
				continue
			}
			seen[v.spelling()] = true
			next := s.readVersion(v, &steps)
			if next.stop == nil {
				return next
			}
			if next.parser != nil {
				open = append(open, next)
				explained = either(next.stopsAfter(explained) || next.doubted && explained.stop.Reason == "" && !explained.stopsAfter(next), next, explained)
			}
		}
		slices.SortStableFunc(open, func(a, b reading) int { return a.unread - b.unread })
	}
	return explained
}

// stopsAfter reports whether r stopped in a later sentence of the author's than other did.
func (r reading) stopsAfter(other reading) bool {
	end := other.sentence
	for other.parser.at(end).word != "." {
		end++
	}
	return r.parser.at(r.sentence).from >= other.parser.at(end).to
}

func (v version) spelling() string {
	var text strings.Builder
	for _, t := range v.tokens {
		text.WriteString(t.word + " ")
	}
	return text.String()
}
