// Command emoji writes the tables in assets/emoji for the pictures in names.txt there: where each lies in the
// font, and what Unicode CLDR calls it in each language. Run it from the top of the repository:
//
//	go run ./tools/emoji FOLDER
//
// FOLDER is the unpacked npm package cldr-annotations-full.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"eliasnaur.com/font/noto/emoji/color"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"

	"parlour/assets"
)

const folder = "assets/emoji"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./tools/emoji FOLDER")
	}
	names := strings.Fields(assets.EmojiNames)
	if err := writePlaces(names); err != nil {
		log.Fatal(err)
	}
	for _, language := range assets.Languages() {
		if err := writeWords(names, os.Args[1], language); err != nil {
			log.Fatal(err)
		}
	}
}

// writePlaces records where each PNG file lies in the font, so that the program need not parse the font.
func writePlaces(names []string) error {
	face, err := font.ParseTTF(bytes.NewReader(color.TTF))
	if err != nil {
		return err
	}
	shaper := harfbuzz.NewFont(face)
	var table []byte
	for _, name := range names {
		text := harfbuzz.NewBuffer()
		text.AddRunes([]rune(name), 0, -1)
		text.GuessSegmentProperties()
		text.Shape(shaper, nil)
		bitmap, isBitmap := face.GlyphData(text.Info[0].Glyph).(font.GlyphBitmap)
		if len(text.Info) != 1 || !isBitmap {
			return fmt.Errorf("the font has no single picture for %s", name)
		}
		table = fmt.Appendf(table, "%s\t%d\t%d\n", name, bytes.Index(color.TTF, bitmap.Data), len(bitmap.Data))
	}
	return os.WriteFile(filepath.Join(folder, "places.tsv"), table, 0o644)
}

// writeWords writes a line for each picture: the emoji, its name, and its keywords.
func writeWords(names []string, cldr, language string) error {
	code := language
	if language == "nb" {
		code = "no"
	}
	path := filepath.Join(cldr, "annotations", code, "annotations.json")
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var file struct {
		Annotations struct {
			Annotations map[string]struct {
				Name     []string `json:"tts"`
				Keywords []string `json:"default"`
			}
		}
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	var table []byte
	for _, name := range names {
		words := file.Annotations.Annotations[name]
		if len(words.Name) == 0 {
			log.Printf("%s has no name for %s", path, name)
			continue
		}
		fields := append([]string{name, words.Name[0]}, words.Keywords...)
		table = fmt.Appendln(table, strings.Join(fields, "\t"))
	}
	return os.WriteFile(filepath.Join(folder, "words", language+".tsv"), table, 0o644)
}
