//go:build !js

package typeface

import (
	"image/color"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/srwiley/rasterx"
)

// fraction is a number with 14 bits after the point.
func fraction(n tables.Fixed214) float64 { return float64(n) / (1 << 14) }

// layers draws an emoji that is made of coloured outlines, as on Windows and in
// newer Noto fonts. Each gradient is one flat colour, and blending is left out.
func (c *canvas) layers(paint tables.PaintTable, place rasterx.Matrix2D) {
	about := func(x, y int16, change rasterx.Matrix2D) rasterx.Matrix2D {
		return place.Translate(float64(x), float64(y)).Mult(change).Translate(-float64(x), -float64(y))
	}
	switch p := paint.(type) {
	case tables.PaintColrLayersResolved:
		for _, layer := range p {
			c.outline(font.GID(layer.GlyphID), place, c.colour(layer.PaletteIndex, 1))
		}
	case tables.PaintColrLayers:
		layers, _ := c.face.COLR.LayerList.Resolve(p)
		for _, layer := range layers {
			c.layers(layer, place)
		}
	case tables.PaintGlyph:
		c.outline(font.GID(p.GlyphID), place, c.fill(p.Paint))
	case tables.PaintComposite:
		c.layers(p.BackdropPaint, place)
		if p.CompositeMode == tables.CompositeSrcOver {
			c.layers(p.SourcePaint, place)
		}
	case tables.PaintTransform:
		t := p.Transform
		c.layers(p.Paint, place.Mult(rasterx.Matrix2D{
			A: float64(t.Xx),
			B: float64(t.Yx),
			C: float64(t.Xy),
			D: float64(t.Yy),
			E: float64(t.Dx),
			F: float64(t.Dy),
		}))
	case tables.PaintTranslate:
		c.layers(p.Paint, place.Translate(float64(p.Dx), float64(p.Dy)))
	case tables.PaintScale:
		c.layers(p.Paint, place.Scale(fraction(p.ScaleX), fraction(p.ScaleY)))
	case tables.PaintScaleUniform:
		c.layers(p.Paint, place.Scale(fraction(p.Scale), fraction(p.Scale)))
	case tables.PaintScaleAroundCenter:
		c.layers(p.Paint, about(p.CenterX, p.CenterY, rasterx.Identity.Scale(fraction(p.ScaleX), fraction(p.ScaleY))))
	case tables.PaintScaleUniformAroundCenter:
		c.layers(p.Paint, about(p.CenterX, p.CenterY, rasterx.Identity.Scale(fraction(p.Scale), fraction(p.Scale))))
	case tables.PaintRotate:
		c.layers(p.Paint, place.Rotate(fraction(p.Angle)*math.Pi))
	case tables.PaintRotateAroundCenter:
		c.layers(p.Paint, about(p.CenterX, p.CenterY, rasterx.Identity.Rotate(fraction(p.Angle)*math.Pi)))
	}
}

// fill is the one colour that stands for a paint.
func (c *canvas) fill(paint tables.PaintTable) color.NRGBA {
	var stops []tables.ColorStop
	switch p := paint.(type) {
	case tables.PaintSolid:
		return c.colour(p.PaletteIndex, fraction(p.Alpha))
	case tables.PaintTransform:
		return c.fill(p.Paint)
	case tables.PaintLinearGradient:
		stops = p.ColorLine.ColorStops
	case tables.PaintRadialGradient:
		stops = p.ColorLine.ColorStops
	}
	if len(stops) == 0 {
		return color.NRGBA{}
	}
	middle := stops[(len(stops)-1)/2]
	opacity := 1.0
	for _, stop := range stops { // A shade that fades out would hide what it lies on.
		opacity = min(opacity, fraction(stop.Alpha))
	}
	return c.colour(middle.PaletteIndex, opacity)
}

// colour is from the font's first palette. An entry beyond it means the text's own.
func (c *canvas) colour(entry uint16, opacity float64) color.NRGBA {
	colour := c.ink
	if palettes := c.face.CPAL; len(palettes) > 0 && int(entry) < len(palettes[0]) {
		found := palettes[0][entry]
		colour = color.NRGBA{found.Red, found.Green, found.Blue, found.Alpha}
	}
	colour.A = uint8(float64(colour.A) * max(0, min(1, opacity)))
	return colour
}
