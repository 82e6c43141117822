package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/engine/ui"
)

// mesh is a grid of rectangles that maps a texture onto the window, tinted and moved.
type mesh struct {
	color  ui.Color
	motion ui.Motion
	scale  float64

	texture      *ebiten.Image
	fromX, fromY []int // the grid's lines in the texture
	toX, toY     []int // and in the window
	skipsMiddle  bool
}

// placeWhole places the texture pixel for pixel, with its origin at x, y.
func (m *mesh) placeWhole(t texture, x, y int) {
	size, to := t.bounds.Size(), t.bounds.Add(image.Pt(x, y))
	m.texture = t.image
	m.fromX, m.fromY = []int{0, size.X}, []int{0, size.Y}
	m.toX, m.toY = []int{to.Min.X, to.Max.X}, []int{to.Min.Y, to.Max.Y}
}

// placeStretched keeps the texture's four corners and stretches the lines between
// them, so that one small texture serves boxes of every size.
func (m *mesh) placeStretched(t texture, box image.Rectangle, filled bool) {
	side := t.bounds.Dx()
	corner := (side - stretchable) / 2
	m.texture, m.skipsMiddle = t.image, !filled
	m.fromX = []int{0, corner, side - corner, side}
	m.fromY = m.fromX
	m.toX = []int{box.Min.X, box.Min.X + corner, box.Max.X - corner, box.Max.X}
	m.toY = []int{box.Min.Y, box.Min.Y + corner, box.Max.Y - corner, box.Max.Y}
}

func (m *mesh) triangles(vertices []ebiten.Vertex, indices []uint32) ([]ebiten.Vertex, []uint32) {
	c := m.color.NRGBA()
	opacity := float32(c.A) / 255 * float32(1-m.motion.Fade)
	motion := m.motion
	motion.X, motion.Y = motion.X*m.scale, motion.Y*m.scale
	columns := uint32(len(m.toX))
	for row := range m.toY {
		for column := range m.toX {
			to := motion.Apply(ui.Point{X: float64(m.toX[column]), Y: float64(m.toY[row])})
			vertices = append(vertices, ebiten.Vertex{
				DstX: float32(to.X), DstY: float32(to.Y), SrcX: float32(m.fromX[column]), SrcY: float32(m.fromY[row]),
				ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: opacity,
			})
			if row > 0 && column > 0 && (!m.skipsMiddle || row != 2 || column != 2) {
				last := uint32(len(vertices) - 1)
				indices = append(indices, last, last-1, last-columns, last-1, last-columns, last-columns-1)
			}
		}
	}
	return vertices, indices
}
