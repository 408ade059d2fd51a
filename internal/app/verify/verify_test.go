package verify_test

import (
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"croupier/internal/app/verify"
	"croupier/internal/game/dice"
	"croupier/internal/mail/compose"
)

// TestSeason shares one game among its tests, since playing it takes the time.
func TestSeason(t *testing.T) {
	posts := postsOf(playSeason(t))
	whole := check(t, posts.mbox(t))
	got, text := whole.Checked, posts.pasted()
	if !whole.Passed() || len(whole.Unchecked)+len(whole.SetAside) > 0 {
		t.Fatalf("an honest season:\n%s", whole)
	}
	rolls := len(regexp.MustCompile(`# \[(roll|duel|order|battle)\S*\] .* rolls (\d+-)?\d+d\d+`).FindAllString(strings.ReplaceAll(text, "\n# ... ", " "), -1))
	if got.Posts != len(posts) || got.Secrets != strings.Count(text, "# used ")+1 || got.Rolls != rolls || got.Boosters != 3 ||
		got.Battles != 1 || got.InBattles.Shuffles != 2 || got.InBattles.Picks == 0 || got.PlaysShown == 0 || got.PlaysShown != got.InBattles.Plays {
		t.Errorf("of %d posts and %d rolls, it checked %+v", len(posts), rolls, got)
	}
	t.Run("changes", func(t *testing.T) { testChanges(t, posts) })
	t.Run("every digit", func(t *testing.T) { testEveryDigit(t, posts) })
	t.Run("gaps", func(t *testing.T) { testGaps(t, posts) })
	t.Run("journeys", func(t *testing.T) { testJourneys(t, posts, got) })
	t.Run("forgeries", func(t *testing.T) { testForgeries(t, posts, got) })
	t.Run("python", func(t *testing.T) { testPython(t, posts, got) })
}

// change returns an edit of what the pattern's group first matches.
func change(pattern string, to func(string) string) func(string) string {
	return func(body string) string {
		at := regexp.MustCompile(pattern).FindStringSubmatchIndex(body)
		if at == nil {
			return body
		}
		return body[:at[2]] + to(body[at[2]:at[3]]) + body[at[3]:]
	}
}

func otherDigit(digit string) string { return map[bool]string{true: "2", false: "1"}[digit == "1"] }

func to(text string) func(string) string { return func(string) string { return text } }

func otherCard(name string) string {
	return map[bool]string{true: "C", false: "B"}[name == "B"]
}

var (
	oneDie         = change(`Bob rolls 3d6: (\d)`, otherDigit)
	oneBoosterCard = change(`Very Rare: 1 "([^"]+)"`, to("Pickpocket"))
	oneSecret      = change(`# used (.)`, otherDigit)
)

func wrongPosts(r verify.Report) (posts []int) {
	for _, f := range r.Wrong {
		posts = append(posts, f.Post)
	}
	return slices.Compact(posts)
}

func testChanges(t *testing.T, posts season) {
	for _, c := range []struct {
		name, in string
		edit     func(string) string
		says     string
	}{
		{"a die", "Bob rolls 3d6", oneDie, "the secret gives"},
		{"a die, and its total to match", "Bob rolls 3d6", change(`Bob rolls 3d6: (.*)`, to("6 + 6 + 6 = 18")), "the secret gives"},
		{"a die dropped", "Bob rolls 3d6", change(`Bob rolls (3d6: \d \+ \d \+ \d = \d+)`, func(roll string) string {
			return fmt.Sprintf("2d6: %s = %d", roll[5:10], roll[5]-'0'+roll[9]-'0')
		}), "the secret gives"},
		{"a score in a later post", "Alice rolls 3d6", change(`Bob scores (\d+)`, to("19")), "eir dice come to"},
		{"a tie die", "to subtract", change(`to subtract: -?\d+ - (\d)`, otherDigit), "the secret gives"},
		{"a booster card", "[booster-", oneBoosterCard, "other cards"},
		{"a set's list", "[set]", change(`Very Rare: "([^"]+)"`, to("Pickpocket")), "does not add up"},
		{"a secret", "Bob rolls 3d6", oneSecret, "committed to"},
		{"a secret cut short", "Bob rolls 3d6", change(`# used (.)`, to("")), "damaged"},
		{"a digest", "Bob rolls 3d6", change(`digest (.)`, otherDigit), "the secret gives"},
		{"the commitment after a draw", "Bob rolls 3d6", change(`# next (.)`, otherDigit), "commitment"},
		{"the commitment before a draw", "challenged Bob to a Duel", change(`# next (.)`, otherDigit), "commitment"},
		{"a drawn card", "# r1 ", change(` 1d:\d*([A-Z])`, otherCard), "the secret makes card"},
		{"a move dropped", "# r1 ", change(`(# r2 .*\n)`, to("")), "part of the record is missing"},
		{"a Battle's secret", "and secret", change(`and secret\n# \.\.\. (.)`, otherDigit), "committed to"},
		{"a card shown as played", `] Alice plays "|] Bob plays "`, change(`\] \w+ plays "([^"]+)"`, to("Royal Flush")), "no such play"},
	} {
		at := slices.IndexFunc(posts, func(m compose.Mail) bool {
			return slices.ContainsFunc(strings.Split(c.in, "|"), func(text string) bool { return strings.Contains(m.Body, text) })
		})
		changed := posts.edited(t, at, c.edit)
		for _, text := range []string{changed.mbox(t), changed.pasted()} {
			report := check(t, text)
			if report.Passed() || !slices.Equal(wrongPosts(report), []int{at + 1}) || !strings.Contains(report.Wrong[0].Text, c.says) {
				t.Errorf("%s, in post %d:\n%s", c.name, at+1, report)
			}
		}
	}
}

