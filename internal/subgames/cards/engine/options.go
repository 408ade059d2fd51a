package engine

import (
	"slices"
	"strings"

	"croupier/internal/subgames/cards/effect"
)

// Words that tell a subject from an object, and a verb from the rest, in an option's label.
var (
	clauseOpeners = strings.Fields("and then but if unless so")
	modalVerbs    = strings.Fields("may must can can't cannot will shall")
	commonVerbs   = strings.Fields("draw gain lose discard destroy take steal skip put return reveal shuffle get roll play give sacrifice")
	unusualVerbs  = map[string]string{"are": "is", "have": "has", "do": "does", "don't": "doesn't", "go": "goes", "copy": "copies", "pass": "passes", "miss": "misses"}
)

// withNames returns an option's label for its chooser. A card says "you" of its player,
// and an opponent who read that would take it to mean emself.
func (r *run) withNames(eff appliedEffect, o effect.Option) string {
	if eff.subject == eff.You {
		return o.Label
	}
	label, you := strings.Fields(o.Label), r.name(eff.You)
	addressed := false // the verbs that follow are yours
	for i, written := range strings.Fields(o.Label) {
		word := strings.TrimRight(strings.ToLower(written), ",;.")
		marks := written[len(strings.TrimRight(written, ",;.")):]
		before := strings.ToLower(strings.Fields("and " + o.Label)[i])
		opens := slices.Contains(clauseOpeners, before) || strings.HasSuffix(before, ",")
		switch {
		case word == "you":
			label[i], addressed = you+marks, opens
		case word == "your", word == "yours":
			label[i] = you + "'s" + marks
		case slices.Contains([]string{"e", "he", "she"}, word):
			if addressed = false; i == 0 && r.isDoneByChooser(eff, o) {
				label[i] = r.name(eff.subject)
			}
		case slices.Contains(modalVerbs, word):
			addressed = false
		case addressed && (before == "you" || opens && slices.Contains(commonVerbs, word)):
			label[i] = thirdPerson(word) + marks
		}
	}
	return strings.Join(label, " ")
}

func (r *run) isDoneByChooser(eff appliedEffect, o effect.Option) bool {
	return len(o.Do) > 0 && slices.Equal(r.players(eff.peek(), o.Do[0].Who), []int{eff.subject})
}

func thirdPerson(verb string) string {
	if form, unusual := unusualVerbs[verb]; unusual {
		return form
	}
	return verb + "s"
}
