// Package scale resizes pictures.
package scale

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
)

// To returns a part of a picture, scaled to size.
func To(size image.Point, picture image.Image, part image.Rectangle) *image.RGBA {
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	// At half the size or less, averages are as sharp as a filter, and several times quicker.
	isSmall := part.Dx() >= 2*size.X || part.Dy() >= 2*size.Y
	switch photo, isPhoto := picture.(*image.YCbCr); {
	case size == part.Size():
		return copyOf(picture, part)
	case isSmall && isPhoto:
		draw.Draw(scaled, scaled.Rect, averagePlanes(size, photo, part), image.Point{}, draw.Src)
	case isSmall:
		average(scaled.Pix, size, rowsOf(picture, part), part.Size(), 4)
	default:
		// The filter reads each pixel many times, so it pays to convert them first.
		original := copyOf(picture, part)
		draw.CatmullRom.Scale(scaled, scaled.Rect, original, original.Rect, draw.Src, nil)
	}
	return scaled
}

func copyOf(picture image.Image, part image.Rectangle) *image.RGBA {
	copied := image.NewRGBA(image.Rectangle{Max: part.Size()})
	row := rowsOf(picture, part)
	for y := range part.Dy() {
		copy(copied.Pix[y*copied.Stride:], row(y))
	}
	return copied
}

// rowsOf converts one row at a time to RGBA, so that a large picture is never
// held twice. RGBA is premultiplied, so the colour of clear pixels does not spread.
func rowsOf(picture image.Image, part image.Rectangle) func(y int) []byte {
	row := image.NewRGBA(image.Rect(0, 0, part.Dx(), 1))
	paletted, ok := picture.(*image.Paletted)
	if !ok {
		return func(y int) []byte {
			draw.Draw(row, row.Rect, picture, part.Min.Add(image.Pt(0, y)), draw.Src)
			return row.Pix
		}
	}
	// The built-in pictures have palettes, which Draw is slow at.
	var colors [256][4]byte
	for i, entry := range paletted.Palette[:min(len(paletted.Palette), len(colors))] {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		colors[i] = [4]byte{c.R, c.G, c.B, c.A}
	}
	return func(y int) []byte {
		for x, index := range paletted.Pix[paletted.PixOffset(part.Min.X, part.Min.Y+y):][:part.Dx()] {
			*(*[4]byte)(row.Pix[4*x:]) = colors[index]
		}
		return row.Pix
	}
}
