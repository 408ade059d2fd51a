// Croupier runs the subgames of an email nomic on its mailing list.
package main

import (
	"os"

	"croupier/internal/app/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], &cli.Shell{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
