package store

import (
	"testing"
	"time"
)

func TestCommitsWaitForTheDiskAgainAfterMarkSent(t *testing.T) {
	s, err := Create(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	const full = 2
	if err := s.MarkSent(1, time.Now()); err != nil || s.number(`PRAGMA synchronous`) != full {
		t.Errorf("synchronous is %d (error: %v)", s.number(`PRAGMA synchronous`), err)
	}
}
