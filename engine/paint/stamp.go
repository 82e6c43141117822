package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine/ui"
)

// stamp is a texture laid on the window as a grid of patches, tinted and moved.
type stamp struct {
	color  ui.Color
	motion ui.Motion
	scale  float64

	texture          *ebiten.Image
	fromX, fromY     []int // the grid's lines in the texture
	toX, toY         []int // and in the window
	leavesMiddleBare bool
}

// whole lays the texture pixel for pixel, with its origin at x, y.
func (s *stamp) whole(t texture, x, y int) {
	size, to := t.bounds.Size(), t.bounds.Add(image.Pt(x, y))
	s.texture = t.image
	s.fromX, s.fromY = []int{0, size.X}, []int{0, size.Y}
	s.toX, s.toY = []int{to.Min.X, to.Max.X}, []int{to.Min.Y, to.Max.Y}
}

// sliced keeps the texture's four corners and stretches the lines between
// them, so that one small texture serves boxes of every size.
func (s *stamp) sliced(t texture, box image.Rectangle, filled bool) {
	side := t.bounds.Dx()
	corner := (side - stretchable) / 2
	s.texture, s.leavesMiddleBare = t.image, !filled
	s.fromX = []int{0, corner, side - corner, side}
	s.fromY = s.fromX
	s.toX = []int{box.Min.X, box.Min.X + corner, box.Max.X - corner, box.Max.X}
	s.toY = []int{box.Min.Y, box.Min.Y + corner, box.Max.Y - corner, box.Max.Y}
}

func (s *stamp) triangles(vertices []ebiten.Vertex, indices []uint32) ([]ebiten.Vertex, []uint32) {
	c := s.color.NRGBA()
	opacity := float32(c.A) / 255 * float32(1-s.motion.Fade)
	motion := s.motion
	motion.X, motion.Y = motion.X*s.scale, motion.Y*s.scale
	columns := uint32(len(s.toX))
	for row := range s.toY {
		for column := range s.toX {
			to := motion.Apply(ui.Point{X: float64(s.toX[column]), Y: float64(s.toY[row])})
			vertices = append(vertices, ebiten.Vertex{
				DstX: float32(to.X), DstY: float32(to.Y), SrcX: float32(s.fromX[column]), SrcY: float32(s.fromY[row]),
				ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: opacity,
			})
			if row > 0 && column > 0 && (!s.leavesMiddleBare || row != 2 || column != 2) {
				last := uint32(len(vertices) - 1)
				indices = append(indices, last, last-1, last-columns, last-1, last-columns, last-columns-1)
			}
		}
	}
	return vertices, indices
}
