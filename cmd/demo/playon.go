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
func (d *demo) playOn(ctx context.Context, keyboard io.Reader, screen *screen) error {
	var watchers sync.WaitGroup
	defer watchers.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	for _, player := range d.players {
		next := len(d.servers.Mail(player.Address))
		watchers.Go(func() { d.watch(ctx, player, next, screen) })
	}
	screen.heading("Your turn.")
	screen.printf(instructions, mailserver.Password, listAddress, d.servers.IMAP, d.servers.SMTP, d.dir, d.display)
	go func() { // a read of the keyboard cannot be interrupted, so nothing waits for this
		defer stop()
		for lines := bufio.NewScanner(keyboard); lines.Scan() && ctx.Err() == nil; {
			if err := d.runLine(ctx, strings.TrimSpace(lines.Text()), screen); err != nil {
				screen.printf("%v\n", err)
			}
		}
	}()
	<-ctx.Done()
	return nil
}

// watch shows a player's private mail, and the list as Carol gets it.
func (d *demo) watch(ctx context.Context, player *players.Person, next int, screen *screen) {
	for ; ; next++ {
		raw, err := d.servers.Await(ctx, player.Address, next)
		if err != nil {
			return
		}
		m, err := players.ReadMail(raw)
		if shownElsewhere := m.OnList && player != d.table.Carol; err == nil && !shownElsewhere {
			screen.mail(m)
		}
	}
}

var errUsage = errors.New(`Begin with who speaks: "alice:", "bob to bot:", "carol replies:" or "admin:".`)

func (d *demo) runLine(ctx context.Context, line string, screen *screen) (err error) {
	speaker, text, _ := strings.Cut(line, ":")
	name, how, _ := strings.Cut(strings.ToLower(strings.TrimSpace(speaker)), " ")
	player, text := d.players[name], strings.TrimSpace(text)
	switch {
	case line == "":
	case name == "admin" && text != "":
		if printed, ok := d.shell("do", text); !ok || !strings.Contains(printed, listAddress) {
			screen.printf("%s", printed) // a post shows itself when it arrives
		}
	case player == nil || text == "":
		err = errUsage
	case how == "":
		_, err = player.Post(ctx, "Business", text)
	case how == "to bot":
		_, err = player.Write(ctx, botAddress, "A question", text, "")
	case how == "replies":
		err = d.reply(ctx, player, text)
	default:
		err = errUsage
	}
	return err
}

func (d *demo) reply(ctx context.Context, player *players.Person, text string) error {
	for _, raw := range slices.Backward(d.servers.Mail(player.Address)) {
		latest, err := players.ReadMail(raw)
		if privateFromBot := latest.FromBot && !latest.OnList; err == nil && privateFromBot {
			_, err = player.Reply(ctx, botAddress, latest, text)
			return err
		}
	}
	return errors.New(player.Name + " has no private mail to answer.")
}
