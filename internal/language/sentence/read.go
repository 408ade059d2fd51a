package sentence

import (
	"fmt"
	"slices"

	"croupier/internal/game"
)

// Limits on one mail, far above real use.
const (
	maxText    = 1 << 20 // bytes
	maxActions = 500
	maxRepeats = 100
	maxMisses  = 20

	baseFuel     = 2_000_000 // steps of matching
	fuelPerToken = 200
)

// A reader goes through one text, a sentence at a time.
type reader struct {
	matcher
	author  string
	reading Reading
	pos     int // of the sentence being read
	scopes  []scope
	latest  statement
	prose   int    // the start of the last sentence that was only talk, or nowhere
	talked  bool   // there has been such a sentence
	faint   []Miss // orders that name nothing known, which count only beside other orders

	conditions [][]*condition // of each action

	failed    map[int]bool // positions at which no chain begins
	readSoFar clause       // the longest clause read at the latest start
}

// A statement is the last sentence that gave commands, which the next may yet qualify.
type statement struct {
	chain
	first       int          // the index of its first action
	conditions  []*condition // that govern all of it
	interrupted bool         // talk has come between
	firm        bool         // so has a paragraph of it
}

// Read finds the commands in a mail's new text. The names are all that it may
// refer to, and me is its author's name: "" for the admin or a stranger.
func (g *Grammar) Read(text string, names []game.Name, me string) Reading {
	if len(text) > maxText {
		return Reading{Excess: fmt.Sprintf("The mail has more than %d KB of new text. Send the actions in a shorter one.", maxText>>10)}
	}
	r := &reader{matcher: matcher{page: newPage(text), Grammar: g, names: nameIndex{known: names}, me: me, subject: noSubject}, author: me, prose: nowhere}
	r.fuel = baseFuel + fuelPerToken*len(r.tokens)
	for r.pos < r.last() && r.reading.Excess == "" && r.fuel > 0 {
		r.leave(r.pos)
		r.pos = max(r.sentence(r.pos), r.pos+1)
	}
	r.leave(r.last())
	if r.fuel <= 0 {
		r.reading.Excess = "The mail's sentences are too long and tangled to read. Send the actions in short sentences."
	}
	if r.reading.Excess != "" {
		return Reading{Excess: r.reading.Excess}
	}
	if slices.ContainsFunc(r.reading.Actions, func(a Action) bool { return a.Command.Terms().Forum == game.Order }) {
		for _, miss := range r.faint {
			r.miss(miss)
		}
	}
	return r.reading
}

// sentence reads the sentence at start, and returns where the next one begins.
func (r *reader) sentence(start int) int {
	if after := r.afterthought(start); after > start {
		return after
	}
	l := &leadIn{start: start, part: start, condition: nowhere, detail: nowhere, reasonAt: nowhere}
	pos := start
	for ; pos < r.last() && r.fuel > 0 && (pos == start || !r.opensPassage(pos)); pos++ {
		if r.setOff(l, pos) {
			r.prose = start
			return r.until(pos, func(i int) bool { return r.at(i).indent < r.at(pos).indent })
		}
		if pos > l.part && r.afterLine(l, pos) {
			l.part = pos
		}
		if r.mayCommand(l, pos) {
			if end := r.commands(l, pos); end != nowhere {
				return end
			}
		}
		if pos == l.part && !r.at(pos).quoted {
			if after := r.stock(l, pos); after > pos {
				pos, l.part = after-1, after
				continue
			}
		}
		switch t := r.at(pos); {
		case t.stop && !r.withinSentence(l, pos):
			return r.talk(l, r.pastStops(pos))
		case t.key == ":" && r.joint(l, pos):
			if after := r.heading(l, pos+1); after > pos+1 || r.opensLine(pos+1) {
				return after
			}
			l.part = pos + 1
		case r.joint(l, pos):
			l.part = pos + 1
		default:
			r.note(l, pos)
		}
	}
	return r.talk(l, pos)
}

// withinSentence tells the stop of "Bob told G. I concede" from one that ends a sentence.
func (r *reader) withinSentence(l *leadIn, pos int) bool {
	return r.key(pos) == "." && r.isInitial(pos-1) && !r.opensPassage(pos+1) && (l.mutes() || l.condition != nowhere)
}

// setOff reports whether a line is indented in mid-sentence, as a line to copy is.
func (r *reader) setOff(l *leadIn, pos int) bool {
	const indent, brief = 4, 4
	return l.prose && l.condition == nowhere && r.at(pos).gap == newLine && int(r.at(pos).indent) >= int(r.at(pos-1).indent)+indent &&
		(pos-l.start > brief && !soft(r.key(pos-1)) || l.mutes() || danglingWords[r.key(pos-1)])
}

