// Package assets holds what is built into the program. It is laid out like a
// game folder, so that it is read by the same code as a user's own.
package assets

import "embed"

//go:generate go run ../tools/drawings
//go:generate go run ../tools/sounds

// Locales holds locales/LANGUAGE/*.json.
//
//go:embed locales
var Locales embed.FS

// Content holds CardImages, Words/LANGUAGE and the two sounds.
//
//go:embed CardImages Words yes.wav no.wav
var Content embed.FS

// Icon is the program's icon, as a PNG.
//
//go:embed icon.png
var Icon []byte
