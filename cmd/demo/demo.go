package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"croupier/internal/app/cli"
	"croupier/internal/app/daemon"
	"croupier/internal/pipeline"
	"croupier/internal/testkit/mailserver"
	"croupier/internal/testkit/players"
)

const (
	listAddress = "spoon-business@lists.example.test"
	botAddress  = "bot@example.test"
)

// demo is the mail servers, a game in a temporary directory, its daemon and its players.
type demo struct {
	dir      string
	display  string // its URL
	servers  *mailserver.Server
	players  map[string]*players.Person // by lower-case name
	table    players.Table
	cleanups []func()
}

// newDemo returns a demo that must be closed even after an error.
func newDemo(ctx context.Context) (d *demo, err error) {
	d = &demo{players: map[string]*players.Person{}}
	if d.dir, err = os.MkdirTemp("", "croupier-demo-"); err != nil {
		return d, err
	}
	d.cleanups = append(d.cleanups, func() { _ = os.RemoveAll(d.dir) })

	users := []string{botAddress}
	for _, name := range players.Players {
		users = append(users, players.Address(name))
	}
	if d.servers, err = mailserver.Start(mailserver.Options{List: listAddress, Users: users, Prefix: "[s-b]"}); err != nil {
		return d, err
	}
	d.cleanups = append(d.cleanups, d.servers.Close)

	if err := d.createGame(ctx); err != nil {
		return d, err
	}
	d.table = players.Table{Alice: d.players["alice"], Bob: d.players["bob"], Carol: d.players["carol"], Bot: botAddress}
	return d, d.startDaemon(ctx)
}

// createGame creates the game, registers its players and logs them in.
func (d *demo) createGame(ctx context.Context) error {
	settings, err := d.servers.Config(d.dir, botAddress)
	if err != nil {
		return err
	}
	for _, name := range players.Players {
		player, err := players.Join(ctx, settings, name, players.Address(name))
		if err != nil {
			return err
		}
		d.players[strings.ToLower(name)], d.cleanups = player, append(d.cleanups, player.Leave)
	}
	settings.Web.Listen = "127.0.0.1:0"
	game, err := pipeline.Create(d.dir, settings, time.Now())
	if err != nil {
		return err
	}
	if err := game.Close(); err != nil {
		return err
	}
	roster := filepath.Join(d.dir, "players.csv")
	if err := os.WriteFile(roster, []byte(players.Roster()), 0o600); err != nil {
		return err
	}
	if printed, ok := d.shell("import", "players", roster); !ok {
		return fmt.Errorf("import the players: %s", printed)
	}
	return nil
}

// shell runs a croupier command on the game.
func (d *demo) shell(args ...string) (printed string, ok bool) {
	var out strings.Builder
	code := cli.Main(append(args, "--dir", d.dir), &cli.Shell{In: strings.NewReader(""), Out: &out, Err: &out})
	return out.String(), code == 0
}

func (d *demo) startDaemon(ctx context.Context) error {
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	bot, err := daemon.Open(d.dir, daemon.Options{Log: log})
	if err != nil {
		return err
	}
	d.display = bot.DisplayURL()
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { bot.Run(ctx) })
	d.cleanups = append(d.cleanups, func() {
		stop()
		running.Wait()
		_ = bot.Close()
	})
	return nil
}

func (d *demo) close() {
	for i := len(d.cleanups) - 1; i >= 0; i-- {
		d.cleanups[i]()
	}
}