// testEveryDigit changes each digit of a post's rolls in turn.
func testEveryDigit(t *testing.T, posts season) {
	at := posts.with(t, "40d20-3")
	alone, body := posts[at:at+1], posts[at].Body
	from, end := strings.Index(body, "# [roll]"), strings.Index(body, " in all")
	for i := from; i < end; i++ {
		if digit := body[i : i+1]; digit >= "0" && digit <= "9" {
			changed := alone.edited(t, 0, to(body[:i]+otherDigit(digit)+body[i+1:]))
			if report := check(t, changed.pasted()); len(report.Wrong) == 0 {
				t.Errorf("not caught:\n%s", changed.pasted())
			}
		}
	}
}

func testGaps(t *testing.T, posts season) {
	for at := range len(posts) - 1 {
		report := check(t, slices.Delete(slices.Clone(posts), at, at+1).pasted())
		located := func(f verify.Finding) bool { return f.Post == at+1 && strings.Contains(f.Text, "missing") }
		if !report.Passed() || !slices.ContainsFunc(report.Unchecked, located) {
			t.Errorf("without post %d:\n%s", at+1, report)
		}
	}
	running := check(t, posts[:posts.with(t, "and secret")].pasted())
	if !running.Passed() || len(running.Unchecked) != 1 || !strings.Contains(running.Unchecked[0].Text, "Battle 1 is still running") {
		t.Errorf("before the Battle's end:\n%s", running)
	}
	for _, nothing := range []string{"", "I roll 3d6.\n", posts[:3].pasted()} {
		if report := check(t, nothing); report.Passed() || !strings.Contains(report.String(), "nothing to check") {
			t.Errorf("with no draws:\n%s", report)
		}
	}
}

func testJourneys(t *testing.T, posts season, want verify.Tally) {
	text, mbox := posts.pasted(), posts.mbox(t)
	shuffled := slices.Concat(posts, posts[3:20])
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	rewritten := regexp.MustCompile(`(?m)^From: .*$`).ReplaceAllString(mbox,
		"From: Croupier via Business <business@lists.example.test>\nReply-To: Croupier <bot@example.test>\nList-Id: <business.lists.example.test>")
	for name, files := range map[string][]string{
		"pasted":                     {text},
		"any order, with duplicates": {shuffled.mbox(t)},
		"saved and pasted":           {posts[:20].mbox(t), posts[10:].pasted()},
		"From rewritten":             {rewritten},
		"@ spelt out":                {strings.ReplaceAll(mbox, "@", " at ")},
		"domains masked":             {strings.ReplaceAll(mbox, "@example.test", "@xxxxxxxxxxxx")},
		"indented, with CRLF":        {strings.ReplaceAll(text, "\n", " \r\n\t  ")},
		"spaces collapsed":           {regexp.MustCompile(` +`).ReplaceAllString(text, " ")},
		"spaces widened":             {strings.ReplaceAll(text, " ", " \u00a0")},
		"double spaced":              {strings.ReplaceAll(text, "\n", "\n\n")},
		"footers wrapped":            {regexp.MustCompile(`# (used|next) (\w{64})`).ReplaceAllString(text, "# $1\n$2")},
		"entities":                   {strings.ReplaceAll(html.EscapeString(text), " ", "&nbsp;")},
		"a plain digest":             {digestHeader + "\n" + text},
		"a MIME digest":              {asDigest(mbox)},
		"a preformatted page":        {"<html><body><pre>" + html.EscapeString(strings.TrimSpace(text)) + "</pre></body></html>"},
		"a page of line breaks":      {"<html><body><p>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") + "</p></body></html>"},
		"line breaks and newlines":   {"<p>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br />\n") + "</p>"},
	} {
		if report := check(t, files...); report.Checked != want || len(report.Wrong)+len(report.Unchecked)+len(report.SetAside) > 0 {
			t.Errorf("%s:\n%s", name, report)
		}
	}
}

