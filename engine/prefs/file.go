package prefs

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlour/engine/locale"
	"parlour/engine/problem"
	"parlour/engine/storage"
)

const (
	// MaxBytes is the size of the largest settings file that is read.
	MaxBytes = 1 << 20

	version = 1
)

// settingsFile is a file as it stands, and what was read from it.
type settingsFile struct {
	text     []byte
	values   Values
	newer    bool
	failure  *problem.Problem // why none of it could be read
	warnings []locale.Message
	hidesPin bool // it may have a PIN that could not be read
}

// format returns the storage format of a settings file. The path is only used in messages.
func (s Schema) format(path string) storage.Format[settingsFile] {
	return storage.Format[settingsFile]{
		Version: version,
		Problem: func(cause error) error {
			if errors.Is(cause, storage.ErrDamaged) { // The settingsFile itself tells what is wrong, and on which line.
				return nil
			}
			return problem.Problem{File: path, Cause: cause}
		},
		Encode: func(f settingsFile) []byte { return f.text },
		Decode: func(data []byte) (settingsFile, error) {
			f := s.read(data)
			if f.failure != nil && len(data) > 0 {
				return f, storage.ErrDamaged
			}
			return f, nil
		},
	}
}

func (s Schema) readFile(fsys fs.FS, name string) settingsFile {
	data, err := Load(fsys, name)
	if err != nil {
		return settingsFile{failure: &problem.Problem{Cause: err}, values: Values{ParentLock.Path: SumLock}}
	}
	return s.read(data)
}

// Load is the bytes of a settings file, unless it is too large.
func Load(fsys fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(fsys, name); err == nil && info.Size() > MaxBytes {
		return nil, locale.NewMessage("content.settings-bytes", MaxBytes>>20)
	}
	return fs.ReadFile(fsys, name)
}

// read parses a settings file. A bad value is skipped with a warning, and the other values still apply.
func (s Schema) read(data []byte) settingsFile {
	f := settingsFile{text: data, values: Values{}}
	d, failure := s.parse(data)
	f.failure = failure
	if failure != nil {
		f.values = s.unreadValues(data)
		return f
	}
	written, _ := strconv.ParseFloat(string(d.get("version")), 64)
	f.newer = written > version
	if f.newer {
		f.warnings = append(f.warnings, locale.NewMessage("settings.newer"))
	}
	typos, hidesPin := s.typos(d)
	f.warnings = append(f.warnings, typos...)
	f.hidesPin = hidesPin
	for _, section := range s.sections() {
		if raw := d.get(section); raw != nil && raw[0] != '{' {
			f.hidesPin = f.hidesPin || strings.HasPrefix(Pin.Path, section+".")
			allowed := locale.NewMessage("allowed.section")
			f.warnings = append(f.warnings, locale.NewMessage("settings.bad-value", section, allowed))
		}
	}
	for _, setting := range s.settings {
		raw := d.get(setting.Path)
		if raw == nil {
			continue
		}
		if value, ok := setting.parse(raw); ok {
			f.values[setting.Path] = value
		} else {
			f.hidesPin = f.hidesPin || setting == Pin.Setting
			f.warnings = append(f.warnings, locale.NewMessage("settings.bad-value", setting.Path, setting.Allowed))
		}
	}
	if f.values[ParentLock.Path] == nil && hidesLock(d) {
		f.values[ParentLock.Path] = SumLock
	}
	return f
}

func (s Schema) sections() (sections []string) {
	for _, setting := range s.settings {
		if section, _, found := strings.Cut(setting.Path, "."); found && !slices.Contains(sections, section) {
			sections = append(sections, section)
		}
	}
	return sections
}

// with sets some values in a file, and keeps its comments and other keys. Nil removes a key.
func (s Schema) with(old settingsFile, values Values) settingsFile {
	if old.newer {
		return old
	}
	d, failure := s.parse(old.text)
	if failure != nil {
		d, _ = s.parse([]byte("{}"))
		kept := s.unreadValues(old.text) // The new file must not open a lock.
		maps.Copy(kept, values)
		values = kept
	}
	d.set("version", []byte(strconv.Itoa(version)))
	for _, setting := range s.settings {
		if value, isSet := values[setting.Path]; value != nil {
			raw, _ := json.Marshal(value) // Encoding plain values cannot fail.
			d.set(setting.Path, raw)
		} else if isSet {
			d.remove(setting.Path)
		}
	}
	d.root.Format()
	return s.read(d.root.Pack())
}

func (f settingsFile) problems(name string) (problems []error) {
	if f.failure != nil {
		return []error{problem.Problem{File: name, Line: f.failure.Line, Cause: f.failure.Cause}}
	}
	for _, warning := range f.warnings {
		problems = append(problems, problem.Problem{File: name, Cause: warning})
	}
	return problems
}

// pinError returns why the file may hold a PIN that was not read, or nil.
func (f settingsFile) pinError(name string) error {
	if f.failure != nil || f.hidesPin && Pin.In(f.values) == "" {
		return f.problems(name)[0]
	}
	return nil
}

// PinFailure is why a game folder's settings may hold a PIN that cannot be read, or nil.
// Name is that of its file, or "" if it has none.
func (s Schema) PinFailure(folder fs.FS, name string) error {
	if name != "" {
		return s.readFile(folder, name).pinError(name)
	}
	name = misnamedFile(folder)
	if name != "" {
		return problem.New(name, "settings.misnamed", fileName)
	}
	return nil
}

// Check lists what is wrong with a settings file, and returns what it sets.
func (s Schema) Check(name string, data []byte) (Values, []error) {
	f := s.read(data)
	return f.values, f.problems(name)
}

// In is the key's value among some, or its default.
func (k Key[T]) In(values Values) T { return k.in(values) }

// Portable is a settings file without the PIN, and without the comments, where
// it may be written too. It is nil if the file cannot be parsed.
func (s Schema) Portable(data []byte) []byte {
	d, failure := s.parse(data)
	if failure != nil {
		return nil
	}
	for value := range d.root.All() {
		removeMember(value, resemblesPin)
	}
	d.root.Minimize()
	var indented bytes.Buffer
	_ = json.Indent(&indented, d.root.Pack(), "", "  ") // It has just been parsed.
	return append(indented.Bytes(), '\n')
}
