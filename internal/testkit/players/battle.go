package players

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// mostReplies is far more than any Battle of two boosters takes, since an empty deck costs Gems.
const mostReplies = 500

var (
	battleEnd  = regexp.MustCompile(`has won Battle|has ended in a draw`)
	battleWait = regexp.MustCompile(`(?:It is|The Battle waits for) (Alice|Bob)\b`)
)

// Battle has Alice and Bob play their decks to the end, each by answering eir
// private turn mail. It returns the closing post.
func (t *Table) Battle(ctx context.Context) (Mail, error) {
	if _, err := t.say(ctx, t.Alice, "To the table", "I challenge Bob to a Battle, using Main."); err != nil {
		return Mail{}, err
	}
	post, err := t.say(ctx, t.Bob, "Re: To the table", "I accept the Battle, using Main.")
	for replies, awaited := 0, t.Alice; err == nil && !battleEnd.MatchString(unwrapped(post.Text)); replies++ {
		if replies == mostReplies {
			return Mail{}, fmt.Errorf("the Battle does not end:\n%s", post.Text)
		}
		if waits := battleWait.FindStringSubmatch(unwrapped(post.Text)); waits != nil {
			awaited = map[string]*Person{"Alice": t.Alice, "Bob": t.Bob}[waits[1]]
		}
		if err = t.answerTurnMail(ctx, awaited); err == nil {
			post, err = t.readList(ctx, func(Mail) bool { return true })
		}
	}
	return post, err
}

func (t *Table) answerTurnMail(ctx context.Context, player *Person) error {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	turnMail, err := player.Await(ctx, func(m Mail) bool {
		asksForOrders := strings.Contains(m.Subject, "Your turn in") || strings.Contains(m.Subject, "Your choice in")
		return asksForOrders && !m.OnList
	})
	if err != nil {
		return err
	}
	t.Show(turnMail)
	orders := strings.Join(Decide(turnMail), "\n")
	t.Show(Mail{From: player.Name + " <" + player.Address + ">", To: "<" + t.Bot + ">", Subject: "Re: " + turnMail.Subject, Text: orders})
	_, err = player.Reply(ctx, t.Bot, turnMail, orders)
	return err
}

var (
	// A card in turn mail is its name and cost, and then its text, indented further.
	cardEntry = regexp.MustCompile(`(?m)^  (?:\d+ x )?(\S.*) \(.*AP.*\)\n((?:      .*\n)+)`)
	// A sentence to send is indented by four, and may wrap.
	sentenceEntry = regexp.MustCompile(`(?m)^    I .*\n(?:    [^I ].*\n)*`)
	attack        = regexp.MustCompile(`(?i)opponent loses|opponent's Power Gems|steal a Gem`)
)

// Decide answers turn mail simply: with an attack if the mail offers one, and otherwise
// whatever it suggests first. One reply is the whole turn.
func Decide(turnMail Mail) []string {
	hand, advice, _ := strings.Cut(turnMail.Text, "Reply to this mail")
	suggested, _, _ := strings.Cut(advice, "You could also")
	turn := sentences(suggested)
	if strings.Contains(turnMail.Subject, "Your choice") {
		return turn[:min(len(turn), 1)]
	}
	attacks := func(order string) bool {
		return slices.ContainsFunc(cardEntry.FindAllStringSubmatch(hand, -1), func(card []string) bool {
			return strings.Contains(order, card[1]) && attack.MatchString(unwrapped(card[2]))
		})
	}
	offered := sentences(advice)
	if best := slices.IndexFunc(offered, attacks); best >= len(turn) {
		turn = []string{offered[best]}
	}
	if !slices.ContainsFunc(turn, func(order string) bool { return strings.HasPrefix(order, "I end my turn") }) {
		turn = append(turn, "I end my turn, discarding the newest if I need to.")
	}
	return turn
}

func sentences(text string) (found []string) {
	for _, entry := range sentenceEntry.FindAllString(text, -1) {
		found = append(found, unwrapped(entry))
	}
	return found
}

func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }
