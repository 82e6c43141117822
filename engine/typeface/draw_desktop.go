//go:build !js

package typeface

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/vector"

	"parlour/engine/scale"
)

// canvas is what a line's glyphs are drawn on.
type canvas struct {
	*image.RGBA
	ink   color.NRGBA
	inked image.Rectangle
	face  *font.Face
}

func (s *fontShaper) draw(line Line, size float64, ink color.NRGBA, limit image.Rectangle) image.Image {
	c := &canvas{RGBA: image.NewRGBA(limit), ink: ink}
	x := 0.0
	for _, run := range s.shape(line) {
		c.face = run.Face
		unit := size / float64(run.Face.Upem())
		for _, glyph := range run.Glyphs {
			c.glyph(glyph.GlyphID, rasterx.Matrix2D{
				A: unit,
				D: -unit,
				E: (x + toLength(glyph.XOffset)) * size,
				F: -toLength(glyph.YOffset) * size,
			})
			x += toLength(glyph.Advance)
		}
	}
	if c.inked.Empty() {
		return nil
	}
	return c.SubImage(c.inked)
}

// canDraw is false for the kinds of font that glyph cannot draw.
func canDraw(face *font.Face, id font.GID) bool {
	switch data := face.GlyphData(id).(type) {
	case font.GlyphBitmap:
		return data.Format == font.PNG || data.Outline != nil
	case font.GlyphSVG:
		return len(data.Outline.Segments) > 0
	default:
		return data != nil
	}
}

// glyph draws a glyph. Place takes the font's units to pixels.
func (c *canvas) glyph(id font.GID, place rasterx.Matrix2D) {
	if layers, ok := c.face.GlyphDataColor(id); ok {
		c.layers(layers.Paint, place)
	} else if bitmap, ok := c.face.GlyphDataBitmap(id); ok && bitmap.Format == font.PNG {
		c.bitmap(id, bitmap.Data, place)
	} else {
		c.outline(id, place, c.ink)
	}
}

func (c *canvas) outline(id font.GID, place rasterx.Matrix2D, fill color.NRGBA) {
	outline, _ := c.face.GlyphDataOutline(id)
	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, point := range segment.ArgsSlice() {
			x, y := place.Transform(float64(point.X), float64(point.Y))
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(math.Floor(x)), int(math.Floor(y)))))
		}
	}
	bounds = bounds.Intersect(c.Rect)
	if bounds.Empty() {
		return
	}
	pen := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, point := range segment.ArgsSlice() {
			px, py := place.Transform(float64(point.X), float64(point.Y))
			x[i], y[i] = float32(px-float64(bounds.Min.X)), float32(py-float64(bounds.Min.Y))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
	pen.Draw(c.RGBA, bounds, image.NewUniform(fill), image.Point{})
	c.inked = c.inked.Union(bounds)
}

func (c *canvas) bitmap(id font.GID, data []byte, place rasterx.Matrix2D) {
	extents, _ := c.face.GlyphExtents(id)
	corner := func(x, y float32) image.Point {
		px, py := place.Transform(float64(x), float64(y))
		return image.Pt(int(math.Round(px)), int(math.Round(py)))
	}
	bounds := image.Rectangle{
		corner(extents.XBearing, extents.YBearing),
		corner(extents.XBearing+extents.Width, extents.YBearing+extents.Height),
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil || bounds.Empty() {
		return
	}
	draw.Draw(c.RGBA, bounds, scale.To(bounds.Size(), picture, picture.Bounds()), image.Point{}, draw.Over)
	c.inked = c.inked.Union(bounds.Intersect(c.Rect))
}
