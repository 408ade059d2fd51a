package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/cloudflare/circl/sign/bls"
)

// BeaconScheme names the scheme whose draws also depend on a round of a drand beacon.
// Its secrets and commitments are those of Scheme, so one season can hold both.
const BeaconScheme = "croupier-dice-2"

// A Chain is a drand beacon: it signs the number of a round every Period seconds.
type Chain struct {
	Hash    string `json:"hash"`    // 64 hex digits
	Key     string `json:"key"`     // 192 hex digits: a point of G2 on BLS12-381
	Genesis int64  `json:"genesis"` // the Unix time of round 1
	Period  int64  `json:"period"`
}

// Quicknet is the League of Entropy's public chain.
var Quicknet = Chain{
	Hash: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971",
	Key: "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c" +
		"8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb" +
		"5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
	Genesis: 1692803367,
	Period:  3,
}

// longestPeriod, in seconds, is the slowest chain by which a roll is answered within a minute.
const longestPeriod = 30

// Check says why a chain cannot be used, or returns nil.
func (c Chain) Check() error {
	if err := unhex(make([]byte, sha256.Size), []byte(c.Hash)); err != nil {
		return fmt.Errorf("its hash cannot be read: %w", err)
	}
	if c.Period < 1 || c.Period > longestPeriod {
		return fmt.Errorf("its period is %d seconds, and must be from 1 to %d", c.Period, longestPeriod)
	}
	_, err := c.publicKey()
	return err
}

func (c Chain) publicKey() (*bls.PublicKey[bls.KeyG2SigG1], error) {
	key := new(bls.PublicKey[bls.KeyG2SigG1])
	if raw, err := hex.DecodeString(c.Key); err != nil || key.UnmarshalBinary(raw) != nil || !key.Validate() {
		return nil, errors.New("its key is not a point of G2 on BLS12-381")
	}
	return key, nil
}

// Tag returns the start of the chain's hash, by which a footer names it.
func (c Chain) Tag() string { return c.Hash[:8] }

func (c Chain) String() string {
	switch c {
	case Quicknet:
		return "drand's quicknet"
	case Chain{}:
		return "the chain that the admin has configured"
	}
	return "the drand chain " + c.Tag()
}

// RoundAt returns the last round that is due by a time, or 0 before the first.
func (c Chain) RoundAt(t time.Time) int64 {
	if t.Unix() < c.Genesis {
		return 0
	}
	return (t.Unix()-c.Genesis)/c.Period + 1
}

// TimeOf returns when a round is due. Nobody can know its signature sooner.
func (c Chain) TimeOf(round int64) time.Time {
	return time.Unix(c.Genesis+(round-1)*c.Period, 0).UTC()
}

// RoundFor returns the one round that a stamp calls for.
func (c Chain) RoundFor(stamp Stamp) int64 { return c.RoundAt(stamp.At.Add(stamp.Source.Delay())) + 1 }

// Signed reports whether a signature is the chain's own for a round. There is only one such.
func (c Chain) Signed(round int64, signature Signature) bool {
	key, err := c.publicKey()
	return err == nil && bls.Verify(key, RoundMessage(round), signature[:])
}

// RoundMessage returns what a chain signs for a round.
func RoundMessage(round int64) []byte {
	sum := sha256.Sum256(binary.BigEndian.AppendUint64(nil, uint64(round)))
	return sum[:]
}

// A Signature is a round's randomness: a compressed point of G1.
type Signature [48]byte

func (s Signature) String() string { return hex.EncodeToString(s[:]) }

// UnmarshalText reads 96 hex digits.
func (s *Signature) UnmarshalText(text []byte) error { return unhex(s[:], text) }

// A Stamp is the time that fixes a draw's round, in whole seconds, and where it comes from.
type Stamp struct {
	At     time.Time
	Source Source
}

// A Source is where a Stamp comes from, and so who else can know it.
type Source string

// The sources, as a footer names them.
const (
	FromList     Source = "list"     // the list server's Received line on a post
	FromHop      Source = "hop"      // another of its Received lines, where that is missing or out of step
	FromDeadline Source = "deadline" // the minute in which a deadline fell due
	FromMailbox  Source = "mailbox"  // a post's arrival in the bot's mailbox, for want of anything better
	FromPrivate  Source = "private"  // a private mail's arrival
	FromShell    Source = "shell"    // the clock of the bot's host
)

var delays = map[Source]time.Duration{
	FromList:     15 * time.Second, // for the post to reach the subscribers
	FromHop:      15 * time.Second,
	FromDeadline: 62 * time.Second, // posts give a deadline only to the minute
	FromMailbox:  2 * time.Second,
	FromPrivate:  2 * time.Second,
	FromShell:    2 * time.Second,
}

// Delay returns how long after a stamp from this source the round must come.
func (s Source) Delay() time.Duration { return delays[s] }

// A Round is what the beacon gave to one post's draws.
type Round struct {
	Chain     string // its Tag
	Number    int64
	Stamp     Stamp
	Signature Signature
}

// Stream starts a draw under BeaconScheme. It takes no digest: where no mail asked for
// the draw, the bot's host could choose that once it had seen the round.
func (r Round) Stream(secret Secret, label string) *Stream {
	return &Stream{mac: hmac.New(sha256.New, secret[:]), prefix: fieldsOf(BeaconScheme, "draw", string(r.Signature[:]), label)}
}

// Digest returns what a Battle that begins in this round mixes with its secret.
func (r Round) Digest() Digest {
	sum := sha256.Sum256(fieldsOf(BeaconScheme, "battle", string(r.Signature[:])))
	return Digest(hex.EncodeToString(sum[:8]))
}

// BeaconLabel is the label of the entries below.
const BeaconLabel = "beacon"

// BeaconOff ends the draws under BeaconScheme. BeaconReleased marks a post whose draws
// were asked for before that.
var (
	BeaconOff      = Entry{BeaconLabel, "off"}
	BeaconReleased = Entry{BeaconLabel, "was turned off while these draws waited for it"}
)

const beaconOnText = "on, period %d, genesis %d, chain %s key %s"

// BeaconOn announces the chain that draws use from now on.
func BeaconOn(c Chain) Entry {
	const width = 64
	return Entry{BeaconLabel, fmt.Sprintf(beaconOnText, c.Period, c.Genesis, c.Hash, c.Key[:width]+" "+c.Key[width:2*width]+" "+c.Key[2*width:])}
}

// ReadBeaconOn reads the text of BeaconOn's entry.
func ReadBeaconOn(text string) (c Chain, err error) {
	var key [3]string
	if _, err := fmt.Sscanf(text, beaconOnText+" %s %s", &c.Period, &c.Genesis, &c.Hash, &key[0], &key[1], &key[2]); err != nil {
		return c, errors.New("it lacks the period, genesis, hash or key")
	}
	c.Key = strings.Join(key[:], "")
	return c, c.Check()
}
