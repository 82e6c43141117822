package storage

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strconv"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/problem"
)

// ErrNewer is the cause for a file that a later release has written. Such a file is never changed.
var ErrNewer error = &locale.Message{Key: "store.newer"}

// ErrDamaged is the cause for a file that cannot be read whole.
var ErrDamaged error = &locale.Message{Key: "store.damaged"}

// Format is how a document is written, and how it is treated when things go wrong.
type Format[T any] struct {
	Version int
	// Decode reads any version up to this one. If the file is damaged, it returns
	// what can be read beside its error. For a later version, the error is ErrNewer.
	Decode func(data []byte) (T, error)
	// Encode returns nil for a value that needs no file.
	Encode func(T) []byte

	// RepairOnRead replaces a damaged file as soon as it is read, and not at the next change.
	RepairOnRead bool
	// KeepIfFileDeleted keeps what was read if the file then disappears, and writes it with the next change.
	KeepIfFileDeleted bool
	// UseSideFileIfNewer uses NAME.vVERSION.json while a later release's file has the name.
	UseSideFileIfNewer bool
	// Problem builds the error to report for a cause. If it is nil, the error has the path of the file and the
	// cause. For ErrDamaged it may return nil, and nothing is then reported.
	Problem func(cause error) error
	// Synced is called, off the game loop, after each read or write. It may be nil.
	Synced func()
}

// Read reads a file as far as it can be read, and changes nothing.
func Read[T any](files Files, name string, format Format[T]) (value T, problems []error, err error) {
	c, err := file[T]{format, files, name}.read()
	return c.value, c.problems, err
}

// file reads and writes a format under a name.
type file[T any] struct {
	Format[T]
	files Files
	name  string
}

// content is what a file was found to hold.
type content[T any] struct {
	value            T
	missing, damaged bool
	problems         []error
}

// SideFile is the name that a version of a format uses while a later one has the usual name.
func SideFile(name string, version int) string {
	return strings.TrimSuffix(name, ".json") + ".v" + strconv.Itoa(version) + ".json"
}

// decode parses the bytes of the file. Damage is noted in the result, so the only error is ErrNewer.
func (f file[T]) decode(data []byte) (c content[T], err error) {
	c.missing = data == nil
	if c.missing {
		return c, nil
	}
	c.value, err = f.Decode(data)
	if errors.Is(err, ErrNewer) {
		return content[T]{}, f.problem(ErrNewer)
	}
	c.damaged = err != nil
	if c.damaged {
		c.problems = []error{f.problem(ErrDamaged)}
	}
	return c, nil
}

func (f file[T]) read() (content[T], error) {
	data, err := f.files.Read(f.name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return content[T]{}, f.problem(err)
	}
	c, err := f.decode(data)
	return f.orSideFile(c, err, file[T].read)
}

// update reads, changes and writes under the lock. Before is what the file held last.
func (f file[T]) update(before T, apply func(T) T) (c content[T], err error) {
	err = f.files.Update(f.name, func(old []byte) (data []byte, err error) {
		c, err = f.decode(old)
		if err != nil {
			return nil, err
		}
		if c.damaged {
			if _, err := SetAside(f.files, f.name, old); err != nil {
				return nil, err
			}
		}
		if c.missing && f.KeepIfFileDeleted {
			c.value = before
		}
		c.value = apply(c.value)
		data = f.Encode(c.value)
		c.missing = data == nil
		return data, nil
	})
	if err != nil && !errors.Is(err, ErrNewer) {
		return content[T]{}, f.problem(locale.NewMessage("store.retrying", err))
	}
	return f.orSideFile(c, err, func(other file[T]) (content[T], error) { return other.update(before, apply) })
}

func (f file[T]) orSideFile(c content[T], newer error, again func(file[T]) (content[T], error)) (content[T], error) {
	if newer == nil || !f.UseSideFileIfNewer {
		return c, newer
	}
	f.name = SideFile(f.name, f.Version)
	f.UseSideFileIfNewer = false
	c, err := again(f)
	c.problems = append(c.problems, newer)
	return c, err
}

func (f file[T]) problem(cause error) error {
	if f.Problem != nil {
		return f.Problem(cause)
	}
	return problem.Problem{File: f.files.Path(f.name), Cause: cause}
}

// SetAside keeps a copy of a damaged file beside it, and returns the copy's
// name. That comes from the content, so no copy ever replaces another.
func SetAside(files Files, name string, data []byte) (string, error) {
	aside := fmt.Sprintf("%s.damaged-%08x", name, crc32.ChecksumIEEE(data))
	return aside, files.Write(aside, data)
}
