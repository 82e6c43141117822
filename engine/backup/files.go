package backup

import (
	"errors"
	"io/fs"
	"path"

	"parlour/engine/locale"
)

// readOnlyFiles is the content of a backup, as storage.Files.
type readOnlyFiles struct {
	fsys fs.FS
	name string // of the backup
}

func (f readOnlyFiles) Read(name string) ([]byte, error) {
	data, err := fs.ReadFile(f.fsys, name)
	switch {
	case err == nil:
		return data, nil
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrPermission):
		return nil, err
	default:
		return nil, locale.NewMessage("backup.damaged-file")
	}
}

func (f readOnlyFiles) List(dir string) ([]string, error) {
	if info, err := fs.Stat(f.fsys, dir); err != nil || !info.IsDir() {
		return nil, nil //nolint:nilerr // What is not a folder has nothing in it.
	}
	entries, err := fs.ReadDir(f.fsys, dir)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

func (f readOnlyFiles) Path(name string) string { return path.Join(f.name, name) }

func (readOnlyFiles) Write(string, []byte) error { return fs.ErrPermission }

func (readOnlyFiles) Update(string, func([]byte) ([]byte, error)) error { return fs.ErrPermission }

func (readOnlyFiles) Remove(string) error { return fs.ErrPermission }
