package formats

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"parlour/engine/formats/pictures/listing"
	"parlour/engine/formats/problem"
)

// OpenPath opens a folder, or a zip of one. Its error is a problem.Problem.
func OpenPath(path string) (fs.FS, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, problem.Problem{File: path, Cause: err}
	}
	if info.IsDir() {
		return disk(path), nil
	}
	archive, err := openZip(disk(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return nil, problem.Problem{File: path, Cause: err}
	}
	return archive, nil
}

// OpenZip opens the zip of a folder, which lies at name in fsys. Its error is a
// problem.Problem.
func OpenZip(fsys fs.FS, name string) (fs.FS, error) {
	archive, err := openZip(fsys, name)
	if err != nil {
		return nil, problem.Problem{File: name, Cause: err}
	}
	return archive, nil
}

// Locate splits a path on the disk into a file system and a name in it, for
// Inspect, words.Read or pictures.ReadDeck.
func Locate(path string) (fsys fs.FS, name string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if filepath.Dir(path) == path {
		return disk(path), "."
	}
	return disk(filepath.Dir(path)), filepath.Base(path)
}

// disk is os.DirFS, except that it opens names that are not UTF-8, and never
// opens a pipe, which would wait for ever. It follows links: they are the
// owner's way to use photos that lie elsewhere.
type disk string

func (d disk) Open(name string) (fs.File, error) {
	info, err := d.Stat(name)
	if err != nil {
		return nil, err
	}
	if err := listing.Refuse(info.Mode()); err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	file, err := os.Open(filepath.Join(string(d), name))
	if err != nil {
		return nil, err
	}
	return file, nil
}

func (d disk) Stat(name string) (fs.FileInfo, error) {
	if _, err := filepath.Localize(strings.ToValidUTF8(name, "_")); err != nil {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrInvalid}
	}
	return os.Stat(filepath.Join(string(d), name))
}

func (d disk) Sub(dir string) (fs.FS, error) {
	if _, err := d.Stat(dir); err != nil {
		return nil, err
	}
	return disk(filepath.Join(string(d), dir)), nil
}
