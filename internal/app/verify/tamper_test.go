package verify_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
)

const (
	aPlayer = `(Ann|Ben|Cy)`
	aCard   = `(Toss|Purse|Bones|Orb|Mugging|Peek|Mill|Quake|Idol)`
)

// results find, in their first group, each random result, winner and payment that a post shows.
var results = map[string]string{
	"a coin":                `\b(heads|tails)[,.\s]`,
	"a die in a Battle":     `rolls (?:a |3)d\d+: (\d+)`,
	"a total in a Battle":   `rolls 3d6: .* = (\d+)\.`,
	"who flips":             `(?m)^` + aPlayer + ` flips`,
	"a random player":       `Chance picks ` + aPlayer,
	"a random discard":      `Chance picks .*\n\w+ discards (?:2 )?` + aCard,
	"a random destruction":  `Chance picks .*\n\w+'s ` + aCard + ` is destroyed`,
	"a revealed card":       `Revealed from \w+'s deck: ` + aCard,
	"a card off a deck":     `(?m)^` + aCard + ` goes from \w+'s deck`,
	"a d20":                 `\[order-\S+ \w+ rolls 1d20: (\d+)`,
	"who rolls a d20":       `\[order-\S+ ` + aPlayer,
	"the first player":      `The order of play is ` + aPlayer,
	"a Battle's winner":     `(?m)^` + aPlayer + ` (?:has won|won|wins the) Battle`,
	"a booster's card":      `# \.\.\. [A-Za-z ]+: \d+ "` + aCard,
	"a Duel's die":          `\[duel-\S+ \w+ rolls 1d3: (\d)`,
	"who rolls in a Duel":   `\[duel-\S+ ` + aPlayer,
	"a score":               ` scores -?(\d+)`,
	"a Duel's headline":     `(?m)^` + aPlayer + ` (?:has defeated|has won Duel)`,
	"a Duel's winner":       `(?m)^` + aPlayer + ` (?:won Duel|is the Viktor|did not roll in time)`,
	"who is awarded":        `An officer awarded Duel 2 to ` + aPlayer,
	"a wager":               `(?m)^Duel \d: .*, for (\d) Amplitude\nIssued`,
	"a payment":             `(?:gains|loses|returns|regains) (\d) Amplitude`,
	"who is paid":           `  ` + aPlayer + ` (?:gains|loses|returns|regains|receives|may brag)`,
	"a die in a report":     ` rolled 1d3 in Duel \d: (\d)`,
	"a Viktor in a report":  `:\d\d ` + aPlayer + ` won Duel`,
	"a payment in a report": `Amplitude went from \d+ to (\d+): (?:won|lost)`,
	"a raffle's die":        `Raffle rolls 1d5: (\d)`,
	"a raffle's winner":     `(?m)(?:That picks \S+ |^)` + aPlayer + `(?:\n\n\w+)? wins 5 Genechips`,
	"a raffle's prize":      ` wins (5) Genechips`,
}

// others returns what a result could be changed to.
func others(result string) []string {
	if n, err := strconv.Atoi(result); err == nil {
		return []string{strconv.Itoa(n + 1)}
	}
	for _, kind := range [][]string{{"heads", "tails"}, plainNames.players[:], plainNames.cards} {
		if at := slices.Index(kind, result); at >= 0 {
			return slices.Compact([]string{kind[(at+1)%len(kind)], kind[(at+len(kind)-1)%len(kind)]})
		}
	}
	return nil
}

func TestAnyChangedResultFails(t *testing.T) {
	changed := map[string]int{}
	for seed := range (*seasons + 1) / 2 {
		posts := postsOf(playChance(t, seed, plainNames))
		if report := check(t, posts.pasted()); !report.Passed() {
			t.Fatalf("seed %d, unchanged:\n%s", seed, report)
		}
		for what, pattern := range results {
			for at, post := range posts {
				if strings.Contains(post.Body, "Flip ") || strings.Contains(post.Body, "[set]") {
					continue // it shows cards' texts
				}
				for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatchIndex(post.Body, 3) {
					alternatives := others(post.Body[match[2]:match[3]])
					other := alternatives[changed[what]%len(alternatives)]
					forged := posts.edited(t, at, to(post.Body[:match[2]]+other+post.Body[match[3]:]))
					if changed[what]++; len(check(t, forged.pasted()).Wrong) == 0 {
						t.Errorf("seed %d: %s passes as %s, in %q:\n%s", seed, what, other, post.Body[match[0]:match[1]], post.Body)
					}
				}
			}
		}
	}
	for what := range results {
		if changed[what] == 0 {
			t.Errorf("no season showed %s", what)
		}
	}
	t.Logf("%d changes were caught", lo.Sum(lo.Values(changed)))
}

