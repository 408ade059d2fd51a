package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"

	"croupier/internal/testkit/mailserver"
	"croupier/internal/testkit/players"
)

const instructions = `
Type a line, and the bot's answer appears below it. Ctrl-D ends the demo.

    carol: I challenge Alice to a Duel, wagering 2 Amplitude.
    alice: I accept and roll.            posts to the list as that player
    bob to bot: I request help.          writes to the bot in private
    bob replies: I end my turn.          answers eir latest private mail
    admin: I set Bob's Amplitude to 9.   runs "croupier do"

Or connect a mail client, as alice@, bob@ or carol@example.test, with the
password %q, and write to %s.

    IMAP  %s    without encryption, or with STARTTLS
    SMTP  %s    and the self-signed certificate

Shell commands work too, while the demo runs:

    go run ./cmd/croupier report --dir %s

The standings, dice, board and cards are on show at %s
`

// playOn sends what is typed, and shows all mail from the bot and the list, until the input ends.
func (w *world) playOn(ctx context.Context, keyboard io.Reader, screen *screen) error {
	var watchers sync.WaitGroup
	defer watchers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for _, player := range w.players {
		next := len(w.servers.Mail(player.Address))
		watchers.Go(func() { w.watch(ctx, player, next, screen) })
	}
	screen.heading("Your turn.")
	screen.printf(instructions, mailserver.Password, listAddress, w.servers.IMAP, w.servers.SMTP, w.dir, w.display)
	go func() { // a read of the keyboard cannot be interrupted, so nothing waits for this
		defer stop()
		for lines := bufio.NewScanner(keyboard); lines.Scan() && ctx.Err() == nil; {
			if err := w.obey(ctx, strings.TrimSpace(lines.Text()), screen); err != nil {
				screen.printf("%v\n", err)
			}
		}
	}()
	<-ctx.Done()
	return nil
}

// watch shows a player's private mail, and the list as Carol gets it.
func (w *world) watch(ctx context.Context, player *players.Person, next int, screen *screen) {
	for ; ; next++ {
		raw, err := w.servers.Await(ctx, player.Address, next)
		if err != nil {
			return
		}
		if m, err := players.ReadMail(raw); err == nil && (!m.OnList || player == w.table.Carol) {
			screen.mail(m)
		}
	}
}

var errUsage = errors.New(`Begin with who speaks: "alice:", "bob to bot:", "carol replies:" or "admin:".`)

func (w *world) obey(ctx context.Context, line string, screen *screen) (err error) {
	speaker, text, _ := strings.Cut(line, ":")
	name, manner, _ := strings.Cut(strings.ToLower(strings.TrimSpace(speaker)), " ")
	player, text := w.players[name], strings.TrimSpace(text)
	switch {
	case line == "":
	case name == "admin" && text != "":
		if printed, ok := w.shell("do", text); !ok || !strings.Contains(printed, listAddress) {
			screen.printf("%s", printed) // a post shows itself when it arrives
		}
	case player == nil || text == "":
		err = errUsage
	case manner == "":
		_, err = player.Post(ctx, "Business", text)
	case manner == "to bot":
		_, err = player.Write(ctx, botAddress, "A question", text, "")
	case manner == "replies":
		err = w.reply(ctx, player, text)
	default:
		err = errUsage
	}
	return err
}

func (w *world) reply(ctx context.Context, player *players.Person, text string) error {
	for _, raw := range slices.Backward(w.servers.Mail(player.Address)) {
		if latest, err := players.ReadMail(raw); err == nil && latest.FromBot && !latest.OnList {
			_, err = player.Reply(ctx, botAddress, latest, text)
			return err
		}
	}
	return errors.New(player.Name + " has no private mail to answer.")
}
