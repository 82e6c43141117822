package prefs

import (
	"bytes"
	"encoding/json"
)

// Remembered is a choice that is to be ready at the next start, though it is no saved setting.
type Remembered struct {
	Value json.RawMessage `json:"value"`
	Over  json.RawMessage `json:"over"` // what the files said then
}

func (p *Prefs) inFiles(path string) json.RawMessage {
	value, isSaved := p.saved.Value().values[path]
	if !isSaved {
		value = p.folder[path]
	}
	written, _ := json.Marshal(value) // Settings are plain values.
	return written
}

// Remember is those of some settings that have been chosen in this visit, by their paths.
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
