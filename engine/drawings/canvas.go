package drawings

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
)

// side is the width and height of every picture, in pixels.
const side = 512

// The colours of the decks.
var (
	ink, cream = rgb(0x22304A), rgb(0xFFF6E8)
	red, blue  = shaded{rgb(0xE5394B), rgb(0xC4263B)}, shaded{rgb(0x2D7FB8), rgb(0x1F6297)}

	schemes = []struct {
		background color.RGBA
		subject    shaded
	}{
		{rgb(0xFDEBC0), red},
		{rgb(0xC4E4F5), shaded{rgb(0xF58238), rgb(0xE2672B)}},
		{rgb(0xDCEDB3), shaded{rgb(0x8559C7), rgb(0x6B43A8)}},
		{rgb(0xF9D3DA), shaded{rgb(0x23A6A0), rgb(0x178582)}},
		{rgb(0xFDD9BD), blue},
	}
)

type shaded struct{ lit, shade color.RGBA }

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// point is measured in pixels from the middle of the picture.
type point struct{ x, y float64 }

type canvas struct{ *image.RGBA }

func newCanvas(background color.RGBA) canvas {
	c := canvas{image.NewRGBA(image.Rect(0, 0, side, side))}
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	return c
}

// line paints all that lies within a radius of a line, with a smooth edge. It must lie within the picture.
func (c canvas) line(from, to point, radius float64, paint color.RGBA) {
	box := image.Rect(int(from.x), int(from.y), int(to.x), int(to.y)).Inset(-int(radius) - 2)
	dx, dy := to.x-from.x, to.y-from.y
	perLength := 1 / max(1, dx*dx+dy*dy)
	solid := bytes.Repeat([]byte{paint.R, paint.G, paint.B, paint.A}, box.Dx())
	for row := box.Min.Y; row < box.Max.Y; row++ {
		for column := box.Min.X; column < box.Max.X; {
			x, y := float64(column)+0.5-from.x, float64(row)+0.5-from.y
			along := min(max((x*dx+y*dy)*perLength, 0), 1)
			depth := radius - math.Hypot(x-along*dx, y-along*dy)
			// The distance to the edge tells how many pixels to the right are on the same side of it, so they
			// are all handled at once.
			run := max(1, int(math.Abs(depth)))
			pixels := c.Pix[c.PixOffset(column+side/2, row+side/2):]
			switch {
			case depth >= 0.5:
				copy(pixels, solid[:4*run])
			case depth > -0.5:
				for i, under := range pixels[:3] {
					pixels[i] = uint8(float64(under) + (float64(solid[i])-float64(under))*(depth+0.5))
				}
			}
			column += run
		}
	}
}

func (c canvas) disc(at point, radius float64, paint color.RGBA) { c.line(at, at, radius, paint) }
