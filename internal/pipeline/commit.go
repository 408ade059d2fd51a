package pipeline

import (
	"cmp"
	"errors"
	"time"

	"croupier/internal/judge"
	"croupier/internal/mail/compose"
	"croupier/internal/store"
)

// A Result is what came of an Input.
type Result struct {
	// Number is that of the mail or shell command. It is 0 for other inputs, and for
	// a mail that was not kept: a duplicate, or one older than the game.
	Number      int
	Disposition store.Disposition
	Reason      string
	Fired       int // deadlines

	// Of a shell command or an import:
	judge.Verdict
	At    time.Time      // when it acted
	Mails []compose.Mail // the list post, and the private mail for whoever gave it

	rejection error   // why it did nothing, though the deadlines before it stand
	frozen    []error // the faults of deadlines, which froze their matters
	withheld  string  // the kind of answer that was over its daily cap
}

// Commit applies one input durably. After an error the input has had no effect.
// A mail fails only if the database does: one that cannot be judged is set aside.
func (p *Pipeline) Commit(in Input) (result Result, err error) {
	b := p.Batch(func(_ Input, r Result) { result = r })
	if err := b.commit([]Input{in}); err != nil {
		return result, err
	}
	return result, result.rejection
}

// A Batch lets inputs that are waiting share a transaction, and so one wait for the
// disk. Each has the effect that it would have had alone.
type Batch struct {
	p       *Pipeline
	done    func(Input, Result)
	waiting []Input
	bytes   int
	outage  error             // of the beacon; once it is set, inputs can only overtake
	stalled []Input           // those that the outage has just stopped
	keep    func(Input) error // is given each of them
}

// These bound a batch's memory, and how long it keeps other writers waiting.
const (
	batchInputs = 200
	batchBytes  = 1 << 20
)

// Batch returns an empty batch. It calls done with each input, in order, once that is durable.
func (p *Pipeline) Batch(done func(Input, Result)) *Batch {
	return &Batch{p: p, done: done, keep: func(Input) error { return nil }}
}

// Add adds an input, and commits the batch if that fills it.
func (b *Batch) Add(in Input) error {
	b.waiting, b.bytes = append(b.waiting, in), b.bytes+len(in.Raw)
	if len(b.waiting) < batchInputs && b.bytes < batchBytes {
		return nil
	}
	return b.empty()
}

// Flush commits the inputs that wait, and empties the batch. After an error, those
// not given to done have had no effect.
func (b *Batch) Flush() error { return cmp.Or(b.empty(), b.outage) }

// empty keeps an outage for Flush to report, so that the caller goes on to add the
// later inputs, of which one may end it.
func (b *Batch) empty() (err error) {
	inputs := b.waiting
	b.waiting, b.bytes = nil, 0
	if b.outage != nil {
		inputs, err = b.overtake(inputs)
	} else if err = b.commit(inputs); isOutage(err) {
		inputs, b.outage, err = b.stalled, err, nil
	} else {
		return err
	}
	for i := 0; err == nil && i < len(inputs); i++ {
		if err = b.keep(inputs[i]); err != nil {
			b.outage = err // so that Flush does not report the input as kept
		}
	}
	return err
}

// commit writes inputs in as few transactions as it can. A step that stops undoes its
// whole transaction. Steps are repeatable, so those before it are then written without
// it, and it is prepared further: checked for proof, given its round, or marked to be set aside.
func (b *Batch) commit(inputs []Input) error {
	for len(inputs) > 0 {
		stopped, err := b.write(inputs)
		if stopped == len(inputs) {
			return err
		}
		if err := b.commit(inputs[:stopped]); err != nil {
			return err
		}
		inputs = inputs[stopped:]
		_, databaseFailed := errors.AsType[*store.Failure](err)
		switch in := &inputs[0]; {
		case databaseFailed:
			return err
		case errors.Is(err, errNeedsProof):
			b.p.checkProof(in)
		case errors.Is(err, errNeedsBeacon):
			if inputs, err = b.awaitRound(inputs); err != nil {
				return err
			}
		case in.Kind == kindMail && in.Fault == "":
			in.Fault = err.Error()
		default:
			return err
		}
	}
	return nil
}

// write is the only function that opens a write transaction. It returns how many
// inputs it stepped, and keeps all of them or none. The sender reads only committed
// rows of the outbox, so nothing is sent before it is durable.
func (b *Batch) write(inputs []Input) (stepped int, err error) {
	results := make([]Result, len(inputs))
	err = b.p.Store.Update(func(tx *store.Tx) (err error) {
		b.p.readAhead(tx.State, inputs)
		for ; stepped < len(inputs); stepped++ {
			if results[stepped], err = b.p.step(tx, &inputs[stepped]); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return stepped, err
	}
	for i, in := range inputs {
		b.p.logTrouble(in, results[i])
		b.done(in, results[i])
	}
	return stepped, nil
}

func (p *Pipeline) logTrouble(in Input, result Result) {
	for _, fault := range result.frozen {
		p.Log.Error("froze a matter whose deadline failed", "error", fault)
	}
	if in.Kind == kindMail && in.Fault != "" {
		p.Log.Error("could not judge a mail", "message_id", in.MessageID, "error", in.Fault)
	}
	if result.withheld != "" {
		p.Log.Warn("withheld an answer over its daily cap", "author", in.Author, "kind", result.withheld)
	}
}
