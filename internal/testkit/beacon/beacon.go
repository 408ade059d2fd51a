// Package beacon is a drand relay on loopback, with a key that everybody knows.
package beacon

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cloudflare/circl/sign/bls"
	"github.com/samber/lo"

	"croupier/internal/game/dice"
)

var key = lo.Must(bls.KeyGen[bls.KeyG2SigG1](bytes.Repeat([]byte{7}, 32), nil, nil))

// Chain is what every Relay serves. Its rounds fall when quicknet's do.
var Chain = dice.Chain{
	Hash:    strings.Repeat("7e57", 16),
	Key:     hex.EncodeToString(lo.Must(key.PublicKey().MarshalBinary())),
	Genesis: dice.Quicknet.Genesis,
	Period:  dice.Quicknet.Period,
}

// Sign returns a round's signature.
func Sign(round int64) dice.Signature { return dice.Signature(bls.Sign(key, dice.RoundMessage(round))) }

// A Relay serves the rounds that are due by its clock.
type Relay struct {
	URL string
	// Down makes it answer 503, and Lying makes it give each round the signature of the one before.
	Down, Lying atomic.Bool

	server *httptest.Server
}

// Start starts a relay.
func Start(now func() time.Time) *Relay {
	r, routes := new(Relay), http.NewServeMux()
	routes.HandleFunc("/"+Chain.Hash+"/info", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"public_key":%q,"period":%d,"genesis_time":%d,"hash":%q,"schemeID":"bls-unchained-g1-rfc9380"}`,
			Chain.Key, Chain.Period, Chain.Genesis, Chain.Hash)
	})
	routes.HandleFunc("/"+Chain.Hash+"/public/{round}", func(w http.ResponseWriter, request *http.Request) {
		round, err := strconv.ParseInt(request.PathValue("round"), 10, 64)
		if err != nil || round > Chain.RoundAt(now()) {
			http.NotFound(w, request)
			return
		}
		fmt.Fprintf(w, `{"round":%d,"signature":"%s"}`, round, Sign(lo.Ternary(r.Lying.Load(), round-1, round)))
	})
	r.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if r.Down.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		routes.ServeHTTP(w, request)
	}))
	r.URL = r.server.URL + "/" + Chain.Hash
	return r
}

// Close stops the relay.
func (r *Relay) Close() { r.server.Close() }
