//go:build !js

package assets

import (
	"embed"
	"io/fs"
)

//go:embed sets
var sets embed.FS

// SetPaths is the files of the sets for grown-ups, in every language.
func SetPaths() []string {
	paths, _ := fs.Glob(sets, "sets/*/*.tsv") // The pattern is sound.
	return paths
}

// SetFile reads a file in sets.
func SetFile(path string) ([]byte, error) { return sets.ReadFile(path) }
