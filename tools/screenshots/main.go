// Screenshots makes the pictures of the README and the guides anew, by playing
// the real program on a private X server. Run it from the checkout; it
// needs what package desk needs.
//
//	go run ./tools/screenshots [-o DIR] [-seed N] [-only NAME] [-program FILE]
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
)

var desktop, phone = image.Pt(1024, 700), image.Pt(360, 740)

func main() {
	dir := flag.String("o", filepath.Join("docs", "screenshots"), "the `folder` to write to")
	seed := flag.Uint64("seed", 1, "the `number` that picks the words and deals the cards")
	only := flag.String("only", "", "make only the pictures of this `page`: readme, or a guide such as parents")
	program := flag.String("program", "", "play this built `file`, and build none")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	err := takeScreenshots(*dir, *only, *program, *seed)
	if err != nil {
		fmt.Fprintln(os.Stderr, "screenshots:", err)
		os.Exit(1)
	}
}

func takeScreenshots(dir, only, program string, seed uint64) error {
	d, err := newDriver(program, seed)
	if err != nil {
		return err
	}
	defer d.close()
	if only == "readme" {
		return d.illustrateReadme(dir)
	}
	if only != "" {
		return d.followGuide(only, dir)
	}
	guides, err := filepath.Glob(filepath.Join(guideFolder, "*.steps"))
	if err != nil {
		return err
	}
	for _, path := range guides {
		err = d.followGuide(strings.TrimSuffix(filepath.Base(path), ".steps"), dir)
		if err != nil {
			return err
		}
	}
	return d.illustrateReadme(dir)
}

func (d *driver) illustrateReadme(dir string) error {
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
