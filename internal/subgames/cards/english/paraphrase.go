package english

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

// A paraphrase says an unusual wording in words that the grammar has. It is tried only
// where reading has stopped, so it never changes the meaning of a text that is read as it stands.
// The files in paraphrases/ list them, and the first of those explains the notation.
type paraphrase struct {
	written pattern
	meant   []string
	guards  [][]string // each a kind of guard, and then its words
}

//go:embed paraphrases/*.txt
var paraphraseFiles embed.FS

var paraphrases []paraphrase

// loadParaphrases panics on a bad line, which any test of the package would meet.
func loadParaphrases() {
	paraphrasePhrases()
	var lines []string
	paths, _ := fs.Glob(paraphraseFiles, "paraphrases/*.txt")
	for _, path := range paths {
		file, _ := paraphraseFiles.ReadFile(path)
		for line := range strings.Lines(strings.ReplaceAll(string(file), "\n    ", " ")) {
			line = strings.TrimSpace(line)
			switch phrase, wordings, defines := strings.Cut(line, "> = "); {
			case line == "" || line[0] == '#':
			case !defines:
				lines = append(lines, line)
			case symbols[phrase[1:]] != nil:
				panic("english: two rules are called " + phrase[1:])
			default:
				define[bool](phrase[1:], "").is(wordings, true)
			}
		}
	}
	for _, line := range lines {
		addParaphrase(line)
	}
}

func addParaphrase(line string) {
	written, rest, ok := strings.Cut(line, " =>")
	if !ok {
		panic("english: no => in " + line)
	}
	parts := strings.Split(rest, "@")
	p := paraphrase{written: compile(written), meant: strings.Fields(parts[0])}
	for _, guard := range parts[1:] {
		p.guards = append(p.guards, strings.Fields(guard))
	}
	paraphrases = append(paraphrases, p)
}

// plainForms gives the verb of each <gerund>, which is what the phrase stands for in a meaning.
var plainForms = map[string]string{
	"discarding": "discard", "destroying": "destroy", "sacrificing": "sacrifice", "paying": "pay", "spending": "spend", "losing": "lose",
	"removing": "remove", "revealing": "reveal", "returning": "return", "putting": "put", "trashing": "trash", "giving": "give",
	"drawing": "draw", "skipping": "skip", "shuffling": "shuffle", "gaining": "gain", "showing": "show", "taking": "take", "keeping": "keep",
	"playing": "play", "being": "be", "using": "use", "stealing": "steal", "targeting": "target", "making": "make", "having": "have",
}

// paraphrasePhrases defines the phrases that only paraphrases use.
func paraphrasePhrases() {
	place := func(name string, holds func(p *parser, at int) bool) {
		define[bool](name, "").scan = func(p *parser, at int) []parse { return only(holds(p, at), at, true) }
	}
	place("first", func(p *parser, at int) bool { return p.at(at-1).word == "." })
	place("last", func(p *parser, at int) bool { return p.at(at).word == "." })
	place("opening", func(p *parser, at int) bool { return isAmong(p.at(at-1).word, ". , ; : and then but") })
	place("closing", func(p *parser, at int) bool { return isAmong(p.at(at).word, ". , ; : and then but") })
	single := func(name string, is func(token) bool) {
		define[bool](name, "").scan = func(p *parser, at int) []parse { return only(is(p.at(at)), at+1, true) }
	}
	single("word", isWord)
	single("bracket", func(t token) bool { return t.raw == "(" })
	single("question-mark", func(t token) bool { return t.raw == "?" })
	single("odd-verb", isOddVerb)
	single("gerund", func(t token) bool { return plainForms[t.word] != "" })
	define[bool]("words", "").scan = func(p *parser, at int) (found []parse) {
		for to := at; !isAmong(p.at(to).word, ". , ; :"); to++ {
			found = append(found, parse{to + 1, true})
		}
		return found
	}
	define[bool]("remainder", "").scan = func(p *parser, at int) []parse {
		to := at
		for p.at(to).word != "." {
			to++
		}
		return only(to > at, to, true)
	}
	define[string]("excuse", "").scan = scanExcuse
	define[bool]("standing", "").on("<step>", func(m *match) bool { m.require(isStanding(step.of(m))); return true })
	define[bool]("one-player", "").on("<players>", func(m *match) bool { m.require(!several(players.of(m))); return true })
	define[bool]("new-name", "").on("<name>", func(m *match) bool { m.require(!m.follows(m.at(m.from).word)); return true })
	define[bool]("old-name", "").on("<name>", func(m *match) bool { m.require(m.follows(m.at(m.from).word)); return true })
}

