// Drawings renders the card pictures and the program icon from their SVG
// sources. Run it with "go generate ./assets".
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A drawing is an SVG file and the PNG file that is made from it.
type drawing struct{ source, target string }

func main() {
	if err := generate("."); err != nil {
		fmt.Fprintln(os.Stderr, "drawings:", err)
		os.Exit(1)
	}
}

func generate(assets string) error {
	drawings, err := findDrawings(assets)
	if err != nil {
		return err
	}
	for _, d := range drawings {
		if err := d.write(); err != nil {
			return err
		}
	}
	return nil
}

func findDrawings(assets string) ([]drawing, error) {
	cards := filepath.Join(assets, "source", "cards")
	drawings := []drawing{{
		source: filepath.Join(assets, "source", "icon.svg"),
		target: filepath.Join(assets, "icon.png"),
	}}
	err := fs.WalkDir(os.DirFS(cards), ".", func(file string, _ fs.DirEntry, err error) error {
		if name, ok := strings.CutSuffix(file, ".svg"); ok {
			drawings = append(drawings, drawing{
				source: filepath.Join(cards, file),
				target: filepath.Join(assets, "CardImages", name+".png"),
			})
		}
		return err
	})
	return drawings, err
}

func (d drawing) write() error {
	picture, err := render(d.source)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&encoded, toPaletted(picture)); err != nil {
		return fmt.Errorf("%s: %w", d.target, err)
	}
	if err := os.MkdirAll(filepath.Dir(d.target), 0o755); err != nil {
		return err
	}
	return os.WriteFile(d.target, encoded.Bytes(), 0o644)
}
