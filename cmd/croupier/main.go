// Croupier runs the subgames of an email nomic on its mailing list.
package main

import (
	"os"
	"runtime"
	"slices"

	"croupier/internal/cli"
)

func main() {
	// The ballast is never touched, so it takes no memory. The collector counts it all
	// the same, and so runs seldom in a shell command. The daemon would rather be small.
	var ballast []byte
	if !slices.Contains(os.Args, "run") {
		ballast = make([]byte, 16<<20)
	}
	code := cli.Main(os.Args[1:], &cli.Shell{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	runtime.KeepAlive(ballast)
	os.Exit(code)
}
