package config

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strconv"

	"parlour/engine/formats/problem"
	"parlour/engine/storage"
)

const fileName = "settings.json"

// Config is the settings in force, and those that Save would write. They
// differ by the flags, which are never saved.
type Config struct {
	State
	files storage.Files
	name  string
}

// State is the part of a Config that changes.
type State struct {
	Current Settings
	ToSave  Settings
	Changed map[string]bool // the keys that the player has set
}

// Folder is a game folder's settings file.
type Folder struct {
	FS       fs.FS
	Name     string        // "" if there is none
	Writable storage.Files // the folder, if the file can be replaced
}

// Open reads the settings. A writable file in the game folder stands alone.
// Otherwise the one in the data directory is laid over it.
func Open(folder Folder, data storage.Files) (*Config, []problem.Problem) {
	c := &Config{files: data, name: fileName}
	settings := Defaults()
	var problems []problem.Problem
	if folder.Name != "" {
		problems = readFile(&settings, folder.FS, folder.Name, folder.Name)
	}
	if folder.Writable != nil {
		c.files, c.name = folder.Writable, folder.Name
	} else if disk, ok := data.(fs.FS); ok {
		if _, err := fs.Stat(disk, fileName); err == nil {
			problems = append(problems, readFile(&settings, disk, fileName, data.Path(fileName))...)
		}
	} else if stored, err := data.Read(fileName); err == nil {
		problems = append(problems, read(&settings, data.Path(fileName), stored)...)
	}
	c.Current, c.ToSave = settings, settings
	return c, problems
}

func readFile(s *Settings, fsys fs.FS, name, shown string) []problem.Problem {
	if info, err := fs.Stat(fsys, name); err == nil && info.Size() > MaxBytes {
		return []problem.Problem{problem.New(shown, "content.settings-bytes", MaxBytes>>20)}
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return []problem.Problem{{File: shown, Cause: err}}
	}
	return read(s, shown, data)
}

// Change applies a player's choice, which Save will then write. It calls
// change twice, so that must set values and not step them.
func (c *Config) Change(change func(*Settings)) {
	before := c.ToSave
	change(&c.Current)
	change(&c.ToSave)
	changed := map[string]bool{} // A new map, so that copies of the State stay as they were.
	maps.Copy(changed, c.Changed)
	for _, key := range keys {
		if !bytes.Equal(key.get(&before), key.get(&c.ToSave)) {
			changed[key.path] = true
		}
	}
	c.Changed = changed
}

// Save writes the settings, and keeps the file's comments and other keys. It
// may block, so call it on a copy, off the game loop.
func (c Config) Save() error {
	err := storage.Rewrite(c.files, c.name, func(old []byte) ([]byte, error) {
		d, failure := parse(c.name, old)
		if failure != nil {
			if len(old) > 0 {
				if _, err := storage.SetAside(c.files, c.name, old); err != nil {
					return nil, err
				}
			}
			d, _ = parse(c.name, []byte("{}"))
		}
		if d.isNewer() {
			return nil, problem.New(c.files.Path(c.name), "settings.newer")
		}
		d.set("version", []byte(strconv.Itoa(version)))
		for _, key := range keys {
			if c.Changed[key.path] || slices.Contains(alwaysSaved, key.path) {
				d.set(key.path, key.get(&c.ToSave))
			}
		}
		d.root.Format()
		return d.root.Pack(), nil
	})
	if err == nil || errors.As(err, new(problem.Problem)) {
		return err
	}
	return problem.New(c.files.Path(c.name), "store.not-saved", err)
}
