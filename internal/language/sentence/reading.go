package sentence

import "croupier/internal/game"

// A Reading is all that a mail's text asks of the bot.
type Reading struct {
	// Text is what was read. It is kept only if a command in it may change the wordings.
	Text          string
	Actions       []Action
	Misses        []Miss
	ToPublicForum bool // it says TTttPF (M3)
	Preview       bool // the whole mail is to be previewed, not performed
	// LooseAnswer is a "You're on." or the like, in a mail that gives no command.
	LooseAnswer string
	// Excess says which limit the text passed, and the way out. There are then no Actions.
	Excess string
}

// An Action is a command, with what its sentence said around it.
type Action struct {
	Command game.Command
	Source  string // as written
	Reason  string // what followed "because": "of p71" is given as "p71"
	For     string // the player on whose behalf it is given, if any
	Guard   Guard  // nil if it is unconditional

	// Otherwise, if not nil, is what a house rule makes of a game.Tentative command's words.
	Otherwise *Action

	// Doubt is a plain sentence that tells the author why the bot is unsure
	// that the action was meant. An action in doubt waits for a yes (M8).
	Doubt string

	Certain bool // it stands under "Actions:", so nothing around it can raise a doubt
	Vague   Vagueness
}

// Several is a Command that a builder returns for "I play Rock and Gem". Each of
// its parts becomes an Action.
type Several interface {
	Commands() []game.Command
}

// A Guard decides an action's condition. If the bot cannot decide it from
// public state, the error is a *game.Refusal (M4).
type Guard func(*game.Act, game.Command) (holds bool, err error)

// A Miss is a sentence that is nearly a command (M5).
type Miss struct {
	Source  string   // as written
	Stop    string   // the words at which reading stopped; empty at the sentence's end
	Problem string   // whole sentences
	Resend  []string // full lines that keep the sentence's meaning, of which the player could send one
	Order   bool     // it looked like a Battle order (B12)
}

// MaxText is the most bytes of a mail's text that are read.
const MaxText = 1 << 20
