//go:build !js

package library

import (
	"fmt"
	"sync"
	"time"

	"parlour/engine/storage"
)

// program is one running program.
type program struct {
	Library *Library
	files   storage.Files
	queue   *storage.Queue

	mu   sync.Mutex
	told string
}

func start(files storage.Files) *program {
	p := &program{files: files}
	p.queue = storage.NewQueue(func(problems ...error) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.told += fmt.Sprint(problems)
	})
	p.Library = New(files, p.queue)
	return p
}

func (p *program) written() *program {
	p.queue.Wait(time.Minute)
	return p
}
