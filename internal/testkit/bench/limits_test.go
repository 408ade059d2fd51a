package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"croupier/internal/language/sentence"
	"croupier/internal/mail/parse"
	"croupier/internal/mail/parse/htmltext"
	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/testkit/transcript"
)

// What the manual promises of any one mail.
const (
	mostMiB     = 150
	mostSeconds = 2
	mostPosts   = 3
	mostSentKB  = 400
)

// fill repeats a unit between two ends, up to a size and the limit on lines.
func fill(size int, before, unit, after string) string {
	times := (size - len(before) - len(after) - 1) / len(unit)
	if lines := strings.Count(unit, "\n"); lines > 0 && size <= parse.MaxText {
		times = min(times, (parse.MaxLines-10)/lines)
	}
	return before + strings.Repeat(unit, times) + after
}

func text(before, unit, after string) func() string {
	return func() string { return "\n" + fill(sentence.MaxText, before, unit, after) }
}

func repeated(unit string, times int) func() string {
	return func() string { return "\n" + strings.Repeat(unit, times) }
}

func html(before, unit string) func() string {
	return func() string { return "Content-Type: text/html\n\n" + fill(parse.MaxText, before, unit, "") }
}

func field(name, unit string, size int) func() string {
	return func() string { return fill(size, name+": ", unit, "\n\nI roll 2d6.\n") }
}

// nested puts an attachment, as large as may be, inside levels that each open and close so.
func nested(levels int, open, shut string) func() string {
	return func() (mail string) {
		var end string
		for level := range levels {
			name := strings.NewReplacer("$", fmt.Sprintf("level%02d", level))
			mail, end = mail+name.Replace(open), name.Replace(shut)+end
		}
		return fill(parse.MaxSize-1000, mail+"Content-Type: image/png\n\n", strings.Repeat("A", 75)+"\n", end)
	}
}

const (
	multipart = "Content-Type: multipart/mixed; boundary=$\n\n--$\n"
	longCard  = "Name: Card\nType: Thing\nAP: 1\nText: "
	chat      = "I think that the proposal goes too far, but I can see why Bob wants it. When I joined, we had no such rule, and I do not remember any trouble.\n" +
		"I take the point about quorum. I would like to hear what the others make of it before I vote, and I will be away until Monday.\n" +
		"I agree with most of what was said, though I put less weight on precedent than you do. I have no strong view on the rest.\n\n"
)

// awkwardMail is the rest of a list post from an officer, each at or past a limit.
var awkwardMail = []struct {
	name string
	rest func() string
}{
	{"ordinary", repeated("I roll 2d6.", 1)},
	{"prose", text("I roll 2d6.\n\n", "I have read the proposal, and I find it wanting in most respects.\n", "")},
	{"chat", text("I roll 2d6.\n\n", chat, "")},
	{"list-3KB", func() string { return "\nI play " + strings.Repeat("Duct Tape and ", 220) + "zzz ?x." }},
	{"list-of-plays", text("I play ", "Duct Tape and ", "zzz ?x.")},
	{"list-of-players", text("I challenge ", "Bob, ", "zzz to a Battle.")},
	{"deck-list", text("I create a deck named Big with:\n", "1 Duct Tape\n", "")},
	{"deck-lists", text("", "I create a deck named Big with "+strings.Repeat("1 Duct Tape, ", 200)+"and 1 Rock.\n", "")},
	{"trade-lists", text("I offer Bob ", "2 Duct Tape and ", "1 Genechip for zzz ?x.")},
	{"chain", text("I roll 2d6", " and I roll 2d6", " zzz.")},
	{"short-sentences", text("", "I do. ", "")},
	{"near-misses", text("", "I challenge Zebedee to a Duel for 3. ", "")},
	{"subjects", text("", "I ", "")},
	{"conditions", text("", "If Bob has 3 Amplitude, ", "I roll 2d6.")},
	{"sums", text("I roll 1d6", "+1d6", ".")},
	{"marks", text("I roll ", "(", "")},
	{"quotation-marks", text("", `"a `, "")},
	{"one-word", text("I play ", "a", ".")},
	{"combining-marks", text("I build a deck named a", "\u0301", " from my library.")},
	{"bullets", text("I do the following:\n", "- a\n", "")},
	{"quotes", text("TTttPF\n", "> I play Duct Tape and\nb\n", "")},
	{"card-text", text("Please check this card:\n\n"+longCard, "Draw a card and ", "win.")},
	{"card-texts", text("Please check these cards:\n\n", longCard+strings.Repeat("If you do, draw a card and ", 30)+"zzz.\n\n", "")},
	{"cards-enacted", text("I enact these cards:\n\n", longCard+strings.Repeat("Each opponent discards a card. ", 40)+"\n\n", "")},
	{"repeated-reason", text("I adjust Bob's Genechips by 1 100 times, because ", "so ", ".")},
	{"rolls", repeated("I roll 100d1000000 100 times.\n", 5)},
	{"boosters", repeated("I buy 100 boosters of Core.\n", 500)},
	{"invitations", repeated("I challenge Bob to a Battle 100 times.\n", 5)},
	{"sets", repeated("I request the set Core.\n", 500)},
	{"hands", repeated("I request my hand.\n", 500)},
	{"reports", repeated("I publish the Duel report.\n", 500)},
	{"held-actions", repeated("I adjust Bob's Genechips by 1. I request the set Core.\n", 250)},
	{"html-deep", html(strings.Repeat("<div>", htmltext.MaxDepth-2), "<b>a</b>")},
	{"html-quotes", html(strings.Repeat("<blockquote>", htmltext.MaxDepth-2), "a<br>")},
	{"html-misnested", html("", "<b><blockquote></b>a</blockquote></b>")},
	{"html-attributes", html("<p ", "a=b ")},
	{"attachment", nested(1, multipart, "--$--\n")},
	{"mime-deep", nested(mimepart.MaxDepth, multipart, "--$--\n")},
	{"mime-unclosed", nested(mimepart.MaxDepth, multipart, "")},
	{"mime-too-deep", nested(5*mimepart.MaxDepth, multipart, "--$--\n")},
	{"enclosed-mail", nested(mimepart.MaxDepth, "Content-Type: message/rfc822\n\nFrom: a@example.test\n", "")},
	{"mime-fields", func() string {
		return fill(parse.MaxSize-1000, "Content-Type: multipart/mixed; boundary=b\n\n", "--b\n"+strings.Repeat("A:\n", 60_000)+"\na\n", "--b--\n")
	}},
	{"header-addresses", field("Cc", "a@b.test, ", mimepart.MaxHeader-1000)},
	{"header-broken-addresses", field("Cc", `"(<a`, mimepart.MaxHeader-1000)},
	{"header-references", field("In-Reply-To", "<a@b> ", mimepart.MaxHeader-1000)},
	{"header-encoded-words", field("Subject", "=?koi8-r?q?=C1?= ", mimepart.MaxHeader-1000)},
	{"header-too-long", field("References", "<a@b>\n ", parse.MaxSize-1000)},
	{"text-too-long", func() string { return "\n" + fill(parse.MaxSize-1000, "", "I roll. ", "") }},
	{"mail-too-large", func() string { return "\n" + fill(4*parse.MaxSize, "", "I roll.\n", "") }},
}

