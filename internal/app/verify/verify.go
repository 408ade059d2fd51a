// Package verify checks a game's dice, boosters and Battles from its list posts
// alone. It finds the bot's posts in whatever holds them (find.go, author.go),
// puts them in order (post.go), follows the chain of commitments (chain.go) and
// makes every draw again (rolls.go, boosters.go, battles.go). Then it compares the
// words that players read (page.go) with those draws (duels.go, order.go, rules.go,
// history.go, and for a Battle chapters.go, telling.go and narrative.go). It checks the beacon's
// rounds (beacon.go) against the reader's own mail (witness.go).
package verify

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"croupier/internal/game/notice"
	"croupier/internal/mail/mbox"
	"croupier/internal/mail/parse"
)

// A Verifier gathers posts, in any order and with any duplicates, and then checks
// them. Its zero value is ready for use.
type Verifier struct {
	// Bot is the bot's address, or those that it has had, with commas between. If it is
	// empty, it is taken from the posts.
	Bot string

	copies    []*postCopy
	notes     []Finding
	witnesses witnesses
}

// Add takes the posts that a mail or a pasted text holds.
func (v *Verifier) Add(mail mbox.Message) { v.add(mail, "") }

func (v *Verifier) add(mail mbox.Message, carrier string) {
	if len(mail.Raw) > parse.MaxSize {
		v.notes = append(v.notes, Finding{Where: mail.Name,
			Text: fmt.Sprintf("Only the first %d MiB were read. Split the file, or save it as an mbox.", parse.MaxSize>>20)})
	}
	text := parse.Body(mail.Raw)
	found := findPosts(text)
	v.witnesses.add(mail, text, found)
	if len(found) == 0 {
		return
	}
	from, digested := originOf(mail)
	if from.carrier = cmp.Or(from.carrier, carrier); len(digested) > 0 && carrier == "" {
		for _, enclosed := range digested {
			v.add(enclosed, from.carrier)
		}
		return
	}
	for _, c := range found {
		c.origin = from
		if len(found) > 1 {
			c.where = fmt.Sprintf("%s, above line %d", mail.Name, c.line)
		}
	}
	v.copies = append(v.copies, found...)
}

// Report checks what has been added.
func (v *Verifier) Report() Report {
	c := newChecker()
	c.Unchecked = slices.Clone(v.notes)
	c.beacon.witnesses = v.witnesses.ready(v.copies)
	bots := strings.Fields(strings.ReplaceAll(strings.ToLower(v.Bot), ",", " "))
	if len(bots) == 0 {
		if bots = claimants(v.copies); len(bots) > 1 {
			return Report{Claimants: bots}
		}
	}
	c.Bot = strings.Join(bots, ", ")
	lists := lo.Uniq(lo.FlatMap(v.copies, func(found *postCopy, _ int) []string {
		return lo.Ternary(found.carrier == "" && isAmong(bots, found.author), found.lists, nil)
	}))
	byPost := map[int][]*postCopy{}
	for _, found := range v.copies {
		if c.admit(found, bots, lists) {
			byPost[found.Post] = append(byPost[found.Post], found)
		}
	}
	numbers := slices.Sorted(maps.Keys(byPost))
	for i, number := range numbers {
		var following []*postCopy
		if i+1 < len(numbers) {
			following = byPost[numbers[i+1]]
		}
		c.checkCopies(byPost[number], following)
	}
	c.checkReports()
	c.reportRunningBattles()
	c.reportDoubts()
	return c.Report
}

// admit reports whether a copy can stand for a post, and says why if it cannot. A player can
// make up a digest, so one counts only if it is from a list to which the bot's own mail went.
func (c *checker) admit(found *postCopy, bots, lists []string) bool {
	found.fromBot = isAmong(bots, found.author)
	fromList := slices.ContainsFunc(lists, func(list string) bool { return sendsDigests(list, found.carrier) })
	switch {
	case found.carrier != "" && len(lists) > 0 && !fromList && !isAmong(bots, found.carrier):
		c.SetAside = append(c.SetAside, found.finding("This copy is in a mail from %s, not from the bot or its list.", notice.Excerpt(found.carrier, 60)))
	case found.author != "" && !found.fromBot:
		c.SetAside = append(c.SetAside, found.finding("This copy is in a mail from %s, not from the bot.", notice.Excerpt(found.author, 60)))
	case found.cutShort():
		c.SetAside = append(c.SetAside, found.finding("This copy ends before its footer does."))
	default:
		return true
	}
	return false
}
