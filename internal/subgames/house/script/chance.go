package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
)

func (r *run) label() string { return fmt.Sprintf("rule-%d", r.rule.ID) }

// throw rolls in the open, and posts the line that verify checks.
func (r *run) throw(who string, handful dice.Handful) (dice.Roll, error) {
	if r.rolls++; r.rolls > MostRolls {
		return dice.Roll{}, fmt.Errorf("it rolls more than %d times in one run", MostRolls)
	}
	thrown, label, err := r.Throw(r.label(), handful)
	if err != nil {
		return thrown, r.stop(err)
	}
	r.drew = true
	r.output.post.Verbatim(dice.Rolled(label, who, thrown).Lines()...)
	return thrown, r.output.spend(thrown.Sum())
}

func roll(r *run, c call) (starlark.Value, error) {
	var written string
	var by player
	if err := c.unpack("dice", &written, "by??", &by); err != nil {
		return nil, err
	}
	if written = strings.ReplaceAll(strings.ToLower(written), " ", ""); strings.HasPrefix(written, "d") {
		written = "1" + written
	}
	handful, spelt := dice.ParseHandful(written)
	impossible := func(term dice.Term) bool { return term.Count == 0 || term.Sides < 1 || term.Sides > dice.MostSides }
	if !spelt || len(written) > 40 || handful.Size() > dice.MostShown || slices.ContainsFunc(handful.Terms(), impossible) {
		return nil, fmt.Errorf(`roll() takes 1 to %d dice of up to %d sides, as in "2d6+1", and not %q`, dice.MostShown, dice.MostSides, written)
	}
	who := r.rule.Name
	if by.id != 0 {
		who = by.String()
	}
	r.output.post.Gap()
	thrown, err := r.throw(who, handful)
	return starlark.MakeInt(thrown.Total), err
}

// pick posts which faces stand for which option, so that the choice can be checked from the post alone.
func pick(r *run, c call) (starlark.Value, error) {
	var options starlark.Iterable
	if err := c.unpack("options", &options); err != nil {
		return nil, err
	}
	var choices []starlark.Value
	var lastFaces []int
	var key []string
	sides := 0
	for option := range starlark.Elements(options) {
		weight := 1
		if weights, weighted := options.(*starlark.Dict); weighted {
			given, _, _ := weights.Get(option)
			if err := starlark.AsInt(given, &weight); err != nil || weight < 0 {
				return nil, fmt.Errorf("the weight of %s must be a number, and not negative", option)
			}
		}
		if weight == 0 {
			continue
		}
		faces := fmt.Sprint(sides + 1)
		if sides += weight; weight > 1 {
			faces += fmt.Sprintf("-%d", sides)
		}
		choices, lastFaces = append(choices, option), append(lastFaces, sides)
		key = append(key, faces+": "+notice.Excerpt(text(option), 60))
	}
	if sides == 0 {
		return nil, errors.New("there is nothing to pick from; check that first")
	} else if sides > dice.MostSides {
		return nil, fmt.Errorf("the weights come to more than %d", dice.MostSides)
	}
	if err := r.output.paragraph(&r.output.post, notice.Stop("A die picks one of these. "+strings.Join(key, "; "))); err != nil {
		return nil, err
	}
	thrown, err := r.throw(r.rule.Name, dice.Handful{Count: 1, Sides: sides})
	chosen, _ := slices.BinarySearch(lastFaces, thrown.Total)
	r.output.post.Verbatim(dice.Picked(r.label(), key[chosen]).Lines()...)
	return choices[chosen], err
}

// closeDraws adds the checksum of all that a run has said since its first roll. Archives
// rewrite addresses, so words that hold one go without.
func (r *run) closeDraws() {
	var said strings.Builder
	rolled := false
	for line := range strings.Lines(r.output.post.String()) {
		if strings.HasPrefix(line, "# ") {
			rolled = true
		} else if rolled {
			said.WriteString(line)
		}
	}
	if strings.TrimSpace(said.String()) != "" && !strings.Contains(said.String(), "@") {
		r.output.post.Verbatim(dice.Worded(r.label(), said.String()).Lines()...)
	}
}
