// Package storagetest has storage that is slow or refuses, for tests.
package storagetest

import (
	"sync"
	"syscall"

	"parlour/engine/storage"
)

// Faulty is Files whose writes can be held back, or made to fail.
type Faulty struct {
	storage.Files

	updating        sync.Mutex
	mu              sync.Mutex
	gate            chan struct{} // closed when writes may go on
	limited, killed bool
	writesLeft      int
}

// New is storage in memory that works until it is told otherwise.
func New() *Faulty { return &Faulty{Files: new(storage.Volatile)} }

// Hold makes every write wait until release is called.
func (f *Faulty) Hold() (release func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	gate := make(chan struct{})
	f.gate = gate
	return sync.OnceFunc(func() { close(gate) })
}

// FailAfter takes only so many more writes, as if the disk filled up.
func (f *Faulty) FailAfter(writes int) { f.limit(writes, false) }

// KillAfter takes only so many more writes and removals, as if the program was killed.
func (f *Faulty) KillAfter(writes int) { f.limit(writes, true) }

func (f *Faulty) limit(writes int, killed bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.limited = true
	f.writesLeft = writes
	f.killed = killed
}

// Recover makes writes work again.
func (f *Faulty) Recover() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.limited = false
}

// admit waits while writes are held, and returns an error if this one is to fail. A removal takes no room,
// so it still works on a full disk.
func (f *Faulty) admit(takesRoom bool) error {
	f.mu.Lock()
	gate := f.gate
	f.mu.Unlock()
	if gate != nil {
		<-gate
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.writesLeft--
	if f.limited && f.writesLeft < 0 && (takesRoom || f.killed) {
		return syscall.ENOSPC
	}
	return nil
}

// Write implements storage.Files.
func (f *Faulty) Write(name string, data []byte) error {
	if err := f.admit(true); err != nil {
		return err
	}
	return f.Files.Write(name, data)
}

// Remove implements storage.Files.
func (f *Faulty) Remove(name string) error {
	if err := f.admit(false); err != nil {
		return err
	}
	return f.Files.Remove(name)
}

// Update implements storage.Files.
func (f *Faulty) Update(name string, change func([]byte) ([]byte, error)) error {
	f.updating.Lock()
	defer f.updating.Unlock()
	return storage.Rewrite(f, name, change)
}
