package storage

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Volatile is Files that last as long as the program. It serves where nothing
// can be stored, and in tests. The zero value is empty and ready.
type Volatile struct {
	updating sync.Mutex
	mu       sync.Mutex
	files    map[string][]byte
}

// Read implements Files.
func (v *Volatile) Read(name string) ([]byte, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	data, ok := v.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(data), nil
}

// Write implements Files.
func (v *Volatile) Write(name string, data []byte) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.files == nil {
		v.files = map[string][]byte{}
	}
	v.files[name] = append([]byte{}, data...)
	return nil
}

// Update implements Files.
func (v *Volatile) Update(name string, change func([]byte) ([]byte, error)) error {
	v.updating.Lock()
	defer v.updating.Unlock()
	return Rewrite(v, name, change)
}

// Remove implements Files.
func (v *Volatile) Remove(name string) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	maps.DeleteFunc(v.files, func(file string, _ []byte) bool {
		return file == name || strings.HasPrefix(file, name+"/")
	})
	return nil
}

// List implements Files.
func (v *Volatile) List(dir string) ([]string, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return Children(slices.Collect(maps.Keys(v.files)), dir), nil
}

// Path implements Files.
func (v *Volatile) Path(name string) string { return name }
