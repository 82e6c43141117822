// Package listing shows a folder the way that its owner sees it: without the
// files that systems leave behind, and with links followed.
package listing

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"parlour/engine/locale"
)

// Entry is a file or a folder.
type Entry struct {
	Name   string
	Path   string
	IsDir  bool
	IsLink bool
	Err    error // why it must not be opened: a dangling link, or a pipe that would block
}

// Read lists dir, sorted by name.
func Read(fsys fs.FS, dir string) ([]Entry, error) {
	all, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, 0, len(all))
	for _, each := range all {
		if IsHidden(each.Name()) {
			continue
		}
		if name := path.Join(dir, each.Name()); each.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
			linked := Stat(fsys, name)
			linked.IsLink = true
			entries = append(entries, linked)
		} else {
			entries = append(entries, entryOf(name, each.Type()))
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return entries, nil
}

// Stat is the entry for one name.
func Stat(fsys fs.FS, name string) Entry {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return Entry{Name: path.Base(name), Path: name, Err: err}
	}
	return entryOf(name, info.Mode())
}

func entryOf(name string, mode fs.FileMode) Entry {
	return Entry{Name: path.Base(name), Path: name, IsDir: mode.IsDir(), Err: CheckFileMode(mode)}
}

// CheckFileMode returns an error if mode is that of a pipe, a socket or a device, and otherwise nil.
func CheckFileMode(mode fs.FileMode) error {
	if mode&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice) != 0 {
		return locale.NewMessage("content.not-a-file")
	}
	return nil
}

// IsHidden reports whether a system or an editor made the file for itself.
func IsHidden(name string) bool {
	switch strings.ToLower(name) {
	case "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r",
		"__macosx", "@eadir", "$recycle.bin", "system volume information", "lost+found":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~")
}
