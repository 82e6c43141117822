//go:build !js

package assets

import "embed"

//go:embed locales
var locales embed.FS

// Language is all the files in a language's folder, by their paths in it.
func Language(code string) map[string]string { return builtInFiles(code) }
