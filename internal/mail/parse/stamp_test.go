package parse_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"croupier/internal/mail/parse"
)

func TestSharedStamp(t *testing.T) {
	const list, none = "list@example.test", -1
	noon := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	// Each hop is seconds after noon and whom it names, the latest first.
	for _, c := range []struct {
		name, hops string
		want       int
	}{
		{"the list's stamp", "103 bot, 102 -, 100 list, 99 -", 100},
		{"in an archive", "100 list, 99 -", 100},
		{"a subscriber's slow server", "900 -, 900 bot, 102 -, 100 list", 100},
		{"a slow server before the list", "103 bot, 102 -, 100 list, 5 -", 100},
		{"a forged stamp under the list's", "103 bot, 102 -, 100 list, 5 list", 100},
		{"a forged stamp where the list names nobody", "103 bot, 102 -, 100 -, 5 list", 100},
		{"and forged hops above it", "103 -, 102 -, 100 -, 7 bot, 6 -, 5 list", 100},
		{"forged hops that creep back", "103 -, 100 -, 92 -, 84 -, 76 list", 92},
		{"a forged stamp from the future", "103 bot, 102 -, 100 -, 9999 list", 100},
		{"a post to the list's alias", "103 bot, 102 bot, 100 alias, 5 list", 100},
		{"a post held for a moderator", "903 bot, 900 -, 100 list", 900},
		{"a list that names nobody", "103 bot, 102 -, 100 -, 98 -", 98},
		{"only the mailbox's hops", "103 -, 103 bot", none},
	} {
		var raw strings.Builder
		for hop := range strings.SplitSeq(c.hops, ", ") {
			var seconds int
			var to string
			_, _ = fmt.Sscan(hop, &seconds, &to)
			clause := map[bool]string{true: "\n\tfor <" + to + "@Example.test>"}[to != "-"]
			fmt.Fprintf(&raw, "Received: by mx.example.test%s; %s\n", clause, noon.Add(time.Duration(seconds)*time.Second).Format(time.RFC1123Z))
		}
		at, found := parse.ReadPassage([]byte(raw.String() + "From: alice@example.test\n\nI roll.\n")).Trail.SharedStamp(list)
		if got := int(at.Sub(noon).Seconds()); found != (c.want != none) || found && got != c.want {
			t.Errorf("%s: got %d, %v, want %d", c.name, got, found, c.want)
		}
	}
}

func TestMailmansStamp(t *testing.T) {
	for file, want := range map[string]string{"plain": "06:08:12", "plain-wrap_message": "06:08:23"} {
		raw, err := os.ReadFile("../../../testdata/mailman3/" + file + ".eml")
		if err != nil {
			t.Fatal(err)
		}
		trail := parse.ReadPassage(raw).Trail
		byList, _ := trail.ListStamp("spoon-business@lists.example.test")
		shared, _ := trail.SharedStamp("spoon-business@lists.example.test")
		if shared.Format(time.TimeOnly) != want || !byList.Equal(shared) {
			t.Errorf("%s: got %v and %v, want %s", file, byList, shared, want)
		}
	}
}