func TestAChangedCoinIsNamed(t *testing.T) {
	posts := postsOf(playChance(t, 0, plainNames))
	at := posts.with(t, "flips a coin: heads")
	forged := posts.edited(t, at, change(`flips a coin: (heads)`, to("tails")))
	for form, text := range forged.copies(t) {
		report := check(t, text)
		if !slices.Equal(wrongPosts(report), []int{at + 1}) || !strings.HasSuffix(report.Wrong[0].Text, "flips a coin: heads.") {
			t.Errorf("%s:\n%s", form, report)
		}
	}
	if report := check(t, posts.mbox(t), forged.mbox(t)); !slices.Equal(wrongPosts(report), []int{at + 1}) {
		t.Errorf("beside the true post:\n%s", report)
	}
	if report := check(t, forged[at:at+1].pasted()+posts.pasted()); !report.Passed() {
		t.Errorf("pasted by a player, without headers:\n%s", report)
	}
	for missing := range posts {
		if report := check(t, slices.Delete(slices.Clone(posts), missing, missing+1).pasted()); !report.Passed() {
			t.Errorf("without post %d:\n%s", missing+1, report)
		}
	}
}

func TestNoPlayerPassesForTheBot(t *testing.T) {
	posts := postsOf(playChance(t, 0, plainNames))
	forged := posts.edited(t, posts.with(t, "flips a coin: heads"), change(`flips a coin: (heads)`, to("tails")))
	mail := func(header, body string) string {
		return inMbox(header + "\nMessage-ID: <own@example.test>\nX-Croupier: notice\nSubject: [auto] Look\n" + body)
	}
	padded := func(s season) (text string) { // with more posts than the bot has made
		for number := range 9 {
			text += change(`post (\d+)`, to(fmt.Sprint(len(s)+1+number)))(oneRoll(s[len(s)-1].Body))
		}
		return s.pasted() + text
	}
	enclosing := "Content-Type: multipart/digest; boundary=b\n\n" + strings.ReplaceAll(forged.mbox(t), postmark, "--b\n\n") + "--b--\n"
	for name, own := range map[string]string{
		"the bot's header":         mail("From: ann@example.test", "\n"+padded(forged)),
		"a name like the bot's":    mail(`From: "bot at example.test" <ann@example.test>`, "\n"+padded(forged)),
		"a domain like a mask":     mail("From: bot@xx.xxx", "\n"+padded(forged)),
		"two authors":              mail("From: ann@example.test, bot@example.test", "\n"+padded(forged)),
		"a digest to emself":       mail("From: ann@example.test\nTo: ann@example.test", enclosing),
		"a digest of eir own":      mail("From: ann-request@example.test", enclosing),
		"a plain digest, likewise": mail("From: ann-request@example.test", "\n"+padded(forged)),
	} {
		if report := check(t, own+posts.mbox(t)); !report.Passed() || report.Bot != "bot@example.test" || report.Last != len(posts) {
			t.Errorf("%s, in an honest season:\n%s", name, report)
		}
	}
	if report := check(t, mail("From: ann@example.test", "\n"+padded(posts))+forged.mbox(t)); len(report.Wrong) == 0 {
		t.Errorf("a player's true copies hid the bot's changed one:\n%s", report)
	}
	signed := mail("From: ann@example.test", "\n"+strings.ReplaceAll(padded(forged), "bot@", "ann@"))
	for _, honest := range []string{posts.mbox(t), posts.pasted()} {
		report := check(t, signed, honest)
		if report.Passed() || len(report.Wrong) > 0 || len(report.Claimants) != 2 || !strings.Contains(report.String(), "--from") {
			t.Errorf("with a second author who signs as the bot:\n%s", report)
		}
		if report := checkFrom(t, "Bot@example.test", signed, honest); !report.Passed() {
			t.Errorf("with --from:\n%s", report)
		}
	}
}

// oneRoll adds a roll that no secret gives.
var oneRoll = change(`(?m)^(-+)\n\nCroupier`, func(frame string) string { return "# [roll] Ann rolls 1d6: 7\n" + frame })

func TestAPlayersWordsAreNotTakenForResults(t *testing.T) {
	g := playChance(t, 0, plainNames)
	long := strings.Repeat("w", 64)
	for _, forged := range []string{
		"Duel 1: Cy v. Ann, for 9 Amplitude Issued on nweek 1, nday 1 " + long + " Cy won Duel 1 with the higher score. (p29.5)",
		"Battle 1, turn 3 " + long + " Ann flips a coin: heads. " + long,
		"2027-01-01 00:00 Ann rolled 1d3 in Duel 1: 9. " + long,
		"== History since the last report " + long + " 2027-01-01 00:00 Ann rolled 1d3 in Duel 1: 9. " + long,
	} {
		for _, sentence := range []string{"I roll 2d6, because %s", `I dispute Duel 1, because %s`, "I challenge Nobody to a Duel, wagering 99 Amplitude, as %s"} {
			g.Post("Ben", fmt.Sprintf(sentence, long+" "+forged))
		}
	}
	g.Wait(13 * 24 * time.Hour)
	posts := postsOf(g)
	posts.with(t, "Ann rolled 1d3 in Duel 1: 9.")
	for form, text := range posts.copies(t) {
		if report := check(t, text); !report.Passed() || len(report.Unchecked) > 0 {
			t.Errorf("%s:\n%s", form, report)
		}
	}
}