func (r *reader) mayCommand(l *leadIn, pos int) bool {
	if t := r.at(pos); t.quoted || t.kind > digits || l.mutes() {
		return false
	}
	if l.condition != nowhere && r.key(pos) == "i" { // "If able I roll"
		return pos > l.condition+1 && !danglingWords[r.key(pos-1)] || pos == l.part && r.key(pos-1) != "and"
	}
	if pos > l.part+1 && r.key(pos) == "i" { // "With that I roll"
		return introducingWords[r.key(l.part)] && !l.clausal && (!danglingWords[r.key(pos-1)] || pos == l.part+2)
	}
	return pos == l.part
}

// mayDropSubject reports whether "Roll." at pos would be the writer's own act, and
// not advice to someone else.
func (r *reader) mayDropSubject(l *leadIn, pos int) bool {
	switch s := r.scope(); {
	case l.business:
		return r.key(pos-1) == "and" || r.key(pos-1) == "then"
	case l.addressed, l.prose && (l.condition != l.start || r.conditionIn(l.start, pos).tests == nil):
		return false
	case s.orders || s.unknown:
		return s.orders
	case r.prose != nowhere:
		return r.nextParagraph(r.prose) <= l.start && r.you == "" && !r.asks(l.start)
	}
	return r.you == ""
}

// talk ends a sentence that gave no command. It may still govern what follows.
func (r *reader) talk(l *leadIn, end int) int {
	if !l.prose {
		return end
	}
	r.prose, r.talked, r.latest.interrupted = l.start, true, true
	r.latest.firm = r.latest.firm || r.opensPassage(l.start) || r.at(end).gap == newParagraph
	if !slices.ContainsFunc(r.faint[max(len(r.faint)-1, 0):], func(m Miss) bool { return m.Source == r.source(l.start, end) }) {
		r.strayOrder(l.start, end)
	}
	const brief = 6
	supposes, short := r.sees("supposing", l.start), end-l.start <= brief
	switch {
	case r.asksOfNext(l, end):
		return r.extent(end)
	case r.introduces(l, end):
		return r.heading(l, end)
	case supposes && !r.opensPassage(end):
		return r.nextParagraph(end)
	case supposes && short, end-l.start <= 2 && !r.at(end-1).stop && documentWords[r.key(l.start)]:
		return r.extent(end)
	}
	return end
}

// commands reads the commands that begin at pos. It returns the end of their
// sentence, or nowhere if there is neither a command nor a near miss.
func (r *reader) commands(l *leadIn, pos int) int {
	key := r.key(pos)
	if key != "i" && l.prose && !r.starters[key] && r.plainVerb(key) == "" && !r.sees("subject", pos) && !r.sees("adverb", pos) && len(r.sightings(pos)) == 0 {
		return nowhere
	}
	dropped := key != "i" && r.mayDropSubject(l, pos)
	if key != "i" && !dropped && (l.prose || r.scope().unknown) && !r.sees("subject", pos) {
		return nowhere
	}
	defer func(me string) { r.me = me }(r.me)
	if behalf := l.within(r.scope().frame).behalf; behalf != "" {
		r.me = behalf
	}
	r.best, r.failed = progress{}, nil
	if ch, ok := r.fronted(l, pos); ok {
		r.state(l, ch)
		return ch.end
	}
	ch, ok := r.chain(pos, dropped, nil, 0)
	if !ok || ch.clauses[0].problem != nil {
		if end := r.longNumber(pos, dropped); end != nowhere {
			return end
		}
	}
	if !ok || r.best.pos > ch.end {
		return r.nearMiss(l, pos, dropped)
	}
	if (l.arguing || pos != l.part && l.condition == nowhere) && ch.clauses[0].bare() && len(ch.clauses) == 1 {
		return nowhere
	}
	if r.aboutElse(l, ch) {
		return nowhere
	}
	if c := &ch.clauses[0]; r.talked && r.imperative(c) && !r.scope().orders && c.command != nil && c.command.Terms().Office != "" {
		return nowhere // "Make Dana the Dealer." is how proposals are worded
	}
	if r.frontsDetail(l, pos) && !r.asks(ch.end) {
		r.miss(Miss{
			Source: r.source(l.detail, ch.end), Stop: r.trimmed(l.detail, pos), Order: ch.orders(), Resend: []string{ch.clauses[0].form.example},
			Problem: "The opening words seem to belong to the action, but the bot could not fit them in.",
		})
		return ch.end
	}
	first := len(r.reading.Actions)
	r.state(l, ch)
	if len(r.reading.Actions) == first+1 {
		r.reading.Actions[first].vague = r.vagueness(l, ch)
	}
	return ch.end
}
