// Package logos keeps the pictures that an owner has chosen as the logo, or for the back of the cards.
//
// A picture is never changed, and its name is never used again. So windows and backups cannot disagree about one.
package logos

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"

	"parlour/engine/problem"
	"parlour/engine/records/stamp"
	"parlour/engine/storage"
)

const (
	// dir ends with the version of the format.
	dir    = "logos/1"
	prefix = "own-"

	// Pattern matches every stored picture, as for path.Match.
	Pattern = dir + "/" + prefix + "*"
)

// Logos is the stored pictures. It is safe for concurrent use.
type Logos struct {
	files storage.Files
	queue *storage.Queue

	mutex   sync.Mutex
	changed map[string]*storage.Document[[]byte]
}

// New reads nothing yet.
func New(files storage.Files, queue *storage.Queue) *Logos {
	return &Logos{files: files, queue: queue, changed: map[string]*storage.Document[[]byte]{}}
}

// IsName reports whether a setting names a picture as Add does, and not as a game folder's owner would.
func IsName(name string) bool {
	return strings.HasPrefix(name, prefix) && !strings.ContainsAny(name, `/\:`)
}

// Add stores a picture's file, and returns its name. The extension has no dot.
func (l *Logos) Add(file []byte, extension string) string {
	name := prefix + stamp.NewID() + "." + extension
	l.put(name, file)
	return name
}

// Remove deletes a picture. It ignores a name that is not one of Add's.
func (l *Logos) Remove(name string) {
	if IsName(name) {
		l.put(name, nil)
	}
}

func (l *Logos) put(name string, file []byte) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.changed[name] == nil {
		l.changed[name] = storage.NewDocument(l.queue, l.files, path.Join(dir, name), storage.Format[[]byte]{
			Decode: func(data []byte) ([]byte, error) { return data, nil },
			Encode: func(data []byte) []byte { return data },
		})
	}
	l.changed[name].UpdateLatest("file", func([]byte) []byte { return file })
}

// Read returns a picture's file, also while that cannot be stored. It may block.
func (l *Logos) Read(name string) ([]byte, error) {
	if !IsName(name) {
		return nil, fs.ErrNotExist
	}
	l.mutex.Lock()
	document := l.changed[name]
	l.mutex.Unlock()
	if document != nil && document.Value() != nil {
		return document.Value(), nil
	}
	return l.files.Read(path.Join(dir, name))
}

// Merge stores the pictures of a backup that are not here yet. It may block.
func (l *Logos) Merge(from storage.Files) (added int, problems []error) {
	names, err := from.List(dir)
	if err != nil {
		return 0, []error{problem.Problem{File: from.Path(dir), Cause: err}}
	}
	for _, name := range names {
		if _, err := l.Read(name); !IsName(name) || !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		file, err := from.Read(path.Join(dir, name))
		if err != nil {
			problems = append(problems, problem.Problem{File: from.Path(path.Join(dir, name)), Cause: err})
			continue
		}
		l.put(name, file)
		added++
	}
	return added, problems
}
