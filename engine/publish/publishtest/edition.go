// Package publishtest has a small edition for tests, since the real one takes a minute to compile.
package publishtest

import (
	"html"
	"maps"
	"testing/fstest"

	"parlour/assets"
	"parlour/engine/emoji"
	"parlour/engine/publish"
)

const facts = `{"release": "0123456789ab", "gameEmoji": "", "languages": {}, "texts": {},
	"program": {"path": "program.bin", "bytes": 7}, "drawings": {"path": "drawings.zip", "bytes": 8}}`

// Edition has the shape of the stock site, around a program that does not run.
func Edition() fstest.MapFS {
	files := publish.Files{
		publish.HomePage: []byte(`<!doctype html>
<html lang="en">
<head>
<title>Parlour</title>
</head>
<body data-site="` + html.EscapeString(facts) + `">
<h1>Parlour</h1>
</body>
</html>`),
		publish.ServiceWorker: []byte(`const release = {"id":"0123456789ab"};`),
		"manifest.json":       []byte(`{"name": "Parlour", "short_name": "Parlour"}`),
		"icon-192.png":        assets.Icon,
		"program.bin":         []byte("program"),
		publish.BundledExtras: nil,
		"drawings.zip":        []byte("drawings"),
	}
	extras := publish.Files{}
	for _, name := range emoji.All() {
		extras[publish.EmojiPath(name)] = []byte(name)
	}
	files[publish.ListFile] = publish.List(files, extras)
	maps.Copy(files, extras)
	edition := fstest.MapFS{}
	for name, data := range files {
		edition[name] = &fstest.MapFile{Data: data}
	}
	return edition
}