func (p paraphrase) allows(m *match) bool {
	return !slices.ContainsFunc(p.guards, func(guard []string) bool {
		list := strings.Join(guard[1:], " ")
		switch guard[0] {
		case "thing", "action":
			return m.thing != (guard[0] == "thing")
		case "everyone":
			return !m.everyone
		case "after":
			return !anyIs(m.tokens[:m.from], list)
		case "not-after":
			return anyIs(m.tokens[:m.from], list)
		case "not-before":
			return anyIs(m.tokens[m.to:], list)
		case "without":
			return anyIs(m.tokens[m.from:m.to], list)
		}
		panic("english: no guard " + guard[0])
	})
}

// A version is a text's tokens after some paraphrases.
type version struct {
	tokens  []token
	flavour []string // what the paraphrases left out as flavour
}

// apply returns the version in which the match is said as the paraphrase says it.
func (p paraphrase) apply(m *match, v version) version {
	tokens := slices.Clone(m.tokens[:m.from])
	for _, t := range slices.Concat(p.say(m), m.tokens[m.to:]) {
		tokens = appendToken(tokens, t)
	}
	for _, part := range m.parts {
		if isAmong(part.name, "aside scenery flavour story excuse") && part.symbol != nil {
			v.flavour = append(slices.Clip(v.flavour), part.meaning.(string))
		}
	}
	return version{tokens, v.flavour}
}

func (p paraphrase) say(m *match) (said []token) {
	verb := slices.IndexFunc(m.parts, func(p part) bool { return p.to > p.from && (p.symbol == nil || strings.HasSuffix(p.name, "-verb")) })
	first := m.from
	if verb >= 0 {
		first = m.parts[verb].from
	}
	for _, word := range p.meant {
		if phrase, ok := strings.CutPrefix(word, "<"); ok {
			name, second := strings.CutSuffix(strings.TrimSuffix(phrase, ">"), "2")
			same := slices.DeleteFunc(slices.Clone(m.parts), func(p part) bool { return p.symbol != symbols[name] })
			if nth := either(second, 1, 0); nth < len(same) {
				said = append(said, m.tokens[same[nth].from:min(same[nth].to, len(m.tokens))]...)
				if last := len(said) - 1; name == "gerund" {
					said[last].word = plainForms[said[last].word]
				}
			}
			continue
		}
		word, agrees := strings.CutSuffix(word, "*")
		if agrees && m.at(first).inflected() {
			word += either(strings.HasSuffix(word, "s"), "es", "s")
		}
		for _, canon := range canonical(word) {
			said = append(said, token{word: canon, raw: word, from: m.at(m.from).from, to: m.at(m.from).to})
		}
	}
	return said
}

// reworded returns each version that one paraphrase makes of the sentence that begins at from.
func (p *parser) reworded(v version, from int) (versions []version) {
	end := max(p.furthest, from)
	for p.at(end).word != "." {
		end++
	}
	// A paraphrase may join the sentence to the one before it.
	start := max(from-1, 0)
	for p.at(start-1).word != "." {
		start--
	}
	for _, wording := range paraphrases {
		for at := start; at < end; at++ {
			m, earlier := &match{parser: p, from: at}, len(versions)
			m.fit(wording.written, at, func(to int) {
				if m.to = min(to, len(p.tokens)); m.to > from && wording.allows(m) {
					versions = slices.Insert(versions, earlier, wording.apply(m, v)) // the longest first
				}
			})
		}
	}
	return versions
}
