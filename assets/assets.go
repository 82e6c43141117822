// Package assets holds what is built into the program. A language is one folder
// in locales: its texts as JSON files, and its word lists in words.
package assets

import (
	"embed"
	"io/fs"
	"strings"
)

//go:generate go run ../tools/drawings
//go:generate go run ../tools/sounds

// Languages is the codes of the languages, in their order.
func Languages() (codes []string) {
	folders, _ := locales.ReadDir("locales") // It is built in.
	for _, folder := range folders {
		codes = append(codes, folder.Name())
	}
	return codes
}

// PictureNames is a language's pictures.json, which never has to be fetched.
func PictureNames(code string) []byte {
	data, _ := locales.ReadFile("locales/" + code + "/pictures.json") // A test reads each.
	return data
}

func builtInFiles(code string) map[string]string {
	files, folder := map[string]string{}, "locales/"+code
	_ = fs.WalkDir(locales, folder, func(name string, _ fs.DirEntry, _ error) error { // An unknown language has none.
		if data, err := locales.ReadFile(name); err == nil {
			files[strings.TrimPrefix(name, folder+"/")] = string(data)
		}
		return nil
	})
	return files
}

// Sounds holds the two sounds, as a game folder would.
//
//go:embed yes.wav no.wav
var Sounds embed.FS

// Icon is the program's icon, as a PNG.
//
//go:embed icon.png
var Icon []byte
