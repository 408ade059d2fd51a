package english

import (
	"slices"
	"strings"
)

// spellings gives the canonical words for those that have several forms. An
// adverb that changes nothing has none.
var spellings = map[string]string{
	"an": "a", "has": "have", "does": "do", "goes": "go", "are": "is", "were": "was", "cannot": "can not",
	"can't": "can not", "won't": "will not", "don't": "do not", "doesn't": "do not", "didn't": "did not",
	"isn't": "is not", "aren't": "is not", "wasn't": "was not", "haven't": "have not", "hasn't": "have not",
	"couldn't": "can not", "mustn't": "must not", "it's": "it is", "there's": "there is", "that's": "that is",
	"e's": "e is", "everybody": "everyone", "anybody": "anyone", "somebody": "someone", "noone": "nobody",
	"whomever": "whoever", "whom": "who", "onto": "on", "upon": "on", "whilst": "while", "till": "until",
	"aps": "ap", "facedown": "face down", "faceup": "face up", "canceled": "cancelled", "amongst": "among", "ey": "e",
	"cast": "play", "casts": "plays", "casting": "playing", "precisely": "exactly", "anytime": "any time",
	"neighbor": "neighbour", "neighbors": "neighbours", "afterwards": "afterward", "towards": "toward", "backwards": "backward",

	// Apostrophes left out.
	"cant": "can not", "wont": "will not", "dont": "do not", "doesnt": "do not", "didnt": "did not", "isnt": "is not",
	"arent": "is not", "theres": "there is", "thats": "that is", "youre": "you is", "theyre": "they is", "youve": "you have",
	"anyones": "anyone 's", "anybodys": "anyone 's", "someones": "someone 's", "somebodys": "someone 's",
	"everyones": "everyone 's", "everybodys": "everyone 's", "elses": "else 's",

	// Abbreviations.
	"u": "you", "ur": "your", "til": "until", "thru": "through", "gotta": "must", "opp": "opponent", "opps": "opponents",
	"pg": "gem", "pgs": "gems", "sac": "sacrifice", "ppl": "players", "people": "players", "eot": "end of turn",
	"loose": "lose", "looses": "loses", "thier": "their", "alot": "a lot", "wanna": "want to", "whoevers": "whoever 's", //nolint:misspell // these are the misspellings
	"ya": "you", "yer": "your", "ye": "you", "y'all": "everyone", "cuz": "because", "bc": "because", "coz": "because", "vs": "against",
	"max": "maximum", "min": "minimum",

	"also": "", "hereby": "", "immediately": "", "instantly": "", "promptly": "", "simply": "", "additionally": "",
	"automatically": "", "currently": "", "already": "", "please": "", "pls": "", "entirely": "", "completely": "",
	"totally": "", "obviously": "", "actually": "", "straight": "", "directly": "", "outright": "", "tho": "",
	"simultaneously": "", "accidentally": "", "suddenly": "", "sadly": "", "unfortunately": "", "literally": "",
	"really": "", "basically": "", "quickly": "", "quietly": "", "politely": "", "kindly": "", "generously": "", "sneakily": "", "gently": "",
	"happily": "", "merely": "", "utterly": "", "gleefully": "", "graciously": "", "helpfully": "", "conveniently": "", "apparently": "", "magically": "", "mysteriously": "", "absolutely": "", "definitely": "", "somehow": "", "anyway": "", "btw": "", "lol": "",
}

// idioms does for runs of canonical words what spellings does for one.
var idioms = []struct{ written, meant string }{
	{"right away", ""}, {"right now", ""}, {"at once", ""}, {"on the spot", ""}, {"of course", ""}, {"at the same time", ""},
	{"{ t }", "tap"}, {"{ 1 }", "1 ap"}, {"{ 2 }", "2 ap"}, {"{ 3 }", "3 ap"}, {"{ 4 }", "4 ap"}, {"{ 5 }", "5 ap"},
	{"stolen or destroyed", "destroyed or stolen"}, {"each of the other", "each other"},
	{"w / o", "without"}, {"w /", "with"}, {"each and every", "each"}, {"for ever", "forever"}, {"there deck", "their deck"}, {"there hand", "their hand"}, {"there turn", "their turn"},
	{"there next", "their next"}, {"there things", "their things"}, {"there gems", "their gems"}, {"there discard", "their discard"}, {"more then", "more than"}, {"less then", "less than"},
	{"if your right", "if you is right"}, {"if your wrong", "if you is wrong"}, {"including me", "including you"}, {"any body", "anyone"}, {"every body", "everyone"},
	{"go ahead and", ""}, {"have got to", "must"}, {"have got", "have"}, {"every single", "every"},
	{"its a", "it is a"}, {"its the", "it is the"}, {"its not", "it is not"}, {"its your", "it is your"}, {"its yours", "it is yours"},
	{"on the battlefield", "in play"}, {"from the battlefield", "from play"}, {"to the battlefield", "to play"},
	{"enters the battlefield", "enters play"}, {"leaves the battlefield", "leaves play"}, {"leaves the table", "leaves play"},
	{"from the table", "from play"}, {"off the table", "from play"}, {"hits the table", "enters play"},
}

// respell rewrites the idiom that tokens end with, and supplies the apostrophe
// that "target players deck" left out.
func respell(tokens []token) []token {
	n := len(tokens)
	if n >= 3 && lacksApostrophe(tokens[n-3].word, tokens[n-2].word, tokens[n-1]) {
		mark := tokens[n-2]
		mark.word = "'s"
		return slices.Insert(tokens, n-1, mark)
	}
	for _, idiom := range idioms {
		if n == 0 || !strings.HasSuffix(idiom.written, tokens[n-1].word) {
			continue
		}
		written := strings.Fields(idiom.written)
		from := n - len(written)
		if from < 0 || !slices.EqualFunc(tokens[from:], written, func(t token, word string) bool { return t.word == word }) {
			continue
		}
		whole := token{raw: tokens[from].raw, from: tokens[from].from, to: tokens[n-1].to}
		tokens = tokens[:from]
		for whole.word = range strings.FieldsSeq(idiom.meant) {
			tokens = append(tokens, whole)
		}
		break
	}
	return tokens
}

func lacksApostrophe(before, owner string, owned token) bool {
	onePlayer := isAmong(before, "a each every target that another next") && isAmong(owner, "players opponents")
	return (onePlayer || owner == "owners") && owned.isAny("hand deck discard turn next thing gem power upkeep control top")
}

// isAmong reports whether a word is in a list of words.
func isAmong(word, list string) bool {
	for listed := range strings.FieldsSeq(list) {
		if listed == word {
			return true
		}
	}
	return false
}

// isAny reports whether the token fits any of a list of words.
func (t token) isAny(list string) bool {
	for listed := range strings.FieldsSeq(list) {
		if t.fits(listed) {
			return true
		}
	}
	return false
}

// anyIs reports whether any of the tokens fits any of a list of words.
func anyIs(tokens []token, list string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.isAny(list) })
}
