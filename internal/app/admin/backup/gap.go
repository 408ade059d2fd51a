package backup

import (
	"bytes"
	"net/mail"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/mail/parse"
	"croupier/internal/pipeline"
	"croupier/internal/store"
	"croupier/internal/subgames/report"
	"croupier/internal/words"
)

// A gap is what the mailbox shows to have happened after a copy was taken. It is
// read from the numbers in the bot's own posts. No mail is judged again.
type gap struct {
	copied store.Progress
	// blind says that the bot's posts cannot be seen, so that anything may have happened.
	blind bool

	posts    map[int]LostPost // by number
	last     int              // the highest number of a post, in the copy or after it
	answers  map[string]int   // the post that answers a Message-ID
	named    map[game.Matter]bool
	touched  map[game.Matter]bool // named by a post other than a report
	revealed []game.Matter        // the Battles whose secrets are out

	returned map[string]bool // the Message-IDs of all our posts
	exposed  []string        // the tokens that were posted to the list
	ids      []string        // of each mail, in order of arrival
	through  int             // how many mails came before the last lost post, and with it
}

// A LostPost is one that the list has seen, and the game lacks.
type LostPost struct {
	Number  int
	Subject string
}

var (
	footerShape = regexp.MustCompile(dice.FooterMark + `\d post (\d{1,9})`)
	revealShape = regexp.MustCompile(`# \[battle-(\d{1,9})\] digest \w+ and secret`)
	matterShape = regexp.MustCompile(`\b(Duel|Battle|Trade|Purchase|Change|Draft|Claim) (\d{1,9})\b`)
	tokenShape  = regexp.MustCompile(`cr-[a-z2-7]{16}`)
)

// tables keep the matters that posts name by number.
var tables = map[string]string{
	"Duel": "duels", "Battle": "battles", "Trade": "trades", "Purchase": "purchases", "Change": "ledger", "Draft": "drafts", "Claim": "claims",
}

func newGap(copied store.Progress) *gap {
	return &gap{
		copied: copied, last: copied.Posts, posts: map[int]LostPost{}, answers: map[string]int{},
		named: map[game.Matter]bool{}, touched: map[game.Matter]bool{}, returned: map[string]bool{},
	}
}

// exists reports whether the copy lacks something, or may.
func (g *gap) exists() bool { return g.blind || len(g.posts) > 0 }

// add takes the next mail of the mailbox.
func (g *gap) add(p *pipeline.Pipeline, raw []byte) {
	letter := p.Read(raw)
	g.ids = append(g.ids, letter.MessageID)
	if letter.OnList {
		g.exposed = append(g.exposed, tokenShape.FindAllString(strings.ToLower(letter.All), -1)...)
	}
	if !letter.Own || !letter.OnList || dateOf(raw).Before(g.copied.Created) { // an earlier one is another game's
		return
	}
	g.returned[letter.MessageID] = true
	text := words.Plain(parse.Body(raw))
	if footers := footerShape.FindAllStringSubmatch(text, -1); footers != nil {
		if number := integer(footers[len(footers)-1][1]); number > g.copied.Posts {
			g.addPost(number, letter, text)
		}
	}
}

func (g *gap) addPost(number int, letter parse.Letter, text string) {
	if _, seen := g.posts[number]; !seen {
		g.posts[number] = LostPost{number, letter.Subject}
	}
	g.last, g.through = max(g.last, number), len(g.ids)
	for _, id := range letter.InReplyTo {
		g.answers[id] = number
	}
	for _, reveal := range revealShape.FindAllStringSubmatch(text, -1) {
		g.revealed = append(g.revealed, game.Matter{Kind: "Battle", Number: integer(reveal[1])})
	}
	isReport := slices.ContainsFunc(report.Kinds, func(k report.Kind) bool {
		return strings.Contains(letter.Subject, "[auto] The "+string(k)+" for ")
	})
	for _, name := range matterShape.FindAllStringSubmatch(text, -1) {
		matter := game.Matter{Kind: name[1], Number: integer(name[2])}
		g.named[matter], g.touched[matter] = true, g.touched[matter] || !isReport
	}
}

// judged returns how many of the mails the lost game may have judged. The rest came
// after its last post, so that no result of theirs is public.
func (g *gap) judged() int {
	if g.blind {
		return len(g.ids)
	}
	// Files may hold a post before the mail that it answers.
	for i := len(g.ids); i > g.through; i-- {
		if g.answers[g.ids[i-1]] != 0 {
			return i
		}
	}
	return g.through
}

// lastNamed returns the highest number of a kind that the lost game gave out, if that
// is above last. A refusal repeats any number that a player wrote, so a leap is ignored.
func (g *gap) lastNamed(kind string, last int) int {
	const leap = 50
	for n := last + 1; n <= last+leap; n++ {
		if g.named[game.Matter{Kind: kind, Number: n}] {
			last = n
		}
	}
	return last
}

// integer reads what a pattern has matched as digits.
func integer(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func dateOf(raw []byte) (date time.Time) {
	if message, err := mail.ReadMessage(bytes.NewReader(raw)); err == nil {
		date, _ = message.Header.Date()
	}
	return date
}
