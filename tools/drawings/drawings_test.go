package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const assets = "../../assets"

func TestCommittedPicturesMatchTheirSources(t *testing.T) {
	// The palette moves an edge pixel a little, and so does another processor's rounding.
	const tolerance = 2 * minSpacing
	for _, d := range committedDrawings(t) {
		t.Run(filepath.Base(d.source), func(t *testing.T) {
			t.Parallel()
			want, err := render(d.source)
			if err != nil {
				t.Fatal(err)
			}
			got := readPaletted(t, d.target)
			if got.Bounds() != want.Bounds() {
				t.Fatalf("%s is %v, want %v", d.target, got.Bounds(), want.Bounds())
			}
			for y := range side {
				for x := range side {
					if got, want := got.At(x, y), want.RGBAAt(x, y); got != want && distance(got, want) > tolerance {
						t.Fatalf("%s has %v at %d,%d, want %v: run go generate ./assets", d.target, got, x, y, want)
					}
				}
			}
		})
	}
}

func TestEveryCardHasASource(t *testing.T) {
	drawings := committedDrawings(t)
	for _, card := range committedCards(t) {
		if !slices.ContainsFunc(drawings, func(d drawing) bool { return d.target == card }) {
			t.Errorf("%s has no SVG source", card)
		}
	}
}

func TestCardsAreASmallDownload(t *testing.T) {
	const budget = 550_000
	var total int64
	for _, card := range committedCards(t) {
		info, err := os.Stat(card)
		if err != nil {
			t.Fatal(err)
		}
		total += info.Size()
	}
	if total > budget {
		t.Errorf("the cards take %d bytes, want at most %d", total, budget)
	}
}

func TestEveryRunWritesTheSameBytes(t *testing.T) {
	d := drawing{source: filepath.Join(assets, "source", "icon.svg"), target: filepath.Join(t.TempDir(), "icon.png")}
	var runs [2][]byte
	for i := range runs {
		if err := d.write(); err != nil {
			t.Fatal(err)
		}
		runs[i] = readFile(t, d.target)
	}
	if !bytes.Equal(runs[0], runs[1]) {
		t.Error("two runs wrote different files")
	}
}

func TestAFaultySourceIsNamed(t *testing.T) {
	for name, svg := range map[string]string{
		"oblong":  `<svg viewBox="0 0 256 128"></svg>`,
		"unknown": `<svg viewBox="0 0 256 256"><blob/></svg>`,
	} {
		path := filepath.Join(t.TempDir(), name+".svg")
		if err := os.WriteFile(path, []byte(svg), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := render(path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want an error that names the file", name, err)
		}
	}
}

func committedDrawings(t *testing.T) []drawing {
	t.Helper()
	drawings, err := findDrawings(assets)
	if err != nil {
		t.Fatal(err)
	}
	return drawings
}

func committedCards(t *testing.T) []string {
	t.Helper()
	cards, err := filepath.Glob(filepath.Join(assets, "CardImages", "*.png"))
	if err != nil {
		t.Fatal(err)
	}
	others, err := filepath.Glob(filepath.Join(assets, "CardImages", "*", "*.png"))
	if err != nil {
		t.Fatal(err)
	}
	return append(cards, others...)
}

func readPaletted(t *testing.T, path string) *image.Paletted {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(readFile(t, path)))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	paletted, ok := picture.(*image.Paletted)
	if !ok {
		t.Fatalf("%s has no palette", path)
	}
	return paletted
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
