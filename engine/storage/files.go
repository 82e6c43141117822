// Package storage keeps scores and games in progress in the data directory.
package storage

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// Files is where data is kept: a folder on a desktop, a database in a browser.
// Names are slash-separated. Every method may block, and is safe for
// concurrent use. An implementation must be comparable with ==.
type Files interface {
	// Read returns a file's content, or an error that is fs.ErrNotExist.
	Read(name string) ([]byte, error)
	// Write replaces a file whole or not at all.
	Write(name string, data []byte) error
	// Update replaces a file with what change makes of it, with no other
	// program's update in between. A nil slice stands for no file, both ways.
	// Change may be called again, and may call Write, but not Update.
	Update(name string, change func(old []byte) ([]byte, error)) error
	// Remove deletes a file, or a folder with all in it. It need not exist.
	Remove(name string) error
	// List returns the sorted names of the files and folders directly in dir.
	List(dir string) ([]string, error)
	// Path is what a message calls the file.
	Path(name string) string
}

// Rewrite reads, changes and writes a file without any lock. It implements Update for a caller that holds
// one.
func Rewrite(files Files, name string, change func([]byte) ([]byte, error)) error {
	old, err := files.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	data, err := change(old)
	switch {
	case err != nil:
		return err
	case data == nil:
		return files.Remove(name)
	case bytes.Equal(data, old):
		return nil
	default:
		return files.Write(name, data)
	}
}

// Children implements List for Files that store full paths and have no real folders.
func Children(names []string, dir string) []string {
	var children []string
	for _, name := range names {
		if below, ok := strings.CutPrefix(name, dir+"/"); ok || dir == "." {
			child, _, _ := strings.Cut(below, "/")
			children = append(children, child)
		}
	}
	slices.Sort(children)
	return slices.Compact(children)
}
