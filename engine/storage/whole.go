package storage

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"

	"parlour/engine/locale"
)

// WriteFile replaces a file whole or not at all: by temporary file, sync and
// rename. A link is followed, and the file keeps its mode.
func WriteFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case err != nil:
	case old.IsDir():
		return syscall.EISDIR
	case !old.Mode().IsRegular(): // Renaming would put a file in a device's place.
		return locale.NewMessage("content.not-a-file")
	}
	// Not os.CreateTemp, whose files only their owner can read.
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".parlour-%016x.tmp", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer file.Close()
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // This fails on file systems without modes, as on a USB stick.
	}
	buffered := bufio.NewWriterSize(file, 64<<10)
	if err := write(buffered); err != nil {
		return err
	}
	if err := errors.Join(buffered.Flush(), file.Sync(), file.Close()); err != nil {
		return err
	}
	rename := func() error { return os.Rename(temporary, path) }
	if err := retryWhileInUse(rename, accessDenied, sharingViolation); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // It makes the rename last through a power cut. Windows has no such call.
		_ = folder.Close()
	}
	return nil
}
