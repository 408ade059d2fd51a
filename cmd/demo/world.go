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

// world is the mail servers, a game in a temporary directory, its daemon and its players.
type world struct {
	dir     string
	display string // its URL
	servers *mailserver.Server
	players map[string]*players.Person // by lower-case name
	table   players.Table
	undo    []func()
}

// newWorld returns a world to close even if it fails.
func newWorld(ctx context.Context) (w *world, err error) {
	w = &world{players: map[string]*players.Person{}}
	if w.dir, err = os.MkdirTemp("", "croupier-demo-"); err != nil {
		return w, err
	}
	w.undo = append(w.undo, func() { _ = os.RemoveAll(w.dir) })

	users := []string{botAddress}
	for _, name := range players.Players {
		users = append(users, players.Address(name))
	}
	if w.servers, err = mailserver.Start(mailserver.Options{List: listAddress, Users: users, Prefix: "[s-b]"}); err != nil {
		return w, err
	}
	w.undo = append(w.undo, w.servers.Close)

	if err := w.found(ctx); err != nil {
		return w, err
	}
	w.table = players.Table{Alice: w.players["alice"], Bob: w.players["bob"], Carol: w.players["carol"], Bot: botAddress}
	return w, w.startDaemon(ctx)
}

// found creates the game, registers its players and logs them in.
func (w *world) found(ctx context.Context) error {
	settings, err := w.servers.Config(w.dir, botAddress)
	if err != nil {
		return err
	}
	for _, name := range players.Players {
		player, err := players.Join(ctx, settings, name, players.Address(name))
		if err != nil {
			return err
		}
		w.players[strings.ToLower(name)], w.undo = player, append(w.undo, player.Leave)
	}
	settings.Web.Listen = "127.0.0.1:0"
	game, err := pipeline.Create(w.dir, settings, time.Now())
	if err != nil {
		return err
	}
	if err := game.Close(); err != nil {
		return err
	}
	roster := filepath.Join(w.dir, "players.csv")
	if err := os.WriteFile(roster, []byte(players.Roster()), 0o600); err != nil {
		return err
	}
	if printed, ok := w.shell("import", "players", roster); !ok {
		return fmt.Errorf("import the players: %s", printed)
	}
	return nil
}

// shell runs a croupier command on the game.
func (w *world) shell(args ...string) (printed string, ok bool) {
	var out strings.Builder
	code := cli.Main(append(args, "--dir", w.dir), &cli.Shell{In: strings.NewReader(""), Out: &out, Err: &out})
	return out.String(), code == 0
}

func (w *world) startDaemon(ctx context.Context) error {
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	d, err := daemon.Open(w.dir, daemon.Options{Log: log})
	if err != nil {
		return err
	}
	w.display = d.DisplayURL()
	ctx, stop := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { d.Run(ctx) })
	w.undo = append(w.undo, func() {
		stop()
		running.Wait()
		_ = d.Close()
	})
	return nil
}

func (w *world) close() {
	for i := len(w.undo) - 1; i >= 0; i-- {
		w.undo[i]()
	}
}
