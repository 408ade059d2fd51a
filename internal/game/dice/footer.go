package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Footer closes every list post, and links the posts into a chain.
type Footer struct {
	Post        int // list posts are numbered from 1, so that a gap shows
	Part, Parts int // of a post that was split for its size
	Digest      Digest
	Used        *Secret // behind this post's draws; nil if it has none
	Next        Commitment
}

// Lines returns the footer as it is posted.
func (f Footer) Lines() []string {
	head := fmt.Sprintf("# %s post %d", Scheme, f.Post)
	if f.Parts > 1 {
		head += fmt.Sprintf(" part %d/%d", f.Part, f.Parts)
	}
	if f.Used == nil {
		return []string{head, "# next " + f.Next.String()}
	}
	return []string{head + " digest " + string(f.Digest), "# used " + f.Used.String(), "# next " + f.Next.String()}
}

// Reasons why ReadFooter finds no footer.
var (
	ErrNoFooter = errors.New("this is not a footer")
	ErrCutShort = errors.New("its footer is cut short")
)

var footerHead = regexp.MustCompile(`^# ` + Scheme + ` post ([1-9]\d{0,8})(?: part ([1-9]\d{0,3})/([1-9]\d{0,3}))?(?: digest (\S+))?$`)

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
const FooterLines = 10
