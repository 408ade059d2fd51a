package dice

import (
	"regexp"
	"strings"

	"croupier/internal/game/notice"
)

// An Entry is a statement in a post that a verifier reads:
//
//	# [roll] Alice rolls 3d6: 4 + 2 + 6 = 12
//
// It is also what the players read, so there is no second copy to disagree with
// it. The label comes first, so that no name can open a line.
type Entry struct {
	Label string // ASCII, without spaces or brackets
	Text  string
}

// more opens a line that carries on the entry above it.
const more = "# ... "

var opening = regexp.MustCompile(`^# \[([^\s\[\]]+)\] ?(.*)$`)

// Lines returns the entry as it is posted, for notice.Body.Verbatim.
func (e Entry) Lines() []string { return notice.Wrap("# ", more, "["+e.Label+"] "+e.Text) }

// ReadEntry reads the entry that opens lines, whose words must be one space
// apart. It returns how many lines that took: 0 if they open with no entry.
func ReadEntry(lines []string) (entry Entry, taken int) {
	if len(lines) == 0 {
		return Entry{}, 0
	}
	parts := opening.FindStringSubmatch(lines[0])
	if parts == nil {
		return Entry{}, 0
	}
	text := []string{parts[2]}
	for _, line := range lines[1:] {
		rest, continues := strings.CutPrefix(line, more)
		if !continues {
			break
		}
		text = append(text, rest)
	}
	return Entry{parts[1], strings.TrimSpace(strings.Join(text, " "))}, len(text)
}

// KeyLabel is the label of NewKey's entry.
const KeyLabel = "new-key"

// NewKey announces that the chain of commitments starts afresh, as it must after
// a restore. It belongs in the first post made under the new key.
func NewKey(first Commitment) Entry { return Entry{KeyLabel, "commitment " + first.String()} }
