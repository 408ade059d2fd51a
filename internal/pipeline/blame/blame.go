// Package blame finds the mail that killed a process, so that the next one can set it
// aside. The process notes the mail in hand in a small file. The file is mapped into
// memory, so a note costs no system call and still outlasts the process.
//
// To be in hand at a death is not enough, as a kill -9 or a power cut can meet any
// mail. A mail is blamed if the runtime crashed on it, if memory had swollen on it
// (the kernel's out-of-memory killer leaves no other trace), or at its third death.
package blame

import (
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"sync"
	"syscall"
	"time"
)

const (
	deathsToBlame = 3
	swelling      = 150 << 20 // more than any mail within the limits takes
	sampleEvery   = 10 * time.Millisecond
)

// The file holds the hash of the mail in hand, a byte that says whether memory has
// swollen, and the hash of the mail in hand at each recent death. One death with
// evidence is written deathsToBlame times. A crash of the runtime appends its trace.
const (
	swollenAt = sha256.Size
	deathsAt  = 2 * sha256.Size
	size      = 256 * sha256.Size
)

// A Mail is known by the SHA-256 of its bytes.
type Mail = [sha256.Size]byte

// A Watcher is one process's file. A nil one watches nothing and blames nothing.
type Watcher struct {
	file   *os.File
	deaths map[Mail]int

	mu       sync.Mutex
	mapped   []byte // nil once closed
	sampling bool
	base     uint64 // the memory in use at the first sample of the mail in hand, or 0
}

// Watch opens the file for processes of that name, and weighs how the last one ended.
// If a living process has the file, it returns nil.
func Watch(dir, name string) (*Watcher, error) {
	file, err := os.OpenFile(filepath.Join(dir, name+".reading"), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		return nil, file.Close()
	}
	w := &Watcher{file: file, deaths: map[Mail]int{}}
	if err := w.open(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return w, nil
}

func (w *Watcher) open() error {
	info, err := w.file.Stat()
	if err != nil {
		return err
	}
	// The zeros are written out, as a full disk would make a store to a hole fatal.
	if _, err := w.file.Write(make([]byte, max(size-info.Size(), 0))); err != nil {
		return err
	}
	if w.mapped, err = syscall.Mmap(int(w.file.Fd()), 0, size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED); err != nil {
		return err
	}
	deaths := w.mapped[deathsAt:]
	if last := Mail(w.mapped); last != (Mail{}) {
		weight := 1
		if crashed := info.Size() > size; crashed || w.mapped[swollenAt] != 0 {
			weight = deathsToBlame
		}
		copy(deaths, slices.Concat(slices.Repeat(last[:], weight), deaths))
	}
	for mail := range slices.Chunk(deaths, sha256.Size) {
		w.deaths[Mail(mail)]++
	}
	w.Release()
	return errors.Join(w.file.Truncate(size), debug.SetCrashOutput(w.file, debug.CrashOptions{}))
}

// Blamed returns how many times a mail has been blamed.
func (w *Watcher) Blamed(mail Mail) int {
	if w == nil {
		return 0
	}
	return w.deaths[mail] / deathsToBlame
}

// Take notes that a mail is in hand, until Release.
func (w *Watcher) Take(mail Mail) {
	if w == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.mapped == nil {
		return
	}
	w.mapped[swollenAt], w.base = 0, 0
	copy(w.mapped, mail[:])
	if !w.sampling && mail != (Mail{}) {
		w.sampling = true
		time.AfterFunc(sampleEvery, w.sample)
	}
}

// Release notes that no mail is in hand.
func (w *Watcher) Release() { w.Take(Mail{}) }

// sample notes a swelling while there is still a process to do so.
func (w *Watcher) sample() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.sampling = w.mapped != nil && Mail(w.mapped) != (Mail{}); !w.sampling {
		return
	}
	memory := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(memory)
	if used := memory[0].Value.Uint64() + memory[1].Value.Uint64(); w.base == 0 {
		w.base = used
	} else if used > w.base+swelling {
		w.mapped[swollenAt] = 1
	}
	time.AfterFunc(sampleEvery, w.sample)
}

// Close ends the watch.
func (w *Watcher) Close() error {
	if w == nil {
		return nil
	}
	w.Release()
	w.mu.Lock()
	defer w.mu.Unlock()
	mapped := w.mapped
	if w.mapped = nil; mapped == nil {
		return nil
	}
	return errors.Join(debug.SetCrashOutput(nil, debug.CrashOptions{}), syscall.Munmap(mapped), w.file.Close())
}
