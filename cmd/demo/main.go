// Demo plays a Duel, a booster, a Battle and a house rule by mail, against the real daemon
// and embedded IMAP and SMTP servers. On a terminal it then lets you play on.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var keyboard io.Reader
	if term.IsTerminal(int(os.Stdin.Fd())) {
		keyboard = os.Stdin
	}
	err := run(ctx, keyboard, os.Stdout)
	if err != nil && ctx.Err() == nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
	stop()
}

// run plays the scripted game, and then whatever is typed, if there is a keyboard.
func run(ctx context.Context, keyboard io.Reader, out io.Writer) error {
	d, err := newDemo(ctx)
	defer d.close()
	if err != nil {
		return err
	}
	screen := &screen{out: out}
	d.table.Show = screen.mail
	screen.heading("The real daemon is reading %s,\non mail servers that run inside this demo.\nIts public display is at %s", listAddress, d.display)
	if err := d.table.Opening(ctx); err != nil {
		return err
	}
	if _, err := d.table.Duel(ctx); err != nil {
		return err
	}
	screen.heading("That was a Duel. Now Alice and Bob each buy a booster.")
	if _, err := d.table.Boosters(ctx); err != nil {
		return err
	}
	screen.heading("Now a Battle. They play it by answering the bot's private mail,\nof which you will see the first.")
	d.table.Show = screen.firstTurnMailOnly()
	if _, err := d.table.Battle(ctx); err != nil {
		return err
	}
	screen.heading("Last, the nomic votes in a subgame of its own. Carol, now an officer,\nenacts it as a house rule, and confirms that in private.")
	d.table.Show = screen.mail
	if printed, ok := d.shell("do", "I appoint Carol as Recordkeeper."); !ok {
		return fmt.Errorf("appoint an officer: %s", printed)
	}
	if err := d.table.HouseRule(ctx); err != nil {
		return err
	}
	if keyboard == nil {
		screen.heading("The end. Run the demo on a terminal to play on as any player.")
		return nil
	}
	return d.playOn(ctx, keyboard, screen)
}
