package cli

import (
	"runtime"
	"runtime/debug"
)

// ballast makes a shell command quick. It is never touched, so it takes no memory,
// but the collector counts it and runs less often.
var ballast []byte

func collectSeldom() {
	if ballast == nil {
		ballast = make([]byte, 16<<20)
	}
}

// collectOften is for the daemon, which should be small.
func collectOften() {
	ballast = nil
	debug.SetGCPercent(50)
	runtime.GC() // or the next collection would still allow for the ballast
}
