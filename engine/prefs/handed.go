package prefs

import "parlour/engine/storage"

// This file makes the settings of a game that is handed to others.

// ValuesOf returns the values in force of some settings. One that has only its default is left out.
func (p *Prefs) ValuesOf(settings ...*Setting) Values {
	values := Values{}
	for _, setting := range settings {
		for _, layer := range p.layers() {
			if value := layer[setting.Path]; value != nil && values[setting.Path] == nil {
				values[setting.Path] = value
			}
		}
	}
	return values
}

// Settings lists every setting.
func (s Schema) Settings() []*Setting { return s.settings }

// File is a settings file that has just these values.
func (s Schema) File(values Values) []byte { return s.with(settingsFile{}, values).text }

// Detached returns settings that have just these values, and that belong to no file. They can be set, but not kept.
func (s Schema) Detached(values Values) *Prefs {
	saved := storage.NewDocument(nil, new(storage.Volatile), fileName, s.format(fileName))
	return &Prefs{schema: s, saved: saved, flags: values, visit: Values{}}
}
