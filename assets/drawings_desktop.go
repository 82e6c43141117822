//go:build !js

package assets

import (
	"embed"
	"io/fs"
)

//go:embed CardImages
var drawings embed.FS

// DrawingPaths is the files in CardImages and its folders, in order.
func DrawingPaths() []string {
	top, _ := fs.Glob(drawings, "CardImages/*.png") // The patterns are sound.
	inFolders, _ := fs.Glob(drawings, "CardImages/*/*.png")
	return append(top, inFolders...)
}

// Drawing reads a file in CardImages.
func Drawing(path string) ([]byte, error) { return drawings.ReadFile(path) }

// HasDrawing is true, since the program has them all.
func HasDrawing(string) bool { return true }
