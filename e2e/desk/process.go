package desk

import (
	"bytes"
	"os"
	"os/exec"
	"sync"
	"time"
)

// Process is a running program, and what it has written to standard error.
type Process struct {
	command *exec.Cmd
	stderr  sharedBuffer
	ended   chan struct{}
}

type sharedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *sharedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(data)
}

func startProcess(command *exec.Cmd) (*Process, error) {
	p := &Process{command: command, ended: make(chan struct{})}
	command.Stderr, command.WaitDelay = &p.stderr, time.Second
	killWithParent(command)
	if err := command.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = command.Wait() // Status tells how it went.
		close(p.ended)
	}()
	return p, nil
}

// ID is the process ID.
func (p *Process) ID() int { return p.command.Process.Pid }

// Stderr is what it has written to standard error so far.
func (p *Process) Stderr() string {
	p.stderr.mu.Lock()
	defer p.stderr.mu.Unlock()
	return p.stderr.buffer.String()
}

// Ended reports whether it has ended.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Status waits for the end, and returns the exit status; -1 if a signal ended it.
func (p *Process) Status() (int, error) {
	if err := Until(p.command.Path+" to end", p.Ended); err != nil {
		return 0, err
	}
	return p.command.ProcessState.ExitCode(), nil
}

// Signal sends a signal.
func (p *Process) Signal(signal os.Signal) error { return p.command.Process.Signal(signal) }

// Stop sends a signal, and returns the Status.
func (p *Process) Stop(signal os.Signal) (int, error) {
	if err := p.Signal(signal); err != nil {
		return 0, err
	}
	return p.Status()
}

// Kill ends it with no warning, and waits for that.
func (p *Process) Kill() {
	_ = p.command.Process.Kill() // It may have ended already.
	<-p.ended
}
