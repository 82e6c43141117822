// Package stock finds the edition that this program publishes games with. A page has its own site, and a released
// desktop program has the site built in.
package stock

import (
	"io/fs"

	"parlour/engine/filetree"
)

// reader is a file system that can read a file by its name, and cannot list any.
type reader func(name string) ([]byte, error)

// Open implements fs.FS.
func (read reader) Open(name string) (fs.File, error) {
	data, err := read(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return filetree.OneFile(name, data).Open(name)
}
