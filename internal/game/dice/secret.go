// Package dice makes chance that anyone can check: commit to a secret, draw
// from it, then reveal it. docs/dice.md specifies every byte, and posted dice
// must stay verifiable, so a change here is a new Scheme.
package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strconv"
)

// Scheme names this version of the scheme. It is the first field of every hash.
const Scheme = "croupier-dice-1"

// A Key is a game's master key. Every secret derives from it.
type Key [32]byte

// Open returns the nth secret for open draws: dice and boosters.
func (k Key) Open(n int) Secret { return k.derive("open", strconv.Itoa(n)) }

// Sealed returns the nth secret for draws that stay hidden until their game ends.
// Its label is part of the Scheme, and cannot change.
func (k Key) Sealed(n int) Secret { return k.derive("battle", strconv.Itoa(n)) }

// Token returns a secret from which to make one token of proof. It decides no draw.
func (k Key) Token(occasion string) Secret { return k.derive("token", occasion) }

func (k Key) derive(purpose, which string) Secret {
	mac := hmac.New(sha256.New, k[:])
	mac.Write(fields(purpose, which))
	return Secret(mac.Sum(nil))
}

// A Secret decides draws. Its Commitment is posted before them, and itself after.
type Secret [32]byte

// Commitment returns the hash that binds the bot to this secret.
func (s Secret) Commitment() Commitment {
	return sha256.Sum256(fields("commit", string(s[:])))
}

func (s Secret) String() string { return hex.EncodeToString(s[:]) }

// MarshalText writes 64 lower-case hex digits.
func (s Secret) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads 64 hex digits.
func (s *Secret) UnmarshalText(text []byte) error { return unhex(s[:], text) }

// A Commitment is the hash of a Secret.
type Commitment [32]byte

func (c Commitment) String() string { return hex.EncodeToString(c[:]) }

// MarshalText writes 64 lower-case hex digits.
func (c Commitment) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads 64 hex digits.
func (c *Commitment) UnmarshalText(text []byte) error { return unhex(c[:], text) }

func unhex(into, text []byte) error {
	if len(text) != 2*len(into) {
		return fmt.Errorf("%d hex digits are needed, not %d", 2*len(into), len(text))
	}
	_, err := hex.Decode(into, text)
	return err
}

// A Digest is the entropy that a request brings to its draws: 16 hex digits.
// Posts print it in place of the Message-ID, which archives mask.
type Digest string

// MailDigest returns the digest of a Message-ID, given without its angle brackets.
func MailDigest(messageID string) Digest { return digest("mail", messageID) }

// JournalDigest returns the digest for draws that no mail asked for.
func JournalDigest(entry int) Digest { return digest("journal", strconv.Itoa(entry)) }

func digest(source, id string) Digest {
	sum := sha256.Sum256(fields(source, id))
	return Digest(hex.EncodeToString(sum[:8]))
}

// fields joins Scheme and the values, each after its length in four big-endian
// bytes, so that no two lists give the same bytes.
func fields(values ...string) []byte { return fieldsOf(Scheme, values...) }

func fieldsOf(scheme string, values ...string) []byte {
	var out []byte
	for _, value := range append([]string{scheme}, values...) {
		out = binary.BigEndian.AppendUint32(out, uint32(len(value)))
		out = append(out, value...)
	}
	return out
}
