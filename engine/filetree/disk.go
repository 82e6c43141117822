package filetree

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"parlour/engine/listing"
)

// Locate splits a path on the disk into a file system and a name in it.
func Locate(path string) (fsys fs.FS, name string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if filepath.Dir(path) == path {
		return Disk(path), "."
	}
	return Disk(filepath.Dir(path)), filepath.Base(path)
}

// Disk is os.DirFS, except that it opens names that are not UTF-8, and never
// opens a pipe, which would wait for ever. It follows links: they are the
// owner's way to use photos that lie elsewhere.
type Disk string

// Open implements fs.FS.
func (d Disk) Open(name string) (fs.File, error) {
	info, err := d.Stat(name)
	if err != nil {
		return nil, err
	}
	if err := listing.CheckFileMode(info.Mode()); err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	file, err := os.Open(filepath.Join(string(d), name))
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat implements fs.StatFS.
func (d Disk) Stat(name string) (fs.FileInfo, error) {
	if _, err := filepath.Localize(strings.ToValidUTF8(name, "_")); err != nil {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrInvalid}
	}
	return os.Stat(filepath.Join(string(d), name))
}

// Sub implements fs.SubFS.
func (d Disk) Sub(dir string) (fs.FS, error) {
	if _, err := d.Stat(dir); err != nil {
		return nil, err
	}
	return Disk(filepath.Join(string(d), dir)), nil
}
