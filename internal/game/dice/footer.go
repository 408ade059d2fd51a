package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
)

// A Footer closes every list post, and links the posts into a chain.
type Footer struct {
	Post        int // list posts are numbered from 1, so that a gap shows
	Part, Parts int // of a post that was split for its size
	Digest      Digest
	Used        *Secret // behind this post's draws; nil if it has none
	Next        Commitment
	Round       *Round // nil unless the post draws under BeaconScheme
}

// Schemes is how the name of every scheme begins, and FooterMark how every footer does.
const (
	Schemes    = "croupier-dice-"
	FooterMark = "# " + Schemes
)

// Stream starts the post's draw with that label. The post must reveal a secret.
func (f Footer) Stream(label string) *Stream {
	if f.Round != nil {
		return f.Round.Stream(*f.Used, label)
	}
	return f.Used.Stream(f.Digest, label)
}

// Lines returns the footer as it is posted.
func (f Footer) Lines() []string {
	head := fmt.Sprintf("# %s post %d", lo.Ternary(f.Round == nil, Scheme, BeaconScheme), f.Post)
	if f.Parts > 1 {
		head += fmt.Sprintf(" part %d/%d", f.Part, f.Parts)
	}
	if f.Used != nil || f.Round != nil {
		head += " digest " + string(f.Digest)
	}
	lines := []string{head}
	if r := f.Round; r != nil {
		lines = append(lines,
			fmt.Sprintf("# stamp %s %s", r.Stamp.At.Format(time.RFC3339), r.Stamp.Source),
			fmt.Sprintf("# round %d of %s", r.Number, r.Chain),
			"# signature "+r.Signature.String()) // wider than a notice, so that it can be looked up as it is
	}
	if f.Used != nil {
		lines = append(lines, "# used "+f.Used.String())
	}
	return append(lines, "# next "+f.Next.String())
}

// InFooter reports whether a line is one of a footer's, below its first.
func InFooter(line string) bool {
	return slices.ContainsFunc([]string{"# used", "# next", "# stamp", "# round", "# signature"}, func(opening string) bool {
		return strings.HasPrefix(line, opening)
	})
}

// Reasons why ReadFooter finds no footer.
var (
	ErrNoFooter = errors.New("this is not a footer")
	ErrCutShort = errors.New("its footer is cut short")
)

var footerHead = regexp.MustCompile(`^` + FooterMark + `[12] post ([1-9]\d{0,8})(?: part ([1-9]\d{0,3})/([1-9]\d{0,3}))?(?: digest (\S+))?$`)

// ReadFooter reads the footer that opens lines, whose words must be one space
// apart. With any error but ErrNoFooter, the post's number and part are known.
func ReadFooter(lines []string) (Footer, error) {
	head := footerHead.FindStringSubmatch(lines[0])
	if head == nil {
		return Footer{}, ErrNoFooter
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // the pattern admits only digits, or nothing
		return max(n, 1)
	}
	f := Footer{Post: number(head[1]), Part: number(head[2]), Parts: number(head[3]), Digest: Digest(head[4])}
	// A mail client may have wrapped the long lines.
	words := strings.Fields(strings.Join(lines[1:min(len(lines), FooterLines)], " "))
	if strings.HasPrefix(lines[0], "# "+BeaconScheme) {
		var err error
		if f.Round, words, err = readRound(words); err != nil {
			return f, err
		}
	}
	if len(words) >= 3 && words[0] == "#" && words[1] == "used" {
		f.Used = new(Secret)
		if err := f.Used.UnmarshalText([]byte(words[2])); err != nil {
			return f, fmt.Errorf("its secret cannot be read: %w", err)
		}
		words = words[3:]
	}
	if len(words) < 3 || words[0] != "#" || words[1] != "next" {
		return f, ErrCutShort
	}
	if err := f.Next.UnmarshalText([]byte(words[2])); err != nil {
		return f, fmt.Errorf("its commitment cannot be read: %w", err)
	}
	return f, nil
}

// FooterLines is the most that a footer takes, wrapped and with blank lines between.
const FooterLines = 20

var roundText = regexp.MustCompile(`^# stamp (\S+) (\S+) # round ([1-9]\d{0,14}) of ([0-9a-f]{8}) # signature (\S+)$`)

// readRound reads a footer's round, and returns the words that follow it.
func readRound(words []string) (_ *Round, rest []string, err error) {
	const length = 12
	if len(words) < length {
		return nil, nil, ErrCutShort
	}
	parts := roundText.FindStringSubmatch(strings.Join(words[:length], " "))
	if parts == nil {
		return nil, nil, errors.New("its round cannot be read")
	}
	r := &Round{Chain: parts[4], Stamp: Stamp{Source: Source(parts[2])}}
	r.Number, _ = strconv.ParseInt(parts[3], 10, 64) // the pattern admits only a number
	if r.Stamp.At, err = time.Parse(time.RFC3339, parts[1]); err != nil || r.Stamp.Source.Delay() == 0 {
		return nil, nil, errors.New("its stamp cannot be read")
	}
	if err := r.Signature.UnmarshalText([]byte(parts[5])); err != nil {
		return nil, nil, fmt.Errorf("its round's signature cannot be read: %w", err)
	}
	return r, words[length:], nil
}
