//go:build !js

package platform

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"parlour/engine/storage"
)

// export saves in the user's Downloads folder or, if its disk takes no more, on another drive.
func export(name string, write func(io.Writer) error) (string, error) {
	return exportToFirstWithRoom(downloadsFolder(), otherDrives, name, write)
}

// exportToFirstWithRoom tries the usual folder, and then the others. If all fail, the error is the usual one's.
func exportToFirstWithRoom(
	usual string,
	others func() []string,
	name string,
	write func(io.Writer) error,
) (string, error) {
	path, err := exportTo(usual, name, write)
	if !isOutOfRoom(err) {
		return path, err
	}
	for _, dir := range others() {
		if elsewhere, err := exportTo(dir, name, write); err == nil {
			return elsewhere, nil
		}
	}
	return path, err
}

// exportTo saves in a folder, under a name that is free.
func exportTo(dir, name string, write func(io.Writer) error) (string, error) {
	path, extension := filepath.Join(dir, name), filepath.Ext(name)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return path, storage.WriteFile(path, write)
		} else if err != nil {
			return path, err
		}
		path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
	}
}

// downloadsFolder is the user's Downloads folder, or else the home folder, or else the working directory.
func downloadsFolder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		here, _ := os.Getwd() // An empty path means the same folder.
		return here
	}
	if info, err := os.Stat(filepath.Join(home, "Downloads")); err == nil && info.IsDir() {
		return filepath.Join(home, "Downloads")
	}
	return home
}

func isOutOfRoom(err error) bool {
	const handleDiskFull, diskFull syscall.Errno = 39, 112
	codes := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EROFS}
	if runtime.GOOS == "windows" {
		codes = []syscall.Errno{handleDiskFull, diskFull}
	}
	code, _ := errors.AsType[syscall.Errno](err)
	return slices.Contains(codes, code)
}

// otherDrives lists the places where the system puts a USB stick.
func otherDrives() (dirs []string) {
	if runtime.GOOS == "windows" {
		for letter := 'D'; letter <= 'Z'; letter++ {
			dirs = append(dirs, string(letter)+`:\`)
		}
		return dirs
	}
	user := os.Getenv("USER")
	for _, parent := range []string{"/Volumes", filepath.Join("/media", user), filepath.Join("/run/media", user)} {
		entries, _ := os.ReadDir(parent) // A system has at most one of them.
		for _, entry := range entries {
			dirs = append(dirs, filepath.Join(parent, entry.Name()))
		}
	}
	return dirs
}
