package formats

import (
	"io/fs"
	"os"
	"path/filepath"

	"parlour/engine/filetree"
	"parlour/engine/problem"
)

// OpenPath opens a folder, or a zip of one. Its error is a problem.Problem.
func OpenPath(path string) (fs.FS, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, problem.Problem{File: path, Cause: err}
	}
	if info.IsDir() {
		return filetree.Disk(path), nil
	}
	archive, err := openZip(filetree.Disk(filepath.Dir(path)), filepath.Base(path))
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
