package prefs

import (
	"bytes"
	"encoding/json"
)

// Remembered is a choice that is restored at the next start, although it is not saved in the settings file.
type Remembered struct {
	Value json.RawMessage `json:"value"`
	Over  json.RawMessage `json:"over"` // the value in the settings files when the choice was made
}

func (p *Prefs) inFiles(path string) json.RawMessage {
	value, isSaved := p.saved.Value().values[path]
	if !isSaved {
		value = p.folder[path]
	}
	written, _ := json.Marshal(value) // Settings are plain values.
	return written
}

// Remember returns, by path, those of the given settings that have been chosen in this visit.
func (p *Prefs) Remember(settings []*Setting) map[string]Remembered {
	chosen := map[string]Remembered{}
	for _, setting := range settings {
		if value, isChosen := p.visit[setting.Path]; isChosen && p.flags[setting.Path] == nil {
			written, _ := json.Marshal(value) // Settings are plain values.
			chosen[setting.Path] = Remembered{written, p.inFiles(setting.Path)}
		}
	}
	return chosen
}

// Recall makes remembered choices this visit's. Flags win over them, and so does a file that has been changed since.
func (p *Prefs) Recall(settings []*Setting, chosen map[string]Remembered) {
	for _, setting := range settings {
		path := setting.Path
		value, ok := setting.parse(chosen[path].Value)
		if ok && p.visit[path] == nil && p.flags[path] == nil && bytes.Equal(chosen[path].Over, p.inFiles(path)) {
			p.visit[path] = value
		}
	}
}
