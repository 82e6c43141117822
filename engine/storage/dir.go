//go:build !js

package storage

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"parlour/engine/locale"

	"github.com/gofrs/flock"
)

// lockTimeout is short, because all other writes wait meanwhile, and a write that times out is retried.
const lockTimeout = 2 * time.Second

// Dir is Files in a folder on the disk, which is made at the first write.
type Dir string

// Path implements Files.
func (d Dir) Path(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

// Open implements fs.FS, so that a file's size can be known before it is read.
func (d Dir) Open(name string) (fs.File, error) { return os.DirFS(string(d)).Open(name) }

// Read implements Files.
func (d Dir) Read(name string) (data []byte, err error) {
	err = retryWhileInUse(func() error {
		data, err = os.ReadFile(d.Path(name))
		return err
	}, sharingViolation)
	if errors.Is(err, syscall.ENOTDIR) { // The folder is a file, which the next write reports.
		err = fs.ErrNotExist
	}
	return data, err
}

// Write implements Files.
func (d Dir) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(d.Path(name)), 0o755); err != nil {
		return err
	}
	return WriteFile(d.Path(name), func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Update implements Files, under a lock that the system frees if we are killed.
func (d Dir) Update(name string, change func([]byte) ([]byte, error)) error {
	folder := filepath.Dir(d.Path(name))
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	lock, err := lockFolder(folder)
	if errors.Is(err, context.DeadlineExceeded) {
		return locale.NewMessage("cause.locked")
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return Rewrite(d, name, change)
}

func lockFolder(folder string) (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	// Locking the folder itself leaves no file in it. Windows and network disks cannot do that.
	if runtime.GOOS != "windows" {
		lock := flock.New(folder, flock.SetFlag(os.O_RDONLY))
		if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err == nil || ctx.Err() != nil {
			return lock, err
		}
	}
	lock := flock.New(filepath.Join(folder, ".lock"), flock.SetPermissions(0o644))
	_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
	return lock, err
}

// Remove implements Files.
func (d Dir) Remove(name string) error {
	return retryWhileInUse(func() error { return os.RemoveAll(d.Path(name)) }, sharingViolation)
}

// List implements Files.
func (d Dir) List(dir string) ([]string, error) {
	entries, err := os.ReadDir(d.Path(dir))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

// RemoveTemporaryFiles deletes the temporary files that a kill or a power cut left behind.
// New ones may belong to another program that is writing now.
func (d Dir) RemoveTemporaryFiles() {
	_ = filepath.WalkDir(string(d), func(path string, entry fs.DirEntry, _ error) error {
		if ours, _ := filepath.Match(".parlour-*.tmp", filepath.Base(path)); ours && entry != nil {
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Minute {
				_ = os.Remove(path)
			}
		}
		return nil
	})
}
