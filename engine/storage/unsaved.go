package storage

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// unsavedFile is a document with changes that are not stored yet.
type unsavedFile struct {
	files Files
	name  string
	// encode returns what the file would hold with those changes, or nil if it would be gone. It may block.
	encode func() []byte
}

// SetNoStorage tells the queue why there is no data directory. Its documents then last only as long as the
// program, so every change counts as unsaved.
func (q *Queue) SetNoStorage(cause error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.noStorage = cause
}

// Failure is why changes cannot be stored, or nil. Of several causes it returns the oldest.
func (q *Queue) Failure() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.failed) > 0 {
		return q.failed[0].cause
	}
	return q.noStorage
}

// IsFailing reports whether changes cannot be stored.
func (q *Queue) IsFailing() bool { return q.Failure() != nil }

// HasUnsaved reports whether a change would be lost if the program ended now.
func (q *Queue) HasUnsaved() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.unsaved) > 0 || q.noStorage != nil && q.hasChanged
}

func (q *Queue) noteUnsaved(document any, file unsavedFile) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.unsaved[document] = file
	q.hasChanged = true
}

func (q *Queue) noteSaved(document any) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.unsaved, document)
}

// WithUnsaved returns a read-only view of files, in which each document with unsaved changes has the value that
// it has now. Files must be the very value that the documents were made with. It may block.
func (q *Queue) WithUnsaved(files Files) Files {
	q.mu.Lock()
	unsaved := slices.Collect(maps.Values(q.unsaved))
	q.mu.Unlock()

	view := unsavedView{stored: files, changed: map[string][]byte{}}
	for _, file := range unsaved {
		if unwrapped(file.files) == files {
			view.changed[file.name] = file.encode()
		}
	}
	return view
}

// unwrapped returns the Files that a document's own wrapper, which has the method Unwrap, stands in front of.
func unwrapped(files Files) Files {
	if wrapper, wraps := files.(interface{ Unwrap() Files }); wraps {
		return wrapper.Unwrap()
	}
	return files
}

// unsavedView is read-only Files with some files changed.
type unsavedView struct {
	stored  Files
	changed map[string][]byte // nil for a file that is deleted
}

func (v unsavedView) Read(name string) ([]byte, error) {
	data, isChanged := v.changed[name]
	switch {
	case !isChanged:
		return v.stored.Read(name)
	case data == nil:
		return nil, fs.ErrNotExist
	default:
		return slices.Clone(data), nil
	}
}

func (v unsavedView) List(dir string) ([]string, error) {
	names, err := v.stored.List(dir)
	for name, data := range v.changed {
		if data != nil {
			names = append(names, Children([]string{name}, dir)...)
		} else {
			names = slices.DeleteFunc(names, func(child string) bool {
				return strings.TrimPrefix(dir+"/"+child, "./") == name
			})
		}
	}
	slices.Sort(names)
	return slices.Compact(names), err
}

func (v unsavedView) Path(name string) string    { return v.stored.Path(name) }
func (v unsavedView) Write(string, []byte) error { return fs.ErrPermission }
func (v unsavedView) Remove(string) error        { return fs.ErrPermission }

func (v unsavedView) Update(string, func([]byte) ([]byte, error)) error { return fs.ErrPermission }
