//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
)

// vitals is a line of the file that PARLOUR_VITALS names.
type vitals struct {
	Tick, Frames, HeapBytes, Goroutines, Textures, TextureBytes int
}

// watchVitals asks the room's programs for their figures.
func (r *room) watchVitals() (read func() []vitals) {
	path := filepath.Join(r.t.TempDir(), "vitals")
	r.env = append(r.env, "PARLOUR_VITALS="+path)
	return func() (lines []vitals) {
		data, _ := os.ReadFile(path) // There is none at first.
		for decoder := json.NewDecoder(bytes.NewReader(data)); ; {
			var line vitals
			if decoder.Decode(&line) != nil {
				return lines
			}
			lines = append(lines, line)
		}
	}
}
