package health

import (
	"errors"
	"time"

	"croupier/internal/pipeline"
	"croupier/internal/store"
)

// addReplica adds a replica that cannot be written, which stops the whole game.
func (s *Status) addReplica(p *pipeline.Pipeline) error {
	err := p.Store.CheckReplica()
	if failed, ok := errors.AsType[*store.ReplicaError](err); ok {
		s.Add(Replica, "", time.Time{}, "The replica in %s cannot be written, so nothing is judged or sent: %v", failed.Dir, failed.Err)
		return nil
	}
	return err
}
