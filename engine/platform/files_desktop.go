//go:build !js

package platform

import (
	"os"
	"path/filepath"
	"strings"

	"parlour/engine/storage"
)

// DataFiles is the data directory: the one given, or else the user's own.
func DataFiles(dir string) (storage.Files, error) {
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return nil, err
		}
		dir = filepath.Join(config, "parlour")
	}
	return storage.Dir(dir), nil
}

// RemoveTemporaryFiles removes the files that a killed process left in the data directory. It may block.
func RemoveTemporaryFiles(data storage.Files) {
	if dir, ok := data.(storage.Dir); ok {
		dir.RemoveTemporaryFiles()
	}
}

// FontIndex is the folder for the index of the system's fonts, or "".
func FontIndex(data storage.Files) string {
	if dir, ok := data.(storage.Dir); ok {
		return filepath.Join(string(dir), "font-index")
	}
	return ""
}

// OpenGameFolder opens the folder or zip at path. With no path, it takes the
// working directory or the program's own, if either is a game folder.
func OpenGameFolder(path string, opener FolderOpener) (GameFolder, error) {
	if path == "" {
		for _, dir := range append([]string{"."}, ownFolders()...) {
			if folder, err := OpenGameFolder(dir, opener); err == nil && opener.IsGameFolder(folder.FS) {
				folder.IsGuessed = true
				return folder, nil
			}
		}
		return GameFolder{}, nil
	}
	fsys, err := opener.OpenPath(path)
	return GameFolder{FS: fsys, Writable: func(name string) storage.Files {
		if name == "" || !canReplace(filepath.Join(path, name)) {
			return nil
		}
		return storage.Dir(path)
	}}, err
}

// ownFolders returns the program's folder. On a Mac it adds the folder that holds the .app bundle.
func ownFolders() []string {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	dir := filepath.Dir(program)
	if bundle, ok := strings.CutSuffix(dir, "/Contents/MacOS"); ok {
		return []string{dir, filepath.Dir(bundle)}
	}
	return []string{dir}
}

// canReplace reports whether a file may be overwritten. It respects read-only mode bits even for root.
func canReplace(path string) bool {
	for _, part := range []string{path, filepath.Dir(path)} {
		if info, err := os.Stat(part); err != nil || info.Mode()&0o222 == 0 {
			return false
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	return err == nil && file.Close() == nil
}
