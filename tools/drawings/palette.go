package main

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

const (
	maxColours = 256
	// minSpacing is how far apart the edge blends in a palette are at least.
	// Finer steps cost bytes and cannot be seen in a line one pixel wide.
	minSpacing = 10
	// flatArea is how many pixels make a colour a fill, which is kept exactly.
	flatArea = 400
)

// toPaletted keeps a picture's fills and enough of the blends between them
// for smooth edges. It does not dither: noise would show, and compress badly.
func toPaletted(picture *image.RGBA) *image.Paletted {
	bounds := picture.Bounds()
	areas := map[color.RGBA]int{}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			areas[picture.RGBAAt(x, y)]++
		}
	}
	palette := choosePalette(areas)
	nearest := make(map[color.RGBA]uint8, len(areas))
	for colour := range areas {
		nearest[colour] = uint8(palette.Index(colour))
	}
	paletted := image.NewPaletted(bounds, palette)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			paletted.SetColorIndex(x, y, nearest[picture.RGBAAt(x, y)])
		}
	}
	return paletted
}

// choosePalette takes colours, commonest first. If there are too many, it tries
// again with a larger least distance between the blends.
func choosePalette(areas map[color.RGBA]int) color.Palette {
	colours := slices.SortedFunc(maps.Keys(areas), func(a, b color.RGBA) int {
		// Ties are broken by value, so that every run makes the same file.
		return cmp.Or(areas[b]-areas[a],
			cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B), cmp.Compare(a.A, b.A))
	})
	for spacing := minSpacing; ; spacing++ {
		var palette color.Palette
		for _, colour := range colours {
			isFill := areas[colour] >= flatArea && len(palette) < maxColours
			if isFill || len(palette) == 0 || distance(colour, palette.Convert(colour)) >= spacing {
				palette = append(palette, colour)
			}
		}
		if len(palette) <= maxColours {
			return palette
		}
	}
}

// distance is the largest difference in any channel, from 0 to 255.
func distance(a, b color.Color) int {
	ar, ag, ab, aa := a.RGBA()
	br, bg, bb, ba := b.RGBA()
	gap := func(x, y uint32) int { return int(max(x, y)-min(x, y)) >> 8 }
	return max(gap(ar, br), gap(ag, bg), gap(ab, bb), gap(aa, ba))
}
