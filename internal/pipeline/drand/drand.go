// Package drand fetches a beacon's rounds from its HTTP relays. No relay is trusted:
// a round counts only if the chain's key has signed it.
package drand

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"croupier/internal/game/dice"
)

// Relays are the URLs of one chain, each ending with its hash.
type Relays []string

// OrPublic returns the relays given, or if there are none, those that the League of Entropy runs for quicknet.
func OrPublic(relays []string) Relays {
	if len(relays) > 0 {
		return relays
	}
	for _, host := range []string{"api.drand.sh", "api2.drand.sh", "api3.drand.sh", "drand.cloudflare.com"} {
		relays = append(relays, "https://"+host+"/"+dice.Quicknet.Hash)
	}
	return relays
}

const (
	patience    = 8 * time.Second // for all relays together
	longestBody = 64 << 10
	scheme      = "bls-unchained-g1-rfc9380"
)

// Hash returns the hash of the chain that the relays are said to serve.
func (r Relays) Hash() string { return strings.ToLower(path.Base(r[0])) }

// Chain returns what the relays serve. Quicknet is known without asking.
func (r Relays) Chain(ctx context.Context) (dice.Chain, error) {
	if r.Hash() == dice.Quicknet.Hash {
		return dice.Quicknet, nil
	}
	return first(ctx, r, func(ctx context.Context, relay string) (dice.Chain, error) {
		var info struct {
			Key     string `json:"public_key"`
			Period  int64  `json:"period"`
			Genesis int64  `json:"genesis_time"`
			Scheme  string `json:"schemeID"`
		}
		if err := get(ctx, relay, "info", &info); err != nil {
			return dice.Chain{}, err
		}
		if info.Scheme != scheme {
			return dice.Chain{}, fmt.Errorf("its chain's scheme is %.40q, and only %s can be checked", info.Scheme, scheme)
		}
		chain := dice.Chain{Hash: r.Hash(), Key: strings.ToLower(info.Key), Genesis: info.Genesis, Period: info.Period}
		return chain, chain.Check()
	})
}

// Signature returns a round's signature, from the first relay to give the true one.
func (r Relays) Signature(ctx context.Context, chain dice.Chain, round int64) (dice.Signature, error) {
	if r.Hash() != chain.Hash {
		return dice.Signature{}, fmt.Errorf("beacon.relays serves the chain %.8s, but the game uses %s", r.Hash(), chain.Hash)
	}
	return first(ctx, r, func(ctx context.Context, relay string) (dice.Signature, error) {
		var reply struct {
			Signature dice.Signature `json:"signature"`
		}
		err := get(ctx, relay, fmt.Sprint("public/", round), &reply)
		if err == nil && !chain.Signed(round, reply.Signature) {
			err = errors.New("the signature that it gave is not the chain's")
		}
		return reply.Signature, err
	})
}

// first asks every relay at once, so that a silent one costs no time. It returns the
// first good answer, or else each relay's failure.
func first[Answer any](ctx context.Context, relays Relays, ask func(context.Context, string) (Answer, error)) (none Answer, _ error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	answers, failures, done := make([]Answer, len(relays)), make([]error, len(relays)), make(chan int, len(relays))
	for i, relay := range relays {
		go func() {
			answers[i], failures[i] = ask(ctx, relay)
			done <- i
		}()
	}
	reasons := make([]string, len(relays))
	for range relays {
		i := <-done
		if failures[i] == nil {
			return answers[i], nil
		}
		reasons[i] = fmt.Sprintf("%s: %v", Host(relays[i]), failures[i])
	}
	return none, errors.New(strings.Join(reasons, "; "))
}

// Host names a relay briefly.
func Host(relay string) string {
	u, _ := url.Parse(relay) // the config has checked it
	return u.Host
}

func get(ctx context.Context, relay, route string, into any) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimRight(relay, "/")+"/"+route, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("it did not answer in time")
	} else if err != nil {
		return errors.Unwrap(err) // without the URL, which is long
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("it answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, longestBody)).Decode(into); err != nil {
		return fmt.Errorf("its answer is not a drand relay's: %w", err)
	}
	return nil
}
