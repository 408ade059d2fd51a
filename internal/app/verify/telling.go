package verify

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/moves"
)

// A telling is a sentence of a Battle's narrative that its record can bear out.
type telling struct {
	kind   tellingKind
	text   string // as posted
	gist   string
	fold   func(string) string // what made the gist
	seat   int                 // of a play
	cards  []string
	from   moves.Zone // if the sentence says
	line   int
	next   int // the line after it
	in     *postCopy
	unsure bool // it may be the end of a longer sentence, which repeats a player's words
	shared bool // its post tells of other chance too, so it may not be this Battle's
}

type tellingKind int

const (
	ofChance  tellingKind = iota + 1 // coins, dice, or "Chance picks"
	ofPlay                           // an entry
	ofDiscard                        // from a hand
	ofDraw                           // face up
	ofMove
	ofReveal
	ofThing // what befalls cards in play, which may be tokens
)

// A cast is the names that a Battle's sentences can hold. Only whole sentences made of
// them are read, so a name that looks like part of a sentence misleads nobody.
type cast struct {
	players [][]string // by seat, each name that e has had
	cards   []string
}

var (
	chanceGist = regexp.MustCompile(`^(flips(acoin|\d+coins):(heads|tails|,|and)+|rolls(a|\d+)d\d+:[\d+=]+(,whichcountsas-?\d+)?)$`)
	someCards  = regexp.MustCompile(`^([Aa]card|\d+cards)$`)
	placeGist  = regexp.MustCompile(`^s(deck|hand|discardpile|removedcards)(.*)$`)
	thingGist  = regexp.MustCompile(`^(?:s(.+?)(?:tokens?)?(?:is|are)destroyed|(?:takescontrolof|isdealt)(.+?)(?:#\d+)?from.+|plays(.+),for\d+AP)$`)
	leadCount  = regexp.MustCompile(`^\d{1,4}`)
	zoneGists  = map[string]moves.Zone{"deck": moves.Deck, "hand": moves.Hand, "discardpile": moves.Discard, "removedcards": moves.Out}
)

// afterPlayer returns what follows each player's name that opens the gist.
func (c cast) afterPlayer(gist string, fold func(string) string) (rests []string) {
	for _, name := range slices.Concat(c.players...) {
		if rest, found := strings.CutPrefix(gist, fold(name)); found {
			rests = append(rests, rest)
		}
	}
	return rests
}

// read reads a sentence. One that is of a known kind but names unknown cards has none.
func (c cast) read(text string) telling {
	fold := folder(text)
	t := telling{text: text, gist: fold(text), fold: fold}
	try := func(kind tellingKind, list string) bool {
		t.kind, t.cards = kind, c.cardsIn(list, fold)
		return t.cards != nil
	}
	if rest, found := strings.CutPrefix(t.gist, "Chancepicks"); found && (someCards.MatchString(rest) || slices.Contains(c.afterPlayer(rest, fold), "")) {
		t.kind = ofChance
		return t
	}
	for _, rest := range c.afterPlayer(t.gist, fold) {
		discarded, discards := strings.CutPrefix(rest, "discards")
		drawn, draws := strings.CutPrefix(rest, "draws")
		drawn, faceUp := strings.CutSuffix(drawn, ",faceup")
		thing := thingGist.FindStringSubmatch(rest)
		switch {
		case chanceGist.MatchString(rest):
			t.kind = ofChance
			return t
		case discards && try(ofDiscard, discarded), draws && faceUp && try(ofDraw, drawn):
			return t
		case thing != nil && c.cardsIn(strings.Join(thing[1:], ""), fold) != nil:
			try(ofThing, strings.Join(thing[1:], ""))
			return t
		}
	}
	if place, found := strings.CutPrefix(t.gist, "Revealedfrom"); found {
		for _, rest := range c.afterPlayer(place, fold) {
			if at := placeGist.FindStringSubmatch(rest); at != nil && try(ofReveal, strings.TrimPrefix(at[2], ":")) {
				return t
			}
		}
	}
	for _, verb := range []string{"goesfrom", "gofrom"} {
		list, place, found := strings.Cut(t.gist, verb)
		for _, rest := range c.afterPlayer(place, fold) {
			at := placeGist.FindStringSubmatch(rest)
			// A card that goes from the top of a deck to its top has not moved.
			if found && at != nil && !someCards.MatchString(list) && (at[1] != "deck" || !strings.HasSuffix(at[2], "deck")) {
				if t.from = zoneGists[at[1]]; try(ofMove, list) {
					return t
				}
			}
		}
	}
	return t
}

