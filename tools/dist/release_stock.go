package main

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"parlour/engine/publish"
)

// stockPackage is where a desktop program has the web edition and its site's address.
const stockPackage = "engine/publish/stock"

// overlayWithEdition writes the file for "go build -overlay" that builds the stock site into a program.
// The checkout is not touched, so a build that fails leaves nothing there.
func (b releaseBuild) overlayWithEdition() (overlay string, err error) {
	stock, err := b.stock()
	if err != nil {
		return "", err
	}
	files := publish.Files(maps.Clone(stock))
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return strings.HasPrefix(name, "emoji/") && path.Ext(name) == ".png" // The program has these already.
	})
	var zip bytes.Buffer
	if err := files.WriteZip(&zip); err != nil {
		return "", err
	}
	actual := filepath.Join(b.scratch, "edition.zip")
	if err := os.WriteFile(actual, zip.Bytes(), 0o644); err != nil {
		return "", err
	}
	seeming := filepath.Join(b.checkout, filepath.FromSlash(stockPackage), "built", "edition.zip")
	encoded, _ := json.Marshal(
		map[string]map[string]string{"Replace": {seeming: actual}},
	) // Plain values always can be.
	overlay = filepath.Join(b.scratch, "overlay.json")
	return overlay, os.WriteFile(overlay, encoded, 0o644)
}

// oneFile is the stock Parlour as one HTML file.
func oneFile(build releaseBuild) ([]byte, error) {
	stock, err := build.stock()
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = publish.Write(context.Background(), &page, publish.File, stock.fileSystem(), publish.Game{Language: "en"})
	return page.Bytes(), err
}
