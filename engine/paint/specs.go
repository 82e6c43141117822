package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"parlour/engine/typeface"
	"parlour/engine/ui"
)

// stretchable is the width of the straight part between two corners.
const stretchable = 2

// textSpec is a line of text.
type textSpec struct {
	line typeface.Line
	size float64
}

func (s textSpec) render() image.Image { return whiteImage(s.line.Mask(s.size)) }

// shapedSpec is a shaped line. It is drawn in its colour, since a tint would stain its emoji.
type shapedSpec struct {
	textSpec
	color color.NRGBA
}

func (s shapedSpec) render() image.Image { return s.line.Picture(s.size, s.color) }

// boxSpec is the smallest rounded box, or outline, with a radius. A mesh stretches it to size.
type boxSpec struct{ radius, border int }

func (s boxSpec) render() image.Image {
	side := 2*s.radius + stretchable
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	for i := range mask.Pix {
		inside := distanceInside(i%side, i/side, side, side, s.radius)
		cover := min(1, max(0, inside+0.5))
		if s.border > 0 {
			cover -= min(1, max(0, inside-float64(s.border)+0.5))
		}
		mask.Pix[i] = uint8(255*cover + 0.5)
	}
	return whiteImage(mask)
}

// distanceInside is how far a pixel's centre lies inside a rounded box.
func distanceInside(x, y, w, h, radius int) float64 {
	dx, dy := float64(min(x, w-1-x))+0.5, float64(min(y, h-1-y))+0.5
	if r := float64(radius); dx < r && dy < r {
		return r - math.Hypot(r-dx, r-dy)
	}
	return min(dx, dy)
}

// wholeBoxSpec is a rounded box at its full size, for what cannot be stretched. With a border it is a dashed outline.
type wholeBoxSpec struct{ w, h, radius, border int }

func (s wholeBoxSpec) render() image.Image {
	mask := image.NewAlpha(image.Rect(0, 0, s.w, s.h))
	for i := range mask.Pix {
		x, y := i%s.w, i/s.w
		inside := distanceInside(x, y, s.w, s.h, s.radius)
		cover := min(1, max(0, inside+0.5))
		if s.border > 0 {
			// Dashes are counted from the corners, so that all four look alike.
			fromCorner := max(min(x, s.w-1-x), min(y, s.h-1-y)) - s.radius*2/3
			cover -= min(1, max(0, inside-float64(s.border)+0.5))
			if fromCorner >= 0 && fromCorner%(5*s.border) < 2*s.border {
				cover = 0
			}
		}
		mask.Pix[i] = uint8(255*cover + 0.5)
	}
	return whiteImage(mask)
}

// drawingSpec is a drawing in a square, side pixels wide.
type drawingSpec struct {
	drawing *ui.Drawing
	side    int
	undrawn float64 // the share of each line that is left out, while it is animated
}

func (s drawingSpec) render() image.Image {
	scale := float64(s.side) / 100
	bounds := s.bounds(scale)
	w, h := bounds.Dx(), bounds.Dy()
	out := image.NewRGBA(image.Rect(0, 0, w, h))
	dasher := rasterx.NewDasher(w, h, rasterx.NewScannerGV(w, h, out, out.Rect))
	var pen rasterx.Adder = &dasher.Filler
	if thickness := s.drawing.Pen * scale; thickness > 0 {
		var dashes []float64
		if s.drawing.Dotted {
			dashes = []float64{thickness / 2, thickness * 2.2}
		}
		dasher.SetStroke(
			fixed.Int26_6(thickness*64),
			0,
			rasterx.RoundCap,
			nil,
			rasterx.RoundGap,
			rasterx.Round,
			dashes,
			0,
		)
		pen = dasher
	}
	place := func(p ui.Point) fixed.Point26_6 {
		return rasterx.ToFixedP(p.X*scale-float64(bounds.Min.X), p.Y*scale-float64(bounds.Min.Y))
	}
	for _, line := range s.drawing.Lines {
		line = firstPart(line, 1-s.undrawn)
		last := place(line[0])
		pen.Start(last)
		for _, point := range line[1:] {
			if next := place(point); next != last { // A step of no length has no direction to join at.
				pen.Line(next)
				last = next
			}
		}
		pen.Stop(s.drawing.Pen == 0)
	}
	dasher.SetColor(ui.White.NRGBA())
	dasher.Draw()
	out.Rect = bounds
	return out
}

// bounds is the part of the square that is drawn on.
func (s drawingSpec) bounds(scale float64) image.Rectangle {
	var bounds image.Rectangle
	for _, line := range s.drawing.Lines {
		for _, point := range line {
			x, y := int(point.X*scale), int(point.Y*scale)
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds.Inset(-int(s.drawing.Pen*scale/2) - 2).Intersect(image.Rect(0, 0, s.side+1, s.side+1))
}

// firstPart is a share of a line, by length.
func firstPart(line []ui.Point, share float64) []ui.Point {
	length := func(i int) float64 { return math.Hypot(line[i].X-line[i-1].X, line[i].Y-line[i-1].Y) }
	left := 0.0
	for i := 1; i < len(line); i++ {
		left += length(i) * share
	}
	for i := 1; i < len(line) && share < 1; i++ {
		if t := left / length(i); t < 1 {
			from, to := line[i-1], line[i]
			return append(line[:i:i], ui.Point{X: from.X + (to.X-from.X)*t, Y: from.Y + (to.Y-from.Y)*t})
		}
		left -= length(i)
	}
	return line
}

// whiteImage is a mask as white pixels, which can be tinted any colour.
func whiteImage(mask *image.Alpha) *image.RGBA {
	out := image.NewRGBA(mask.Rect)
	for i, cover := range mask.Pix {
		out.Pix[4*i], out.Pix[4*i+1], out.Pix[4*i+2], out.Pix[4*i+3] = cover, cover, cover, cover
	}
	return out
}
