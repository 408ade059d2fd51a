// Package pipeline is the one path by which a game changes. Every mail, shell
// command, import, tick of the clock and task of the admin's takes it:
//
//	prepare (MIME, DKIM, beacon) -> Input -> step (the rules) -> commit (a batch)
//
// Read input.go, step.go and commit.go first. The other files are parts of a step,
// but for audit.go, explain.go and why.go, which only read.
package pipeline

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"croupier/internal/config"
	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/judge"
	"croupier/internal/mail/dkim"
	"croupier/internal/mail/parse"
	"croupier/internal/mail/parse/relay"
	"croupier/internal/pipeline/blame"
	"croupier/internal/pipeline/drand"
	"croupier/internal/store"
	"croupier/internal/subgames/rulebook"
)

// A Pipeline is an open game. Goroutines may share it.
type Pipeline struct {
	Config config.Config
	Store  *store.Store
	Judge  *judge.Judge
	Proof  dkim.Checker
	Log    *slog.Logger
	// Nonce makes each Message-ID unique. It is rand.Text, unless a simulation must repeat itself.
	Nonce func() string
	// Now is the host's clock, and Sleep passes the time until a round of the beacon is
	// published. If Sleep is nil, a commit returns a *Waiting instead.
	Now   func() time.Time
	Sleep func(time.Duration)

	watch *blame.Watcher
}

// Open opens the game in a directory.
func Open(dir string) (*Pipeline, error) {
	games, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	settings, err := config.Load(dir)
	if err == nil {
		err = games.RequireGame()
	}
	if err != nil {
		return nil, errors.Join(err, games.Close())
	}
	games.Replicate(settings.Replica)
	return assemble(settings, games)
}

func assemble(settings config.Config, games *store.Store) (*Pipeline, error) {
	rules, err := rulebook.Judge()
	if err != nil {
		return nil, errors.Join(err, games.Close())
	}
	p := &Pipeline{Config: settings, Store: games, Judge: rules, Log: slog.New(slog.DiscardHandler), Nonce: rand.Text, Now: time.Now, Sleep: time.Sleep}
	p.Proof.TrustedServers = settings.Proof.TrustedServers
	if settings.Proof.ListSignature {
		p.Proof.ListDomain = relay.Domain(settings.List.Address)
	}
	return p, nil
}

// Close releases the game.
func (p *Pipeline) Close() error { return errors.Join(p.watch.Close(), p.Store.Close()) }

// Create makes a new game in a directory, and queues its opening notice. If the
// settings name a relay, it begins with the beacon on.
func Create(dir string, settings config.Config, at time.Time) (*Pipeline, error) {
	return CreateWithKey(dir, settings, at, NewKey())
}

// NewKey returns a master key for the dice that nobody can guess.
func NewKey() (key dice.Key) {
	_, _ = rand.Read(key[:]) // it never fails
	return key
}

// CreateWithKey is Create with known dice, for tests. No flag, setting or
// variable may lead here.
func CreateWithKey(dir string, settings config.Config, at time.Time, key dice.Key) (*Pipeline, error) {
	rules, err := rulebook.Judge()
	if err != nil {
		return nil, err
	}
	return CreateUnder(rules, dir, settings, at, key)
}

// CreateUnder is CreateWithKey under other rules than the rulebook's, until the game is reopened.
func CreateUnder(rules *judge.Judge, dir string, settings config.Config, at time.Time, key dice.Key) (*Pipeline, error) {
	founding := Input{Kind: kindCreate, Arrival: Arrival{At: at, Now: at}, key: key}
	if relays := drand.Relays(settings.Beacon.Relays); len(relays) > 0 {
		var err error
		if founding.beacon.chain, err = relays.Chain(context.Background()); err != nil {
			return nil, fmt.Errorf("no game was created, as no relay of the beacon gave a chain that can be used: %w", err)
		}
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	games, err := store.Create(dir)
	if err != nil {
		return nil, err
	}
	settings = settings.WithDefaults()
	p, err := assemble(settings, games)
	if err == nil {
		p.Judge = rules
		_, err = p.Commit(founding)
		if err = errors.Join(err, config.Write(dir, settings)); err == nil {
			games.Replicate(settings.Replica)
			if err = games.CheckReplica(); err == nil {
				return p, nil
			}
		}
		_ = os.Remove(filepath.Join(dir, config.FileName)) // it may not have been written
		err = errors.Join(err, p.Close())
	}
	return nil, errors.Join(fmt.Errorf("create the game: %w", err), os.Remove(filepath.Join(dir, store.FileName)))
}

// Position returns the last message read from the mailbox.
func (p *Pipeline) Position() (store.Position, error) {
	progress, err := p.Store.Progress()
	return progress.Position, err
}

// View shows the gamestate as it stands, and fires no deadline.
func (p *Pipeline) View(read func(*game.State) error) error {
	return p.Store.View(func(tx *store.Tx) error { return read(tx.State) })
}

// Read opens a mail as this game's list and bot would have it read.
func (p *Pipeline) Read(raw []byte) parse.Letter {
	return parse.Read(raw, parse.List{Address: p.Config.List.Address, ID: p.Config.List.ID, Bot: p.Config.Bot.Address})
}
