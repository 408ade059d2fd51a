package reader

import (
	"cmp"
	"slices"

	"croupier/internal/language/lex"
	"croupier/internal/language/surroundings"
)

// opener passes an opener such as "Well" or "As Dealer" at the start of a part, and notes what it says.
func (r *reader) opener(l *surroundings.LeadIn, pos int) int {
	if name, after := r.PlayerAt(r.PastAny(pos, "@")); after != nowhere && !l.Prose && (lex.IsSoft(r.Key(after)) || r.Key(after) == "!" || r.speaksTo(after)) {
		r.You, l.Addressed, l.Speaker = name, true, r.Key(after) == ":" && r.Key(pos) != "@" && name != r.Me
		return after
	}
	after, m, ok := r.Phrase("opener", pos)
	if !ok || m.Has("parted") && r.At(after).Kind == lex.Letters && !r.opensOwnClause(after) && !r.OpensSentence(after) {
		return pos
	}
	l.Behalf = cmp.Or(m.Text("behalf"), l.Behalf)
	r.You = cmp.Or(m.Text("you"), r.You)
	r.reading.Preview = r.reading.Preview || m.Has("preview")
	r.reading.ToPublicForum = r.reading.ToPublicForum || m.Has("public") && !r.PlainlyTalk(l, pos) && l.Condition == nowhere && r.Key(after) != "?"
	l.Continues = l.Continues || m.Has("then") && !l.Prose
	if m.Has("times") {
		l.Times = m.Int("times")
	}
	return after
}

// opensOwnClause reports whether the word at pos is the writer's "I", or a participle that stands for it: "ok rolling".
func (r *reader) opensOwnClause(pos int) bool {
	key := r.Key(pos)
	return key == "i" || key == "im" || key == "ill" || r.LowerCase(0) && (r.PlainVerb(key) != "" || r.HasPhrase("pleasantry", pos))
}

// speaksTo reports whether the clause at pos shows a name before it to be a greeting that lacks its comma: "bob i challenge you".
func (r *reader) speaksTo(pos int) bool {
	const within = 5
	return (r.Key(pos) == "i" || r.Key(pos) == "im") && !r.OpensLine(pos) && r.HasKey(pos, min(pos+within, r.SentenceEnd(pos)), "you")
}

// leadModifiers returns what a lead-in that ends at pos says of the commands after it.
func (r *reader) leadModifiers(l *surroundings.LeadIn, pos int) modifiers {
	f := statedIn(l)
	if l.Continues && !r.latest.interrupted {
		f.conditions = r.latest.conditions
	}
	if l.Condition != nowhere {
		f.conditions = append(slices.Clip(f.conditions), r.conditionIn(l.Condition, pos))
	} else if l.ReasonAt != nowhere {
		f.reason = r.Trimmed(l.ReasonAt, r.Until(l.ReasonAt, func(i int) bool { return i >= pos || r.Key(i) == "," }))
	}
	return f
}

func statedIn(l *surroundings.LeadIn) modifiers { return modifiers{behalf: l.Behalf, times: l.Times} }
