package reader

import (
	"cmp"
	"slices"

	"croupier/internal/language/lex"
	"croupier/internal/language/surroundings"
)

// opener passes an opener such as "Well" or "As Dealer" at the start of a part, and notes what it says.
func (r *reader) opener(l *surroundings.LeadIn, pos int) int {
	if name, after := r.PlayerAt(r.PastAny(pos, "@")); after != nowhere && !l.Prose && (lex.IsSoft(r.Key(after)) || r.Key(after) == "!") {
		r.You, l.Addressed, l.Speaker = name, true, r.Key(after) == ":" && r.Key(pos) != "@" && name != r.Me
		return after
	}
	after, m, ok := r.Phrase("opener", pos)
	if !ok || m.Has("parted") && r.At(after).Kind == lex.Letters && r.Key(after) != "i" && !r.OpensSentence(after) {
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
