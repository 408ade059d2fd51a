// Package players plays a whole game as its players would: by writing mail, and
// reading what comes back. It runs over any IMAP and SMTP servers.
package players

import (
	"fmt"
	"strings"
)

// Players are the names on the demo's roster.
var Players = []string{"Alice", "Bob", "Carol"}

// Address is a player's mailbox.
func Address(name string) string { return strings.ToLower(name) + "@example.test" }

// Roster is the CSV file that registers the Players.
func Roster() string {
	csv := "name,address,amplitude,genechips\n"
	for _, name := range Players {
		csv += fmt.Sprintf("%s,%s,30,500\n", name, Address(name))
	}
	return csv
}
