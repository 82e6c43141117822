package engine

import (
	"encoding/json"
	"os"

	"parlour/engine/problem"
	"parlour/engine/ui"
)

// OpenTrace returns a function that appends a description to a file, as one
// line in one write. The file stays open until the program ends.
func OpenTrace(path string) (func(ui.Description), error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return nil, problem.Problem{File: path, Cause: err}
	}
	lines := json.NewEncoder(file)
	lines.SetEscapeHTML(false)
	return func(d ui.Description) {
		_ = lines.Encode(d) // A full disk is no reason to stop playing.
	}, nil
}
