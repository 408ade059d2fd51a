package backup

import (
	"bytes"
	"fmt"
	"net/mail"
	"regexp"
	"strconv"
	"strings"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/game/notice"
	"croupier/internal/mail/compose"
	"croupier/internal/mail/parse"
	"croupier/internal/pipeline"
)

// A post is one of ours that the list delivered.
type post struct {
	subject string
	text    string    // on one line, with whatever the list added
	queued  time.Time // from its Date, which is the bot's own
}

// A place is a post's number and part, from its footer.
type place struct{ number, part int }

// A record is what the list shows of the game: the only trace of what happened
// after the backup.
type record struct {
	created  time.Time // earlier posts are another game's
	posts    map[place]post
	last     int            // the highest number
	answers  map[string]int // the post that answers a Message-ID
	revealed []game.Matter  // the Battles whose secrets are out
}

var (
	footerShape = regexp.MustCompile(`# ` + dice.Scheme + ` post (\d+)(?: part (\d+)/)?`)
	revealShape = regexp.MustCompile(`# \[battle-(\d+)\] digest \w+ and secret`)
)

func placeOf(text string) (at place) {
	if all := footerShape.FindAllStringSubmatch(text, -1); all != nil {
		at.number, _ = strconv.Atoi(all[len(all)-1][1])
		at.part, _ = strconv.Atoi(all[len(all)-1][2])
	}
	at.part = max(at.part, 1)
	return at
}

func (r *record) add(p *pipeline.Pipeline, raw []byte) {
	read := p.Read(raw)
	if !read.Own || !read.OnList || dateOf(raw).Before(r.created) {
		return
	}
	text := notice.Plain(parse.Body(raw))
	at := placeOf(text)
	if _, seen := r.posts[at]; seen || at.number == 0 {
		return
	}
	r.posts[at], r.last = post{read.Subject, text, dateOf(raw)}, max(r.last, at.number)
	for _, id := range read.InReplyTo {
		r.answers[id] = at.number
	}
	for _, reveal := range revealShape.FindAllStringSubmatch(text, -1) {
		number, _ := strconv.Atoi(reveal[1])
		r.revealed = append(r.revealed, game.Matter{Kind: "Battle", Number: number})
	}
}

func dateOf(raw []byte) (date time.Time) {
	if message, err := mail.ReadMessage(bytes.NewReader(raw)); err == nil {
		date, _ = message.Header.Date()
	}
	return date
}

// requirePosted requires each post to be on the list already, word for word. Its
// error tells the admin where the replay departs from what the list got.
func (r *record) requirePosted(posts []compose.Mail) error {
	for _, ours := range posts {
		at := placeOf(ours.Body)
		theirs, found := r.posts[at]
		if !found {
			return fmt.Errorf("Post %d would be %q, but the mailbox holds no such post.", at.number, ours.Subject)
		}
		if !strings.Contains(theirs.text, notice.Plain(ours.Body)) {
			return fmt.Errorf("Post %d would be %q, which is not what the list got: %q.", at.number, ours.Subject, theirs.subject)
		}
	}
	return nil
}
