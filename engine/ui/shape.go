package ui

import (
	"image"
	"math"

	"parlour/engine/typeface"
)

// Shape is one thing to paint: a line of text, a drawing, a picture, or else a
// rounded box. Shapes can be compared, which is how paint finds what changed.
type Shape struct {
	Box    Rect
	Color  Color // a picture with no colour is shown whole, with no background
	Radius float64
	Border float64 // makes the box an outline this thick
	Dashed bool
	Tilt   float64 // clockwise about the box's middle, in radians

	Text                string
	Size                float64
	Weight              typeface.Weight
	RightToLeft, Shaped bool // as a typeface.Line has them

	Drawing *Drawing
	Undrawn float64 // the share of each line that the pen has yet to reach

	Picture image.Image

	Motion Motion
}

// Drawing is line art on a sheet of 100 by 100.
type Drawing struct {
	Lines  [][]Point
	Pen    float64 // the lines' thickness; 0 fills them instead
	Dotted bool
}

// Stroke is a drawing of lines with round ends.
func Stroke(pen float64, lines ...[]Point) *Drawing { return &Drawing{Lines: lines, Pen: pen} }

// Solid is a drawing of filled outlines.
func Solid(outlines ...[]Point) *Drawing { return &Drawing{Lines: outlines} }

// Line joins the points x0, y0, x1, y1 and so on.
func Line(coordinates ...float64) []Point {
	var points []Point
	for i := 0; i+1 < len(coordinates); i += 2 {
		points = append(points, Point{coordinates[i], coordinates[i+1]})
	}
	return points
}

// Trace follows a curve from t = 0 to t = 1.
func Trace(curve func(t float64) Point) []Point {
	const steps = 64
	points := make([]Point, steps+1)
	for i := range points {
		points[i] = curve(float64(i) / steps)
	}
	return points
}

// Arc is part of an ellipse. Its ends are in turns, clockwise from the top.
func Arc(x, y, radiusX, radiusY, from, to float64) []Point {
	return Trace(func(t float64) Point {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*t))
		return Point{x + radiusX*sin, y - radiusY*cos}
	})
}

// Circle is a whole circle.
func Circle(x, y, radius float64) []Point { return Arc(x, y, radius, radius, 0, 1) }

// Motion takes a shape away from where it rests. The zero value leaves it there.
type Motion struct {
	ShrinkX, ShrinkY float64 // towards the window's corner; 1 leaves nothing
	X, Y             float64
	Fade             float64
}

// Scale is the motion that scales about a point.
func Scale(about Point, x, y float64) Motion {
	return Motion{ShrinkX: 1 - x, ShrinkY: 1 - y, X: about.X * (1 - x), Y: about.Y * (1 - y)}
}

// Apply is where the motion takes a point.
func (m Motion) Apply(p Point) Point {
	return Point{p.X*(1-m.ShrinkX) + m.X, p.Y*(1-m.ShrinkY) + m.Y}
}

// Then is m followed by next.
func (m Motion) Then(next Motion) Motion {
	both := func(a, b float64) float64 { return 1 - (1-a)*(1-b) }
	to := next.Apply(Point{m.X, m.Y})
	return Motion{both(m.ShrinkX, next.ShrinkX), both(m.ShrinkY, next.ShrinkY), to.X, to.Y, both(m.Fade, next.Fade)}
}

// Fill paints a rounded box.
func (s *Screen) Fill(box Rect, radius float64, color Color) {
	s.Shapes = append(s.Shapes, Shape{Box: box, Radius: radius, Color: color})
}

// Outline paints the inner edge of a rounded box.
func (s *Screen) Outline(box Rect, radius, thickness float64, color Color) {
	s.Shapes = append(s.Shapes, Shape{Box: box, Radius: radius, Border: thickness, Color: color})
}

// Draw paints a drawing in the middle of box.
func (s *Screen) Draw(box Rect, drawing *Drawing, color Color) { s.DrawPart(box, drawing, color, 1) }

// DrawPart paints the first share of each line of a drawing.
func (s *Screen) DrawPart(box Rect, drawing *Drawing, color Color, share float64) {
	s.Shapes = append(s.Shapes, Shape{Box: box.Square(), Drawing: drawing, Color: color, Undrawn: 1 - share})
}

// Picture fills a box with a picture, or shows it whole on a plain background, so that a transparent picture never
// looks like an empty place.
func (s *Screen) Picture(box Rect, radius float64, picture image.Image) {
	s.Shapes = append(s.Shapes, Shape{Box: box, Radius: radius, Picture: picture, Color: Cream})
}

// WholePicture paints all of a picture in the middle of box, and returns where.
func (s *Screen) WholePicture(box Rect, radius float64, picture image.Image) Rect {
	if picture == nil {
		s.Fill(box.Square(), radius, Recess)
		return box.Square()
	}
	size := picture.Bounds().Size()
	aspect := float64(size.X) / float64(size.Y)
	box = box.Centre(box.H*aspect, box.W/aspect)
	s.Shapes = append(s.Shapes, Shape{Box: box, Radius: radius, Picture: picture})
	return box
}

// Move applies a motion to all that paint paints. Nodes stay at rest, so motion
// never changes what a click hits.
func (s *Screen) Move(motion Motion, paint func()) {
	first := len(s.Shapes)
	paint()
	for i := first; i < len(s.Shapes); i++ {
		s.Shapes[i].Motion = s.Shapes[i].Motion.Then(motion)
	}
}
