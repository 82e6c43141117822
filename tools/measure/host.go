package main

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

const lineBytesPerSecond = 10_000_000 / 8

// slowHost serves a folder over one line of 10 Mbit/s, which all requests share.
// It compresses nothing, but sends a file that ends in .gz as a gzip encoding.
func slowHost(dir string) http.Handler {
	files, shared := http.FileServer(http.Dir(dir)), new(line)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm.gz") {
			w.Header().Set("Content-Type", "application/wasm")
			w.Header().Set("Content-Encoding", "gzip")
		}
		files.ServeHTTP(slowWriter{w, shared}, r)
	})
}

type line struct {
	mu     sync.Mutex
	freeAt time.Time
}

// carry waits for as long as the line needs.
func (l *line) carry(bytes int) {
	const slack = 20 * time.Millisecond // A sleep ends late, which must not slow the line.
	l.mu.Lock()
	if earliest := time.Now().Add(-slack); l.freeAt.Before(earliest) {
		l.freeAt = earliest
	}
	l.freeAt = l.freeAt.Add(time.Duration(bytes) * time.Second / lineBytesPerSecond)
	wait := time.Until(l.freeAt)
	l.mu.Unlock()
	time.Sleep(wait)
}

type slowWriter struct {
	http.ResponseWriter
	line *line
}

func (w slowWriter) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, 16<<10) {
		w.line.carry(len(piece))
		count, err := w.ResponseWriter.Write(piece)
		written += count
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