// rerolled forges a post that adds up, as anyone can once its secret is public.
func rerolled(body string) string {
	var secret dice.Secret
	_ = secret.UnmarshalText([]byte(regexp.MustCompile(`# used (\w+)`).FindStringSubmatch(body)[1]))
	const digest = "ffffffffffffffff"
	d20 := dice.Handful{Count: 1, Sides: 20}
	face := strconv.Itoa(secret.Stream(digest, d20.StreamLabel("roll")).Throw(d20).Total)
	return change(`rolls 1d20: (\d+)`, to(face))(change(`digest (\w+)`, to(digest))(body))
}

func testForgeries(t *testing.T, posts season, want verify.Tally) {
	genuine, last := posts[posts.with(t, "Bob rolls 3d6")].Body, posts[len(posts)-1].Body
	_, footer, _ := strings.Cut(genuine, "# croupier")
	beginning, _, _ := strings.Cut(genuine, "# next")
	invented := change(`post (\d+)`, to("900"))(oneSecret(change(`# next (.)`, otherDigit)(genuine)))
	for name, reply := range map[string]string{
		"quoted":             "> " + strings.ReplaceAll(oneDie(genuine), "\n", "\n> "),
		"pasted":             genuine,
		"altered":            oneDie(genuine),
		"altered secret":     oneSecret(genuine),
		"only its footer":    "# croupier" + footer,
		"cut short":          beginning,
		"lines of an entry":  "# [duel-1-b] Bob rolls 3d6: 6 + 6 + 6 = 18\n",
		"a post of eir own":  invented,
		"two posts together": invented + "\n" + oneDie(genuine),
	} {
		for _, text := range []string{
			byPlayer(reply) + posts.mbox(t),
			asDigest(byPlayer(reply) + posts.mbox(t)),
			reply + "\n" + posts.pasted(),
			posts[:9].pasted() + reply + "\n" + posts[9:].pasted(),
		} {
			if report := check(t, text); report.Checked != want || len(report.Wrong)+len(report.Unchecked) > 0 {
				t.Errorf("%s:\n%s", name, report)
			}
		}
	}
	if report := check(t, byPlayer(last)); report.Passed() {
		t.Errorf("a player's mail passed for the bot's:\n%s", report)
	}
	withHeaders := posts[:len(posts)-1].mbox(t) + byPlayer(rerolled(last))
	for _, text := range []string{withHeaders, asDigest(withHeaders)} {
		if report := check(t, text); report.Checked.Rolls != want.Rolls-1 || !report.Passed() {
			t.Errorf("a player's reroll, with headers:\n%s", report)
		}
	}
	if report := check(t, rerolled(last)+posts.pasted()); report.Checked.Rolls != want.Rolls-1 || len(report.Unchecked) != 1 || !report.Passed() {
		t.Errorf("a player's reroll, without headers:\n%s", report)
	}
	again := posts.edited(t, len(posts)-1, rerolled)[len(posts)-1:]
	if report := check(t, posts.mbox(t)+again.mbox(t)); !slices.Equal(wrongPosts(report), []int{len(posts)}) {
		t.Errorf("the bot's own reroll:\n%s", report)
	}
	at := posts.with(t, "Bob rolls 3d6")
	if report := check(t, posts.edited(t, at, oneDie).mbox(t)+byPlayer(genuine)); !slices.Equal(wrongPosts(report), []int{at + 1}) {
		t.Errorf("a player's copy hid the bot's wrong post:\n%s", report)
	}
}