// cardsIn reads "2Ant,BeeandCat" as the gists of those cards, or returns nil.
func (c cast) cardsIn(list string, fold func(string) string) []string {
	names := lo.Uniq(lo.Map(c.cards, func(name string, _ int) string { return fold(name) }))
	dead := map[int]bool{} // lengths of the endings that cannot be read
	var read func(rest string) []string
	read = func(rest string) []string {
		if dead[len(rest)] {
			return nil
		}
		dead[len(rest)] = true
		for digits := range len(leadCount.FindString(rest)) + 1 {
			for _, name := range names {
				after, found := strings.CutPrefix(rest[digits:], name)
				if !found {
					continue
				}
				cards := slices.Repeat([]string{name}, max(1, integer(rest[:digits])))
				if after == "" {
					return cards
				}
				for _, separator := range []string{",", "and"} {
					if after, found := strings.CutPrefix(after, separator); found {
						if more := read(after); more != nil {
							return append(cards, more...)
						}
					}
				}
			}
		}
		return nil
	}
	return read(list)
}

// misleads reports whether some name could make another sentence look like one that tells
// of unknown cards, or could be read as several cards.
func (c cast) misleads() bool {
	return slices.ContainsFunc(slices.Concat(slices.Concat(c.players...), c.cards), func(name string) bool {
		return tellingWords.MatchString(notice.Gist(name))
	})
}

var tellingWords = regexp.MustCompile(`discards|draws|Revealedfrom|go(es)?from`)

// tellings reads the narrative of one post.
func (c cast) tellings(text page) (all []telling) {
	indents := slices.ContainsFunc(text, func(l line) bool { return l.indented })
	for i := 0; i < len(text); i++ {
		if text[i].marked || text[i].indented {
			continue
		}
		t := c.sentenceAt(text, i, indents)
		if t.kind != 0 {
			t.line, t.in = i, text[i].in
			all, i = append(all, t), t.next-1
		}
	}
	return all
}

// sentenceAt reads the sentence that starts on a line. Its further lines are indented. Where
// an archive has undone that, it is the fewest lines that make sense.
func (c cast) sentenceAt(text page, i int, indents bool) (t telling) {
	rest := text[i:min(len(text), i+longestSentence)].prose()
	if indents {
		n := 1
		for n < len(rest) && rest[n].indented && !rest[n].opens {
			n++
		}
		t = c.read(rest[:n].String())
		t.next = i + n
		return lo.Ternary(t.cards == nil && t.kind != ofChance && c.misleads(), telling{}, t)
	}
	sure := i == 0 || text[i-1].marked || endsSentence(text[i-1].text) && !isFull(text[i-1], text[i])
	if !sure && !text[i].opens && !endsSentence(text[i-1].text) {
		return telling{}
	}
	var unknown telling
	for n := 1; n <= len(rest); n++ {
		if t = c.read(rest[:n].String()); endsSentence(t.text) && (t.kind == ofChance || t.cards != nil) {
			t.next, t.unsure = i+n, !sure
			return t
		} else if n == 1 && sure && !c.misleads() {
			unknown, unknown.next = t, i+1
		}
		if n < len(rest) && !isFull(rest[n-1], rest[n]) && !notice.Garbled(t.text) {
			break
		}
	}
	return unknown
}

func endsSentence(text string) bool { return strings.ContainsAny(text[max(0, len(text)-1):], ".!?") }

// isFull reports whether a line may have been broken because the next word did not fit.
func isFull(l, next line) bool {
	const room = notice.Columns - 4 // less the indentation, and a little to spare
	word, _, _ := strings.Cut(next.text, " ")
	return notice.Width(l.text+" "+word) > room
}
