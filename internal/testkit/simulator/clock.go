package simulator

import (
	"sync"
	"time"
)

// A clock is the true time, and what the bot and the mail servers take it to be.
type clock struct {
	mu                  sync.Mutex // against the servers' goroutines; only the season's own writes
	now                 time.Time
	botSkew, serverSkew time.Duration
	// horizon is the latest time that any clock has shown. A clock that jumps ahead
	// cannot be told from time passing, so a mail is timely only by this one.
	horizon time.Time
}

func (c *clock) bot() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now.Add(c.botSkew)
}

func (c *clock) server() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now.Add(c.serverSkew)
}

func (c *clock) latest() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.horizon
}

func (c *clock) advance(to time.Time) {
	if to.After(c.now) {
		c.set(to, c.botSkew, c.serverSkew)
	}
}

func (c *clock) skew(bot, server time.Duration) { c.set(c.now, bot, server) }

func (c *clock) set(now time.Time, botSkew, serverSkew time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now, c.botSkew, c.serverSkew = now, botSkew, serverSkew
	if shown := now.Add(max(0, botSkew, serverSkew)); shown.After(c.horizon) {
		c.horizon = shown
	}
}