// BenchmarkLimits has the binary ingest each awkward mail under the kernel's caps on its
// memory and processor time, and fails if one costs more than the manual says. It needs Linux.
func BenchmarkLimits(b *testing.B) {
	croupier(b, "--version")
	g := transcript.New(b, 0)
	g.Must("", "I appoint Alice as Recordkeeper. I set Alice's Genechips to 1000000.")
	for _, name := range []string{"Alice", "Bob"} {
		g.Must(name, "I become a Card Player. I buy a booster of Core. I build a deck named Main from my library.")
	}
	g.Must("Alice", "I challenge Bob to a Battle.")
	g.Must("Bob", "I accept the Battle.")
	header := fmt.Sprintf("From: alice@example.test\nTo: %s\nList-Id: <%s>\nMessage-ID: <awkward@example.test>\n", transcript.List, g.Config.List.ID)
	g.Restart() // which empties SQLite's log into the file
	for _, mail := range awkwardMail {
		b.Run(mail.name, func(b *testing.B) {
			dir, file := b.TempDir(), filepath.Join(b.TempDir(), "awkward.eml")
			must(b, errors.Join(os.CopyFS(dir, os.DirFS(g.Dir)), os.WriteFile(file, []byte(header+mail.rest()), 0o600)))
			mib, seconds := underCaps(b, "ingest", "--dir", dir, "--at", transcript.Start.Format(time.RFC3339), file)
			posts, sentKB := sentSince(b, dir, len(g.Sent))
			for unit, figure := range map[string]float64{"peak-MiB": mib, "seconds": seconds, "posts": posts, "sent-KB": sentKB, "ns/op": 0} {
				b.ReportMetric(figure, unit)
			}
			if mib > mostMiB || seconds > mostSeconds || posts > mostPosts || sentKB > mostSentKB {
				b.Errorf("it took %.0f MiB and %.2f s, and sent %.0f posts and %.0f KB in all", mib, seconds, posts, sentKB)
			}
		})
	}
}

// underCaps runs the binary with 512 MiB of data and 10 s of processor time, and returns its
// peak resident memory and processor time. GNU time measures them, since a child of
// this process would start with this one's peak.
func underCaps(b *testing.B, args ...string) (mib, seconds float64) {
	const script = `ulimit -d 524288 && ulimit -t 10 && exec /usr/bin/time -f '%M %U %S' "$@" >/dev/null`
	ctx, cancel := context.WithTimeout(b.Context(), 2*time.Minute)
	defer cancel()
	printed, err := exec.CommandContext(ctx, "sh", append([]string{"-c", script, "sh", filepath.Join(*library, "croupier")}, args...)...).CombinedOutput()
	var kib, user, system float64
	if _, unread := fmt.Sscan(string(printed), &kib, &user, &system); err != nil || unread != nil {
		b.Fatalf("%v: %.300s", err, printed)
	}
	return kib / 1024, user + system
}

func sentSince(b *testing.B, dir string, before int) (posts, kb float64) {
	p, err := pipeline.Open(dir)
	must(b, err)
	must(b, errors.Join(p.Store.View(func(tx *store.Tx) error {
		for _, mail := range tx.WrittenAfter(before) {
			if kb += float64(len(mail.Body)) / 1000; !mail.Private {
				posts++
			}
		}
		return nil
	}), p.Close()))
	return posts, kb
}
