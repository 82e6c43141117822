// Screenshots makes the README's pictures anew, by playing the real program on
// a private X server. Run it from the checkout; it needs what package desk needs.
//
//	go run ./tools/screenshots [-o DIR] [-seed N]
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

var desktop, phone = image.Pt(1024, 700), image.Pt(360, 740)

func main() {
	dir := flag.String("o", filepath.Join("docs", "screenshots"), "the `folder` to write to")
	seed := flag.Uint64("seed", 1, "the `number` that picks the words and deals the cards")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := takeScreenshots(*dir, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "screenshots:", err)
		os.Exit(1)
	}
}

func takeScreenshots(dir string, seed uint64) error {
	d, err := newDriver(seed)
	if err != nil {
		return err
	}
	defer d.close()
	for _, shot := range []struct {
		name string
		take func() (image.Image, error)
	}{
		{"menu.png", func() (image.Image, error) { return d.menu(desktop) }},
		{"hangman.png", func() (image.Image, error) { return d.hangman(desktop) }},
		{"memory.png", func() (image.Image, error) { return d.memory(desktop, 4, 5) }},
		{"phones.png", d.phones},
	} {
		picture, err := shot.take()
		if err == nil {
			err = save(filepath.Join(dir, shot.name), picture)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", shot.name, err)
		}
	}
	return nil
}

func save(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	fmt.Printf("%4d kB  %s\n", file.Len()/1000, path)
	return os.WriteFile(path, file.Bytes(), 0o644)
}
