//go:build stack

package stack

import (
	"strings"
	"testing"

	"croupier/internal/testkit/players"
)

func TestAnAttachedHouseRuleThroughMailman(t *testing.T) {
	var seen []players.Mail
	g := newGame(t, implicitTLS)
	g.croupier("do", "I appoint Carol as Recordkeeper.")
	if err := g.seat(&seen).AttachedHouseRule(g.ctx); err != nil {
		t.Fatal(err)
	}
	g.stop()
	if last := seen[len(seen)-1].Text; !strings.Contains(last, "Bob wishes for shorter proposals.") || !strings.Contains(last, "Bob rolls 1d6") {
		t.Errorf("the last post is:\n%s", last)
	}
	g.croupier("audit")
}
