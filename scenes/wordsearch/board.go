package wordsearch

import (
	"math"

	"parlour/engine/lettergrid"
	"parlour/engine/ui"
)

// penColors tell the found words apart. They are the same in every theme, and dark letters read well on all.
var penColors = [lettergrid.MaxWords]ui.Color{
	0xFFD23FFF, 0xA8D8F0FF, 0xBFE3B4FF, 0xFFBE94FF, 0xD9C6F5FF, 0xFFBFD2FF,
	0x9FE3D6FF, 0xE0E58AFF, 0xBCCBFFFF, 0xE6CBA3FF, 0xF2B8F0FF, 0xC9D6DCFF,
}

// board is a grid, and where it lies on a screen.
type board struct {
	grid lettergrid.Grid
	box  ui.Rect
	// isFlipped puts the first column last, for words that run against the interface.
	isFlipped bool
}

func newBoard(s *ui.Screen, grid lettergrid.Grid, box ui.Rect) board {
	return board{grid: grid, box: box, isFlipped: grid.RightToLeft != s.Mirrored}
}

func (b board) side() float64 { return b.box.W / float64(b.grid.Columns()) }

func (b board) boxOf(cell lettergrid.Cell) ui.Rect {
	if b.isFlipped {
		cell.Column = b.grid.Columns() - 1 - cell.Column
	}
	side := b.side()
	return ui.Rect{X: b.box.X + float64(cell.Column)*side, Y: b.box.Y + float64(cell.Row)*side, W: side, H: side}
}

// lineTowards is the straight line from a cell that ends nearest to a point. A finger need not be exact.
func (b board) lineTowards(first lettergrid.Cell, at ui.Point) lettergrid.Line {
	distanceTo := func(cell lettergrid.Cell) float64 {
		middle := b.boxOf(cell).Middle()
		return math.Hypot(middle.X-at.X, middle.Y-at.Y)
	}
	last := first
	for _, direction := range lettergrid.Hard.Directions() {
		for cell := first.Step(direction, 1); b.grid.Has(cell); cell = cell.Step(direction, 1) {
			if distanceTo(cell) < distanceTo(last) {
				last = cell
			}
		}
	}
	return lettergrid.Line{First: first, Last: last}
}

// penWidth leaves a little paper between words that lie side by side.
func (b board) penWidth() float64 { return b.side() * 0.8 }

func (b board) dotOf(cell lettergrid.Cell) ui.Rect {
	return b.boxOf(cell).Centre(b.penWidth(), b.penWidth())
}

// paintLine paints the first share of a line, as with a broad pen. It is made of a dot on each cell and a link
// between each two, so that all lines share the same few textures.
func (b board) paintLine(s *ui.Screen, line lettergrid.Line, color ui.Color, share float64) {
	cells := line.Cells()
	cells = cells[:int(math.Ceil(share*float64(len(cells))))]
	for i, cell := range cells {
		if i > 0 {
			b.paintLink(s, cells[i-1], cell, color)
		}
		s.Fill(b.dotOf(cell), b.penWidth()/2, color)
	}
}

func (b board) paintLink(s *ui.Screen, from, to lettergrid.Cell, color ui.Color) {
	start, end := b.boxOf(from).Middle(), b.boxOf(to).Middle()
	link := ui.Shape{Color: color}
	width, height := b.side(), b.penWidth()
	switch {
	case from.Column == to.Column:
		width, height = height, width
	case from.Row != to.Row:
		width *= math.Sqrt2
		link.Tilt = math.Copysign(math.Pi/4, (end.X-start.X)*(end.Y-start.Y))
	}
	link.Box = ui.Rect{X: (start.X + end.X - width) / 2, Y: (start.Y + end.Y - height) / 2, W: width, H: height}
	s.Shapes = append(s.Shapes, link)
}

func (b board) paintLetter(s *ui.Screen, cell lettergrid.Cell, color ui.Color) {
	style := ui.TextStyle{Size: math.Floor(b.side() * 0.52), Bold: true, Color: color, Align: ui.Centre}
	// The letter is as large as its pen allows, so larger text must not grow it further.
	growth := s.TextGrowth
	s.TextGrowth = min(growth, 1.1)
	s.DrawTruncated(b.boxOf(cell), b.grid.At(cell), style)
	s.TextGrowth = growth
}
