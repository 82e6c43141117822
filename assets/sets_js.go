package assets

import "io/fs"

// SetFile reads a file in sets. It waits for the page, which fetches them with the drawings after its first screen.
func SetFile(path string) ([]byte, error) { return fs.ReadFile(drawings(), path) }
