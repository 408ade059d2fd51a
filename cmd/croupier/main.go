// Croupier runs the subgames of an email nomic on its mailing list.
package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"croupier/internal/app/cli"
)

func main() {
	// The daemon should be small, and a shell command quick. Ballast is never touched,
	// so it takes no memory, but the collector counts it and runs less often.
	var ballast []byte
	if slices.Contains(os.Args, "run") {
		debug.SetGCPercent(50)
	} else {
		ballast = make([]byte, 16<<20)
	}
	if slices.Contains(os.Args, "ingest") {
		debug.SetMemoryLimit(120 << 20) // so that garbage does not take one mail past its 150 MiB
	}
	code := cli.Main(os.Args[1:], &cli.Shell{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	runtime.KeepAlive(ballast)
	os.Exit(code)
}
