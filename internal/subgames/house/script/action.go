package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/samber/lo"
	"go.starlark.net/starlark"

	"croupier/internal/game"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/house/wording"
)

// Perform runs one of the rule's actions for the Actor, who said the sentence. Its error is
// a *game.Refusal, a *Failure or an error of the Act, after which the caller must undo it.
func (rule Rule) Perform(a *game.Act, action Action, values []wording.Value, sentence string) error {
	r, err := rule.begin(a)
	if err != nil {
		return err
	}
	function, name := r.actions[action.Function], a.Name(a.Actor)
	named, err := r.arguments(function, values)
	if err != nil {
		return err
	}
	if err := rule.CheckLimit(a.State, action, a.Actor); err != nil {
		return err
	}
	r.readOnly, r.start, r.memory.actor = action.Question, max(a.Queued, a.Now()), a.Actor
	if _, err = r.call(function, true, starlark.Tuple{r.player(a.Actor)}, named...); err == nil {
		if action.OncePer != "" {
			r.memory.set(limitKey(action, a.Actor), json.RawMessage(strconv.FormatInt(int64(a.Now()), 10)))
		}
		switch {
		case action.Question:
			r.answer(sentence)
		case action.Sealed:
			b := a.Answer("Your sealed submission")
			b.Say("This was received under the house rule %s. %s", rule.Name, lo.Ternary(r.revealed,
				"The rule has now revealed submissions on the list.", "The list is not told what it says, until the rule reveals it."))
			b.Hang("> ", "> ", notice.Excerpt(sentence, 300))
			did := fmt.Sprintf("made a sealed submission under the house rule %s", rule.Name)
			err = r.finish(function, notice.Stop(name+" "+did), name+" has "+did)
		default:
			if r.output.first == "" {
				r.output.first = name + ": " + sentence
				r.output.post.Hang("> ", "> ", notice.Excerpt(sentence, 300))
			}
			err = r.finish(function, fmt.Sprintf("%s, under the house rule %s: %s", name, rule.Name, notice.Excerpt(sentence, 300)),
				fmt.Sprintf("%s has acted under the house rule %s", name, rule.Name))
		}
	}
	if failure, failed := errors.AsType[*Failure](err); failed && action.Sealed {
		failure.Secret = true
	}
	return err
}

// arguments gives each parameter its slot's value, its own default, or None.
func (r *run) arguments(function *starlark.Function, values []wording.Value) (named []starlark.Tuple, err error) {
	for i, name := range parameters(function) {
		var argument starlark.Value = starlark.None
		v, filled := lo.Find(values, func(v wording.Value) bool { return v.Slot == name })
		if i == 0 || !filled && function.ParamDefault(i) != nil {
			continue
		}
		var items []starlark.Value
		for _, text := range v.Texts {
			if argument, err = r.argument(v, text); err != nil {
				return nil, err
			}
			items = append(items, argument)
		}
		if v.List {
			argument = starlark.NewList(items)
		}
		named = append(named, starlark.Tuple{starlark.String(name), argument})
	}
	return named, nil
}

// mostSlot keeps a player from passing a rule's bounds with one long sentence.
const mostSlot = 500

func (r *run) argument(v wording.Value, text string) (starlark.Value, error) {
	number, notNumber := strconv.Atoi(text)
	switch {
	case len(text) > mostSlot:
		return nil, game.Refuse(Ruling, "A house rule takes at most %d characters of text at once.", mostSlot)
	case v.Type == wording.Player:
		player, err := r.RequirePlayer(text)
		return r.player(player.ID), err
	case v.Type == wording.Currency:
		asset, err := r.RequireAsset(text)
		return starlark.String(asset.Name), err
	case v.Type == wording.Span:
		if span := v.Span.In(r.State); span < game.Hour || span > longestWait*r.NWeek() {
			return nil, game.Refuse(Ruling, "A length of time runs from 1 hour to %d nweeks.", longestWait)
		}
		return starlark.MakeInt64(int64(v.Span.In(r.State))), nil
	case notNumber == nil && (v.Type == wording.Number || v.Type == wording.Count || v.Type == wording.Choice):
		return starlark.MakeInt(number), nil
	}
	return starlark.String(text), nil
}

func limitKey(action Action, player game.PlayerID) string {
	return fmt.Sprintf("last/%s/%d", action.Function, player)
}

// Limit says how often a player may take an action, as in "once each nweek", or returns "".
func (p Program) Limit(s *game.State, action Action) string {
	switch setting, isSetting := p.Setting(action.OncePer); {
	case action.OncePer == "":
		return ""
	case action.OncePer == "game":
		return "only once"
	case action.OncePer == "nday", action.OncePer == "nweek":
		return "once each " + action.OncePer
	case isSetting:
		return "once in " + s.Value(setting.Plain()).String()
	}
	return "once in " + action.OncePer
}

// CheckLimit refuses an action that the player has taken within its period.
func (rule Rule) CheckLimit(s *game.State, action Action, player game.PlayerID) error {
	var last, again game.Time
	if action.OncePer == "" || json.Unmarshal(memoryOf(s, rule.ID).Values[limitKey(action, player)], &last) != nil {
		return nil //nolint:nilerr // e has never taken it
	}
	span, _ := parseSpan(action.OncePer)
	switch setting, isSetting := rule.Setting(action.OncePer); {
	case action.OncePer == "game":
		return game.Refuse(Ruling, "Under the house rule %s, a player may do that only once, and %s has.", rule.Name, s.Name(player))
	case action.OncePer == "nday":
		again = NextDawn(s, last, false)
	case action.OncePer == "nweek":
		again = NextDawn(s, last, true)
	case isSetting:
		again = last.Add(s.Span(setting.Plain()))
	default:
		again = last.Add(s.Length(span))
	}
	if s.Now() >= again {
		return nil
	}
	return game.Refuse(Ruling, "Under the house rule %s, a player may do that %s. %s may do it again from %s.",
		rule.Name, rule.Limit(s, action), s.Name(player), s.When(again))
}

func refuse(r *run, c call) (starlark.Value, error) {
	var reason, instead string
	if err := c.unpack("reason", &reason, "instead?", &instead); err != nil {
		return nil, err
	}
	refusal := game.Refuse(Ruling, "%s", notice.Stop(notice.Excerpt(reason, 1000)))
	if instead != "" {
		refusal = refusal.Instead(notice.Stop(notice.Excerpt(instead, 300)))
	}
	return nil, r.stop(refusal)
}
