package pipeline

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"time"

	"croupier/internal/game"
	"croupier/internal/game/dice"
	"croupier/internal/mail/parse"
	"croupier/internal/mail/parse/mimepart"
	"croupier/internal/store"
)

// An Input is one thing that happens to a game. It holds all that its step needs
// from outside the gamestate. The functions in this file prepare one of each kind.
type Input struct {
	Kind Kind `json:"-"`
	// Source names the file, or the admin's command, for people to read.
	Source string `json:"source,omitempty"`
	Arrival

	// Of a mail:
	parse.Letter `json:"-"`
	FromFile     bool   `json:"from_file,omitempty"`
	Undated      bool   `json:"undated,omitempty"`  // At is only the time of reading
	Retries      int    `json:"retries,omitempty"`  // the number under which it was set aside before
	Unsigned     bool   `json:"unsigned,omitempty"` // a post lacks the list's signature, which the admin requires
	Proof        Proof  `json:"proof,omitempty"`
	Fault        string `json:"fault,omitempty"` // why it must be set aside, not judged
	// Wait, if set, is why a post is Unsigned for now, and should be prepared again shortly.
	Wait   error      `json:"-"`
	direct store.Mail // the earlier copy that this one replaces
	// reusesID says that a different mail from its address has acted under its Message-ID.
	reusesID bool
	hash     [sha256.Size]byte // of Raw

	As      string       `json:"as,omitempty"` // the player for whom the shell speaks; empty for the admin
	Command game.Command `json:"-"`            // what an import's file amounts to
	Task    Task         `json:"-"`
	// Ahead says that it has overtaken a draw that waits for the beacon, and so moves neither time nor position.
	Ahead  bool      `json:"ahead,omitempty"`
	began  time.Time // when it was first stepped, by the host's clock
	beacon fetched
	// queuedAs is its file, if it has waited in the Queue.
	queuedAs string
	early    *earlyReading
	key      dice.Key // of a new game
}

// A Kind is a kind of Input, as table inputs names it.
type Kind string

const (
	kindCreate  Kind = "create"
	kindMail    Kind = "mail"
	kindSkip    Kind = "skipped mail"
	kindShell   Kind = "shell"
	kindImport  Kind = "import"
	kindTick    Kind = "tick"
	kindAdvance Kind = "advance"
	kindTask    Kind = "task"
)

// An Arrival is the bytes of an input, and when they came.
type Arrival struct {
	Raw []byte `json:"-"` // a mail, the shell's sentences, or an imported file
	// Truncated says that Raw is only the start of a mail too large to fetch.
	Truncated bool           `json:"truncated,omitempty"`
	At        time.Time      `json:"-"`                 // for a mail, the receiving server's stamp (T3)
	Now       time.Time      `json:"-"`                 // when it is read, if that is later (T5)
	Position  store.Position `json:"position,omitzero"` // in the IMAP mailbox; zero for mail from a file
}

// Proof says whether a mail is known to be its author's (M7). It is empty until
// that has been checked, which most mail never needs.
type Proof string

const (
	proven   Proof = "proven"
	unproven Proof = "unproven"
)

// A Task is work that the admin or the bot does on the mail queues or the game,
// at the game's present time. An error undoes it.
type Task interface{ Run(*Step) error }

// Mail prepares a mail from the mailbox.
func (p *Pipeline) Mail(arrival Arrival) (in Input) {
	in = Input{Kind: kindMail, Arrival: arrival, hash: sha256.Sum256(arrival.Raw)}
	p.watch.Take(in.hash)
	defer p.watch.Release()
	defer in.recoverFault()
	if times := p.watch.Blamed(in.hash); times > 0 {
		p.crashed(&in, times)
		return in
	}
	in.Letter = p.Read(in.Raw)
	if in.Truncated && in.Unreadable == "" {
		in.Unreadable = "it is too large"
	}
	if in.ignored() != "" {
		return in
	}
	p.checkPassage(&in)
	top := in.Raw[:min(len(in.Raw), 2*mimepart.MaxHeader)]
	mayBeProven := len(p.Proof.TrustedServers) > 0 || bytes.Contains(bytes.ToLower(top), []byte("dkim-signature"))
	// A signed mail to a friend, passed on, proves no wish to act.
	if !mayBeProven || !in.ToUs {
		in.Proof = unproven
	}
	return in
}

// checkProof finishes preparing a mail whose step has asked for proof. It may wait for DNS.
func (p *Pipeline) checkProof(in *Input) {
	p.watch.Take(in.hash)
	defer p.watch.Release()
	defer in.recoverFault()
	in.Proof = unproven
	if _, ok := p.Proof.Author(in.Raw, in.Author); ok {
		in.Proof = proven
	}
}

func (in *Input) recoverFault() {
	if panicked := recover(); panicked != nil {
		in.Fault = fmt.Sprint("panic: ", panicked)
	}
}

// MailFromFile prepares a mail that arrives at the time given, else at its top
// Received stamp, else now.
func (p *Pipeline) MailFromFile(name string, raw []byte, at, now time.Time) Input {
	in := p.Mail(Arrival{Raw: raw})
	in.Source, in.FromFile = name, true
	if in.At = cmp.Or(at, in.Received); in.At.IsZero() {
		in.At, in.Undated = now, true
	}
	if p.Config.Online() {
		in.Now = now
	}
	return in
}

// MailAgain prepares a mail that was set aside. It acts at the game's present time.
func (p *Pipeline) MailAgain(number int, now time.Time) (Input, error) {
	var mail store.Mail
	err := p.Store.View(func(tx *store.Tx) error {
		if mail, _ = tx.Mail(number); mail.Disposition != store.Aside {
			return fmt.Errorf("mail %d is not set aside", number)
		}
		return nil
	})
	in := p.Mail(Arrival{Raw: mail.Raw, At: mail.At, Now: now})
	in.Retries = number
	return in, err
}

// Skip prepares a mail that must not be judged. If it might have done something,
// it is set aside for the admin under the reason.
func (p *Pipeline) Skip(arrival Arrival, reason string) Input {
	return Input{Kind: kindSkip, Arrival: arrival, Letter: p.Read(arrival.Raw), Fault: reason, hash: sha256.Sum256(arrival.Raw)}
}

// Shell runs sentences as though a player had posted them with proof, or as the
// admin's if as is empty.
func Shell(as, text string, at time.Time) Input {
	return Input{Kind: kindShell, As: as, Arrival: Arrival{Raw: []byte(text), At: at, Now: at}}
}

// Import runs, as the admin, the command that a file amounts to.
func Import(source string, file []byte, command game.Command, at time.Time) Input {
	return Input{Kind: kindImport, Source: source, Command: command, Arrival: Arrival{Raw: file, At: at, Now: at}}
}

// Tick says that all mail which arrived before a time has been given, so that
// deadlines up to then may fire (T4).
func Tick(upTo time.Time) Input { return Input{Kind: kindTick, Arrival: Arrival{At: upTo, Now: upTo}} }

// Advance fires the deadlines up to a time, as far as the shell may.
func Advance(to time.Time) Input { return Input{Kind: kindAdvance, Arrival: Arrival{At: to, Now: to}} }

// RunTask runs a task, and records it under a description such as "drop in-12".
func RunTask(description string, task Task, now time.Time) Input {
	return Input{Kind: kindTask, Source: description, Task: task, Arrival: Arrival{At: now, Now: now}}
}
