package script

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"croupier/internal/game"
)

// CheckRecords refuses an amendment that begins a record as another type, while it holds a value of
// the old one. The rule would fail when a player next used it. Its error is a *Failure.
func (rule Rule) CheckRecords(s *game.State, old Program) error {
	stored := memoryOf(s, rule.ID).Values
	if len(stored) == 0 || slices.Contains(rule.Occasions, RuleAmended) {
		return nil
	}
	before, err := start(old.Text)
	if err != nil {
		return err
	}
	now, err := start(rule.Text)
	if err != nil {
		return err
	}
	typeOf := func(raw json.RawMessage) string {
		if value, err := now.decode(raw); err == nil && string(raw) != "null" {
			return value.Type()
		}
		return ""
	}
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		held, wanted := typeOf(stored[key]), typeOf(now.firstValue(key))
		if held != "" && wanted != "" && held != wanted && wanted != typeOf(before.firstValue(key)) {
			return rule.FailAt(0, `the record %s holds a value of the type %s, and the new text begins it as one of the type %s; `+
				`give it a new name, or convert it in a reaction to "rule amended"`, recordName(key), held, wanted)
		}
	}
	return nil
}

func recordName(key string) string { return key[strings.LastIndex(key, "/")+1:] }

// firstValue returns what a record is declared with, or nil if a key is of no declared record.
func (r *run) firstValue(key string) json.RawMessage {
	switch kind, _, _ := strings.Cut(key, "/"); kind {
	case "shared":
		return r.sharedDefaults[recordName(key)]
	case "player":
		return r.playerDefaults[recordName(key)]
	}
	return nil
}
