package booster

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/subgames/cards/card"
	"croupier/internal/words"
)

// ErrNoList says that a booster cannot be checked, which is not to say that it is wrong.
var ErrNoList = errors.New("the post with its set's list is missing")

// IsList reports whether an entry is a set's list.
func IsList(entry dice.Entry) bool { return entry.Label == listLabel }

// IsPack reports whether an entry is a booster.
func IsPack(entry dice.Entry) bool { return strings.HasPrefix(entry.Label, packLabel) }

// A Checker checks boosters against the lists that were posted before them. Its
// zero value knows no list.
type Checker struct {
	lists map[string]List // the latest of each set, by its posted fingerprint
}

var (
	cited  = regexp.MustCompile(`"([^"]+)" \(list ([0-9a-f]{8})\)(.*)$`)
	listed = regexp.MustCompile(`"([^"]+)"|(\pL[\pL ]*):`)
)

// citedIn splits an entry around the words that name a list.
func citedIn(entry dice.Entry) (set, fingerprint, rest string, err error) {
	parts := cited.FindStringSubmatch(words.Plain(entry.Text))
	if parts == nil {
		return "", "", "", errors.New("it does not name a set and its list")
	}
	return parts[1], parts[2], strings.TrimSpace(parts[3]), nil
}

// ErrGarbled says that a list's names do not give its fingerprint, but that an archive
// which knows only ASCII could be the cause. Its boosters can be checked all the same.
var ErrGarbled = errors.New(`some of its letters seem to have been turned into "?"`)

// List learns a set's list. It fails if the names do not give the posted fingerprint.
func (c *Checker) List(entry dice.Entry) error {
	set, fingerprint, rest, err := citedIn(entry)
	if err != nil {
		return err
	}
	list, rarity := List{Set: set}, 0
	for _, match := range listed.FindAllStringSubmatch(rest, -1) {
		if match[1] == "" {
			rarity = rarityCalled(match[2])
		} else if rarity > 0 {
			list.Names[rarity-1] = append(list.Names[rarity-1], match[1])
		}
	}
	if !list.gives(fingerprint) && !list.unescaped().gives(fingerprint) {
		err = fmt.Errorf("the cards shown for %s make list %s, not list %s", set, list.Fingerprint(), fingerprint)
		if !notice.Garbled(entry.Text) {
			return err
		}
		err = fmt.Errorf("%w: %w", err, ErrGarbled)
	}
	if c.lists == nil {
		c.lists = map[string]List{}
	}
	maps.DeleteFunc(c.lists, func(_ string, earlier List) bool { return earlier.Set == set })
	c.lists[fingerprint] = list
	return err
}

func (l List) unescaped() List {
	l.Set = notice.Unescape(l.Set)
	for i, names := range l.Names {
		l.Names[i] = lo.Map(names, func(name string, _ int) string { return notice.Unescape(name) })
	}
	return l
}

// gives reports whether the list has that fingerprint. Earlier releases posted a set
// named "Wait.. What" as "Wait. What", so each such stop is tried both ways.
func (l List) gives(fingerprint string) bool {
	const mostStops = 8
	parts := strings.SplitN(l.Set, ". ", mostStops+1)
	for doubled := range 1 << (len(parts) - 1) {
		l.Set = parts[0]
		for i, part := range parts[1:] {
			l.Set += strings.Repeat(".", 1+doubled>>i&1) + " " + part
		}
		if l.Fingerprint() == fingerprint {
			return true
		}
	}
	return false
}

func rarityCalled(name string) int {
	for rarity := 1; rarity <= card.Rarities; rarity++ {
		if card.RarityName(rarity) == name {
			return rarity
		}
	}
	return 0
}

// Pack draws a booster again, from the stream of the entry's label, and compares
// the cards. The error is ErrNoList unless the latest list of the set is the one named.
func (c *Checker) Pack(entry dice.Entry, stream *dice.Stream) error {
	mix, err := mixIn(entry.Label)
	if err != nil {
		return err
	}
	set, fingerprint, shown, err := citedIn(entry)
	if err != nil {
		return err
	}
	list, known := c.lists[fingerprint]
	if !known || !notice.Alike(list.Set, set) {
		return fmt.Errorf("%w (%s, list %s)", ErrNoList, set, fingerprint)
	}
	if lacking := list.Lacks(mix); len(lacking) > 0 {
		return fmt.Errorf("list %s of %s has no %s card", fingerprint, set, notice.Or(lacking))
	}
	lines := list.contents(list.Open(mix, stream))
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, more)
	}
	if drawn := words.Plain(strings.Join(lines, " ")); !notice.Alike(drawn, shown) {
		return fmt.Errorf("the secret gives other cards: %s", drawn)
	}
	return nil
}

func mixIn(label string) (Mix, error) {
	const most = 1000 // of one rarity; far more than the settings allow
	var m Mix
	_, written, _ := strings.Cut(label, ":")
	_, err := fmt.Sscanf(written, mixFormat, &m[0], &m[1], &m[2], &m[3], &m[4])
	if err != nil || slices.Min(m[:]) < 0 || slices.Max(m[:]) > most {
		return m, errors.New("its label does not end with a mix of rarities, such as 8-5-4-2-1")
	}
	return m, nil
}
