// Package paint turns a screen's shapes into pixels. It repaints only where the
// shapes differ from the last frame's, and draws nothing but cached textures,
// which keeps it quick even where there is no graphics card.
package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine/typeface"
	"parlour/engine/ui"
)

// Painter paints onto a window that keeps its pixels between frames.
// The zero value is ready.
type Painter struct {
	painted  []ui.Shape
	viewport ui.Viewport
	textures textures
	vertices []ebiten.Vertex
	indices  []uint32
}

// Paint brings the window up to date with the screen.
func (p *Painter) Paint(window *ebiten.Image, s *ui.Screen) {
	regions := []image.Rectangle{window.Bounds()}
	if s.Viewport == p.viewport {
		regions = changedRegions(s, p.painted)
	}
	p.viewport, p.painted = s.Viewport, s.Shapes
	for _, region := range regions {
		clipped := window.SubImage(region).(*ebiten.Image)
		for i := range s.Shapes {
			if shape := &s.Shapes[i]; pixelBounds(s, shape).Overlaps(clipped.Bounds()) {
				p.paintShape(clipped, s, shape)
			}
		}
	}
	p.textures.trim()
}

// Forget makes the next Paint paint everything.
func (p *Painter) Forget() { p.viewport = ui.Viewport{} }

// Textures is how many textures are held.
func (p *Painter) Textures() int { return p.textures.count() }

func (p *Painter) paintShape(onto *ebiten.Image, s *ui.Screen, shape *ui.Shape) {
	scale := s.Viewport.Scale()
	pixels := func(units float64) int { return int(math.Round(units * scale)) }
	x, y, w, h := s.Pixels(shape.Box)
	if w <= 0 || h <= 0 {
		return
	}
	m := mesh{color: shape.Color, motion: shape.Motion, scale: scale}
	radius, border := min(pixels(shape.Radius), min(w, h)/2), 0
	if shape.Border > 0 {
		border = max(1, pixels(shape.Border))
	}
	place := func(spec textureSpec, top int) {
		if shape.Tilt != 0 {
			spec = tiltedSpec{spec, shape.Tilt, float64(w) / 2, float64(y-top) + float64(h)/2}
		}
		m.placeWhole(p.textures.get(spec), x, top)
	}
	switch {
	case shape.Text != "":
		text := textSpec{
			typeface.Line{Text: shape.Text, Weight: shape.Weight, RightToLeft: shape.RightToLeft},
			math.Round(shape.Size*scale*4) / 4,
		}
		var spec textureSpec = text
		if shape.Shaped {
			spec, m.color = shapedSpec{text, shape.Color.NRGBA()}, ui.White
		}
		place(spec, pixels(shape.Box.Middle().Y+shape.Size*typeface.CapHeight/2))
	case shape.Drawing != nil:
		place(drawingSpec{shape.Drawing, pixels(shape.Box.W), shape.Undrawn}, y)
	case shape.Picture != nil:
		m.color = ui.White
		place(pictureSpec{shape.Picture, w, h, radius, shape.Color == 0}, y)
	case shape.Dashed || shape.Tilt != 0:
		place(wholeBoxSpec{w, h, radius, border}, y)
	default:
		m.placeStretched(p.textures.get(boxSpec{max(radius, border), border}), image.Rect(x, y, x+w, y+h), border == 0)
	}
	p.vertices, p.indices = m.triangles(p.vertices[:0], p.indices[:0])
	onto.DrawTriangles32(p.vertices, p.indices, m.texture, &ebiten.DrawTrianglesOptions{DisableMipmaps: true})
}
