package assets

import (
	"embed"
	"encoding/json"
	"sync"
	"syscall/js"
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
		files, arrived := builtInFiles(code), make(chan string, 1)
		take := js.FuncOf(func(_ js.Value, args []js.Value) any {
			arrived <- args[0].String()
			return nil
		})
		defer take.Release()
		if code != "en" {
			js.Global().Get("parlourPage").Call("language", code).Call("then", take)
			_ = json.Unmarshal([]byte(<-arrived), &files) // It is empty after a failure.
		}
		return files
	}))
	return files.(func() map[string]string)()
}
