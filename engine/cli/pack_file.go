package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"

	"parlour/engine/content/pictures/listing"
	"parlour/engine/content/problem"
)

// writeWhole replaces the file at path whole or not at all, also if the power
// fails. Its error is a problem.Problem.
func writeWhole(path string, write func(io.Writer) error) error {
	err := replace(path, write)
	if err == nil || errors.As(err, new(problem.Problem)) {
		return err
	}
	return problem.Problem{File: path, Cause: err}
}

func replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if old, err := os.Stat(path); err == nil && old.IsDir() {
		return syscall.EISDIR
	} else if err == nil && !old.Mode().IsRegular() {
		return listing.Refuse(os.ModeDevice) // Renaming would put a file in its place.
	}
	// Not os.CreateTemp, whose files only their owner can read.
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".parlour-%016x.tmp", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	defer file.Close()
	buffered := bufio.NewWriterSize(file, 256<<10)
	if err := write(buffered); err != nil {
		return err
	}
	if err := errors.Join(buffered.Flush(), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}
