package game

import (
	"errors"
	"fmt"
)

// A Command is one thing that a player asks for. It holds names, properly
// spelt, and looks them up when it is performed.
type Command interface {
	// Sentence returns the canonical wording, which reads back as this command.
	Sentence() string
	Terms() Terms
	// Perform returns nil, a *Refusal, ErrNotMeant, or an error from the Act.
	// After an error, all that it did and wrote is undone.
	Perform(a *Act) error
}

// A Resolver is a Command that can leave things unsaid, as "I accept." does.
// Resolve returns the command in full: "I accept Trade 12." It changes nothing.
type Resolver interface {
	Resolve(a *Act) (Command, error)
}

// PerformResolved is the Perform of a Resolver that always stands for another command.
func PerformResolved(a *Act, r Resolver) error {
	full, err := r.Resolve(a)
	if err != nil {
		return err
	}
	return full.Perform(a)
}

// A DoneChecker is a Command that can answer "If I haven't already".
type DoneChecker interface {
	Done(a *Act) bool
}

// An OrderChecker is an Order whose matter and names follow from public facts alone.
type OrderChecker interface {
	// Check refuses an unknown name. The judge checks all of a mail's orders before any runs.
	Check(a *Act) error
	// Matter returns what the order is given in, once it is resolved.
	Matter() Matter
}

// A NameGiver is a Command that gives new names, which later sentences of the
// same mail may use.
type NameGiver interface {
	NewNames() []Name
}

// A Tentative is a Command that may count only as the answer to a question, as "I bid 3."
// does in a Battle. While nothing asks, a house rule may read the same words.
type Tentative interface {
	Resolver
	IsTentative() bool
}

// A Previewer is a Command whose preview is another command.
type Previewer interface {
	Preview() Command
}

// Terms say who may give a command, and where. The judge enforces them.
type Terms struct {
	Forum  Forum
	Office Office   // the office whose powers it needs, which also needs proof
	Proof  bool     // it is destructive, so From alone is not enough (M7)
	Needs  *Setting // a switch that must be on; set only by commands that begin something
	// Impersonal marks a player's command that the admin may give too, because
	// it needs no actor. Officers' commands always are.
	Impersonal bool
	// Discreet marks a command whose sentence and refusal stay off the list.
	Discreet bool
	// Informal marks a command that is no game action. The list is never told of it,
	// and it needs proof only from a player who demands that for everything.
	Informal bool
	// An Order has a Noun, by which the list is told that one was refused, and the
	// Rule under which a failed order stops the rest of its mail's.
	Noun, Rule string
}

// A Forum is where a command counts (M1).
type Forum int

// The forums.
const (
	OnList   Forum = iota // a game action
	Question              // works anywhere, and is answered privately
	Order                 // a move in a turn: on the list, or privately with proof
	Anywhere              // on the list, or privately with proof, but in no turn
)

// ErrNotMeant says that a sentence was not addressed to the bot after all, like
// "I accept." when nothing awaits it. It gets no answer (M5).
var ErrNotMeant = errors.New("nothing awaits this")

// A Refusal says why the rules do not allow a command.
type Refusal struct {
	Rule   string   // the id of the clause or ruling
	Reason string   // whole sentences, which also say what would be legal
	Try    []string // sentences of which the player could send one instead
	// Then, if not nil, records what stands although the command is undone.
	Then func(a *Act)
}

// Refuse returns a refusal under a rule.
func Refuse(rule, format string, args ...any) *Refusal {
	return &Refusal{Rule: rule, Reason: fmt.Sprintf(format, args...)}
}

// Instead adds sentences that would be legal.
func (r *Refusal) Instead(sentences ...string) *Refusal {
	r.Try = append(r.Try, sentences...)
	return r
}

func (r *Refusal) Error() string { return fmt.Sprintf("%s (%s)", r.Reason, r.Rule) }

// A Result is how a command went, for a later one that says "if that succeeded" (M4).
type Result int

// The results.
const (
	NoResult Result = iota // there was no command, or its fate is still open
	Succeeded
	Refused
	Unmet // its own condition did not hold
)
