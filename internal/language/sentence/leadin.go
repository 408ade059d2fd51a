package sentence

import (
	"cmp"
	"slices"
)

// A leadIn is what a sentence has said before the point at which a command might begin.
type leadIn struct {
	frame
	start     int  // of the sentence
	words     int  // where its first words that are not stock began
	part      int  // where its present comma-parted part began
	condition int  // where an "if" began, or nowhere
	reasonAt  int  // where a "because" ended, or nowhere
	detail    int  // where its last part began, if that opens as a command's detail might; or nowhere
	prose     bool // it holds more than stock openers
	supposed  bool // it supposes, or gives an example
	reported  bool // it reports speech, or speaks of another time
	embedded  bool // a "that" or "whether" is open
	addressed bool // it opens with a player's name
	clausal   bool // its present part has a verb that an "I" could depend on
	speaker   bool // and a colon, as a transcript does
	arguing   bool // it grants a point, after which "I concede" is only talk
	continues bool // it opens with "then", so that the last sentence's condition goes on
	business  bool // it performs something else, as "I vote FOR" does
}

func (l *leadIn) mutes() bool { return l.supposed || l.reported }

// stock passes a stock opener at the start of a part, and notes what it says.
func (r *reader) stock(l *leadIn, pos int) int {
	if name, after := r.playerAt(r.pastAny(pos, "@")); after != nowhere && !l.prose && (soft(r.key(after)) || r.key(after) == "!") {
		r.you, l.addressed, l.speaker = name, true, r.key(after) == ":" && r.key(pos) != "@" && name != r.me
		return after
	}
	after, m, ok := r.phrase("opener", pos)
	if !ok || m.Has("parted") && r.at(after).kind == letters && r.key(after) != "i" && !r.fresh(after) {
		return pos
	}
	l.behalf = cmp.Or(m.Text("behalf"), l.behalf)
	r.you = cmp.Or(m.Text("you"), r.you)
	r.reading.Preview = r.reading.Preview || m.Has("preview")
	r.reading.ToPublicForum = r.reading.ToPublicForum || m.Has("public") && !l.mutes() && l.condition == nowhere && r.key(after) != "?"
	l.continues = l.continues || m.Has("then") && !l.prose
	if m.Has("times") {
		l.times = m.Int("times")
	}
	return after
}

// note adds the word at pos to the lead-in.
func (r *reader) note(l *leadIn, pos int) {
	key, first := r.key(pos), r.key(l.part)
	if pos == l.part {
		r.notePart(l, pos)
	}
	l.prose = true
	if r.at(pos).quoted {
		return
	}
	explains := explainingWords[first]
	switch {
	case conditionWords[key] && (pos == l.part || !weakConditions[key] && !explains) && r.sees("if", pos):
		if l.condition == nowhere && r.key(pos-1) != "even" {
			l.condition = pos
		}
	case supposingWords[key] && !ownersAndI[r.key(pos-1)], pos == l.part && r.sees("supposing", pos):
		l.supposed = true
	case key == "it" && (r.key(pos-1) == "put" || r.key(pos-1) == "puts"), key == "like" && r.key(pos+1) == ",":
		l.reported = true
	case otherWorlds[key] && (first == "in" || first == "under"), key == "proposal" && first == "under" && r.at(pos+1).kind != digits:
		l.supposed = true
	case explains, messageNouns[key] && (functionWords[r.key(pos-1)] && r.key(pos-1) != "to" && r.key(pos-1) != "you" || r.key(pos-2) == "the"):
	case speechWords[key], timeWords[key], calendarWords[key] && timePrepositions[first]:
		l.reported = l.reported || l.condition == nowhere
	case embeddingWords[key] && pos > l.part:
		l.embedded = true
	}
	l.business = l.business && (key != "to" || !r.isVerb(r.key(pos+1)))
	l.clausal = pos > l.part && l.clausal || key == "i" || speechWords[key] || assertingWords[key] || embeddingWords[key] && pos > l.part+1
	l.arguing = l.arguing || arguingWords[key] || key == "right" && pos > l.part
}

// notePart notes what the first words of a part say it is.
func (r *reader) notePart(l *leadIn, pos int) {
	if l.detail = nowhere; detailWords[r.key(pos)] {
		l.detail = pos
	}
	if !l.prose || r.key(pos-1) == ";" {
		l.words = pos
	}
	l.reported = l.reported || l.condition == nowhere && r.sees("unreal", pos)
	l.business = l.business || !l.prose && r.sees("other business", pos)
	if after, m, ok := r.phrase("because", pos); ok && !l.prose && m.Has("plain") {
		if l.reasonAt = after; m.Has("keep") {
			l.reasonAt = pos
		}
	}
}

// joint reports whether the token at pos parts a sentence, so that a command may follow it.
func (r *reader) joint(l *leadIn, pos int) bool {
	t := r.at(pos)
	switch {
	case t.quoted:
		return false
	case t.key == "-":
		return t.gap != glued || r.at(pos+1).gap != glued || r.key(pos+1) == "i" || r.key(pos+1) == "-"
	case t.key == "so" || t.key == "but" || t.key == "therefore":
		if soft(r.key(pos-1)) || r.key(pos-1) == "and" {
			l.reported, l.embedded = false, false
		}
		return !l.embedded
	case t.key == "and" || t.key == "then" || t.key == "&":
		l.reported = l.reported || t.key != "then" && r.bargains(l, pos)
		return !l.embedded
	case t.key == ":" && r.at(pos+1).gap == glued && r.at(pos+1).kind == digits:
		return false
	case t.key == ";":
		l.reported, l.embedded = false, false
		return true
	case t.kind == mark && t.gap == glued && r.key(pos-1) == "-" && r.key(pos-2) == ":": // a smiley's mouth
		return true
	case t.kind == mark && (soft(t.key) || t.key == "…" || t.key == "." || t.key[0] >= 0xE2):
		l.supposed = l.supposed || r.key(pos-1) == "whether" || r.key(pos-1) == "that" && assertingWords[r.key(pos-2)]
		l.embedded = l.embedded && t.key != "," && t.key != "-" && t.key != ":"
		return !l.embedded
	}
	return false
}

// afterLine reports whether a line that opens at pos, in mid-sentence, begins afresh.
func (r *reader) afterLine(l *leadIn, pos int) bool {
	before := r.at(pos - 1)
	return r.opensLine(pos) && !l.embedded && before.column < shortLine && !danglingWords[before.key] && (r.capital(pos) || r.key(pos) == "i")
}

// framing returns what a lead-in that ends at pos says of the commands after it.
func (r *reader) framing(l *leadIn, pos int) frame {
	f := l.frame
	if l.continues && !r.latest.firm {
		f.conditions = r.latest.conditions
	}
	if l.condition != nowhere {
		f.conditions = append(slices.Clip(f.conditions), r.conditionIn(l.condition, pos))
	} else if l.reasonAt != nowhere {
		f.reason = r.trimmed(l.reasonAt, r.until(l.reasonAt, func(i int) bool { return i >= pos || r.key(i) == "," }))
	}
	return f
}
