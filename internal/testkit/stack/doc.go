// Package stack tests the built binary over real Postfix, Dovecot and Mailman 3.
// Its tests have the build tag "stack" and need root on Debian: run "make test-stack".
package stack
