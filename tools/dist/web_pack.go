package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"parlour/tools/dist/lzma"
)

const (
	// packedEnding is one that every host serves, and that none takes for a transfer encoding.
	packedEnding = ".bin"
	// keptFor is how long a packed program stays in the cache.
	keptFor = 24 * time.Hour
)

// packProgram packs the WebAssembly for the page, since many a host compresses nothing.
// That is slow, so the result is kept in the user's cache folder.
func packProgram(program []byte) []byte {
	level := lzma.Best
	if os.Getenv("PARLOUR_PACK") == "quick" {
		level = lzma.Quick
	}
	pack := func() []byte { return lzma.Pack(program, level) }
	folder, err := os.UserCacheDir()
	if err != nil {
		return pack()
	}
	// A small sample tells one version of the packer from another.
	sample := lzma.Pack(program[:min(len(program), 1<<16)], level)
	return cached(filepath.Join(folder, "parlour-dist"), site{"program": program, "sample": sample}.hash(), pack)
}

// cached returns what build made for this key before, or calls it. A cache that fails only costs time.
func cached(folder, key string, build func() []byte) []byte {
	path := filepath.Join(folder, key)
	if os.MkdirAll(folder, 0o755) != nil {
		return build()
	}
	// Builds that run side by side wait for the first of them.
	if lock := flock.New(path + ".lock"); lock.Lock() == nil {
		defer lock.Close()
	}
	kept, _ := os.ReadFile(path) // What is missing has no checksum either.
	if sum, data, _ := bytes.Cut(kept, []byte("\n")); string(sum) == checksum(data) {
		return data
	}
	data := build()
	forgetOldFiles(folder)
	_ = os.WriteFile(path, append([]byte(checksum(data)+"\n"), data...), 0o644)
	return data
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func forgetOldFiles(folder string) {
	entries, _ := os.ReadDir(folder) // What cannot be listed stays.
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
