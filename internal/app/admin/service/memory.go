package service

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// ReturnMemory gives the system back what the process does not need at each lull, until ctx ends. Go
// would keep room for the busiest moment, and a daemon is idle nearly all its life.
func ReturnMemory(ctx context.Context) {
	const (
		lull  = 256 << 10 // a second that allocates fewer bytes than this
		worth = 1 << 20   // the garbage that is worth a collection
	)
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var lastSecond, lastReturn uint64
	for tick := time.Tick(time.Second); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		metrics.Read(allocated)
		now := allocated[0].Value.Uint64()
		if now-lastSecond < lull && now-lastReturn > worth {
			debug.FreeOSMemory()
			unmapProgram()
			metrics.Read(allocated) // a collection brings the count up to date
			now = allocated[0].Value.Uint64()
			lastReturn = now
		}
		lastSecond = now
	}
}
