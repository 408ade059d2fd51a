package game

import (
	"strconv"
	"time"
)

// An Event is a fact in the journal, stored as JSON. Events are the only way in
// which the state changes, and an audit applies them all again years later. So
// Apply decides nothing: it reads no setting, rolls no die and refuses nothing.
type Event interface {
	// Kind names the event in the journal for ever, as in "clock.set".
	Kind() string
	Apply(s *State)
	// Tell is called once, just after Apply.
	Tell(s *State) Story
}

// A Story is what anyone may know of an event. It holds no secret and no address.
type Story struct {
	Line  string   // a sentence in the past tense; empty for mere bookkeeping
	Rule  string   // the id of the clause or ruling applied
	About []Matter // the matters in whose history it belongs
}

// An Entry is the public side of one line of the journal.
type Entry struct {
	Number int
	Kind   string // of its event
	At     time.Time
	Time   Time
	Actor  PlayerID // who sent the action; 0 for the admin and for deadlines
	Mail   int      // the number of the mail or shell command behind it; 0 for deadlines
	Reason string   // as the actor gave it
	Story
	// Origin says how the mail came, with its Message-ID if it was public. Only
	// the History of one matter fills it in.
	Origin string
}

// A Recorded is a whole line of the journal.
type Recorded struct {
	Entry
	Event Event
}

// A Matter is a numbered thing that players can name, such as Change 12.
type Matter struct {
	Kind   string `json:"kind"`
	Number int    `json:"number"`
}

func (m Matter) String() string { return m.Kind + " " + strconv.Itoa(m.Number) }

// MailMatter returns the matter under which History finds what one mail did.
func MailMatter(number int) Matter { return Matter{"Mail", number} }
