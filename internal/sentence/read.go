package sentence

import "croupier/internal/rules/game"

// Read finds the commands in a mail's new text. The names are all that it may
// refer to, and me is its author's name: "" for the admin or a stranger.
func (g *Grammar) Read(text string, names []game.Name, me string) Reading {
	return Reading{}
}
