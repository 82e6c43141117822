package assets

import (
	"embed"
	"encoding/json"
	"sync"
)

// A page's program has only what every language needs: English to fall back on, and the pictures' names.
//
//go:embed locales/en locales/*/pictures.json
var locales embed.FS

var fetched sync.Map

// Language is all the files in a language's folder, by their paths in it. The first call
// waits for the page to fetch them. If that fails, it has only what is built in.
func Language(code string) map[string]string {
	files, _ := fetched.LoadOrStore(code, sync.OnceValue(func() map[string]string {
		files := builtInFiles(code)
		if code != "en" {
			_ = json.Unmarshal(
				[]byte(await(page.Call("language", code)).String()),
				&files,
			) // It is empty after a failure.
		}
		return files
	}))
	return files.(func() map[string]string)()
}
