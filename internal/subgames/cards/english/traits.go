package english

import (
	"regexp"
	"strings"

	fx "croupier/internal/subgames/cards/effect"
)

// arrivalWords reads the oldest and the newest Thing, and one that counts as several.
func arrivalWords() {
	ranked := func(m *match, newest bool) *fx.Cards {
		// A Thing is itself the newest as it is played, which its author may not have meant.
		m.require(!newest || !m.thing || m.contains("other") || m.at(m.from-1).word == "other")
		return either(newest, &fx.Cards{Zone: fx.InPlay, Most: fx.Arrival}, &fx.Cards{Zone: fx.InPlay, Fewest: fx.Arrival})
	}
	kind.on("(newest|youngest|oldest) <kind>", func(m *match) *fx.Cards {
		m.require(kind.of(m).Filter.Type == "Thing" || kind.of(m).Filter.Called != "" || kind.of(m).Filter.Token != nil)
		return merge(m, kind.of(m), ranked(m, !m.said("oldest")))
	})
	const came = "([was] put into play|came into play|entered play)"
	qualifier.on("[that] ([was] (most recently|last) "+came+"|"+came+" (most recently|last|first))"+
		" | that have been (<in-play>|there) [for] [the] longest", func(m *match) *fx.Cards { return ranked(m, !m.said("first", "longest")) })
	law.on("[<this>|it] count as <number> thing", func(m *match) effects {
		m.require(m.thing && number.of(m) <= 10 && (!m.said("it") || !m.follows("thing", "attach")))
		return by(you(), modify(fx.Weight, fx.Modifier{Op: fx.Set, Amount: *fx.N(number.of(m)), Cards: thisCard()}))
	})
}

var (
	letter    = define[string]("letter", "a letter")
	oneLetter = regexp.MustCompile(`^[A-Z]\.?$`)
)

// spellingWords reads "whose name begins with S".
func spellingWords() {
	letter.scan = func(p *parser, at int) []parse {
		written := p.at(at).raw
		if p.at(at-1).word == "letter" || p.at(at).word == quotation {
			written = strings.ToUpper(written)
		}
		return only(oneLetter.MatchString(written), at+1, strings.TrimSuffix(written, "."))
	}
	const letters = "([the letter|a] <letter> [or [a] <letter>]|a vowel)"
	qualifier.on("(whose name (start|begin)|[with a name] (starting|beginning|that (start|begin))) with "+letters+
		" | (whose name (contain|have)|with|that have) "+letters+" in (it|(its|their|the) name) | whose name contain "+letters, func(m *match) *fx.Cards {
		spelt := &fx.Spelling{Letters: either(m.said("vowel"), "AEIOU", letter.of(m)+letter.nth(m, 1)), First: m.said("start", "begin", "starting", "beginning")}
		m.require(m.said("name") || spelt.First)
		return &fx.Cards{Filter: fx.Filter{Spelt: spelt}}
	})
}
