package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"
	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/words"
)

// An output is what a run has to say. It is sent only once the run has succeeded.
type output struct {
	mark    game.Mark // where the run began
	post    notice.Body
	first   string // the first thing said, which is the post's subject
	letters []*letter
	decks   []newDeck
	bytes   int
}

type letter struct {
	to   game.PlayerID
	body notice.Body
}

func (o *output) spend(text string) error {
	if o.bytes += len(text) + 1; o.bytes > MostOutput {
		return fmt.Errorf("it says more than %d KiB in one run", MostOutput>>10)
	}
	return nil
}

// text is str().
func text(value starlark.Value) string {
	if s, isString := value.(starlark.String); isString {
		return string(s)
	}
	return value.String()
}

func texts(values starlark.Iterable) (all []string) {
	for value := range starlark.Elements(values) {
		all = append(all, text(value))
	}
	return all
}

// paragraph adds text, in which each line break stays one.
func (o *output) paragraph(b *notice.Body, said string) error {
	b.Gap()
	for line := range strings.Lines(said) {
		b.Line("%s", words.Plain(line))
	}
	return o.spend(said)
}

func say(r *run, c call) (starlark.Value, error) {
	var value starlark.Value
	if err := c.unpack("text", &value); err != nil {
		return nil, err
	}
	said := text(value)
	r.output.first = cmp.Or(r.output.first, words.Plain(said))
	return nil, r.output.paragraph(&r.output.post, said)
}

func suggest(r *run, c call) (starlark.Value, error) {
	var sentence string
	if err := c.unpack("sentence", &sentence); err != nil {
		return nil, err
	}
	r.output.post.Send(words.Plain(sentence))
	return nil, r.output.spend(sentence)
}

func tell(r *run, c call) (starlark.Value, error) {
	var to player
	var said string
	if err := c.unpack("player", &to, "text", &said); err != nil {
		return nil, err
	}
	at := slices.IndexFunc(r.output.letters, func(l *letter) bool { return l.to == to.id })
	if at < 0 {
		if at = len(r.output.letters); at == MostLetters {
			return nil, fmt.Errorf("it writes to more than %d players in one run", MostLetters)
		}
		r.output.letters = append(r.output.letters, &letter{to: to.id})
	}
	return nil, r.output.paragraph(&r.output.letters[at].body, said)
}

// send posts what was said, and every change to a balance. A rule's own words go only in the
// subject and within the frame, where a player who pastes the post cannot act by them.
func (r *run) send(lead string) {
	o, name, changes := &r.output, r.rule.Name, new(notice.Body)
	for _, recorded := range r.Since(o.mark) {
		if _, moved := recorded.Event.(game.BalanceMoved); moved {
			changes.Hang("", "    ", recorded.Line)
		}
	}
	if o.post.Append(changes); lead != "" || !o.post.Empty() {
		lead = cmp.Or(lead, "The house rule "+name+" has been applied")
		subject := lead
		if o.first != "" {
			subject = name + ": " + strings.TrimSuffix(notice.Excerpt(firstSentence(o.first), 70), ".")
		}
		r.Announce("{%[1]s|%[2]s}", subject, lead)
		r.closeDraws()
		r.Post().Append(&o.post)
	}
	for _, deck := range o.decks {
		deck.build(r.Act)
	}
	for _, l := range o.letters {
		if !r.Player(l.to).Left {
			mail := r.Write(l.to, "A note under the house rule "+name)
			mail.Lead.Line("The house rule %s has this for you alone.", name)
			mail.Content.Append(&l.body)
		}
	}
}

func firstSentence(said string) string {
	first, _, _ := strings.Cut(said, ". ")
	return first
}

// answer sends what a question said.
func (r *run) answer(sentence string) {
	b := r.Answer("Your question under the house rule " + r.rule.Name)
	b.Hang("> ", "> ", notice.Excerpt(sentence, 300))
	if b.Append(&r.output.post); r.output.post.Empty() {
		b.Line("The rule gave no answer.")
	}
}

func listed(_ *run, c call) (starlark.Value, error) {
	var items starlark.Iterable
	if err := c.unpack("items", &items); err != nil {
		return nil, err
	}
	return starlark.String(notice.And(texts(items))), nil
}

func plural(_ *run, c call) (starlark.Value, error) {
	var n int
	var noun string
	if err := c.unpack("number", &n, "noun", &noun); err != nil || noun == "" {
		return nil, cmp.Or(err, errors.New("plural() needs a noun"))
	}
	return starlark.String(notice.Count(n, noun)), nil
}

func sum(_ *run, c call) (starlark.Value, error) {
	var numbers starlark.Iterable
	if err := c.unpack("numbers", &numbers); err != nil {
		return nil, err
	}
	total := starlark.MakeInt(0)
	for value := range starlark.Elements(numbers) {
		n, isNumber := value.(starlark.Int)
		if !isNumber {
			return nil, fmt.Errorf("sum() adds numbers, and got a %s", value.Type())
		}
		total = total.Add(n)
	}
	return total, nil
}

// A Table is one that a rule adds to the report and the display.
type Table struct {
	Title    string     `json:"title"`
	Headings []string   `json:"headings"`
	Rows     [][]string `json:"rows"`
}

// DrawTables works out a rule's tables as the game stands. Its error is a *Failure.
func (rule Rule) DrawTables(s *game.State) ([]Table, error) {
	if len(rule.Tables) == 0 {
		return nil, nil
	}
	r, err := rule.begin(&game.Act{State: s})
	if err != nil {
		return nil, err
	}
	return r.drawTables()
}

func (r *run) drawTables() (all []Table, _ error) {
	r.readOnly, r.memory, r.output, r.asOf = true, openMemory(r.State, r.rule.ID), output{}, r.Now()
	size := 0
	for _, t := range r.tables {
		result, err := r.call(t.rows, false, nil)
		if err != nil {
			return nil, err
		}
		rows, isList := result.(*starlark.List)
		misshapen := r.declared.FailAt(int(t.rows.Position().Line), "%s() must return a list of at most %d rows, each a list of %s",
			t.rows.Name(), mostRows, notice.Count(len(t.headings), "cell"))
		if !isList || rows.Len() > mostRows {
			return nil, misshapen
		}
		drawn := Table{t.title, t.headings, [][]string{}}
		for row := range rows.Elements() {
			cells, isRow := row.(starlark.Sequence)
			if !isRow || cells.Len() != len(t.headings) {
				return nil, misshapen
			}
			drawn.Rows = append(drawn.Rows, lo.Map(slices.Collect(starlark.Elements(cells)), func(value starlark.Value, _ int) string {
				return cell(inWords(value))
			}))
			if size += len(strings.Join(drawn.Rows[len(drawn.Rows)-1], " ")); size > mostTabled {
				return nil, r.declared.FailAt(misshapen.Line, "its tables hold more than %d KiB", mostTabled>>10)
			}
		}
		all = append(all, drawn)
	}
	return all, nil
}

func cell(text string) string { return notice.WithoutAddresses(notice.Excerpt(text, mostCell)) }

// inWords writes a table's cell for a player, who should not have to read brackets.
func inWords(value starlark.Value) string {
	var items []string
	switch v := value.(type) {
	case starlark.NoneType:
	case *starlark.Dict:
		for key, held := range v.Entries() {
			items = append(items, text(key)+": "+text(held))
		}
	case *starlark.List, starlark.Tuple:
		items = texts(v.(starlark.Iterable))
	default:
		return text(value)
	}
	return cmp.Or(strings.Join(items, ", "), "-")
}
