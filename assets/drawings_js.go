package assets

import (
	"archive/zip"
	"bytes"
	"embed"
	"io/fs"
	"strings"
	"sync"
	"syscall/js"
)

// DrawingPaths is the files in CardImages and its folders, in order. It does not wait for them.
func DrawingPaths() []string { return strings.Fields(page.Get("drawingPaths").String()) }

//go:embed CardImages/fox.png CardImages/rocket.png CardImages/whale.png
var onTheMenu embed.FS

// Drawing reads a file in CardImages. For any but the menu's, it waits until the page has fetched them.
func Drawing(path string) ([]byte, error) {
	if data, err := onTheMenu.ReadFile(path); err == nil {
		return data, nil
	}
	return fs.ReadFile(drawings(), path)
}

// HasDrawing reports whether Drawing need not wait for the network.
func HasDrawing(path string) bool {
	_, err := fs.Stat(onTheMenu, path)
	return err == nil || page.Get("hasDrawings").Bool()
}

var drawings = sync.OnceValue(func() fs.FS {
	arrived := await(page.Get("drawings"))
	packed := make([]byte, arrived.Length())
	js.CopyBytesToGo(packed, arrived)
	files, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return &zip.Reader{}
	}
	return files
})
