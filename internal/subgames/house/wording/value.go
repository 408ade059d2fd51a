package wording

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/language/sentence"
)

// A Value is what a sentence put in one slot.
type Value struct {
	Slot  string
	Type  Type
	List  bool
	Texts []string // properly spelt; just one, unless it is a list
	Span  sentence.Span
}

// key is a slot's name for the matcher. The reader gives some plain names, such as "reason", a meaning of its own.
func (p piece) key() string {
	return p.slot + " " + string(p.typ) + lo.Ternary(p.list, "s", "")
}

// Values returns what a match of any of some wordings put in their slots.
func Values(wordings []Wording, m sentence.Match) (values []Value) {
	seen := map[string]bool{}
	for _, w := range wordings {
		for _, p := range slices.Concat(w.ways...) {
			if p.slot == "" || seen[p.slot] || !m.Has(p.key()) {
				continue
			}
			v := Value{p.slot, p.typ, p.list, m.Texts(p.key()), m.Span(p.key())}
			switch p.typ {
			case Currency:
				v.Texts = []string{m.Each(p.key())[0].Text("currency")}
			case Span:
				v.Texts = []string{v.Span.String()}
			default:
			}
			seen[p.slot], values = true, append(values, v)
		}
	}
	return values
}

// Sentence writes some values in the first way that holds just those.
func Sentence(wordings []Wording, values []Value) string {
	bySlot := lo.KeyBy(values, func(v Value) string { return v.Slot })
	fits := func(p piece) bool {
		v := bySlot[p.slot]
		return p.slot == "" || v.Type == p.typ && v.List == p.list && (p.typ != Choice || v.Texts[0] == p.word)
	}
	chosen := wordings[0].ways[0]
	for _, w := range slices.Backward(wordings) {
		for _, way := range slices.Backward(w.ways) {
			if lo.EveryBy(way, fits) && way.slots() == len(values) {
				chosen = way
			}
		}
	}
	return notice.Stop(chosen.write(false, func(p piece) string {
		text := notice.And(bySlot[p.slot].Texts)
		if (p.typ == Text || p.typ == Name) && !strings.ContainsAny(text, `"“”`) {
			return `"` + text + `"`
		}
		return text
	}))
}

func (w way) slots() int { return lo.CountBy(w, func(p piece) bool { return p.slot != "" }) }

// write returns a way without its full stop. A word with two forms follows the number before it.
func (w way) write(plural bool, fill func(piece) string) string {
	text := "I"
	for _, p := range w {
		word := p.word
		switch {
		case p.typ == Choice:
			continue
		case p.slot != "":
			if word = fill(p); p.typ == Number || p.typ == Count {
				plural = word != "1"
			}
		case p.plural != "" && plural:
			word = p.plural
		case word == "a" || word == "an":
			plural = false
		}
		text += lo.Ternary(word == "'s" || word == "," || word == ":", "", " ") + word
	}
	return text
}

// MostOutlines is how many sentences are shown for one action.
const MostOutlines = 5

// Outlines returns a sentence for each of the first few things that some wordings can
// say, with words in capitals for the player to fill in.
func Outlines(wordings []Wording) (outlines []string) {
	seen := map[string]bool{}
	for _, w := range wordings {
		for _, way := range slices.SortedStableFunc(slices.Values(w.ways), func(a, b way) int { return a.slots() - b.slots() }) {
			says := lo.FilterMap(way, func(p piece, _ int) (string, bool) { return p.slot + "=" + p.word, p.slot != "" })
			slices.Sort(says)
			if key := strings.Join(says, " "); !seen[key] && len(outlines) < MostOutlines {
				seen[key] = true
				outlines = append(outlines, way.write(false, placeholder)+".")
			}
		}
	}
	return outlines
}

// Outline returns the wording's fullest sentence, with words in capitals to fill in.
func (w Wording) Outline() string {
	return lo.MaxBy(w.ways, func(a, b way) bool { return a.slots() > b.slots() }).write(false, placeholder) + "."
}

func placeholder(p piece) string {
	word := lo.ValueOr(map[Type]string{Count: "NUMBER", Span: "SO MANY NDAYS"}, p.typ, strings.ToUpper(string(p.typ)))
	return word + lo.Ternary(p.list, "S", "")
}

// A Sample is one sentence of a wording.
type Sample struct {
	Sentence string
	// Opening is its words before the first slot that takes any words, if it has such a slot.
	Opening string
}

// Samples returns a sentence for each way through the wording, in the singular and the plural.
func (w Wording) Samples() (all []Sample) {
	for _, way := range w.ways {
		for _, plural := range []bool{false, true} {
			fill := func(p piece) string {
				return lo.Ternary(!plural && types[p.typ].sample == "3", "1", types[p.typ].sample)
			}
			sample := Sample{Sentence: way.write(plural, fill) + "."}
			if free := slices.IndexFunc(way, func(p piece) bool { return types[p.typ].free }); free >= 0 {
				sample.Opening = way[:free].write(plural, fill)
			}
			all = append(all, sample)
		}
	}
	return lo.Uniq(all)
}
