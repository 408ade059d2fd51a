// Package service is what Croupier needs to live on a Linux host: its systemd
// unit, its word to systemd, its lock on a game, and the ownership of its files.
package service

import (
	_ "embed"
	"strconv"
	"strings"
)

// ExitConfig is the exit status that tells systemd not to restart: EX_CONFIG of sysexits.h.
const ExitConfig = 78

// StateDirectory holds the games that the unit runs.
const StateDirectory = "/var/lib/croupier"

// User is whom the unit runs as.
const User = "_croupier"

// PackagedBinary is where the package puts the program.
const PackagedBinary = "/usr/bin/croupier"

//go:embed croupier@.service
var unit string

// Unit is the template unit croupier@.service, for the program at that path.
func Unit(binary string) string {
	binary = strings.ReplaceAll(binary, "%", "%%")
	if strings.ContainsAny(binary, " \t\n'\"\\") {
		binary = strconv.Quote(binary)
	}
	return strings.ReplaceAll(unit, PackagedBinary, binary)
}
