// Package bench measures the whole program on games of 200 players and a long
// history. It holds only benchmarks: run "make bench".
package bench
