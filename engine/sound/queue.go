package sound

import (
	"bytes"
	"errors"
	"io"
	"sync"
)

// Queue is the PCM that a channel has left to play. One goroutine may add to it while another reads.
type Queue struct {
	mu       sync.Mutex
	left     bytes.Buffer
	hasEnded bool
}

// Add appends to the sound. It reports false, and adds nothing, if the reader has met the end already.
func (q *Queue) Add(pcm []byte) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.hasEnded {
		q.left.Write(pcm)
	}
	return !q.hasEnded
}

// Read implements io.Reader.
func (q *Queue) Read(into []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	count, err := q.left.Read(into)
	q.hasEnded = errors.Is(err, io.EOF)
	return count, err
}
